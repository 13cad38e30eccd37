use super::facts::{Declaration, Facts, Frontier, Guarantee};
use crate::options::keywords::{Mode, Repeats};

/// Takes the node that has waited longest (Moore, 1959).
pub struct Bfs;

impl Declaration for Bfs {
    const FACTS: Facts = Facts {
        frontier: Frontier::Queue,
        priority: None,
        is_informed: false,
        counts_moves: true,
        modes: &[Mode::Shortest, Mode::AllExits, Mode::AllShortest],
        is_reversible: true,
        repeats: Repeats::Drop,
        guarantee: Guarantee::FewestMoves,
        ..Facts::BEST_FIRST
    };
}
