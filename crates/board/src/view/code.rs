//! The pseudocode of the search that ran, with the lines that one step ran marked.

use mazewalk_search::trace::{Action, Moment};
use mazewalk_search::{Frontier, Mode, Side};
use serde::Serialize;

use super::method::Method;
use super::step::{Deed, StepView};
use crate::state::board::Board;
use crate::state::record::Record;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CodeLine {
    depth: u8,
    statement: Statement,
    just_ran: bool,
}

/// Each language has a line of text for each.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Statement {
    Begin,
    BeginBothEnds,
    Loop,
    LoopBothEnds,
    StopPastTies,
    TakeFront,
    TakeTop,
    TakeLowest,
    ReturnPath,
    StopWhenFull,
    RecordPath,
    NoteGoal,
    StopAtLastGoal,
    EachNeighbor,
    EachNeighborLastFirst,
    EachNeighborNotTaken,
    EachNeighborUnlessGoal,
    EachJump,
    IfUnseen,
    IfNotTaken,
    IfCheaper,
    IfWaitingAndCheaper,
    SetCost,
    SetParent,
    Add,
    Meet,
    NoRoute,
    ReturnAll,
    ReturnMeeting,
    ListTies,
    Rounds,
    WalkFromStart,
    Walk,
    Extend,
    EachOffPath,
    SkipIfNoCheaper,
    IfWithin,
    IfNoDeadEnd,
    Shorten,
}

use Statement::*;

#[derive(Default)]
struct Listing(Vec<CodeLine>);

impl Listing {
    fn line(&mut self, depth: u8, statement: Statement, just_ran: bool) {
        self.0.push(CodeLine { depth, statement, just_ran });
    }

    /// What happens at a goal, where every goal is given a path. A full list ends the search at the next goal.
    fn record_path(&mut self, trace: &Record, step: &StepView, is_at_goal: bool) {
        let is_full = trace.is_truncated() && step.is_last && !trace.is_cut_short();
        if trace.is_truncated() {
            self.line(1, StopWhenFull, is_full);
        }
        self.line(1, RecordPath, is_at_goal && !is_full);
    }

    fn one_way(&mut self, trace: &Record, now: Moment, step: &StepView, method: Method) {
        let took = step.action == Deed::Take;
        let (is_at_goal, has_ended) = (took && step.is_goal, took && step.is_last);
        let stopped_at_last_goal = has_ended && step.has_every_goal;
        self.line(0, Begin, step.action == Deed::Begin);
        self.line(0, Loop, false);
        if trace.strategy().mode == Mode::AllShortest {
            let is_uninformed = !method.has_estimates;
            let stopped_early = has_ended && !now.frontier(Side::Forward).is_empty();
            self.line(1, StopPastTies, stopped_early && !(is_uninformed && stopped_at_last_goal));
        }
        self.take(step, method);
        let ending = match trace.strategy().mode {
            Mode::AllExits => {
                self.record_path(trace, step, is_at_goal);
                self.line(1, StopAtLastGoal, stopped_at_last_goal && !trace.is_truncated());
                ReturnAll
            }
            Mode::AllShortest => {
                self.line(1, NoteGoal, is_at_goal);
                // With an estimate, cells of other tied paths can still be waiting after the last goal.
                if !method.has_estimates {
                    self.line(1, StopAtLastGoal, stopped_at_last_goal);
                }
                ListTies
            }
            _ => {
                self.line(1, ReturnPath, is_at_goal);
                NoRoute
            }
        };
        self.expand(trace, step, method);
        self.line(0, ending, has_ended && !(is_at_goal && matches!(ending, NoRoute)));
    }

    fn both_ends(&mut self, trace: &Record, step: &StepView, method: Method) {
        self.line(0, BeginBothEnds, step.action == Deed::Begin);
        self.line(0, LoopBothEnds, false);
        self.take(step, method);
        self.expand(trace, step, method);
        self.line(3, Meet, false);
        self.line(0, ReturnMeeting, step.is_last);
    }

    fn take(&mut self, step: &StepView, method: Method) {
        let statement = match method.frontier {
            Frontier::Queue => TakeFront,
            Frontier::Stack => TakeTop,
            _ => TakeLowest,
        };
        self.line(1, statement, step.action == Deed::Take);
    }

    fn expand(&mut self, trace: &Record, step: &StepView, method: Method) {
        let each = match method.frontier {
            _ if method.is_bidirectional => EachNeighborNotTaken,
            _ if trace.strategy().mode == Mode::AllShortest => EachNeighborUnlessGoal,
            _ if method.algorithm.facts().jumps => EachJump,
            Frontier::Stack => EachNeighborLastFirst,
            _ => EachNeighbor,
        };
        let test = match method.frontier {
            Frontier::Queue => IfUnseen,
            Frontier::Stack => IfNotTaken,
            // A cell once taken stays so. Only a search with no guarantee can find a cheaper way to one.
            _ if trace.strategy().risk.is_some() => IfWaitingAndCheaper,
            _ => IfCheaper,
        };
        let has_offered = step.is_expanded && !step.offered.is_empty();
        self.line(1, each, step.is_expanded);
        self.line(2, test, step.is_expanded);
        if method.frontier == Frontier::PriorityQueue {
            self.line(3, SetCost, has_offered);
        }
        self.line(3, SetParent, has_offered);
        self.line(3, Add, has_offered);
    }

    fn backtracking(&mut self, trace: &Record, now: Moment, step: &StepView) {
        let (deepens, advanced) = (trace.strategy().algorithm.facts().deepens, step.action == Deed::Advance);
        let went_on = matches!(now.action(), Action::Advance(visit) if visit.parent().is_some());
        let is_at_start = step.action == Deed::Begin || advanced && !went_on;
        if deepens {
            self.line(0, Rounds, is_at_start);
        }
        self.line(deepens.into(), WalkFromStart, is_at_start);
        self.line(0, Walk, false);
        self.line(1, Extend, advanced);
        if deepens {
            self.line(1, ReturnPath, advanced && step.is_goal);
        } else {
            self.record_path(trace, step, advanced && step.is_goal);
        }
        self.line(1, EachOffPath, false);
        if deepens {
            self.line(2, SkipIfNoCheaper, false);
        }
        self.line(2, if deepens { IfWithin } else { IfNoDeadEnd }, went_on);
        self.line(1, Shorten, step.action == Deed::Retreat);
    }
}

impl Board {
    /// Of the lane that has the focus. No line is marked while an exercise hides the search.
    pub fn code(&self) -> Vec<CodeLine> {
        let Some(trace) = self.lane().record() else { return Vec::new() };
        let (now, method, mut listing) = (trace.at(self.step()), Method::of(trace), Listing::default());
        let step = StepView::new(now, self);
        match method.frontier {
            Frontier::Path => listing.backtracking(trace, now, &step),
            _ if method.is_bidirectional => listing.both_ends(trace, &step, method),
            _ => listing.one_way(trace, now, &step, method),
        }
        let is_shown = self.moment(self.lane()).is_some();
        listing.0.into_iter().map(|line| CodeLine { just_ran: line.just_ran && is_shown, ..line }).collect()
    }
}
