//! Reading one step of a trace.

use std::cmp::Ordering;

use super::log::{BLOCK, Entry, Mark, NONE};
use super::{Side, Trace};
use crate::search::best_first::Space;
use crate::search::frontier::{Discipline, Rank};
use crate::search::moves::Moves;
use crate::{Algorithm, Cell};

/// The state of a search after one of its steps.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub(super) trace: &'a Trace,
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellState {
    Unseen,
    Waiting,
    Explored,
}

/// What a step did.
#[derive(Clone, Copy)]
pub enum Action<'a> {
    /// Step 0.
    Begin,
    Take(Visit<'a>),
    Advance(Visit<'a>),
    /// The path gave up this cell.
    Retreat(Visit<'a>),
}

/// One way to one cell, as the search knew it for a while.
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    trace: &'a Trace,
    id: u32,
}

impl Trace {
    fn visit(&self, id: u32) -> Option<Visit<'_>> {
        (id != NONE).then_some(Visit { trace: self, id })
    }

    fn discipline(&self) -> Discipline {
        Discipline::of(self.plan.algorithm, self.plan.tie_break)
    }
}

impl<'a> Moment<'a> {
    pub fn trace(self) -> &'a Trace {
        self.trace
    }

    pub fn is_last(self) -> bool {
        self.step == self.trace.step_count()
    }

    fn marks(self, cell: Cell) -> impl Iterator<Item = (Side, &'a Mark)> {
        let Trace { grid, log, .. } = self.trace;
        let index = if grid.contains(cell) { grid.index(cell) as usize } else { usize::MAX };
        [Side::Forward, Side::Backward]
            .into_iter()
            .filter_map(move |side| Some((side, log.marks[side as usize].get(index)?)))
    }

    pub fn state(self, cell: Cell) -> CellState {
        let mut state = CellState::Unseen;
        for (_, mark) in self.marks(cell) {
            if mark.closed <= self.step {
                return CellState::Explored;
            }
            if mark.opened <= self.step {
                state = CellState::Waiting;
            }
        }
        state
    }

    /// The best way to `cell` known by now, on the side that got to it first.
    pub fn visit(self, cell: Cell) -> Option<Visit<'a>> {
        let first = self.marks(cell).min_by_key(|(_, mark)| (mark.closed > self.step, mark.opened))?;
        self.visit_from(first.0, cell)
    }

    pub fn visit_from(self, side: Side, cell: Cell) -> Option<Visit<'a>> {
        let (_, mark) = self.marks(cell).find(|(marked, _)| *marked == side)?;
        std::iter::successors(self.trace.visit(mark.latest), |visit| visit.replaced())
            .find(|visit| visit.step() <= self.step)
    }

    /// The cell just taken or, when backtracking, the end of the current path.
    pub fn current(self) -> Option<Visit<'a>> {
        self.trace.visit(*self.trace.log.steps.get(self.step.checked_sub(1)? as usize)?)
    }

    pub fn action(self) -> Action<'a> {
        let before = self.trace.at(self.step.saturating_sub(1));
        match (self.current(), before.current()) {
            (Some(taken), _) if !self.trace.is_backtracking() => Action::Take(taken),
            (Some(entered), _) if entered.step() == self.step => Action::Advance(entered),
            (_, Some(left)) => Action::Retreat(left),
            _ => Action::Begin,
        }
    }

    /// What this step added to the frontier or improved on it, in neighbour order.
    pub fn offered(self) -> Vec<Visit<'a>> {
        let entries = &self.trace.log.entries;
        let ids = entries.partition_point(|entry| entry.step < self.step)..self.entry_count();
        let mut offered: Vec<_> = ids.filter_map(|id| self.trace.visit(id as u32)).collect();
        if self.trace.discipline() == Discipline::Stack {
            offered.reverse();
        }
        offered
    }

    fn entry_count(self) -> usize {
        self.trace.log.entries.partition_point(|entry| entry.step <= self.step)
    }

    /// What is on one side's frontier, in no particular order.
    pub(super) fn waiting(self, side: Side) -> impl Iterator<Item = Visit<'a>> {
        let blocks = (0..).step_by(BLOCK).zip(self.trace.log.until[..self.entry_count()].chunks(BLOCK));
        let live = blocks.zip(&self.trace.block_ends).filter(move |&(_, &end)| end > self.step);
        let ends = live.flat_map(|((first, block), _)| (first..).zip(block));
        let visits = ends
            .filter(move |&(_, &until)| until > self.step)
            .map(move |(id, _)| Visit { trace: self.trace, id });
        visits.filter(move |visit| visit.side() == side)
    }

    /// One side's frontier in the order it will be served or, when backtracking, the current path from its end.
    pub fn frontier(self, side: Side) -> Vec<Visit<'a>> {
        if self.trace.is_backtracking() {
            return self
                .current()
                .filter(|_| side == Side::Forward)
                .iter()
                .flat_map(|end| end.way_back())
                .collect();
        }
        let mut waiting: Vec<_> = self.waiting(side).collect();
        match self.trace.discipline() {
            Discipline::Queue => {}
            Discipline::Stack => waiting.reverse(),
            _ => waiting.sort_by_cached_key(|visit| visit.rank()),
        }
        waiting
    }

    /// How many of the solution's paths have been found by now.
    pub fn paths_found(self) -> usize {
        self.trace.log.found.partition_point(|&step| step <= self.step)
    }

    /// The bound of the round of IDA* under way.
    pub fn bound(self) -> Option<f64> {
        let rounds = &self.trace.log.rounds;
        let &(_, bound) = rounds[..rounds.partition_point(|&(step, _)| step <= self.step)].last()?;
        Some(self.trace.plan.metric.unscaled(bound))
    }
}

