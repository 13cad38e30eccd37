//! The `key: value` lines of a scene.

use std::borrow::Cow;

use super::loose::{self, Meaning};
use super::problem::Problem;
use super::settings::is_valid;
use crate::{Cell, Numbers, memory};
use mazewalk_base::keyword::excerpt;
use mazewalk_base::keywords;
use mazewalk_base::{Error, Result};

keywords! {
    /// What a scene can say besides its maze, in the order it is written. Attributes have the same names.
    pub enum Key as "scene key" {
        Version = "version",
        Label = "label",
        Mode = "mode",
        Algorithm = "algorithm",
        Compare = "compare",
        Course = "course",
        Repeats = "repeats",
        GoalTest = "goal-test",
        DfsOrder = "dfs-order",
        DepthLimit = "depth-limit",
        Backtracking = "backtracking",
        Diagonal = "diagonal",
        MoveCost = "move-cost",
        Heuristic = "heuristic",
        HeuristicWeight = "heuristic-weight",
        Bidirectional = "bidirectional",
        NeighborOrder = "neighbor-order",
        TieBreak = "tie-break",
        MaxPaths = "max-paths",
        Closest = "closest",
        Exercise = "exercise",
        WallStyle = "wall-style",
        CellLabels = "cell-labels",
        AnyAngle = "any-angle",
        Panels = "panels",
        FrontierPaths = "frontier-paths",
        Coordinates = "coordinates",
        Step = "step",
        Speed = "speed",
        Autoplay = "autoplay",
        Loop = "loop",
        Readonly = "readonly",
        Lang = "lang",
        Theme = "theme",
        Numbers = "numbers",
        Start = "start",
        Goals = "goals",
        Walls = "walls",
    }
}

pub(super) struct KeyLine<'a> {
    pub key: Key,
    pub value: &'a str,
    line: usize,
    column: usize,
}

impl<'a> KeyLine<'a> {
    fn new(key: Key, value: &'a str, text: &str, line: usize) -> Self {
        let column = text[..text.rfind(value).unwrap_or_default()].chars().count() + 1;
        Self { key, value, line, column }
    }

    /// Points an error at this line's value.
    pub fn locate(&self, error: Error) -> Error {
        error.at(self.line, self.column)
    }
}

/// A text, parted into its key lines and the rest.
pub(super) struct Parted<'a> {
    pub text: &'a str,
    pub lines: Vec<KeyLine<'a>>,
    /// Key lines leave blank lines behind, so positions in this still hold.
    pub body: Cow<'a, str>,
    /// A line that was meant as a setting and is none. To a reader of the maze alone it is a title.
    pub slip: Option<Error>,
}

pub(super) fn split(text: &str) -> Result<Parted<'_>> {
    let numbered = || (1..).zip(text.split('\n'));
    let has = |lines: &[KeyLine], key| lines.iter().any(|earlier| earlier.key == key);
    let repeated = |key: Key| Problem::RepeatedKey { key: key.name() };
    let mut lines = Vec::new();
    for (number, line) in numbered() {
        match key_line(line, has(&lines, Key::Version)).map_err(|error| error.at(number, 1))? {
            Some((key, _)) if has(&lines, key) => return Err(repeated(key).at(number, 1)),
            Some((key, value)) => lines.push(KeyLine::new(key, value, line, number)),
            None => {}
        }
    }

    let (exact, mut slip) = (lines.len(), None);
    let is_among_code = text.contains('[') || text.contains('{');
    for (number, line) in numbered() {
        let problem = match loose::interpret(line, is_among_code) {
            None => continue,
            Some(_) if lines[..exact].iter().any(|taken| taken.line == number) => continue,
            // Beside the key itself, a line like it is prose.
            Some(Meaning::Setting(key, _)) if has(&lines[..exact], key) => continue,
            Some(Meaning::Setting(key, _)) if has(&lines, key) => repeated(key),
            Some(Meaning::Setting(key, value)) => {
                lines.push(KeyLine::new(key, value, line, number));
                continue;
            }
            Some(Meaning::Slip(problem)) => problem,
        };
        slip.get_or_insert_with(|| problem.at(number, 1));
    }
    Ok(Parted { text, body: without(text, &lines)?, lines, slip })
}

fn without<'a>(text: &'a str, taken: &[KeyLine]) -> Result<Cow<'a, str>> {
    if taken.is_empty() {
        return Ok(text.into());
    }
    let mut rest = String::new();
    memory::check(rest.try_reserve(text.len() + 1))?;
    for (number, line) in (1..).zip(text.split('\n')) {
        rest.extend([if taken.iter().any(|key| key.line == number) { "" } else { line }, "\n"]);
    }
    Ok(rest.into())
}

