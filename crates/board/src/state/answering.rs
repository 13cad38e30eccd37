//! Taking a student's answers. `mazewalk_teach` does the marking.

use mazewalk_grid::{Cell, Diagonal, Result};
use mazewalk_teach::{Choice, Marking, Subject};

use crate::state::board::Board;
use crate::state::edit;
use crate::state::feedback::Feedback;
use crate::state::known::place;
use crate::state::playback::END;
use crate::state::quiz::Attempt;

impl Board {
    /// Answers next-cell. The right cell advances one step.
    pub fn guess(&mut self, cell: Cell) {
        let step = self.step();
        let Some((quiz, trace)) = self.quiz.as_mut().zip(self.searches.lanes[0].maze_trace()) else { return };
        if step == trace.step_count() {
            return;
        }
        quiz.attempts.push(Attempt::Guess { step, cell: place(cell) });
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
        quiz.count(Feedback::of_choice(cell, choice, &self.scene.subject));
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
        let fault =
            mazewalk_teach::judge_route(self.scene.require_maze()?, &self.searches.lanes[0].query, &cells)?;
        quiz.attempts.push(Attempt::route(&cells));
        quiz.mark(Marking { subject: Subject::Path, cells, fault, expected: None, causes: Vec::new() });
        Ok(())
    }

    /// Marks the output of the student's own program.
    pub fn check(&mut self, text: &str) -> Result<()> {
        let marking = mazewalk_teach::check(self.scene.require_maze()?, &self.lane().query, text)?;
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
