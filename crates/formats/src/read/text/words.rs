//! Words and numbers between separators.

#[inline(always)]
pub fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';')
}

/// The stretches of a text between spaces and separators.
#[derive(Clone)]
pub struct Words<'a>(pub &'a str);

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

/// How much of a text could be cells. It ranks the candidates for the maze.
pub fn weight(text: &str) -> usize {
    text.bytes().filter(|&byte| !is_gap(byte) && !matches!(byte, b'"' | b'\'' | 0x80..0xc0)).count()
}

pub fn unquoted(field: &str) -> Option<&str> {
    match field.as_bytes() {
        [open @ (b'"' | b'\''), .., close] if open == close => Some(&field[1..field.len() - 1]),
        _ => None,
    }
}

pub fn is_name_part(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// A count or a size. One too large to hold stays too large.
pub fn integer(word: &str) -> Option<u64> {
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| word.parse().unwrap_or(u64::MAX))
}

/// The value of `12`, `-1`, and the `12.` and `1.2e+01` that NumPy prints. `1E0` is a row with an exit in it.
pub fn number(word: &str) -> Option<f64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let has_signed_exponent = |(_, exponent): (&str, &str)| exponent.starts_with(['+', '-']);
    let is_number = digits.starts_with(|first: char| first.is_ascii_digit())
        && digits.split_once(['e', 'E']).is_none_or(has_signed_exponent);
    if is_number { word.parse().ok() } else { None }
}

/// Whether a word is meant as a number, even one that no cell can hold.
pub fn is_numeric(word: &str) -> bool {
    number(word).is_some()
}
