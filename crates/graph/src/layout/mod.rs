//! Where everything in a graph's picture goes. Pure geometry, in pixels at a zoom of 1, with y downward.
//!
//! [`positions`] places the nodes, once. [`Drawing::new`] turns any positions into shapes, and is quick enough
//! to repeat while a node is dragged. [`tidy_tree`] places a search tree.
//!
//! Only arithmetic and `sqrt` are used, which round alike everywhere, so every platform draws the same picture.

mod draw;
mod place;
mod shapes;
mod text;
mod tidy_tree;

pub use draw::{Drawing, EdgeShape, Label, NodeShape};
pub use place::{MAX_DRAWN_EDGES, MAX_DRAWN_NODES, check_drawable, positions};
pub use shapes::{Capsule, Curve, Rect};
pub use text::{LABEL_FONT_SIZE, NAME_FONT_SIZE, NODE_RADIUS, shown_number, text_width};
pub use tidy_tree::{TreePlace, tidy_tree};
