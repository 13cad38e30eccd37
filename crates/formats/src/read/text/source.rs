//! The text being read, and what is said about places in it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use mazewalk_base::keyword::excerpt;

use super::constants::Constants;
use super::symbol;
use super::words::is_gap;
use crate::read::note::Note;
use crate::read::problem::Problem;
use crate::{Cell, Error, MAX_CELLS, Numbers, ReadOptions, Result, Tile, memory};

/// The caller's legend, by [`symbol::spelling`].
pub type Tiles = BTreeMap<String, Tile>;

/// How a format counts the coordinates that stand beside its maze.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Counting {
    #[default]
    Cells,
    CellsFromOne,
    Rooms,
    RoomsFromOne,
    RoomsByXY,
}

/// Readers pass slices of `text` around, and a slice's address gives its line and column.
#[derive(Default)]
pub struct Source<'a> {
    pub text: &'a str,
    pub numbers: Option<Numbers>,
    pub tiles: Option<Tiles>,
    pub notes: Vec<Note>,
    // The rest is filled in by the reader that finds the maze.
    /// The bytes that hold its cells.
    pub extent: Range<usize>,
    /// The variable that holds it.
    pub maze_name: &'a str,
    /// Those around it.
    pub constants: Constants<'a>,
    pub counting: Counting,
    pub has_thin_walls: bool,
    /// Ends that the format supplies where the text has none, and the note that goes with them.
    pub own_ends: (Vec<(Tile, Cell)>, Option<Note>),
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, options: &ReadOptions) -> Result<Self> {
        Ok(Self { text, numbers: options.numbers, tiles: spelled_tiles(options)?, ..Self::default() })
    }

    /// Says that the maze runs from one part to another.
    pub fn set_extent(&mut self, first: &str, last: &str) {
        self.extent = self.offset(first)..self.offset(last) + last.len();
        self.constants = Constants::find(self.surroundings());
    }

    pub fn maze_text(&self) -> &'a str {
        &self.text[self.extent.clone()]
    }

    /// The text before the maze, and after it.
    pub fn surroundings(&self) -> [&'a str; 2] {
        [&self.text[..self.extent.start], &self.text[self.extent.end..]]
    }

    /// In bytes.
    pub fn distance_to_maze(&self, part: &str) -> usize {
        let at = self.offset(part);
        self.extent.start.saturating_sub(at) + at.saturating_sub(self.extent.end)
    }

    /// Whether the caller's legend lists a field.
    pub fn lists(&self, field: &str) -> bool {
        self.tiles.as_ref().is_some_and(|tiles| tiles.contains_key(&*symbol::spelling(field)))
    }

    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr())
    }

    pub fn before(&self, part: &str) -> &'a str {
        self.text.get(..self.offset(part)).unwrap_or("")
    }

    pub fn after(&self, part: &str) -> &'a str {
        self.text.get(self.offset(part).wrapping_add(part.len())..).unwrap_or("")
    }

    /// The text between two parts.
    pub fn between(&self, earlier: &str, later: &str) -> &'a str {
        self.text.get(self.offset(earlier) + earlier.len()..self.offset(later)).unwrap_or("")
    }

    /// The text from one part to another, both included.
    pub fn spanning(&self, first: &str, last: &str) -> &'a str {
        self.text.get(self.offset(first)..self.offset(last) + last.len()).unwrap_or("")
    }

    /// A part, and what follows it on its line.
    pub fn rest_of_line(&self, part: &str) -> &'a str {
        self.text.get(self.offset(part)..).and_then(|rest| rest.lines().next()).unwrap_or("")
    }

    pub fn line(&self, part: &str) -> usize {
        line_breaks(self.before(part)) + 1
    }

    #[cold]
    pub fn locate(&self, part: &str, error: Error) -> Error {
        error.at(self.line(part), last_line(self.before(part)).chars().count() + 1)
    }

    #[cold]
    pub fn fault(&self, part: &str, problem: Problem) -> Error {
        self.locate(part, problem.into())
    }

    pub fn note(&mut self, note: Note) {
        self.notes.push(note);
    }

    /// Notes that lines next to the maze were left out.
    pub fn note_skipped(&mut self, lines: &[&str]) {
        let [first, ..] = lines else { return };
        let (from, to, excerpt) =
            (self.line(first), self.line(lines[lines.len() - 1]), excerpt(first.trim()));
        self.note(if from == to {
            Note::SkippedLine { line: from, excerpt }
        } else {
            Note::SkippedLines { from, to, excerpt }
        });
    }

    pub fn note_rival(&mut self, rival: Option<&str>) {
        if let Some(rival) = rival {
            self.note(Note::SkippedGrid { line: self.line(rival) });
        }
    }

    pub fn note_thin_walls(&mut self) {
        self.has_thin_walls = true;
        self.note(Note::TwoSteps);
    }
}

pub fn spelled_tiles(options: &ReadOptions) -> Result<Option<Tiles>> {
    let spell = |(symbol, &tile): (&String, &Tile)| match tile {
        Tile::Cost(0) => Err(mazewalk_grid::Problem::ZeroCost.into()),
        _ => Ok((symbol::spelling(&normalize(symbol)?).into_owned(), tile)),
    };
    options.tiles.as_ref().map(|tiles| tiles.iter().map(spell).collect()).transpose()
}

pub fn line_breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

pub fn last_line(text: &str) -> &str {
    &text[text.rfind('\n').map_or(0, |at| at + 1)..]
}

/// Undoes what input methods, word processors and web pages do to plain characters.
pub fn plain(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - 0xfee0) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '、' => ',',
        '。' => '.',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        '【' => '[',
        '】' => ']',
        _ => symbol,
    }
}

/// The text in plain characters, with `\n` alone ending its lines.
pub fn normalize(text: &str) -> Result<Cow<'_, str>> {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return Ok(text.into());
    }
    // No replacement is longer in bytes than what it replaces.
    let mut normal = String::new();
    memory::check(normal.try_reserve(text.len()))?;
    let mut previous = ' ';
    for symbol in text.chars() {
        match symbol {
            '\0' => {
                let source = Source { text: &normal, ..Source::default() };
                return Err(source.fault(&normal[normal.len()..], Problem::NotPlainText));
            }
            '\n' if previous == '\r' => {}
            '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            // A skin tone, and what a joiner adds to an emoji, are part of the same cell.
            '\u{1f3fb}'..='\u{1f3ff}' => {}
            '\u{2600}'.. if previous == '\u{200d}' => {}
            '…' => normal.push_str("..."),
            _ => normal.push(plain(symbol)),
        }
        previous = symbol;
    }
    Ok(normal.into())
}

/// The lines that hold more than spaces and separators.
pub fn lines(text: &str) -> Result<Vec<&str>> {
    let mut lines = Vec::new();
    for line in text.split('\n').filter(|line| !line.bytes().all(is_gap)) {
        push_row(&mut lines, line)?;
    }
    Ok(lines)
}

/// Keeps a list of rows from outgrowing any grid, with some room for the lines around it.
pub fn push_row<'a>(rows: &mut Vec<&'a str>, row: &'a str) -> Result<()> {
    if rows.len() > MAX_CELLS + 1000 {
        return Err(Problem::TooManyRows.into());
    }
    memory::push(rows, row)
}
