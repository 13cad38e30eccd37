//! The edges in a value of each shape.

use mazewalk_base::Result;
use mazewalk_graph::NodeId;

use super::neighbours;
use super::parts::{NODE, bad_edge, bad_neighbour, cost, node, several_costs};
use super::shape::{self, Shape};
use super::value::{Data, Value};
use crate::graph::Problem;
use crate::graph::draft::{Draft, Listing};
use crate::graph::matrix::{self, Entry};
use crate::graph::words::{FROM, TO};

/// `names` are those of nodes that the value only numbers.
pub fn read(draft: &mut Draft, shape: Shape, value: &Value, names: &[NodeId]) -> Result<()> {
    if let Some(at) = unclosed(value) {
        return Err(draft.error(at, Problem::GraphBracketOpen));
    }
    let (rows, entries) = (value.list().unwrap_or_default(), value.map().unwrap_or_default());
    let cell = |row: usize, column: usize| rows[row].list().and_then(|row| row.get(column));
    let text = |row, column| cell(row, column).map_or("", |cell| cell.scalar().unwrap_or(cell.at));
    let is_square = rows.iter().all(|row| row.list().is_some_and(|row| row.len() == rows.len()));
    match shape {
        Shape::Dict => neighbours::by_key(draft, entries),
        Shape::Pairs => {
            draft.listing = Listing::Edges;
            entries.iter().try_for_each(|(pair, cost)| match pair.list() {
                Some([from, to]) => edge(draft, [from, to], Some(cost), &[]),
                _ => Err(bad_edge(draft, pair)),
            })
        }
        Shape::Square if !is_square || matrix::is_matrix(draft, rows.len(), text) => {
            square(draft, rows, names)
        }
        Shape::Square | Shape::Edges => edges(draft, rows, names),
        Shape::Lists => neighbours::by_index(draft, rows, names),
    }
}

/// The innermost bracket that is left open.
fn unclosed<'a>(value: &Value<'a>) -> Option<&'a str> {
    match &value.data {
        Data::Unclosed(inner) => unclosed(inner).or(Some(inner.at)),
        Data::List(items) => items.iter().find_map(unclosed),
        Data::Map(entries) => entries.iter().find_map(|(_, value)| unclosed(value)),
        _ => None,
    }
}

fn square(draft: &mut Draft, rows: &[Value], names: &[NodeId]) -> Result<()> {
    let mut lists = Vec::new();
    for row in rows {
        let list = row.list().ok_or_else(|| bad_neighbour(draft, row))?;
        if list.len() != rows.len() {
            return Err(draft.error(
                row.at,
                Problem::MatrixNotSquare { found: list.len() as u32, rows: rows.len() as u32 },
            ));
        }
        lists.push(list);
    }
    let nodes = if names.len() == rows.len() {
        names.to_vec()
    } else {
        (0..rows.len()).map(|node| draft.node(&node.to_string())).collect::<Result<_>>()?
    };
    matrix::read(draft, &nodes, &nodes, |row, column| {
        let cell = &lists[row][column];
        let text = match cell.scalar().unwrap_or(cell.at) {
            "true" | "True" => "1",
            "false" | "False" => "0",
            text => text,
        };
        Entry { text, at: cell.at }
    })
}

/// From calls' arguments. `add_edge(adj, 0, 1)` has the graph itself first.
pub fn added<'v>(
    draft: &mut Draft,
    calls: impl Iterator<Item = &'v Value<'v>>,
    names: &[NodeId],
) -> Result<()> {
    draft.listing = Listing::Edges;
    for call in calls {
        let arguments = call.list().unwrap_or_default();
        let is_variable = |argument: &&Value| matches!(argument.data, Data::Word(_) | Data::Other);
        match &arguments[arguments.iter().take_while(is_variable).count()..] {
            [from, to] => edge(draft, [from, to], None, names)?,
            [from, to, cost] => edge(draft, [from, to], Some(cost), names)?,
            _ => return Err(bad_edge(draft, call)),
        }
    }
    Ok(())
}

/// Tuples or records.
fn edges(draft: &mut Draft, rows: &[Value], names: &[NodeId]) -> Result<()> {
    draft.listing = Listing::Edges;
    for row in rows {
        let record = shape::record(row);
        match (row.list(), record.get(FROM).zip(record.get(TO))) {
            (Some([from, to]), _) => edge(draft, [from, to], None, names)?,
            (Some([cost, from, to]), _)
                if cost.is_number() && !from.is_number() && to.name().is_some() && !to.is_number() =>
            {
                edge(draft, [from, to], Some(cost), names)?;
            }
            (Some([from, to, cost]), _) => edge(draft, [from, to], Some(cost), names)?,
            (Some([_, _, a, b, ..]), _) if a.is_number() && b.is_number() => {
                return Err(several_costs(draft, row));
            }
            (_, Some((from, to))) => edge(draft, [from, to], Some(record), names)?,
            // Cytoscape lists its nodes among the edges.
            _ if let Some(id) = record.get(NODE) => _ = node(draft, id)?,
            _ => return Err(bad_edge(draft, row)),
        }
    }
    Ok(())
}

fn edge(draft: &mut Draft, ends: [&Value; 2], cost_value: Option<&Value>, names: &[NodeId]) -> Result<()> {
    let mut end = |value: &Value| {
        let value = value.get(NODE).unwrap_or(value);
        // D3's links may count the nodes instead of naming them.
        let name = value.name().filter(|name| value.is_number() && draft.network.find(name).is_none());
        let counted = name.and_then(|name| names.get(name.parse::<usize>().ok()?));
        counted.map_or_else(|| node(draft, value), |&node| Ok(node))
    };
    let (from, to) = (end(ends[0])?, end(ends[1])?);
    let cost = cost_value.map(|value| cost(draft, value)).transpose()?.flatten();
    draft.edge(from, to, cost)
}
