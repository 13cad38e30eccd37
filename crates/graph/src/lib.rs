//! Named nodes and edges as a space to search, and their layout.

mod aids;
mod compact;
mod cost;
mod landmarks;
pub mod layout;
mod network;
mod point;
mod problem;
pub mod search;

pub use cost::Cost;
pub use network::{Edge, EdgeId, Link, MAX_EDGES, MAX_NODES, Network, NodeId};
pub use point::Point;
pub use problem::Problem;
