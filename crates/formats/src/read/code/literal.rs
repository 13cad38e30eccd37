//! Array literals in C, Java, Python, JSON and their relatives.

use super::brackets::{Array, is_line_number, name, structure};
use super::tokens::{Tokens, is_closer, is_opener, items};
use crate::read::lines::labels::{count_up, split_label};
use crate::read::lines::rows;
use crate::read::note::Note;
use crate::read::problem::Problem;
use crate::read::table::Table;
use crate::read::text::source::{Counting, Source, last_line, push_row};
use crate::read::text::words::{integer, is_gap, unquoted};
use crate::read::text::{symbol, vocabulary};
use crate::{Grid, Numbers, Result};

pub fn read<'a>(source: &mut Source<'a>, array: &Array<'a>, rival: Option<&str>) -> Result<Table> {
    let lists = &array.lists[..];
    let is_nested = check_enclosed(source, array)?;
    let (before, after) = (source.before(lists[0]), source.after(lists[lists.len() - 1]));
    source.set_extent(lists[0], lists[lists.len() - 1]);
    source.maze_name = name(array.head);
    if counts_from_one(source, array) {
        source.counting = Counting::CellsFromOne;
    }
    if source.numbers.is_none() {
        source.numbers =
            Numbers::ALL.iter().copied().find(|numbers| before.contains(&format!("numbers: {numbers}")));
    }
    if before.bytes().chain(after.bytes()).any(|byte| byte.is_ascii_alphanumeric()) {
        source.note(Note::ArrayAmongText { line: source.line(lists[0]) });
    }
    source.note_rival(rival);

    let is_long_string = |item: &str| unquoted(item).is_some_and(|row| row.chars().nth(1).is_some());
    let has_spaces_for_cells = |item: &str| item.contains(' ') && source.lists(" ");
    let is_word =
        |item| vocabulary::of_name(item).is_some() || source.lists(item) && !has_spaces_for_cells(item);
    let holds_rows = match lists {
        [list] if !is_nested => items(list).any(is_long_string) && !items(list).all(is_word),
        _ => {
            lists.iter().all(|list| items(list).count() == 1)
                && lists.iter().any(|list| items(list).all(is_long_string))
        }
    };
    if holds_rows {
        let mut strings = Vec::new();
        for item in lists
            .iter()
            .flat_map(|list| items(list))
            .filter(|item| !is_line_number(item) || item.starts_with('"'))
        {
            let row = unquoted(item).ok_or_else(|| source.fault(item, Problem::RowNotQuoted))?;
            push_row(&mut strings, row.strip_suffix("\\n").unwrap_or(row))?;
        }
        return rows::read(source, &strings, true);
    }
    let declared = declared_size(source, array.head, after);
    if let [Some(rows), Some(cols)] = declared {
        Grid::check_size(rows.max(1), cols.max(1)).map_err(|error| source.locate(lists[0], error))?;
    }
    match lists {
        [list] if !is_nested => read_flat(source, list, declared),
        _ => {
            let (rows, cols) = (lists.len() as u64, items(lists[0]).count() as u64);
            if declared[0].is_some_and(|size| size != rows) || declared[1].is_some_and(|size| size != cols) {
                source.note(Note::DeclaredOtherSize { rows, cols });
            }
            read_rows(source, lists)
        }
    }
}

/// Whether the array is in MATLAB, Julia, R or Lua.
fn counts_from_one(source: &Source, array: &Array) -> bool {
    let declaration = last_line(array.head.trim_end_matches(['[', '{', '(', ' ', '\t', '\n']));
    let is_assigned = !source.maze_name.is_empty() && declaration.contains('=');
    // Their rows end in a semicolon or a line break, where other languages have a comma.
    let has_bare_rows = || {
        let mut tokens = Tokens(source.maze_text().trim_ascii());
        tokens.clone().any(|token| token == ";") && !source.maze_text().contains('=')
            || array.lists.len() == 1 && tokens.clone().any(|token| token == "\n") && {
                let mut previous = "";
                !tokens.any(|token| std::mem::replace(&mut previous, token) == "," && token == "\n")
            }
    };
    declaration.contains("<-")
        || declaration.trim_ascii_start().starts_with("local ")
        || is_assigned && array.head.ends_with('[') && has_bare_rows()
}

