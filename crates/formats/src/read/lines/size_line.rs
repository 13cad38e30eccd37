//! The numbers that a judge puts around a maze: its size above it, and coordinates or answers below.

use super::rows::{self, Layout};
use crate::read::note::Note;
use crate::read::problem::Problem;
use crate::read::table::Table;
use crate::read::text::source::{Source, line_breaks, push_row};
use crate::read::text::words::{Words, integer, weight};
use crate::{Grid, Result};

/// The most lines of numbers that come before the rows: a count of cases, a size, a start and a goal.
const MAX_HEADER_LINES: usize = 4;
const MAX_NUMBERS: usize = 6;

/// The numbers on a short line that holds nothing else. `5x8` counts as two.
fn numbers(line: &str) -> Option<Vec<u64>> {
    let line = line.trim_ascii();
    let is_product =
        line.starts_with(|first| matches!(first, '2'..='9')) || line.starts_with('1') && line.len() > 4;
    let words = Words(line)
        .flat_map(|word| word.split(move |sign| is_product && matches!(sign, 'x' | 'X' | '×' | '*')));
    let numbers: Vec<u64> =
        words.filter(|word| !word.is_empty()).take(MAX_NUMBERS + 1).map(integer).collect::<Option<_>>()?;
    (1..=MAX_NUMBERS).contains(&numbers.len()).then_some(numbers)
}

pub fn is_numbers(line: &str) -> bool {
    numbers(line).is_some()
}

fn has_digits(text: &str, from: u8) -> bool {
    text.bytes().any(|byte| (from..=b'9').contains(&byte))
}

fn note_size(source: &mut Source, line: &str, rows: u64, cols: u64) {
    source.note(Note::SizeLine { line: source.line(line), rows, cols });
}

/// Reads a size and its cells that run on in one line, or in lines that break anywhere.
pub fn read_run_on(source: &mut Source, lines: &[&str]) -> Result<Option<Table>> {
    let (Some(&first), Some(&last)) = (lines.first(), lines.last()) else { return Ok(None) };
    let mut words = Words(&source.text[source.offset(first)..source.offset(last) + last.len()]);
    let Some(rows @ 2..) = words.next().and_then(integer) else { return Ok(None) };
    let mut after_size = words.clone();
    let cols = match after_size.next().and_then(integer) {
        Some(cols @ 2..) => cols,
        _ => {
            after_size = words;
            rows
        }
    };
    let has_two_sizes = Words(first).nth(1).and_then(integer) == Some(cols);
    if lines.len() > 2 || lines.len() == 2 && Words(first).nth(2).is_some() {
        return Ok(None);
    }
    let rest = after_size.0;
    let count = Words(rest).count() as u64;
    let is_cells = count.checked_sub(rows.saturating_mul(cols)).is_some_and(|extra| {
        extra == 0
            || extra <= 4 && !Words(rest).take((count - extra) as usize).any(|word| has_digits(word, b'2'))
    });
    let is_rows = count >= rows
        && Words(rest).take(rows as usize).all(|word| word.chars().count() as u64 == cols)
        && (!has_digits(rest, b'2') || rest.contains(['#', '.']));
    // A line of comma-separated costs or markers is a row, whatever its first two happen to be.
    let is_plain_row = lines.len() == 1
        && first.trim_ascii().split(' ').next().is_some_and(|word| word.contains(','))
        && (has_digits(rest, b'2') || !rest.contains('0'));
    if is_plain_row || !is_cells && !is_rows {
        if lines.len() == 1 && has_two_sizes && !first.contains(',') && !has_digits(rest, b'2') {
            Grid::check_size(rows, cols).map_err(|error| source.locate(first, error))?;
            if rows * cols > 6 && rest.contains('0') {
                return Err(source.fault(first, Problem::CellsDifferFromSize { rows, cols, count }));
            }
        }
        return Ok(None);
    }
    Grid::check_size(rows, cols)?;
    note_size(source, first, rows, cols);
    let mut words = Words(rest);
    let table = if is_cells {
        let mut table = Table::new(rows as usize, cols as usize)?;
        words.by_ref().take((rows * cols) as usize).try_for_each(|word| table.push_field(source, word))?;
        table
    } else {
        let mut packed = Vec::new();
        words.by_ref().take(rows as usize).try_for_each(|word| push_row(&mut packed, word))?;
        rows::read(source, &packed, true)?
    };
    source.set_extent(&rest[..0], &words.0[..0]);
    if weight(words.0) > 0 {
        source.note(Note::SkippedAfterCells);
    }
    Ok(Some(table))
}

