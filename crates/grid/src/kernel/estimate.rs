use crate::metric::Metric;
use crate::plan::Plan;
use crate::{Cell, Diagonal, Heuristic};

/// An estimate that is linear in the longer and the shorter of the two distances to a goal.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub per_long: u64,
    pub per_short: u64,
}

impl Estimate {
    /// For any heuristic but the Euclidean.
    pub fn new(metric: Metric, heuristic: Heuristic) -> Self {
        let per_long = metric.estimate(heuristic, 1, 0);
        Self { per_long, per_short: metric.estimate::<u64>(heuristic, 1, 1) - per_long }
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
