//! Mazes with thin walls, in their two forms.
//!
//! As *cells*, which is how they are read, stored and given to programs, n×m rooms take 2n+1 by 2m+1 cells: a room
//! has two odd coordinates, an edge one, and a post none. As *rooms*, which is how a reader counts them, each room
//! is one cell of a grid with [partitions](Grid::has_partitions).

use crate::{Cell, Direction, Grid, Maze, MazeRef, Query, Result, memory};

pub const SIDES: [Direction; 4] = [Direction::E, Direction::S, Direction::W, Direction::N];

/// The cell in the middle of a room.
pub fn cell_of(room: Cell) -> Cell {
    Cell::new(2 * room.row + 1, 2 * room.col + 1)
}

/// The room that a cell is in. A gap in the outer wall belongs to the room behind it.
pub fn room_of(cell: Cell) -> Cell {
    Cell::new(cell.row.saturating_sub(1) / 2, cell.col.saturating_sub(1) / 2)
}

fn is_room(cell: Cell) -> bool {
    cell.row % 2 == 1 && cell.col % 2 == 1
}

fn is_post(cell: Cell) -> bool {
    cell.row.is_multiple_of(2) && cell.col.is_multiple_of(2)
}

/// Whether rooms and lines can say all that these cells do about where one may go, and at what cost.
pub fn are_rooms(Maze { grid, start, goals }: &Maze) -> bool {
    let is_lattice = [grid.rows(), grid.cols()].iter().all(|&side| side >= 3 && side % 2 == 1);
    let is_plain = |cell: Cell| match cell {
        _ if is_room(cell) || !grid.is_open(cell) => true,
        _ if is_post(cell) => !opens_a_way(grid, cell),
        _ => grid.cost(cell) == 1,
    };
    is_lattice
        && !start.iter().chain(goals).any(|&end| is_post(end) || !grid.is_open(end))
        && grid.cells().all(is_plain)
}

/// Whether a missing post lets one through a wall, or round a room that is filled in.
fn opens_a_way(grid: &Grid, post: Cell) -> bool {
    let [east, south, west, north] = SIDES.map(|side| grid.is_open(post.neighbor(side)));
    let corners = Direction::ALL.iter().filter(|way| way.is_diagonal()).map(|&way| post.neighbor(way));
    let is_leak = east == west && south == north && east != south;
    is_leak || grid.is_on_border(post) || corners.into_iter().any(|room| !grid.is_open(room))
}

/// The rooms of a maze whose cells [`are_rooms`].
pub fn rooms_of(cells: &Maze) -> Result<Maze> {
    let [rows, cols] = [cells.grid.rows(), cells.grid.cols()].map(|side| side as usize / 2);
    let mut grid = Grid::from_fn(rows, cols, |room| !cells.grid.is_open(cell_of(room)))?;
    grid.enclose()?;
    for room in grid.cells() {
        grid.set_cost(room, cells.grid.cost(cell_of(room)))?;
        for side in SIDES {
            grid.set_partition(room, side, !cells.grid.is_open(cell_of(room).neighbor(side)))?;
        }
    }
    let start = cells.start.or_else(|| MazeRef::from(cells).start_for(&Query::default()).ok());
    let mut goals = memory::copied(&cells.goals)?;
    goals.iter_mut().for_each(|goal| *goal = room_of(*goal));
    if goals.iter().zip(&cells.goals).any(|(&room, &cell)| cell_of(room) != cell) {
        goals.sort_unstable();
        goals.dedup();
    }
    Ok(Maze { grid, start: start.map(room_of), goals })
}

/// The cells of `rooms`, which were made from `before` and then edited. An end that stood in a gap stays there.
pub fn cells_of(rooms: &Maze, before: &Maze) -> Result<Maze> {
    let [rows, cols] = [rooms.grid.rows(), rooms.grid.cols()].map(|side| 2 * side as usize + 1);
    let is_wall = |cell: Cell| {
        let room = room_of(cell);
        match cell_of(room).direction_to(cell) {
            None => !rooms.grid.is_open(room),
            Some(way) => way.is_diagonal() || rooms.grid.has_partition(room, way),
        }
    };
    let mut grid = Grid::from_fn(rows, cols, is_wall)?;
    rooms.grid.cells().try_for_each(|room| grid.set_cost(cell_of(room), rooms.grid.cost(room)))?;

    let is_kept = |cell: &Cell| !is_room(*cell) && grid.is_open(*cell);
    let start_before = before.start.or_else(|| MazeRef::from(before).start_for(&Query::default()).ok());
    let in_gaps: Vec<_> = before.goals.iter().copied().filter(is_kept).collect();
    let place = |room: Cell, old: &[Cell]| {
        old.iter().copied().find(|&cell| room_of(cell) == room).unwrap_or(cell_of(room))
    };
    let start = rooms.start.map(|room| place(room, start_before.filter(is_kept).as_slice()));
    let mut goals = memory::copied(&rooms.goals)?;
    goals.iter_mut().for_each(|goal| *goal = place(*goal, &in_gaps));
    goals.sort_unstable();
    Ok(Maze { grid, start, goals })
}

/// Gives `grid` an outer wall with the gaps of `old`'s and, if it `keeps_inner` ones, the walls between its rooms.
pub fn inherit_partitions(grid: &mut Grid, old: &Grid, keeps_inner: bool) -> Result<()> {
    grid.enclose()?;
    for (room, side) in
        grid.cells().filter(|&room| old.contains(room)).flat_map(|room| SIDES.map(|side| (room, side)))
    {
        let [is_inner, was_inner] = [&*grid, old].map(|grid| grid.contains(room.neighbor(side)));
        if is_inner == was_inner && (keeps_inner || !is_inner) {
            grid.set_partition(room, side, old.has_partition(room, side))?;
        }
    }
    Ok(())
}
