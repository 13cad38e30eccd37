//! The searches that a scene asks for, one for each algorithm shown, run a little at a time.

use mazewalk_formats::scene::Scene;
use mazewalk_grid::trace::{Recorder, Trace};
use mazewalk_grid::{Cell, Error, Maze, Query, Result};

/// Few enough steps that the shell can check its clock between batches.
const BATCH: u64 = 256;

pub enum Progress {
    Waiting,
    Running(Box<Recorder>),
    Done(Box<Trace>),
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
    /// The start and goals in effect, marked or implied.
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
}

impl Lane {
    pub fn trace(&self) -> Option<&Trace> {
        if let Progress::Done(trace) = &self.progress { Some(trace) } else { None }
    }

    fn is_busy(&self) -> bool {
        matches!(self.progress, Progress::Waiting | Progress::Running(_))
    }

    fn advanced(&mut self, maze: &Maze) -> Result<Progress> {
        Ok(match std::mem::replace(&mut self.progress, Progress::Waiting) {
            Progress::Waiting => Progress::Running(Box::new(Recorder::new(maze, &self.query)?)),
            Progress::Running(mut recorder) => match recorder.advance(BATCH)? {
                true => Progress::Done(Box::new(recorder.finish()?)),
                false => Progress::Running(recorder),
            },
            settled => settled,
        })
    }
}

impl Searches {
    pub fn new(scene: &Scene) -> Self {
        let (maze, marked) = (&scene.maze, Query::default());
        let start = maze.start.or_else(|| mazewalk_grid::MazeRef::from(maze).start_for(&marked).ok());
        let goals = start.and_then(|start| mazewalk_grid::MazeRef::from(maze).goals_for(&marked, start).ok());
        let lanes = scene.queries().into_iter().map(|query| Lane { query, progress: Progress::Waiting });
        Self { lanes: lanes.collect(), start, goals: goals.unwrap_or_else(|| maze.goals.clone()) }
    }

    /// Does one batch of work, and returns whether more is left.
    pub fn work(&mut self, maze: &Maze) -> bool {
        if let Some(lane) = self.lanes.iter_mut().find(|lane| lane.is_busy()) {
            lane.progress = lane.advanced(maze).unwrap_or_else(Progress::Failed);
        }
        self.is_busy()
    }

    pub fn is_busy(&self) -> bool {
        self.lanes.iter().any(Lane::is_busy)
    }

    pub fn cancel(&mut self) {
        self.lanes
            .iter_mut()
            .filter(|lane| lane.is_busy())
            .for_each(|lane| lane.progress = Progress::Cancelled);
    }

    /// The length of the longest search. The others rest on their last step.
    pub fn step_count(&self) -> u32 {
        self.lanes.iter().filter_map(Lane::trace).map(|trace| trace.step_count()).max().unwrap_or(0)
    }
}
