//! The front end behind `<maze-walk>`: editing, playback, exercises and the picture of a step.
//!
//! Only `bindings` and `canvas` need a browser. The shell in `www/element` forwards input to a [`board::Board`],
//! and puts words to the `view` that it reads back.

mod bindings;
mod board;
mod canvas;
mod edit;
mod gesture;
mod history;
mod picture;
mod playback;
mod quiz;
mod searches;
#[cfg(test)]
mod tests;
mod view;
mod viewport;
