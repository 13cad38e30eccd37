//! Marking, against outputs whose verdicts are known and against runs of the real searches.

mod cases;
mod properties;

use mazewalk_formats::scene::Scene;
use mazewalk_teach::marking::{Task, Verdict};

fn check(scene: &str, answer: &str) -> Verdict {
    Task::new(&Scene::read(scene).unwrap()).unwrap().check(answer, None)
}
