//! Adjacency lists as they are written on a board: `A: B, C`, or with costs `A: B(3) C(4)` or `A: B 3, C 4`.

use indexmap::IndexSet;
use mazewalk_base::Result;

use super::Problem;
use super::draft::{Draft, Listing};
use super::words::{excerpt, is_number, statements};

/// Each node's name and the rest of its line. `None` unless every line is one.
fn entries(text: &str) -> Option<impl Iterator<Item = (&str, &str)> + Clone> {
    let is_entry = |line: &str| line.split_once(':').is_some_and(|(name, _)| is_name(name.trim()));
    let entries =
        statements(text).filter_map(|line| line.split_once(':')).map(|(name, rest)| (name.trim(), rest));
    (statements(text).next().is_some() && statements(text).all(is_entry)).then_some(entries)
}

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && text.chars().all(|at| at.is_alphanumeric() || " _.'".contains(at))
}

fn parts(list: &str) -> impl Iterator<Item = &str> {
    list.split(|symbol: char| symbol.is_whitespace() || ",;:=()[]".contains(symbol))
        .filter(|part| !part.is_empty())
}

/// Rows of a maze may be numbered too, but then they repeat their symbols.
pub fn is_plain(text: &str) -> bool {
    let Some(entries) = entries(text) else { return false };
    let names: IndexSet<_> = entries.clone().map(|(name, _)| name).filter(|name| !is_number(name)).collect();
    let named: IndexSet<_> =
        entries.flat_map(|(_, list)| parts(list)).filter(|part| names.contains(part)).collect();
    !named.is_empty() && 2 * named.len() + 1 >= names.len()
}

pub fn read(draft: &mut Draft, text: &str) -> Result<bool> {
    let Some(entries) = entries(text) else { return Ok(false) };
    draft.listing = Listing::Neighbours;
    let are_names_numbers = entries.clone().any(|(name, _)| is_number(name));
    let has_commas = entries.clone().any(|(_, list)| list.contains(','));
    for (name, list) in entries {
        let from = draft.node(name)?;
        let neighbours =
            list.split(|symbol: char| if has_commas { symbol == ',' } else { symbol.is_whitespace() });
        for neighbour in neighbours.map(str::trim).filter(|neighbour| !matches!(*neighbour, "" | "-")) {
            let with_cost = neighbour.trim_end_matches(')').rsplit_once(['(', ':', '=', ' ']);
            let (name, cost) = match with_cost.filter(|(_, cost)| is_number(cost)) {
                Some((name, cost)) => (name.trim_end_matches([' ', ':', '=']), Some(draft.cost(cost, cost)?)),
                None => (neighbour, None),
            };
            if !is_name(name) || is_number(name) && !are_names_numbers {
                return Err(draft.error(neighbour, Problem::BadNeighbour { found: excerpt(neighbour) }));
            }
            let to = draft.node(name)?;
            draft.edge(from, to, cost)?;
        }
    }
    Ok(true)
}
