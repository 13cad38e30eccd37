use crate::{Cell, Direction};

/// The end of a path.
#[derive(Clone, Copy)]
pub(super) struct Tip {
    pub cost_so_far: u64,
    pub cell: Cell,
    pub heading: Direction,
}
