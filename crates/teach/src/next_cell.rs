use mazewalk_grid::Cell;
use mazewalk_grid::trace::{CellState, Moment, Reason, Visit};

/// How a guess at the next step's cell turned out.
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

/// Judges `cell` as the one that the step after `now` takes or, when backtracking, moves to.
pub fn judge_choice(now: Moment<'_>, cell: Cell) -> Choice<'_> {
    let trace = now.trace();
    // Giving up the start leaves no cell to move to, so the start itself stands for that step.
    let first = trace.at(now.step + 1).current();
    if first.map_or(trace.start(), Visit::cell) == cell {
        return Choice::Right;
    }
    if !trace.grid().is_open(cell) {
        return Choice::Wall;
    }
    let Some(first) = first.filter(|_| !trace.is_backtracking()) else { return Choice::WrongMove };
    match now.visit_from(first.side(), cell) {
        Some(guess) => match guess.taken() {
            Some(step) if step <= now.step => Choice::AlreadyTaken(step),
            _ => Choice::Later { guess, first, reason: first.reason_against(guess) },
        },
        None if now.state(cell) == CellState::Unseen => Choice::NotReached,
        None => Choice::OtherSide,
    }
}
