//! How a search went, and the paths it found.

use mazewalk_base::{Said, memory};
use mazewalk_formats::scene::{Scene, Subject};
use mazewalk_graph::search::Problem as GraphProblem;
use mazewalk_grid::trace::Risk;
use mazewalk_grid::{
    Algorithm, Diagonal, ErrorCode, GoalTest, Mode, MoveCost, Problem, Query, Result, SearchProblem,
};
use serde::Serialize;

use super::choices::omits_goal;
use super::method::{Method, revisits};
use crate::state::board::Board;
use crate::state::known::Place;
use crate::state::record::{Found, Record};
use crate::state::searches::{Lane, Progress};

const MOST_STEPS_NAMED: usize = 40;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct LaneView {
    /// As chosen, which may be auto.
    algorithm: Algorithm,
    status: Status,
    /// Whether it may come to a cell many times, so that nobody knows how long it will take.
    is_open_ended: bool,
    failure: Option<Failure>,
    expanded: f64,
    outcome: Option<Outcome>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Status {
    Searching,
    Done,
    Failed,
    Cancelled,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct Failure {
    code: ErrorCode,
    said: Said,
    obstacle: Option<Obstacle>,
}

/// The usual failures, which the widget words in terms of its own controls.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Obstacle {
    NoStart,
    NoGoal,
    JumpsOverCosts,
    CannotList,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
struct Outcome {
    method: Method,
    step_count: u32,
    is_cut_short: bool,
    /// It was stopped for its repeats, before it had an answer.
    is_stopped: bool,
    /// Whether the goal is among those counted as expanded. It is told only where conventions make it a question.
    counts_goal: Option<bool>,
    max_frontier: u32,
    /// Why a path may not be the cheapest, where the cheapest is sought.
    risk: Option<Risk>,
    detour: Option<Detour>,
    path_count: usize,
    listed_cells: usize,
    is_truncated: bool,
    /// How many paths there are, listed or not, in decimal.
    total: Option<String>,
    /// Whether paths that tie in cost with the first are known to have as many steps, listed or not.
    are_ties_as_long: bool,
    first: Option<PathView>,
    closest: Option<PathView>,
}

/// The first listed path that costs more than it need.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Detour {
    path: PathView,
    cheapest: f64,
    /// How many later paths do too.
    others: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct PathView {
    goal: Place,
    steps: usize,
    cost: f64,
    found_at: Option<u32>,
    /// The nodes that it passes, in a graph, unless they are too many to read.
    nodes: Option<Vec<String>>,
}

impl PathView {
    fn new(Found { end, steps, cost }: Found, subject: &Subject) -> Self {
        Self { goal: Place::of(subject, end), steps, cost, found_at: None, nodes: None }
    }

    fn listed(record: &Record, number: usize, subject: &Subject) -> Option<Self> {
        let path = record.path(number)?;
        let names = (path.steps <= MOST_STEPS_NAMED).then(|| names_along(record, number, subject)).flatten();
        let nodes = names.map(|names| names.into_iter().map(String::from).collect());
        Some(Self { found_at: record.found_at().get(number).copied(), nodes, ..Self::new(path, subject) })
    }
}

fn names_along<'a>(record: &Record, number: usize, subject: &'a Subject) -> Option<Vec<&'a str>> {
    let (Record::Graph(recording), Subject::Graph(network)) = (record, subject) else { return None };
    Some(recording.solution.paths.get(number)?.nodes.iter().map(|&node| network.name(node)).collect())
}

/// Whether a search for one path ended by taking a goal, and did not merely generate one.
fn took_goal(record: &Record) -> bool {
    let is_generated =
        record.strategy().rules.goal_test == GoalTest::Generation && !record.is_goal(record.start());
    record.path_count() > 0 && !is_generated
}

