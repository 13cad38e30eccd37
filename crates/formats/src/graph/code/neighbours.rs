//! Each node's neighbours: names, pairs with a cost first or last, dicts or records.

use indexmap::IndexSet;
use mazewalk_base::Result;
use mazewalk_graph::NodeId;

use super::parts::{NODE, bad_neighbour, cost, node, several_costs};
use super::value::{Data, Value};
use crate::graph::draft::{Draft, Listing};
use crate::graph::words::{self, ESTIMATE, TO, excerpt};
use crate::graph::{Note, Problem, matrix};

const NEIGHBOURS: &[&str] =
    &["neighbors", "neighbours", "edges", "children", "successors", "connections", "adj"];

/// `names` are the nodes' own, where networkx has listed them apart.
pub fn by_index(draft: &mut Draft, lists: &[Value], names: &[NodeId]) -> Result<()> {
    let keys: Keys = if names.is_empty() {
        draft.note(Note::ReadAsNeighbourLists);
        draft.numbered_nodes(0, lists.len())?;
        (0..lists.len()).map(|node| node.to_string().into()).collect()
    } else {
        names.iter().map(|&node| draft.network.name(node).to_owned().into()).collect()
    };
    let reader = Neighbours::new(draft, &keys, lists.iter());
    keys.iter().zip(lists).try_for_each(|(key, list)| {
        let from = draft.node(key)?;
        reader.read(draft, from, list)
    })
}

pub fn by_key(draft: &mut Draft, entries: &[(Value, Value)]) -> Result<()> {
    let mut keys = IndexSet::new();
    for (key, _) in entries {
        let name = key.name().ok_or_else(|| bad_neighbour(draft, key))?;
        if let Some(name) = keys.replace(name) {
            return Err(draft.error(key.at, Problem::GivenTwiceInGraph { what: excerpt(&name) }));
        }
    }
    // A node may be a record of its neighbours and its estimate.
    let is_record = |value: &Value| value.get(NEIGHBOURS).is_some_and(Value::is_collection);
    let are_records = entries.iter().all(|(_, value)| is_record(value));
    let lists =
        entries.iter().map(|(_, value)| value.get(NEIGHBOURS).filter(|_| are_records).unwrap_or(value));
    let reader = Neighbours::new(draft, &keys, lists.clone());
    for (((_, value), key), list) in entries.iter().zip(&keys).zip(lists) {
        let from = draft.node(key)?;
        reader.read(draft, from, list)?;
        if let Some(estimate) = value.get(ESTIMATE).filter(|_| are_records) {
            draft.estimate(from, estimate.scalar().unwrap_or(estimate.at), estimate.at)?;
        }
    }
    Ok(())
}

type Keys<'a> = IndexSet<std::borrow::Cow<'a, str>>;

/// How the neighbours in one graph are written.
struct Neighbours {
    /// In a pair of numbers.
    is_cost_first: bool,
    /// Then a pair of numbers is a node.
    are_keys_tuples: bool,
    are_keys_numbers: bool,
    are_keys_letters: bool,
}

