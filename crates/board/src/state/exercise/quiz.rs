//! An exercise under way: the score, and what to show for it.

use mazewalk_formats::scene::Exercise;
use mazewalk_search::NodeId;
use serde::{Deserialize, Serialize};

use crate::state::exercise::feedback::Feedback;
use crate::state::exercise::replaying::Replaying;
use crate::state::known::Place;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attempt {
    Guess {
        step: u32,
        cell: Place,
    },
    Route {
        cells: Vec<Place>,
    },
    Written {
        text: String,
        /// "path" or "order", if the student said which.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kind: Option<String>,
    },
}

#[derive(Clone)]
pub struct Quiz {
    pub exercise: Exercise,
    pub is_revealed: bool,
    pub is_finished: bool,
    /// It only shows an answer that was marked elsewhere.
    pub is_display: bool,
    /// Every answer so far, from which the rest can be worked out again.
    pub attempts: Vec<Attempt>,
    /// How many answers have been marked, how many of them were wrong, and how many more could not be read.
    pub answers: u32,
    pub mistakes: u32,
    pub unread: u32,
    pub feedback: Option<Feedback>,
    /// In next-cell: the steps done, those that took one try, and the last try at this one.
    pub steps_done: u32,
    pub right_first_time: u32,
    pub wrong_guess: Option<NodeId>,
    /// In draw-path: the route and, once it is marked wrong, how many of its nodes come before the fault.
    pub route: Vec<NodeId>,
    pub route_fault: Option<usize>,
    /// In check: the path or the order that was last given.
    pub replaying: Option<Replaying>,
}

impl Quiz {
    pub fn new(exercise: Exercise, start: Option<NodeId>) -> Self {
        Self {
            exercise,
            is_revealed: false,
            is_finished: false,
            is_display: false,
            attempts: Vec::new(),
            answers: 0,
            mistakes: 0,
            unread: 0,
            feedback: None,
            steps_done: 0,
            right_first_time: 0,
            wrong_guess: None,
            route: start.filter(|_| exercise == Exercise::DrawPath).into_iter().collect(),
            route_fault: None,
            replaying: None,
        }
    }

    /// Whether the board still takes answers.
    pub fn is_open(&self) -> bool {
        !self.is_revealed && !self.is_finished
    }

    pub fn is_begun(&self) -> bool {
        self.is_revealed || self.answers > 0 || self.route.len() > 1
    }

    pub fn hides_search(&self) -> bool {
        !self.is_revealed && self.exercise != Exercise::NextCell
    }

    pub fn count(&mut self, feedback: Feedback) {
        self.answers += 1;
        self.mistakes += u32::from(!feedback.is_correct);
        self.feedback = Some(feedback);
    }

    /// Draws on by `nodes` or, if the route already passes the last of them, cuts it back to there.
    pub fn extend_route(&mut self, nodes: &[NodeId]) {
        (self.feedback, self.route_fault) = (None, None);
        match self.route.iter().position(|drawn| Some(drawn) == nodes.last()) {
            Some(at) => self.route.truncate(at + 1),
            None if self.route.is_empty() => {}
            None => self.route.extend(nodes),
        }
    }
}
