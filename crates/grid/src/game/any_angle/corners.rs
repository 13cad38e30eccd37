//! The edges of a simple subgoal graph (Uras, Koenig and Hernández, 2013).
//!
//! A *corner* is an open cell with a wall diagonally next to it and both cells between them open. Two corners are
//! joined if every shortest way between them on an empty grid is open here too, and passes no other corner. They
//! are then in sight of one another.

use std::f64::consts::SQRT_2;

use super::distance;
use crate::bits::SPAN;
use crate::{Cell, Diagonal, Direction, Grid, Result, memory};

/// The goal counts as a corner.
pub(super) struct Corners<'a> {
    pub grid: &'a Grid,
    pub goal: Cell,
}

/// A straight walk.
#[derive(Clone, Copy, Default)]
struct Ray {
    /// How many cells it passed that are neither walls nor corners.
    clear: u32,
    /// The next one, if that is a corner.
    corner: Option<Cell>,
}

impl Corners<'_> {
    /// Lists the corners joined to `from`. It may leave out those by which the goal is further than `budget`.
    pub fn seen_from(&self, from: Cell, budget: f64, found: &mut Vec<Cell>) -> Result<()> {
        let mut cast = |cell, heading, most| {
            let ray = self.ray(cell, heading, most);
            ray.corner.map_or(Ok(()), |corner| memory::push(found, corner)).map(|()| ray.clear)
        };
        let mut clear = [0; 4];
        for (clear, &heading) in clear.iter_mut().zip(Direction::ALL) {
            *clear = cast(from, heading, budget as u32 + 1)?;
        }
        let mut on_diagonals = [None; 4];
        for (corner, &diagonal) in on_diagonals.iter_mut().zip(&Direction::ALL[4..]) {
            // Each ray from the diagonal is no longer than the one before.
            let mut sides =
                [-1, 1].map(|eighths| diagonal.turned(eighths)).map(|side| (side, clear[side as usize]));
            let (mut cell, mut left) = (from, budget);
            while self.grid.moves(cell, Diagonal::NoCornerCutting).contains(diagonal) {
                (cell, left) = (cell.neighbor(diagonal), left - SQRT_2);
                if distance(cell, self.goal) > left {
                    break;
                } else if self.is_corner(cell) {
                    *corner = Some(cell);
                    break;
                }
                for (side, most) in sides.iter_mut().filter(|(_, most)| *most > 0) {
                    *most = cast(cell, *side, *most)?;
                }
            }
        }
        on_diagonals.into_iter().flatten().try_for_each(|corner| memory::push(found, corner))
    }

    fn is_corner(&self, cell: Cell) -> bool {
        // Diagonal `4 + i` lies between straight `i` and the next.
        let open = self.grid.open_neighbors(cell).0;
        let straight = open & 15;
        cell == self.goal || straight & (straight >> 1 | straight << 3) & !(open >> 4) != 0
    }

    /// Walks up to `most` moves, a word of cells at a time.
    fn ray(&self, from: Cell, heading: Direction, most: u32) -> Ray {
        // Telling a corner takes the cells on either side of it.
        const STRETCH: u32 = SPAN - 2;
        let (down, right) = heading.offset();
        let (lines, is_backwards) = (self.grid.lines()[usize::from(down != 0)], down + right < 0);
        let position =
            |cell: Cell| lines.position(if down == 0 { cell } else { Cell::new(cell.col, cell.row) });
        let (first, goal) = (position(from), position(self.goal));
        // No ray leaves its line, so a goal in another is always too far.
        let to_goal = if is_backwards { first.wrapping_sub(goal) } else { goal.wrapping_sub(first) };
        let mut clear = 0;
        loop {
            let stops = |[above, line, below]: [u64; 3]| {
                let beside = |side: u64| side & (line << 1 & !(side << 1) | line >> 1 & !(side >> 1));
                !line | beside(above) | beside(below)
            };
            let passed = if is_backwards {
                (stops(lines.leftwards(first - clear as usize)) << 1).leading_zeros()
            } else {
                (stops(lines.rightwards(first + clear as usize)) >> 1).trailing_zeros()
            };
            clear += passed.min(STRETCH);
            if (1..=clear.min(most) as usize).contains(&to_goal) {
                return Ray { clear: to_goal as u32 - 1, corner: Some(self.goal) };
            } else if clear >= most {
                return Ray { clear: most, corner: None };
            } else if passed < STRETCH {
                return Ray {
                    clear,
                    corner: Some(from.moved(heading, clear + 1)).filter(|&end| self.grid.is_open(end)),
                };
            }
        }
    }
}
