use mazewalk_base::Dice;

use super::{Aid, is_near};
use crate::game::Moves;
use crate::kernel::effort::Effort;
use crate::kernel::errand::Errand;
use crate::kernel::{Kernel, Scratch};
use crate::{Cell, Grid, Result, memory};

const SAMPLES: usize = 24;

/// Sample queries. Their work is counted and not timed, so that a grid is prepared alike on every machine.
pub(super) struct Trial<'a> {
    grid: &'a Grid,
    moves: Moves,
    /// Each has a route.
    pairs: Vec<[Cell; 2]>,
    pub best: Option<Aid>,
    work_to_beat: u64,
}

impl<'a> Trial<'a> {
    pub fn new(grid: &'a Grid, moves: Moves, scratch: &mut Scratch) -> Result<Self> {
        let mut open = memory::with_capacity(grid.open_count())?;
        open.extend(grid.cells().filter(|&cell| grid.is_open(cell)).map(|cell| grid.index(cell)));
        let mut dice = Dice::default();
        let mut trial = Self { grid, moves, pairs: Vec::new(), best: None, work_to_beat: 0 };
        for _ in 0..SAMPLES {
            let pair = [(); 2].map(|()| grid.cell(open[dice.index(open.len())]));
            if !is_near(pair[0], pair[1])
                && let Some(work) = trial.work(pair, None, scratch)?
            {
                trial.pairs.push(pair);
                // The count is rough, so an aid has to win clearly.
                trial.work_to_beat += work - work / 6;
            }
        }
        Ok(trial)
    }

    /// A cell of what is probably the largest region. `None` if there is no route long enough to help with.
    pub fn seed(&self) -> Option<Cell> {
        self.pairs.first().map(|pair| pair[0])
    }

    /// `None` if there is no route.
    fn work(&self, [from, to]: [Cell; 2], aid: Option<&Aid>, scratch: &mut Scratch) -> Result<Option<u64>> {
        let (kernel, mut effort) =
            (Kernel::for_any_order(self.grid, self.moves.diagonal, aid, 1), Effort::new(false));
        let route =
            kernel.search(&Errand::new(self.grid, self.moves, &[from], to, aid), scratch, &mut effort)?;
        // In units of about what it takes to scan a line or to look at an edge.
        let per_node = match (kernel, aid) {
            (Kernel::TwoStackAstar, _) => 3,
            (Kernel::BlockJps, None) => 14,
            (Kernel::BlockJps, Some(_)) => 22,
            (_, None) => 7,
            (_, Some(_)) => 10,
        };
        Ok(route.map(|_| effort.scans + per_node * effort.stats.expanded))
    }

    /// Keeps `aid` if it is the best so far.
    pub fn offer(&mut self, aid: Option<Aid>, scratch: &mut Scratch) -> Result<()> {
        let Some(aid) = aid else { return Ok(()) };
        let works = self
            .pairs
            .iter()
            .map(|&pair| self.work(pair, Some(&aid), scratch).map(Option::unwrap_or_default));
        let work = works.sum::<Result<u64>>()?;
        if work < self.work_to_beat {
            (self.best, self.work_to_beat) = (Some(aid), work);
        }
        Ok(())
    }
}
