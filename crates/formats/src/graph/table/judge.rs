//! A judge's input: the counts of nodes and edges, the edges, and perhaps a start and a goal before or after them.

use mazewalk_base::Result;

use super::edges;
use super::rows::{Row, is_number};
use crate::graph::draft::Draft;
use crate::graph::words::excerpt;
use crate::graph::{Note, Problem};

struct Input<'a, 'b> {
    nodes: Option<usize>,
    stated_edges: Option<usize>,
    /// The nodes' names, in a row of their own.
    names: Option<&'b Row<'a>>,
    /// A start and perhaps a goal, with their line.
    ends: Option<(&'a [&'a str], &'a str)>,
    edges: &'b [Row<'a>],
    after: &'b [Row<'a>],
}

fn highest_id(edges: &[Row]) -> Option<usize> {
    edges
        .iter()
        .flat_map(|row| [row.cell(0), row.cell(1)])
        .try_fold(0, |most, id| Some(id.parse::<usize>().ok()?.max(most)))
}

/// `may_look_like_edge` allows counts as wide as an edge, which are then known only by being right.
fn input<'a, 'b>(rows: &'b [Row<'a>], may_look_like_edge: bool) -> Option<Input<'a, 'b>> {
    let (first, rest) = rows.split_first()?;
    let mut counts = first.counts().filter(|counts| counts.len() <= 4)?;
    let mut ends =
        Some((&first.cells[counts.len().min(2)..], first.line)).filter(|(ends, _)| !ends.is_empty());
    let mut rest = rest;
    // The counts may have a line each, under the number of cases.
    if let (&[count], [second, after @ ..]) = (&counts[..], rest) {
        match second.counts().as_deref() {
            Some(&[edges]) => (counts, rest) = (vec![count, edges], after),
            Some(&[_, _, ..])
                if count < 10
                    && let Some(case) =
                        input(rest, true).filter(|case| case.stated_edges == Some(case.edges.len())) =>
            {
                return Some(case);
            }
            _ => {}
        }
    }
    let is_names = |row: &&Row| row.width() == counts[0] && !row.cells.iter().any(|cell| is_number(cell));
    let names = rest.first().filter(is_names).filter(|names| {
        rest.get(1).is_some_and(|edge| {
            names.cells.contains(&edge.cell(0))
                && edge.cells != names.cells
                && (names.width() > 2 || edge.width() > 2)
        })
    });
    rest = &rest[usize::from(names.is_some())..];
    if let [route, edge, ..] = rest
        && route.width() < edge.width()
    {
        (ends, rest) = (Some((route.cells, route.line)), &rest[1..]);
    }

    let width = rest.first().map_or(2, Row::width);
    let run = rest.iter().take_while(|row| row.width() == width).count();
    let fits = |nodes: usize, edges: usize| {
        // An edge list may be followed by a route to find, which is as wide as an edge with no cost.
        (edges == run || width == 2 && edges + 1 == run)
            && highest_id(&rest[..edges]).is_none_or(|id| id <= nodes)
    };
    let (nodes, stated_edges) = match counts[..] {
        [nodes, edges, ..] if fits(nodes, edges) => (Some(nodes), Some(edges)),
        [edges, nodes] if width != 2 && fits(nodes, edges) => (Some(nodes), Some(edges)),
        _ if first.width() == width || !(2..=3).contains(&width) => return None,
        [nodes, edges, ..] => (Some(nodes), Some(edges)),
        [count] => (
            Some(count)
                .filter(|&nodes| nodes != run && highest_id(&rest[..run]).is_some_and(|id| id <= nodes)),
            None,
        ),
        [] => return None,
    };
    let (edges, mut after) =
        rest.split_at(stated_edges.filter(|&stated| width == 2 && stated + 1 == run).unwrap_or(run));
    // Counts that could be an edge must be just right: the last node is there, or the one before it from 0.
    let is_tight = || highest_id(edges).zip(nodes).is_none_or(|(id, nodes)| 2 * id + 2 >= nodes);
    if first.width() == width && !(may_look_like_edge && !edges.is_empty() && is_tight()) {
        return None;
    }
    if let [route] = after
        && route.width() <= 2
        && route.cells != ["0", "0"]
    {
        (ends, after) = (Some((route.cells, route.line)), &[]);
    }
    Some(Input { nodes, stated_edges, names, ends, edges, after })
}

/// Three columns of costs under a size line would be a maze, but the size would not count its rows second.
pub fn is_plain(rows: &[Row], is_whole: bool) -> bool {
    let Some(Input { nodes: Some(nodes), stated_edges: Some(stated), edges, after: [], .. }) =
        input(rows, false)
    else {
        return false;
    };
    let is_edge = |row: &Row| row.width() == 3 && row.cell(0) != row.cell(1);
    let is_counted = stated == edges.len() || !is_whole && stated > edges.len();
    let are_nodes = highest_id(edges).is_some_and(|id| (3..=nodes).contains(&id));
    rows[0].width() == 2 && nodes > 3 && stated > 3 && is_counted && are_nodes && edges.iter().all(is_edge)
}

/// Three counts and two edges.
pub fn is_square_by_chance(rows: &[Row], is_spaced: bool) -> bool {
    rows.len() == 3 && rows[0].width() == 3 && input(rows, is_spaced).is_some()
}

pub fn read(draft: &mut Draft, rows: &[Row], is_spaced: bool) -> Result<bool> {
    let Some(input) = input(rows, is_spaced) else { return Ok(false) };
    // What is left over is another case, unless the edges broke off at a bad line.
    match input.after.first() {
        Some(row) if input.stated_edges.is_some_and(|stated| stated > input.edges.len()) => {
            return Err(draft.error(row.line, Problem::BadEdgeRow { found: excerpt(row.line) }));
        }
        Some(row) => draft.note_skipped(row.line),
        None => {}
    }
    let ids = || input.edges.iter().flat_map(|row| [row.cell(0), row.cell(1)]);
    if let Some(names) = input.names {
        names.cells.iter().try_for_each(|name| draft.node(name).map(drop))?;
    } else if let Some(nodes) = input.nodes.filter(|_| highest_id(input.edges).is_some()) {
        if let Some(id) = ids().find(|id| id.parse().is_ok_and(|id: usize| id > nodes)) {
            return Err(draft.error(id, Problem::NodePastCount { node: excerpt(id), count: nodes as u32 }));
        }
        let first = usize::from(!ids().any(|id| id == "0"));
        draft.numbered_nodes(first, nodes)?;
        draft.note(Note::ReadCounts {
            line: draft.line(rows[0].line),
            nodes: nodes as u32,
            first: first as u32,
        });
    } else {
        draft.note_skipped(rows[0].line);
    }
    if let Some(stated) = input.stated_edges.filter(|&stated| stated != input.edges.len()) {
        draft.note(Note::EdgeCountDiffers { stated: stated as u32, found: input.edges.len() as u32 });
    }
    edges::read_plain(draft, input.edges)?;
    if let Some((ends, line)) = input.ends {
        for (end, is_start) in ends.iter().zip([true, false]) {
            draft.assume_ends(is_start, draft.network.find(end).as_slice(), line);
        }
    }
    Ok(true)
}
