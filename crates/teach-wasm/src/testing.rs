//! Testing a student's program. www/teach/testing calls the program, and passes on what it returns.

use mazewalk_teach::testing::{self, Task, Trial};
use mazewalk_thrown::Result;
use wasm_bindgen::prelude::*;

use crate::to_js;

#[wasm_bindgen]
pub struct TrialHandle(Trial);

#[wasm_bindgen]
impl TrialHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(costs: bool, diagonal: &str, move_cost: &str) -> Result<Self> {
        Ok(Self(Trial::new(Task { costs, diagonal: diagonal.parse()?, move_cost: move_cost.parse()? })?))
    }

    pub fn size(&self) -> usize {
        self.0.suite().len()
    }

    #[wasm_bindgen(js_name = isShrinking)]
    pub fn is_shrinking(&self) -> bool {
        self.0.is_shrinking()
    }

    pub fn question(&self) -> Result<JsValue> {
        to_js(&self.0.puzzle().map(|puzzle| puzzle.question(self.0.task())))
    }

    pub fn record(&mut self, reply: JsValue) -> Result<()> {
        Ok(self.0.record(serde_wasm_bindgen::from_value(reply).map_err(JsValue::from)?)?)
    }

    pub fn report(&self) -> Result<JsValue> {
        to_js(&self.0.report()?)
    }

    #[wasm_bindgen(js_name = batchInput)]
    pub fn batch_input(&self) -> String {
        testing::batch_input(&self.0)
    }

    #[wasm_bindgen(js_name = recordBatch)]
    pub fn record_batch(&mut self, output: &str) -> Result<()> {
        Ok(testing::record_batch(&mut self.0, output)?)
    }
}
