//! How a search went, and the paths it found.

use mazewalk_base::{Said, memory};
use mazewalk_grid::trace::{Risk, Trace};
use mazewalk_grid::{
    Algorithm, Diagonal, ErrorCode, Mode, MoveCost, Path, Problem, Query, Result, SearchProblem,
};
use serde::Serialize;

use super::method::Method;
use crate::state::board::Board;
use crate::state::known::{Place, place};
use crate::state::searches::{Lane, Progress};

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
}

impl PathView {
    fn new(path: &Path, found_at: Option<&u32>) -> Self {
        let goal = place(path.cells[path.steps()]);
        Self { goal, steps: path.steps(), cost: path.cost, found_at: found_at.copied() }
    }

    fn listed(trace: &Trace, number: usize) -> Option<Self> {
        Some(Self::new(trace.solution.paths.get(number)?, trace.found_at().get(number)))
    }
}

impl LaneView {
    pub fn new(lane: &Lane) -> Self {
        let algorithm = lane.query.algorithm;
        let is_open_ended = lane.query.mode == Mode::AllPaths || algorithm.facts().deepens;
        let view =
            |status| Self { algorithm, status, is_open_ended, failure: None, expanded: 0.0, outcome: None };
        match &lane.progress {
            Progress::Waiting => view(Status::Searching),
            Progress::Running(recorder) => {
                Self { expanded: recorder.expanded() as f64, ..view(Status::Searching) }
            }
            Progress::Cancelled => view(Status::Cancelled),
            Progress::Done(trace) => {
                let expanded = trace.solution.stats.expanded as f64;
                Self { expanded, outcome: Some(Outcome::new(trace, &lane.query)), ..view(Status::Done) }
            }
            Progress::Failed(error) => {
                let obstacle = match error.problem() {
                    Some(Problem::NoStart) => Some(Obstacle::NoStart),
                    Some(Problem::JpsOverCosts) => Some(Obstacle::JumpsOverCosts),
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
    fn new(trace: &Trace, query: &Query) -> Self {
        let (solution, paths) = (&trace.solution, &trace.solution.paths);
        // Five diagonals at 14 tie with seven straight moves at 10. No sum of √2s ties with a whole number.
        let can_trade_steps = trace.grid().has_costs()
            || query.diagonal != Diagonal::Never && query.move_cost == MoveCost::TenFourteen;
        let are_listed_as_long = paths.windows(2).all(|pair| pair[0].steps() == pair[1].steps());
        Self {
            method: Method::of(trace),
            step_count: trace.step_count(),
            is_cut_short: trace.is_cut_short(),
            max_frontier: solution.stats.max_frontier,
            risk: trace.risk().filter(|_| trace.mode() != Mode::AllPaths),
            detour: Detour::first_of(trace),
            path_count: paths.len(),
            listed_cells: paths.iter().map(|path| path.cells.len()).sum(),
            is_truncated: solution.truncated,
            total: trace.total.as_ref().map(ToString::to_string),
            are_ties_as_long: !can_trade_steps || are_listed_as_long && !solution.truncated,
            first: PathView::listed(trace, 0),
            closest: solution.closest.as_ref().map(|path| PathView::new(path, None)),
        }
    }
}

impl Detour {
    fn first_of(trace: &Trace) -> Option<Self> {
        let mut dearer = trace.solution.paths.iter().enumerate().filter_map(|(number, path)| {
            Some((number, trace.least_cost_for(number).filter(|&cheapest| cheapest < path.cost)?))
        });
        let (number, cheapest) = dearer.next()?;
        Some(Self { path: PathView::listed(trace, number)?, cheapest, others: dearer.count() })
    }
}

impl Board {
    /// The rows of the list of paths that are in view.
    pub fn path_rows(&self, from: usize, count: usize) -> Vec<PathView> {
        let Some(trace) = self.lane().trace() else { return Vec::new() };
        (from..).take(count).map_while(|number| PathView::listed(trace, number)).collect()
    }

    /// One path as the names of its cells.
    pub fn path_text(&self, number: usize) -> Result<String> {
        const LONGEST_CELL: usize = " (16777216,16777216)".len();
        let path = self.lane().trace().and_then(|trace| trace.solution.paths.get(number));
        let (cells, mut text) = (path.map_or(&[][..], |path| &path.cells), String::new());
        memory::check(text.try_reserve(cells.len() * LONGEST_CELL))?;
        let naming = self.naming();
        cells.iter().for_each(|&cell| text.extend([&naming.name(cell), " "]));
        text.pop();
        Ok(text)
    }
}
