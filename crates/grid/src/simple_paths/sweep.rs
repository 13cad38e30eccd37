//! Frontier dynamic programming, after Knuth's Simpath.
//!
//! Sweeping a junction decides which of its links the path takes. The links taken so far form pieces of path,
//! and all that matters for the rest is how their loose ends pair up in the front. Drawings that agree on that
//! are counted together.

use super::Budget;
use super::junctions::JunctionGraph;
use super::state_table::{Pattern, StateTable};
use crate::{Result, memory};

/// How many junctions the front can hold. A pattern has one byte for each, then [`PROGRESS`].
///
/// A slot holds its own number while the junction is unused, or else what is at the far end of the piece that
/// ends there (another slot or [`ANCHOR`]), or [`CLOSED`].
pub(super) const SLOTS: usize = size_of::<Pattern>() - 1;
/// The start or the ending. They need not be told apart, since there is one of each.
const ANCHOR: u8 = 0xfe;
/// The junction can take no further link.
const CLOSED: u8 = 0xff;

/// Where a pattern says how far along it is.
const PROGRESS: usize = SLOTS;
const NO_ENDING_YET: u8 = 0;
const ENDING_CHOSEN: u8 = 1;
/// The pattern of every whole path.
const COMPLETE: Pattern = [CLOSED; SLOTS + 1];

/// A way on from the junction being swept: a link to a slot, or an ending.
#[derive(Clone, Copy)]
struct Choice {
    to: u8,
    ways: u32,
    /// How many links and endings the junction in that slot has left to decide.
    undecided: u8,
}

/// What sweeping one junction does to a pattern.
#[derive(Default)]
struct Step {
    slot: u8,
    choices: Vec<Choice>,
    endings_remain: bool,
}

/// The number of paths, in base 2³² from the lowest digit. The front of `order` must fit in [`SLOTS`].
pub(super) fn count(graph: &JunctionGraph, order: &[u32], budget: &mut Budget) -> Result<Vec<u32>> {
    let mut front = Front::new(graph)?;
    let mut first: Pattern = std::array::from_fn(|slot| slot as u8);
    first[usize::from(front.slot_of(graph.start))] = ANCHOR;
    first[PROGRESS] = NO_ENDING_YET;
    let (mut before, mut after) = (StateTable::default(), StateTable::default());
    before.reset(1, 1)?;
    before.add(&first, &[1], 1, budget)?;

    let last_ending = order.iter().rposition(|&id| graph.junction(id).endings > 0).unwrap_or(0);
    let mut step = Step::default();
    for (place, &id) in order.iter().enumerate() {
        front.sweep(graph, id, &mut step);
        step.endings_remain = place < last_ending;
        // No count grows by more than the number of patterns times the ways to make up to two choices.
        let ways: u64 = step.choices.iter().map(|choice| u64::from(choice.ways)).sum();
        let growth = 2 * (ways + 1).ilog2() + before.len().max(1).ilog2() + 3;
        after.reset(before.len(), before.longest_count_bits() + growth as usize)?;
        for (pattern, count) in before.entries() {
            step.apply(*pattern, |next, ways| after.add(next, count, ways, budget))?;
        }
        std::mem::swap(&mut before, &mut after);
    }
    let whole = before.entries().find(|(pattern, _)| **pattern == COMPLETE);
    Ok(whole.map_or(Vec::new(), |(_, count)| count.to_vec()))
}

/// Which junction is in which slot.
struct Front {
    /// By junction: its slot, [`Self::AHEAD`] or [`Self::SWEPT`].
    slots: Vec<u8>,
    /// One bit for each slot that is taken.
    taken: u32,
}

impl Front {
    const AHEAD: u8 = 0xfe;
    const SWEPT: u8 = 0xff;

    fn new(graph: &JunctionGraph) -> Result<Self> {
        Ok(Self { slots: memory::filled(graph.junctions.len(), Self::AHEAD)?, taken: 0 })
    }

    fn slot_of(&mut self, id: u32) -> u8 {
        let slot = &mut self.slots[id as usize];
        if *slot == Self::AHEAD {
            *slot = self.taken.trailing_ones() as u8;
            self.taken |= 1 << *slot;
        }
        *slot
    }

