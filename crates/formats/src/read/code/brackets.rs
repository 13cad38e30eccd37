//! Finds the arrays in code or prose, in one pass and with no stack.
//!
//! A *list* is a pair of brackets with no other inside it. An array is lists that follow one another as rows do.

use std::cmp::Ordering;

use super::candidate;
use super::tokens::{Tokens, is_bracket, is_closer, is_opener};
use crate::Result;
use crate::read::lines::labels::split_label;
use crate::read::problem::Problem;
use crate::read::standing::{Prospect, Standing};
use crate::read::text::source::{Source, last_line, line_breaks, push_row};
use crate::read::text::words::{is_name_part, weight};

const MAX_DEPTH: usize = 64;
/// How far before an array its name and sizes are looked for, in bytes.
const HEAD_BYTES: usize = 160;

#[derive(Default)]
pub struct Array<'a> {
    /// The inside of each list.
    pub lists: Vec<&'a str>,
    /// The end of what comes before the array: its declaration.
    pub head: &'a str,
    standing: Standing,
}

impl Array<'_> {
    /// Lines inside an array can pass for rows themselves, so a near tie with them goes to the array.
    pub fn yields_to(&self, lines: Standing) -> bool {
        Standing { weight: 2 * self.standing.weight, ..self.standing }.compare(lines).is_lt()
    }

    /// Whether it would stand even if all these lines were rows.
    pub fn beats_any_of(&self, lines: &[&str]) -> bool {
        !self.yields_to(Standing {
            prospect: Prospect::Likely,
            weight: lines.iter().copied().map(weight).sum(),
        })
    }
}

#[derive(Default)]
pub struct Arrays<'a> {
    pub best: Option<Array<'a>>,
    /// Where another as good begins.
    pub rival: Option<&'a str>,
}

pub fn scan<'a>(source: &Source<'a>) -> Result<Arrays<'a>> {
    let mut arrays = Arrays::default();
    if !source.text.bytes().any(is_bracket) {
        return Ok(arrays);
    }
    let (mut array, mut opener, mut depth, mut subscript_end) = (Array::default(), None, 0usize, usize::MAX);
    let mut tokens = Tokens(source.text);
    while let Some(token) = tokens.after_numbers() {
        if is_opener(token) {
            depth += 1;
            if depth > MAX_DEPTH {
                return Err(source.fault(token, Problem::BracketsTooDeep));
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
        None => {
            let is_aside = gap.starts_with(')') && list.contains(',') && !last.contains(',');
            source.before(last).as_bytes().last() == gap.as_bytes().last() && !is_aside
        }
        // After the comma may come a constructor, as in `new int[]`, `vec!` or `list`.
        Some(",") => {
            tokens.all(|token| {
                matches!(token, "[" | "]")
                    || token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"!.<>_".contains(&byte))
            }) && !source.before(list).ends_with("[[")
        }
        // MATLAB stacks rows with semicolons.
        Some(";") => tokens.next().is_none() && gap.starts_with(']') && gap.ends_with('['),
        Some(_) => false,
    };
    // Or each row has a statement of its own, as in `maze[1] = [0, 1, 0]`.
    let lead = |list| {
        last_line(tail(source.before(list))).bytes().filter(|byte| !byte.is_ascii_digit() && *byte != b' ')
    };
    is_next_item || line_breaks(gap) == 1 && lead(last).eq(lead(list))
}

/// The tokens between lists, less line breaks and the line numbers of a listing.
pub fn structure(text: &str) -> impl Iterator<Item = &str> {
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

pub fn is_line_number(token: &str) -> bool {
    let (label, rest) = split_label(token.strip_suffix('.').unwrap_or(token));
    !label.is_empty() && rest.is_empty()
}

impl<'a> Arrays<'a> {
    fn add(&mut self, source: &Source<'a>, mut array: Array<'a>) {
        let Some(&first) = array.lists.first() else { return };
        array.head = tail(source.before(first));
        let Some(standing) = candidate::standing(source, &array.lists, array.head, name(array.head)) else {
            return;
        };
        array.standing = standing;
        let Some(best) = &self.best else { return self.best = Some(array) };
        let claim = |array: &Array| {
            (array.standing.prospect != Prospect::Spare, candidate::is_maze_name(name(array.head)))
        };
        let order = standing.compare(best.standing);
        match order.then(claim(&array).cmp(&claim(best))) {
            Ordering::Less if order.is_lt() => {}
            Ordering::Less | Ordering::Equal => _ = self.rival.get_or_insert(first),
            Ordering::Greater => {
                self.rival = (best.lists.len() > 1 && best.standing.weight > 2).then_some(best.lists[0]);
                self.best = Some(array);
            }
        }
    }
}

/// The name that a declaration ends in, such as `maze` in `int maze[N][N] = {{`.
pub fn name(head: &str) -> &str {
    let Some((mut target, value)) = head.rsplit_once(['=', ':']) else { return "" };
    if value.contains([']', '}', ')', ';']) && !value.contains("new ") {
        return "";
    }
    while let Some((outer, _)) =
        target.trim_ascii_end().strip_suffix(']').and_then(|inner| inner.rsplit_once('['))
    {
        target = outer;
    }
    let target = target.trim_end_matches([' ', '"', '\'', ':']);
    &target[target.trim_end_matches(is_name_part).len()..]
}
