//! How an exercise stands.

use mazewalk_formats::scene::Exercise;
use serde::Serialize;

use crate::state::board::Board;
use crate::state::exercise::feedback::Feedback;
use crate::state::exercise::quiz::Quiz;
use crate::state::known::Place;

/// How many of the frontier are named beside a replay.
const MOST_NAMED: usize = 8;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct QuizView<'a> {
    exercise: Exercise,
    is_revealed: bool,
    is_finished: bool,
    is_display: bool,
    answers: u32,
    unread: u32,
    mistakes: u32,
    steps_done: u32,
    right_first_time: u32,
    moves: usize,
    feedback: Option<&'a Feedback>,
    replay: Option<ReplayView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ReplayView {
    step: usize,
    step_count: usize,
    is_playing: bool,
    /// The first of what is waiting at the fault, and how many are.
    frontier: Vec<Place>,
    frontier_size: usize,
}

impl<'a> QuizView<'a> {
    pub fn new(quiz: &'a Quiz, board: &Board) -> Self {
        let replay = board.replaying().map(|replaying| {
            let frontier = &replaying.replay.frontier;
            ReplayView {
                step: replaying.step(),
                step_count: replaying.step_count(),
                is_playing: replaying.is_playing,
                frontier: frontier
                    .iter()
                    .take(MOST_NAMED)
                    .map(|&node| Place::of(&board.scene.subject, node))
                    .collect(),
                frontier_size: frontier.len(),
            }
        });
        let Quiz { is_revealed, is_finished, answers, mistakes, steps_done, right_first_time, .. } = *quiz;
        Self {
            exercise: quiz.exercise,
            is_revealed,
            is_finished,
            is_display: quiz.is_display,
            answers,
            unread: quiz.unread,
            mistakes,
            steps_done,
            right_first_time,
            moves: quiz.route.len().saturating_sub(1),
            feedback: quiz.feedback.as_ref(),
            replay,
        }
    }
}
