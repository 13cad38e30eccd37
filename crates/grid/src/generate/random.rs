use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::{Direction, Directions};

/// PCG's 32-bit stream, which its definition fixes. The mapping to ranges is ours, so no upgrade can change it.
pub(super) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// A number from 0 up to but not including `limit`.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    #[inline]
    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    #[inline]
    pub fn direction(&mut self, mut among: Directions) -> Option<Direction> {
        among.nth(self.below(among.0.count_ones()) as usize)
    }

    /// Removes one of the items.
    #[inline]
    pub fn take(&mut self, items: &mut Vec<u32>) -> Option<u32> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len() as u32) as usize))
    }
}
