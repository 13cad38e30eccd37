//! What a student is told about an answer.

use mazewalk_formats::scene;
use mazewalk_grid::Cell;
use mazewalk_grid::trace::Reason;
use mazewalk_teach::{Choice, Flaw, Marking, Slip as Cause, Subject};
use serde::Serialize;

use crate::state::known::{Known, Place, place};

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Feedback {
    pub is_correct: bool,
    /// What a written answer was taken to be. A click on a cell has none.
    subject: Option<Subject>,
    /// What is wrong, if anything.
    mistake: Option<Mistake>,
    /// The cell at fault, the one before it in the answer, and the one that belongs there.
    cell: Option<Place>,
    before: Option<Place>,
    expected: Option<Place>,
    /// Its position in the answer, or the step that took it.
    at: usize,
    /// The answer's figure and the right one.
    figures: Option<(f64, f64)>,
    /// For a cell that is waiting: it, the one served first, and why.
    contest: Option<(Known, Known, Reason)>,
    /// Each with the setting that goes with it.
    causes: Vec<(Slip, String)>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Mistake {
    Guess(Miss),
    Written(Flaw),
}

/// How a guess at the next cell is wrong.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Miss {
    Wall,
    AlreadyTaken,
    NotReached,
    Later,
    OtherSide,
    WrongMove,
}

/// The kinds of [`Cause`].
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Slip {
    Swapped,
    FromOne,
    CellsCounted,
    TieBreak,
    NeighborOrder,
}

impl Feedback {
    pub fn of_choice(cell: Cell, choice: Choice, maze: &scene::Subject) -> Self {
        let right = Self {
            is_correct: true,
            subject: None,
            mistake: None,
            cell: Some(place(cell)),
            before: None,
            expected: None,
            at: 0,
            figures: None,
            contest: None,
            causes: Vec::new(),
        };
        let missed = |miss| Self { is_correct: false, mistake: Some(Mistake::Guess(miss)), ..right.clone() };
        match choice {
            Choice::Right => right,
            Choice::Wall => missed(Miss::Wall),
            Choice::AlreadyTaken(step) => Self { at: step as usize, ..missed(Miss::AlreadyTaken) },
            Choice::NotReached => missed(Miss::NotReached),
            Choice::Later { guess, first, reason } => Self {
                contest: Some((Known::new(*guess, maze), Known::new(*first, maze), reason)),
                ..missed(Miss::Later)
            },
            Choice::OtherSide => missed(Miss::OtherSide),
            Choice::WrongMove => missed(Miss::WrongMove),
        }
    }

    pub fn of_marking(Marking { subject, cells, fault, expected, causes }: &Marking) -> Self {
        let at = fault.map_or(cells.len(), |fault| fault.at);
        let cause = |cause: &Cause| match cause {
            Cause::Swapped => (Slip::Swapped, String::new()),
            Cause::FromOne => (Slip::FromOne, String::new()),
            Cause::CellsCounted => (Slip::CellsCounted, String::new()),
            Cause::TieBreak(rule) => (Slip::TieBreak, rule.to_string()),
            Cause::NeighborOrder(order) => {
                (Slip::NeighborOrder, order.iter().map(|way| way.name()).collect::<Vec<_>>().join(" "))
            }
        };
        Self {
            is_correct: fault.is_none(),
            subject: Some(*subject),
            mistake: fault.map(|fault| Mistake::Written(fault.flaw)),
            cell: cells.get(at).copied().map(place),
            before: cells[..at.min(cells.len())].last().copied().map(place),
            expected: expected.map(place),
            at,
            figures: fault.and_then(|fault| fault.figures),
            contest: None,
            causes: causes.iter().map(cause).collect(),
        }
    }
}
