use super::facts::{Declaration, Facts};
use crate::options::keywords::Mode;

/// Takes the node of least cost so far plus estimate (Hart, Nilsson and Raphael, 1968).
pub struct Astar;

impl Declaration for Astar {
    const FACTS: Facts =
        Facts { modes: &[Mode::Shortest, Mode::AllShortest], is_reversible: true, ..Facts::BEST_FIRST };
}
