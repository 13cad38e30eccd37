use crate::{Diagonal, Direction, Directions, MAX_CELLS, Result, memory};

/// A number for each cell, all forgotten in constant time.
///
/// Numbers are stored above a floor, which each search lifts past all that earlier ones wrote. Taking the floor
/// off an old number wraps round, so a cell that this search has not written reads as more than half the range:
/// one comparison asks "unseen, or worse?".
#[derive(Default)]
pub(crate) struct StampedArray<T> {
    numbers: Vec<T>,
    /// No stored number is higher.
    ceiling: T,
}

/// An array as one search sees it.
pub(crate) struct Epoch<'a, T> {
    numbers: &'a mut [T],
    floor: T,
    ceiling: &'a mut T,
}

macro_rules! impl_stamped_array {
    ($($integer:ty),+) => {$(
        impl StampedArray<$integer> {
            /// What is written must be less than this, and what was not reads as no less.
            pub const UNSEEN: $integer = <$integer>::MAX / 2;

            #[inline(always)]
            pub fn new_epoch(&mut self, cell_count: usize) -> Result<Epoch<'_, $integer>> {
                if self.numbers.len() < cell_count || self.ceiling >= Self::UNSEEN {
                    *self = Self::default();
                    self.numbers = memory::filled(cell_count, 0)?;
                }
                self.ceiling += 1;
                Ok(Epoch { numbers: &mut self.numbers, floor: self.ceiling, ceiling: &mut self.ceiling })
            }
        }

        impl Epoch<'_, $integer> {
            #[inline(always)]
            pub fn get(&self, index: u32) -> $integer {
                self.numbers[index as usize].wrapping_sub(self.floor)
            }

            /// Allows numbers up to `highest` to be written.
            #[inline(always)]
            pub fn allow(&mut self, highest: $integer) {
                *self.ceiling = (self.floor + highest).max(*self.ceiling);
            }

            #[inline(always)]
            pub fn set(&mut self, index: u32, number: $integer) {
                debug_assert!(self.floor + number <= *self.ceiling);
                self.numbers[index as usize] = self.floor + number;
            }
        }
    )+};
}
impl_stamped_array!(u32, u64);

impl Epoch<'_, u64> {
    /// The neighbours of a cell, where rows are `pitch` apart, whose numbers exceed `straight` or `diagonal`. Few
    /// do, and this finds them with no branch to mispredict. Near an edge it may name others too.
    #[inline(always)]
    pub fn above(&self, index: u32, pitch: u32, rule: Diagonal, straight: u64, diagonal: u64) -> Directions {
        // Knowing this bound, the compiler checks the block once rather than each of its cells.
        let pitch = pitch as usize % (2 * MAX_CELLS);
        let from_north_west = self.numbers.get((index as usize).wrapping_sub(pitch + 1)..);
        let Some(block) = from_north_west.and_then(|numbers| numbers.get(..2 * pitch + 3)) else {
            return Directions(u8::MAX);
        };
        let four = {
            #[inline(always)]
            |first: u8, cost: u64| {
                let exceeds = {
                    #[inline(always)]
                    |way: u8| {
                        let (down, right) = Direction::from_index(way).offset();
                        let number = block[(down + 1) as usize * pitch + (right + 1) as usize];
                        u8::from(cost < number.wrapping_sub(self.floor)) << way
                    }
                };
                exceeds(first) | exceeds(first + 1) | exceeds(first + 2) | exceeds(first + 3)
            }
        };
        Directions(four(0, straight) | if rule == Diagonal::Never { 0 } else { four(4, diagonal) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_forgotten_even_when_the_floor_reaches_the_top() {
        let (mut array, unseen) = (StampedArray::<u32>::default(), StampedArray::<u32>::UNSEEN);
        for number in [0, 5, unseen - 9, 1, 0, 0, unseen - 1, unseen - 1, 7] {
            let mut epoch = array.new_epoch(2).unwrap();
            assert!(epoch.get(0) >= unseen && epoch.get(1) >= unseen);
            epoch.allow(number);
            epoch.set(1, number);
            assert_eq!(epoch.get(1), number);
        }
    }
}
