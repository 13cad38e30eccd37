//! Iterative-deepening A*: rounds of depth-first search under a rising bound on cost plus estimate.
//!
//! Within a round, a cell is entered again only by a cheaper way. Without that, open ground would take
//! exponential time.

use super::best_first::Space;
use super::moves::{GridSearch, Moves};
use super::reach::Reach;
use super::run::{Context, Stored};
use super::stack::PathStack;
use super::{DONE, Event, MORE, Method, Observer, Progress, Side, Workspace};
use crate::{Cell, Problem, Result, memory};

/// The most times IDA* may enter a cell, over all its rounds, before it is refused as too large.
pub const IDA_STAR_BUDGET: u64 = 8_000_000;
/// Only the last round shows that no goal is reachable, and the budget may run out first. So after this many
/// cells, or the whole grid's worth if that is more, the search pauses to find out.
const PATIENCE: usize = 500_000;

pub(super) struct Deepening<L> {
    /// Each cell with its cost so far.
    path: PathStack<L>,
    bound: L,
    /// The least total that this round has turned back from.
    next_bound: Option<L>,
    /// Where the nearest goal is slow to find, each cell's estimate once it is known, so that the budget bounds
    /// the time however many goals there are.
    estimates: Vec<L>,
    reach: Option<Reach>,
}

impl<L: Stored> Deepening<L> {
    pub fn new<O: Observer>(context: &Context<O>) -> Result<Self> {
        let estimate = context.moves(Side::Forward).estimate(context.plan.start);
        let remembered = if context.plan.goals.is_scattered() { context.grid.cell_count() } else { 0 };
        let estimates = memory::filled(remembered, L::default())?;
        Ok(Self {
            path: PathStack::new(),
            bound: estimate,
            next_bound: Some(estimate),
            estimates,
            reach: None,
        })
    }

    fn enter<O: Observer>(
        &mut self,
        context: &mut Context<O>,
        search: &mut GridSearch<L>,
        cell: Cell,
        cost: L,
    ) -> Progress {
        let Context { grid, plan, .. } = *context;
        let entered = context.findings.solution.stats.expanded;
        if entered == PATIENCE.max(grid.cell_count()) as u64 {
            self.reach = Some(Reach::new(grid, plan)?);
        }
        if entered >= IDA_STAR_BUDGET {
            return Err(Problem::IdaStarOverBudget.into());
        }
        search.visits.open(Side::Forward, grid.index(cell), cost, None)?;
        let depth = self.path.push(cell, grid.moves(cell, plan.diagonal), cost)?;
        context.advance(cell, cost.into(), depth)?;
        if plan.goals.contains(cell) { context.list(self.path.cells()?).and(DONE) } else { MORE }
    }
}

impl<L: Stored, O: Observer> Method<O> for Deepening<L> {
    fn step(&mut self, context: &mut Context<O>, workspace: &mut Workspace) -> Progress {
        if let Some(reach) = &mut self.reach {
            let Some(is_reachable) = reach.step(context.grid, context.plan)? else { return MORE };
            self.reach = None;
            return if is_reachable { MORE } else { DONE };
        }
        let search = L::search(workspace);
        let Some(top) = self.path.top() else {
            let Some(bound) = self.next_bound.take() else { return DONE };
            self.bound = bound;
            search.visits.restart(context.grid.cell_count())?;
            context.observer.observe(Event::Round(bound.into()))?;
            return self.enter(context, search, context.plan.start, L::default());
        };
        let moves = context.moves::<L>(Side::Forward);
        while let Some(direction) = top.next_move(context.plan) {
            let (next, cost) = (top.cell.neighbor(direction), top.note + moves.cost(top.cell, direction));
            if search
                .visits
                .get(Side::Forward, moves.index(next))
                .is_some_and(|known| cost >= { known.cost_so_far })
            {
                continue;
            }
            let total = cost + recall(&mut self.estimates, &moves, next);
            if total <= self.bound {
                return self.enter(context, search, next, cost);
            }
            self.next_bound = Some(self.next_bound.map_or(total, |least| least.min(total)));
        }
        self.path.pop();
        context.observer.observe(Event::Retreat).and(MORE)
    }
}

#[inline]
fn recall<L: Stored>(estimates: &mut [L], moves: &Moves<L>, cell: Cell) -> L {
    let Some(known) = estimates.get_mut(moves.index(cell) as usize) else { return moves.estimate(cell) };
    if *known == L::default() {
        *known = moves.estimate(cell);
    }
    *known
}
