use std::f64::consts::SQRT_2;

use crate::{Direction, MoveCost};

/// The cost `whole + roots × √2`. Both parts are integers, so the order of the moves does not change its value,
/// which is the very double that pricing the path gives.
///
/// Values order and tie as the true costs do up to 2²⁵. Beyond that, costs within a rounding may be taken as equal.
#[derive(Clone, Copy, Default)]
pub(super) struct Sum {
    whole: f64,
    pub roots: f64,
}

impl Sum {
    /// The sum that has this value and this many roots.
    #[inline(always)]
    pub fn of(value: f64, roots: f64) -> Self {
        Self { whole: (value - roots * SQRT_2).round_ties_even(), roots }
    }

    #[inline(always)]
    pub fn value(self) -> f64 {
        self.whole + self.roots * SQRT_2
    }

    /// After a move at `price` that is charged for a cell of this cost.
    #[inline(always)]
    pub fn plus(self, price: Self, cell_cost: u16) -> Self {
        let times = f64::from(cell_cost);
        Self { whole: self.whole + price.whole * times, roots: self.roots + price.roots * times }
    }
}

/// What a straight and a diagonal move cost.
#[derive(Clone, Copy)]
pub(super) struct Prices(pub [Sum; 2]);

impl Prices {
    pub fn new(move_cost: MoveCost) -> Self {
        let whole = |whole| Sum { whole, roots: 0.0 };
        let diagonal = match move_cost {
            MoveCost::Sqrt2 => Sum { whole: 0.0, roots: 1.0 },
            _ => whole(move_cost.total(0, 1)),
        };
        Self([whole(move_cost.total(1, 0)), diagonal])
    }

    #[inline(always)]
    pub fn of(&self, direction: Direction) -> Sum {
        self.0[usize::from(direction.is_diagonal())]
    }
}
