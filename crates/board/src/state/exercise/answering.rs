//! Taking a student's answers. `mazewalk_teach` does the marking.

use mazewalk_formats::scene::Exercise;
use mazewalk_grid::{Cell, Diagonal, Result};
use mazewalk_search::NodeId;
use mazewalk_teach::Choice;
use mazewalk_teach::marking::{ListKind, Task};

use crate::state::board::Board;
use crate::state::edit;
use crate::state::exercise::feedback::Feedback;
use crate::state::exercise::quiz::Attempt;
use crate::state::exercise::replaying::Replaying;
use crate::state::known::Place;
use crate::state::playback::END;

impl Board {
    /// The exercise that a press on the board answers, if any.
    pub fn question(&self) -> Option<Exercise> {
        self.quiz
            .as_ref()
            .filter(|quiz| quiz.is_open() && quiz.exercise != Exercise::Check)
            .map(|quiz| quiz.exercise)
    }

    /// Answers next-cell. The right one advances one step.
    pub fn guess(&mut self, node: NodeId) {
        let (step, subject) = (self.step(), &self.scene.subject);
        let Some((quiz, trace)) = self.quiz.as_mut().zip(self.searches.lanes[0].record()) else { return };
        if step == trace.step_count() {
            return;
        }
        quiz.attempts.push(Attempt::Guess { step, cell: Place::of(subject, node) });
        let is_wall = self.scene.maze().is_some_and(|maze| !maze.grid.is_open(maze.grid.cell(node)));
        let choice = mazewalk_teach::judge_choice(trace.at(step), node, is_wall);
        if let Choice::Right = choice {
            quiz.steps_done += 1;
            quiz.right_first_time += u32::from(quiz.wrong_guess.take().is_none());
            quiz.is_finished = step + 1 == trace.step_count();
            quiz.is_revealed = quiz.is_finished;
            self.playback.seek(step + 1);
        } else {
            quiz.wrong_guess = Some(node);
        }
        quiz.count(Feedback::of_choice(node, choice, subject));
    }

    /// Draws on to `cell` or, if the route already passes there, cuts it back.
    pub fn extend_route(&mut self, cell: Cell) {
        let diagonals = self.lane().query.diagonal != Diagonal::Never;
        let Some((quiz, maze)) = self.quiz.as_mut().zip(self.scene.maze()) else { return };
        let Some(end) = quiz.route.last().map(|&end| maze.grid.cell(end)) else { return };
        let line = if end == cell { vec![cell] } else { edit::line(end, cell, diagonals) };
        quiz.extend_route(&Vec::from_iter(line.into_iter().map(|cell| maze.grid.index(cell))));
    }

    /// A click on a graph's node, while there is a [`Self::question`].
    pub fn answer_with(&mut self, node: NodeId) -> Result<()> {
        if self.question() == Some(Exercise::NextCell) {
            self.guess(node);
            return Ok(());
        }
        self.quiz.iter_mut().for_each(|quiz| quiz.extend_route(&[node]));
        self.judge_route_at_goal()
    }

    /// A drag over a graph's node. It follows only an edge, since it crosses nodes on the way to others.
    pub fn draw_through(&mut self, node: NodeId) {
        let Some((quiz, network)) = self.quiz.as_mut().zip(self.scene.graph()) else { return };
        let is_next = |&end: &NodeId| network.successors(end).iter().any(|link| link.node == node);
        if quiz.route.contains(&node) || quiz.route.last().is_some_and(is_next) {
            quiz.extend_route(&[node]);
        }
    }

    pub fn judge_route_at_goal(&mut self) -> Result<()> {
        let end = self.quiz.as_ref().and_then(|quiz| quiz.route.last());
        if end.is_some_and(|end| self.searches.goal_nodes.contains(end)) {
            self.judge_route()
        } else {
            Ok(())
        }
    }

    pub fn judge_route(&mut self) -> Result<()> {
        let cells = self.route_places();
        let Some(quiz) = &mut self.quiz else { return Ok(()) };
        let mut verdict = Task::new(&self.scene)?.mark_route(&quiz.route);
        quiz.attempts.push(Attempt::Route { cells });
        quiz.route_fault = verdict.replay.take().filter(|_| verdict.is_wrong()).map(|replay| replay.sound);
        quiz.is_finished = verdict.is_correct();
        quiz.count(Feedback::of_verdict(verdict));
        Ok(())
    }

    pub fn route_places(&self) -> Vec<Place> {
        self.quiz
            .iter()
            .flat_map(|quiz| &quiz.route)
            .map(|&node| Place::of(&self.scene.subject, node))
            .collect()
    }

    /// Marks the output of the student's own program. What cannot be read is no mistake.
    pub fn check(&mut self, text: &str, kind: Option<ListKind>) -> Result<()> {
        let mut verdict = Task::new(&self.scene)?.check(text, kind);
        // An inspected cell would take the verdict's place.
        self.attention.inspected = None;
        let Some(quiz) = &mut self.quiz else { return Ok(()) };
        let is_list = |replay: &mazewalk_teach::marking::Replay| !replay.theirs.is_empty();
        quiz.replaying = verdict.replay.take().filter(is_list).map(|replay| {
            // With only its length wrong, a path has no fault to stop at.
            let is_beside = verdict.is_wrong() && replay.theirs != replay.right;
            Replaying::new(replay, is_beside)
        });
        if verdict.is_correct() || verdict.is_wrong() {
            quiz.attempts
                .push(Attempt::Written { text: text.into(), kind: kind.map(|kind| kind.name().into()) });
            quiz.is_finished = verdict.is_correct();
            quiz.count(Feedback::of_verdict(verdict));
        } else {
            quiz.unread += 1;
            quiz.feedback = Some(Feedback::of_verdict(verdict));
        }
        Ok(())
    }

    /// Shows a path in (row, col), or a length, beside a right path, and takes no answers of its own.
    pub fn show_answer(&mut self, text: &str) -> Result<()> {
        let mut verdict = Task::new(&self.scene)?.check_as_written(text);
        let Some(quiz) = &mut self.quiz else { return Ok(()) };
        quiz.replaying = verdict.replay.take().map(Replaying::whole);
        (quiz.is_display, quiz.feedback) = (true, Some(Feedback::of_verdict(verdict)));
        Ok(())
    }

    pub fn reveal(&mut self) {
        self.seek_replay(usize::MAX);
        if let Some(quiz) = &mut self.quiz {
            (quiz.is_revealed, self.attention.inspected) = (true, None);
            self.playback.seek(END);
        }
    }
}
