use mazewalk_search::NodeId;
use mazewalk_search::trace::{Moment, NodeState, Reason, Visit};

/// How a guess at the next step's cell or node turned out.
#[derive(Clone, Copy)]
pub enum Choice<'a> {
    Right,
    Wall,
    /// It left the frontier at this step.
    AlreadyTaken(u32),
    /// Nothing has offered it to the frontier yet.
    NotReached,
    /// It is waiting, but another is served first.
    Later {
        guess: Visit<'a>,
        first: Visit<'a>,
        reason: Reason,
    },
    /// It is waiting at the other end of a bidirectional search.
    OtherSide,
    /// The current path of a backtracking search does not move there next.
    WrongMove,
}

/// Judges `node` as the one that the step after `now` takes or, when backtracking, moves to.
pub fn judge_choice(now: Moment<'_>, node: NodeId, is_wall: bool) -> Choice<'_> {
    let trace = now.trace();
    // Giving up the start leaves no node to move to, so the start itself stands for that step.
    let first = trace.at(now.step + 1).current();
    if first.map_or(trace.start(), Visit::node) == node {
        return Choice::Right;
    }
    if is_wall {
        return Choice::Wall;
    }
    let Some(first) = first.filter(|_| !trace.is_backtracking()) else { return Choice::WrongMove };
    // In a tree search, a node that was taken may be waiting again.
    let waiting = now.frontier(first.side()).into_iter().find(|entry| entry.node() == node);
    let is_stale = trace.strategy().rules.repeats == mazewalk_search::Repeats::Skip;
    let taken = now.visit_from(first.side(), node).and_then(Visit::taken).filter(|&step| step <= now.step);
    match (waiting.filter(|_| !is_stale || taken.is_none()), taken) {
        (Some(guess), _) => Choice::Later { guess, first, reason: first.reason_against(guess) },
        (None, Some(step)) => Choice::AlreadyTaken(step),
        _ if now.state(node) == NodeState::Unseen => Choice::NotReached,
        _ => Choice::OtherSide,
    }
}
