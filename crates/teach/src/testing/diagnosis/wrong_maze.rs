//! Mistakes that make a sound search solve another maze than the one given.

use mazewalk_grid::{Cell, Diagonal, Direction, MoveCost};

use super::{Case, Edges, Mistake, is_right};
use crate::testing::attempt::{Attempt, Situation};
use crate::testing::puzzle::{FLOOR, WALL};
use crate::testing::{Finding, Puzzle, Reply, Task};

/// How unlikely it must be that a kind of maze was spared by chance.
const SIGNIFICANCE: f64 = 0.001;
/// Fewer failures than this could fit a claim by chance.
const FEWEST_WITNESSES: usize = 5;

/// Top, left, bottom and right.
type Sides = [bool; 4];
const TOP_LEFT: Sides = [true, true, false, false];
const BOTTOM_RIGHT: Sides = [false, false, true, true];
const ALL_SIDES: Sides = [true; 4];

fn is_on(sides: Sides, puzzle: &Puzzle, cell: Cell) -> bool {
    let touches =
        [cell.row == 0, cell.col == 0, cell.row + 1 == puzzle.rows(), cell.col + 1 == puzzle.cols()];
    (0..4).any(|side| sides[side] && touches[side])
}

impl Case<'_> {
    /// Every answer is right for other moves, or with no walls.
    pub(super) fn other_rules(&self) -> Option<Mistake> {
        let is_right_under = |&&diagonal: &&Diagonal| {
            let explains = |move_cost| {
                let task = Task { diagonal, move_cost, ..self.task };
                self.every_attempt(|attempt| is_right(task, attempt.puzzle.clone(), attempt.reply.clone()))
            };
            // Rules with no diagonals do not say what one costs.
            let adds_diagonals = self.task.diagonal == Diagonal::Never && diagonal != Diagonal::Never;
            explains(self.task.move_cost) || adds_diagonals && explains(MoveCost::Uniform)
        };
        if let Some(&diagonal) = Diagonal::ALL.iter().find(is_right_under) {
            // The rules are declared from the strictest to the loosest.
            let cuts = self.task.diagonal != Diagonal::Never && diagonal as u8 > self.task.diagonal as u8;
            return Some(if cuts {
                Mistake::CutsCorners { diagonal }
            } else {
                Mistake::OtherDiagonals { diagonal }
            });
        }
        let is_right_without_walls = |attempt: &Attempt| match &attempt.reply {
            // Where a wall's 0 is taken for a cost, the route is cheaper than any of ours.
            Reply::Path { .. } if self.task.costs => {
                matches!(attempt.finding, None | Some(Finding::EntersWall { .. }))
            }
            reply => is_right(self.task, attempt.puzzle.mapped(|_, cost| cost.max(FLOOR)), reply.clone()),
        };
        let sees_no_dead_end = self.passes.iter().all(|pass| pass.right.is_some());
        (sees_no_dead_end && self.every_attempt(is_right_without_walls)).then_some(Mistake::IgnoresWalls)
    }

    /// It answers for other ends, wherever those are open cells.
    pub(super) fn other_ends(&self) -> Option<Mistake> {
        fn corner(puzzle: &Puzzle) -> Cell {
            Cell::new(puzzle.rows() - 1, puzzle.cols() - 1)
        }
        fn swap(cell: Cell) -> Cell {
            Cell::new(cell.col, cell.row)
        }
        type Ends = fn(&Puzzle) -> [Cell; 2];
        let readings: [(Mistake, Ends); 4] = [
            (Mistake::FixedEnds, |puzzle| [Cell::default(), corner(puzzle)]),
            (Mistake::FixedEnds, |puzzle| [puzzle.start, corner(puzzle)]),
            (Mistake::Swapped, |puzzle| [puzzle.start, swap(puzzle.goal)]),
            (Mistake::Swapped, |puzzle| [swap(puzzle.start), swap(puzzle.goal)]),
        ];
        let explains = |ends: Ends| {
            let verdict = |Attempt { puzzle, reply, .. }: &Attempt| {
                let [start, goal] = ends(puzzle);
                let moved = Puzzle { start, goal, ..puzzle.clone() };
                moved.has_open_ends().then(|| is_right(self.task, moved, reply.clone()))
            };
            self.every_attempt(|attempt| verdict(attempt) != Some(false))
                && self.failures.iter().filter_map(|failure| verdict(failure)).count() >= FEWEST_WITNESSES
        };
        readings.into_iter().find_map(|(mistake, ends)| explains(ends).then_some(mistake))
    }

    pub(super) fn misread_grid(&self) -> Option<Mistake> {
        self.tight_bound()
            .or_else(|| self.missing_direction())
            .or_else(|| self.swapped())
            .or_else(|| self.loose_bound())
    }

    /// Python's negative indices put copies of the maze above it and to its left, and a route can pass through them.
    pub(super) fn wraps(&self) -> Option<Mistake> {
        let goes_through_copies = |Attempt { puzzle, reply, finding, .. }: &Attempt| match (reply, finding) {
            (_, Some(Finding::LeavesGrid { to: (row, col), .. })) => *row < 0 || *col < 0,
            (Reply::Length { .. }, _) => {
                let costs = puzzle.costs.iter().chain(&puzzle.costs).map(|row| row.repeat(2)).collect();
                let moved = |cell: Cell| Cell::new(cell.row + puzzle.rows(), cell.col + puzzle.cols());
                is_right(
                    self.task,
                    Puzzle { costs, start: moved(puzzle.start), goal: moved(puzzle.goal) },
                    reply.clone(),
                )
            }
            _ => false,
        };
        self.every_failure(goes_through_copies).then_some(Mistake::LooseBound { edges: Edges::TopLeft })
    }

    /// It answers as if some edges were walls.
    fn tight_bound(&self) -> Option<Mistake> {
        let avoids = |sides: Sides| {
            self.every_attempt(|Attempt { puzzle, reply, .. }| {
                if is_on(sides, puzzle, puzzle.start) {
                    return true;
                }
                let inner = puzzle.mapped(|cell, cost| if is_on(sides, puzzle, cell) { WALL } else { cost });
                if inner.has_open_ends() {
                    is_right(self.task, inner, reply.clone())
                } else {
                    *reply == Reply::NoRoute
                }
            })
        };
        let mut choices = (1..16).map(|bits: u8| std::array::from_fn(|side| bits >> side & 1 == 1));
        let edges = match choices.find(|&sides| avoids(sides))? {
            [_, _, false, false] => Edges::TopLeft,
            [false, false, _, _] => Edges::BottomRight,
            _ => Edges::All,
        };
        Some(Mistake::TightBound { edges })
    }

    /// It fails at a single step that way, and only where a cheapest route takes such a step.
    fn missing_direction(&self) -> Option<Mistake> {
        let moves = |attempt: &Attempt| -> Vec<Direction> {
            let cells = attempt.right.as_ref().map_or(&[][..], |path| &path.cells);
            cells.windows(2).filter_map(|pair| pair[0].direction_to(pair[1])).collect()
        };
        let is_missing = |&&direction: &&Direction| {
            self.failures.iter().any(|failure| moves(failure) == [direction])
                && self.passes.iter().all(|pass| moves(pass) != [direction])
                && self.every_failure(|failure| moves(failure).contains(&direction))
        };
        Direction::ALL.iter().find(is_missing).map(|&direction| Mistake::MissingDirection { direction })
    }

    /// Swapped bounds do no harm on a square, and swapped indices mirror its walls in the diagonal.
    fn swapped(&self) -> Option<Mistake> {
        let is_square = |puzzle: &Puzzle| puzzle.rows() == puzzle.cols();
        let mirrored: Vec<_> = (self.failures.iter().filter(|failure| is_square(&failure.puzzle)))
            .map(|failure| {
                (Puzzle { costs: failure.puzzle.transposed().costs, ..failure.puzzle.clone() }, failure)
            })
            .filter(|(puzzle, _)| puzzle.has_open_ends())
            .collect();
        let sees_mirror = mirrored.len() >= FEWEST_WITNESSES
            && mirrored
                .into_iter()
                .all(|(puzzle, failure)| is_right(self.task, puzzle, failure.reply.clone()));
        (sees_mirror || self.spares(is_square)).then_some(Mistake::Swapped)
    }

    /// Walls along some edges keep it from going wrong.
    fn loose_bound(&self) -> Option<Mistake> {
        let is_walled = |sides, puzzle: &Puzzle| {
            puzzle.cells().all(|cell| !is_on(sides, puzzle, cell) || puzzle.cost(cell) == WALL)
        };
        [(Edges::TopLeft, TOP_LEFT), (Edges::BottomRight, BOTTOM_RIGHT), (Edges::All, ALL_SIDES)]
            .into_iter()
            .find(|&(_, sides)| self.spares(|puzzle| is_walled(sides, puzzle)))
            .map(|(edges, _)| Mistake::LooseBound { edges })
    }

    /// No maze of a kind fails, though so many other random mazes do that some would have.
    fn spares(&self, is_of_kind: impl Fn(&Puzzle) -> bool) -> bool {
        let random = self.evidence.attempts.get(self.evidence.traps..).unwrap_or_default();
        let others = random.iter().filter(|attempt| !is_of_kind(&attempt.puzzle)).count();
        let failures = self.failures.iter().filter(|failure| failure.call >= self.evidence.traps).count();
        let chance = (others as f64 / random.len() as f64).powi(failures as i32);
        let tells_against = |attempt: &Attempt| {
            attempt.has_failed() && attempt.situation() == Situation::Ordinary && is_of_kind(&attempt.puzzle)
        };
        chance < SIGNIFICANCE && !self.evidence.attempts.iter().any(tells_against)
    }
}
