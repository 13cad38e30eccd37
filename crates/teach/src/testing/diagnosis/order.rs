//! Mistakes in the order of the search. They all give legal routes that cost too much, so they are told apart by
//! which mazes fail, and by how much.

use mazewalk_grid::{
    Algorithm, Cell, Conventions, Direction, GoalTest, Heuristic, MoveCost, Query, Repeats, Result, Solver,
    TieBreak,
};

use super::{Case, Mistake, is_bare_room};
use crate::testing::attempt::{Attempt, is_same_length};
use crate::testing::puzzle::FLOOR;
use crate::testing::{Puzzle, Reply, Task};

/// Of the mazes that a program or its mimic fails, the share that both must fail by the same amount.
const LEAST_LIKENESS: f64 = 0.4;

impl Case<'_> {
    /// Every failure is, or could be the length of, a legal route that costs too much.
    pub(super) fn takes_longer_routes(&self) -> bool {
        !self.failures.is_empty()
            && !self.fails_with_no_choice()
            && self.every_failure(|failure| failure.figures().is_some_and(|(given, right)| given > right))
    }

    /// Every route that it gives has the fewest steps, and every length is that number or such a route's cost.
    pub(super) fn ignores_costs(&self) -> Option<Mistake> {
        let has_fewest_steps = |attempt: &Attempt| {
            let Some((given, _)) = attempt.figures() else { return !attempt.has_failed() };
            let Ok(Some(Shortest { steps, least, most })) = shortest(self.task, &attempt.puzzle) else {
                return false;
            };
            match &attempt.reply {
                Reply::Path { cells } => cells.len() == steps + 1,
                _ => given == steps as f64 || is_same_length(self.task, given, given.clamp(least, most)),
            }
        };
        let has_costs = self.task.has_unequal_moves() || self.task.move_cost == MoveCost::TenFourteen;
        (has_costs && self.every_attempt(has_fewest_steps)).then_some(Mistake::IgnoresCosts)
    }

    pub(super) fn wrong_order(&self) -> Option<Mistake> {
        if !self.takes_longer_routes() {
            return None;
        }
        // With nothing in the way, even the worst estimate leads almost straight to the goal.
        let wanders = |failure: &&Attempt| {
            is_bare_room(&failure.puzzle)
                && failure.figures().is_some_and(|(given, right)| given > 1.3 * right)
        };
        if self.failures.iter().any(wanders) {
            return Some(Mistake::StackForQueue);
        }
        self.likest_mimic().ok().flatten()
    }

    fn likest_mimic(&self) -> Result<Option<Mistake>> {
        let mut answers = Vec::new();
        for attempt in self.failures.iter().chain(&self.passes) {
            if let Some(figures) = attempt.figures() {
                answers.push((attempt.puzzle.maze()?, figures));
            }
        }
        let is_same = |one, other| is_same_length(self.task, one, other);
        let (mut solver, mut best) = (Solver::default(), (LEAST_LIKENESS, None));
        for (mistake, query) in mimics(self.task) {
            let (mut either_fails, mut fail_alike) = (0, 0);
            for &(ref maze, (given, right)) in &answers {
                let mimicked = solver.solve(maze, &query)?.paths.first().map_or(right, |path| path.cost);
                if !is_same(given, right) || !is_same(mimicked, right) {
                    either_fails += 1;
                    fail_alike += u32::from(is_same(given, mimicked));
                }
            }
            let likeness = f64::from(fail_alike) / f64::from(either_fails);
            if likeness > best.0 {
                best = (likeness, Some(mistake));
            }
        }
        Ok(best.1)
    }
}

/// Searches with one mistake each, under the usual ways of breaking ties.
fn mimics(task: Task) -> Vec<(Mistake, Query)> {
    use Direction::{E, N, S, W};
    let sound = |algorithm| Query { algorithm, ..task.query() };
    let early = Conventions { goal_test: Some(GoalTest::Generation), ..Conventions::default() };
    let dropping = Conventions { repeats: Some(Repeats::Drop), ..Conventions::default() };
    let mut faulty = Vec::new();
    for (mistake, conventions) in [(Mistake::StopsWhenAdded, early), (Mistake::NeverImproves, dropping)] {
        let searches = [Algorithm::Dijkstra, Algorithm::Astar].map(sound);
        faulty.extend(searches.map(|search| (mistake, Query { conventions, ..search })));
    }
    let weighted = [1.2, 1.5, 2.0, 3.0, 5.0, 10.0]
        .map(|heuristic_weight| Query { heuristic_weight, ..sound(Algorithm::Astar) });
    let manhattan = Query { heuristic: Some(Heuristic::Manhattan), ..sound(Algorithm::Astar) };
    let overestimates = weighted.into_iter().chain([manhattan, sound(Algorithm::Greedy)]);
    faulty.extend(overestimates.map(|query| (Mistake::Overestimates, query)));

    let with_ties = |(mistake, query): (Mistake, Query)| {
        TieBreak::ALL.iter().map(move |&tie_break| {
            (mistake, Query { tie_break: Some(tie_break), neighbor_order: vec![N, S, W, E], ..query.clone() })
        })
    };
    faulty.into_iter().flat_map(with_ties).collect()
}

/// The routes with the fewest steps, and the range of their costs.
#[derive(Clone, Copy)]
struct Shortest {
    steps: usize,
    least: f64,
    most: f64,
}

fn shortest(task: Task, puzzle: &Puzzle) -> Result<Option<Shortest>> {
    let (maze, level) = (puzzle.maze()?, puzzle.mapped(|_, cost| cost.min(FLOOR)).maze()?);
    let steps =
        Solver::default().distances(&level, &Query { move_cost: MoveCost::Uniform, ..task.query() })?;
    let index = |cell| maze.grid.index(cell) as usize;
    let mut reached: Vec<Cell> = puzzle.cells().filter(|&cell| steps[index(cell)].is_finite()).collect();
    reached.sort_by_key(|&cell| steps[index(cell)] as usize);

    let mut found: Vec<Option<Shortest>> = vec![None; steps.len()];
    found[index(puzzle.start)] = Some(Shortest { steps: 0, least: 0.0, most: 0.0 });
    for from in reached {
        let Some(here) = found[index(from)] else { continue };
        for to in maze.grid.moves(from, task.diagonal).map(|direction| from.neighbor(direction)) {
            if steps[index(to)] > steps[index(from)] {
                let cost = mazewalk_grid::Path::new(&maze.grid, task.move_cost, vec![from, to]).cost;
                let (least, most) = (here.least + cost, here.most + cost);
                let there = found[index(to)].get_or_insert(Shortest { steps: here.steps + 1, least, most });
                (there.least, there.most) = (there.least.min(least), there.most.max(most));
            }
        }
    }
    Ok(found[index(puzzle.goal)])
}
