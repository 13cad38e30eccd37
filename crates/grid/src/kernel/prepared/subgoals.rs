//! The subgoal graph (Uras, Koenig and Hernández, 2013). A *subgoal* is a cell diagonally beside the corner of a wall.
//! Unless corners may be cut, some cheapest path goes from subgoal to subgoal, each leg as if on open ground.

use std::cmp::Ordering;

use crate::mask::Mask;
use crate::search::jps_pruning::Pruning;
use crate::{Cell, Diagonal, Direction, Directions, Grid, Result, memory};

pub(super) struct Subgoals {
    rule: Diagonal,
    /// The open cells that are not subgoals.
    plain: Mask,
    /// In reading order.
    pub cells: Vec<Cell>,
}

impl Subgoals {
    pub fn new(grid: &Grid, rule: Diagonal) -> Result<Self> {
        let (mut plain, mut cells) = (grid.open_mask().try_clone()?, Vec::new());
        for cell in grid.cells().filter(|&cell| grid.is_open(cell)) {
            let open = grid.open_neighbors(cell);
            let between_open_sides = (open | Directions::DIAGONAL).allowed_by(Diagonal::NoCornerCutting);
            if between_open_sides & open != between_open_sides {
                plain.set(cell, false);
                memory::push(&mut cells, cell)?;
            }
        }
        Ok(Self { rule, plain, cells })
    }

    /// For an open cell.
    pub fn contains(&self, cell: Cell) -> bool {
        !self.plain.contains(cell)
    }

    /// Visits each subgoal to which every open-ground path from `from` is clear of walls and other subgoals. Returns
    /// how many lines it scanned.
    pub fn visit_direct(
        &self,
        grid: &Grid,
        from: Cell,
        mut visit: impl FnMut(Cell) -> Result<()>,
    ) -> Result<u64> {
        // Scans a line no further than `most` cells, and returns how many of them are plain.
        let mut scan = |cell: Cell, heading: Direction, most: u32| -> Result<u32> {
            let scanner = self.plain.scanner(heading);
            let clear = scanner.clearance(scanner.position(cell), most);
            let stop = cell.moved(heading, clear + 1);
            if clear < most && grid.is_open(stop) {
                visit(stop)?;
            }
            Ok(clear.min(most))
        };
        let (mut widths, mut lines) = ([0; 4], 4);
        for heading in Directions::STRAIGHT {
            widths[heading as usize] = scan(from, heading, u32::MAX)?;
        }
        let mut trunk_ends = [None; 4];
        for (trunk, end) in Pruning::trunks(self.rule).zip(&mut trunk_ends) {
            let branches = Pruning::of(self.rule, trunk).branches;
            let (mut cell, mut widths) = (from, branches.map(|branch| widths[branch as usize]));
            while grid.open_neighbors(cell).allowed_by(self.rule).contains(trunk) {
                cell = cell.neighbor(trunk);
                if self.contains(cell) {
                    // A straight trunk has been scanned already.
                    *end = trunk.is_diagonal().then_some(cell);
                    break;
                }
                widths = [scan(cell, branches[0], widths[0])?, scan(cell, branches[1], widths[1])?];
                lines += 2;
            }
        }
        trunk_ends.into_iter().flatten().try_for_each(visit).map(|()| lines)
    }
}

/// Where the open-ground path between two cells leaves its trunk for a branch, which may be at either end.
fn elbow(rule: Diagonal, from: Cell, to: Cell) -> Cell {
    if rule == Diagonal::Never {
        return Cell::new(to.row, from.col);
    }
    let diagonals = from.row.abs_diff(to.row).min(from.col.abs_diff(to.col));
    let towards = |from: u32, to: u32| if to > from { from + diagonals } else { from - diagonals };
    Cell::new(towards(from.row, to.row), towards(from.col, to.col))
}

/// Whether that path meets no wall.
pub(super) fn is_clear(grid: &Grid, rule: Diagonal, from: Cell, to: Cell) -> bool {
    let elbow = elbow(rule, from, to);
    [(from, elbow), (elbow, to)].into_iter().all(|(from, to)| match from.line_to(to) {
        None => true,
        Some((heading, moves)) if heading.is_diagonal() => {
            (0..moves).all(|made| grid.moves(from.moved(heading, made), rule).contains(heading))
        }
        Some((heading, moves)) => {
            let scanner = grid.scanner(heading);
            scanner.clearance(scanner.position(from), moves) >= moves
        }
    })
}

/// The ends and turns of a route that is made of such paths.
pub(super) struct Waypoints {
    rule: Diagonal,
    pub cells: Vec<Cell>,
    /// The last of `cells`, and the signs of the move into it.
    end: Cell,
    heading: (Ordering, Ordering),
}

impl Waypoints {
    pub fn new(rule: Diagonal, start: Cell) -> Self {
        Self { rule, cells: vec![start], end: start, heading: (Ordering::Equal, Ordering::Equal) }
    }

    #[inline]
    pub fn go_to(&mut self, cell: Cell) -> Result<()> {
        for next in [elbow(self.rule, self.end, cell), cell] {
            if next != self.end {
                let heading = (next.row.cmp(&self.end.row), next.col.cmp(&self.end.col));
                self.cells.truncate(self.cells.len() - usize::from(heading == self.heading));
                memory::push(&mut self.cells, next)?;
                (self.end, self.heading) = (next, heading);
            }
        }
        Ok(())
    }
}
