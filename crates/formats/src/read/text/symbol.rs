//! What one cell can look like.

use std::borrow::Cow;

use super::words::{number, unquoted};

/// Symbols that are written alike share a class, which is an ASCII character: a letter in upper case, `#` for any
/// solid block, and for a number its digit, or [`LARGE`].
pub type Class = u8;

/// A number above 3.
pub const LARGE: Class = b'4';
/// An empty field between separators.
pub const EMPTY: Class = b',';
/// A cell past the end of a short row.
pub const MISSING: Class = b'\n';

const ASCII_CLASSES: [Class; 128] = {
    let known = b"#%+|=XWH*@. O_-SAPGBEFTD$0123456789";
    let (mut classes, mut index) = ([0; 128], 0);
    while index < known.len() {
        classes[known[index] as usize] = known[index];
        classes[known[index].to_ascii_lowercase() as usize] = known[index];
        index += 1;
    }
    classes
};

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Symbol(Class),
    Number(u16),
}

impl Token {
    pub fn class(self) -> Class {
        match self {
            Self::Symbol(class) => class,
            Self::Number(value) => b'0' + value.min(4) as u8,
        }
    }
}

#[inline]
pub fn from_char(symbol: char) -> Option<Token> {
    match ASCII_CLASSES.get(symbol as usize) {
        Some(0) => None,
        Some(digit @ b'0'..=b'9') => Some(Token::Number(u16::from(digit - b'0'))),
        Some(&class) => Some(Token::Symbol(class)),
        None => wide_class(symbol).map(Token::Symbol),
    }
}

fn wide_class(symbol: char) -> Option<Class> {
    Some(match symbol {
        '█' | '▓' | '▇' | '▉' | '■' | '◼' | '◾' | '▪' | '⬛' | '🧱' | '墙' | '─'..='╿' => {
            b'#'
        }
        '·' | '•' | '∙' | '░' | '□' | '▢' | '◻' | '◽' | '▫' | '⬜' | '○' => b'.',
        '▒' | '●' => b'*',
        '×' | '✕' | '✖' | '❌' => b'X',
        '🟩' | '🟢' | '起' | '入' => b'S',
        '🟥' | '🔴' | '🏁' | '🚩' | '★' | '☆' | '终' | '出' => b'G',
        _ => return None,
    })
}

/// The step in rows and columns that an arrow points along.
pub fn arrow(symbol: char) -> Option<(i32, i32)> {
    Some(match symbol {
        '→' | '⇒' | '⇨' | '➡' | '➔' | '▶' | '►' | '>' => (0, 1),
        '←' | '⇐' | '⇦' | '⬅' | '◀' | '◄' | '<' => (0, -1),
        '↓' | '⇓' | '⇩' | '⬇' | '▼' | 'v' | 'V' => (1, 0),
        '↑' | '⇑' | '⇧' | '⬆' | '▲' | '^' => (-1, 0),
        _ => return None,
    })
}

pub fn only_char(text: &str) -> Option<char> {
    text.parse().ok()
}

/// A field less its quotes. Spaces in quotes are one space.
fn bare(field: &str) -> &str {
    match unquoted(field) {
        Some(inside) if inside.trim_ascii().is_empty() => &inside[..inside.len().min(1)],
        Some(inside) => inside.trim_ascii(),
        None => field,
    }
}

/// Reads a field, which may be in quotes, if it is a number that a cell can hold or a symbol that is known.
#[inline]
pub fn from_field(field: &str) -> Option<Token> {
    if let &[byte] = field.as_bytes() {
        return from_char(byte.into());
    }
    match bare(field) {
        "" => Some(Token::Symbol(EMPTY)),
        field if let Some(symbol) = only_char(field) => from_char(symbol),
        field if field.eq_ignore_ascii_case("true") => Some(Token::Number(1)),
        field if field.eq_ignore_ascii_case("false") => Some(Token::Number(0)),
        field => whole_number(field).and_then(|value| u16::try_from(value).ok()).map(Token::Number),
    }
}

fn whole_number(word: &str) -> Option<i64> {
    let value = number(word)?;
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    // 0101 is a row that has lost its line break, and 1.000 may be a thousand.
    let is_row = whole.len() > 2 && whole.starts_with('0') && whole.bytes().all(|digit| digit <= b'1');
    let is_whole = value.fract() == 0.0 && value.abs() <= f64::from(u32::MAX);
    (is_whole && !is_row && fraction.len() != 3).then_some(value as i64)
}

/// A field as a legend lists it, so that `"1"`, `1.0` and `True` are all 1.
pub fn spelling(field: &str) -> Cow<'_, str> {
    match from_field(field) {
        Some(Token::Number(value)) => value.to_string().into(),
        _ => whole_number(bare(field)).map_or(bare(field).into(), |value| value.to_string().into()),
    }
}

/// Whether a character can stand in a row, as a cell or between cells.
#[inline]
pub fn belongs_in_row(symbol: char) -> bool {
    from_char(symbol).is_some() || matches!(symbol, ',' | ';' | '\t' | '"' | '\'')
}

/// The rest of a line from its first character that no row holds.
pub fn first_unknown(line: &str) -> Option<&str> {
    line.char_indices().find(|&(_, symbol)| !belongs_in_row(symbol)).map(|(at, _)| &line[at..])
}
