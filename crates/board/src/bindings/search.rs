//! The search, and its playback.

use mazewalk_wasm::{error_to_js, solution_to_js};
use wasm_bindgen::prelude::*;

use super::{BoardHandle, Result};
use crate::state::searches::Progress;

#[wasm_bindgen]
impl BoardHandle {
    /// Changes whenever the searches start over.
    pub fn revision(&self) -> u32 {
        self.0.revision
    }

    /// Does a little of the work, and returns whether more is left.
    pub fn work(&mut self) -> bool {
        self.0.searches.work(&self.0.scene)
    }

    pub fn cancel(&mut self) {
        self.0.searches.cancel();
    }

    /// Starts the search over, and any exercise with it.
    pub fn restart(&mut self) {
        self.0.present();
    }

    /// The first lane's solution, or null.
    pub fn solution(&self) -> Result<JsValue> {
        Ok(self
            .0
            .searches
            .published()
            .maze_trace()
            .filter(|trace| trace.stopped().is_none())
            .map_or(Ok(JsValue::NULL), |trace| solution_to_js(&trace.solution))?)
    }

    /// The error of the first lane that failed, or undefined.
    pub fn failure(&self) -> JsValue {
        let error = self.0.searches.lanes.iter().find_map(|lane| match &lane.progress {
            Progress::Failed(error) => Some(error),
            _ => lane.record()?.stopped(),
        });
        error.map_or(JsValue::UNDEFINED, error_to_js)
    }

    pub fn seek(&mut self, step: u32) {
        self.0.playback.seek(step);
    }

    pub fn play(&mut self) {
        self.0.play();
    }

    pub fn pause(&mut self) {
        self.0.playback.pause();
    }

    pub fn tick(&mut self, seconds: f64, is_still: bool) -> bool {
        self.0.tick(seconds, is_still)
    }
}
