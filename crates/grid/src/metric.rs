//! Costs as integers that compare exactly.
//!
//! Sums of 1 and √2 in floating point depend on their order, which would break ties and counts. Instead a
//! straight move costs `q` and a diagonal one `p`, where `p² − 2q² = 1`. No fraction with a denominator below
//! `q` lies between `p/q` and √2, so `aq + bp` orders and ties just as `a + b√2` does while `b < q`.

use mazewalk_search::Cost;

use crate::{Direction, Heuristic, MoveCost};

/// `(q, p)` for searches whose costs and estimates total less than [`NARROW_LIMIT`] moves, and so fit a `u64`.
const NARROW: (u64, u64) = (3_166_815_962, 4_478_554_083);
const NARROW_LIMIT: f64 = (1u64 << 30) as f64;
/// `(q, p)` for any other. The largest grid at the highest cost totals 2^40.
const WIDE: (u64, u64) = (3_654_502_875_938, 5_168_247_530_883);
/// One unit of the integer move costs, leaving fractions for weighted and Euclidean estimates.
const UNIT: u64 = 1 << 28;

/// An integer that holds a scaled cost.
pub trait Length: Cost {
    fn product(scaled: u64, times: u32) -> Self;
    fn rounded(value: f64) -> Self;
    fn to_f64(self) -> f64;
}

macro_rules! impl_length {
    ($($integer:ty),+) => {$(
        impl Length for $integer {
            #[inline]
            fn product(scaled: u64, times: u32) -> Self {
                Self::from(scaled) * Self::from(times)
            }

            #[inline]
            fn rounded(value: f64) -> Self {
                (value + 0.5) as Self
            }

            #[inline]
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )+};
}
impl_length!(u64, u128);

/// The scaled cost of each kind of move.
#[derive(Clone, Copy, Debug)]
pub struct Metric {
    move_cost: MoveCost,
    pub straight: u64,
    pub diagonal: u64,
    /// Lengths need a `u128`.
    pub is_wide: bool,
}

impl Metric {
    /// `reach` bounds, in moves of cost 1, any path plus any estimate.
    pub fn new(move_cost: MoveCost, reach: f64) -> Self {
        let is_wide = reach >= NARROW_LIMIT;
        let (straight, diagonal) = match move_cost {
            MoveCost::Sqrt2 if is_wide => WIDE,
            MoveCost::Sqrt2 => NARROW,
            MoveCost::Uniform => (UNIT, UNIT),
            MoveCost::TenFourteen => (10 * UNIT, 14 * UNIT),
        };
        Self { move_cost, straight, diagonal, is_wide }
    }

    /// The same, but where paths would tie the one with fewer diagonals wins. Jump point search prunes on the
    /// understanding that a diagonal costs more; all the surcharges on a path add up to less than one move.
    pub fn with_dearer_diagonals(self) -> Self {
        Self { diagonal: self.diagonal.max(self.straight + 1), ..self }
    }

    /// The cost of moving in `direction`, `times` over.
    #[inline]
    pub fn moves<L: Length>(&self, direction: Direction, times: u32) -> L {
        L::product(if direction.is_diagonal() { self.diagonal } else { self.straight }, times)
    }

    /// The estimate for a goal that is `one` cells away along one axis and `other` along the other.
    #[inline]
    pub fn estimate<L: Length>(&self, heuristic: Heuristic, one: u32, other: u32) -> L {
        let (short, long) = (one.min(other), one.max(other));
        match heuristic {
            Heuristic::Manhattan => L::product(self.straight, short + long),
            Heuristic::Octile => L::product(self.straight, long - short) + L::product(self.diagonal, short),
            Heuristic::Chebyshev => L::product(self.straight, long),
            Heuristic::Euclidean => L::rounded(self.straight as f64 * (squared(one, other) as f64).sqrt()),
            Heuristic::Zero => L::default(),
        }
    }

    /// The cost of a path of this length: the same double that pricing its cells gives.
    pub fn path_cost(&self, length: u128) -> f64 {
        if self.move_cost != MoveCost::Sqrt2 {
            return (length / u128::from(UNIT)) as f64;
        }
        // Modulo q the length is bp, and p is its own inverse.
        let (q, p) = (u128::from(self.straight), u128::from(self.diagonal));
        let diagonals = length % q * (p - q) % q;
        self.move_cost.total(((length - diagonals * p) / q) as u64, diagonals as u64)
    }

    /// Any scaled value, an estimate say, in the query's units.
    pub fn unscaled(&self, value: u128) -> f64 {
        value as f64 / self.straight as f64 * self.move_cost.total(1, 0)
    }
}

/// The square of the straight-line distance.
#[inline]
pub(crate) fn squared(one: u32, other: u32) -> u64 {
    u64::from(one).pow(2) + u64::from(other).pow(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scales_solve_pells_equation_and_outgrow_their_limits() {
        for ((q, p), limit) in [(NARROW, NARROW_LIMIT as u64), (WIDE, 1 << 41)] {
            assert_eq!(u128::from(p).pow(2), 2 * u128::from(q).pow(2) + 1);
            assert!(q > limit);
        }
    }

    #[test]
    fn near_ties_keep_their_order() {
        let metric = Metric::new(MoveCost::Sqrt2, f64::INFINITY);
        let (mut straight, mut diagonal) = (1u128, 1u128);
        while diagonal < 1 << 40 {
            let scaled =
                (straight * u128::from(metric.straight)).cmp(&(diagonal * u128::from(metric.diagonal)));
            assert_eq!(
                scaled,
                straight.pow(2).cmp(&(2 * diagonal.pow(2))),
                "{straight} against {diagonal}√2"
            );
            (straight, diagonal) = (straight + 2 * diagonal, straight + diagonal);
        }
    }
}
