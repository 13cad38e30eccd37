//! The text being read, and what is said about places in it.

use std::borrow::Cow;

use super::Numbers;
use crate::error::{Error, Result, error};
use crate::keyword::quoted;
use crate::{MAX_CELLS, memory};

/// Readers pass slices of `text` around, and a slice's address gives its line and column.
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub numbers: Option<Numbers>,
    pub notes: Vec<String>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, numbers: Option<Numbers>) -> Self {
        Self { text, numbers, notes: Vec::new() }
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

    pub fn line(&self, part: &str) -> usize {
        line_breaks(self.before(part)) + 1
    }

    #[cold]
    pub fn locate(&self, part: &str, error: Error) -> Error {
        error.at(self.line(part), last_line(self.before(part)).chars().count() + 1)
    }

    #[cold]
    pub fn malformed(&self, part: &str, message: &str) -> Error {
        self.locate(part, error!(InvalidGrid, "{message}"))
    }

    pub fn note(&mut self, sentence: &str) {
        self.notes.push(sentence.into());
    }

    /// Notes that lines next to the maze were left out.
    pub fn note_skipped(&mut self, lines: &[&str]) {
        let [first, ..] = lines else { return };
        let (from, to, excerpt) = (self.line(first), self.line(lines[lines.len() - 1]), quoted(first.trim()));
        self.notes.push(if from == to {
            format!("Skipped line {from}, {excerpt}.")
        } else {
            format!("Skipped lines {from} to {to}, from {excerpt}.")
        });
    }

    pub fn note_rival(&mut self, rival: Option<&str>) {
        if let Some(rival) = rival {
            self.notes.push(format!("Skipped another grid, at line {}.", self.line(rival)));
        }
    }
}

pub(super) fn line_breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

pub(super) fn last_line(text: &str) -> &str {
    &text[text.rfind('\n').map_or(0, |at| at + 1)..]
}

/// Undoes what input methods, word processors and web pages do to plain characters.
pub(super) fn plain(symbol: char) -> char {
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
pub(super) fn normalize(text: &str) -> Result<Cow<'_, str>> {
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
                let source = Source::new(&normal, None);
                return Err(
                    source.malformed(&normal[normal.len()..], "This is not plain text. Save it as UTF-8.")
                );
            }
            '\n' if previous == '\r' => {}
            '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            '…' => normal.push_str("..."),
            _ => normal.push(plain(symbol)),
        }
        previous = symbol;
    }
    Ok(normal.into())
}

/// The lines that hold more than spaces and separators.
pub(super) fn lines(text: &str) -> Result<Vec<&str>> {
    let mut lines = Vec::new();
    for line in text.split('\n').filter(|line| !line.bytes().all(super::symbol::is_gap)) {
        push_row(&mut lines, line)?;
    }
    Ok(lines)
}

/// Keeps a list of rows from outgrowing any grid, with some room for the lines around it.
pub(super) fn push_row<'a>(rows: &mut Vec<&'a str>, row: &'a str) -> Result<()> {
    if rows.len() > MAX_CELLS + 1000 {
        return Err(error!(TooLarge, "The text has more rows than the limit of 16,777,216 cells allows."));
    }
    memory::push(rows, row)
}
