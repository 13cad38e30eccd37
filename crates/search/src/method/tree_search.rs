//! Best-first search as courses teach it: the frontier holds entries of a search tree, and the
//! [`Rules`] say what becomes of a node that is met again and when a goal is recognised.

use mazewalk_base::{Result, memory};

use super::budget::RepeatBudget;
use super::context::{Context, DONE, MORE, Method, Progress};
use crate::algorithm::Frontier;
use crate::cost::Cost;
use crate::observer::{Event, Fate, Observer, Way};
use crate::open_list::OpenList;
use crate::options::{DfsOrder, GoalTest, Repeats, Rules, Strategy};
use crate::space::{NodeId, Side, Space, Successor};

const NONE: u32 = u32::MAX;
/// Following this many parents takes about as long as one repeat.
const PARENTS_PER_REPEAT: u32 = 32;

pub(crate) struct TreeSearch<S: Space> {
    /// The tree of this round, in the order it grew.
    entries: Vec<Entry<S>>,
    marks: Vec<Mark>,
    open_list: OpenList<S::Cost>,
    waiting: u32,
    /// Later than every arrival so far.
    clock: u32,
    /// The entry whose path is the one marked [`Mark::is_on_path`].
    marked_path: u32,
    depth_limit: Option<u32>,
    has_reached_limit: bool,
    budget: RepeatBudget,
}

struct Entry<S: Space> {
    node: NodeId,
    came_by: Option<S::Edge>,
    parent: u32,
    depth: u32,
    cost_so_far: S::Cost,
    arrival: u32,
    is_waiting: bool,
}

/// What this round knows of a node.
#[derive(Clone, Copy)]
struct Mark {
    latest_entry: u32,
    is_expanded: bool,
    is_on_path: bool,
}

const UNSEEN: Mark = Mark { latest_entry: NONE, is_expanded: false, is_on_path: false };

enum Verdict {
    Add,
    /// Add it in place of this waiting entry.
    Replace(u32),
    Prune(Fate),
}

impl<S: Space> TreeSearch<S> {
    pub fn new(space: &S, strategy: &Strategy) -> Result<Self> {
        Ok(Self {
            entries: Vec::new(),
            marks: memory::filled(space.node_count(), UNSEEN)?,
            open_list: OpenList::default(),
            waiting: 0,
            clock: 0,
            marked_path: NONE,
            depth_limit: if strategy.algorithm.facts().deepens {
                Some(0)
            } else {
                strategy.rules.depth_limit
            },
            has_reached_limit: false,
            budget: RepeatBudget::new(space.node_count())?,
        })
    }

