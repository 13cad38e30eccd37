//! Splits code into what an array is made of.

use crate::read::text::words::is_gap;

/// The pieces of code that matter here: brackets, strings, words, commas, semicolons and line breaks.
#[derive(Clone)]
pub struct Tokens<'a>(pub &'a str);

#[inline(always)]
pub fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

#[inline(always)]
pub fn is_opener(token: &str) -> bool {
    matches!(token.as_bytes(), [b'[' | b'{' | b'('])
}

#[inline(always)]
pub fn is_closer(token: &str) -> bool {
    matches!(token.as_bytes(), [b']' | b'}' | b')'])
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    /// Nearly all of a large array is digits, commas and single spaces.
    #[inline(always)]
    fn next(&mut self) -> Option<&'a str> {
        let end = match self.0.as_bytes() {
            [b',', ..] | [b'0'..=b'9', b',', ..] => 1,
            [b' ', b'0'..=b'9', b',', ..] => 2,
            _ => return self.next_of_any_kind(),
        };
        let token = self.0.get(end - 1..end);
        self.0 = self.0.get(end..)?;
        token
    }
}

impl<'a> Tokens<'a> {
    /// The next token, after passing over any list of plain numbers up to its last separator.
    #[inline(never)]
    pub fn after_numbers(&mut self) -> Option<&'a str> {
        let run = self.0.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b',' | b' ')).count();
        self.0 = &self.0[self.0[..run].rfind([',', ' ']).unwrap_or(0)..];
        self.next()
    }

    fn next_of_any_kind(&mut self) -> Option<&'a str> {
        loop {
            let rest = &self.0[self.0.bytes().position(|byte| byte != b' ' && byte != b'\t')?..];
            let until = |from: usize, stop: &dyn Fn(u8) -> bool| {
                rest.as_bytes()[from..].iter().position(|&byte| stop(byte)).map_or(rest.len(), |at| from + at)
            };
            let (len, is_comment) = match *rest.as_bytes() {
                [first, ..] if is_gap(first) || is_bracket(first) => (1, false),
                // MATLAB's sign that a line goes on.
                [b'.', b'.', b'.', b'\n', ..] => (4, true),
                [b'/', b'*', ..] => (rest[2..].find("*/").map_or(rest.len(), |at| at + 4), true),
                [b'/', b'/', ..] => (until(0, &|byte| byte == b'\n'), true),
                [b'#' | b'%', ..] if starts_comment(&rest[1..]) => (until(0, &|byte| byte == b'\n'), true),
                [quote @ (b'"' | b'\''), ..] => {
                    let end = until(1, &|byte| byte == quote || byte == b'\n');
                    (if rest.as_bytes().get(end) == Some(&quote) { end + 1 } else { 1 }, false)
                }
                _ => {
                    (until(1, &|byte| is_gap(byte) || is_bracket(byte) || matches!(byte, b'/' | b'"')), false)
                }
            };
            self.0 = &rest[len..];
            if !is_comment {
                return Some(&rest[..len]);
            }
        }
    }
}

/// A `#` can be a wall as well. It begins a comment before a word, before column numbers or before a row.
fn starts_comment(rest: &str) -> bool {
    let mut next = rest.chars().take(40).skip_while(|&symbol| symbol == ' ');
    let (first, second) = (next.next().unwrap_or('\n'), next.next().unwrap_or('\n'));
    let is_letter = |symbol: char| symbol.is_ascii_alphabetic() || symbol > '\u{2fff}';
    is_letter(first) && is_letter(second) || first.is_ascii_digit() || matches!(first, '[' | '(' | '<')
}

/// The values in a list.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    Tokens(list).filter(|token| !is_gap(token.as_bytes()[0]))
}
