//! What the paths of a search with no guarantee could have cost.

use std::sync::Arc;

use mazewalk_search::trace::Log;
use mazewalk_search::{Side, Space};

use crate::metric::Length;
use crate::plan::Plan;
use crate::search::{GridRun, GridSearch, GridSpace};
use crate::{Grid, Mode, Path, Result, memory};

pub(super) enum Yardstick<L: Length> {
    /// A* to the nearest goal.
    Nearest(Box<GridRun<Arc<Grid>, L>>),
    /// Dijkstra's algorithm, until the end of each path is settled.
    Each(Box<Flood<L>>),
}

pub(super) struct Flood<L> {
    space: GridSpace<Arc<Grid>, L>,
    nearest: Option<f64>,
    costs: Vec<f64>,
}

impl<L: Length> Yardstick<L> {
    /// `optimal` is the plan of a search that cannot miss the nearest goal.
    pub fn new(grid: Arc<Grid>, optimal: Plan, mode: Mode, search: &mut GridSearch<L>) -> Result<Self> {
        if mode == Mode::Shortest {
            return Ok(Self::Nearest(Box::new(GridRun::new(grid, optimal)?)));
        }
        let space = GridSpace::new(grid, optimal);
        search.flood(&space, Side::Forward, Default::default())?;
        Ok(Self::Each(Box::new(Flood { space, nearest: None, costs: Vec::new() })))
    }

    /// Makes up to `steps` steps towards measuring `paths`, and returns whether it is done.
    pub fn advance(&mut self, search: &mut GridSearch<L>, paths: &[Path], steps: u64) -> Result<bool> {
        let Flood { space, nearest, costs } = match self {
            Self::Nearest(run) => return run.advance(search, &mut None::<&mut Log>, steps),
            Self::Each(flood) => &mut **flood,
        };
        let cost_of = |search: &GridSearch<L>, cell| {
            Some(space.value(search.settled(Side::Forward, space.id(cell))?, L::default()))
        };
        for _ in 0..steps {
            let Some(path) = paths.get(costs.len()) else { return Ok(true) };
            if let Some(cost) = cost_of(search, path.cells[path.steps()]) {
                memory::push(costs, cost)?;
            } else if let Some(cell) = search.settle_next(space, Side::Forward)?
                && nearest.is_none()
                && space.is_goal(cell)
            {
                *nearest = cost_of(search, cell);
            }
        }
        Ok(false)
    }

    /// The cost of the nearest goal and, in mode all-exits, the least cost to the end of each path.
    pub fn finish(self) -> (Option<f64>, Vec<f64>) {
        match self {
            Self::Nearest(run) => (run.findings().paths.first().map(|path| path.cost), Vec::new()),
            Self::Each(flood) => (flood.nearest, flood.costs),
        }
    }
}
