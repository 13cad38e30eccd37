//! Listing every simple path by backtracking, with linear work between one path and the next.
//!
//! Cells on no path at all are dropped first. Then, as in Johnson's algorithm for circuits, a cell that led to
//! no goal stays blocked until something that stood in its way is freed.

use super::run::Context;
use super::stack::PathStack;
use super::{DONE, Event, MORE, Method, Observer, Progress, Workspace};
use crate::plan::Plan;
use crate::usable::Survey;
use crate::{Cell, Directions, Grid, Result, memory};

pub(super) struct AllPaths {
    /// Until it is known which cells are usable.
    survey: Option<Survey>,
    /// Each cell with whether a path has been found through it since it was entered.
    path: PathStack<bool>,
    /// Usable, not on the path and not blocked.
    is_free: Vec<bool>,
    /// For each cell, the blocked neighbours to free along with it.
    waiting: Vec<Directions>,
    /// Cells to free before the path moves again.
    freeing: Vec<Cell>,
    /// Usable goals that are not on the path.
    goals_ahead: usize,
}

impl AllPaths {
    pub fn new(grid: &Grid, plan: &Plan) -> Result<Self> {
        Ok(Self {
            survey: Some(Survey::new(grid, plan)?),
            path: PathStack::new(),
            is_free: Vec::new(),
            waiting: Vec::new(),
            freeing: Vec::new(),
            goals_ahead: 0,
        })
    }

    fn begin<O: Observer>(&mut self, context: &mut Context<O>, usable: Vec<bool>) -> Progress {
        let Context { grid, plan, .. } = *context;
        self.goals_ahead =
            plan.goals.cells().iter().filter(|&&goal| usable[grid.index(goal) as usize]).count();
        (self.survey, self.is_free) = (None, usable);
        self.waiting = memory::filled(grid.cell_count(), Directions::default())?;
        if self.goals_ahead == 0 { DONE } else { self.enter(context, plan.start) }
    }

    fn enter<O: Observer>(&mut self, context: &mut Context<O>, cell: Cell) -> Progress {
        let Context { grid, plan, .. } = *context;
        let is_goal = plan.goals.contains(cell);
        self.is_free[grid.index(cell) as usize] = false;
        self.goals_ahead -= usize::from(is_goal);
        let onward =
            if self.goals_ahead == 0 { Directions::default() } else { grid.moves(cell, plan.diagonal) };
        let depth = self.path.push(cell, onward, is_goal)?;
        context.advance(cell, u128::from(plan.metric.straight) * (depth as u128 - 1), depth)?;
        if is_goal { context.list(self.path.cells()?) } else { MORE }
    }

    fn free(&mut self, grid: &Grid, cell: Cell) -> Progress {
        let index = grid.index(cell) as usize;
        self.is_free[index] = true;
        for direction in std::mem::take(&mut self.waiting[index]) {
            memory::push(&mut self.freeing, cell.neighbor(direction))?;
        }
        MORE
    }
}

impl<O: Observer> Method<O> for AllPaths {
    fn step(&mut self, context: &mut Context<O>, _: &mut Workspace) -> Progress {
        let Context { grid, plan, .. } = *context;
        if let Some(survey) = &mut self.survey {
            let usable = survey.step(grid, &plan.goals)?;
            return usable.map_or(MORE, |usable| self.begin(context, usable));
        }
        if let Some(cell) = self.freeing.pop() {
            return self.free(grid, cell);
        }
        let Some(top) = self.path.top() else { return DONE };
        while let Some(direction) = top.next_move(plan) {
            let next = top.cell.neighbor(direction);
            if self.is_free[grid.index(next) as usize] {
                return self.enter(context, next);
            }
        }

        let (cell, led_to_goal) = (top.cell, top.note);
        self.path.pop();
        context.observer.observe(Event::Retreat)?;
        let Some(parent) = self.path.top() else { return DONE };
        parent.note |= led_to_goal;
        self.goals_ahead += usize::from(plan.goals.contains(cell));
        if led_to_goal {
            return self.free(grid, cell);
        }
        for direction in grid.moves(cell, plan.diagonal) {
            let waiting = &mut self.waiting[grid.index(cell.neighbor(direction)) as usize];
            *waiting = *waiting | direction.opposite();
        }
        MORE
    }
}
