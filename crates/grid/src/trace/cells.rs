//! A trace read in cells.

use std::ops::Deref;
use std::sync::Arc;

use mazewalk_search::trace::{self as by_id, NodeState, Reason};
use mazewalk_search::{BigUint, NodeId, Risk, Side};

use crate::{Cell, Grid, Heuristic, Mode, Solution};

/// A finished search, with every step of it.
pub struct Trace {
    pub(super) steps: by_id::Trace,
    pub(super) grid: Arc<Grid>,
    pub(super) heuristic: Heuristic,
    pub solution: Solution,
    /// How many paths the mode has, where that could be counted quickly.
    pub total: Option<BigUint>,
    /// What the cheapest path costs, where the solution's first may cost more.
    pub cheapest: Option<f64>,
    /// In mode all-exits with no guarantee, the least cost to the goal of each path.
    pub(super) cheapest_to_goals: Vec<f64>,
}

/// One of the trace's own values, with the trace whose grid turns its ids into cells.
#[derive(Clone, Copy)]
pub struct OnGrid<'a, T> {
    trace: &'a Trace,
    by_id: T,
}

pub type Moment<'a> = OnGrid<'a, by_id::Moment<'a>>;
pub type Visit<'a> = OnGrid<'a, by_id::Visit<'a>>;
pub type Action<'a> = by_id::Action<Visit<'a>>;

impl Deref for Trace {
    type Target = by_id::Trace;

    fn deref(&self) -> &by_id::Trace {
        &self.steps
    }
}

impl<T> Deref for OnGrid<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.by_id
    }
}

impl Trace {
    /// The least that one of the solution's paths could have cost: to its own goal in mode all-exits, and to the
    /// nearest goal otherwise. `None` in mode all-paths, which seeks no cheap path.
    pub fn least_cost_for(&self, path: usize) -> Option<f64> {
        match self.risk() {
            None => Some(self.solution.paths.get(path)?.cost),
            Some(_) if self.mode() == Mode::AllExits => self.cheapest_to_goals.get(path).copied(),
            Some(_) => self.cheapest,
        }
    }

    pub fn at(&self, step: u32) -> Moment<'_> {
        self.on_grid(self.steps.at(step))
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn start(&self) -> Cell {
        self.grid.cell(self.steps.start())
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.grid.contains(cell) && self.steps.is_goal(self.grid.index(cell))
    }

    pub fn heuristic(&self) -> Heuristic {
        self.heuristic
    }

    pub fn mode(&self) -> Mode {
        self.strategy().mode
    }

    pub fn is_bidirectional(&self) -> bool {
        self.strategy().bidirectional
    }

    /// Why the path may not be the cheapest.
    pub fn risk(&self) -> Option<Risk> {
        self.strategy().risk
    }

    fn on_grid<T>(&self, by_id: T) -> OnGrid<'_, T> {
        OnGrid { trace: self, by_id }
    }

    /// Outside the grid it is the id of no node.
    fn id(&self, cell: Cell) -> NodeId {
        if self.grid.contains(cell) { self.grid.index(cell) } else { NodeId::MAX }
    }
}

impl<'a> Moment<'a> {
    pub fn trace(self) -> &'a Trace {
        self.trace
    }

    pub fn state(self, cell: Cell) -> NodeState {
        self.by_id.state(self.trace.id(cell))
    }

    pub fn visit(self, cell: Cell) -> Option<Visit<'a>> {
        Some(self.trace.on_grid(self.by_id.visit(self.trace.id(cell))?))
    }

    pub fn visit_from(self, side: Side, cell: Cell) -> Option<Visit<'a>> {
        Some(self.trace.on_grid(self.by_id.visit_from(side, self.trace.id(cell))?))
    }

    pub fn current(self) -> Option<Visit<'a>> {
        Some(self.trace.on_grid(self.by_id.current()?))
    }

    pub fn action(self) -> Action<'a> {
        self.by_id.action().map(|visit| self.trace.on_grid(visit))
    }

    pub fn offered(self) -> Vec<Visit<'a>> {
        self.by_id.offered().into_iter().map(|visit| self.trace.on_grid(visit)).collect()
    }

    pub fn frontier(self, side: Side) -> Vec<Visit<'a>> {
        self.by_id.frontier(side).into_iter().map(|visit| self.trace.on_grid(visit)).collect()
    }

    pub fn reason(self) -> (Reason, Option<Visit<'a>>) {
        let (reason, rival) = self.by_id.reason();
        (reason, rival.map(|visit| self.trace.on_grid(visit)))
    }

    /// Grades some cells of one row.
    pub fn shade(self, row: u32, cols: &[u32], shades: &mut [u8]) {
        self.by_id.shade(self.trace.id(Cell::new(row, 0)), cols, shades);
    }
}

impl Visit<'_> {
    pub fn cell(self) -> Cell {
        self.trace.grid.cell(self.node())
    }

    pub fn parent(self) -> Option<Self> {
        Some(self.trace.on_grid(self.by_id.parent()?))
    }

    pub fn way_back(self) -> impl Iterator<Item = Self> {
        self.by_id.way_back().map(|visit| self.trace.on_grid(visit))
    }

    pub fn reason_against(self, rival: Self) -> Reason {
        self.by_id.reason_against(rival.by_id)
    }
}
