//! An edge a row, with or without a header, and perhaps a table of the nodes' estimates or places beside them.

use mazewalk_base::{Error, Result};
use mazewalk_graph::Point;

use super::rows::{self, Row, is_number};
use crate::graph::draft::{Draft, Listing};
use crate::graph::words::{self, COST, FROM, TO, excerpt, find_named, is_among};
use crate::graph::{Note, Problem};

#[derive(Clone, Copy)]
struct Columns {
    from: usize,
    to: usize,
    cost: Option<usize>,
    /// Gephi's, which says "Directed" or "Undirected".
    direction: Option<usize>,
    width: usize,
}

pub fn named_ends(header: &Row) -> Option<(usize, usize)> {
    let names = || header.cells.iter().copied().take(40);
    let numbered = |digit: char| names().position(|name| name.len() > 4 && name.ends_with(digit));
    let ends = find_named(names(), FROM).zip(find_named(names(), TO)).or(numbered('1').zip(numbered('2')));
    ends.filter(|(from, to)| from != to && !names().any(is_number))
}

pub fn is_named_header(row: &Row) -> bool {
    // With no third column to tell, these are as likely two nodes.
    let could_be_edge = row.width() == 2 && matches!(row.cell(0), "u" | "start" | "v1");
    named_ends(row).is_some() && !could_be_edge
}

pub fn read(draft: &mut Draft, rows: &[Row]) -> Result<()> {
    let is_heading = |row: &Row| !row.cells.iter().any(|cell| is_number(cell));
    let is_header = |row: &Row| is_heading(row) && is_table_header(row);
    let tables = || rows.chunk_by(|above, row| is_header(above) || row.heading.is_none() && !is_header(row));
    let is_about_nodes = |table: &&[Row]| {
        let body = &table[usize::from(is_heading(&table[0]))..];
        let is_about_node =
            |row: &Row| !is_number(row.cell(0)) && row.cells[1..].iter().all(|cell| is_number(cell));
        !body.is_empty() && body.iter().all(|row| (2..=3).contains(&row.width()) && is_about_node(row))
    };
    let of_edges = || tables().filter(|table| !is_about_nodes(table)).flatten();
    // With numbers for names, `S, 1, 5` is an edge.
    let are_names_words = of_edges().all(|row| !is_number(row.cell(0)) && !is_number(row.cell(1)));
    if !are_names_words || of_edges().next().is_none() {
        return read_edges(draft, &rows.iter().collect::<Vec<_>>());
    }
    read_edges(
        draft,
        &of_edges().filter(|row| row.width() > 1 || row.heading.is_none()).collect::<Vec<_>>(),
    )?;
    let mut heading = "";
    for table in tables().filter(is_about_nodes) {
        let (header, body) = table.split_at(usize::from(is_heading(&table[0])));
        heading = header
            .first()
            .map(|row| row.line)
            .or(table[0].heading.filter(|it| !it.is_empty()))
            .unwrap_or(heading);
        read_nodes(draft, body, heading)?;
    }
    if let Some(row) = tables().filter(is_about_nodes).flatten().find(|row| row.width() == 2) {
        draft.note(Note::EstimatesFrom { line: draft.line(row.line) });
    }
    Ok(())
}

fn is_table_header(row: &Row) -> bool {
    is_named_header(row)
        || row.cells[1..].iter().any(|cell| cell.len() > 1 && is_among(cell, words::ESTIMATE))
        || row.cells == ["node", "h"]
}

/// One number is an estimate, and two are a place.
fn read_nodes(draft: &mut Draft, rows: &[Row], heading: &str) -> Result<()> {
    let heading = heading[..heading.floor_char_boundary(200)].to_ascii_lowercase();
    let is_latitude_first =
        heading.find("lat").zip(heading.find("lon").or(heading.find("lng"))).map(|(a, b)| a < b);
    for row in rows {
        let Some(node) = draft.known(&rows::name(row.cell(0))) else { continue };
        let first = rows::with_point(draft, row.cell(1))?;
        let second = rows::with_point(draft, row.cell(2))?;
        let Some((a, b)) = words::number(&first).zip(words::number(&second)) else {
            draft.estimate(node, &first, row.cell(1))?;
            continue;
        };
        let position = match is_latitude_first {
            Some(true) => draft.on_map(a, b),
            Some(false) => draft.on_map(b, a),
            None => Point::new(a, b),
        };
        draft.position(node, position, row.line)?;
    }
    Ok(())
}

/// Rows of two nodes and perhaps a cost.
pub fn read_plain(draft: &mut Draft, rows: &[Row]) -> Result<()> {
    let width = rows.first().map_or(2, Row::width);
    let columns =
        Columns { from: 0, to: 1, cost: (width > 2).then_some(2), direction: None, width: width.min(3) };
    draft.listing = Listing::Edges;
    rows.iter().try_for_each(|row| read_row(draft, row, columns))
}

