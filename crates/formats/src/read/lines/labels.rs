//! Row and column numbers around a maze, as spreadsheets, data frames and code listings add them.

use crate::Numbers;
use crate::read::note::Note;
use crate::read::text::source::Source;
use crate::read::text::words::{Words, integer, split_digits, unquoted};

/// Removes the labels. `above` is the line of text before the rows.
pub fn strip(source: &mut Source, rows: &mut Vec<&str>, above: Option<&str>) {
    let is_table_rule = |row: &str| {
        row.contains('|') && row.contains('-') && row.bytes().all(|byte| b"|-: \t".contains(&byte))
    };
    if rows.len() > 1 && rows.iter().skip(2).all(|row| !is_table_rule(row)) {
        rows.retain(|row| !is_table_rule(row));
    }
    let Some((&first, below)) = rows.split_first() else { return };
    let columns = count_up(&mut Words(first).filter(|&word| word != "|"))
        .filter(|(from, last)| last > from)
        .or_else(|| {
            count_up(&mut first.trim_ascii().split_inclusive(|_| true).take(9)).filter(|&(_, last)| last > 3)
        });
    let has_header = !below.is_empty() && columns.is_some_and(|(from, _)| from <= 1);
    let body = if has_header { below } else { &rows[..] };
    let numbered = count_up(&mut body.iter().map(|row| split_label(row).0));
    // Labels are told from costs and markers by a corner cell, or by cells that hold no such numbers.
    let is_sure = |last: u64, is_labelled: bool| {
        let cells = |row| if is_labelled { split_label(row).1 } else { row };
        let has =
            |digits: &[u8]| body.iter().any(|row| cells(row).bytes().any(|byte| digits.contains(&byte)));
        last >= 2
            && source.numbers != Some(Numbers::Costs)
            && !source.lists(&last.to_string())
            && !has(b"456789")
            && (has(b"0#.%+Xx") || body.iter().any(|row| row.contains('█')))
            && (last > 3 || source.numbers.is_none() && !has(b"23"))
    };
    let is_framed =
        if has_header { Some(first) } else { above }.is_some_and(|header| has_corner(header, body[0]));
    let has_labels = numbered.is_some_and(|(_, last)| {
        body.len() > 1
            && body.iter().all(|row| !split_label(row).1.is_empty())
            && (is_framed || body.len() > 2 && is_sure(last, true))
    });
    let has_header = has_header
        && (has_labels && is_framed
            || columns.is_some_and(|(_, last)| is_sure(last, has_labels))
                && (Words(first).nth(2).is_some() || first.trim_ascii().len() > 3));
    if has_header {
        source.note(Note::SkippedColumnNumbers);
        rows.remove(0);
    }
    if has_labels && rows.iter().all(|row| !split_label(row).0.is_empty()) {
        source.note(Note::SkippedRowNumbers);
        strip_row_labels(rows);
    } else if numbered.is_some() && rows.len() > 3 {
        source.note(Note::FirstColumnAsCells);
    }
}

/// Whether a header leaves the place above a row's first value empty.
fn has_corner(header: &str, row: &str) -> bool {
    let lead = |line: &str, spaces: usize| -> usize {
        let margin = line.bytes().take_while(|byte| b" \t,;|\"".contains(byte));
        margin.map(|byte| if byte == b' ' { spaces } else { 1 }).sum()
    };
    let is_one_short = Words(header).count() + 1 == Words(row).count();
    lead(header, 0) > lead(row, 0) && Words(header).nth(1).is_some()
        || is_one_short && lead(header, 1) > lead(row, 1)
}

fn strip_row_labels(rows: &mut [&str]) {
    let cells_at = |row: &str| row.len() - split_label(row).1.trim_ascii_start().len();
    let column = cells_at(rows[0]);
    let is_aligned = rows.iter().all(|row| cells_at(row) >= column);
    let is_padded =
        is_aligned && cells_at(rows[rows.len() - 1]) == column && split_label(rows[0]).1.starts_with(' ');
    for row in rows {
        *row = if is_padded { row.get(column..).unwrap_or(row) } else { split_label(row).1 };
    }
}

/// A row's leading number, and what follows its separator. With no such number, the first is empty.
pub fn split_label(row: &str) -> (&str, &str) {
    let (label, rest) = split_digits(row.trim_start_matches([' ', '\t', '|', '"']));
    let rest = rest.strip_prefix([':', '"']).unwrap_or(rest);
    let rest = if rest.starts_with(". ") { &rest[1..] } else { rest };
    match rest.strip_prefix([' ', '\t', ',', ';', '|']) {
        Some(rest) if !label.is_empty() => (label, rest),
        _ if rest.is_empty() => (label, rest),
        _ => ("", row),
    }
}

/// The first and last of numbers that go up by one.
pub fn count_up(words: &mut dyn Iterator<Item = &str>) -> Option<(u64, u64)> {
    let mut numbers = words.map(|word| integer(unquoted(word).unwrap_or(word)));
    let first = numbers.next()??;
    numbers.try_fold((first, first), |(_, last), next| {
        (next? == last.checked_add(1)?).then_some((first, last + 1))
    })
}
