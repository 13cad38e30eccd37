use std::sync::Arc;

use num_bigint::BigUint;

use super::clearance::Clearance;
use super::regions::RegionCache;
use super::{Field, Movement, Moves, Unit};
use crate::kernel::Prepared;
use crate::plan::check_open;
use crate::{Cell, CellRole, Goals, Grid, Maze, MazeRef, Problem, Query, Result, Solution, Solver, memory};

/// A maze that is kept for many queries, with what has been worked out from it. Edits go through it, so that
/// nothing it keeps is ever out of date. Its grid has no thin walls.
pub struct Level {
    maze: Maze,
    regions: RegionCache,
    /// For the sizes above 1 that have been asked for, oldest first.
    larger: Vec<(Clearance, RegionCache)>,
    /// For the last movement that it was asked for and could help.
    prepared: Option<Arc<Prepared>>,
}

const MOST_SIZES_KEPT: usize = 8;

impl From<Maze> for Level {
    fn from(maze: Maze) -> Self {
        Self { maze, regions: RegionCache::default(), larger: Vec::new(), prepared: None }
    }
}

/// Looking at it and editing it.
impl Level {
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn grid(&self) -> &Grid {
        &self.maze.grid
    }

    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> Result<()> {
        let grid = &mut self.maze.grid;
        let was_wall = !grid.is_open(cell);
        grid.set_wall(cell, wall)?;
        if wall == was_wall {
            return Ok(());
        }
        self.prepared = None;
        self.regions.clear();
        self.larger.retain(|(clearance, _)| clearance.size <= Clearance::LARGEST_EDITABLE);
        self.larger.iter_mut().try_for_each(|(clearance, regions)| {
            regions.clear();
            clearance.follow_edit(grid, cell)
        })
    }

    pub fn set_cost(&mut self, cell: Cell, cost: u16) -> Result<()> {
        self.prepared.take_if(|_| self.maze.grid.contains(cell) && self.maze.grid.cost(cell) != cost);
        self.maze.grid.set_cost(cell, cost)?;
        // One that has no memory for costs is dropped, and built again when it is next needed.
        self.larger.retain_mut(|(clearance, _)| clearance.grid.set_cost(cell, cost).is_ok());
        Ok(())
    }
}

/// The questions of a [`Solver`], for any unit.
impl Level {
    pub fn solve(&mut self, solver: &mut Solver, query: &Query, unit: &Unit) -> Result<Solution> {
        let prepared = self.prepared_for(unit);
        self.as_seen_by(unit, query, &query.goals, |maze| {
            solver.solve_prepared(maze, query, prepared.as_deref())
        })
    }

    /// Spends bounded work on what makes later routes faster under `moves`, until the next edit. Returns false, and
    /// keeps nothing new, where nothing would help.
    pub fn prepare(&mut self, solver: &mut Solver, moves: Moves) -> Result<bool> {
        if self.prepared.as_ref().is_some_and(|prepared| prepared.serves(moves)) {
            return Ok(true);
        }
        let Some(prepared) = Prepared::new(self.grid(), moves, &mut solver.scratch)? else {
            return Ok(false);
        };
        self.prepared = Some(prepared.into());
        Ok(true)
    }

    /// Any unit but a plain one sees other walls than were prepared for.
    pub(super) fn prepared_for(&self, unit: &Unit) -> Option<Arc<Prepared>> {
        self.prepared.clone().filter(|_| unit.is_plain())
    }

    pub fn count(&mut self, solver: &mut Solver, query: &Query, unit: &Unit) -> Result<BigUint> {
        self.as_seen_by(unit, query, &query.goals, |maze| solver.count(maze, query))
    }

    pub fn distances(&mut self, solver: &mut Solver, query: &Query, unit: &Unit) -> Result<Vec<f64>> {
        self.as_seen_by(unit, query, &Goals::Border, |maze| solver.distances(maze, query))
    }

