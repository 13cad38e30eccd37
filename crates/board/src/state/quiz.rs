//! An exercise under way: the score, and what to show for it.

use mazewalk_formats::scene::Exercise;
use mazewalk_grid::Cell;
use mazewalk_teach::{Flaw, Marking, Subject};
use serde::{Deserialize, Serialize};

use crate::state::feedback::Feedback;
use crate::state::known::{Place, place};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attempt {
    Guess { step: u32, cell: Place },
    Route { cells: Vec<Place> },
    Written { text: String },
}

impl Attempt {
    pub fn route(cells: &[Cell]) -> Self {
        Self::Route { cells: cells.iter().copied().map(place).collect() }
    }
}

#[derive(Clone)]
pub struct Quiz {
    pub exercise: Exercise,
    pub is_revealed: bool,
    pub is_finished: bool,
    /// Every answer so far, from which the rest can be worked out again.
    pub attempts: Vec<Attempt>,
    /// How many answers have been marked, and how many of them were wrong.
    pub answers: u32,
    pub mistakes: u32,
    /// In next-cell: the steps done, and those that took one try.
    pub steps_done: u32,
    pub right_first_time: u32,
    /// The student's route or visiting order.
    pub cells: Vec<Cell>,
    pub is_order: bool,
    pub feedback: Option<Feedback>,
    /// Where the last answer first went wrong, and the cell that belongs there.
    pub wrong: Option<Cell>,
    pub expected: Option<Cell>,
    /// How many of `cells` come before the fault.
    pub sound: usize,
}

impl Quiz {
    pub fn new(exercise: Exercise, start: Option<Cell>) -> Self {
        Self {
            exercise,
            is_revealed: false,
            is_finished: false,
            attempts: Vec::new(),
            answers: 0,
            mistakes: 0,
            steps_done: 0,
            right_first_time: 0,
            cells: start.filter(|_| exercise == Exercise::DrawPath).into_iter().collect(),
            is_order: false,
            feedback: None,
            wrong: None,
            expected: None,
            sound: usize::MAX,
        }
    }

    /// Whether the board still takes answers.
    pub fn is_open(&self) -> bool {
        !self.is_revealed && !self.is_finished
    }

    pub fn is_begun(&self) -> bool {
        self.is_revealed || self.answers > 0 || self.cells.len() > 1
    }

    pub fn hides_search(&self) -> bool {
        !self.is_revealed && self.exercise != Exercise::NextCell
    }

    pub fn count(&mut self, feedback: Feedback) {
        self.answers += 1;
        self.mistakes += u32::from(!feedback.is_correct);
        self.feedback = Some(feedback);
    }

    pub fn mark(&mut self, marking: Marking) {
        self.count(Feedback::of_marking(&marking));
        let Marking { subject, cells, fault, expected, .. } = marking;
        self.sound = fault.map_or(usize::MAX, |fault| fault.at);
        let stopped_short = fault.is_some_and(|fault| fault.flaw == Flaw::Unfinished);
        self.wrong = if stopped_short { cells.last() } else { cells.get(self.sound) }.copied();
        (self.is_order, self.is_finished, self.expected) =
            (subject == Subject::Order, fault.is_none(), expected);
        if subject != Subject::Length || self.exercise == Exercise::Check {
            self.cells = cells;
        }
    }
}
