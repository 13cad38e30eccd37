use mazewalk_grid::Cell;

use crate::geometry::viewport::Pane;

/// A value for each cell that is in view or next to it.
pub struct Patch<T> {
    /// The first column and row in view. The patch begins one before each.
    first: [u32; 2],
    across: u32,
    values: Vec<T>,
}

impl<T: Clone + Default> Patch<T> {
    pub fn new(pane: &Pane) -> Self {
        let [cols, rows] = pane.ranges();
        let values = vec![T::default(); (cols.len() + 2) * (rows.len() + 2)];
        Self { first: [cols.start, rows.start], across: cols.len() as u32 + 2, values }
    }

    pub fn at(&mut self, cell: Cell) -> Option<&mut T> {
        let x = (cell.col + 1).checked_sub(self.first[0]).filter(|&x| x < self.across)?;
        let y = (cell.row + 1).checked_sub(self.first[1])?;
        self.values.get_mut((y as usize).checked_mul(self.across as usize)?.checked_add(x as usize)?)
    }

    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(place) = self.at(cell) {
            *place = value;
        }
    }

    pub fn get(&mut self, cell: Cell) -> T {
        self.at(cell).cloned().unwrap_or_default()
    }
}

impl<T: Clone + Default> Patch<[T; 4]> {
    /// The value for the move between two adjacent cells, which is the same in either direction.
    pub fn between(&mut self, pair: &[Cell]) -> Option<&mut T> {
        let (from, to) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
        // East, south-west, south or south-east.
        let way = if from.row == to.row { 0 } else { to.col + 2 - from.col };
        self.at(from)?.get_mut(way as usize)
    }
}
