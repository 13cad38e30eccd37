//! The one loop behind BFS, DFS, Dijkstra's algorithm, greedy search, A* and jump point search.

use mazewalk_base::{Result, memory};

use crate::algorithm::Frontier;
use crate::cost::Cost;
use crate::observer::{Event, Fate, Observer, Way};
use crate::open_list::OpenList;
use crate::options::{Strategy, TieBreak};
use crate::reached::Reached;
use crate::space::{NodeId, Side, Space, Successor};

/// A search in progress, from one end or from both, with one record for each node that it has reached. Its driver
/// pops and expands in turn, and decides when to stop. Its memory serves one search after another.
///
/// A node that one end has popped is finished for the other too: the best route through it is already known.
pub struct BestFirst<C: Cost, E: Copy> {
    strategy: Strategy,
    pub(crate) reached: Reached<C, E>,
    open_lists: [OpenList<C>; 2],
    /// How many nodes are waiting, not counting stale entries.
    pub(crate) waiting: u32,
    /// How many entries have been put on a stack.
    stacked: u32,
    /// The cheapest whole route that the two ends have seen, and the node where its halves meet.
    pub(crate) meeting: Option<(C, NodeId)>,
}

/// Nodes, and the edges between them.
pub(crate) type Walk<S> = (Vec<<S as Space>::Node>, Vec<<S as Space>::Edge>);

impl<C: Cost, E: Copy> Default for BestFirst<C, E> {
    fn default() -> Self {
        Self {
            strategy: Strategy::flood(TieBreak::default()),
            reached: Reached::new(),
            open_lists: Default::default(),
            waiting: 0,
            stacked: 0,
            meeting: None,
        }
    }
}

impl<C: Cost, E: Copy> BestFirst<C, E> {
    /// Begins Dijkstra's algorithm from one end, to be carried on by [`Self::settle_next`].
    pub fn flood<S: Space<Cost = C, Edge = E>>(
        &mut self,
        space: &S,
        side: Side,
        tie_break: TieBreak,
    ) -> Result<()> {
        self.restart(space.node_count(), &Strategy::flood(tie_break))?;
        self.seed(space, side, &mut ())
    }

    /// Pops and expands the next node, and returns it.
    #[inline]
    pub fn settle_next<S: Space<Cost = C, Edge = E>>(
        &mut self,
        space: &S,
        side: Side,
    ) -> Result<Option<S::Node>> {
        let Some(node) = self.pop(side).map(|id| space.node(id)) else { return Ok(None) };
        self.expand(space, side, node, &mut ()).map(|()| Some(node))
    }

    /// The final cost of a node that has left the frontier.
    #[inline]
    pub fn settled(&self, side: Side, node: NodeId) -> Option<C> {
        self.reached.settled(side, node)
    }

    /// The best path known from the start to `node`.
    pub fn path_to<S: Space<Cost = C, Edge = E>>(&self, space: &S, node: S::Node) -> Result<S::Path> {
        let (mut nodes, edges) = self.walk_back(space, Side::Forward, node)?;
        nodes.reverse();
        space.path(nodes, edges.into_iter().rev())
    }

    pub(crate) fn restart(&mut self, node_count: usize, strategy: &Strategy) -> Result<()> {
        self.open_lists.iter_mut().for_each(OpenList::clear);
        (self.strategy, self.waiting, self.stacked, self.meeting) = (*strategy, 0, 0, None);
        self.reached.restart(node_count)
    }

    /// Puts the start, or the goals, on the frontier.
    pub(crate) fn seed<S: Space<Cost = C, Edge = E>>(
        &mut self,
        space: &S,
        side: Side,
        observer: &mut impl Observer,
    ) -> Result<()> {
        let start = [space.start()];
        for &node in if side == Side::Forward { &start } else { space.goals() } {
            self.waiting += 1;
            let arrival = self.push(space, side, node, None, C::default())?;
            let way = Way::new(space, side, node, None, C::default());
            observer.observe(Event::Push { way, arrival, replaces: false })?;
        }
        Ok(())
    }

    /// The priority of the node that would be popped; in a queue, its cost so far.
    pub(crate) fn next_priority(&mut self, side: Side) -> Option<C> {
        let open_list = &mut self.open_lists[side as usize];
        loop {
            let (id, priority) = open_list.peek()?;
            let record = self.reached.get(side, id)?;
            if !record.is_closed() {
                return Some(priority.unwrap_or(record.cost_so_far));
            }
            open_list.pop();
        }
    }

    /// Removes the next node from the frontier, for good.
    pub(crate) fn pop(&mut self, side: Side) -> Option<NodeId> {
        loop {
            let id = self.open_lists[side as usize].pop()?;
            if self.reached.settled(side, id).is_none() {
                self.reached.close(side, id);
                self.waiting -= 1;
                if self.strategy.bidirectional && self.reached.get(side.other(), id).is_some() {
                    self.reached.close(side.other(), id);
                    self.waiting -= 1;
                }
                return Some(id);
            }
        }
    }

