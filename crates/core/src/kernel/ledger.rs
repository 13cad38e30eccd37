use crate::{Result, memory};

/// A number for each cell, all forgotten in constant time.
///
/// Numbers are stored above a floor, which each search lifts past all that earlier ones wrote. Taking the floor
/// off an old number wraps round, so a cell that this search has not written reads as more than half the range:
/// one comparison asks "unseen, or worse?".
#[derive(Default)]
pub(super) struct Ledger<T> {
    numbers: Vec<T>,
    floor: T,
    highest: T,
}

macro_rules! impl_ledger {
    ($($integer:ty),+) => {$(
        impl Ledger<$integer> {
            /// What is written must be less than this, and what was not reads as no less.
            pub const UNSEEN: $integer = <$integer>::MAX / 2;

            pub fn restart(&mut self, cell_count: usize) -> Result<()> {
                self.floor += self.highest + 1;
                self.highest = 0;
                if self.numbers.len() < cell_count || self.floor > Self::UNSEEN {
                    *self = Self { floor: 1, ..Self::default() };
                    self.numbers = memory::filled(cell_count, 0)?;
                }
                Ok(())
            }

            /// Any index may be read, so neighbours can be looked at before it is known that they exist.
            #[inline]
            pub fn get(&self, index: u32) -> $integer {
                self.numbers.get(index as usize).map_or(0, |number| number.wrapping_sub(self.floor))
            }

            #[inline]
            pub fn set(&mut self, index: u32, number: $integer) {
                self.highest = self.highest.max(number);
                self.numbers[index as usize] = self.floor + number;
            }
        }
    )+};
}
impl_ledger!(u32, u64);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_forgotten_even_when_the_floor_reaches_the_top() {
        let (mut ledger, unseen) = (Ledger::<u32>::default(), Ledger::<u32>::UNSEEN);
        for number in [0, 5, unseen - 9, 1, 0, 0, unseen - 1, unseen - 1, 7] {
            ledger.restart(2).unwrap();
            assert!(ledger.get(0) >= unseen && ledger.get(1) >= unseen);
            ledger.set(1, number);
            assert_eq!(ledger.get(1), number);
        }
    }
}
