//! The DIMACS challenges' files: `p sp 4 5`, then `a 1 2 7` for each arc or `e 1 2` for each edge.

use mazewalk_base::Result;
use mazewalk_graph::Point;

use super::draft::{Draft, Listing};
use super::words::{excerpt, number, statements};
use super::{Note, Problem};

fn records(text: &str) -> impl Iterator<Item = &str> + Clone {
    statements(text).filter(|line| line.split_whitespace().next() != Some("c"))
}

/// The counts of nodes and edges.
fn problem_line(line: &str) -> Option<(usize, u32)> {
    match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        ["p", kind, nodes, edges] if number(kind).is_none() => nodes.parse().ok().zip(edges.parse().ok()),
        _ => None,
    }
}

pub fn is_plain(text: &str) -> bool {
    records(text).take(3).any(|line| problem_line(line).is_some())
}

pub fn read(draft: &mut Draft, text: &str) -> Result<bool> {
    let mut from_header = records(text).skip_while(|line| problem_line(line).is_none());
    let Some((count, stated)) = is_plain(text).then(|| problem_line(from_header.next()?)).flatten() else {
        return Ok(false);
    };
    records(text).take_while(|line| problem_line(line).is_none()).for_each(|line| draft.note_skipped(line));
    let is_from_zero = from_header
        .clone()
        .any(|line| line.split_whitespace().take(3).any(|word| word == "0") && !line.starts_with('v'));
    let first = usize::from(!is_from_zero);
    draft.numbered_nodes(first, count)?;
    let has_arcs = from_header.clone().any(|line| line.starts_with('a'));
    (draft.listing, draft.directed) = (Listing::Neighbours, Some(has_arcs));
    for line in from_header {
        let node = |draft: &Draft, word: &str| {
            let node =
                word.parse::<usize>().ok().and_then(|id| id.checked_sub(first)).filter(|&node| node < count);
            let past = || Problem::NodePastCount { node: excerpt(word), count: count as u32 };
            node.map(|node| node as u32).ok_or_else(|| draft.error(word, past()))
        };
        match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
            ["a" | "e", from, to] => draft.edge(node(draft, from)?, node(draft, to)?, None)?,
            ["a" | "e", from, to, cost] => {
                draft.edge(node(draft, from)?, node(draft, to)?, Some(draft.cost(cost, cost)?))?;
            }
            ["n", start, "s"] => draft.network.set_start(Some(node(draft, start)?)),
            ["n", goal, "t"] => draft.network.set_goals([node(draft, goal)?]),
            ["v", id, x, y] if let Some((x, y)) = number(x).zip(number(y)) => {
                draft.position(node(draft, id)?, Point::new(x, -y), line)?;
            }
            _ => {
                return Err(
                    draft.error(line, Problem::BadGraphSyntax { syntax: "DIMACS", found: excerpt(line) })
                );
            }
        }
    }
    if draft.edge_count() != stated as usize {
        draft.note(Note::EdgeCountDiffers { stated, found: draft.edge_count() as u32 });
    }
    Ok(true)
}
