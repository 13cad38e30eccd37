//! Graphs to practise on, each made from a seed.

mod generate;
mod variant;

pub use generate::{GraphKind, generate_graph};
pub use variant::graph_variant;
