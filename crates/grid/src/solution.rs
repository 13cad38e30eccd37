use crate::{Algorithm, Cell, Grid, MoveCost, Stats};

/// A way from the start to a goal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Path {
    /// The start first, the goal last, and every cell between.
    pub cells: Vec<Cell>,
    /// The cost of its moves. The start is not charged.
    pub cost: f64,
}

impl Path {
    /// Prices a chain of adjacent cells. Straight and diagonal moves are summed apart, as integers, so paths
    /// that tie have the very same cost.
    #[doc(hidden)]
    pub fn new(grid: &Grid, move_cost: MoveCost, cells: Vec<Cell>) -> Self {
        let mut sums = [0u64; 2];
        let has_costs = grid.has_costs();
        for pair in cells.windows(2) {
            let diagonal = pair[0].row != pair[1].row && pair[0].col != pair[1].col;
            sums[usize::from(diagonal)] += if has_costs { grid.cost(pair[1]).into() } else { 1 };
        }
        Self { cells, cost: move_cost.total(sums[0], sums[1]) }
    }

    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.cells.len().saturating_sub(1)
    }
}

impl MoveCost {
    pub(crate) fn total(self, straight: u64, diagonal: u64) -> f64 {
        match self {
            Self::Sqrt2 => straight as f64 + diagonal as f64 * std::f64::consts::SQRT_2,
            Self::Uniform => (straight + diagonal) as f64,
            Self::TenFourteen => (10 * straight + 14 * diagonal) as f64,
        }
    }
}

/// The answer to a [`Query`](crate::Query).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Empty when no goal is reachable.
    pub paths: Vec<Path>,
    /// The mode has more paths than were returned.
    pub truncated: bool,
    /// These settings guarantee cheapest paths on this grid.
    pub optimal: bool,
    /// The method that ran, which is never [`Algorithm::Auto`].
    pub algorithm: Algorithm,
    /// How much work it did.
    pub stats: Stats,
    /// If asked for, and no goal is reachable: a cheapest path to the reachable cell nearest a goal in a
    /// straight line. Ties go to the cheaper path.
    pub closest: Option<Path>,
    /// If asked for: the cells in the order they left the frontier.
    pub order: Option<Vec<Cell>>,
}
