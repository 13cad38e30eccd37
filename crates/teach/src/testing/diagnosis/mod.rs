//! From all of a program's failures to the one mistake that would produce them.
//!
//! One wrong answer fits many mistakes. So each is put as a claim about every answer, right ones included, and
//! the first claim that holds is the diagnosis.

mod mistake;
mod order;
mod slips;
mod wrong_maze;

pub use mistake::{Edges, Mistake};

use super::attempt::{Attempt, Situation};
use super::puzzle::FLOOR;
use super::{Finding, Puzzle, Reply, Task};
use crate::Cause;

/// The smallest failure of the commonest kind, or else the one that ended the trial.
pub(super) fn typical_failure(attempts: &[Attempt]) -> Option<&Attempt> {
    let mut failures: Vec<_> = attempts.iter().filter(|attempt| attempt.has_failed()).collect();
    if let Some(last) =
        failures.last().filter(|last| matches!(last.reply, Reply::TimedOut { .. } | Reply::Missing))
    {
        return Some(last);
    }
    let situation = commonest(failures.iter().map(|failure| failure.situation()))?;
    failures.retain(|failure| failure.situation() == situation);
    let cause = commonest(failures.iter().map(|failure| failure.cause()))?;
    failures.retain(|failure| failure.cause() == cause);
    failures.into_iter().min_by_key(|failure| failure.puzzle.rows() * failure.puzzle.cols())
}

fn commonest<T: PartialEq + Copy>(values: impl Iterator<Item = T> + Clone) -> Option<T> {
    values.clone().max_by_key(|value| values.clone().filter(|other| other == value).count())
}

/// A program's attempts at the suite, in order.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub task: Task,
    pub attempts: &'a [Attempt],
    /// How many of the suite's mazes are traps. The random ones follow.
    pub traps: usize,
}

impl Evidence<'_> {
    /// Explains the failure `shown` together with as many others as it can. `None` if it is no failure.
    pub fn diagnose(self, shown: &Attempt) -> Option<(Cause, Option<Mistake>)> {
        let cause = shown.cause()?;
        if shown.has_timed_out() {
            return Some((cause, Some(self.why_endless(shown))));
        }
        if shown.reply == Reply::Missing {
            return Some((cause, None));
        }
        // A program may have a second bug, for a case of its own or with a symptom of its own.
        let is_alike = |attempt: &Attempt| attempt.situation() == shown.situation();
        let groups: [&dyn Fn(&Attempt) -> bool; 3] =
            [&|_| true, &is_alike, &|attempt| is_alike(attempt) && attempt.cause() == Some(cause)];
        let cases = groups.map(|belongs| Case::new(self, belongs));
        let explained = cases.iter().find_map(|case| Some((case, case.mistake()?)));
        let case = explained.map_or(&cases[1], |(case, _)| case);
        let mistake = explained.map(|(_, mistake)| mistake);
        Some((mistake.and_then(Mistake::cause).or_else(|| case.cause()).unwrap_or(cause), mistake))
    }

    fn why_endless(self, shown: &Attempt) -> Mistake {
        let has_ended = |situation| {
            self.attempts.iter().any(|attempt| attempt.situation() == situation && !attempt.has_failed())
        };
        let is_tiny = shown.puzzle.cells().count() <= 12;
        match shown.situation() {
            Situation::NoRoute if is_tiny && has_ended(Situation::Ordinary) => Mistake::NeverMarks,
            Situation::StartIsGoal if has_ended(Situation::Ordinary) => Mistake::StartIsGoal,
            _ if is_tiny => Mistake::EndlessLoop,
            _ => Mistake::TooSlow,
        }
    }
}

/// Some failures to explain, and every pass.
struct Case<'a> {
    evidence: Evidence<'a>,
    task: Task,
    failures: Vec<&'a Attempt>,
    passes: Vec<&'a Attempt>,
}

impl<'a> Case<'a> {
    fn new(evidence: Evidence<'a>, belongs: &dyn Fn(&Attempt) -> bool) -> Self {
        let (mut failures, passes): (Vec<_>, _) =
            evidence.attempts.iter().partition(|attempt| attempt.has_failed());
        failures.retain(|failure| belongs(failure));
        Self { evidence, task: evidence.task, failures, passes }
    }

    fn every_failure(&self, claim: impl Fn(&Attempt) -> bool) -> bool {
        self.failures.iter().all(|failure| claim(failure))
    }

    fn every_attempt(&self, claim: impl Fn(&Attempt) -> bool) -> bool {
        self.failures.iter().chain(&self.passes).all(|attempt| claim(attempt))
    }

    /// Exact claims come first, and those that rest on likeness last.
    fn mistake(&self) -> Option<Mistake> {
        if self.failures.is_empty() {
            return None;
        }
        self.in_every_call()
            .or_else(|| self.in_one_situation(Situation::StartIsGoal, Mistake::StartIsGoal))
            .or_else(|| self.path_slip())
            .or_else(|| self.length_slip())
            .or_else(|| self.other_rules())
            .or_else(|| self.other_ends())
            .or_else(|| self.wraps())
            .or_else(|| self.in_one_situation(Situation::NoRoute, Mistake::Unreachable))
            .or_else(|| self.ignores_costs())
            .or_else(|| self.misread_grid())
            .or_else(|| self.lists_visits())
            .or_else(|| self.wrong_order())
    }

    fn cause(&self) -> Option<Cause> {
        if self.takes_longer_routes() {
            return Some(Cause::NotCheapest);
        }
        commonest(self.failures.iter().filter_map(|failure| failure.cause()))
    }

    fn in_every_call(&self) -> Option<Mistake> {
        let all = self.evidence.attempts;
        let (first, last) = (all.first()?, all.last()?);
        if first.puzzle == last.puzzle && !first.has_failed() && last.has_failed() {
            return Some(Mistake::KeepsState);
        }
        let finds_nothing = |attempt: &Attempt| {
            attempt.situation() != Situation::Ordinary
                || matches!(attempt.finding, Some(Finding::MissedRoute { .. }))
        };
        all.iter().all(finds_nothing).then_some(Mistake::NeverFinds)
    }

    /// It must also get other situations right, or it may simply fail everywhere.
    fn in_one_situation(&self, situation: Situation, mistake: Mistake) -> Option<Mistake> {
        let copes_otherwise = self.passes.iter().any(|pass| pass.situation() == Situation::Ordinary);
        (copes_otherwise && self.every_failure(|failure| failure.situation() == situation)).then_some(mistake)
    }
}

/// Whether `reply` would be a right one to another puzzle, or under other rules.
fn is_right(task: Task, puzzle: Puzzle, reply: Reply) -> bool {
    Attempt::judge(task, puzzle, reply, 0).is_ok_and(|attempt| !attempt.has_failed())
}

fn is_bare_room(puzzle: &Puzzle) -> bool {
    puzzle.cells().all(|cell| puzzle.cost(cell) == FLOOR)
}