/// Reads a line of the form `key: value`.
fn key_line(line: &str, is_versioned: bool) -> Result<Option<(Key, &str)>> {
    let Some((name, value)) = line.split_once(':').filter(|(name, _)| could_be_key(name.trim())) else {
        return Ok(None);
    };
    let (name, value) = (name.trim(), value.trim());
    let key = if is_versioned { recognize(name) } else { recognize_among_prose(name, value) }?;
    Ok(key.map(|key| (key, value)))
}

pub(super) fn could_be_key(name: &str) -> bool {
    (3..20).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-_".contains(&byte))
}

/// A problem statement or its code has lines such as `Goal: reach the exit`, `walls: #` and `Goal: (4, 4)`.
fn recognize_among_prose(name: &str, value: &str) -> Result<Option<Key>> {
    let is_heading = name.starts_with(|first: char| first.is_ascii_uppercase());
    let is_cells = cells(value).is_ok();
    // A field of an object in code, or coordinates in words, are left to the readers.
    let is_end = ["start", "goal"].iter().any(|end| name.to_ascii_lowercase().starts_with(end));
    let is_spelled_out =
        value.contains(['{', '"', '=']) || value.starts_with(char::is_alphabetic) && value.contains(' ');
    if is_end
        && (value.ends_with(',') || is_spelled_out && value.contains(|digit: char| digit.is_ascii_digit()))
    {
        return Ok(None);
    }
    if name.eq_ignore_ascii_case("goal") && is_cells {
        return Ok(Some(Key::Goals));
    }
    let is_symbol = value.trim_matches(['"', '\'', ',']).chars().count() <= 1;
    match recognize(name) {
        // A title such as `Course: CS101` was prose before its word became a key, and still is.
        Ok(Some(key)) if !key.is_in_first_version() => Ok(Some(key).filter(|&key| is_valid(key, value))),
        Err(_) if nearest(&letters(name)).is_some_and(|key| !key.is_in_first_version()) => Ok(None),
        Ok(Some(Key::Start | Key::Goals | Key::Walls)) if is_symbol => Ok(None),
        Ok(Some(key)) if is_heading => Ok(Some(key).filter(|_| match key {
            Key::Start | Key::Goals | Key::Walls => is_cells || value.eq_ignore_ascii_case("border"),
            Key::Numbers => value.parse::<Numbers>().is_ok(),
            Key::Version => value.bytes().all(|byte| byte.is_ascii_digit()),
            Key::Label | Key::Compare | Key::NeighborOrder | Key::Panels => true,
            // One wrong word is a slip, and several are a sentence.
            _ => !value.is_empty() && !value.contains(' '),
        })),
        Err(_) if is_symbol || is_heading && (name.len() < 7 || value.contains(' ')) => Ok(None),
        outcome => outcome,
    }
}

/// A name that is nearly a key is a slip, which would otherwise pass unnoticed as a title.
fn recognize(name: &str) -> Result<Option<Key>> {
    let typed = letters(name);
    if let Some(&key) = Key::ALL.iter().find(|key| letters(key.name()) == typed) {
        return Ok(Some(key));
    }
    match nearest(&typed) {
        Some(key) => Err(Problem::UnknownKey { name: name.into(), nearest: key.name() }.into()),
        None => Ok(None),
    }
}

pub(super) fn letters(word: &str) -> Vec<u8> {
    word.bytes().filter(u8::is_ascii_alphabetic).map(|byte| byte.to_ascii_lowercase()).collect()
}

/// The key that has these letters in any order, but for one or two.
pub(super) fn nearest(typed: &[u8]) -> Option<Key> {
    let is_near = |key: &Key| {
        let mut surplus = [0i32; 26];
        typed.iter().for_each(|letter| surplus[usize::from(letter - b'a')] += 1);
        letters(key.name()).iter().for_each(|letter| surplus[usize::from(letter - b'a')] -= 1);
        let allowed = if typed.len() < 7 { 1 } else { 2 };
        typed.first() == key.name().as_bytes().first()
            && surplus.iter().map(|count| count.abs()).sum::<i32>() <= allowed
    };
    Key::ALL.iter().copied().find(is_near)
}

/// Reads `0,1 3,7`, with or without brackets.
pub fn cells(value: &str) -> Result<Vec<Cell>> {
    let malformed = || Error::from(Problem::BadCellList { value: excerpt(value) });
    let mut numbers = value.split([' ', '\t', ',', ';', '(', ')', '[', ']']).filter(|part| !part.is_empty());
    let mut cells = Vec::new();
    while let Some(row) = numbers.next() {
        let cell =
            row.parse().ok().zip(numbers.next().and_then(|col| col.parse().ok())).ok_or_else(malformed)?;
        memory::push(&mut cells, cell.into())?;
    }
    if cells.is_empty() { Err(malformed()) } else { Ok(cells) }
}

/// Reads exactly one cell.
pub fn start_cell(value: &str) -> Result<Cell> {
    match cells(value)?[..] {
        [start] => Ok(start),
        _ => Err(Problem::SeveralStartCells.into()),
    }
}