fn read_edges(draft: &mut Draft, rows: &[&Row]) -> Result<()> {
    draft.listing = Listing::Edges;
    let Some((&first, body)) = rows.split_first() else { return Err(Problem::NoGraph.into()) };
    let is_numeric = |column: usize| {
        !body.is_empty()
            && body.iter().take(50).filter(|row| is_number(row.cell(column))).count() * 2 > body.len().min(50)
    };
    let has_no_numbers = !first.cells.iter().any(|cell| is_number(cell));
    let is_wide = |row: &&Row| row.width() <= first.width();
    if is_named_header(first)
        || has_no_numbers && body.iter().all(is_wide) && (0..first.width()).any(is_numeric)
    {
        let columns = by_header(draft, first, &is_numeric)?;
        return body
            .iter()
            .filter(|row| row.cells != first.cells)
            .try_for_each(|row| read_row(draft, row, columns));
    }
    if rows.iter().all(|row| dashed(row).is_some()) {
        draft.directed = Some(false);
        for (from, to, cost) in rows.iter().filter_map(|row| dashed(row)) {
            let cost =
                Some(cost).filter(|cost| !cost.is_empty()).map(|cost| rows::cost(draft, cost)).transpose()?;
            let (from, to) = (draft.node(from)?, draft.node(to)?);
            draft.edge(from, to, cost)?;
        }
        return Ok(());
    }
    let width = rows[rows.len() / 2].width();
    let is_column_numeric = |column: usize| rows.iter().all(|row| is_number(row.cell(column)));
    let is_column_words = |column: usize| rows.iter().all(|row| !is_number(row.cell(column)));
    let columns = |from, to, cost| Columns { from, to, cost, direction: None, width };
    let columns = match width {
        // Names and their numbers, or a few words of prose.
        2 if is_column_words(0) && is_column_numeric(1) => return Err(Problem::NoGraph.into()),
        2 if rows.len() > 1 || first.line.contains(',') || is_column_numeric(0) => columns(0, 1, None),
        3 if is_column_numeric(0) && is_column_words(1) && is_column_words(2) => columns(1, 2, Some(0)),
        3 if is_column_words(0) && is_column_numeric(1) && is_column_words(2) => columns(0, 2, Some(1)),
        3 if !is_column_words(2) => columns(0, 1, Some(2)),
        4.. if is_column_numeric(2) && is_column_numeric(3) => return Err(several_costs(draft, first)),
        4.. if is_column_numeric(width - 1) => return Err(bad_row(draft, first)),
        _ => return Err(Problem::NoGraph.into()),
    };
    rows.iter().try_for_each(|row| read_row(draft, row, columns))
}

/// `A-B 5`, `A - B: 5` or `A-B`.
fn dashed<'a>(row: &Row<'a>) -> Option<(&'a str, &'a str, &'a str)> {
    let (from, rest) = row.line.split_once('-')?;
    let (to, cost) =
        rest.trim_start().split_once([' ', '\t', ':', ',', '=']).unwrap_or((rest.trim_start(), ""));
    let (from, cost) = (from.trim_end(), cost.trim_matches([' ', '\t', ':', '=']));
    let is_name = |name: &str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
    (is_name(from) && is_name(to) && (cost.is_empty() || is_number(cost))).then_some((from, to, cost))
}

fn by_header(draft: &mut Draft, header: &Row, is_numeric: &dyn Fn(usize) -> bool) -> Result<Columns> {
    let is_index = |column: usize| {
        matches!(&*header.cell(column).to_ascii_lowercase(), "" | "id" | "index" | "no" | "no.")
    };
    let mut data = (0..header.width()).filter(|&column| !is_index(column));
    let ends = named_ends(header).or_else(|| data.next().zip(data.next()));
    let (from, to) = ends.ok_or(Problem::NoGraph)?;
    let others: Vec<_> = (0..header.width()).filter(|&at| at != from && at != to && !is_index(at)).collect();
    let numeric: Vec<_> = others.iter().copied().filter(|&column| is_numeric(column)).collect();
    let named = |columns: &[usize], known| {
        find_named(columns.iter().map(|&at| header.cell(at)), known).map(|at| columns[at])
    };
    // A column that is called the cost is the cost, even if what it holds is then refused.
    let cost = match (named(&numeric, COST).or(named(&others, &COST[..3])), &numeric[..]) {
        (Some(column), _) | (None, &[column]) => Some(column),
        (None, []) => None,
        (None, _) => return Err(several_costs(draft, header)),
    };
    if named_ends(header).is_none() && cost.is_none() && is_numeric(to) != is_numeric(from) {
        return Err(Problem::NoGraph.into());
    }
    if let Some(column) = cost.filter(|_| numeric.len() > 1) {
        draft.note(Note::CostsFrom { field: excerpt(header.cell(column)) });
    }
    Ok(Columns { from, to, cost, direction: named(&others, &["type"]), width: header.width() })
}

fn read_row(draft: &mut Draft, row: &Row, columns: Columns) -> Result<()> {
    let (from, to, cost) =
        (row.cell(columns.from), row.cell(columns.to), columns.cost.map(|at| row.cell(at)));
    if row.width() > columns.width || from.is_empty() || to.is_empty() || cost == Some("") {
        return Err(bad_row(draft, row));
    }
    let cost = cost.map(|cost| rows::cost(draft, cost)).transpose()?;
    let (from, to) = (draft.node(&rows::name(from))?, draft.node(&rows::name(to))?);
    let says = |word: &str| columns.direction.is_some_and(|at| row.cell(at).eq_ignore_ascii_case(word));
    if says("directed") || says("undirected") {
        draft.listing = Listing::Arrows;
    }
    draft.arrow(from, to, cost, says("undirected"))
}

fn bad_row(draft: &Draft, row: &Row) -> Error {
    draft.error(row.line, Problem::BadEdgeRow { found: excerpt(row.line) })
}

fn several_costs(draft: &Draft, row: &Row) -> Error {
    draft.error(row.line, Problem::SeveralCosts { found: excerpt(row.line) })
}
