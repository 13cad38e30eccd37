use mazewalk_base::keywords;

use crate::cost::Cost;
use crate::options::keywords::{Mode, Repeats, Risk};

keywords! {
    /// What holds the nodes that a search has yet to deal with.
    pub enum Frontier as "frontier" {
        Queue = "queue",
        Stack = "stack",
        PriorityQueue = "priority-queue",
        /// There is only the current path, which advances and retreats.
        Path = "path",
    }
}

/// When an algorithm is sure to find a cheapest path, under its own conventions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarantee {
    /// Unless its estimates mislead it, if it takes any.
    Cheapest,
    /// It finds the fewest moves, so where all moves cost the same.
    FewestMoves,
    Never(Risk),
}

/// All that the search, the checking of options and the pseudocode know of an algorithm.
#[derive(Clone, Copy, Debug)]
pub struct Facts {
    pub frontier: Frontier,
    /// What a student calls the number that orders a priority queue or bounds a path: "g", "h" or "f".
    pub priority: Option<&'static str>,
    /// It consults the estimates.
    pub is_informed: bool,
    /// Its g is the number of moves, whatever they cost.
    pub counts_moves: bool,
    /// Its successors lie at the ends of jumps.
    pub jumps: bool,
    /// It runs in rounds, under a rising bound.
    pub deepens: bool,
    pub modes: &'static [Mode],
    /// In mode shortest, it can search from both ends.
    pub is_reversible: bool,
    /// In mode shortest, it can follow a course's conventions.
    pub takes_conventions: bool,
    /// What it does with a node met before, unless a convention says otherwise.
    pub repeats: Repeats,
    pub guarantee: Guarantee,
}

impl Facts {
    /// A search for one path that only orders its frontier in a way of its own. Each algorithm states how it
    /// differs from this.
    pub(super) const BEST_FIRST: Self = Self {
        frontier: Frontier::PriorityQueue,
        priority: Some("f"),
        is_informed: true,
        counts_moves: false,
        jumps: false,
        deepens: false,
        modes: &[Mode::Shortest],
        is_reversible: false,
        takes_conventions: true,
        repeats: Repeats::Replace,
        guarantee: Guarantee::Cheapest,
    };
}

pub(super) trait Declaration {
    const FACTS: Facts;

    /// The least is served first. It must not fall as the cost so far grows.
    #[inline(always)]
    fn priority<C: Cost>(cost_so_far: C, estimate: C) -> C {
        cost_so_far + estimate
    }
}
