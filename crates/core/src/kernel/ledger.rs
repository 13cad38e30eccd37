use alloc::vec::Vec;

use crate::{Result, memory};

/// A number for each cell, all forgotten in constant time.
///
/// Numbers are stored above a floor, which each search lifts past all that earlier ones wrote. Taking the floor
/// off an old number wraps round, so a cell that this search has not written reads as more than half the range:
/// one comparison asks "unseen, or worse?".
#[derive(Default)]
pub(super) struct Ledger<T> {
    /// With one to spare at each end.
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
                if self.numbers.len() < cell_count + 2 || self.floor > Self::UNSEEN {
                    *self = Self { floor: 1, ..Self::default() };
                    self.numbers = memory::filled(cell_count + 2, 0)?;
                }
                Ok(())
            }

            #[inline]
            pub fn get(&self, index: u32) -> $integer {
                self.numbers[index as usize + 1].wrapping_sub(self.floor)
            }

            /// The numbers of the eight neighbours in a grid of `cols` columns, in the default neighbour order.
            /// Those that are outside the grid mean nothing.
            #[inline(always)]
            pub fn around(&self, index: u32, cols: u32) -> [$integer; 8] {
                let three = |middle: u32| {
                    let first = (middle as usize).min(self.numbers.len() - 3);
                    let three = &self.numbers[first..first + 3];
                    let read = |at: usize| three[at].wrapping_sub(self.floor);
                    [read(0), read(1), read(2)]
                };
                let ([nw, n, ne], [w, _, e], [sw, s, se]) = (three(index.wrapping_sub(cols)), three(index), three(index + cols));
                [e, s, w, n, se, sw, nw, ne]
            }

            #[inline]
            pub fn set(&mut self, index: u32, number: $integer) {
                self.highest = self.highest.max(number);
                self.numbers[index as usize + 1] = self.floor + number;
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
