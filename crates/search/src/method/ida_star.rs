//! Iterative-deepening A*: rounds of depth-first search under a rising bound on cost plus estimate.
//!
//! Within a round, a node is entered again only by a cheaper way. Without that, open ground would take exponential
//! time.

use mazewalk_base::{Result, memory};

use super::context::{Context, DONE, MORE, Method, Progress};
use super::path_stack::PathStack;
use super::reachability::Reachability;
use crate::cost::Cost;
use crate::observer::{Event, Fate, Observer};
use crate::problem::Problem;
use crate::space::{Side, Space};

/// The most times IDA* may enter a node, over all its rounds, before it is refused as too large.
pub const IDA_STAR_BUDGET: u64 = 8_000_000;
/// Only the last round shows that no goal is reachable, and the budget may run out first. So after this many nodes,
/// or the whole space's worth if that is more, the search pauses to find out.
const PATIENCE: usize = 500_000;

pub(crate) struct IdaStar<S: Space> {
    /// Each node with its cost so far.
    path: PathStack<S, S::Cost>,
    bound: S::Cost,
    /// The least total that this round has turned back from.
    next_bound: Option<S::Cost>,
    /// Where estimates are slow, each node's once it is known, so that the budget bounds the time.
    estimates: Vec<S::Cost>,
    reachability: Option<Reachability>,
}

impl<S: Space> IdaStar<S> {
    pub fn new(space: &S) -> Result<Self> {
        let bound = space.estimate(Side::Forward, space.start());
        let remembered = if space.is_slow_to_estimate() { space.node_count() } else { 0 };
        let estimates = memory::filled(remembered, S::Cost::default())?;
        Ok(Self { path: PathStack::new(), bound, next_bound: Some(bound), estimates, reachability: None })
    }

    fn enter<O: Observer>(
        &mut self,
        context: &mut Context<S, O>,
        node: S::Node,
        edge: Option<S::Edge>,
        cost: S::Cost,
    ) -> Progress {
        let (space, entered) = (context.space, context.findings.stats.expanded);
        if entered == PATIENCE.max(space.node_count()) as u64 {
            self.reachability = Some(Reachability::new(space)?);
        }
        if entered >= IDA_STAR_BUDGET {
            return Err(Problem::IdaStarOverBudget.into());
        }
        context.search.reached.open(Side::Forward, space.id(node), cost, None)?;
        self.path.push(node, edge, space.slots(Side::Forward, node, edge), cost)?;
        context.advance(node, edge, cost, self.path.len())?;
        if space.is_goal(node) { self.path.list(context).and(DONE) } else { MORE }
    }
}

impl<S: Space> Method<S> for IdaStar<S> {
    fn step<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        let Context { space, strategy, .. } = *context;
        if let Some(check) = &mut self.reachability {
            let Some(is_reachable) = check.step(space)? else { return MORE };
            self.reachability = None;
            return if is_reachable { MORE } else { DONE };
        }
        let Some(top) = self.path.top() else {
            let Some(bound) = self.next_bound.take() else { return DONE };
            self.bound = bound;
            context.search.reached.restart(space.node_count())?;
            context.observer.observe(Event::Round(bound.to_bits()))?;
            return self.enter(context, space.start(), None, S::Cost::default());
        };
        while let Some(next) = top.next_successor(space, strategy) {
            let (cost, known) =
                (top.note + next.cost, context.search.reached.get(Side::Forward, space.id(next.node)));
            if known.is_some_and(|known| cost >= { known.cost_so_far }) {
                context.prune(&next, cost, Fate::Repeated)?;
                continue;
            }
            let total = cost + recall(&mut self.estimates, space, next.node);
            if total <= self.bound {
                return self.enter(context, next.node, Some(next.edge), cost);
            }
            context.prune(&next, cost, Fate::OverBound)?;
            self.next_bound = Some(self.next_bound.map_or(total, |least| least.min(total)));
        }
        self.path.pop();
        context.observer.observe(Event::Retreat).and(MORE)
    }
}

#[inline]
fn recall<S: Space>(estimates: &mut [S::Cost], space: &S, node: S::Node) -> S::Cost {
    let Some(known) = estimates.get_mut(space.id(node) as usize) else {
        return space.estimate(Side::Forward, node);
    };
    if *known == S::Cost::default() {
        *known = space.estimate(Side::Forward, node);
    }
    *known
}
