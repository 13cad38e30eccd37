//! The state of many cells at once, for painting.

use super::Moment;

/// How finely explored cells are graded by their cost.
pub const SHADES: u8 = 32;

/// Adding this leaves a small number, rounded, in the lowest bits. A cast would have to check its range.
const ROUNDER: f32 = (1 << 23) as f32;

impl Moment<'_> {
    /// Grades cells of a row: 0 is unseen and 1 waiting; then come [`SHADES`] grades of explored from the start,
    /// nearest first, and as many from the goals. `shades` must begin as zeros.
    ///
    /// A frame asks about a million cells, in an order that no branch predictor can follow, so the loop has none.
    #[inline(never)]
    pub fn shade(self, row: u32, cols: &[u32], shades: &mut [u8]) {
        let (log, width) = (&self.trace.log, self.trace.grid.cols() as usize);
        let scale = f32::from(SHADES - 1) / log.deepest.max(1.0);
        for (marks, nearest) in log.marks.iter().zip([2, 2 + SHADES]) {
            let Some(marks) = marks.chunks(width).nth(row as usize) else { continue };
            for (shade, &col) in shades.iter_mut().zip(cols) {
                let mark = &marks[col as usize];
                let explored = (nearest + (mark.depth * scale + ROUNDER).to_bits() as u8)
                    * u8::from(mark.closed <= self.step);
                *shade = (*shade).max(explored).max(u8::from(mark.opened <= self.step));
            }
        }
    }
}
