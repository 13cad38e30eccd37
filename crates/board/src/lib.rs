//! The front end behind `<maze-walk>`: editing, playback, exercises and the picture of a step.
//!
//! Only `bindings` and `render::canvas` need a browser. The shell in `www/element` forwards input to a
//! [`state::board::Board`], and puts words to the `view` that it reads back.

mod bindings;
mod geometry;
mod render;
mod state;
#[cfg(test)]
mod tests;
mod view;

// Linked for its exports, so that the page needs no second wasm.
use mazewalk_teach_wasm as _;
