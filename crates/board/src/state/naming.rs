//! What a reader is told that a cell is called: on the axes, in sentences, in lists and on worksheets.

use mazewalk_formats::scene::Coordinates;
use mazewalk_grid::Cell;

use crate::state::board::Board;

#[derive(Clone, Copy)]
pub struct Naming {
    coordinates: Coordinates,
    rows: u32,
}

impl Naming {
    pub fn name(self, cell: Cell) -> String {
        self.coordinates.name(cell, self.rows)
    }

    pub fn row_number(self, row: u32) -> i64 {
        self.coordinates.row_number(row, self.rows)
    }

    pub fn col_number(self, col: u32) -> i64 {
        self.coordinates.col_number(col)
    }
}

impl Board {
    pub fn naming(&self) -> Naming {
        Naming {
            coordinates: self.scene.coordinates(),
            rows: self.scene.maze().map_or(0, |maze| maze.grid.rows()),
        }
    }
}
