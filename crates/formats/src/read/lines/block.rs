//! Finds the rows of a maze among titles, legends and the rest of a problem statement.

use std::ops::Range;

use super::prose::{is_comment, is_row, string_content, without_code};
use super::{labels, rows, size_line};
use crate::Result;
use crate::read::note::Note;
use crate::read::problem::Problem;
use crate::read::rooms::drawing;
use crate::read::standing::{Prospect, Standing};
use crate::read::table::Table;
use crate::read::text::source::{Source, push_row};
use crate::read::text::words::{Words, weight};

/// Lines that could all be rows.
#[derive(Default)]
pub struct Block<'a> {
    range: Range<usize>,
    pub standing: Standing,
    /// Where the next largest block of several lines begins.
    rival: Option<&'a str>,
}

/// The best block, or the first of equals.
pub fn find<'a>(source: &Source, lines: &[&'a str]) -> Option<Block<'a>> {
    let mut best = Block::default();
    let (mut start, mut end, mut total, mut rival_weight) = (0, 0, 0, 0);
    for index in 0..=lines.len() {
        if let Some(line) = lines.get(index) {
            if is_row(source, lines, index) {
                start = if total == 0 { index } else { start };
                (end, total) = (index + 1, total + weight(without_code(line)));
                continue;
            } else if is_comment(line) {
                continue;
            }
        }
        // A solution that is printed after its maze may draw over the spaces, and so outweigh it.
        let is_twin = end - start > 2
            && end - start == best.range.len()
            && lines[start].len() == lines[best.range.start].len()
            && best.standing.prospect != Prospect::Spare;
        let mut loser =
            (start..end, Standing { prospect: prospect(&lines[start..end], total), weight: total });
        if loser.1.compare(best.standing).is_gt() && !is_twin {
            std::mem::swap(&mut loser.0, &mut best.range);
            std::mem::swap(&mut loser.1, &mut best.standing);
        }
        if loser.0.len() > 1 && loser.1.weight > rival_weight {
            (best.rival, rival_weight) = (Some(lines[loser.0.start]), loser.1.weight);
        }
        (start, total) = (end, 0);
    }
    (best.standing.weight > 0).then_some(best)
}

fn prospect(rows: &[&str], weight: usize) -> Prospect {
    let rows = rows.iter().filter(|row| !is_comment(row));
    let count = rows.clone().count();
    let mut cells = rows.flat_map(|row| Words(without_code(row)));
    let first = cells.clone().next().unwrap_or("");
    let only = |symbols: &str| cells.clone().all(|word| word.chars().all(|symbol| symbols.contains(symbol)));
    let is_banner =
        only("#-=*/") && (count == 1 || cells.clone().count() == count && only(first.get(..1).unwrap_or("")));
    if is_banner || count > 1 && (first != "#" && cells.all(|word| word == first)) {
        Prospect::Spare
    } else if count > 1 && weight >= 6 {
        Prospect::Likely
    } else {
        Prospect::Possible
    }
}

impl Block<'_> {
    pub fn read<'a>(self, source: &mut Source<'a>, lines: &[&'a str]) -> Result<Table> {
        let Range { mut start, mut end } = self.range;
        if is_rule(source, lines[start], &lines[start + 1..end]) {
            start += 1;
        }
        if is_rule(source, lines[end - 1], &lines[start..end - 1]) {
            end -= 1;
        }
        source.note_skipped(&lines[..start]);
        source.note_skipped(&lines[end..]);
        source.note_rival(self.rival);
        let mut body = Vec::new();
        for (index, line) in (start..).zip(&lines[start..end]) {
            if !is_comment(line) || is_row(source, lines, index) {
                push_row(&mut body, without_code(line))?;
            }
        }
        if body.len() < end - start {
            source.note(Note::SkippedComments);
        }
        source.set_extent(lines[start], lines[end - 1]);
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
        source.set_extent(body[0], body[body.len() - 1]);
        let body = settle_blank_lines(source, body)?;
        rows::read(source, &body, false)
    }
}

/// Whether a line underlines a title or closes a section, with a character that the rows do not use.
fn is_rule(source: &Source, line: &str, rows: &[&str]) -> bool {
    if source.lists(line.trim_ascii().get(..1).unwrap_or("")) {
        return false;
    }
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
            source.note(Note::SkippedBlankLines);
        }
        return crate::memory::copied(body);
    }
    if first > 1 && body.len() == first * (count + 1) && !(has_blank_floor && is_whole_row) {
        return Err(source.fault(body[first], Problem::SeveralMazes));
    }
    let mut rows = Vec::new();
    for (index, row) in body.iter().enumerate() {
        if has_blank_floor && index > 0 {
            blanks(index).try_for_each(|blank| push_row(&mut rows, blank))?;
        }
        push_row(&mut rows, row)?;
    }
    source.note(if has_blank_floor { Note::BlankLinesAsFloor } else { Note::SkippedBlankLines });
    Ok(rows)
}
