//! What a search did, kept so that any step can be read directly, with no snapshots and no replay.

use mazewalk_base::{Error, Result, memory};

use crate::algorithm::Frontier;
use crate::observer::{Event, Fate, Observer, Way};
use crate::options::Strategy;
use crate::problem::Problem;
use crate::space::{NodeId, Side};

/// No entry, no edge, or a step that never comes.
pub(super) const NONE: u32 = u32::MAX;

/// Backtracking revisits nodes, so its log has no natural bound. The search goes on past this one.
pub const MAX_BACKTRACKING_STEPS: usize = 1_000_000;
/// Of a search that was stopped, these show how it goes round. Later ones have paths too long to draw.
pub const MAX_STOPPED_STEPS: u32 = 2_000;
/// Successors that were turned down are kept for spaces up to this size, whose search tree might be drawn.
pub const MAX_NODES_WITH_PRUNED: usize = 4096;
const MAX_PRUNED: usize = 100_000;

/// One way to one node.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Entry {
    pub cost: u128,
    pub node: NodeId,
    pub edge: u32,
    pub parent: u32,
    /// The entry before it for the same node and side.
    pub previous: u32,
    /// The step that made it. Entries are in step order.
    pub step: u32,
    /// What orders it among ties. For a pruned one, how many entries came before it.
    pub arrival: u32,
    pub side: Side,
    /// How it ends, at its step in [`Log::until`].
    pub fate: Fate,
}

/// One node's history on one side, with all that painting needs close together.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub opened: u32,
    pub closed: u32,
    pub latest: u32,
    /// The bits of the cost at which it first closed, roughly.
    pub depth: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Round {
    pub first_step: u32,
    pub first_entry: u32,
    pub bound: u128,
}

/// The observer that records a search, to be read as a [`Trace`](super::Trace).
pub struct Log {
    node_count: usize,
    is_backtracking: bool,
    pub(super) entries: Vec<Entry>,
    /// For each entry, the step at which it left the frontier or, when backtracking, the current path.
    pub(super) until: Vec<u32>,
    pub(super) pruned: Vec<Entry>,
    /// For each step from 1, the entry taken or, when backtracking, the end of the current path.
    pub(super) steps: Vec<u32>,
    /// For each side, by node. The backward one is empty unless it is searched.
    pub(super) marks: [Vec<Mark>; 2],
    pub(super) deepest: f32,
    /// The step at which each path was found.
    pub(super) found: Vec<u32>,
    pub(super) rounds: Vec<Round>,
    /// The search went on past the last step kept.
    pub(super) is_cut_short: bool,
    pub(super) stopped: Option<Error>,
}

impl Log {
    /// It observes nothing until [`Self::prepare`] is done. `expected` is how many entries to make room for.
    pub fn new(node_count: usize, expected: usize, strategy: &Strategy) -> Result<Self> {
        let marks = |is_used: bool| memory::with_capacity(if is_used { node_count } else { 0 });
        Ok(Self {
            node_count,
            is_backtracking: strategy.frontier == Frontier::Path,
            entries: memory::with_capacity(expected)?,
            until: Vec::new(),
            pruned: Vec::new(),
            steps: Vec::new(),
            marks: [marks(true)?, marks(strategy.bidirectional)?],
            deepest: 0.0,
            found: Vec::new(),
            rounds: Vec::new(),
            is_cut_short: false,
            stopped: None,
        })
    }

    /// Marks up to `more` nodes as unseen, and returns whether all are. Fresh memory is slow to touch.
    pub fn prepare(&mut self, more: usize) -> bool {
        let unseen = Mark { opened: NONE, closed: NONE, latest: NONE, depth: 0.0 };
        let ready = self.marks[0].len().saturating_add(more).min(self.node_count);
        self.marks
            .iter_mut()
            .filter(|marks| marks.capacity() > 0)
            .for_each(|marks| marks.resize(ready, unseen));
        ready == self.node_count
    }

    /// Passes on what advancing a run gave, except that one stopped for its repeats is simply over: its first steps
    /// are worth seeing, and the trace keeps the error.
    pub fn forgive_repeats(&mut self, outcome: Result<bool>) -> Result<bool> {
        match outcome {
            Err(error) if error.problem() == Some(&Problem::TooManyRepeats) => {
                self.stopped = Some(error);
                self.cut_short(MAX_STOPPED_STEPS);
                Ok(true)
            }
            other => other,
        }
    }

    /// Forgets all that happened after step `last`.
    fn cut_short(&mut self, last: u32) {
        self.is_cut_short |= self.now() > last;
        self.steps.truncate(last as usize);
        let kept = self.entries.partition_point(|entry| entry.step <= last);
        for Entry { side, node, previous, .. } in self.entries.drain(kept..).rev() {
            self.marks[side as usize][node as usize].latest = previous;
        }
        self.until.truncate(kept);
        for (entry, until) in self.entries.iter_mut().zip(&mut self.until).filter(|(_, until)| **until > last)
        {
            (entry.fate, *until) = (Fate::Waiting, NONE);
        }
        self.pruned.retain(|entry| entry.step <= last);
        self.rounds.retain(|round| round.first_step <= last + 1);
        self.found.iter_mut().for_each(|step| *step = last.min(*step));
        self.entries.shrink_to_fit();
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.is_some()
    }

