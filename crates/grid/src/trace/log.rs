//! What a search did, kept so that any step can be read directly, with no snapshots and no replay.

use crate::search::{Event, Observer, Side};
use crate::{Cell, Grid, Result, memory};

/// No entry, or a step that never comes.
pub(super) const NONE: u32 = u32::MAX;

pub(super) const BLOCK: usize = 64;

/// Backtracking revisits cells, so its log has no natural bound. The search goes on past this one.
pub const MAX_BACKTRACKING_STEPS: usize = 1_000_000;

/// One way to one cell: an offer to the frontier, or an advance of the current path.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Entry {
    pub cost: u128,
    pub index: u32,
    pub parent: u32,
    /// The entry for the same cell that this one replaced.
    pub replaced: u32,
    /// The step that made it. Entries are in step order.
    pub step: u32,
    pub side: Side,
}

/// One cell's history on one side, with all that painting needs close together.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub opened: u32,
    pub closed: u32,
    pub latest: u32,
    /// The scaled cost at which it closed, roughly.
    pub depth: f32,
}

pub(super) struct Log {
    cols: u32,
    pub entries: Vec<Entry>,
    /// For each entry, the step at which it left the frontier or was replaced.
    pub until: Vec<u32>,
    /// For each step from 1, the entry taken or, when backtracking, the end of the current path.
    pub steps: Vec<u32>,
    /// Row-major, for each side. The backward one is empty unless it is searched.
    pub marks: [Vec<Mark>; 2],
    pub deepest: f32,
    /// The step at which each path was found.
    pub found: Vec<u32>,
    /// The first step and the bound of each round of IDA*.
    pub rounds: Vec<(u32, u128)>,
    /// The search went on past the last step kept.
    pub is_cut_short: bool,
}

impl Log {
    /// It observes nothing until [`Self::prepare`] is done.
    pub fn new(grid: &Grid, is_two_way: bool) -> Result<Self> {
        let marks = |is_used: bool| memory::with_capacity(if is_used { grid.cell_count() } else { 0 });
        Ok(Self {
            cols: grid.cols(),
            entries: memory::with_capacity(grid.open_count())?,
            until: Vec::new(),
            steps: Vec::new(),
            marks: [marks(true)?, marks(is_two_way)?],
            deepest: 0.0,
            found: Vec::new(),
            rounds: Vec::new(),
            is_cut_short: false,
        })
    }

    /// Marks up to `more` cells as unseen, and returns whether all are. Fresh memory is slow to touch.
    pub fn prepare(&mut self, grid: &Grid, more: usize) -> bool {
        let unseen = Mark { opened: NONE, closed: NONE, latest: NONE, depth: 0.0 };
        let ready = self.marks[0].len().saturating_add(more).min(grid.cell_count());
        self.marks
            .iter_mut()
            .filter(|marks| marks.capacity() > 0)
            .for_each(|marks| marks.resize(ready, unseen));
        ready == grid.cell_count()
    }

    fn now(&self) -> u32 {
        self.steps.len() as u32
    }

    fn current(&self) -> u32 {
        self.steps.last().copied().unwrap_or(NONE)
    }

    fn add(&mut self, side: Side, cell: Cell, cost: u128, step: u32) -> Result<()> {
        let (index, parent) = (cell.row * self.cols + cell.col, self.current());
        let mark = &mut self.marks[side as usize][index as usize];
        let replaced = std::mem::replace(&mut mark.latest, self.entries.len() as u32);
        mark.opened = mark.opened.min(step);
        if let Some(until) = self.until.get_mut(replaced as usize) {
            *until = step.min(*until);
        }
        memory::push(&mut self.until, NONE)?;
        memory::push(&mut self.entries, Entry { cost, index, parent, replaced, step, side })
    }

    fn take(&mut self, side: Side, cell: Cell) -> Result<()> {
        let step = self.now() + 1;
        let index = (cell.row * self.cols + cell.col) as usize;
        if let Some(opposite) = self.marks[1 - side as usize].get(index)
            && let Some(until) = self.until.get_mut(opposite.latest as usize)
        {
            *until = step;
        }
        let mark = &mut self.marks[side as usize][index];
        if mark.closed == NONE {
            (mark.closed, mark.depth) = (step, self.entries[mark.latest as usize].cost as f32);
            self.deepest = self.deepest.max(mark.depth);
        }
        self.until[mark.latest as usize] = step;
        memory::push(&mut self.steps, mark.latest)
    }
}

impl Observer for Log {
    fn observe(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Offer(side, cell, cost) => self.add(side, cell, cost, self.now()),
            Event::Take(side, cell) => self.take(side, cell),
            Event::Found => {
                let step = self.now();
                memory::push(&mut self.found, step)
            }
            _ if self.steps.len() >= MAX_BACKTRACKING_STEPS => {
                self.is_cut_short = true;
                Ok(())
            }
            Event::Advance(cell, cost) => {
                self.add(Side::Forward, cell, cost, self.now() + 1)?;
                self.take(Side::Forward, cell)
            }
            Event::Retreat => {
                let parent = self.entries[self.current() as usize].parent;
                memory::push(&mut self.steps, parent)
            }
            Event::Round(bound) => {
                let step = self.now() + 1;
                memory::push(&mut self.rounds, (step, bound))
            }
        }
    }
}
