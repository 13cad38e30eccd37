//! An exercise under way.

use wasm_bindgen::prelude::*;

use super::{BoardHandle, Result};

#[wasm_bindgen]
impl BoardHandle {
    #[wasm_bindgen(js_name = judgeRoute)]
    pub fn judge_route(&mut self) -> Result {
        Ok(self.0.judge_route()?)
    }

    /// A `kind` other than "path" or "order" leaves it open.
    pub fn check(&mut self, text: &str, kind: Option<String>) -> Result {
        Ok(self.0.check(text, kind.and_then(|kind| kind.parse().ok()))?)
    }

    #[wasm_bindgen(js_name = showAnswer)]
    pub fn show_answer(&mut self, text: &str) -> Result {
        Ok(self.0.show_answer(text)?)
    }

    #[wasm_bindgen(js_name = seekReplay)]
    pub fn seek_replay(&mut self, step: usize) {
        self.0.seek_replay(step);
    }

    pub fn reveal(&mut self) {
        self.0.reveal();
    }

    /// Plain data, or undefined until the student has begun.
    #[wasm_bindgen(js_name = saveQuiz)]
    pub fn save_quiz(&self) -> JsValue {
        serde_wasm_bindgen::to_value(&self.0.save_quiz()).unwrap_or_default()
    }

    /// It may come from storage, so anything that `saveQuiz` did not make is ignored.
    #[wasm_bindgen(js_name = resumeQuiz)]
    pub fn resume_quiz(&mut self, saved: JsValue) {
        if let Ok(saved) = serde_wasm_bindgen::from_value(saved) {
            self.0.resume_quiz(saved);
        }
    }
}
