//! An adjacency matrix in a table, with or without its size above it and names along its sides.

use indexmap::IndexSet;
use mazewalk_base::{Result, memory};
use mazewalk_graph::NodeId;

use super::edges::is_named_header;
use super::rows::{self, Row, is_number};
use crate::graph::Problem;
use crate::graph::draft::Draft;
use crate::graph::matrix::{self, Entry};
use crate::graph::words::excerpt;

fn is_entry(cell: &str) -> bool {
    is_number(cell) || matrix::is_no_edge(cell)
}

/// The names along the top, if the rows below are named by them: most, for a slip to be reported.
fn column_names<'a>(rows: &[Row<'a>]) -> Option<&'a [&'a str]> {
    let (header, body) = rows.split_first()?;
    let labels: IndexSet<_> = body.iter().map(|row| row.cell(0)).collect();
    let has_corner = !labels.contains(header.cell(0));
    let names = &header.cells[usize::from(has_corner)..];
    // A 0 in the corner is an entry, and then so is the rest of the row.
    if has_corner && is_number(header.cell(0)) || is_named_header(header) {
        return None;
    }
    let known: IndexSet<_> = names.iter().copied().collect();
    let named = labels.intersection(&known).count();
    let is_wider = has_corner || body.iter().any(|row| row.width() > names.len());
    let numeric = body.iter().filter(|row| row.cells[1..].iter().all(|cell| is_entry(cell))).count();
    let is_named = match names.iter().filter(|name| is_number(name)).count() {
        0 => 2 * named > names.len() && 2 * numeric > body.len(),
        numbers => [numbers, named, numeric] == [body.len(); 3] && numbers == names.len(),
    };
    (known.len() == names.len() && is_named && is_wider).then_some(names)
}

/// A maze's sheet has letters one way and numbers the other, or numbers both ways.
pub fn has_names_both_ways(rows: &[Row]) -> bool {
    let is_name = |name: &&str| name.starts_with(char::is_alphabetic);
    column_names(rows).is_some_and(|names| names.len() > 2 && names.iter().all(is_name))
}

pub fn read(draft: &mut Draft, rows: &[Row]) -> Result<bool> {
    // A judge gives the size first, perhaps with a start, and may ask for a route afterwards.
    let size = rows[0].counts().filter(|counts| counts.len() <= 2).map(|counts| counts[0]).filter(|&size| {
        let is_full = |row: &Row| row.width() == size;
        // Under "3 3", three rows of three are edges unless they are all 0 and 1.
        let is_binary = || rows[1..].iter().flat_map(|row| row.cells).all(|cell| matches!(*cell, "0" | "1"));
        (rows[0].width() == 1 || size > 3 || size == 3 && is_binary())
            && size < rows.len()
            && rows[1..=size].iter().all(is_full)
            && size > 1
    });
    let body = &rows[usize::from(size.is_some())..];
    let names_and_rows =
        size.map_or(body.len(), |size| size + usize::from(!body[0].cells.iter().all(|it| is_entry(it))));
    let (body, after) = body.split_at(names_and_rows.min(body.len()));
    if !read_square(draft, body, size.is_some())? {
        return Ok(false);
    }
    if let Some(row) = after.first() {
        draft.note_skipped(row.line);
    }
    Ok(true)
}

