//! The `key: value` lines of a scene.

use std::borrow::Cow;

use crate::error::{Error, Result, error};
use crate::{Cell, Numbers, memory};
use mazewalk_base::keyword::quoted;
use mazewalk_base::keywords;

keywords! {
    /// What a scene can say besides its maze, in the order it is written. Attributes have the same names.
    pub enum Key as "scene key" {
        Version = "version",
        Label = "label",
        Mode = "mode",
        Algorithm = "algorithm",
        Compare = "compare",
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
        Panels = "panels",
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

impl KeyLine<'_> {
    /// Points an error at this line's value.
    pub fn locate(&self, error: Error) -> Error {
        error.at(self.line, self.column)
    }
}

/// Takes the key lines out of `text`. They leave blank lines behind, so positions in the rest still hold.
pub(super) fn split(text: &str) -> Result<(Vec<KeyLine<'_>>, Cow<'_, str>)> {
    let mut lines: Vec<KeyLine> = Vec::new();
    if !text.contains(':') {
        return Ok((lines, text.into()));
    }
    let mut rest = String::new();
    memory::check(rest.try_reserve(text.len() + 1))?;
    for (number, line) in (1..).zip(text.split('\n')) {
        let Some((name, value)) = line.split_once(':').filter(|(name, _)| could_be_key(name.trim())) else {
            rest.extend([line, "\n"]);
            continue;
        };
        let column = line.chars().count() - value.trim_start().chars().count() + 1;
        let (name, value) = (name.trim(), value.trim());
        let is_versioned = lines.iter().any(|earlier| earlier.key == Key::Version);
        let key = if is_versioned { recognize(name) } else { recognize_among_prose(name, value) };
        match key.map_err(|error| error.at(number, 1))? {
            Some(key) if lines.iter().any(|earlier| earlier.key == key) => {
                return Err(error!(InvalidOption, "\"{key}\" is given twice. Keep one.").at(number, 1));
            }
            Some(key) => lines.push(KeyLine { key, value, line: number, column }),
            None => rest.push_str(line),
        }
        rest.push('\n');
    }
    Ok((lines, rest.into()))
}

fn could_be_key(name: &str) -> bool {
    (3..20).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-_".contains(&byte))
}

/// A problem statement or its code has lines such as `Goal: reach the exit`, `walls: #` and `Goal: (4, 4)`.
fn recognize_among_prose(name: &str, value: &str) -> Result<Option<Key>> {
    let is_heading = name.starts_with(|first: char| first.is_ascii_uppercase());
    let is_cells = cells(value).is_ok();
    if name.eq_ignore_ascii_case("goal") && is_cells {
        return Ok(Some(Key::Goals));
    }
    let is_symbol = value.trim_matches(['"', '\'', ',']).chars().count() <= 1;
    match recognize(name) {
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
    let letters = |word: &str| -> Vec<u8> {
        word.bytes().filter(u8::is_ascii_alphabetic).map(|byte| byte.to_ascii_lowercase()).collect()
    };
    let typed = letters(name);
    if let Some(&key) = Key::ALL.iter().find(|key| letters(key.name()) == typed) {
        return Ok(Some(key));
    }
    let is_near = |key: &&Key| {
        let mut surplus = [0i32; 26];
        typed.iter().for_each(|letter| surplus[usize::from(letter - b'a')] += 1);
        letters(key.name()).iter().for_each(|letter| surplus[usize::from(letter - b'a')] -= 1);
        let allowed = if typed.len() < 7 { 1 } else { 2 };
        typed.first() == key.name().as_bytes().first()
            && surplus.iter().map(|count| count.abs()).sum::<i32>() <= allowed
    };
    match Key::ALL.iter().find(is_near) {
        Some(key) => Err(error!(InvalidOption, "Unknown scene key \"{name}\". Did you mean \"{key}\"?")),
        None => Ok(None),
    }
}

/// Reads `0,1 3,7`, with or without brackets.
pub(super) fn cells(value: &str) -> Result<Vec<Cell>> {
    let malformed =
        || error!(InvalidCell, "{} is not a list of cells. Write each as row,col.", quoted(value));
    let mut numbers = value.split([' ', '\t', ',', ';', '(', ')', '[', ']']).filter(|part| !part.is_empty());
    let mut cells = Vec::new();
    while let Some(row) = numbers.next() {
        let cell =
            row.parse().ok().zip(numbers.next().and_then(|col| col.parse().ok())).ok_or_else(malformed)?;
        memory::push(&mut cells, cell.into())?;
    }
    if cells.is_empty() { Err(malformed()) } else { Ok(cells) }
}
