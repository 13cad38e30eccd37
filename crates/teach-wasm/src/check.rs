use mazewalk_formats::scene::{Key, Scene};
use mazewalk_teach::marking::Task;
use mazewalk_thrown::Result;
use wasm_bindgen::prelude::*;

use crate::to_js;

/// The verdict, and the scene's language.
#[wasm_bindgen(js_name = checkAnswer)]
pub fn check_answer(scene: &str, answer: &str) -> Result<JsValue> {
    let scene = Scene::read(scene)?;
    to_js(&(Task::new(&scene)?.check(answer, None), scene.get(Key::Lang).unwrap_or_default()))
}