    /// Notes that a stopped search was finished by other means, with this many paths in all.
    pub fn finish_unseen(&mut self, path_count: usize) -> Result<()> {
        (self.stopped, self.is_cut_short) = (None, true);
        (self.found.len()..path_count).try_for_each(|_| self.observe(Event::Found))
    }

    fn now(&self) -> u32 {
        self.steps.len() as u32
    }

    fn current(&self) -> u32 {
        self.steps.last().copied().unwrap_or(NONE)
    }

    fn entry(&self, Way { side, node, edge, cost }: Way, step: u32, arrival: u32, fate: Fate) -> Entry {
        let parent = if edge.is_some() { self.current() } else { NONE };
        let previous = self.marks[side as usize][node as usize].latest;
        Entry { cost, node, edge: edge.unwrap_or(NONE), parent, previous, step, arrival, side, fate }
    }

    /// Returns the new entry.
    fn add(&mut self, way: Way, step: u32, arrival: u32) -> Result<u32> {
        let (id, entry) = (self.entries.len() as u32, self.entry(way, step, arrival, Fate::Waiting));
        let mark = &mut self.marks[way.side as usize][way.node as usize];
        (mark.latest, mark.opened) = (id, mark.opened.min(step));
        memory::push(&mut self.until, NONE)?;
        memory::push(&mut self.entries, entry).map(|()| id)
    }

    fn end(&mut self, id: u32, step: u32, fate: Fate) {
        if let Some(entry) = self.entries.get_mut(id as usize) {
            (entry.fate, self.until[id as usize]) = (fate, step);
        }
    }

    fn latest(&self, side: Side, node: NodeId) -> u32 {
        self.marks[side as usize].get(node as usize).map_or(NONE, |mark| mark.latest)
    }

    fn in_round(&self, place: u32) -> u32 {
        self.rounds.last().map_or(0, |round| round.first_entry) + place
    }

    /// Makes an entry the subject of the next step.
    fn step_to(&mut self, id: u32) -> Result<()> {
        let (step, Entry { side, node, cost, .. }) = (self.now() + 1, self.entries[id as usize]);
        let mark = &mut self.marks[side as usize][node as usize];
        if mark.closed == NONE {
            (mark.closed, mark.depth) = (step, cost as f32);
            self.deepest = self.deepest.max(mark.depth);
        }
        memory::push(&mut self.steps, id)
    }

    fn pop(&mut self, id: u32) -> Result<()> {
        self.end(id, self.now() + 1, Fate::Expanded);
        self.step_to(id)
    }

    #[inline(never)]
    fn record(&mut self, event: Event) -> Result<()> {
        let now = self.now();
        match event {
            Event::Found => memory::push(&mut self.found, now),
            _ if self.is_backtracking && self.steps.len() >= MAX_BACKTRACKING_STEPS => {
                self.is_cut_short = true;
                Ok(())
            }
            Event::Push { way, arrival, replaces } => {
                if replaces {
                    self.end(self.latest(way.side, way.node), now, Fate::Replaced);
                }
                self.add(way, now, arrival).map(drop)
            }
            Event::Prune(way, fate) => {
                // A path looks round before it moves, so what it turns down belongs to the step to come.
                let entry =
                    self.entry(way, now + u32::from(self.is_backtracking), self.entries.len() as u32, fate);
                memory::push(&mut self.pruned, entry)
            }
            Event::Arrive(way) => self.add(way, now, 0).map(|id| self.end(id, now, Fate::Goal)),
            Event::Pop(side, node) => {
                self.end(self.latest(side.other(), node), now + 1, Fate::Discarded);
                self.pop(self.latest(side, node))
            }
            Event::PopEntry(place) => self.pop(self.in_round(place)),
            Event::Discard(place) => {
                self.end(self.in_round(place), now + 1, Fate::Discarded);
                Ok(())
            }
            Event::Advance(way) => self.add(way, now + 1, 0).and_then(|id| self.step_to(id)),
            Event::Retreat => {
                let parent = self.entries[self.current() as usize].parent;
                self.end(self.current(), now + 1, Fate::Retreated);
                memory::push(&mut self.steps, parent)
            }
            Event::Round(bound) => {
                let round = Round { first_step: now + 1, first_entry: self.entries.len() as u32, bound };
                memory::push(&mut self.rounds, round)
            }
        }
    }
}

impl Observer for Log {
    #[inline(always)]
    fn observe(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Prune(..)
                if self.node_count > MAX_NODES_WITH_PRUNED || self.pruned.len() == MAX_PRUNED =>
            {
                Ok(())
            }
            _ => self.record(event),
        }
    }
}