impl Neighbours {
    fn new<'v>(draft: &mut Draft, keys: &Keys, lists: impl Iterator<Item = &'v Value<'v>> + Clone) -> Self {
        draft.listing = Listing::Neighbours;
        let are_keys_tuples = keys.iter().all(|key| key.starts_with('('));
        let pairs = |list: &'v Value<'v>| {
            let pairs = list.list().unwrap_or_default().iter().filter_map(Value::list);
            pairs.filter(|pair| pair.len() == 2 && pair.iter().all(Value::is_number))
        };
        // Read as nodes, costs would be unknown, lead back to the node itself, or repeat.
        let oddities = |column: usize| {
            let mut unknown = IndexSet::new();
            let mut count = 0;
            for (key, list) in keys.iter().zip(lists.clone()) {
                let mut seen = IndexSet::from([key.clone()]);
                for name in pairs(list).filter_map(|pair| pair[column].name()) {
                    unknown.extend(Some(name.clone()).filter(|name| !keys.contains(name)));
                    count += usize::from(!seen.insert(name));
                }
            }
            count + unknown.len()
        };
        let is_open = !are_keys_tuples && lists.clone().any(|list| pairs(list).next().is_some());
        let is_cost_first = is_open
            && draft.options.cost_first.unwrap_or_else(|| {
                let cost_first = oddities(0) > oddities(1) + usize::from(oddities(1) > 0);
                draft.note(Note::AssumedPairOrder { cost_first });
                cost_first
            });
        Self {
            is_cost_first,
            are_keys_tuples,
            are_keys_numbers: keys.iter().any(|key| words::is_number(key)),
            are_keys_letters: keys.iter().all(|key| key.chars().count() == 1),
        }
    }

    fn read(&self, draft: &mut Draft, from: NodeId, list: &Value) -> Result<()> {
        match &list.data {
            _ if list.is_nothing() => Ok(()),
            Data::Map(entries) => entries.iter().try_for_each(|(to, cost)| join(draft, from, to, Some(cost))),
            // `'A': ('B', 3)` and `'A': ['B', 3, 'C', 4]`.
            Data::List(items) if !self.are_keys_numbers && items.iter().any(Value::is_number) => {
                items.chunks(2).try_for_each(|pair| self.pair(draft, from, pair, list))
            }
            // `set('BC')`.
            Data::List(items) if list.at.starts_with("set(") && list.at[4..].starts_with(['"', '\'']) => {
                items.iter().try_for_each(|letters| self.read(draft, from, letters))
            }
            Data::List(items) => items.iter().try_for_each(|item| self.neighbour(draft, from, item)),
            Data::Text(letters) if self.are_keys_letters && letters.chars().all(char::is_alphanumeric) => {
                letters.split_inclusive(|_| true).try_for_each(|letter| {
                    let to = draft.node(letter)?;
                    draft.edge(from, to, None)
                })
            }
            _ => Err(bad_neighbour(draft, list)),
        }
    }

    fn neighbour(&self, draft: &mut Draft, from: NodeId, item: &Value) -> Result<()> {
        match &item.data {
            _ if item.is_nothing() => Ok(()),
            Data::List(_) if self.are_keys_tuples && item.name().is_some() => join(draft, from, item, None),
            Data::List(pair) => self.pair(draft, from, pair, item),
            // `{node: 'B', cost: 3}`, where `{v: 3}` is an edge to v.
            Data::Map(fields)
                if let Some(to) = item.get(TO).or(item.get(NODE))
                    && (fields.len() > 1 || !to.is_number()) =>
            {
                join(draft, from, to, Some(item))
            }
            Data::Map(_) => self.read(draft, from, item),
            _ => join(draft, from, item, None),
        }
    }

    fn pair(&self, draft: &mut Draft, from: NodeId, pair: &[Value], whole: &Value) -> Result<()> {
        match pair {
            [to] if !to.is_number() || self.are_keys_numbers => join(draft, from, to, None),
            [cost, to]
                if cost.is_number() && (self.is_cost_first || !to.is_number() && to.name().is_some()) =>
            {
                join(draft, from, to, Some(cost))
            }
            [to, cost] => join(draft, from, to, Some(cost)),
            [_, a, b] if a.is_number() && b.is_number() => Err(several_costs(draft, whole)),
            _ => Err(bad_neighbour(draft, whole)),
        }
    }
}

fn join(draft: &mut Draft, from: NodeId, to: &Value, cost_value: Option<&Value>) -> Result<()> {
    let to = node(draft, to)?;
    // A table of every pair marks those that are not joined.
    if cost_value.is_some_and(
        |cost| matches!(cost.data, Data::Word(word) if word.len() > 2 && matrix::is_no_edge(word)),
    ) {
        return Ok(());
    }
    let cost = cost_value.map(|value| cost(draft, value)).transpose()?.flatten();
    draft.edge(from, to, cost)
}
