//! Finds the arrays in code or prose, in one pass and with no stack.
//!
//! A *list* is a pair of brackets with no other inside it. An array is lists that follow one another as rows do.

use super::labels::split_label;
use super::source::{Source, last_line, line_breaks, push_row};
use super::symbol::{self, is_gap};
use crate::Result;

const MAX_DEPTH: usize = 64;
/// How far before an array its name and sizes are looked for, in bytes.
const HEAD_BYTES: usize = 160;

#[derive(Default)]
pub(super) struct Array<'a> {
    /// The inside of each list.
    pub lists: Vec<&'a str>,
    /// The end of what comes before the array: its declaration.
    pub head: &'a str,
    pub weight: usize,
}

#[derive(Default)]
pub(super) struct Arrays<'a> {
    pub largest: Option<Array<'a>>,
    /// Where another as large begins.
    pub rival: Option<&'a str>,
    pub start: Option<Array<'a>>,
    pub goals: Option<Array<'a>>,
}

/// The pieces of code that matter here: brackets, strings, words, commas, semicolons and line breaks.
#[derive(Clone)]
pub(super) struct Tokens<'a>(pub &'a str);

#[inline(always)]
fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

#[inline(always)]
pub(super) fn is_opener(token: &str) -> bool {
    matches!(token.as_bytes(), [b'[' | b'{' | b'('])
}

#[inline(always)]
pub(super) fn is_closer(token: &str) -> bool {
    matches!(token.as_bytes(), [b']' | b'}' | b')'])
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            let rest = &self.0[self.0.bytes().position(|byte| byte != b' ' && byte != b'\t')?..];
            let until = |from: usize, stop: &dyn Fn(u8) -> bool| {
                rest.as_bytes()[from..].iter().position(|&byte| stop(byte)).map_or(rest.len(), |at| from + at)
            };
            let (len, is_comment) = match *rest.as_bytes() {
                [first, ..] if is_gap(first) || is_bracket(first) => (1, false),
                [b'0'..=b'9', b',', ..] => (1, false),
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

pub(super) fn scan<'a>(source: &Source<'a>) -> Result<Arrays<'a>> {
    let mut arrays = Arrays::default();
    if !source.text.bytes().fold(false, |any, byte| any | is_bracket(byte)) {
        return Ok(arrays);
    }
    let (mut array, mut opener, mut depth, mut subscript_end) = (Array::default(), None, 0usize, usize::MAX);
    for token in Tokens(source.text) {
        if is_opener(token) {
            depth += 1;
            if depth > MAX_DEPTH {
                return Err(
                    source.malformed(token, "The brackets are nested too deeply. A maze needs two levels.")
                );
            }
            opener = Some(token);
        } else if is_closer(token) {
            depth = depth.saturating_sub(1);
            let Some(open) = opener.take() else { continue };
            let (before, list) = (source.before(open), source.between(open, token));
            let follows_name = before.ends_with(|last: char| last.is_ascii_alphanumeric() || last == '_');
            if list.trim_ascii().is_empty() && !before.trim_ascii_end().ends_with(',')
                || open == "["
                    && (follows_name || before.len() == subscript_end)
                    && !list.contains([',', ' '])
            {
                subscript_end = source.offset(token) + 1;
                continue;
            }
            if array.lists.last().is_some_and(|last| !continues(source, last, list)) {
                arrays.add(source, std::mem::take(&mut array));
            }
            push_row(&mut array.lists, list)?;
        }
    }
    arrays.add(source, array);
    Ok(arrays)
}

fn tail(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(HEAD_BYTES))..]
}

/// Whether a list is the row after `last`.
fn continues(source: &Source, last: &str, list: &str) -> bool {
    let gap = source.between(last, list);
    let mut tokens = structure(&gap[1..gap.len() - 1]);
    let is_next_item = match tokens.next() {
        None => source.before(last).as_bytes().last() == gap.as_bytes().last(),
        // After the comma may come a constructor, as in `new int[]`, `vec!` or `list`.
        Some(",") => {
            tokens.all(|token| {
                matches!(token, "[" | "]")
                    || token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"!.<>_".contains(&byte))
            }) && !source.before(list).ends_with("[[")
        }
        Some(_) => false,
    };
    // Or each row has a statement of its own, as in `maze[1] = [0, 1, 0]`.
    let lead = |list| {
        last_line(tail(source.before(list))).bytes().filter(|byte| !byte.is_ascii_digit() && *byte != b' ')
    };
    is_next_item || line_breaks(gap) == 1 && lead(last).eq(lead(list))
}

