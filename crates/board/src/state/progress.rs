//! An exercise's progress as data that can be stored. Only what the student did is kept, and it is marked again on
//! the way back, so that the stored form does not change with the marking.

use mazewalk_formats::scene::Exercise;
use serde::{Deserialize, Serialize};

use crate::state::board::Board;
use crate::state::exercise::quiz::{Attempt, Quiz};
use crate::state::known::Place;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedQuiz {
    attempts: Vec<Attempt>,
    /// A route that has been drawn on since the last attempt.
    draft: Option<Vec<Place>>,
    is_revealed: bool,
}

impl Board {
    pub fn save_quiz(&self) -> Option<SavedQuiz> {
        let quiz = self.quiz.as_ref().filter(|quiz| quiz.is_begun())?;
        let is_drawing = quiz.exercise == Exercise::DrawPath && quiz.feedback.is_none();
        let draft = is_drawing.then(|| self.route_places());
        Some(SavedQuiz { attempts: quiz.attempts.clone(), draft, is_revealed: quiz.is_revealed })
    }

    /// The search must be over. An attempt that does not fit the scene is left out.
    pub fn resume_quiz(&mut self, saved: SavedQuiz) {
        let Some(exercise) = self.scene.exercise() else { return };
        self.quiz = Some(Quiz::new(exercise, self.searches.start_node));
        for attempt in saved.attempts {
            self.repeat(attempt, exercise);
        }
        if let Some(draft) = saved.draft.filter(|_| exercise == Exercise::DrawPath) {
            self.restore_route(draft);
        }
        if saved.is_revealed {
            self.reveal();
        }
    }

    fn repeat(&mut self, attempt: Attempt, exercise: Exercise) {
        match (attempt, exercise) {
            (Attempt::Guess { step, cell }, Exercise::NextCell)
                if let Some(cell) = cell.node_in(&self.scene.subject) =>
            {
                self.playback.seek(step);
                self.guess(cell);
            }
            (Attempt::Route { cells }, Exercise::DrawPath) => {
                self.restore_route(cells);
                _ = self.judge_route();
            }
            (Attempt::Written { text, kind }, Exercise::DrawPath | Exercise::Check) => {
                _ = self.check(&text, kind.and_then(|kind| kind.parse().ok()));
                self.seek_replay(usize::MAX);
            }
            _ => {}
        }
    }

    fn restore_route(&mut self, route: Vec<Place>) {
        let Some(quiz) = &mut self.quiz else { return };
        quiz.route = route.iter().filter_map(|place| place.node_in(&self.scene.subject)).collect();
        (quiz.feedback, quiz.route_fault) = (None, None);
    }
}
