//! Rooms with a wall or a door between neighbours, and how they are drawn on a grid of any size.

use mazewalk_base::Dice;

use super::{Pace, frame_thickness, share_of};
use crate::{Cell, Diagonal, Direction, Directions, Grid, Maze, Result, memory};

/// Where rooms lie along one side of the grid: on every other line, inside the frame.
///
/// An even length has a line to spare. It goes after the middle room, whose wall is then two lines thick.
#[derive(Clone, Copy)]
struct Axis {
    length: u32,
    rooms: u32,
}

impl Axis {
    fn new(length: u32) -> Self {
        Self { length, rooms: (length - 2 * frame_thickness(length)).div_ceil(2) }
    }

    /// The room before the thick wall, if there is one.
    fn seam(self) -> Option<u32> {
        self.length.is_multiple_of(2).then_some((self.rooms / 2).saturating_sub(1))
    }

    fn line(self, room: u32) -> u32 {
        frame_thickness(self.length) + 2 * room + u32::from(self.seam().is_some_and(|seam| room > seam))
    }
}

pub(super) struct RoomGraph {
    /// One cell for each room.
    pub rooms: Grid,
    /// By [`Self::wall`].
    doors: Vec<bool>,
    down: Axis,
    across: Axis,
}

impl RoomGraph {
    /// Rooms with no doors, as many as fit in a grid of this size.
    pub fn new(rows: u32, cols: u32) -> Result<Self> {
        let (down, across) = (Axis::new(rows), Axis::new(cols));
        let rooms = Grid::new(down.rooms as usize, across.rooms as usize)?;
        Ok(Self { doors: memory::filled(2 * rooms.cell_count(), false)?, rooms, down, across })
    }

    /// The number of a wall. Each room owns the two to its east and south.
    fn wall(&self, room: Cell, side: Direction) -> u32 {
        let owner = room.min(room.neighbor(side));
        2 * self.rooms.index(owner) + u32::from(matches!(side, Direction::S | Direction::N))
    }

    /// The room that owns a wall, and the side it is on.
    pub fn place_of(&self, wall: u32) -> (Cell, Direction) {
        (self.rooms.cell(wall / 2), if wall.is_multiple_of(2) { Direction::E } else { Direction::S })
    }

    pub fn open_door(&mut self, room: Cell, side: Direction) {
        let wall = self.wall(room, side);
        self.doors[wall as usize] = true;
    }

    /// The sides of `room` that have a neighbour of which `wanted` holds.
    #[inline]
    pub fn sides(&self, room: Cell, wanted: impl Fn(Cell) -> bool) -> Directions {
        let sides = self.rooms.moves(room, Diagonal::Never).filter(|&side| wanted(room.neighbor(side)));
        sides.fold(Directions::default(), |sides, side| sides | side)
    }

    /// The walls between two rooms that have no door.
    pub fn closed_walls(&self) -> Result<Vec<u32>> {
        let mut walls = Vec::new();
        for room in self.rooms.cells() {
            for side in self.sides(room, |neighbor| neighbor > room) {
                let wall = self.wall(room, side);
                if !self.doors[wall as usize] {
                    memory::push(&mut walls, wall)?;
                }
            }
        }
        Ok(walls)
    }

    /// Opens the share `loops` of the closed walls, and draws the maze with a way in and a way out.
    pub async fn draw(mut self, loops: f64, dice: &mut Dice) -> Result<Maze> {
        let mut pace = Pace::default();
        let (rows, cols) = (self.down.length, self.across.length);
        let mut grid = Grid::from_fn(rows as usize, cols as usize, |_| true)?;
        for room in self.rooms.cells() {
            pace.step().await;
            let cell = self.cell(room);
            grid.set_wall(cell, false)?;
            for side in [Direction::E, Direction::S] {
                if self.is_thick(room, side) {
                    // An alcove on one side or the other makes the wall look as thin as the rest.
                    let near = cell.neighbor(side);
                    let has_far_side = self.rooms.contains(room.neighbor(side));
                    grid.set_wall(
                        if has_far_side && dice.percent(50) { near.neighbor(side) } else { near },
                        false,
                    )?;
                }
            }
        }

        let mut walls = self.closed_walls()?;
        for _ in 0..share_of(walls.len(), loops) {
            if let Some(wall) = dice.take(&mut walls) {
                self.doors[wall as usize] = true;
            }
        }
        for wall in (0..self.doors.len() as u32).filter(|&wall| self.doors[wall as usize]) {
            pace.step().await;
            let (room, side) = self.place_of(wall);
            let near = self.cell(room).neighbor(side);
            grid.set_wall(near, false)?;
            if self.is_thick(room, side) {
                grid.set_wall(near.neighbor(side), false)?;
            }
        }

        let (first_col, last_col) = match rows {
            1 => (0, cols - 1),
            _ => (self.across.line(0), self.across.line(self.across.rooms - 1)),
        };
        let (start, goal) = (Cell::new(0, first_col), Cell::new(rows - 1, last_col));
        grid.set_wall(start, false)?;
        grid.set_wall(goal, false)?;
        Ok(Maze { start: Some(start), goals: vec![goal], ..grid.into() })
    }

    fn cell(&self, room: Cell) -> Cell {
        Cell::new(self.down.line(room.row), self.across.line(room.col))
    }

    fn is_thick(&self, room: Cell, side: Direction) -> bool {
        match side {
            Direction::E => self.across.seam() == Some(room.col),
            _ => self.down.seam() == Some(room.row),
        }
    }
}
