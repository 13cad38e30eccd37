//! One program's way through the mazes.

use mazewalk_grid::Result;

use super::attempt::Attempt;
use super::diagnosis::{Evidence, typical_failure};
use super::random::random_puzzles;
use super::shrink::Shrinker;
use super::traps::traps;
use super::{Failure, Puzzle, Reply, Report, Task, Trap};

pub struct Trial {
    task: Task,
    /// The traps, the random mazes, and then the first trap again, which shows what one call leaves to the next.
    suite: Vec<Puzzle>,
    /// The kind of each of the suite's first puzzles.
    traps: Vec<Trap>,
    attempts: Vec<Attempt>,
    shrinker: Option<Shrinker>,
    calls: usize,
}

impl Trial {
    /// The mazes depend only on whether the task has costs.
    pub fn new(task: Task) -> Result<Self> {
        let (traps, mut suite): (Vec<_>, Vec<_>) = traps(task.costs).into_iter().unzip();
        suite.extend(random_puzzles(task.costs)?);
        suite.push(suite[0].clone());
        Ok(Self { task, suite, traps, attempts: Vec::new(), shrinker: None, calls: 0 })
    }

    pub fn task(&self) -> Task {
        self.task
    }

    /// The puzzles that come before any shrinking.
    pub fn suite(&self) -> &[Puzzle] {
        &self.suite
    }

    pub fn is_shrinking(&self) -> bool {
        self.shrinker.is_some()
    }

    /// The puzzle that awaits a reply. `None` once the trial is over.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.shrinker.as_ref().map_or_else(|| self.suite.get(self.attempts.len()), Shrinker::candidate)
    }

    /// Takes the program's reply to [`puzzle`](Self::puzzle).
    pub fn record(&mut self, reply: Reply) -> Result<()> {
        let Some(puzzle) = self.puzzle().cloned() else { return Ok(()) };
        let attempt = Attempt::judge(self.task, puzzle, reply, self.calls)?;
        self.calls += 1;
        if let Some(shrinker) = &mut self.shrinker {
            shrinker.record(attempt);
            return Ok(());
        }
        let is_cut_short = matches!(attempt.reply, Reply::TimedOut { .. } | Reply::Missing);
        self.attempts.push(attempt);
        if is_cut_short || self.attempts.len() == self.suite.len() {
            self.shrinker = typical_failure(&self.attempts).cloned().map(Shrinker::new);
        }
        Ok(())
    }

    /// The verdict on the replies so far.
    pub fn report(&self) -> Result<Report> {
        let traps = &self.traps[..self.traps.len().min(self.attempts.len())];
        let mut kinds = traps.to_vec();
        kinds.dedup();
        Ok(Report {
            tried: self.attempts.len(),
            failed: self.attempts.iter().filter(|attempt| attempt.has_failed()).count(),
            trap_kinds: kinds,
            traps: traps.len(),
            failure: self.shrinker.as_ref().map(|shrinker| self.failure(shrinker)).transpose()?.flatten(),
        })
    }

    fn failure(&self, shrinker: &Shrinker) -> Result<Option<Failure>> {
        let Attempt { puzzle, reply, finding, call, .. } = &shrinker.smallest;
        let evidence = Evidence { task: self.task, attempts: &self.attempts, traps: self.traps.len() };
        let Some((finding, (cause, mistake))) = finding.clone().zip(evidence.diagnose(&shrinker.smallest))
        else {
            return Ok(None);
        };
        Ok(Some(Failure {
            cause,
            mistake,
            finding,
            reply: reply.clone(),
            question: puzzle.question(self.task),
            scene: puzzle.scene(self.task)?,
            is_minimal: shrinker.is_minimal(),
            call: *call,
        }))
    }
}
