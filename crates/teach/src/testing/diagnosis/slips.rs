//! Mistakes made after a sound search, in writing down its path or its length.

use super::{Case, Mistake, is_right};
use crate::testing::attempt::{Attempt, Pair, Situation, is_same_length};
use crate::testing::{Finding, Puzzle, Reply};

impl Case<'_> {
    pub(super) fn path_slip(&self) -> Option<Mistake> {
        type Mend = fn(&Puzzle, Vec<Pair>) -> Vec<Pair>;
        let mends: [(Mistake, Mend); 4] = [
            (Mistake::Backward, |_, cells| cells.into_iter().rev().collect()),
            (Mistake::Swapped, |_, cells| cells.into_iter().map(|(row, col)| (col, row)).collect()),
            (Mistake::CountsFromOne, |_, cells| {
                cells.into_iter().map(|(row, col)| (row.wrapping_sub(1), col.wrapping_sub(1))).collect()
            }),
            (Mistake::OmitsEnds, |puzzle, cells| {
                let [start, goal] =
                    [puzzle.start, puzzle.goal].map(|cell| (cell.row as i32, cell.col as i32));
                let mut whole = [vec![start], cells, vec![goal]].concat();
                whole.dedup();
                whole
            }),
        ];
        let is_mended = |mend: Mend, Attempt { puzzle, reply, .. }: &Attempt| {
            let cells = match reply {
                Reply::Path { cells } => cells.clone(),
                // A short path without its ends is empty.
                Reply::NoRoute => Vec::new(),
                _ => return false,
            };
            is_right(self.task, puzzle.clone(), Reply::Path { cells: mend(puzzle, cells) })
        };
        let gives_paths = self.failures.iter().any(|failure| matches!(failure.reply, Reply::Path { .. }));
        let (mistake, _) = mends
            .into_iter()
            .find(|&(_, mend)| gives_paths && self.every_failure(|failure| is_mended(mend, failure)))?;
        Some(mistake)
    }

    /// Cells that are not neighbours, in a list that is longer than a path need be.
    pub(super) fn lists_visits(&self) -> Option<Mistake> {
        let is_too_full = |failure: &Attempt| match (&failure.reply, &failure.right, &failure.finding) {
            (Reply::Path { cells }, Some(right), Some(_)) => cells.len() > right.cells.len(),
            _ => false,
        };
        let jumps = self.failures.iter().filter(|failure| {
            matches!(failure.finding, Some(Finding::Jumps { .. } | Finding::MovesDiagonally { .. }))
        });
        (jumps.count() * 2 > self.failures.len() && self.every_failure(is_too_full))
            .then_some(Mistake::ListsVisits)
    }

    pub(super) fn length_slip(&self) -> Option<Mistake> {
        if !self.every_failure(|failure| matches!(failure.finding, Some(Finding::WrongLength { .. }))) {
            return None;
        }
        // A start that is the goal often has a line of its own.
        let always_gives = |length: &dyn Fn(&Puzzle, f64) -> f64| {
            self.every_attempt(|attempt| match (attempt.situation(), attempt.figures()) {
                (Situation::Ordinary, Some((given, right))) => {
                    is_same_length(self.task, given, length(&attempt.puzzle, right))
                }
                _ => true,
            })
        };
        let walked_backward = |puzzle: &Puzzle, right| {
            let back = Puzzle { start: puzzle.goal, goal: puzzle.start, ..puzzle.clone() };
            back.solve(&self.task.query()).ok().flatten().map_or(right, |path| path.cost)
        };
        let is_near = |failure: &Attempt| {
            failure.figures().is_some_and(|(given, right)| (given / right - 1.0).abs() < 0.011)
        };
        let counts_visits = self
            .every_failure(|failure| failure.figures().is_some_and(|(given, right)| given > right))
            && self.fails_with_no_choice()
            && self.passes.iter().any(|pass| pass.right.as_ref().is_some_and(|path| path.steps() > 1));
        [
            (Mistake::CountsCells, always_gives(&|_, right| right + 1.0)),
            (Mistake::OneTooFew, always_gives(&|_, right| right - 1.0)),
            (
                Mistake::ChargesStart,
                always_gives(&|puzzle, right| right + f64::from(puzzle.cost(puzzle.start))),
            ),
            (Mistake::ChargesCellLeft, always_gives(&walked_backward)),
            (Mistake::RoughDiagonal, self.task.has_root_two() && self.every_failure(is_near)),
            (Mistake::CountsVisits, counts_visits),
        ]
        .into_iter()
        .find_map(|(mistake, holds)| holds.then_some(mistake))
    }

    /// A single row or column has one route, so a wrong length there is not that of a longer route.
    pub(super) fn fails_with_no_choice(&self) -> bool {
        self.failures.iter().any(|failure| failure.puzzle.rows() == 1 || failure.puzzle.cols() == 1)
    }
}
