//! The number that a scene's `cell-labels` asks for, the same on a cell and on a node.

use std::collections::BTreeMap;

use mazewalk_formats::scene::CellLabels;
use mazewalk_search::trace::{Moment, Visit};

pub struct Numbers<'a> {
    choice: CellLabels,
    now: Moment<'a>,
    /// The moves to each visit that has been counted, by its id, since ways back share most of their length.
    moves: BTreeMap<u32, u32>,
}

impl<'a> Numbers<'a> {
    pub fn new(choice: CellLabels, now: Moment<'a>) -> Self {
        Self { choice, now, moves: BTreeMap::new() }
    }

    /// `None` where the search has no such number, or not yet.
    pub fn of(&mut self, visit: Visit) -> Option<f64> {
        let strategy = self.now.trace().strategy();
        match self.choice {
            CellLabels::Auto => Some(visit.f().or(visit.h()).unwrap_or(visit.g())),
            CellLabels::None | CellLabels::Arrows | CellLabels::Field => None,
            CellLabels::Distance if strategy.counts_moves || strategy.algorithm.facts().jumps => {
                Some(visit.g())
            }
            CellLabels::Distance => Some(self.moves_to(visit).into()),
            // Half of a backtracking search's steps are retreats, and each of the others makes a visit.
            CellLabels::Order if self.now.trace().is_backtracking() => Some((visit.id() + 1).into()),
            CellLabels::Order => visit.taken().filter(|&step| step <= self.now.step).map(f64::from),
            CellLabels::G => Some(visit.g()),
            CellLabels::H => visit.h(),
            CellLabels::F => visit.f(),
        }
    }

    fn moves_to(&mut self, visit: Visit) -> u32 {
        let uncounted: Vec<_> =
            visit.way_back().take_while(|one| !self.moves.contains_key(&one.id())).collect();
        for one in uncounted.into_iter().rev() {
            self.moves.insert(one.id(), one.parent().map_or(0, |parent| self.moves[&parent.id()] + 1));
        }
        self.moves[&visit.id()]
    }
}
