use super::facts::{Declaration, Facts};
use crate::options::keywords::Mode;

/// Takes the node of least cost so far (Dijkstra, 1959). Also called uniform-cost search.
pub struct Dijkstra;

impl Declaration for Dijkstra {
    const FACTS: Facts = Facts {
        priority: Some("g"),
        is_informed: false,
        modes: &[Mode::Shortest, Mode::AllExits, Mode::AllShortest],
        is_reversible: true,
        ..Facts::BEST_FIRST
    };
}
