//! The pseudocode of the search that ran, with the lines that one step ran marked.

mod best_first;
mod recursion;
mod statement;
mod tree_search;

use mazewalk_search::trace::Moment;
use mazewalk_search::{Frontier, Mode, Repeats};
use serde::Serialize;

use super::method::Method;
use super::step::{Deed, StepView};
use crate::state::board::Board;
use crate::state::record::Record;
use statement::Statement::{self, *};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CodeLine {
    depth: u8,
    statement: Statement,
    just_ran: bool,
}

/// The lines so far, and the step that they are about.
struct Listing<'a> {
    lines: Vec<CodeLine>,
    record: &'a Record,
    now: Moment<'a>,
    step: &'a StepView,
    method: Method,
}

impl Listing<'_> {
    fn line(&mut self, depth: u8, statement: Statement, just_ran: bool) {
        self.lines.push(CodeLine { depth, statement, just_ran });
    }

    fn mode(&self) -> Mode {
        self.record.strategy().mode
    }

    fn deepens(&self) -> bool {
        self.method.algorithm.facts().deepens
    }

    /// Whether this step ended the search, and not merely its recording.
    fn has_ended(&self) -> bool {
        self.step.is_last && !self.record.is_cut_short() && self.record.stopped().is_none()
    }

    fn take(&mut self, depth: u8) {
        let statement = match self.method.frontier {
            Frontier::Queue => TakeFront,
            Frontier::Stack => TakeTop,
            _ => TakeLowest,
        };
        self.line(depth, statement, self.step.action == Deed::Take);
    }

    /// What happens at a goal, where every goal is given a path. A full list ends the search at the next goal.
    fn record_path(&mut self, is_at_goal: bool) {
        let is_full = self.record.is_truncated() && self.has_ended();
        if self.record.is_truncated() {
            self.line(1, StopWhenFull, is_full);
        }
        self.line(1, RecordPath, is_at_goal && !is_full);
    }

    /// The lines of `round`, which is given its depth, once or under each depth limit in turn. Then the line that a
    /// search for one path comes to if it finds none.
    fn rounds(&mut self, is_beginning: bool, round: impl FnOnce(&mut Self, u8)) {
        let has_failed = self.has_ended() && self.record.path_count() == 0;
        if self.deepens() {
            self.line(0, Deepen, is_beginning);
            if !matches!(self.method.rules.repeats, Repeats::Path | Repeats::Tree) {
                self.line(1, Forget, is_beginning);
            }
            round(self, 1);
            self.line(1, StopUnlessCutOff, has_failed);
        } else {
            round(self, 0);
        }
        self.line(
            0,
            if self.method.rules.depth_limit.is_some() { NoRouteFound } else { NoRoute },
            has_failed,
        );
    }

    fn has_depth_limit(&self) -> bool {
        self.deepens() || self.method.rules.depth_limit.is_some()
    }
}

impl Board {
    /// Of the lane that has the focus. No line is marked while an exercise hides the search.
    pub fn code(&self) -> Vec<CodeLine> {
        let Some(record) = self.lane().record() else { return Vec::new() };
        let (now, method) = (record.at(self.step()), Method::of(record));
        let mut listing = Listing { lines: Vec::new(), record, now, step: &StepView::new(now, self), method };
        match method.frontier {
            _ if method.is_recursive => listing.recursion(),
            _ if method.is_tree_search => listing.tree_search(),
            Frontier::Path => listing.pruned_recursion(),
            _ if method.is_bidirectional => listing.both_ends(),
            _ => listing.one_way(),
        }
        let is_shown = self.moment(self.lane()).is_some();
        listing
            .lines
            .into_iter()
            .map(|line| CodeLine { just_ran: line.just_ran && is_shown, ..line })
            .collect()
    }
}
