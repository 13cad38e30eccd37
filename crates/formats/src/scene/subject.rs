//! What a scene is of.

use std::sync::Arc;

use mazewalk_graph::{Network, NodeId};

use crate::{Maze, Result};

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a scene holds one, and it is usually the large one")]
pub enum Subject {
    Maze(Maze),
    /// Shared with its searches, and between the scenes of a history that leave it alone.
    Graph(Arc<Network>),
}

impl From<Maze> for Subject {
    fn from(maze: Maze) -> Self {
        Self::Maze(maze)
    }
}

impl From<Network> for Subject {
    fn from(network: Network) -> Self {
        Self::Graph(network.into())
    }
}

impl Subject {
    /// A copy, or an error where `clone` would abort for want of memory.
    pub fn try_clone(&self) -> Result<Self> {
        match self {
            Self::Maze(maze) => maze.try_clone().map(Self::Maze),
            Self::Graph(_) => Ok(self.clone()),
        }
    }

    /// Each cell of a maze is a node, numbered in reading order.
    pub fn node_count(&self) -> usize {
        match self {
            Self::Maze(maze) => maze.grid.cell_count(),
            Self::Graph(network) => network.node_count(),
        }
    }

    pub fn has_node(&self, node: NodeId) -> bool {
        (node as usize) < self.node_count()
    }
}
