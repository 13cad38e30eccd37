//! The state of many nodes at once, for painting.

use super::moment::{Moment, NodeState};
use crate::space::NodeId;

/// How finely explored nodes are graded by their cost.
pub const SHADES: u8 = 32;

/// Adding this leaves a small number, rounded, in the lowest bits. A cast would have to check its range.
const ROUNDER: f32 = (1 << 23) as f32;

impl Moment<'_> {
    /// Grades the nodes that lie `offsets` past `first`: 0 is unseen and 1 waiting; then come [`SHADES`] grades of
    /// explored from the start, nearest first, and as many from the goals. `shades` must begin as zeros.
    ///
    /// A frame asks about a million nodes, in an order that no branch predictor can follow, so the loop has none.
    #[inline(never)]
    pub fn shade(self, first: NodeId, offsets: &[u32], shades: &mut [u8]) {
        let log = &self.trace.log;
        let scale = f32::from(SHADES - 1) / log.deepest.max(1.0);
        for (marks, nearest) in log.marks.iter().zip([2, 2 + SHADES]) {
            let Some(marks) = marks.get(first as usize..).filter(|marks| !marks.is_empty()) else { continue };
            for (shade, &offset) in shades.iter_mut().zip(offsets) {
                let mark = &marks[offset as usize];
                let explored = (nearest + (mark.depth * scale + ROUNDER).to_bits() as u8)
                    * u8::from(mark.closed <= self.step);
                *shade = (*shade).max(explored).max(u8::from(mark.opened <= self.step));
            }
        }
        if self.trace.forgets() {
            for (shade, &offset) in shades.iter_mut().zip(offsets).filter(|(shade, _)| **shade > 0) {
                match self.state(first + offset) {
                    NodeState::Unseen => *shade = 0,
                    NodeState::Waiting => *shade = 1,
                    NodeState::Explored => {}
                }
            }
        }
    }
}
