//! Graphs to practise on, each made from a seed.

mod generate;
mod variant;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub use generate::{GraphKind, generate_graph};
pub use variant::graph_variant;

struct Dice(Pcg32);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// Either end may come up.
    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }
}
