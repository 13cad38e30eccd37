//! The picture of a step. `sheet`, `routes` and `markers` draw on any geometry; `maze` adds what only a grid has,
//! and `graph` what only a graph has.

pub mod annotations;
mod answer_colors;
pub mod canvas;
mod compose;
mod graph;
mod markers;
mod maze;
mod numbers;
mod outline;
mod palette;
pub mod picture;
pub mod routes;
pub mod sheet;
mod svg;

pub use compose::Look;
pub use palette::Palette;
