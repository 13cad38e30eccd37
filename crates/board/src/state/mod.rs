//! What a widget holds and how it changes: edits, undo, searches, playback and exercises.

pub mod board;
pub mod edit;
pub mod gesture;
pub mod history;
pub mod playback;
pub mod progress;
pub mod quiz;
pub mod searches;
pub mod wishes;
