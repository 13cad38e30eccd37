//! Graphs in rows and columns: CSV, spreadsheets, Markdown tables and judges' inputs.

mod edges;
mod judge;
mod rows;
mod square;

use indexmap::IndexSet;
use mazewalk_base::Result;

use super::draft::Draft;
use super::{Options, Problem};
use rows::{Cells, Row, is_number};

pub fn read(draft: &mut Draft, text: &str) -> Result<()> {
    let cells = Cells::split(text)?;
    let rows = cells.rows()?;
    let (titles, rows) = rows.split_at(titles(&rows));
    let footers = rows.iter().rev().take_while(|row| is_footer(row)).count();
    let (rows, footers) = rows.split_at(rows.len() - footers);
    if rows.is_empty() {
        return Err(Problem::NoGraph.into());
    }
    titles.first().into_iter().chain(footers.first()).for_each(|row| draft.note_skipped(row.line));
    let is_spaced = cells.separator.is_none();
    let is_matrix = !judge::is_square_by_chance(rows, is_spaced) && square::read(draft, rows)?;
    if !is_matrix && !judge::read(draft, rows, is_spaced)? {
        edges::read(draft, rows)?;
    }
    Ok(())
}

/// How many rows at the top are prose: one cell, or words that are no more in number than the table's columns.
fn titles(rows: &[Row]) -> usize {
    let width = rows.get(rows.len() / 2).map_or(0, Row::width);
    let is_title = |row: &&Row| {
        let filled = row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_worded = !row.cells.iter().all(|cell| is_number(cell));
        is_worded
            && (filled == 1 && (width > 1 || row.width() == 1) || row.line.ends_with(':') || is_caption(row))
    };
    let plain = rows.iter().take_while(is_title).count();
    // Whatever stands above a header is a title too.
    let is_above_header = |row: &Row| row.width() != width || !row.cells.iter().any(|cell| is_number(cell));
    let header = rows.iter().take(10).position(edges::is_named_header);
    header.filter(|&at| rows[..at].iter().all(is_above_header) && width > 2).unwrap_or(plain)
}

/// Such as `Sample Input 1`.
fn is_caption(row: &Row) -> bool {
    super::words::is_among(row.cell(0), &["sample", "input", "example", "输入", "样例"])
        && !row.line.contains([',', ';', '\t'])
}

fn is_footer(row: &Row) -> bool {
    row.width() == 1 && !is_number(row.cell(0)) || row.line.eq_ignore_ascii_case("end of input")
}

/// Whether it has names or counts that a maze's table would not.
pub fn is_plain(text: &str, is_whole: bool) -> bool {
    let Ok(cells) = Cells::split(text) else { return false };
    let Ok(rows) = cells.rows() else { return false };
    let rows = &rows[titles(&rows)..];
    let Some((first, body)) = rows.split_first().filter(|(_, body)| !body.is_empty()) else { return false };
    if first.line.contains(['{', '[', '=']) {
        return false;
    }
    let is_readable = || read(&mut Draft::new(text, &Options::default()), text).is_ok();
    has_named_ends(first, body)
        || square::has_names_both_ways(rows)
        || judge::is_plain(rows, is_whole)
        || has_chained_names(body, first) && is_readable()
}

/// Whether the header names the two ends, and is not a title such as "From S to G" above a maze's symbols.
fn has_named_ends(header: &Row, body: &[Row]) -> bool {
    let Some((from, to)) = edges::named_ends(header).filter(|_| edges::is_named_header(header)) else {
        return false;
    };
    let is_edge = |row: &Row| {
        let is_name = |column| row.cell(column).contains(char::is_alphanumeric);
        row.width() <= header.width() && is_name(from) && is_name(to)
    };
    let loops = body.iter().filter(|row| row.cell(from) == row.cell(to)).count();
    let is_spaced = !header.line.contains([',', ';', '\t', '|']);
    let is_prose = is_spaced && ((from, to) != (0, 1) || 4 * loops > body.len());
    // R calls any table's columns V1, V2, V3 and so on.
    let stem = |column| header.cell(column).trim_end_matches(|last: char| last.is_ascii_digit());
    let is_series = to == from + 1 && to + 1 < header.width() && stem(from) == stem(to + 1);
    body.iter().all(is_edge) && !is_prose && !is_series && loops < body.len()
}

/// Whether rows begin with two names, one edge's end being another's start.
fn has_chained_names(body: &[Row], first: &Row) -> bool {
    let is_name =
        |cell: &str| cell.starts_with(char::is_alphabetic) && !matches!(cell, "X" | "x" | "O" | "o");
    let is_edge = |row: &&Row| {
        (2..=3).contains(&row.width())
            && is_name(row.cell(0))
            && is_name(row.cell(1))
            && row.cell(0) != row.cell(1)
    };
    // A table of the nodes may stand beside the edges.
    let is_node = |row: &Row| row.width() <= 3 && row.cell(0).len() > 1 && is_name(row.cell(0));
    let edges = || body.iter().chain([first]).filter(is_edge);
    let tails: IndexSet<_> = edges().map(|row| row.cell(0)).collect();
    body.iter().all(|row| is_edge(&row) || is_node(row)) && edges().any(|row| tails.contains(row.cell(1)))
}