    /// Relaxes each edge out of `node`.
    #[inline(never)]
    pub(crate) fn expand<S: Space<Cost = C, Edge = E>>(
        &mut self,
        space: &S,
        side: Side,
        node: S::Node,
        observer: &mut impl Observer,
    ) -> Result<()> {
        let Some(record) = self.reached.get(side, space.id(node)) else { return Ok(()) };
        let mut slots = space.slots(side, node, record.came_by);
        // The first neighbour has to end up on top of a stack.
        let is_stack = self.strategy.frontier == Frontier::Stack;
        while let Some(slot) = if is_stack { slots.next_back() } else { slots.next() } {
            if let Some(next) = self.strategy.successor(space, side, node, slot) {
                self.relax(space, side, record.cost_so_far, next, observer)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn relax<S: Space<Cost = C, Edge = E>>(
        &mut self,
        space: &S,
        side: Side,
        cost_before: C,
        Successor { node, edge, cost }: Successor<S>,
        observer: &mut impl Observer,
    ) -> Result<()> {
        let (id, cost_so_far) = (space.id(node), cost_before + cost);
        let way = Way::new(space, side, node, Some(edge), cost_so_far);
        let known = self.reached.get(side, id);
        let is_better = |known: C| match self.strategy.frontier {
            Frontier::Queue => false,
            Frontier::PriorityQueue => cost_so_far < known,
            // The recursion enters a node from the deepest call that sees it.
            Frontier::Stack | Frontier::Path => true,
        };
        if known.is_some_and(|known| known.is_closed() || !is_better(known.cost_so_far)) {
            return observer.observe(Event::Prune(way, Fate::Repeated));
        }
        if self.strategy.bidirectional
            && let Some(rest) = self.reached.get(side.other(), id)
        {
            if rest.is_closed() {
                return observer.observe(Event::Prune(way, Fate::Repeated));
            }
            let whole = cost_so_far + rest.cost_so_far;
            if self.meeting.is_none_or(|(least, _)| whole < least) {
                self.meeting = Some((whole, id));
            }
        }
        self.waiting += u32::from(known.is_none());
        let arrival = self.push(space, side, node, Some(edge), cost_so_far)?;
        observer.observe(Event::Push { way, arrival, replaces: known.is_some() })
    }

    /// Returns the time of arrival that orders the new entry. On a stack a node arrives anew each time.
    #[inline(never)]
    fn push<S: Space<Cost = C, Edge = E>>(
        &mut self,
        space: &S,
        side: Side,
        node: S::Node,
        came_by: Option<E>,
        cost_so_far: C,
    ) -> Result<u32> {
        let Self { strategy, reached, open_lists, stacked, .. } = self;
        let (id, open_list) = (space.id(node), &mut open_lists[side as usize]);
        let mut arrival = reached.open(side, id, cost_so_far, came_by)?;
        if strategy.frontier == Frontier::PriorityQueue {
            let is_current = |id, priority| {
                let record = reached.get(side, id).filter(|record| !record.is_closed());
                record.is_some_and(|record| {
                    strategy.rank(space, side, space.node(id), record.cost_so_far, 0).priority == priority
                })
            };
            open_list.push(id, strategy.rank(space, side, node, cost_so_far, arrival), &is_current)?;
        } else {
            let is_stack = strategy.frontier == Frontier::Stack;
            if is_stack {
                *stacked += 1;
                arrival = *stacked;
            }
            open_list.join_line(id, is_stack, &|id| reached.settled(side, id).is_none())?;
        }
        Ok(arrival)
    }

    /// The way from `node` back to where one side began.
    pub(crate) fn walk_back<S: Space<Cost = C, Edge = E>>(
        &self,
        space: &S,
        side: Side,
        mut node: S::Node,
    ) -> Result<Walk<S>> {
        let jumps = self.strategy.algorithm.facts().jumps;
        let (mut nodes, mut edges) = (vec![node], Vec::new());
        while let Some(record) = self.reached.get(side, space.id(node))
            && let Some(edge) = record.came_by
        {
            // A jump does not record its length: it began where the costs add up.
            let (reached_at, mut walked) = (record.cost_so_far, C::default());
            loop {
                let (previous, cost) = space.step_back(side, node, edge);
                (node, walked) = (previous, walked + cost);
                memory::push(&mut nodes, node)?;
                memory::push(&mut edges, edge)?;
                if !jumps
                    || self.settled(side, space.id(node)).is_some_and(|cost| cost + walked == reached_at)
                {
                    break;
                }
            }
        }
        Ok((nodes, edges))
    }
}
