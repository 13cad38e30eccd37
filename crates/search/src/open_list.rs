//! The frontier, and the order in which it is served: all that tells the textbook searches apart.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use mazewalk_base::{Result, memory};

use crate::algorithm::Frontier;
use crate::cost::Cost;
use crate::options::{Strategy, TieBreak};
use crate::space::{Side, Space};
use crate::stale::headroom;

/// An entry's place on the frontier. The least is served first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank<C> {
    pub priority: C,
    /// The estimate or the name, if either breaks ties.
    pub tie: C,
    pub turn: u32,
}

impl Strategy {
    #[inline(always)]
    pub(crate) fn rank<S: Space>(
        &self,
        space: &S,
        side: Side,
        node: S::Node,
        cost_so_far: S::Cost,
        arrival: u32,
    ) -> Rank<S::Cost> {
        match self.frontier {
            Frontier::PriorityQueue => {}
            Frontier::Queue => return Rank { turn: arrival, ..Rank::default() },
            Frontier::Stack | Frontier::Path => return Rank { turn: !arrival, ..Rank::default() },
        }
        let estimate = self.estimate(space, side, node);
        let (tie, turn) = match self.rules.tie_break {
            TieBreak::LowH => (estimate, arrival),
            TieBreak::FirstIn => (S::Cost::default(), arrival),
            TieBreak::LastIn => (S::Cost::default(), !arrival),
            TieBreak::Name => (S::Cost::from_bits(space.name_rank(node).into()), arrival),
        };
        Rank { priority: self.algorithm.priority(cost_so_far, estimate), tie, turn }
    }
}

/// Numbered items that are waiting, in a heap or, where only their arrival counts, in a line. One search uses only
/// one of the two. Each push is given a test that tells [stale](crate::stale) entries from current ones.
#[derive(Default)]
pub(crate) struct OpenList<C: Ord> {
    line: VecDeque<u32>,
    heap: BinaryHeap<Reverse<(Rank<C>, u32)>>,
}

impl<C: Cost> OpenList<C> {
    pub fn clear(&mut self) {
        self.line.clear();
        self.heap.clear();
    }

    #[inline]
    pub fn push(&mut self, item: u32, rank: Rank<C>, is_current: &dyn Fn(u32, C) -> bool) -> Result<()> {
        if self.heap.len() == self.heap.capacity() {
            self.heap.retain(|&Reverse((rank, item))| is_current(item, rank.priority));
            memory::check(self.heap.try_reserve_exact(headroom(self.heap.len())))?;
        }
        self.heap.push(Reverse((rank, item)));
        Ok(())
    }

    #[inline]
    pub fn join_line(&mut self, item: u32, at_front: bool, is_current: &dyn Fn(u32) -> bool) -> Result<()> {
        if self.line.len() == self.line.capacity() {
            self.line.retain(|&item| is_current(item));
            memory::check(self.line.try_reserve_exact(headroom(self.line.len())))?;
        }
        if at_front {
            self.line.push_front(item)
        } else {
            self.line.push_back(item)
        }
        Ok(())
    }

    /// The next item, with its priority if it has one.
    #[inline]
    pub fn peek(&self) -> Option<(u32, Option<C>)> {
        match self.heap.peek() {
            Some(&Reverse((rank, item))) => Some((item, Some(rank.priority))),
            None => self.line.front().map(|&item| (item, None)),
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        self.line.pop_front().or_else(|| self.heap.pop().map(|Reverse((_, item))| item))
    }
}
