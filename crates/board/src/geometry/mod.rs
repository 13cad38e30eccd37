//! Where things are on the canvas.

pub mod viewport;
