//! What one cell can look like.

/// Symbols that are written alike share a class, which is an ASCII character: a letter in upper case, `#` for any
/// solid block, and for a number its digit, or [`LARGE`].
pub(super) type Class = u8;

/// A number above 3.
pub(super) const LARGE: Class = b'4';
/// An empty field between separators.
pub(super) const EMPTY: Class = b',';
/// A cell past the end of a short row.
pub(super) const MISSING: Class = b'\n';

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
pub(super) enum Token {
    Symbol(Class),
    Number(u16),
}

#[inline]
pub(super) fn from_char(symbol: char) -> Option<Token> {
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

/// Reads a field, which may be in quotes. The error says what is wrong with it.
#[inline]
pub(super) fn from_field(field: &str) -> Result<Token, &'static str> {
    match field.as_bytes() {
        [] => Ok(Token::Symbol(EMPTY)),
        &[byte] => from_char(byte.into()).ok_or(UNKNOWN),
        _ => from_long_field(field),
    }
}

pub(super) const UNKNOWN: &str =
    "is not a maze symbol. Write # for a wall, . for floor, S for the start and G for a goal, or use numbers";

fn from_long_field(field: &str) -> Result<Token, &'static str> {
    let field = unquoted(field).map_or(field, str::trim_ascii);
    let mut symbols = field.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Ok(Token::Symbol(EMPTY)),
        (Some(symbol), None) => from_char(symbol).ok_or(UNKNOWN),
        _ if is_numeric(field) => whole_number(field)
            .map(Token::Number)
            .ok_or("is not a whole number from 0 to 65535. Among costs, write # for a wall"),
        _ if field.eq_ignore_ascii_case("true") => Ok(Token::Number(1)),
        _ if field.eq_ignore_ascii_case("false") => Ok(Token::Number(0)),
        _ => Err("is not one cell. Put the same separator between all cells"),
    }
}

pub(super) fn unquoted(field: &str) -> Option<&str> {
    match field.as_bytes() {
        [open @ (b'"' | b'\''), .., close] if open == close => Some(&field[1..field.len() - 1]),
        _ => None,
    }
}

/// Whether a word is meant as a number, even one that no cell can hold.
pub(super) fn is_numeric(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let (whole, rest) = split_digits(digits);
    let rest = rest.strip_prefix('.').map_or(rest, |fraction| split_digits(fraction).1);
    !whole.is_empty() && matches!(rest.as_bytes(), [] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', b'0'..=b'9'])
}

/// Reads `12`, and the `12.`, `12.0` and `1.2e+01` that NumPy prints.
fn whole_number(word: &str) -> Option<u16> {
    let (whole, rest) = split_digits(word);
    let (fraction, exponent) = split_digits(rest.strip_prefix('.').unwrap_or(rest));
    let shift =
        if exponent.is_empty() { 0 } else { integer(exponent.get(1..)?.strip_prefix('+')?)? as usize };
    // 0101 is a row that has lost its line break, and 1.000 may be a thousand.
    let is_unclear = whole.len() > 2 && whole.starts_with('0') && whole.bytes().all(|digit| digit <= b'1')
        || fraction.len() == 3 && exponent.is_empty();
    if whole.is_empty() || is_unclear || fraction.bytes().skip(shift).any(|digit| digit != b'0') {
        return None;
    }
    let mut digits = whole.bytes().chain(fraction.bytes().chain(std::iter::repeat(b'0')).take(shift));
    digits.try_fold(0u16, |value, digit| value.checked_mul(10)?.checked_add(u16::from(digit - b'0')))
}

pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// A count or a size. One too large to hold stays too large.
pub(super) fn integer(word: &str) -> Option<u64> {
    let add = |value: u64, digit: u8| value.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
    (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())).then(|| word.bytes().fold(0, add))
}

#[inline(always)]
pub(super) fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';')
}

/// The stretches of a text between spaces and separators.
#[derive(Clone)]
pub(super) struct Words<'a>(pub &'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let rest = &self.0[self.0.bytes().position(|byte| !is_gap(byte))?..];
        let (word, rest) = rest.split_at(rest.bytes().position(is_gap).unwrap_or(rest.len()));
        self.0 = rest;
        Some(word)
    }
}

/// Whether a character can stand in a row, as a cell or between cells.
#[inline]
pub(super) fn belongs_in_row(symbol: char) -> bool {
    from_char(symbol).is_some() || matches!(symbol, ',' | ';' | '\t' | '"' | '\'')
}

/// The rest of a line from its first character that no row holds.
pub(super) fn first_unknown(line: &str) -> Option<&str> {
    line.char_indices().find(|&(_, symbol)| !belongs_in_row(symbol)).map(|(at, _)| &line[at..])
}

/// How much of a text could be cells. It ranks the candidates for the maze.
pub(super) fn weight(text: &str) -> usize {
    text.bytes().filter(|&byte| !is_gap(byte) && !matches!(byte, b'"' | b'\'' | 0x80..0xc0)).count()
}
