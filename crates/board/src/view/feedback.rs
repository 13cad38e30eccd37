//! What a student is told about an answer.

use mazewalk_grid::Cell;
use mazewalk_teach::{Cause, Choice, Flaw, Marking};
use serde::Serialize;

use super::{Known, Place, place};
use crate::state::quiz::Quiz;

#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Feedback {
    pub is_correct: bool,
    /// "cell", or what a written answer was taken to be.
    subject: &'static str,
    /// What is wrong, or "right".
    verdict: &'static str,
    /// The cell at fault, the one before it in the answer, and the one that belongs there.
    cell: Option<Place>,
    before: Option<Place>,
    expected: Option<Place>,
    /// Its position in the answer, or the step that took it.
    at: usize,
    /// The answer's figure and the right one.
    figures: Option<(f64, f64)>,
    /// For a cell that is waiting: it, the one served first, and why.
    contest: Option<(Known, Known, &'static str)>,
    /// Each with the setting that goes with it.
    causes: Vec<(&'static str, String)>,
}

impl Feedback {
    pub fn of_choice(cell: Cell, choice: Choice) -> Self {
        let told = |verdict| Self { subject: "cell", verdict, cell: Some(place(cell)), ..Self::default() };
        match choice {
            Choice::Right => Self { is_correct: true, ..told("right") },
            Choice::Wall => told("wall"),
            Choice::AlreadyTaken(step) => Self { at: step as usize, ..told("already-taken") },
            Choice::NotReached => told("not-reached"),
            Choice::Later { guess, first, reason } => {
                Self { contest: Some((Known::new(guess), Known::new(first), reason.name())), ..told("later") }
            }
            Choice::OtherSide => told("other-side"),
            Choice::WrongMove => told("wrong-move"),
        }
    }

    pub fn of_marking(Marking { subject, cells, fault, expected, causes }: &Marking) -> Self {
        let at = fault.map_or(cells.len(), |fault| fault.at);
        let cause = |cause: &Cause| match cause {
            Cause::Swapped => ("swapped", String::new()),
            Cause::FromOne => ("from-one", String::new()),
            Cause::CellsCounted => ("cells-counted", String::new()),
            Cause::TieBreak(rule) => ("tie-break", rule.to_string()),
            Cause::NeighborOrder(order) => {
                ("neighbor-order", order.iter().map(|way| way.name()).collect::<Vec<_>>().join(" "))
            }
        };
        Self {
            is_correct: fault.is_none(),
            subject: subject.name(),
            verdict: fault.map_or("right", |fault| Flaw::name(fault.flaw)),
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

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct QuizView<'a> {
    exercise: &'static str,
    is_revealed: bool,
    is_finished: bool,
    answers: u32,
    mistakes: u32,
    steps_done: u32,
    right_first_time: u32,
    moves: usize,
    feedback: Option<&'a Feedback>,
}

impl<'a> QuizView<'a> {
    pub fn new(quiz: &'a Quiz) -> Self {
        let Quiz { is_revealed, is_finished, answers, mistakes, steps_done, right_first_time, .. } = *quiz;
        Self {
            exercise: quiz.exercise.name(),
            is_revealed,
            is_finished,
            answers,
            mistakes,
            steps_done,
            right_first_time,
            moves: quiz.cells.len().saturating_sub(1),
            feedback: quiz.feedback.as_ref(),
        }
    }
}
