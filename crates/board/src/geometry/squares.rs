//! A grid as unit squares, with column 0 at the left and row 0 at the top.

use std::ops::Range;

use mazewalk_grid::{Cell, Grid, rooms};

use super::layout::{Geometry, Window};
use super::plane::{Point, Rect};

/// The room for the column numbers, in CSS pixels.
pub const AXIS_HEIGHT: f64 = 18.0;

#[derive(Clone, Copy)]
pub struct Squares {
    pub rows: u32,
    pub cols: u32,
}

impl Squares {
    pub fn of(grid: &Grid) -> Self {
        Self { rows: grid.rows(), cols: grid.cols() }
    }

    /// Where one of a maze's cells is when the squares are its rooms. An edge or a post is a speck on the line.
    pub fn among_rooms(cell: Cell) -> Rect {
        let middle = Rect { origin: [cell.col, cell.row].map(|at| f64::from(at) / 2.0), size: [0.0; 2] };
        middle.grown(if rooms::cell_of(rooms::room_of(cell)) == cell { 0.5 } else { 0.1 })
    }

    /// The cell at `place` or, off the grid, the one on the edge.
    pub fn nearest(&self, [x, y]: Point) -> Cell {
        Cell::new((y as u32).min(self.rows - 1), (x as u32).min(self.cols - 1))
    }

    /// Whether `place` is nearer a corner of its cell than the middle, counting across and down.
    pub fn is_near_corner(place: Point) -> bool {
        place.iter().map(|at| (at.fract() - 0.5).abs()).sum::<f64>() > 0.5
    }

    /// Whether two cells are more than a move apart, as jump points can be.
    pub fn is_leap(from: Cell, to: Cell) -> bool {
        from.row.abs_diff(to.row) > 1 || from.col.abs_diff(to.col) > 1
    }
}

impl Geometry for Squares {
    type Node = Cell;
    type Window = Block;

    fn size(&self) -> Point {
        [self.cols.into(), self.rows.into()]
    }

    fn gutter(&self) -> Point {
        // Rows may be counted from 1.
        let digits = f64::from(self.rows.max(1).ilog10() + 1);
        [10.0 + 7.0 * digits, AXIS_HEIGHT]
    }

    fn bounds(&self, cell: Cell) -> Rect {
        Rect { origin: [cell.col.into(), cell.row.into()], size: [1.0; 2] }
    }

    /// A pane can be a fraction of a pixel larger than its cells, so every place means one.
    fn node_at(&self, place: Point) -> Option<Cell> {
        Some(self.nearest(place))
    }

    fn node_toward(&self, from: Cell, [right, down]: [i32; 2]) -> Cell {
        self.nearest([f64::from(from.col) + f64::from(right), f64::from(from.row) + f64::from(down)])
    }

    fn bends(&self, _: Cell, _: Cell) -> impl Iterator<Item = Point> {
        std::iter::empty()
    }

    fn window(&self, [first, last]: [Point; 2]) -> Block {
        let [cols, rows] =
            [0, 1].map(|axis| first[axis] as u32..last[axis].ceil().min(self.size()[axis]) as u32);
        Block { cols, rows }
    }
}

/// The cells in view. Those next to it have slots too, since a line may run out to them.
#[derive(Clone)]
pub struct Block {
    pub cols: Range<u32>,
    pub rows: Range<u32>,
}

impl Block {
    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Self { cols, rows } = self.clone();
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }
}

/// Of a cell's eight moves, four lead on in reading order: east, south-west, south and south-east.
const EDGES_PER_CELL: usize = 4;

impl Window<Cell> for Block {
    fn node_slots(&self) -> usize {
        (self.cols.len() + 2) * (self.rows.len() + 2)
    }

    fn node_slot(&self, cell: Cell) -> Option<usize> {
        let along = |at: u32, range: &Range<u32>| {
            let offset = at.wrapping_add(1).checked_sub(range.start)? as usize;
            (offset < range.len() + 2).then_some(offset)
        };
        Some(along(cell.row, &self.rows)? * (self.cols.len() + 2) + along(cell.col, &self.cols)?)
    }

    fn edge_slots(&self) -> usize {
        EDGES_PER_CELL * self.node_slots()
    }

    fn edge_slot(&self, from: Cell, to: Cell) -> Option<usize> {
        let (from, to) = (from.min(to), from.max(to));
        let way = if from.row == to.row { 0 } else { to.col + 2 - from.col };
        Some(EDGES_PER_CELL * self.node_slot(from)? + way as usize)
    }

    fn may_show(&self, from: Cell, to: Cell) -> bool {
        Squares::is_leap(from, to) || self.node_slot(from).is_some() || self.node_slot(to).is_some()
    }
}
