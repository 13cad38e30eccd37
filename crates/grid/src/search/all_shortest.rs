//! Every path that ties for cheapest: settle the distances, sweep back from the nearest goals over the moves
//! that keep to them, then walk those moves.

use std::collections::BinaryHeap;
use std::marker::PhantomData;

use num_bigint::BigUint;

use super::moves::GridSearch;
use super::run::{Context, Stored};
use super::stack::PathStack;
use super::{DONE, MORE, Method, Observer, Progress, Side, Workspace};
use crate::{Cell, Directions, Heuristic, Result, memory};

pub(super) struct AllShortest<L> {
    phase: Phase,
    /// The cost of the nearest goal.
    best: Option<u128>,
    /// Cells on a cheapest path, farthest first, each with ways from it to a goal. A cell has an entry for each
    /// move out of it. The numbers stay zero, and so take no memory, unless the paths are being counted.
    sweep: BinaryHeap<(u128, Cell, BigUint)>,
    /// For each cell, the moves that stay on a cheapest path.
    onward: Vec<Directions>,
    path: PathStack<()>,
    length: PhantomData<L>,
}

enum Phase {
    Settle,
    Sweep,
    Walk,
}

impl<L: Stored> AllShortest<L> {
    pub fn new<O: Observer>(context: &mut Context<O>, search: &mut GridSearch<L>) -> Result<Self> {
        context.begin(Side::Forward, search)?;
        Ok(Self {
            phase: Phase::Settle,
            best: None,
            sweep: BinaryHeap::new(),
            onward: Vec::new(),
            path: PathStack::new(),
            length: PhantomData,
        })
    }

    fn settle<O: Observer>(&mut self, context: &mut Context<O>, search: &mut GridSearch<L>) -> Progress {
        let plan = context.plan;
        // With an estimate, cells of other tied paths can still be waiting after the last goal has left.
        let has_every_goal =
            plan.heuristic == Heuristic::Zero && self.sweep.len() == plan.goals.cells().len();
        let next: Option<u128> = search.next_priority(Side::Forward).map(L::into);
        // A weighted or Euclidean estimate has been through a double, which may have rounded it up.
        let may_tie = |best| next.is_some_and(|next| next <= best + 1 + (best >> 50));
        if self.best.is_some_and(|best| has_every_goal || !may_tie(best)) {
            self.onward = memory::filled(context.grid.cell_count(), Directions::default())?;
            self.phase = Phase::Sweep;
            return MORE;
        }
        let Some(cell) = context.take(Side::Forward, search)? else { return DONE };
        if plan.goals.contains(cell) && (self.best.is_none() || self.best == next) {
            self.best = next;
            let ways = BigUint::from(context.findings.count.is_some());
            memory::check(self.sweep.try_reserve(1))?;
            self.sweep.push((next.unwrap_or_default(), cell, ways));
            return MORE;
        }
        context.expand(Side::Forward, search, cell, &mut None).and(MORE)
    }

    fn sweep<O: Observer>(&mut self, context: &mut Context<O>, search: &GridSearch<L>) -> Progress {
        let Context { grid, plan, .. } = *context;
        let Some((distance, cell, mut ways)) = self.sweep.pop() else { return DONE };
        while self.sweep.peek().is_some_and(|(_, next, _)| *next == cell) {
            ways += self.sweep.pop().map(|(.., more)| more).unwrap_or_default();
        }
        if cell == plan.start {
            context.findings.count = context.findings.count.is_some().then_some(ways);
            self.phase = Phase::Walk;
            return self.enter(context, cell);
        }
        for back in grid.moves(cell, plan.diagonal) {
            let (previous, direction) = (cell.neighbor(back), back.opposite());
            let index = grid.index(previous);
            if let Some(cost) = search.visits.settled(Side::Forward, index)
                && (cost + context.moves::<L>(Side::Forward).cost(previous, direction)).into() == distance
            {
                self.onward[index as usize] = self.onward[index as usize] | direction;
                memory::check(self.sweep.try_reserve(1))?;
                self.sweep.push((cost.into(), previous, ways.clone()));
            }
        }
        MORE
    }

    fn walk<O: Observer>(&mut self, context: &mut Context<O>) -> Progress {
        let Some(top) = self.path.top() else { return DONE };
        match top.next_move(context.plan).map(|direction| top.cell.neighbor(direction)) {
            Some(next) => self.enter(context, next),
            None => self.path.pop().map_or(DONE, |_| MORE),
        }
    }

    fn enter<O: Observer>(&mut self, context: &mut Context<O>, cell: Cell) -> Progress {
        let onward = self.onward[context.grid.index(cell) as usize];
        self.path.push(cell, onward, ())?;
        if onward.is_empty() { context.list(self.path.cells()?) } else { MORE }
    }
}

impl<L: Stored, O: Observer> Method<O> for AllShortest<L> {
    fn step(&mut self, context: &mut Context<O>, workspace: &mut Workspace) -> Progress {
        let search = L::search(workspace);
        match self.phase {
            Phase::Settle => self.settle(context, search),
            Phase::Sweep => self.sweep(context, search),
            Phase::Walk => self.walk(context),
        }
    }
}
