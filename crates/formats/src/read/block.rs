//! Finds the rows of a maze among titles, legends and the rest of a problem statement.

use std::ops::Range;

use super::source::{Source, line_breaks, push_row};
use super::symbol::{self, Words, belongs_in_row, weight};
use super::table::Table;
use super::{drawing, labels, rows, size_line};
use crate::Result;

/// Lines that could all be rows.
pub(super) struct Block<'a> {
    range: Range<usize>,
    pub weight: usize,
    /// Where the next largest block of several lines begins.
    rival: Option<&'a str>,
}

/// The largest block, or the first of equals.
pub(super) fn find<'a>(source: &Source, lines: &[&'a str]) -> Option<Block<'a>> {
    let mut best = Block { range: 0..0, weight: 0, rival: None };
    let (mut start, mut end, mut total, mut rival_weight) = (0, 0, 0, 0);
    for index in 0..=lines.len() {
        if let Some(line) = lines.get(index) {
            let row = without_code(line);
            if !is_prose(row) || is_damaged_row(source, lines, index) {
                start = if total == 0 { index } else { start };
                (end, total) = (index + 1, total + weight(row));
                continue;
            } else if is_comment(line) {
                continue;
            }
        }
        // A solution that is printed after its maze may draw over the spaces, and so outweigh it.
        let is_twin = end - start > 2
            && end - start == best.range.len()
            && lines[start].len() == lines[best.range.start].len();
        let mut loser = (start..end, total);
        if total > best.weight && !is_twin {
            std::mem::swap(&mut loser.0, &mut best.range);
            std::mem::swap(&mut loser.1, &mut best.weight);
        }
        if loser.0.len() > 1 && loser.1 > rival_weight {
            (best.rival, rival_weight) = (Some(lines[loser.0.start]), loser.1);
        }
        (start, total) = (end, 0);
    }
    (best.weight > 0).then_some(best)
}

impl Block<'_> {
    pub fn read<'a>(self, source: &mut Source<'a>, lines: &[&'a str]) -> Result<Table> {
        let Range { mut start, mut end } = self.range;
        if is_rule(lines[start], &lines[start + 1..end]) {
            start += 1;
        }
        if is_rule(lines[end - 1], &lines[start..end - 1]) {
            end -= 1;
        }
        source.note_skipped(&lines[..start]);
        source.note_skipped(&lines[end..]);
        source.note_rival(self.rival);
        let mut body = Vec::new();
        for line in &lines[start..end] {
            if !is_comment(line) {
                push_row(&mut body, without_code(line))?;
            }
        }
        if body.len() < end - start {
            source.note("Skipped the comments between the rows.");
        }
        if let Some(table) = drawing::read(source, &body)? {
            return Ok(table);
        }
        if let Some(table) = size_line::read_run_on(source, &body)? {
            return Ok(table);
        }
        if body.iter().all(|row| string_content(row).is_some()) {
            body.iter_mut().for_each(|row| *row = string_content(row).unwrap_or(row));
            return rows::read(source, &body, true);
        }
        labels::strip(source, &mut body, start.checked_sub(1).map(|above| lines[above]));
        let body = size_line::strip(source, &body)?;
        let body = settle_blank_lines(source, body)?;
        rows::read(source, &body, false)
    }
}

/// A line less its comment, and less the delimiters of a string of several lines.
fn without_code(line: &str) -> &str {
    if !line.bytes().fold(false, |any, byte| any | matches!(byte, b'/' | b'`' | b'"' | b'\'')) {
        return line;
    }
    let mut line = line.split_once("//").map_or(line, |(code, _)| code);
    for delimiter in ["\"\"\"", "'''", "`"] {
        if let Some((before, after)) = line.split_once(delimiter) {
            line = if before.trim_ascii_end().ends_with('=') { after } else { before };
        }
    }
    line
}

/// The inside of a line that is one string in code, such as `"#..#\n" +`.
fn string_content(line: &str) -> Option<&str> {
    let content = symbol::unquoted(line.trim_matches([' ', '\t', ',', ';', '+']))?;
    (!content.contains(['"', '\''])).then(|| content.strip_suffix("\\n").unwrap_or(content))
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_ascii_start();
    line.starts_with("//")
        || line.strip_prefix("# ").is_some_and(|rest| rest.starts_with(char::is_alphabetic) && is_prose(rest))
}

/// Whether a line is words rather than cells. A row with a slip in it is not, so that the slip is reported.
fn is_prose(line: &str) -> bool {
    let line = string_content(line).unwrap_or(line);
    let size = weight(line);
    if line.bytes().all(|byte| !byte.is_ascii_alphabetic() && belongs_in_row(byte.into())) {
        return size == 0;
    }
    let mut words = Words(line);
    if words.clone().all(|word| symbol::from_field(word).is_ok() || symbol::is_numeric(word)) {
        return false;
    }
    let is_column_letters = ["A", "B", "C"].iter().all(|letter| {
        words
            .find(|&word| word != "|")
            .is_some_and(|word| symbol::unquoted(word).unwrap_or(word).eq_ignore_ascii_case(letter))
    });
    let is_drawn = line.bytes().any(|byte| b"#%.".contains(&byte));
    let (mut unknown, mut strange_letters, mut run, mut is_lower) = (0, 0u64, 0u32, false);
    for symbol in line.chars() {
        if !belongs_in_row(symbol) {
            unknown += 1;
            strange_letters |=
                u64::from(symbol.is_ascii_alphabetic() || symbol > '\u{2fff}') << (symbol as u32 % 32);
        }
        if !symbol.is_ascii_alphabetic() {
            (run, is_lower) = (0, false);
            continue;
        }
        run |= 1 << (symbol as u32 % 32);
        is_lower |= symbol.is_ascii_lowercase();
        // "Test" and "BFS" are spelled with maze symbols alone, but with none that could be their wall.
        let walls = 1 << (b'X' % 32) | 1 << (b'W' % 32) | 1 << (b'H' % 32);
        if run.count_ones() >= 3 && run & walls == 0 && run & 1 << (b'O' % 32) == 0 && (is_lower || !is_drawn)
        {
            return true;
        }
    }
    is_column_letters
        || strange_letters.count_ones() > 1
        || unknown > 0 && 3 * unknown >= size
        || line.contains(['(', '[', '{'])
        || line.contains(['=', ':'])
            && line.contains(char::is_alphabetic)
            && (unknown > 0 || line.contains(" = "))
}