/// The rows, without the lines of numbers around them.
pub fn strip<'l, 'a>(source: &mut Source, lines: &'l [&'a str]) -> Result<&'l [&'a str]> {
    let header: Vec<Vec<u64>> = lines
        .iter()
        .take(MAX_HEADER_LINES.min(lines.len().saturating_sub(1)))
        .map_while(|line| numbers(line))
        .collect();
    for start in 1..=header.len() {
        for (index, line) in header[..start].iter().enumerate() {
            let next = header[..start].get(index + 1).filter(|next| line.len() == 1 && next.len() == 1);
            let (first, second) =
                (line[0], *next.map_or(line.get(1), |next| next.first()).unwrap_or(&line[0]));
            for (rows, cols) in [(first, second), (second, first)] {
                if let Some(body) = declared_rows(lines, start, rows, cols, (rows, cols) != (first, second)) {
                    source.note_skipped(&lines[..index]);
                    note_size(source, lines[index], rows, cols);
                    source.note_skipped(&lines[index + 1 + usize::from(next.is_some())..start]);
                    source.note_skipped(&lines[start + body.len()..]);
                    return Ok(body);
                }
            }
        }
    }
    let mut body = lines;
    if let Some(count) = coordinate_lines(lines, &header) {
        body = &lines[count..];
    } else if let Some(size) = header.first().filter(|_| is_apart(lines[0], &lines[1..lines.len().min(3)])) {
        let is_dashed = |line: &str| !has_digits(line, b'0') || Words(line).nth(1).is_some();
        match size[..] {
            [_] if is_dashed(lines[1]) => body = &lines[1..],
            [rows @ (1..), cols @ (1..), ..]
                if rows.max(cols) > 1 && (size.len() == 2 || !has_digits(lines[1], b'0')) =>
            {
                Grid::check_size(rows, cols).map_err(|error| source.locate(lines[0], error))?;
                return Err(source.fault(lines[0], Problem::RowsDifferFromSize { rows, cols }));
            }
            _ => {}
        }
    } else if header.first().is_some_and(|size| size[..] == [lines.len() as u64 - 1, 2])
        && !lines[0].contains(',')
    {
        source.note(Note::FirstLineAsRow);
    }
    source.note_skipped(&lines[..lines.len() - body.len()]);
    let (body, trailer) = body.split_at(trailer_start(source, body));
    source.note_skipped(trailer);
    Ok(body)
}

/// How many lines hold a start and a goal, where those come first with no size.
fn coordinate_lines(lines: &[&str], header: &[Vec<u64>]) -> Option<usize> {
    let count = match header {
        [start, goal, ..] if start.len() == 2 && goal.len() == 2 => 2,
        _ => return None,
    };
    let rows = &lines[count..lines.len().min(count + 2)];
    let longest = (lines.len() - count).max(Layout::of(rows, false).width(rows[0])) as u64;
    let is_coordinates = |(line, numbers): (&&str, &Vec<u64>)| {
        is_apart(line, rows) && numbers.iter().all(|&number| number <= longest)
    };
    (rows.len() == 2 && lines.iter().zip(&header[..count]).all(is_coordinates)).then_some(count)
}

/// Whether a line of numbers is unlike the rows next to it.
fn is_apart(line: &str, rows: &[&str]) -> bool {
    let layout = Layout::of(rows, false);
    let is_split = Words(line).nth(1).is_some();
    if layout.is_packed() {
        is_split && !rows.iter().any(|row| row.contains('1') && row.trim_ascii().contains(' '))
            || rows.iter().all(|row| layout.width(row) != layout.width(line) && weight(row) != weight(line))
    } else {
        rows.iter().all(|row| layout.width(row) != Words(line).count()) && !line.contains(",,")
    }
}

/// The lines from `start`, if they have the declared size.
fn declared_rows<'l, 'a>(
    lines: &'l [&'a str],
    start: usize,
    rows: u64,
    cols: u64,
    is_swapped: bool,
) -> Option<&'l [&'a str]> {
    let (body, after) = lines[start..].split_at_checked(usize::try_from(rows).ok()?).filter(|_| rows > 0)?;
    let layout = Layout::of(body, false);
    let widths = || body.iter().map(|row| layout.width(row) as u64);
    let is_ragged = widths().any(|width| width != cols);
    let is_numeric = |row: &&str| has_digits(row, b'0') && !row.contains(['#', '.', '%']);
    let is_spaced = rows::has_blank_floor(body);
    if widths().max() > Some(cols)
        || is_ragged && (body.iter().any(is_numeric) || !is_spaced && widths().max() != Some(cols))
    {
        return None;
    }
    // Numbers that are shaped like a row are a size only above cells that they could not be among.
    let is_size = |line: &&str| {
        is_apart(line, body)
            || !is_swapped
                && rows > 1
                && after.is_empty()
                && has_digits(line, b'2')
                && !body.iter().any(|row| has_digits(row, b'2'))
                && (body.iter().any(|row| row.contains('0')) || !line.contains(','))
    };
    let ends = after.first().is_none_or(|next| {
        is_numbers(next)
            && (is_apart(next, body)
                || has_digits(next, b'2') && !body.iter().any(|row| has_digits(row, b'2')))
    });
    (lines[..start].iter().all(is_size) && ends).then_some(body)
}

/// Where the numbers after a maze with no size begin. They are unlike its rows, and could not be a row cut short.
fn trailer_start(source: &Source, lines: &[&str]) -> usize {
    let sample = &lines[..lines.len().min(2)];
    let tail =
        lines.iter().skip(2).rev().take_while(|line| is_numbers(line) && weight(line) < weight(lines[0]) + 4);
    let mut start = lines.len();
    let is_drawn = !sample.iter().any(|row| has_digits(row, b'0'));
    for (index, line) in (0..lines.len()).rev().zip(tail).take(MAX_HEADER_LINES) {
        let is_coordinates = is_drawn && Words(line).nth(1).is_some() && !line.contains(',');
        if !is_coordinates && !is_apart(line, sample) {
            break;
        }
        let is_set_off = line_breaks(source.between(lines[index - 1], line))
            > line_breaks(source.between(lines[0], lines[1]));
        let rest = &lines[index..];
        let is_ends = rest.iter().flat_map(|line| Words(line)).count() == 4
            && rest.iter().any(|line| has_digits(line, b'2'))
            && !sample.iter().any(|row| has_digits(row, b'2'));
        if is_drawn || is_set_off || is_ends {
            start = index;
        }
    }
    start
}
