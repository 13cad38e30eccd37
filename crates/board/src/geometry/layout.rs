//! All that the board knows about the shape of what it shows.

use super::plane::{Point, Rect};

/// Places nodes on a plane that begins at (0, 0). A node is about one unit across.
pub trait Geometry {
    type Node: Copy + Ord;
    type Window: Window<Self::Node>;

    fn size(&self) -> Point;

    /// The room that its axes need to the left and above, in CSS pixels.
    fn gutter(&self) -> Point;

    /// Where a node is.
    fn bounds(&self, node: Self::Node) -> Rect;

    /// What a pointer at `place` means, if anything.
    fn node_at(&self, place: Point) -> Option<Self::Node>;

    /// Where an arrow key leads, pressed so many times to the right and down.
    fn node_toward(&self, from: Self::Node, presses: [i32; 2]) -> Self::Node;

    /// How an edge runs: the corners that it turns between the middles of its ends.
    fn bends(&self, from: Self::Node, to: Self::Node) -> impl Iterator<Item = Point>;

    /// What lies between two corners, top left and bottom right.
    fn window(&self, corners: [Point; 2]) -> Self::Window;
}

/// The nodes and edges in view, or nearly so. Each has a slot, a small number, so that a frame's bookkeeping is
/// arrays the size of the view, however large the whole is.
pub trait Window<Node> {
    fn node_slots(&self) -> usize;

    fn node_slot(&self, node: Node) -> Option<usize>;

    fn edge_slots(&self) -> usize;

    /// The same in either direction.
    fn edge_slot(&self, from: Node, to: Node) -> Option<usize>;

    /// Whether any of a line between two nodes may be in view.
    fn may_show(&self, from: Node, to: Node) -> bool;
}
