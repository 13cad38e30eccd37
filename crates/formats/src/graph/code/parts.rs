//! A value as a node or as a cost, and the errors for one that is neither.

use mazewalk_base::{Error, Result};
use mazewalk_graph::{Cost, NodeId};

use super::value::Value;
use crate::graph::draft::Draft;
use crate::graph::words::{self, COST, FROM, TO, excerpt};
use crate::graph::{Note, Problem};

/// The fields that may name a node.
pub const NODE: &[&str] = &["id", "key", "name", "node", "vertex", "city", "label"];

pub fn node(draft: &mut Draft, value: &Value) -> Result<NodeId> {
    let name = value.name().ok_or_else(|| bad_neighbour(draft, value))?;
    draft.node(&name)
}

/// A number, `weight=3`, or a record that may hold one.
pub fn cost(draft: &mut Draft, value: &Value) -> Result<Option<Cost>> {
    let Some(fields) = value.map() else {
        let keyword =
            || Some(value.at.split_once('=').filter(|(key, _)| words::is_among(key, COST))?.1.trim());
        return match value.list() {
            Some([]) => Ok(None),
            Some([only]) => cost(draft, only),
            Some(_) => Err(several_costs(draft, value)),
            None => draft.cost(value.scalar().or_else(keyword).unwrap_or(value.at), value.at).map(Some),
        };
    };
    let is_other = |key: &str| ![FROM, TO, NODE].iter().any(|known| words::is_among(key, known));
    let numbers =
        || fields.iter().filter(|(key, value)| value.is_number() && key.scalar().is_some_and(is_other));
    let is_cost = |field: &&(Value, Value)| {
        field.0.scalar() != Some("label") || field.1.scalar().is_some_and(words::is_number)
    };
    let partly_named =
        || numbers().find(|(key, _)| key.scalar().is_some_and(|key| words::is_among(key, COST)));
    let (key, number) = match (value.field(COST).filter(is_cost).or_else(partly_named), numbers().count()) {
        (Some((_, number)), ..=1) => return cost(draft, number),
        (Some(field), _) => field,
        (None, 0) => return value.get(&["attributes", "data"]).map_or(Ok(None), |inner| cost(draft, inner)),
        (None, count) => {
            numbers().next().filter(|_| count == 1).ok_or_else(|| several_costs(draft, value))?
        }
    };
    draft.note(Note::CostsFrom { field: excerpt(key.scalar().unwrap_or("")) });
    cost(draft, number)
}

pub fn bad_neighbour(draft: &Draft, value: &Value) -> Error {
    draft.error(value.at, Problem::BadNeighbour { found: excerpt(value.at) })
}

pub fn bad_edge(draft: &Draft, value: &Value) -> Error {
    draft.error(value.at, Problem::BadEdgeRow { found: excerpt(value.at) })
}

pub fn several_costs(draft: &Draft, value: &Value) -> Error {
    let text: Vec<_> = value.at.split_whitespace().take(20).collect();
    draft.error(value.at, Problem::SeveralCosts { found: excerpt(&text.join(" ")) })
}