/// The tokens between lists, less line breaks and the line numbers of a listing.
pub(super) fn structure(text: &str) -> impl Iterator<Item = &str> {
    let mut tokens = Tokens(text).peekable();
    std::iter::from_fn(move || {
        loop {
            let token = tokens.next()?;
            let is_value = token == "0" || matches!(tokens.peek(), Some(&("," | "0" | "1")));
            if token != "\n" && (is_value || !is_line_number(token)) {
                return Some(token);
            }
        }
    })
}

pub(super) fn is_line_number(token: &str) -> bool {
    let (label, rest) = split_label(token.strip_suffix('.').unwrap_or(token));
    !label.is_empty() && rest.is_empty()
}

impl<'a> Arrays<'a> {
    fn add(&mut self, source: &Source<'a>, mut array: Array<'a>) {
        let Some(&first) = array.lists.first() else { return };
        array.head = tail(source.before(first));
        let (mut cells, mut others) = (0, 0);
        for item in array.lists.iter().flat_map(|list| items(list)) {
            let is_row = symbol::unquoted(item).is_some_and(|row| {
                4 * row.chars().filter(|&symbol| symbol::belongs_in_row(symbol)).count()
                    >= 3 * row.len().min(row.chars().count())
                    && !row.contains("%d")
            });
            if is_row || symbol::from_field(item).is_ok() || symbol::is_numeric(item) {
                (cells, array.weight) = (cells + 1, array.weight + symbol::weight(item).max(1));
            } else {
                others += 1;
            }
        }
        if cells <= others {
            return;
        }
        let name = name(array.head).to_ascii_lowercase();
        let is_named = |stems: &[&str]| stems.iter().any(|stem| name.starts_with(stem));
        let is_pairs = cells == 2 * array.lists.len() && !first.contains(['"', '\'']);
        if is_pairs && is_named(&["start", "entr", "source", "src", "begin"]) {
            self.start.get_or_insert(array);
        } else if is_pairs && is_named(&["goal", "end", "exit", "dest", "target", "finish"]) {
            self.goals.get_or_insert(array);
        } else if !is_named(&["dir", "delta", "move", "dx", "dy", "vis", "path", "output"]) {
            if is_pairs || cells == 1 && !first.contains(['"', '\'']) {
                // These are more often coordinates or sizes than a maze, so any other candidate goes first.
                if array.head.ends_with('(') && array.lists.len() == 1 {
                    return;
                }
                array.weight = usize::from(!array.head.ends_with('(')) + usize::from(array.lists.len() > 1);
            }
            match &self.largest {
                Some(largest) if largest.weight > array.weight => {}
                Some(largest) if largest.weight == array.weight => _ = self.rival.get_or_insert(first),
                smaller => {
                    self.rival = smaller
                        .as_ref()
                        .filter(|old| old.lists.len() > 1 && old.weight > 2)
                        .map(|old| old.lists[0]);
                    self.largest = Some(array);
                }
            }
        }
    }
}

/// The values in a list.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    Tokens(list).filter(|token| !is_gap(token.as_bytes()[0]))
}

/// The name that a declaration ends in, such as `maze` in `int maze[N][N] = {{`.
pub(super) fn name(head: &str) -> &str {
    let is_word = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_';
    let Some((mut target, value)) = head.rsplit_once(['=', ':']) else { return "" };
    if value.contains([']', '}', ')', ';']) && !value.contains("new ") {
        return "";
    }
    while let Some((outer, _)) =
        target.trim_ascii_end().strip_suffix(']').and_then(|inner| inner.rsplit_once('['))
    {
        target = outer;
    }
    let target = target.trim_end_matches([' ', '"', '\'']);
    &target[target.trim_end_matches(is_word).len()..]
}
