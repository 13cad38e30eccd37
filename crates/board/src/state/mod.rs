//! What a widget holds and how it changes: edits, undo, searches, playback and exercises.

pub mod board;
pub mod edit;
pub mod exercise;
pub mod gesture;
pub mod graph;
pub mod history;
pub mod import;
pub mod import_graph;
pub mod known;
pub mod naming;
pub mod overlays;
pub mod partitions;
pub mod playback;
pub mod progress;
pub mod record;
pub mod searches;
mod stroke;
pub mod wishes;
