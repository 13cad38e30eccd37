//! The searches. Each is a [`Method`] that a [`Run`] advances one step at a time, so the page can spread one
//! over many frames and watch it through an [`Observer`].

mod all_paths;
mod all_shortest;
pub mod best_first;
mod deepening;
pub mod flood;
pub mod frontier;
mod jumps;
pub mod moves;
mod one_way;
mod reach;
mod run;
mod stack;
mod two_way;
mod visits;

use std::ops::ControlFlow;

pub use deepening::IDA_STAR_BUDGET;
pub use run::MAX_LISTED_CELLS;
pub(crate) use run::{Run, Workspace};

use crate::{Cell, Result};

/// The end from which a cell was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// From the start.
    Forward,
    /// From the goals, in a bidirectional search.
    Backward,
}

impl Side {
    #[inline(always)]
    pub(crate) fn other(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }
}

/// Something a search did. Costs are scaled.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    /// A cell joined the frontier, or got a new way to it, from the cell last taken.
    Offer(Side, Cell, u128),
    /// A cell left the frontier. If it was waiting on the other side too, it is dropped there.
    Take(Side, Cell),
    /// The current path of a backtracking search grew to a cell.
    Advance(Cell, u128),
    /// It gave up its last cell.
    Retreat,
    /// IDA* began a round with this bound.
    Round(u128),
    /// A path was added to the solution.
    Found,
}

pub(crate) trait Observer {
    fn observe(&mut self, event: Event) -> Result<()>;
}

/// Sees nothing, and compiles to nothing.
impl Observer for () {
    #[inline]
    fn observe(&mut self, _: Event) -> Result<()> {
        Ok(())
    }
}

/// `Break` once the search is over.
type Progress = Result<ControlFlow<()>>;
const MORE: Progress = Ok(ControlFlow::Continue(()));
const DONE: Progress = Ok(ControlFlow::Break(()));

/// A way of answering a query. A step does a small, bounded amount of work.
trait Method<O: Observer> {
    fn step(&mut self, context: &mut run::Context<O>, workspace: &mut Workspace) -> Progress;
}
