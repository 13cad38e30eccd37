use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::ops::Add;

use crate::{Algorithm, Result, TieBreak, memory};

/// The order in which a frontier serves its nodes: all that tells the textbook searches apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Discipline {
    #[default]
    Queue,
    Stack,
    /// Lowest cost so far plus estimate.
    Cheapest(TieBreak),
    /// Lowest estimate.
    Nearest(TieBreak),
}

/// A node's place in a priority queue. The least is served first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank<Cost> {
    pub priority: Cost,
    /// The estimate, if that breaks ties.
    pub estimate: Cost,
    pub turn: u32,
}

impl Discipline {
    pub fn of(algorithm: Algorithm, tie_break: TieBreak) -> Self {
        match algorithm {
            Algorithm::Bfs => Self::Queue,
            Algorithm::Dfs => Self::Stack,
            Algorithm::Greedy => Self::Nearest(tie_break),
            _ => Self::Cheapest(tie_break),
        }
    }

    /// Whether a new way to a node still on the frontier replaces the known one.
    #[inline]
    pub fn replaces<Cost: Ord>(self, known: Cost, new: Cost) -> bool {
        match self {
            Self::Queue => false,
            // The recursion enters a cell from the deepest call that sees it.
            Self::Stack => true,
            Self::Cheapest(_) | Self::Nearest(_) => new < known,
        }
    }

    /// `None` for the queue and the stack, where only the order of arrival counts.
    #[inline]
    pub fn rank<Cost: Copy + Default + Add<Output = Cost>>(
        self,
        cost_so_far: Cost,
        estimate: Cost,
        arrival: u32,
    ) -> Option<Rank<Cost>> {
        let (priority, tie_break) = match self {
            Self::Queue | Self::Stack => return None,
            Self::Cheapest(tie_break) => (cost_so_far + estimate, tie_break),
            Self::Nearest(tie_break) => (estimate, tie_break),
        };
        Some(Rank {
            priority,
            estimate: if tie_break == TieBreak::LowH { estimate } else { Cost::default() },
            turn: if tie_break == TieBreak::LastIn { !arrival } else { arrival },
        })
    }
}

/// The nodes waiting to be served. A replaced node is added again; the search skips its stale entry.
#[derive(Default)]
pub(crate) struct Frontier<Cost: Ord> {
    pub discipline: Discipline,
    line: VecDeque<u32>,
    heap: BinaryHeap<Reverse<(Rank<Cost>, u32)>>,
}

impl<Cost: Copy + Ord> Frontier<Cost> {
    pub fn restart(&mut self, discipline: Discipline) {
        self.discipline = discipline;
        self.line.clear();
        self.heap.clear();
    }

    /// `is_current` is asked about a node and its priority, if it has one.
    #[inline]
    pub fn push(
        &mut self,
        node: u32,
        rank: Option<Rank<Cost>>,
        is_current: &dyn Fn(u32, Option<Cost>) -> bool,
    ) -> Result<()> {
        // Stale entries can outnumber the cells, so they are dropped before more room is taken.
        if let Some(rank) = rank {
            if self.heap.len() == self.heap.capacity() {
                self.heap.retain(|&Reverse((rank, node))| is_current(node, Some(rank.priority)));
                memory::check(self.heap.try_reserve_exact(headroom(self.heap.len())))?;
            }
            self.heap.push(Reverse((rank, node)));
        } else {
            if self.line.len() == self.line.capacity() {
                make_room(&mut self.line, &|node| is_current(node, None))?;
            }
            match self.discipline {
                Discipline::Stack => self.line.push_front(node),
                _ => self.line.push_back(node),
            }
        }
        Ok(())
    }

    /// The next node, with its priority if it has one.
    #[inline]
    pub fn peek(&self) -> Option<(u32, Option<Cost>)> {
        match self.heap.peek() {
            Some(&Reverse((rank, node))) => Some((node, Some(rank.priority))),
            None => self.line.front().map(|&node| (node, None)),
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        self.heap.pop().map(|Reverse((_, node))| node).or_else(|| self.line.pop_front())
    }
}

/// Enough to pay for the sweep that dropped the stale entries.
fn headroom(kept: usize) -> usize {
    kept / 4 + 64
}

fn make_room(line: &mut VecDeque<u32>, is_waiting: &dyn Fn(u32) -> bool) -> Result<()> {
    line.retain(|&node| is_waiting(node));
    memory::check(line.try_reserve_exact(headroom(line.len())))
}
