use super::estimate::Estimate;
use super::packing::Packing;
use super::prepared::{Aid, Bearings};
use crate::game::Moves;
use crate::{Cell, Diagonal, Grid};

/// A search from any of several cells to one. With several goals the kernels search from them to the start, so that
/// there is one cell to estimate the way to, and one to look out for in a jump.
#[derive(Clone, Copy)]
pub(super) struct Errand<'a> {
    pub grid: &'a Grid,
    pub rule: Diagonal,
    /// Of moves over cells that cost 1.
    pub prices: Estimate,
    /// Ascending.
    pub sources: &'a [Cell],
    pub target: Cell,
    pub aid: Option<&'a Aid>,
}

impl<'a> Errand<'a> {
    pub fn new(
        grid: &'a Grid,
        moves: Moves,
        sources: &'a [Cell],
        target: Cell,
        aid: Option<&'a Aid>,
    ) -> Self {
        Self { grid, rule: moves.diagonal, prices: Estimate::of_moves(moves), sources, target, aid }
    }

    pub fn bearings(&self) -> Option<Bearings<'a>> {
        let Some(Aid::Landmarks(landmarks)) = self.aid else { return None };
        Some(landmarks.towards(Packing::new(self.grid).index(self.target)))
    }
}