impl LaneView {
    pub fn new(lane: &Lane, scene: &Scene) -> Self {
        let algorithm = lane.query.algorithm;
        let is_open_ended =
            lane.query.mode == Mode::AllPaths || algorithm.facts().deepens || revisits(lane.query.rules());
        let view =
            |status| Self { algorithm, status, is_open_ended, failure: None, expanded: 0.0, outcome: None };
        match &lane.progress {
            Progress::Waiting => view(Status::Searching),
            Progress::Running(recorder) => {
                Self { expanded: recorder.expanded() as f64, ..view(Status::Searching) }
            }
            Progress::Cancelled => view(Status::Cancelled),
            Progress::Done(record) => {
                let is_uncounted = omits_goal(scene.conventions().course) && took_goal(record);
                let expanded = (record.stats().expanded - u64::from(is_uncounted)) as f64;
                Self {
                    expanded,
                    outcome: Some(Outcome::new(record, &lane.query, scene)),
                    ..view(Status::Done)
                }
            }
            Progress::Failed(error) => {
                let obstacle = match error.problem() {
                    Some(Problem::NoStart) => Some(Obstacle::NoStart),
                    Some(Problem::JpsOverCosts) => Some(Obstacle::JumpsOverCosts),
                    _ if error.problem() == Some(&GraphProblem::NoStartNode) => Some(Obstacle::NoStart),
                    _ if error.problem() == Some(&GraphProblem::NoGoalNode) => Some(Obstacle::NoGoal),
                    _ if matches!(error.problem(), Some(SearchProblem::CannotListCheapest { .. })) => {
                        Some(Obstacle::CannotList)
                    }
                    _ => None,
                };
                let failure = Failure { code: error.code(), said: error.into(), obstacle };
                Self { failure: Some(failure), ..view(Status::Failed) }
            }
        }
    }
}

impl Outcome {
    fn new(record: &Record, query: &Query, scene: &Scene) -> Self {
        let (subject, course) = (&scene.subject, scene.conventions().course);
        let can_trade_steps = match subject {
            // Five diagonals at 14 tie with seven straight moves at 10. No sum of √2s ties with a whole number.
            Subject::Maze(maze) => {
                maze.grid.has_costs()
                    || query.diagonal != Diagonal::Never && query.move_cost == MoveCost::TenFourteen
            }
            Subject::Graph(_) => true,
        };
        let first = record.path(0);
        let are_listed_as_long =
            record.paths().all(|path| first.is_some_and(|first| first.steps == path.steps));
        Self {
            method: Method::of(record),
            step_count: record.step_count(),
            is_cut_short: record.is_cut_short(),
            is_stopped: record.stopped().is_some(),
            counts_goal: (course.is_some() || !took_goal(record))
                .then_some(took_goal(record) && !omits_goal(course)),
            max_frontier: record.stats().max_frontier,
            risk: record.strategy().risk.filter(|_| query.mode != Mode::AllPaths),
            detour: Detour::first_of(record, subject),
            path_count: record.path_count(),
            listed_cells: record.paths().map(|path| path.steps + 1).sum(),
            is_truncated: record.is_truncated(),
            total: record.total().map(ToString::to_string),
            are_ties_as_long: !can_trade_steps || are_listed_as_long && !record.is_truncated(),
            first: PathView::listed(record, 0, subject),
            closest: record.closest().map(|path| PathView::new(path, subject)),
        }
    }
}

impl Detour {
    fn first_of(record: &Record, subject: &Subject) -> Option<Self> {
        let mut dearer = record.paths().enumerate().filter_map(|(number, path)| {
            Some((number, record.least_cost_for(number).filter(|&cheapest| cheapest < path.cost)?))
        });
        let (number, cheapest) = dearer.next()?;
        Some(Self { path: PathView::listed(record, number, subject)?, cheapest, others: dearer.count() })
    }
}

impl Board {
    /// The rows of the list of paths that are in view.
    pub fn path_rows(&self, from: usize, count: usize) -> Vec<PathView> {
        let Some(record) = self.lane().record() else { return Vec::new() };
        (from..)
            .take(count)
            .map_while(|number| PathView::listed(record, number, &self.scene.subject))
            .collect()
    }

    /// One path as the names of its cells or nodes.
    pub fn path_text(&self, number: usize) -> Result<String> {
        if let Some(names) =
            self.lane().record().and_then(|record| names_along(record, number, &self.scene.subject))
        {
            return Ok(names.join(" -> "));
        }
        const LONGEST_CELL: usize = " (16777216,16777216)".len();
        let path = self.lane().maze_trace().and_then(|trace| trace.solution.paths.get(number));
        let (cells, mut text) = (path.map_or(&[][..], |path| &path.cells), String::new());
        memory::check(text.try_reserve(cells.len() * LONGEST_CELL))?;
        let naming = self.naming();
        cells.iter().for_each(|&cell| text.extend([&naming.name(cell), " "]));
        text.pop();
        Ok(text)
    }
}
