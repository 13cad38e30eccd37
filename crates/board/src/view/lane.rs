//! How a search went, and the paths it found.

use mazewalk_base::Said;
use mazewalk_grid::trace::{Risk, Trace};
use mazewalk_grid::{Algorithm, ErrorCode, Mode, Path};
use serde::Serialize;

use super::{Place, place};
use crate::state::board::Board;
use crate::state::searches::{Lane, Progress};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LaneView {
    /// As chosen, which may be auto.
    algorithm: &'static str,
    status: &'static str,
    /// For a failure: which of the usual ones it is, and the core's error.
    obstacle: Option<&'static str>,
    refusal: Option<Said>,
    expanded: f64,
    outcome: Option<Outcome>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Outcome {
    method: &'static str,
    heuristic: &'static str,
    is_bidirectional: bool,
    is_backtracking: bool,
    is_cut_short: bool,
    max_frontier: u32,
    risk: Option<&'static str>,
    cheapest: Option<f64>,
    path_count: usize,
    listed_cells: usize,
    is_truncated: bool,
    /// In base 2³², least significant digit first.
    total: Option<Vec<u32>>,
    first: Option<PathView>,
    closest: Option<PathView>,
}

#[derive(Serialize)]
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
}

impl LaneView {
    pub fn new(board: &Board, lane: &Lane) -> Self {
        let view = |status| Self { algorithm: lane.query.algorithm.name(), status, ..Self::default() };
        match &lane.progress {
            Progress::Waiting => view("searching"),
            Progress::Running(recorder) => Self { expanded: recorder.expanded() as f64, ..view("searching") },
            Progress::Cancelled => view("cancelled"),
            Progress::Done(trace) => {
                let expanded = trace.solution.stats.expanded as f64;
                Self { expanded, outcome: Some(Outcome::new(trace)), ..view("done") }
            }
            Progress::Failed(error) => {
                let (mode, algorithm) = (lane.query.mode, lane.query.algorithm);
                let is_unsupported = error.code() == ErrorCode::Unsupported && !lane.query.bidirectional;
                let obstacle = match (mode, algorithm) {
                    _ if board.searches.start.is_none() => Some("no-start"),
                    _ if !is_unsupported || !mode.accepts(algorithm) => None,
                    (_, Algorithm::Jps) => Some("jumps-over-costs"),
                    (Mode::AllShortest, _) => Some("cannot-list"),
                    _ => None,
                };
                Self { obstacle, refusal: Some(error.into()), ..view("failed") }
            }
        }
    }
}

impl Outcome {
    fn new(trace: &Trace) -> Self {
        let solution = &trace.solution;
        Self {
            method: solution.algorithm.name(),
            heuristic: trace.heuristic().name(),
            is_bidirectional: trace.is_bidirectional(),
            is_backtracking: trace.is_backtracking(),
            is_cut_short: trace.is_cut_short(),
            max_frontier: solution.stats.max_frontier,
            risk: trace.risk().map(Risk::name),
            cheapest: trace.cheapest,
            path_count: solution.paths.len(),
            listed_cells: solution.paths.iter().map(|path| path.cells.len()).sum(),
            is_truncated: solution.truncated,
            total: trace.total.as_ref().map(|total| total.to_u32_digits()),
            first: solution.paths.first().map(|path| PathView::new(path, trace.found_at().first())),
            closest: solution.closest.as_ref().map(|path| PathView::new(path, None)),
        }
    }
}

impl Board {
    /// The rows of the list of paths that are in view.
    pub fn path_rows(&self, from: usize, count: usize) -> Vec<PathView> {
        let Some(trace) = self.lane().trace() else { return Vec::new() };
        let rows = trace.solution.paths.iter().enumerate().skip(from).take(count);
        rows.map(|(number, path)| PathView::new(path, trace.found_at().get(number))).collect()
    }

    /// One path or all, a line each, as `(row,col)` sequences.
    pub fn paths_as_text(&self, only: Option<usize>) -> String {
        let paths = self.lane().trace().map_or(&[][..], |trace| &trace.solution.paths);
        let line = |path: &Path| path.cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let picked = paths.iter().skip(only.unwrap_or(0)).take(only.map_or(usize::MAX, |_| 1));
        picked.map(line).collect::<Vec<_>>().join("\n")
    }
}