impl<'a> Visit<'a> {
    fn entry(self) -> Entry {
        self.trace.log.entries[self.id as usize]
    }

    fn mark(self) -> &'a Mark {
        let Entry { side, index, .. } = self.entry();
        &self.trace.log.marks[side as usize][index as usize]
    }

    pub fn cell(self) -> Cell {
        self.trace.grid.cell(self.entry().index)
    }

    pub fn side(self) -> Side {
        self.entry().side
    }

    /// The step that found this way.
    pub fn step(self) -> u32 {
        self.entry().step
    }

    /// The step that first found any way to the cell.
    pub fn discovered(self) -> u32 {
        self.mark().opened
    }

    /// The step at which the cell leaves the frontier, if it ever does.
    pub fn taken(self) -> Option<u32> {
        Some(self.mark().closed).filter(|&step| step != NONE)
    }

    pub fn parent(self) -> Option<Self> {
        self.trace.visit(self.entry().parent)
    }

    /// The way to the same cell that this one took over from.
    pub fn replaced(self) -> Option<Self> {
        self.trace.visit(self.entry().replaced)
    }

    /// This visit, its parent, and so on to where the search began.
    pub fn way_back(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |visit| visit.parent())
    }

    /// The cost so far. BFS and DFS count moves instead.
    pub fn g(self) -> f64 {
        let (plan, cost) = (&self.trace.plan, self.entry().cost);
        match plan.algorithm {
            Algorithm::Bfs | Algorithm::Dfs => (cost / u128::from(plan.metric.straight)) as f64,
            _ => plan.metric.path_cost(cost),
        }
    }

    /// The weighted estimate, for the algorithms that take one.
    pub fn h(self) -> Option<f64> {
        let plan = &self.trace.plan;
        plan.algorithm.is_informed().then(|| plan.metric.unscaled(self.estimate()))
    }

    /// `g + h`, for the algorithms that go by it.
    pub fn f(self) -> Option<f64> {
        self.h().filter(|_| self.trace.plan.algorithm != Algorithm::Greedy).map(|h| self.g() + h)
    }

    fn estimate(self) -> u128 {
        Moves::new(&self.trace.grid, &self.trace.plan, self.side()).estimate(self.cell())
    }

    pub(super) fn discipline(self) -> Discipline {
        self.trace.discipline()
    }

    pub(super) fn rank(self) -> Option<Rank<u128>> {
        // The first entry for a cell is made when the cell arrives, so its number orders arrivals.
        let first = std::iter::successors(Some(self), |visit| visit.replaced()).last()?;
        self.trace.discipline().rank(self.entry().cost, self.estimate(), first.id)
    }

    /// `Less` if the frontier serves this visit before `other`.
    pub(super) fn turn_against(self, other: Self) -> Ordering {
        match self.trace.discipline() {
            Discipline::Queue => self.id.cmp(&other.id),
            Discipline::Stack => other.id.cmp(&self.id),
            _ => self.rank().cmp(&other.rank()),
        }
    }
}
