//! An exercise under way. The core does the marking; this keeps the score and what to show for it.

use mazewalk_formats::scene::Exercise;
use mazewalk_grid::{Cell, Diagonal, Result};
use mazewalk_teach::{Choice, Flaw, Marking, Subject};

use crate::state::board::Board;
use crate::state::edit;
use crate::state::playback::END;
use crate::state::progress::Attempt;
use crate::view::Feedback;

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

    fn count(&mut self, feedback: Feedback) {
        self.answers += 1;
        self.mistakes += u32::from(!feedback.is_correct);
        self.feedback = Some(feedback);
    }

    fn mark(&mut self, marking: Marking) {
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

impl Board {
    /// Answers next-cell. The right cell advances one step.
    pub fn guess(&mut self, cell: Cell) {
        let step = self.step();
        let Some((quiz, trace)) = self.quiz.as_mut().zip(self.searches.lanes[0].trace()) else { return };
        if step == trace.step_count() {
            return;
        }
        quiz.attempts.push(Attempt::Guess { step, cell: (cell.row, cell.col) });
        let choice = mazewalk_teach::judge_choice(trace.at(step), cell);
        if let Choice::Right = choice {
            quiz.steps_done += 1;
            quiz.right_first_time += u32::from(quiz.wrong.take().is_none());
            quiz.is_finished = step + 1 == trace.step_count();
            quiz.is_revealed = quiz.is_finished;
            self.playback.seek(step + 1);
        } else {
            quiz.wrong = Some(cell);
        }
        quiz.count(Feedback::of_choice(cell, choice));
    }

    /// Draws on to `cell` or, if the route already passes there, cuts it back.
    pub fn extend_route(&mut self, cell: Cell) {
        let diagonals = self.lane().query.diagonal != Diagonal::Never;
        let Some(quiz) = &mut self.quiz else { return };
        (quiz.feedback, quiz.wrong, quiz.sound) = (None, None, usize::MAX);
        match (quiz.cells.iter().position(|&drawn| drawn == cell), quiz.cells.last()) {
            (Some(at), _) => quiz.cells.truncate(at + 1),
            (None, Some(&end)) => quiz.cells.extend(edit::line(end, cell, diagonals)),
            (None, None) => {}
        }
    }

    pub fn judge_route_at_goal(&mut self) -> Result<()> {
        let end = self.quiz.as_ref().and_then(|quiz| quiz.cells.last());
        if end.is_some_and(|end| self.searches.goals.contains(end)) { self.judge_route() } else { Ok(()) }
    }

    pub fn judge_route(&mut self) -> Result<()> {
        let Some(quiz) = &mut self.quiz else { return Ok(()) };
        let cells = quiz.cells.clone();
        let fault = mazewalk_teach::judge_route(&self.scene.maze, &self.searches.lanes[0].query, &cells)?;
        quiz.attempts.push(Attempt::route(&cells));
        quiz.mark(Marking { subject: Subject::Path, cells, fault, expected: None, causes: Vec::new() });
        Ok(())
    }

    /// Marks the output of the student's own program.
    pub fn check(&mut self, text: &str) -> Result<()> {
        let marking = mazewalk_teach::check(&self.scene.maze, &self.lane().query, text)?;
        // An inspected cell would take the verdict's place.
        self.attention.inspected = None;
        if let Some(quiz) = &mut self.quiz {
            quiz.attempts.push(Attempt::Written { text: text.to_owned() });
            quiz.mark(marking);
        }
        Ok(())
    }

    pub fn reveal(&mut self) {
        if let Some(quiz) = &mut self.quiz {
            (quiz.is_revealed, self.attention.inspected) = (true, None);
            self.playback.seek(END);
        }
    }
}
