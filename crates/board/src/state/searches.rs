//! The searches that a scene asks for, one for each algorithm shown, run a little at a time.

use mazewalk_formats::scene::{Scene, Subject};
use mazewalk_graph::search::Recording;
use mazewalk_grid::trace::Trace;
use mazewalk_grid::{Cell, Error, Maze, MazeRef, Query, Result};
use mazewalk_search::NodeId;

use crate::state::overlays::Overlays;
use crate::state::record::{Record, Recorder};

/// Few enough steps that the shell can check its clock between batches.
const BATCH: u64 = 256;

pub enum Progress {
    Waiting,
    Running(Recorder),
    Done(Record),
    Failed(Error),
    Cancelled,
}

/// One of the searches that run side by side.
pub struct Lane {
    pub query: Query,
    pub progress: Progress,
}

pub struct Searches {
    /// Never empty.
    pub lanes: Vec<Lane>,
    /// Among rooms, the first lane's search made on the cells as well, since programs are given cells.
    on_cells: Option<Lane>,
    /// The start and goals in effect, marked or implied.
    pub start_node: Option<NodeId>,
    pub goal_nodes: Vec<NodeId>,
    /// The same as cells, in a maze.
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub overlays: Overlays,
}

impl Lane {
    pub fn record(&self) -> Option<&Record> {
        if let Progress::Done(record) = &self.progress { Some(record) } else { None }
    }

    pub fn maze_trace(&self) -> Option<&Trace> {
        if let Record::Maze(trace) = self.record()? { Some(trace) } else { None }
    }

    pub fn graph_recording(&self) -> Option<&Recording> {
        if let Record::Graph(recording) = self.record()? { Some(recording) } else { None }
    }

    fn is_busy(&self) -> bool {
        matches!(self.progress, Progress::Waiting | Progress::Running(_))
    }

    fn advanced(&mut self, begin: impl FnOnce(&Query) -> Result<Recorder>) -> Result<Progress> {
        Ok(match std::mem::replace(&mut self.progress, Progress::Waiting) {
            Progress::Waiting => Progress::Running(begin(&self.query)?),
            Progress::Running(mut recorder) => match recorder.advance(BATCH)? {
                true => Progress::Done(recorder.finish()?),
                false => Progress::Running(recorder),
            },
            settled => settled,
        })
    }
}

fn ends_of(maze: &Maze) -> (Option<Cell>, Vec<Cell>) {
    let marked = Query::default();
    let start = maze.start.or_else(|| MazeRef::from(maze).start_for(&marked).ok());
    let goals = start.and_then(|start| MazeRef::from(maze).goals_for(&marked, start).ok());
    (start, goals.unwrap_or_else(|| maze.goals.clone()))
}

impl Searches {
    pub fn new(scene: &Scene) -> Self {
        let (start, goals) = scene.maze().map(ends_of).unwrap_or_default();
        let (start_node, goal_nodes) = match &scene.subject {
            Subject::Maze(Maze { grid, .. }) => {
                (start.map(|cell| grid.index(cell)), goals.iter().map(|&cell| grid.index(cell)).collect())
            }
            Subject::Graph(network) => (network.start(), network.goals().to_vec()),
        };
        let lanes = scene.queries().into_iter().map(|query| Lane { query, progress: Progress::Waiting });
        let lanes: Vec<_> = lanes.collect();
        let on_cells =
            scene.has_rooms().then(|| Lane { query: lanes[0].query.clone(), progress: Progress::Waiting });
        Self { lanes, on_cells, start_node, goal_nodes, start, goals, overlays: Overlays::default() }
    }

    /// Does one batch of work, and returns whether more is left.
    pub fn work(&mut self, scene: &Scene) -> bool {
        if let Some(lane) = self.lanes.iter_mut().find(|lane| lane.is_busy()) {
            lane.progress =
                lane.advanced(|query| Recorder::new(scene, query)).unwrap_or_else(Progress::Failed);
        } else if let Some(lane) = &mut self.on_cells {
            lane.progress =
                lane.advanced(|query| Recorder::on_cells(scene, query)).unwrap_or_else(Progress::Failed);
        }
        self.is_busy()
    }

    pub fn is_busy(&self) -> bool {
        self.lanes.iter().chain(&self.on_cells).any(Lane::is_busy)
    }

    /// The search whose solution programs are given.
    pub fn published(&self) -> &Lane {
        self.on_cells.as_ref().unwrap_or(&self.lanes[0])
    }

    pub fn cancel(&mut self) {
        self.lanes
            .iter_mut()
            .chain(&mut self.on_cells)
            .filter(|lane| lane.is_busy())
            .for_each(|lane| lane.progress = Progress::Cancelled);
    }

    /// The length of the longest search. The others rest on their last step.
    pub fn step_count(&self) -> u32 {
        self.lanes.iter().filter_map(Lane::record).map(|record| record.step_count()).max().unwrap_or(0)
    }
}