/// Whether a line that looks like prose has the shape of the row it touches, or holds a whole such row.
fn is_damaged_row(source: &Source, lines: &[&str], index: usize) -> bool {
    let line = lines[index];
    let resembles = |&neighbor: &&str| {
        let gap = line_breaks(source.between(neighbor, line)) + line_breaks(source.between(line, neighbor));
        let (size, mut alphabet) = (weight(neighbor), [false; 256]);
        if gap > 1
            || size < 2
            || is_prose(without_code(neighbor))
            || size_line::is_numbers(neighbor) && size < 3
        {
            return false;
        }
        neighbor
            .bytes()
            .for_each(|byte| alphabet[usize::from(byte)] = byte.is_ascii_graphic() && !symbol::is_gap(byte));
        for &byte in if alphabet[usize::from(b'0')] || alphabet[usize::from(b'1')] { b"01" } else { b"#." } {
            alphabet[usize::from(byte)] = true;
        }
        let shared = line.bytes().filter(|&byte| alphabet[usize::from(byte)]).count();
        let (own, theirs) = (Words(line).count(), Words(neighbor).count());
        let is_same_shape = own == theirs && (own > 1 || weight(line) == size);
        let holds_row = || {
            let is_cell = |word: &&str| {
                symbol::first_unknown(word).is_none()
                    && (word.len() == 1 || word.bytes().any(|byte| alphabet[usize::from(byte)]))
            };
            let cells = Words(line).scan(0, |run, word| {
                *run = if is_cell(&word) { *run + word.len() } else { 0 };
                Some(*run)
            });
            size > 3 && 2 * shared >= size && cells.max().is_some_and(|longest| longest >= size)
        };
        is_same_shape
            && (2 * shared >= size || own >= 3 && line.contains([',', ';', '\t']))
            && (own < 3 || 2 * Words(line).filter(|word| symbol::from_field(word).is_ok()).count() > own)
            || holds_row()
    };
    let is_code = is_comment(line) || line.contains(['[', '{', '(']) && line.contains([']', '}', ')']);
    !is_code && (lines.get(index + 1).is_some_and(resembles) || lines[..index].last().is_some_and(resembles))
}

/// Whether a line underlines a title or closes a section, with a character that the rows do not use.
fn is_rule(line: &str, rows: &[&str]) -> bool {
    let line = line.trim_ascii().as_bytes();
    matches!(line, [stroke @ (b'-' | b'=' | b'*'), _, _, ..] if line.iter().all(|byte| byte == stroke)
        && !rows.is_empty()
        && rows.iter().all(|row| {
            !row.contains('|') && (!row.as_bytes().contains(stroke) || row.trim_ascii().as_bytes() == line)
        })
        && rows.iter().any(|row| row.trim_ascii().as_bytes() != line))
}

/// Blank lines between rows are double spacing, rows of floor, a slip, or the gap between two mazes.
fn settle_blank_lines<'a>(source: &mut Source<'a>, body: &[&'a str]) -> Result<Vec<&'a str>> {
    let gap = |index: usize| source.between(body[index - 1], body[index]);
    let blanks = |index| {
        let mut pieces = gap(index).split('\n');
        _ = (pieces.next(), pieces.next_back());
        pieces.filter(|piece| weight(piece) == 0)
    };
    let mut breaks = (1..body.len()).filter(|&index| gap(index).len() > 1 && blanks(index).next().is_some());
    let Some(first) = breaks.next() else { return crate::memory::copied(body) };
    let count = breaks.count() + 1;
    let has_blank_floor = rows::has_blank_floor(body);
    let is_whole_row = blanks(first).all(|blank| blank.len() >= body[first].trim_ascii_end().len());
    if count + 1 == body.len() && (!has_blank_floor || count > 1 && !is_whole_row) {
        if has_blank_floor {
            source.note("Skipped blank lines between the rows.");
        }
        return crate::memory::copied(body);
    }
    if first > 1 && body.len() == first * (count + 1) && !(has_blank_floor && is_whole_row) {
        let message =
            "A blank line splits the rows evenly, as if into several mazes. Keep one, or remove the line.";
        return Err(source.malformed(body[first], message));
    }
    let mut rows = Vec::new();
    for (index, row) in body.iter().enumerate() {
        if has_blank_floor && index > 0 {
            blanks(index).try_for_each(|blank| push_row(&mut rows, blank))?;
        }
        push_row(&mut rows, row)?;
    }
    source.note(if has_blank_floor {
        "Read blank lines between the rows as floor."
    } else {
        "Skipped blank lines between the rows."
    });
    Ok(rows)
}
