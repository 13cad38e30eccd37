use std::marker::PhantomData;
use std::ops::Deref;

use mazewalk_search::{BestFirst, NodeId, Side, Space, Successor};

use super::jps::jump;
use super::jps_pruning::Pruning;
use crate::metric::Length;
use crate::plan::Plan;
use crate::{Cell, Direction, Grid, Path, Result, memory};

pub type GridSearch<L> = BestFirst<L, Direction>;

/// The moves that a plan allows on a grid, which `G` borrows or shares. A cell's id is its place in reading order.
pub struct GridSpace<G, L> {
    pub grid: G,
    pub plan: Plan,
    jumps: bool,
    /// For each set of straight directions, and of diagonal ones, their places in the neighbour order.
    places: [[u8; 16]; 2],
    length: PhantomData<L>,
}

/// A set of places in the neighbour order, a bit for each.
#[derive(Default)]
pub struct Places(u8);

impl<G: Deref<Target = Grid>, L: Length> GridSpace<G, L> {
    pub fn new(grid: G, plan: Plan) -> Self {
        let mut places = [[0; 16]; 2];
        for (place, &direction) in plan.order.iter().enumerate() {
            let (sets, bit) = (&mut places[direction as usize / 4], direction as usize % 4);
            (0..).zip(sets).for_each(|(set, places): (u8, _)| *places |= (set >> bit & 1) << place);
        }
        Self { grid, jumps: plan.strategy.algorithm.facts().jumps, plan, places, length: PhantomData }
    }

    /// What one move costs.
    #[inline(always)]
    pub fn cost(&self, direction: Direction, entered: Cell) -> L {
        self.plan.metric.moves(direction, self.grid.cost(entered).into())
    }

    /// A jump marks none of the cells it passes, so a route that is not the cheapest can cross itself.
    fn erase_loops(&self, cells: &mut Vec<Cell>) -> Result<()> {
        let mut is_kept = memory::filled(self.grid.cell_count(), false)?;
        let mut kept = 0;
        for place in 0..cells.len() {
            let id = self.id(cells[place]) as usize;
            while is_kept[id] {
                kept -= 1;
                is_kept[self.id(cells[kept]) as usize] = false;
            }
            is_kept[id] = true;
            cells[kept] = cells[place];
            kept += 1;
        }
        cells.truncate(kept);
        Ok(())
    }
}

impl<G: Deref<Target = Grid>, L: Length> Space for GridSpace<G, L> {
    type Node = Cell;
    type Edge = Direction;
    type Cost = L;
    type Slots = Places;
    type Path = Path;

    fn node_count(&self) -> usize {
        self.grid.cell_count()
    }

    #[inline(always)]
    fn id(&self, cell: Cell) -> NodeId {
        self.grid.index(cell)
    }

    #[inline(always)]
    fn node(&self, id: NodeId) -> Cell {
        self.grid.cell(id)
    }

    fn start(&self) -> Cell {
        self.plan.start
    }

    fn goals(&self) -> &[Cell] {
        self.plan.goals.cells()
    }

    #[inline(always)]
    fn is_goal(&self, cell: Cell) -> bool {
        self.plan.goals.contains(cell)
    }

    #[inline(always)]
    fn slots(&self, _: Side, cell: Cell, came_by: Option<Direction>) -> Places {
        let (rule, open) = (self.plan.diagonal, self.grid.open_neighbors(cell));
        let mut moves = open.allowed_by(rule) & self.grid.passages(cell);
        if let Some(heading) = came_by.filter(|_| self.jumps) {
            moves = moves & Pruning::of(rule, heading).unpruned(open);
        }
        Places(self.places[0][usize::from(moves.0 & 15)] | self.places[1][usize::from(moves.0 >> 4)])
    }

    #[inline(always)]
    fn successor(&self, side: Side, cell: Cell, slot: u32) -> Option<Successor<Self>> {
        let edge = self.plan.order[slot as usize % 8];
        if self.jumps {
            let (node, moves) = jump(&self.grid, &self.plan, cell, edge)?;
            return Some(Successor { node, edge, cost: self.plan.metric.moves(edge, moves) });
        }
        let node = cell.neighbor(edge);
        Some(Successor { node, edge, cost: self.cost(edge, if side == Side::Forward { node } else { cell }) })
    }

    #[inline(always)]
    fn step_back(&self, side: Side, cell: Cell, edge: Direction) -> (Cell, L) {
        let previous = cell.neighbor(edge.opposite());
        (previous, self.cost(edge, if side == Side::Forward { cell } else { previous }))
    }

    #[inline(always)]
    fn unit(&self) -> L {
        L::product(self.plan.metric.straight, 1)
    }

    fn path(&self, mut cells: Vec<Cell>, _: impl Iterator<Item = Direction>) -> Result<Path> {
        if self.jumps && self.plan.strategy.risk.is_some() {
            self.erase_loops(&mut cells)?;
        }
        Ok(Path::new(&self.grid, self.plan.move_cost, cells))
    }

    fn value(&self, cost_so_far: L, estimate: L) -> f64 {
        self.plan.metric.path_cost(cost_so_far.to_bits()) + self.plan.metric.unscaled(estimate.to_bits())
    }

    #[inline]
    fn estimate(&self, side: Side, cell: Cell) -> L {
        let plan = &self.plan;
        match side {
            Side::Forward => {
                plan.goals.nearest(cell, |one, other| plan.estimate(one, other)).unwrap_or_default()
            }
            Side::Backward => {
                plan.estimate(cell.row.abs_diff(plan.start.row), cell.col.abs_diff(plan.start.col))
            }
        }
    }

    fn is_slow_to_estimate(&self) -> bool {
        self.plan.goals.is_scattered()
    }
}

impl Iterator for Places {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl DoubleEndedIterator for Places {
    #[inline(always)]
    fn next_back(&mut self) -> Option<u32> {
        let last = self.0.checked_ilog2()?;
        self.0 ^= 1 << last;
        Some(last)
    }
}

impl ExactSizeIterator for Places {}
