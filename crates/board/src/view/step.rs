//! One step: what it did, what is waiting after it, and what it knows of a cell.

use mazewalk_grid::Cell;
use mazewalk_grid::trace::{Action, CellState, Moment, Side, Visit};
use serde::Serialize;

use super::{Known, Place, place};
use crate::state::board::Board;

/// The start's side offers one cell at step 0, but the goals' side may offer thousands.
const MOST_OFFERS_TOLD: usize = 8;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StepView {
    action: &'static str,
    subject: Option<Known>,
    is_backward: bool,
    /// Why the subject came next, and the cell it came just ahead of.
    reason: &'static str,
    rival: Option<Known>,
    offered: Vec<Known>,
    is_goal: bool,
    is_last: bool,
    paths_found: usize,
    bound: Option<f64>,
}

impl StepView {
    pub fn new(now: Moment) -> Self {
        let (action, subject) = match now.action() {
            Action::Begin => ("begin", now.visit(now.trace().start())),
            Action::Take(visit) => ("take", Some(visit)),
            Action::Advance(visit) => ("advance", Some(visit)),
            Action::Retreat(visit) => ("retreat", Some(visit)),
        };
        let (reason, rival) = if action == "take" { Some(now.reason()) } else { None }.unzip();
        Self {
            action,
            subject: subject.map(Known::new),
            is_backward: subject.is_some_and(|visit| visit.side() == Side::Backward),
            reason: reason.map_or("alone", |reason| reason.name()),
            rival: rival.flatten().map(Known::new),
            offered: now
                .offered()
                .iter()
                .take(MOST_OFFERS_TOLD)
                .map(|&visit| Known::at(visit, now.step))
                .collect(),
            is_goal: subject
                .is_some_and(|visit| visit.side() == Side::Forward && now.trace().is_goal(visit.cell())),
            is_last: now.is_last(),
            paths_found: now.paths_found(),
            bound: now.bound(),
        }
    }
}

#[derive(Default, Serialize)]
pub struct FrontierRows {
    total: usize,
    rows: Vec<Known>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CellView {
    cell: Place,
    state: &'static str,
    is_start: bool,
    is_goal: bool,
    cost: u16,
    known: Option<Known>,
    parent: Option<Place>,
    /// The step at which the whole search finds it, also if that is still to come.
    discovered: Option<u32>,
}

/// A line of a trace table.
#[derive(Serialize)]
pub struct TableRow {
    step: u32,
    taken: Option<Known>,
    frontier: Vec<Place>,
}

impl Board {
    /// The rows of one side's frontier that are in view, in the order they will be served.
    pub fn frontier_rows(&self, side: Side, from: usize, count: usize) -> FrontierRows {
        let Some(now) = self.moment(self.lane()) else { return FrontierRows::default() };
        let waiting = now.frontier(side);
        let rows = waiting.iter().skip(from).take(count).map(|&visit| Known::at(visit, now.step));
        FrontierRows { total: waiting.len(), rows: rows.collect() }
    }

    pub fn describe(&self, cell: Cell) -> CellView {
        let (grid, now) = (&self.scene.maze.grid, self.moment(self.lane()));
        let visit = now.and_then(|now| now.visit(cell));
        let in_the_end =
            now.filter(|_| !self.is_secret()).and_then(|now| now.trace().at(u32::MAX).visit(cell));
        CellView {
            cell: place(cell),
            state: match now.map_or(CellState::Unseen, |now| now.state(cell)) {
                _ if !grid.is_open(cell) => "wall",
                CellState::Unseen => "open",
                CellState::Waiting => "waiting",
                CellState::Explored => "explored",
            },
            is_start: self.searches.start == Some(cell),
            is_goal: self.searches.goals.contains(&cell),
            cost: grid.cost(cell),
            known: visit.map(Known::new),
            parent: visit.and_then(Visit::parent).map(|parent| place(parent.cell())),
            discovered: in_the_end.map(Visit::discovered),
        }
    }

    /// The first steps of the search, from step 0, as a student would tabulate them.
    pub fn table(&self, most_steps: u32) -> Vec<TableRow> {
        let Some(trace) = self.lane().trace() else { return Vec::new() };
        let row = |step| {
            let now = trace.at(step);
            let mut waiting = [Side::Forward, Side::Backward].map(|side| now.frontier(side)).concat();
            if trace.is_backtracking() {
                waiting.reverse();
            }
            let frontier = waiting.iter().map(|visit| place(visit.cell())).collect();
            TableRow { step, taken: now.current().map(Known::new), frontier }
        };
        (0..=trace.step_count().min(most_steps)).map(row).collect()
    }
}
