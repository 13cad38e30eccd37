//! How an exercise stands.

use mazewalk_formats::scene::Exercise;
use serde::Serialize;

use crate::state::feedback::Feedback;
use crate::state::quiz::Quiz;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct QuizView<'a> {
    exercise: Exercise,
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
            exercise: quiz.exercise,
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
