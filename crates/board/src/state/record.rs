//! A search of a maze or of a graph, recorded. What the two share is read here, by node id.

use std::ops::Deref;

use mazewalk_formats::scene::{Scene, Subject};
use mazewalk_graph::search as graph;
use mazewalk_grid::{Query, Result, Stats, trace as grid};
use mazewalk_search::trace::Trace;
use mazewalk_search::{BigUint, NodeId};

pub enum Recorder {
    Maze(grid::Recorder),
    Graph(Box<graph::Recorder>),
}

impl Recorder {
    pub fn new(scene: &Scene, query: &Query) -> Result<Self> {
        Ok(match &scene.subject {
            Subject::Maze(maze) => Self::Maze(grid::Recorder::new(maze, query)?),
            Subject::Graph(network) => {
                Self::Graph(Box::new(graph::Recorder::new(network.clone(), &scene.graph_query(query))?))
            }
        })
    }

    /// Of a maze's cells, even where the scene shows rooms.
    pub fn on_cells(scene: &Scene, query: &Query) -> Result<Self> {
        grid::Recorder::new(&*scene.cells()?, query).map(Self::Maze)
    }

    /// Makes up to `steps` steps, and returns whether the search is over.
    pub fn advance(&mut self, steps: u64) -> Result<bool> {
        match self {
            Self::Maze(recorder) => recorder.advance(steps),
            Self::Graph(recorder) => recorder.advance(steps),
        }
    }

    pub fn expanded(&self) -> u64 {
        match self {
            Self::Maze(recorder) => recorder.expanded(),
            Self::Graph(recorder) => recorder.expanded(),
        }
    }

    pub fn finish(self) -> Result<Record> {
        Ok(match self {
            Self::Maze(recorder) => Record::Maze(Box::new(recorder.finish()?)),
            Self::Graph(recorder) => Record::Graph(Box::new(recorder.finish()?)),
        })
    }
}

pub enum Record {
    Maze(Box<grid::Trace>),
    Graph(Box<graph::Recording>),
}

/// A path in figures.
#[derive(Clone, Copy)]
pub struct Found {
    pub end: NodeId,
    pub steps: usize,
    pub cost: f64,
}

impl Found {
    fn in_maze(trace: &grid::Trace, path: &mazewalk_grid::Path) -> Self {
        Self { end: trace.grid().index(path.cells[path.steps()]), steps: path.steps(), cost: path.cost }
    }
}

impl Deref for Record {
    type Target = Trace;

    fn deref(&self) -> &Trace {
        match self {
            Self::Maze(trace) => trace,
            Self::Graph(recording) => &recording.trace,
        }
    }
}

impl Record {
    /// How many paths are listed.
    pub fn path_count(&self) -> usize {
        match self {
            Self::Maze(trace) => trace.solution.paths.len(),
            Self::Graph(recording) => recording.solution.paths.len(),
        }
    }

    pub fn path(&self, number: usize) -> Option<Found> {
        match self {
            Self::Maze(trace) => Some(Found::in_maze(trace, trace.solution.paths.get(number)?)),
            Self::Graph(recording) => {
                let graph::Path { nodes, edges, cost } = recording.solution.paths.get(number)?;
                Some(Found { end: nodes[edges.len()], steps: edges.len(), cost: cost.to_f64() })
            }
        }
    }

    pub fn paths(&self) -> impl Iterator<Item = Found> {
        (0..).map_while(|number| self.path(number))
    }

    /// With no route through a maze, the way to the cell nearest a goal.
    pub fn closest(&self) -> Option<Found> {
        let Self::Maze(trace) = self else { return None };
        Some(Found::in_maze(trace, trace.solution.closest.as_ref()?))
    }

    /// The least that a listed path could have cost. `None` where no cheap path was sought.
    pub fn least_cost_for(&self, number: usize) -> Option<f64> {
        match self {
            Self::Maze(trace) => trace.least_cost_for(number),
            Self::Graph(recording) => Some(recording.least_costs.get(number)?.to_f64()),
        }
    }

    /// Whether the mode has more paths than are listed.
    pub fn is_truncated(&self) -> bool {
        match self {
            Self::Maze(trace) => trace.solution.truncated,
            Self::Graph(recording) => recording.solution.truncated,
        }
    }

    /// How many paths the mode has, where that is known.
    pub fn total(&self) -> Option<&BigUint> {
        match self {
            Self::Maze(trace) => trace.total.as_ref(),
            Self::Graph(recording) => recording.total.as_ref(),
        }
    }

    pub fn stats(&self) -> Stats {
        match self {
            Self::Maze(trace) => trace.solution.stats,
            Self::Graph(recording) => recording.solution.stats,
        }
    }
}
