use super::facts::{Declaration, Facts, Frontier, Guarantee};
use crate::options::keywords::Repeats;

/// Depth-first search, in rounds under a depth limit of 0, 1, 2 and so on (Korf, 1985).
pub struct Iddfs;

impl Declaration for Iddfs {
    const FACTS: Facts = Facts {
        frontier: Frontier::Stack,
        priority: None,
        is_informed: false,
        counts_moves: true,
        deepens: true,
        repeats: Repeats::Path,
        guarantee: Guarantee::FewestMoves,
        ..Facts::BEST_FIRST
    };
}
