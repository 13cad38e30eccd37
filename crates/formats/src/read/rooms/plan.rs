//! Rooms that each know their own four walls.

use crate::read::note::Note;
use crate::read::problem::Problem;
use crate::read::table::{OPEN, Table, WALL};
use crate::read::text::source::Source;
use crate::{Grid, Result, memory};

/// A set of a room's sides.
pub type Sides = u8;
pub const NORTH: Sides = 1;
pub const EAST: Sides = 2;
pub const SOUTH: Sides = 4;
pub const WEST: Sides = 8;
pub const ALL: Sides = 15;

pub struct Plan {
    pub rows: usize,
    pub cols: usize,
    /// Row after row.
    pub walls: Vec<Sides>,
}

impl Plan {
    /// Lays out rooms that come with their row and column, in any order and counted from anywhere.
    pub fn of_placed(rooms: &[([i64; 2], Sides)]) -> Result<Self> {
        let span = |axis: usize| {
            let places = rooms.iter().map(|(place, _)| place[axis]);
            let least = places.clone().min().unwrap_or(0);
            (least, places.max().unwrap_or(0).abs_diff(least) + 1)
        };
        let [(top, rows), (left, cols)] = [0, 1].map(span);
        let gaps = Problem::RoomsNotRectangular { count: rooms.len() };
        if rows.checked_mul(cols) != Some(rooms.len() as u64) {
            return Err(gaps.into());
        }
        let mut walls = memory::filled(rooms.len(), Sides::MAX)?;
        for &([row, col], sides) in rooms {
            walls[((row - top) * cols as i64 + col - left) as usize] = sides;
        }
        if walls.contains(&Sides::MAX) {
            return Err(gaps.into());
        }
        Ok(Self { rows: rows as usize, cols: cols as usize, walls })
    }

    /// The sides of a room that are on the border.
    pub fn outer_sides(&self, index: usize) -> Sides {
        let (row, col) = (index / self.cols, index % self.cols);
        let sides = [
            (NORTH, row == 0),
            (EAST, col + 1 == self.cols),
            (SOUTH, row + 1 == self.rows),
            (WEST, col == 0),
        ];
        sides.iter().filter(|(_, is_outer)| *is_outer).map(|(side, _)| side).sum()
    }

    /// How many sides on the border are open.
    pub fn gaps(&self) -> usize {
        self.walls
            .iter()
            .enumerate()
            .map(|(index, walls)| (self.outer_sides(index) & !walls).count_ones() as usize)
            .sum()
    }

    /// The rooms that differ from the one before or above about the wall between them.
    pub fn disagreements(&self) -> impl Iterator<Item = usize> {
        (0..self.walls.len()).filter(|&index| {
            let differs = |side: Sides, step: usize, facing: Sides| {
                self.outer_sides(index) & side == 0
                    && (self.walls[index] & side == 0) != (self.walls[index - step] & facing == 0)
            };
            differs(WEST, 1, EAST) || differs(NORTH, self.cols, SOUTH)
        })
    }

    /// `marks` are the symbols that stand in rooms, by the room's index.
    pub fn into_table(
        self,
        source: &mut Source,
        mut marks: impl FnMut(usize) -> Option<&'static str>,
    ) -> Result<Table> {
        let Self { rows, cols, ref walls } = self;
        Grid::check_size(2 * rows as u64 + 1, 2 * cols as u64 + 1)?;
        let mut table = Table::new(2 * rows + 1, 2 * cols + 1)?;
        let has = |row: usize, col: usize, side: Sides| {
            row < rows && col < cols && walls[row * cols + col] & side != 0
        };
        for (y, x) in (0..=2 * rows).flat_map(|y| (0..=2 * cols).map(move |x| (y, x))) {
            let (row, col) = (y / 2, x / 2);
            let is_wall = match (y % 2, x % 2) {
                (0, 0) => true,
                (0, _) => has(row, col, NORTH) || has(row.wrapping_sub(1), col, SOUTH),
                (_, 0) => has(row, col, WEST) || has(row, col.wrapping_sub(1), EAST),
                _ if let Some(mark) = marks(row * cols + col) => {
                    table.push(mark, source.extent.start)?;
                    continue;
                }
                _ => false,
            };
            table.push_id(if is_wall { WALL } else { OPEN }, 0);
        }
        if self.disagreements().next().is_some() {
            source.note(Note::OneSidedWalls);
        }
        source.note_thin_walls();
        Ok(table)
    }
}
