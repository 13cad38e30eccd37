//! A grid as something to search.

use std::marker::PhantomData;

use super::Side;
use super::best_first::{BestFirst, Space};
use super::frontier::Discipline;
use super::jumps::Jumper;
use crate::metric::Length;
use crate::plan::Plan;
use crate::{Algorithm, Cell, Direction, Directions, Grid, Heuristic, Result, memory};

pub type GridSearch<L> = BestFirst<L, Option<Direction>>;

/// The moves that a plan allows on a grid, made from the start or, in reverse, from the goals.
pub struct Moves<'a, L> {
    grid: &'a Grid,
    plan: &'a Plan,
    side: Side,
    length: PhantomData<L>,
}

impl<'a, L: Length> Moves<'a, L> {
    pub fn new(grid: &'a Grid, plan: &'a Plan, side: Side) -> Self {
        Self { grid, plan, side, length: PhantomData }
    }

    /// Where this side begins.
    pub fn sources(&self) -> &'a [Cell] {
        match self.side {
            Side::Forward => std::slice::from_ref(&self.plan.start),
            Side::Backward => self.plan.goals.cells(),
        }
    }

    pub fn restart(&self, search: &mut GridSearch<L>) -> Result<()> {
        search.restart(self.grid.cell_count(), Discipline::of(self.plan.algorithm, self.plan.tie_break))
    }

    pub fn seed(&self, search: &mut GridSearch<L>) -> Result<()> {
        self.sources().iter().try_for_each(|&source| search.seed(self, source))
    }

    /// What the search charges for one move out of `from`. BFS and DFS only count moves.
    #[inline(always)]
    pub fn cost(&self, from: Cell, direction: Direction) -> L {
        if matches!(self.plan.algorithm, Algorithm::Bfs | Algorithm::Dfs) {
            return L::product(self.plan.metric.straight, 1);
        }
        let entered = if self.side == Side::Forward { from.neighbor(direction) } else { from };
        self.plan.metric.moves(direction, self.grid.cost(entered).into())
    }

    /// Every cell from `cell` back to where this side began.
    pub fn walk_back(&self, search: &GridSearch<L>, mut cell: Cell) -> Result<Vec<Cell>> {
        let mut cells = vec![cell];
        while let Some(visit) = search.visits.get(self.side, self.index(cell))
            && let Some(direction) = visit.came_by
        {
            // A jump does not record its length: it began where the costs add up.
            let (reached_at, mut walked) = (visit.cost_so_far, L::default());
            loop {
                cell = cell.neighbor(direction.opposite());
                memory::push(&mut cells, cell)?;
                walked = walked + self.cost(cell, direction);
                if search
                    .visits
                    .settled(self.side, self.index(cell))
                    .is_some_and(|cost| cost + walked == reached_at)
                {
                    break;
                }
            }
        }
        Ok(cells)
    }

    /// Every cell from where this side began to `cell`.
    pub fn route_to(&self, search: &GridSearch<L>, cell: Cell) -> Result<Vec<Cell>> {
        let mut cells = self.walk_back(search, cell)?;
        cells.reverse();
        if self.plan.algorithm == Algorithm::Jps && self.plan.risk.is_some() {
            self.erase_loops(&mut cells)?;
        }
        Ok(cells)
    }

    /// A jump marks none of the cells it passes, so a route that is not the cheapest can cross itself.
    fn erase_loops(&self, cells: &mut Vec<Cell>) -> Result<()> {
        let mut is_kept = memory::filled(self.grid.cell_count(), false)?;
        let mut kept = 0;
        for place in 0..cells.len() {
            let index = self.index(cells[place]) as usize;
            while is_kept[index] {
                kept -= 1;
                is_kept[self.index(cells[kept]) as usize] = false;
            }
            is_kept[index] = true;
            cells[kept] = cells[place];
            kept += 1;
        }
        cells.truncate(kept);
        Ok(())
    }
}

impl<L: Length> Space for Moves<'_, L> {
    type Node = Cell;
    type Cost = L;
    type Link = Option<Direction>;

    #[inline]
    fn side(&self) -> Side {
        self.side
    }

    #[inline]
    fn index(&self, cell: Cell) -> u32 {
        self.grid.index(cell)
    }

    #[inline]
    fn node(&self, index: u32) -> Cell {
        self.grid.cell(index)
    }

    #[inline]
    fn estimate(&self, cell: Cell) -> L {
        let plan = self.plan;
        match self.side {
            _ if plan.heuristic == Heuristic::Zero => L::default(),
            Side::Forward => {
                plan.goals.nearest(cell, |one, other| plan.estimate(one, other)).unwrap_or_default()
            }
            Side::Backward => {
                plan.estimate(cell.row.abs_diff(plan.start.row), cell.col.abs_diff(plan.start.col))
            }
        }
    }

    #[inline]
    fn for_each_edge(
        &self,
        cell: Cell,
        came_by: Option<Direction>,
        mut edge: impl FnMut(Cell, Option<Direction>, L) -> Result<()>,
    ) -> Result<()> {
        let Self { grid, plan, .. } = *self;
        let jumper = (plan.algorithm == Algorithm::Jps).then_some(Jumper { grid, plan });
        let mut directions = match (&jumper, came_by) {
            (Some(jumper), Some(heading)) => jumper.worth_trying(cell, heading),
            _ => grid.moves(cell, plan.diagonal),
        };
        let mut order = plan.order;
        if plan.algorithm == Algorithm::Dfs {
            // The first neighbour has to end up on top of the stack.
            order.reverse();
        }
        for direction in order {
            if directions.is_empty() {
                break;
            } else if !directions.contains(direction) {
                continue;
            }
            directions.0 ^= Directions::from(direction).0;
            let (next, cost) = match jumper.as_ref().map(|jumper| jumper.jump(cell, direction)) {
                None => (cell.neighbor(direction), self.cost(cell, direction)),
                Some(Some((landing, moves))) => (landing, plan.metric.moves(direction, moves)),
                Some(None) => continue,
            };
            edge(next, Some(direction), cost)?;
        }
        Ok(())
    }
}