fn read_square(draft: &mut Draft, rows: &[Row], has_size: bool) -> Result<bool> {
    let add = |draft: &mut Draft, names: &mut dyn Iterator<Item = &str>| {
        names.map(|name| draft.node(&rows::name(name))).collect::<Result<Vec<NodeId>>>()
    };
    if let Some(names) = column_names(rows) {
        let columns = add(draft, &mut names.iter().copied())?;
        let unnamed =
            |row: &Row| draft.error(row.line, Problem::MatrixRowUnnamed { name: excerpt(row.cell(0)) });
        let row_node = |row: &Row| draft.network.find(&rows::name(row.cell(0))).ok_or_else(|| unnamed(row));
        let nodes = rows[1..].iter().map(row_node).collect::<Result<Vec<_>>>()?;
        if nodes.len() != columns.len() {
            let problem = Problem::MatrixNotSquare { found: columns.len() as u32, rows: nodes.len() as u32 };
            return Err(draft.error(rows[0].line, problem));
        }
        return fill(draft, &rows[1..], 1, &nodes, &columns);
    }
    let are_entries = |rows: &[Row], from: usize| {
        rows.iter().all(|row| row.cells[from..].iter().all(|cell| is_entry(cell)))
            && rows.iter().map(Row::width).max() == Some(rows.len() + from)
    };
    let is_word = |cell: &str| !is_number(cell) && !cell.is_empty();
    let (first, body) = (&rows[0], &rows[1..]);
    if first.cells.iter().all(|cell| is_word(cell)) && first.width() == body.len() && are_entries(body, 0) {
        if is_named_header(first)
            || !matrix::is_matrix(draft, body.len(), |row, column| body[row].cell(column))
        {
            return Ok(false);
        }
        let nodes = add(draft, &mut first.cells.iter().copied())?;
        return fill(draft, body, 0, &nodes, &nodes);
    }
    if rows.len() > 2 && rows.iter().all(|row| is_word(row.cell(0))) && are_entries(rows, 1) {
        let nodes = add(draft, &mut rows.iter().map(|row| row.cell(0)))?;
        return fill(draft, rows, 1, &nodes, &nodes);
    }
    let is_packed =
        |row: &Row| row.line.len() == rows.len() && row.line.bytes().all(|byte| b"01".contains(&byte));
    let nodes: Vec<_> = (0..rows.len() as NodeId).collect();
    if rows.iter().all(is_packed) {
        draft.numbered_nodes(0, rows.len())?;
        let entry = |row: usize, column| Entry { text: &rows[row].line[column..=column], at: rows[row].line };
        return matrix::read(draft, &nodes, &nodes, entry).map(|()| true);
    }
    // Rows this wide are no edges, so if they are not square that is what is wrong.
    let is_wide = rows.iter().all(|row| row.width() > 4 && row.cells.iter().all(|cell| is_entry(cell)));
    let is_full = |row: &Row| row.width() == rows.len() || row.line.ends_with([',', ';']) || rows.len() > 4;
    let is_square = are_entries(rows, 0)
        && rows.iter().all(is_full)
        && rows.iter().any(|row| row.cells.iter().any(|cell| is_number(cell)));
    let is_matrix = is_square
        && (has_size && rows.len() > 3
            || matrix::is_matrix(draft, rows.len(), |row, column| rows[row].cell(column)));
    if !is_wide && !is_matrix {
        return Ok(false);
    }
    draft.numbered_nodes(0, rows.len())?;
    fill(draft, rows, 0, &nodes, &nodes)
}

/// The entries begin at column `from`.
fn fill(draft: &mut Draft, rows: &[Row], from: usize, nodes: &[NodeId], columns: &[NodeId]) -> Result<bool> {
    // A short row is whole if it still has its separators, or if the matrix is a triangle.
    let is_triangle = rows.windows(2).all(|pair| pair[0].width() + 1 == pair[1].width());
    let separators = |row: &Row| row.line.matches([',', ';', '\t', '|']).count();
    // Tabs at a line's end are often trimmed. The bound keeps a file of short rows from taking quadratic time.
    let is_sheet = |row: &Row| row.line.contains('\t') && rows.len() <= 1000;
    let is_whole = |row: &&Row| {
        let width = row.width() - from;
        width == columns.len()
            || width < columns.len()
                && (is_triangle || is_sheet(row) || separators(row) + 1 >= columns.len() + from)
    };
    if let Some(row) = rows.iter().find(|row| !is_whole(row)) {
        let (found, rows) = ((row.width() - from) as u32, rows.len() as u32);
        return Err(draft.error(row.line, Problem::MatrixNotSquare { found, rows }));
    }
    let mut texts = Vec::new();
    for row in rows {
        let cells = row.cells[from..].iter().map(|cell| rows::with_point(draft, cell));
        memory::push(&mut texts, cells.collect::<Result<Vec<_>>>()?)?;
    }
    let entry = |row: usize, column: usize| Entry {
        text: texts[row].get(column).map_or("", |text| text),
        at: rows[row].cell(from + column),
    };
    matrix::read(draft, nodes, columns, entry).map(|()| true)
}
