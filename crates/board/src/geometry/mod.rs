//! Where things are. A [`layout::Geometry`] places nodes in units of its own, and the viewport maps those to the
//! canvas.

pub mod chart;
pub mod layout;
pub mod plane;
pub mod squares;
pub mod viewport;
