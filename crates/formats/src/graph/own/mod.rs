//! Our own form, which is also a graph's scene. Nothing in it is guessed.

mod statement;
mod write;

use indexmap::IndexSet;
use mazewalk_base::{Error, Result};
use mazewalk_graph::{Cost, NodeId};

use super::draft::Draft;
use super::words::{self, excerpt, statements};
use super::{Note, Problem};
use crate::scene::Key;
use statement::Statement;
pub use write::write;

pub fn read(draft: &mut Draft) -> Result<()> {
    let mut keys = Vec::new();
    // A line to themselves declares nodes. Any other mention of one with no edges may be a slip.
    let mut only_named: IndexSet<NodeId> = IndexSet::new();
    let mut is_plain_list = true;
    for line in statements(draft.text) {
        let known = draft.network.node_count() as NodeId;
        let statement = Statement::parse(line).map_err(|(at, problem)| draft.error(at, problem))?;
        is_plain_list &= matches!(statement, Statement::Node(_));
        match statement {
            Statement::Node(name) => _ = only_named.swap_remove(&draft.node(&name)?),
            Statement::Edge { from, to, cost, both_ways } => {
                let cost = cost.map_or(Ok(Cost::ONE), |cost| draft.cost(cost, cost))?;
                let (from, to) = (draft.node(&from)?, draft.node(&to)?);
                draft.arrow(from, to, Some(cost), both_ways)?;
                only_named.swap_remove(&from);
                only_named.swap_remove(&to);
            }
            statement => {
                annotate(draft, statement, line, &mut keys)?;
                only_named.extend(known..draft.network.node_count() as NodeId);
            }
        }
    }
    // Rows of digits or of a maze's symbols are not a list of names.
    let is_name =
        |line: &str| line.starts_with('"') || line.starts_with(char::is_alphabetic) && !line.contains('.');
    if is_plain_list && !statements(draft.text).all(is_name) {
        return Err(Problem::NoGraph.into());
    }
    only_named.sort_unstable();
    for node in only_named {
        draft.note(Note::NamedButUnjoined { name: excerpt(draft.network.name(node)) });
    }
    Ok(())
}

/// Applies a line that says something about nodes. `keys` are those seen so far.
fn annotate(draft: &mut Draft, statement: Statement, line: &str, keys: &mut Vec<Key>) -> Result<()> {
    let twice = |draft: &Draft, end: char| -> Error {
        draft.error(
            line,
            Problem::GivenTwiceInGraph { what: excerpt(line.rsplit_once(end).map_or(line, |at| at.0)) },
        )
    };
    match statement {
        Statement::Ends(key, _) if keys.contains(&key) => return Err(twice(draft, ':')),
        Statement::Ends(key, names) => {
            keys.push(key);
            let nodes = names.iter().map(|name| draft.node(name)).collect::<Result<Vec<_>>>()?;
            set_ends(draft, key, nodes);
        }
        Statement::Estimate(name, value) => match draft.node(&name)? {
            node if draft.network.given_estimate(node).is_some() => return Err(twice(draft, '=')),
            node => draft.estimate(node, value, value)?,
        },
        Statement::Position(name, position) => match draft.node(&name)? {
            node if draft.network.position(node).is_some() => return Err(twice(draft, '=')),
            node => draft.position(node, position, line)?,
        },
        Statement::Setting(key) => draft.setting(key, line),
        _ => {}
    }
    Ok(())
}

/// Reads names as they follow `goals:`.
pub fn read_names(text: &str) -> Option<Vec<String>> {
    match Statement::parse(&format!("{}: {text}", Key::Goals)) {
        Ok(Statement::Ends(_, names)) => Some(names.into_iter().map(String::from).collect()),
        _ => None,
    }
}

fn set_ends(draft: &mut Draft, key: Key, nodes: Vec<NodeId>) {
    match key {
        Key::Start => draft.network.set_start(nodes.first().copied()),
        _ => draft.network.set_goals(nodes),
    }
}

/// Parts a graph in another form from the lines of ours above and below it, such as `start: A` and `h(A) = 3`.
/// Those within it are its own: a dict may well have a node called "start".
pub fn split_keys(text: &str) -> (&str, impl Iterator<Item = &str>) {
    let is_key = |line: &&str| {
        let statement = Statement::parse(line);
        !line.ends_with(',')
            && statement.is_ok_and(|it| !matches!(it, Statement::Node(_) | Statement::Edge { .. }))
    };
    let end_of = |line: &str| words::offset(text, line) + line.len();
    let from = statements(text).take_while(is_key).last().map_or(0, end_of);
    let below = text[from..].lines().rev().map(str::trim).filter(|line| !line.is_empty());
    let to = below.take_while(is_key).last().map_or(text.len(), |line| words::offset(text, line));
    (&text[from..to], statements(&text[..from]).chain(statements(&text[to..])))
}

pub fn apply_keys<'a>(draft: &mut Draft, lines: impl Iterator<Item = &'a str>) -> Result<()> {
    for line in lines {
        let node =
            |draft: &Draft, name: &str| draft.network.node(name).map_err(|error| draft.error(line, error));
        match Statement::parse(line) {
            Ok(Statement::Ends(key, names)) => {
                set_ends(draft, key, names.iter().map(|name| node(draft, name)).collect::<Result<_>>()?);
            }
            Ok(Statement::Estimate(name, value)) => draft.estimate(node(draft, &name)?, value, value)?,
            Ok(Statement::Position(name, position)) => draft.position(node(draft, &name)?, position, line)?,
            Ok(Statement::Setting(key)) => draft.setting(key, line),
            _ => {}
        }
    }
    Ok(())
}

/// Whether some line sets out to be an edge of ours, so that our error is the one that helps.
pub fn is_attempted(text: &str) -> bool {
    let is_worded = |part: &str| part.contains(char::is_alphanumeric) && !part.contains([',', '|', '\t']);
    statements(text).any(|line| {
        ["->", "--", "=>", "<-"]
            .iter()
            .any(|arrow| line.split_once(arrow).is_some_and(|(from, _)| is_worded(from)))
            || line.starts_with("h(")
            || line.starts_with("at(")
    })
}

/// Whether most lines are ours. A wall drawn as `o--o` joins nothing to itself.
pub fn is_plain(text: &str) -> bool {
    let is_name = |name: &str| name.contains(char::is_alphanumeric);
    let is_maze_row =
        |line: &str| line.chars().all(|symbol| !symbol.is_alphabetic() || "SGXOsgxo".contains(symbol));
    let (mut ours, mut others) = (0, 0);
    for line in statements(text) {
        match Statement::parse(line) {
            Ok(Statement::Edge { from, to, both_ways: true, .. }) if from == to && !line.contains(" -- ") => {
                others += 1
            }
            Ok(Statement::Edge { from, to, .. }) if is_name(&from) && is_name(&to) || line.contains('"') => {
                ours += 1
            }
            Ok(Statement::Estimate(..) | Statement::Position(..)) => ours += 1,
            Ok(Statement::Ends(..) | Statement::Setting(_)) => {}
            Ok(Statement::Node(_)) if !is_maze_row(line) => {}
            Err(_) if ["->", " -- ", "start:", "goals:"].iter().any(|mark| line.contains(mark)) => {}
            _ => others += 1,
        }
    }
    ours > others
}