    /// `goals` are those that the unit must be able to stand on. The border asks nothing of it.
    fn as_seen_by<T>(
        &mut self,
        unit: &Unit,
        query: &Query,
        goals: &Goals,
        ask: impl FnOnce(MazeRef) -> Result<T>,
    ) -> Result<T> {
        if unit.is_plain() {
            return ask((&self.maze).into());
        }
        let (marked_start, marked_goals) = (self.maze.start, memory::copied(&self.maze.goals)?);
        let goals = match goals {
            Goals::Cells(cells) => &cells[..],
            Goals::Marked => &marked_goals,
            Goals::Border => &[],
        };
        let (grid, _) = self.ground(unit, query.start.or(marked_start), goals)?;
        let start = MazeRef { grid, start: marked_start, goals: &[] }.start_for(query)?;
        unit.avoiding(grid, Some(start), |grid| {
            check_not_avoided(grid, goals)?;
            ask(MazeRef { grid, start: Some(start), goals: &marked_goals })
        })
    }
}

/// A game's own questions. [`route`](Self::route) has a module to itself.
impl Level {
    /// Every cell within `max_cost` of `from`, with its cost, cheapest first.
    pub fn reachable(
        &mut self,
        solver: &mut Solver,
        from: Cell,
        max_cost: f64,
        Movement { moves, unit }: &Movement,
    ) -> Result<Vec<(Cell, f64)>> {
        let (grid, _) = self.ground(unit, Some(from), &[])?;
        unit.avoiding(grid, Some(from), |grid| solver.game.range.search(grid, from, max_cost, *moves))
    }

    /// The way to the nearest of `goals` from everywhere.
    pub fn field(&mut self, goals: &[Cell], Movement { moves, unit }: &Movement) -> Result<Field> {
        if goals.is_empty() {
            return Err(Problem::NoFieldGoals.into());
        }
        let (grid, _) = self.ground(unit, None, goals)?;
        unit.avoiding(grid, None, |grid| {
            check_not_avoided(grid, goals)?;
            Field::new(grid, goals, *moves)
        })
    }

    /// The grid that is open where `unit` fits, and its regions. It must fit at `start` and at each of `goals`.
    pub(super) fn ground(
        &mut self,
        unit: &Unit,
        start: Option<Cell>,
        goals: &[Cell],
    ) -> Result<(&mut Grid, &mut RegionCache)> {
        let ends = || {
            let goals = goals.iter().map(|&goal| (goal, CellRole::Goal));
            start.map(|start| (start, CellRole::Start)).into_iter().chain(goals)
        };
        ends().try_for_each(|(cell, role)| check_open(&self.maze.grid, cell, role))?;
        unit.check_avoid(&self.maze.grid)?;
        let size = unit.size;
        if size <= 1 {
            return Ok((&mut self.maze.grid, &mut self.regions));
        }
        let (Clearance { grid, .. }, regions) = self.clearance(size)?;
        match ends().find(|&(cell, _)| !grid.is_open(cell)) {
            Some((cell, role)) => Err(Problem::NoRoom { role, cell, size }.into()),
            None => Ok((grid, regions)),
        }
    }

    fn clearance(&mut self, size: u32) -> Result<&mut (Clearance, RegionCache)> {
        if let Some(kept) = self.larger.iter().position(|(clearance, _)| clearance.size == size) {
            return Ok(&mut self.larger[kept]);
        }
        if self.larger.len() == MOST_SIZES_KEPT {
            self.larger.remove(0);
        }
        Ok(self.larger.push_mut((Clearance::new(&self.maze.grid, size)?, RegionCache::default())))
    }
}

/// For goals that were open before the cells to avoid were closed.
fn check_not_avoided(grid: &Grid, goals: &[Cell]) -> Result<()> {
    let avoided = goals.iter().find(|&&goal| !grid.is_open(goal));
    avoided.map_or(Ok(()), |&cell| Err(Problem::AvoidedGoal { cell }.into()))
}