    fn is_swept(&self, id: u32) -> bool {
        self.slots[id as usize] == Self::SWEPT
    }

    /// Moves past a junction, and describes that in `step`.
    fn sweep(&mut self, graph: &JunctionGraph, id: u32, step: &mut Step) {
        step.slot = self.slot_of(id);
        step.choices.clear();
        self.slots[id as usize] = Self::SWEPT;
        let junction = graph.junction(id);
        for link in junction.links() {
            if !self.is_swept(link.to) {
                let neighbor = graph.junction(link.to);
                let links = neighbor.links().iter().filter(|link| !self.is_swept(link.to)).count();
                let undecided = links as u8 + u8::from(neighbor.endings > 0);
                step.choices.push(Choice { to: self.slot_of(link.to), ways: link.ways, undecided });
            }
        }
        if junction.endings > 0 {
            step.choices.push(Choice { to: ANCHOR, ways: junction.endings, undecided: u8::MAX });
        }
        self.taken &= !(1 << step.slot);
    }
}

impl Step {
    /// Emits each pattern that can follow this one, with the number of ways in which it does.
    fn apply(&self, mut pattern: Pattern, mut emit: impl FnMut(&Pattern, u64) -> Result<()>) -> Result<()> {
        if pattern[PROGRESS] == COMPLETE[PROGRESS] {
            return emit(&pattern, 1);
        }
        let far_end = std::mem::replace(&mut pattern[usize::from(self.slot)], self.slot);
        let mut emit = |next: Option<Pattern>, ways| match next.and_then(|next| self.settle(next)) {
            Some(next) => emit(&next, ways),
            None => Ok(()),
        };
        if far_end == CLOSED {
            return emit(Some(pattern), 1);
        }
        if far_end != self.slot {
            return self
                .choices
                .iter()
                .try_for_each(|on| emit(join(pattern, far_end, on.to), on.ways.into()));
        }
        emit(Some(pattern), 1)?;
        for (place, first) in self.choices.iter().enumerate() {
            let mut entered = pattern;
            let Some(far_end) = take(&mut entered, first.to) else { continue };
            for second in &self.choices[place + 1..] {
                emit(join(entered, far_end, second.to), u64::from(first.ways) * u64::from(second.ways))?;
            }
        }
        Ok(())
    }

    /// Drops a pattern that can no longer become a path, and makes equivalent patterns equal.
    #[inline]
    fn settle(&self, mut pattern: Pattern) -> Option<Pattern> {
        for choice in self.choices.iter().filter(|choice| choice.undecided < 2) {
            let far_end = &mut pattern[usize::from(choice.to)];
            if *far_end == choice.to {
                *far_end = CLOSED;
            } else if *far_end != CLOSED && choice.undecided == 0 {
                return None;
            }
        }
        (self.endings_remain || pattern[PROGRESS] != NO_ENDING_YET).then_some(pattern)
    }
}

/// Takes a link to `to`, and returns the far end of the piece that the link is now part of.
#[inline]
fn take(pattern: &mut Pattern, to: u8) -> Option<u8> {
    if to == ANCHOR {
        return (std::mem::replace(&mut pattern[PROGRESS], ENDING_CHOSEN) == NO_ENDING_YET).then_some(ANCHOR);
    }
    Some(std::mem::replace(&mut pattern[usize::from(to)], CLOSED)).filter(|&far_end| far_end != CLOSED)
}

/// Continues the piece that began at `one_end` with a link to `to`.
#[inline]
fn join(mut pattern: Pattern, one_end: u8, to: u8) -> Option<Pattern> {
    let closes_a_loop = to == one_end && to != ANCHOR;
    if closes_a_loop {
        return None;
    }
    let other_end = take(&mut pattern, to)?;
    if (one_end, other_end) == (ANCHOR, ANCHOR) {
        let no_piece_is_left = (0..).zip(&pattern[..SLOTS]).all(|(slot, &end)| end == slot || end == CLOSED);
        return no_piece_is_left.then_some(COMPLETE);
    }
    for (end, far_end) in [(one_end, other_end), (other_end, one_end)] {
        if end != ANCHOR {
            pattern[usize::from(end)] = far_end;
        }
    }
    Some(pattern)
}
