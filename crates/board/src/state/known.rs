//! What a search knows of a cell or a node at one step, as a value that outlives the step.

use mazewalk_formats::scene::Subject;
use mazewalk_grid::Cell;
use mazewalk_search::NodeId;
use mazewalk_search::trace::Visit;
use serde::{Deserialize, Serialize};

/// As the shell writes it: a cell is `[row, col]`, and a node is its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Place {
    Cell(u32, u32),
    Node(String),
}

pub fn place(cell: Cell) -> Place {
    Place::Cell(cell.row, cell.col)
}

impl Place {
    pub fn of(subject: &Subject, node: NodeId) -> Self {
        match subject {
            Subject::Maze(maze) => place(maze.grid.cell(node)),
            Subject::Graph(network) => Self::Node(network.name(node).into()),
        }
    }

    pub fn cell_in(&self, subject: &Subject) -> Option<Cell> {
        let (&Self::Cell(row, col), Subject::Maze(maze)) = (self, subject) else { return None };
        Some(Cell::new(row, col)).filter(|&cell| maze.grid.contains(cell))
    }

    pub fn node_in(&self, subject: &Subject) -> Option<NodeId> {
        match (self, subject) {
            (Self::Node(name), Subject::Graph(network)) => network.find(name),
            (_, Subject::Maze(maze)) => Some(maze.grid.index(self.cell_in(subject)?)),
            _ => None,
        }
    }
}

/// A cell or a node as a search knows it.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Known {
    pub cell: Place,
    pub g: f64,
    pub h: Option<f64>,
    pub f: Option<f64>,
    /// What this step did to it, if anything.
    pub news: Option<News>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum News {
    Added,
    Improved,
    /// It was already on the stack, and is now nearer the top.
    Moved,
    Reopened,
    /// Its node has been taken by another way, so it will be thrown away.
    Stale,
}

impl Known {
    pub fn new(visit: Visit, subject: &Subject) -> Self {
        Self { cell: Place::of(subject, visit.node()), g: visit.g(), h: visit.h(), f: visit.f(), news: None }
    }

    pub fn at(visit: Visit, step: u32, subject: &Subject) -> Self {
        let news = (visit.step() == step).then(|| match visit.replaced() {
            Some(before) if before.g() > visit.g() => News::Improved,
            Some(_) => News::Moved,
            None if visit.is_reopened() => News::Reopened,
            None => News::Added,
        });
        Self { news, ..Self::new(visit, subject) }
    }
}
