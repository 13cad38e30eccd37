//! Which cells a path that repeats no cell can use.
//!
//! Join the start and every goal to one extra vertex, the sink. Such a path is then a cycle through the edge
//! from the sink to the start, and the vertices on those cycles are that edge's biconnected block.

use crate::goals::GoalSet;
use crate::plan::Plan;
use crate::{Cell, Diagonal, Direction, Directions, Grid, Result, memory};

/// The depth of the sink, which is the root of the depth-first tree. The start lies just below it.
const SINK: u32 = 0;
const UNSEEN: u32 = u32::MAX;
const MOVES_PER_STEP: u32 = 16;

/// A cell on the way from the start to where the walk is.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Ancestor {
    /// The least depth that one edge reaches from this cell or from below it.
    low: u32,
    untried: Directions,
    entered_by: Direction,
}

/// For each cell in reading order, whether it lies on some path from the start to a goal that repeats no cell.
pub(crate) fn usable_cells(grid: &Grid, plan: &Plan) -> Result<Vec<bool>> {
    let mut block = Biconnected::new(grid, plan)?;
    loop {
        if let Some(usable) = block.step(grid, &plan.goals)? {
            return Ok(usable);
        }
    }
}

/// [`usable_cells`], in a form that can be paused. It walks the depth-first tree, then marks the part of it that
/// no single cell cuts off from the sink.
pub(crate) struct Biconnected {
    rule: Diagonal,
    depths: Vec<u32>,
    /// For each cell, the moves to those of its children that it does not cut off.
    children: Vec<Directions>,
    /// Where the walk is. It is the last of `ancestors`.
    cell: Cell,
    ancestors: Vec<Ancestor>,
    unmarked: Vec<Cell>,
    usable: Vec<bool>,
}

impl Biconnected {
    pub fn new(grid: &Grid, plan: &Plan) -> Result<Self> {
        let mut block = Self {
            rule: plan.diagonal,
            depths: memory::filled(grid.cell_count(), UNSEEN)?,
            children: memory::filled(grid.cell_count(), Directions::default())?,
            cell: plan.start,
            // Growing by steps would take up to three times as much.
            ancestors: memory::with_capacity(grid.open_count())?,
            unmarked: Vec::new(),
            usable: memory::filled(grid.cell_count(), false)?,
        };
        block.enter(grid, plan.start, Direction::E, plan.goals.contains(plan.start))?;
        Ok(block)
    }

    /// Does about as much work as a step of a search. The last one gives the answer.
    pub fn step(&mut self, grid: &Grid, goals: &GoalSet) -> Result<Option<Vec<bool>>> {
        for _ in 0..MOVES_PER_STEP {
            if let Some(here) = self.ancestors.last_mut() {
                let Some(direction) = here.untried.next() else {
                    self.retreat(grid);
                    continue;
                };
                let next = self.cell.neighbor(direction);
                match self.depths[grid.index(next) as usize] {
                    UNSEEN => self.enter(grid, next, direction, goals.contains(next))?,
                    depth => here.low = here.low.min(depth),
                }
            } else if let Some(cell) = self.unmarked.pop() {
                let index = grid.index(cell) as usize;
                self.usable[index] = true;
                for direction in self.children[index] {
                    memory::push(&mut self.unmarked, cell.neighbor(direction))?;
                }
            } else {
                return Ok(Some(std::mem::take(&mut self.usable)));
            }
        }
        Ok(None)
    }

    #[inline]
    fn enter(&mut self, grid: &Grid, cell: Cell, entered_by: Direction, is_goal: bool) -> Result<()> {
        self.cell = cell;
        self.depths[grid.index(cell) as usize] = self.ancestors.len() as u32 + 1;
        let low = if is_goal { SINK } else { UNSEEN };
        memory::push(&mut self.ancestors, Ancestor { low, untried: grid.moves(cell, self.rule), entered_by })
    }

    fn retreat(&mut self, grid: &Grid) {
        let Some(child) = self.ancestors.pop() else { return };
        let Some(parent) = self.ancestors.last_mut() else {
            return self.unmarked.extend((child.low == SINK).then_some(self.cell));
        };
        self.cell = self.cell.neighbor(child.entered_by.opposite());
        let index = grid.index(self.cell) as usize;
        if child.low < self.depths[index] {
            self.children[index] = self.children[index] | child.entered_by;
            parent.low = parent.low.min(child.low);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Goals, Maze, Query};

    fn mark_paths(grid: &Grid, rule: Diagonal, goals: &[Cell], path: &mut Vec<Cell>, used: &mut [bool]) {
        let cell = path[path.len() - 1];
        if goals.contains(&cell) {
            path.iter().for_each(|&cell| used[grid.index(cell) as usize] = true);
        }
        for next in grid.moves(cell, rule).map(|direction| cell.neighbor(direction)) {
            if !path.contains(&next) {
                path.push(next);
                mark_paths(grid, rule, goals, path, used);
                path.pop();
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn equals_the_cells_of_every_listed_path(
            walls in prop::collection::vec(prop::bool::weighted(0.4), 16),
            rule in prop::sample::select(Diagonal::ALL),
            ends in prop::collection::vec((0..4u32, 0..4u32).prop_map(Cell::from), 2..5),
        ) {
            let grid = Grid::from_fn(4, 4, |cell| walls[(cell.row * 4 + cell.col) as usize] && !ends.contains(&cell))?;
            let (start, goals) = (ends[0], &ends[1..]);
            let mut used = vec![false; 16];
            mark_paths(&grid, rule, goals, &mut vec![start], &mut used);
            let query = Query { start: Some(start), goals: Goals::Cells(goals.to_vec()), diagonal: rule, ..Query::default() };
            let maze = Maze::from(grid);
            prop_assert_eq!(usable_cells(&maze.grid, &Plan::new((&maze).into(), &query)?)?, used);
        }
    }
}