/// Whether outer brackets hold the rows. If only one of them is there, some rows were not recognised as such.
fn check_enclosed(source: &Source, array: &Array) -> Result<bool> {
    let (first, last) = (array.lists[0], array.lists[array.lists.len() - 1]);
    let is_filler = |token: &&str| *token == ",";
    let before = source.before(first);
    let mut previous = "";
    let mut tokens = structure(&before[..before.len() - 1]).filter(|token| !is_filler(token)).peekable();
    while let Some(token) = tokens.next() {
        let is_type = token == "[" && tokens.next_if_eq(&"]").is_some()
            || is_opener(previous)
                && token.starts_with(|first: char| first.is_ascii_alphabetic())
                && !token.contains([':', '=']);
        previous = if is_type { previous } else { token };
    }
    let next = structure(&source.after(last)[1..]).find(|token| !is_filler(token));
    let is_closed = next.is_some_and(is_closer);
    let is_call = previous == "(" && !source.before(first).ends_with('(');
    let is_opened = is_opener(previous) && !is_call;
    let breaks_off = next.is_some_and(|next| is_opener(next) || symbol::from_field(next).is_some());
    if is_opened && !is_closed && (array.lists.len() > 1 || next.is_none() || breaks_off) {
        return Err(source.fault(next.unwrap_or(source.after(last)), Problem::ArrayBreaksOff));
    }
    if !is_opened && !is_call && is_closed && (array.lists.len() > 1 || is_closer(previous)) {
        return Err(source.fault(first, Problem::BracketMissing));
    }
    Ok(is_opened && is_closed && previous != "(" || array.lists.len() > 1)
}

fn read_rows(source: &Source, lists: &[&str]) -> Result<Table> {
    let cols = items(lists[0]).count();
    let mut table = Table::new(lists.len(), cols.max(1))?;
    for list in lists {
        let count = push_items(source, &mut table, list, cols)?;
        if count != cols {
            return Err(source.fault(list, Problem::UnevenRow { count, cols }));
        }
    }
    Ok(table)
}

/// Adds at most `limit` of a list's values, and counts them all.
fn push_items(source: &Source, table: &mut Table, list: &str, limit: usize) -> Result<usize> {
    let (mut count, mut previous) = (0, "\n");
    for token in Tokens(list) {
        if token == "," && previous == "," {
            return Err(source.fault(token, Problem::ValueMissing));
        }
        if !is_gap(token.as_bytes()[0]) {
            count += 1;
            if count <= limit {
                table.push_field(source, token)?;
            }
        }
        previous = token;
    }
    Ok(count)
}

/// Reads one list, whose rows are given by a declared size, or else by its lines or semicolons.
fn read_flat<'a>(source: &mut Source<'a>, list: &'a str, declared: [Option<u64>; 2]) -> Result<Table> {
    let (mut lines, mut start) = (Vec::new(), &list[..0]);
    for end in Tokens(list).filter(|&token| token == "\n" || token == ";").chain([&list[list.len()..]]) {
        let line = source.between(start, end);
        if items(line).next().is_some() {
            push_row(&mut lines, line)?;
        }
        start = end;
    }
    let is_listing = |line: &&str| {
        !split_label(line).1.trim_ascii_start().starts_with(',')
            && !line.trim_ascii_start()[split_label(line).0.len()..].starts_with(',')
    };
    if lines.len() > 2
        && list.contains(',')
        && lines.iter().all(is_listing)
        && count_up(&mut lines.iter().map(|line| split_label(line).0)).is_some()
    {
        lines.iter_mut().for_each(|line| *line = split_label(line).1);
        lines.retain(|line| items(line).next().is_some());
        source.note(Note::SkippedLineNumbers);
    }
    let count: usize = lines.iter().map(|line| items(line).count()).sum();
    let (rows, cols) = match declared {
        [Some(rows), Some(cols)] => (rows, cols),
        [None, Some(cols @ 1..)] => ((count as u64).div_ceil(cols), cols),
        _ if lines.is_empty() => (0, 0),
        _ => {
            source.note(if lines.len() == 1 { Note::ArrayAsOneRow } else { Note::ArrayLinesAsRows });
            return read_rows(source, &lines);
        }
    };
    if rows.saturating_mul(cols) != count as u64 {
        return Err(source.fault(list, Problem::ValuesDifferFromDeclaration { rows, cols, count }));
    }
    let mut table = Table::new(rows as usize, cols as usize)?;
    for line in lines {
        push_items(source, &mut table, line, count)?;
    }
    Ok(table)
}

/// The rows and columns in `maze[5][N] =`, in `.reshape(5, 8)`, or in variables such as `width`.
fn declared_size(source: &Source, head: &str, after: &str) -> [Option<u64>; 2] {
    let size =
        |text: &str| integer(text.trim_ascii()).or_else(|| source.constants.integer(text.trim_ascii()));
    let declaration = last_line(head.trim_end_matches(|symbol: char| !matches!(symbol, ']' | ';')));
    let subscripts = declaration.strip_suffix(']').and_then(|rest| rest.rsplit_once("]["));
    if let Some((rows, cols)) = subscripts.filter(|_| !name(head).is_empty()) {
        return [rows.rsplit_once('[').and_then(|(_, rows)| size(rows)), size(cols)];
    }
    if let Some(shape) = after.trim_start_matches([']', ')']).strip_prefix(".reshape") {
        let mut sizes = Tokens(shape).filter(|token| !matches!(*token, "(" | ",")).map(size);
        return [sizes.next().flatten(), sizes.next().flatten()];
    }
    [["height", "rows", "HEIGHT", "ROWS"], ["width", "cols", "WIDTH", "COLS"]]
        .map(|names| names.iter().find_map(|name| source.constants.integer(name)))
}
