use crate::game::Moves;
use crate::metric::Metric;
use crate::plan::Plan;
use crate::{Cell, Diagonal, Direction, Heuristic, MoveCost};

/// An estimate that is linear in the longer and the shorter of the two distances to a goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Estimate {
    pub per_long: u64,
    pub per_short: u64,
}

impl Estimate {
    /// For any heuristic but the Euclidean.
    pub fn new(metric: Metric, heuristic: Heuristic) -> Self {
        let per_long = metric.estimate(heuristic, 1, 0);
        Self { per_long, per_short: metric.estimate::<u64>(heuristic, 1, 1) - per_long }
    }

    /// What moves cost on open ground, in units in which any narrow search adds exactly.
    ///
    /// Where paths would tie, the one with fewer diagonals wins, since jump point search prunes on the understanding
    /// that a diagonal costs more. All the surcharges on a path add up to less than one move.
    pub fn of_moves(Moves { diagonal, move_cost }: Moves) -> Self {
        match (diagonal, move_cost) {
            (Diagonal::Never, _) => Self { per_long: 1, per_short: 1 },
            (_, MoveCost::Uniform) => Self { per_long: 1 << 31, per_short: 1 },
            _ => Self::new(Metric::new(move_cost, 0.0), Heuristic::Octile),
        }
    }

    pub fn times(self, cost: u16) -> Self {
        Self { per_long: self.per_long * u64::from(cost), per_short: self.per_short * u64::from(cost) }
    }

    /// The price of one move.
    #[inline(always)]
    pub fn of_move(self, direction: Direction) -> u64 {
        self.per_long + if direction.is_diagonal() { self.per_short } else { 0 }
    }

    /// Whether it is nothing at all, or just what a path costs on open ground.
    pub fn is_zero_or_exact(self, Plan { metric, diagonal, .. }: &Plan) -> bool {
        let across = if *diagonal == Diagonal::Never { 2 * metric.straight } else { metric.diagonal };
        self.per_long == 0 || (self.of(1, 0), self.of(1, 1)) == (metric.straight, across)
    }

    #[inline(always)]
    pub fn of(self, one: u32, other: u32) -> u64 {
        self.per_long * u64::from(one.max(other)) + self.per_short * u64::from(one.min(other))
    }

    #[inline(always)]
    pub fn between(self, from: Cell, to: Cell) -> u64 {
        self.of(from.row.abs_diff(to.row), from.col.abs_diff(to.col))
    }
}
