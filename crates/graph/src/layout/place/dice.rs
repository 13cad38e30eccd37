use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Chance that falls the same way every time.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new() -> Self {
        Self(Pcg32::new(1, 1))
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// From 0 to 1.
    pub fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / f64::from(u32::MAX)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }
}
