use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Seeded chance. PCG's definition fixes the stream and the mapping to ranges is ours, so no upgrade can change what a
/// seed gives.
pub struct Dice(Pcg32);

/// For work that needs chance, and must come out the same every time.
impl Default for Dice {
    fn default() -> Self {
        Self(Pcg32::new(1, 1))
    }
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    #[inline]
    pub fn throw(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 up to but not including `limit`.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.throw()) * u64::from(limit)) >> u32::BITS) as u32
    }

    /// A place in a list of `count` items.
    #[inline]
    pub fn index(&mut self, count: usize) -> usize {
        self.below(count as u32) as usize
    }

    /// Either end may come up.
    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.below(most - least + 1)
    }

    #[inline]
    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// From 0 to 1.
    pub fn share(&mut self) -> f64 {
        f64::from(self.throw()) / f64::from(u32::MAX)
    }

    /// Removes one of the items.
    #[inline]
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.index(items.len())))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.index(last + 1)));
    }
}