    fn begin_round<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        let space = context.space;
        self.entries.drain(..).for_each(|entry| self.marks[entry.node as usize] = UNSEEN);
        (self.clock, self.marked_path, self.has_reached_limit) = (1, NONE, false);
        if let Some(limit) = self.depth_limit.filter(|_| context.strategy.algorithm.facts().deepens) {
            context.observer.observe(Event::Round(limit.into()))?;
        }
        let (node, cost_so_far) = (space.id(space.start()), S::Cost::default());
        let root =
            Entry { node, came_by: None, parent: NONE, depth: 0, cost_so_far, arrival: 0, is_waiting: true };
        self.push(context, root, false).and(MORE)
    }

    /// The next entry that is not thrown away.
    fn pop<O: Observer>(&mut self, context: &mut Context<S, O>) -> Result<Option<u32>> {
        while let Some(place) = self.open_list.pop() {
            let entry = &mut self.entries[place as usize];
            if !std::mem::take(&mut entry.is_waiting) {
                continue;
            }
            self.waiting -= 1;
            let was_expanded = std::mem::replace(&mut self.marks[entry.node as usize].is_expanded, true);
            if !was_expanded || context.strategy.rules.repeats != Repeats::Skip {
                return Ok(Some(place));
            }
            context.observer.observe(Event::Discard(place))?;
        }
        Ok(None)
    }

    fn expand<O: Observer>(&mut self, context: &mut Context<S, O>, parent: u32, slots: S::Slots) -> Progress {
        let Context { space, strategy, .. } = *context;
        let Rules { repeats, goal_test, dfs_order, requeues_replaced, .. } = strategy.rules;
        let Entry { node, depth, cost_so_far, .. } = self.entries[parent as usize];
        // Successors are considered in neighbour order, so for the first to top a stack it must count as the latest.
        let counts_down = strategy.frontier == Frontier::Stack && dfs_order == DfsOrder::First;
        let mut arrivals = self.clock..self.clock + slots.len() as u32;
        self.clock = arrivals.end;
        for next in slots.filter_map(|slot| strategy.successor(space, Side::Forward, space.node(node), slot))
        {
            let Successor { node, edge, cost } = next;
            let mut entry = Entry {
                node: space.id(node),
                came_by: Some(edge),
                parent,
                depth: depth + 1,
                cost_so_far: cost_so_far + cost,
                arrival: if counts_down { arrivals.next_back() } else { arrivals.next() }.unwrap_or_default(),
                is_waiting: true,
            };
            match self.judge(&entry, repeats) {
                Verdict::Prune(why) => context.prune(&next, entry.cost_so_far, why)?,
                _ if goal_test == GoalTest::Generation && space.is_goal(node) => {
                    context.observer.observe(Event::Arrive(entry.way(space)))?;
                    return self.list(context, &entry);
                }
                Verdict::Add => self.push(context, entry, false)?,
                Verdict::Replace(place) => {
                    let old = &mut self.entries[place as usize];
                    old.is_waiting = false;
                    self.waiting -= 1;
                    if !requeues_replaced {
                        entry.arrival = old.arrival;
                    }
                    self.push(context, entry, true)?;
                }
            }
        }
        MORE
    }

    fn judge(&mut self, entry: &Entry<S>, repeats: Repeats) -> Verdict {
        let Mark { latest_entry, is_expanded, .. } = self.marks[entry.node as usize];
        let Some(known) = self.entries.get(latest_entry as usize) else { return Verdict::Add };
        let (is_cheaper, is_waiting) = (entry.cost_so_far < known.cost_so_far, known.is_waiting);
        match repeats {
            Repeats::Replace | Repeats::Reopen if is_cheaper && is_waiting => Verdict::Replace(latest_entry),
            Repeats::Reopen if is_cheaper => Verdict::Add,
            Repeats::Skip if !is_expanded => Verdict::Add,
            Repeats::Drop | Repeats::Replace | Repeats::Reopen | Repeats::Skip => {
                Verdict::Prune(Fate::Repeated)
            }
            Repeats::Path if is_expanded && self.is_on_path(entry.node, entry.parent) => {
                Verdict::Prune(Fate::Cycle)
            }
            Repeats::Path | Repeats::Tree => Verdict::Add,
        }
    }

    /// Whether `node` lies on the path to the entry `end`. The marks move there from the last path asked about, by
    /// way of the entry where the two fork, so depth-first search pays a constant for each step.
    fn is_on_path(&mut self, node: NodeId, end: u32) -> bool {
        let Self { entries, marks, marked_path, budget, .. } = self;
        let parent_of = |place: u32| entries[place as usize].parent;
        // The way back is the commonest case by far.
        if entries.get(parent_of(end) as usize).is_some_and(|before| before.node == node) {
            return true;
        }
        // An entry comes after its parent, and `NONE` wraps round to before them all.
        let (mut old, mut fork, mut followed) = (*marked_path, end, 0);
        while old != fork {
            if old.wrapping_add(1) > fork.wrapping_add(1) {
                marks[entries[old as usize].node as usize].is_on_path = false;
                old = parent_of(old);
            } else {
                fork = parent_of(fork);
            }
            followed += 1;
        }
        let mut new = end;
        while new != fork {
            marks[entries[new as usize].node as usize].is_on_path = true;
            new = parent_of(new);
        }
        *marked_path = end;
        budget.spend(followed / PARENTS_PER_REPEAT);
        marks[node as usize].is_on_path
    }

    fn push<O: Observer>(
        &mut self,
        context: &mut Context<S, O>,
        entry: Entry<S>,
        replaces: bool,
    ) -> Result<()> {
        let Context { space, strategy, .. } = *context;
        let Entry { node, cost_so_far, arrival, .. } = entry;
        let (place, way) = (self.entries.len() as u32, entry.way(space));
        let rank = strategy.rank(space, Side::Forward, space.node(node), cost_so_far, arrival);
        memory::push(&mut self.entries, entry)?;
        self.open_list.push(place, rank, &|place, _| self.entries[place as usize].is_waiting)?;
        self.marks[node as usize].latest_entry = place;
        self.waiting += 1;
        context.note_frontier(self.waiting);
        context.observer.observe(Event::Push { way, arrival, replaces })
    }

    fn list<O: Observer>(&self, context: &mut Context<S, O>, end: &Entry<S>) -> Progress {
        let mut path = memory::with_capacity(end.depth as usize + 1)?;
        path.extend(std::iter::successors(Some(end), |entry| self.entries.get(entry.parent as usize)));
        let mut nodes = memory::with_capacity(path.len())?;
        nodes.extend(path.iter().rev().map(|entry| context.space.node(entry.node)));
        context.list(nodes, path.iter().rev().filter_map(|entry| entry.came_by)).and(DONE)
    }
}

impl<S: Space> Entry<S> {
    fn way(&self, space: &S) -> Way {
        let edge = self.came_by.map(|edge| space.edge_id(edge));
        Way { side: Side::Forward, node: self.node, edge, cost: self.cost_so_far.to_bits() }
    }
}

impl<S: Space> Method<S> for TreeSearch<S> {
    fn begin<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        self.begin_round(context)
    }

    fn step<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        let Context { space, strategy, .. } = *context;
        let Some(place) = self.pop(context)? else {
            if !strategy.algorithm.facts().deepens || !self.has_reached_limit {
                return DONE;
            }
            self.depth_limit = self.depth_limit.map(|limit| limit + 1);
            return self.begin_round(context);
        };
        let entry = &self.entries[place as usize];
        let (node, is_at_limit) = (space.node(entry.node), Some(entry.depth) == self.depth_limit);
        let slots =
            if is_at_limit { S::Slots::default() } else { space.slots(Side::Forward, node, entry.came_by) };
        self.has_reached_limit |= is_at_limit;
        self.budget.take(entry.node, slots.len())?;
        context.note_expanded(node)?;
        context.observer.observe(Event::PopEntry(place))?;
        if space.is_goal(node) { self.list(context, entry) } else { self.expand(context, place, slots) }
    }
}
