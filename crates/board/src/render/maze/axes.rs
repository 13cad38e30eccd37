//! The row and column numbers.

use mazewalk_grid::Cell;

use super::MazeSheet;
use crate::geometry::squares::{AXIS_HEIGHT, Block};
use crate::render::picture::{Align, Type};

impl MazeSheet<'_> {
    pub fn axes(&mut self) {
        let (pane, ratio) = (self.sheet.pane, self.sheet.pane.ratio);
        let naming = self.board.naming();
        let [left, top] = pane.visible.origin;
        let plain =
            Type { color: self.sheet.palette.muted, size: 11.0 * ratio, weight: 400, align: Align::Middle };
        let Block { cols, rows } = self.sheet.window.clone();
        for (axis, range) in [cols, rows].into_iter().enumerate() {
            let room = if axis == 0 { 7.0 * f64::from(range.end.max(1).ilog10() + 1) + 6.0 } else { 14.0 };
            let every =
                round_interval(if pane.css_unit() >= room { 1.0 } else { 1.8 * room / pane.css_unit() });
            let label = |line: u32| {
                let number = if axis == 0 { naming.col_number(line) } else { naming.row_number(line) };
                let at = self.sheet.center(Cell::new(line, line))[axis];
                let is_in_view = (0.0..pane.visible.size[axis]).contains(&(at - pane.visible.origin[axis]));
                let point =
                    if axis == 0 { [at, top - AXIS_HEIGHT / 2.0 * ratio] } else { [left - 6.0 * ratio, at] };
                (is_in_view && number % i64::from(every) == 0).then(|| (point, number.to_string()))
            };
            let align = if axis == 0 { Align::Middle } else { Align::End };
            self.sheet.text(range.filter_map(label).collect(), Type { align, ..plain });
        }
    }
}

/// The smallest of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
fn round_interval(least: f64) -> u32 {
    let mut intervals = (0..9).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10u32.pow(zeros)));
    intervals.find(|&interval| f64::from(interval) >= least).unwrap_or(1 << 30)
}
