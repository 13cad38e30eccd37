//! The test files of Berkeley's CS188 autograder, whole or only their graph.

use mazewalk_base::Result;

use super::Problem;
use super::draft::{Draft, Listing};
use super::words::{excerpt, statements};

pub fn is_plain(text: &str) -> bool {
    let mut from_start = statements(text).skip_while(|line| !line.starts_with("start_state:"));
    from_start.nth(1).is_some_and(|line| line.starts_with("goal_states:") && !line.contains(['[', '=']))
}

pub fn read(draft: &mut Draft, text: &str) -> Result<bool> {
    if !is_plain(text) {
        return Ok(false);
    }
    (draft.listing, draft.directed) = (Listing::Neighbours, Some(true));
    let block = |first: &'static str| statements(text).skip_while(move |line| !line.starts_with(first));
    let is_inside = |line: &&str| !line.starts_with("\"\"\"");
    for line in block("start_state:").take_while(is_inside) {
        if let Some(goals) = line.strip_prefix("goal_states:") {
            let goals = goals.split_whitespace().map(|goal| draft.node(goal)).collect::<Result<Vec<_>>>()?;
            draft.network.set_goals(goals);
        } else if let Some(start) = line.strip_prefix("start_state:") {
            let start = draft.node(start.trim())?;
            draft.network.set_start(Some(start));
        } else {
            let (from, to, cost) = match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
                [from, _action, to] => (from, to, None),
                [from, _action, to, cost] => (from, to, Some(draft.cost(cost, cost)?)),
                _ => return Err(draft.error(line, unreadable(line))),
            };
            let (from, to) = (draft.node(from)?, draft.node(to)?);
            draft.edge(from, to, cost)?;
        }
    }
    for line in block("heuristic: \"\"\"").skip(1).take_while(is_inside) {
        let (name, value) =
            line.split_once(char::is_whitespace).ok_or_else(|| draft.error(line, unreadable(line)))?;
        if let Some(node) = draft.known(name) {
            draft.estimate(node, value.trim(), value)?;
        }
    }
    Ok(true)
}

fn unreadable(line: &str) -> Problem {
    Problem::BadGraphSyntax { syntax: "CS188", found: excerpt(line) }
}
