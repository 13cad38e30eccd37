//! An exercise under way.

use wasm_bindgen::prelude::*;

use super::{BoardHandle, Result};
use crate::state::quiz::Quiz;

/// A student's progress, which can outlive its board.
#[wasm_bindgen]
pub struct QuizHandle(Quiz);

#[wasm_bindgen]
impl BoardHandle {
    #[wasm_bindgen(js_name = judgeRoute)]
    pub fn judge_route(&mut self) -> Result {
        Ok(self.0.judge_route()?)
    }

    pub fn check(&mut self, text: &str) -> Result {
        Ok(self.0.check(text)?)
    }

    pub fn reveal(&mut self) {
        self.0.reveal();
    }

    /// Nothing until the student has begun, so that an untouched widget leaves nothing behind.
    #[wasm_bindgen(js_name = saveQuiz)]
    pub fn save_quiz(&self) -> Option<QuizHandle> {
        self.0.quiz.clone().filter(Quiz::is_begun).map(QuizHandle)
    }

    /// The board must hold the scene that it was saved from.
    #[wasm_bindgen(js_name = resumeQuiz)]
    pub fn resume_quiz(&mut self, saved: QuizHandle) {
        self.0.quiz = Some(saved.0);
    }
}
