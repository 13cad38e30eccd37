use super::facts::{Declaration, Facts, Frontier, Guarantee};
use crate::options::keywords::{Mode, Repeats, Risk};

/// Takes the node that was added last.
pub struct Dfs;

impl Declaration for Dfs {
    const FACTS: Facts = Facts {
        frontier: Frontier::Stack,
        priority: None,
        is_informed: false,
        counts_moves: true,
        modes: &[Mode::Shortest, Mode::AllExits, Mode::AllPaths],
        repeats: Repeats::Skip,
        guarantee: Guarantee::Never(Risk::DepthFirst),
        ..Facts::BEST_FIRST
    };
}
