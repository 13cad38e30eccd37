//! Changes to a maze. Each leaves the start and the goals on open cells.

use mazewalk_grid::{Cell, Direction, Grid, Maze, Query, Result, rooms};

/// One side of a room.
pub type Edge = (Cell, Direction);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Wall,
    /// Opens a wall, and leaves the cost under it.
    Floor,
    /// Removes a wall, a cost or a goal.
    Eraser,
    Cost(u16),
}

/// Returns whether anything changed.
pub fn paint(maze: &mut Maze, cell: Cell, brush: Brush) -> Result<bool> {
    let state = |maze: &Maze| (maze.grid.is_open(cell), maze.grid.cost(cell), maze.goals.len());
    let before = state(maze);
    match brush {
        Brush::Wall if maze.grid.has_partitions() => {}
        Brush::Wall if maze.start == Some(cell) || maze.goals.contains(&cell) => {}
        Brush::Wall | Brush::Floor => maze.grid.set_wall(cell, brush == Brush::Wall)?,
        Brush::Cost(_) if !maze.grid.is_open(cell) => {}
        Brush::Cost(cost) => maze.grid.set_cost(cell, cost)?,
        Brush::Eraser => {
            maze.goals.retain(|&goal| goal != cell);
            maze.grid.set_wall(cell, false)?;
            maze.grid.set_cost(cell, 1)?;
        }
    }
    Ok(state(maze) != before)
}

/// Paints from just after one cell to another. Among rooms, the eraser also removes the walls that it crosses.
pub fn paint_line(maze: &mut Maze, mut from: Cell, to: Cell, brush: Brush) -> Result<bool> {
    let mut has_changed = false;
    for cell in line(from, to, false) {
        if let (Brush::Eraser, true, Some(side)) =
            (brush, maze.grid.has_partitions(), from.direction_to(cell))
        {
            has_changed |= set_edge(&mut maze.grid, (from, side), false)?;
        }
        has_changed |= paint(maze, cell, brush)?;
        from = cell;
    }
    Ok(has_changed)
}

/// Builds or removes a thin wall, and returns whether that changed anything.
pub fn set_edge(grid: &mut Grid, (room, side): Edge, is_wall: bool) -> Result<bool> {
    let was_wall = grid.has_partition(room, side);
    grid.set_partition(room, side, is_wall).map(|()| was_wall != is_wall)
}

/// Goals in reading order are written as symbols in the maze, and not as a key line.
pub fn add_goal(goals: &mut Vec<Cell>, goal: Cell) {
    if let Err(at) = goals.binary_search(&goal) {
        goals.insert(at, goal);
    }
}

/// Marks an implied start, so that an edit to the border does not move it.
pub fn pin_start(maze: &mut Maze) {
    maze.start =
        maze.start.or_else(|| mazewalk_grid::MazeRef::from(&*maze).start_for(&Query::default()).ok());
}

/// Keeps the top left part. A marker that falls off moves to the nearest cell left.
pub fn resize(maze: &mut Maze, rows: usize, cols: usize) -> Result<()> {
    pin_start(maze);
    let old = &maze.grid;
    let mut grid = Grid::from_fn(rows, cols, |cell| old.contains(cell) && !old.is_open(cell))?;
    grid.cells().try_for_each(|cell| grid.set_cost(cell, old.cost(cell)))?;
    if old.has_partitions() {
        Grid::check_size(2 * rows as u64 + 1, 2 * cols as u64 + 1)?;
        rooms::inherit_partitions(&mut grid, old, true)?;
    }
    let inside = |cell: Cell| Cell::new(cell.row.min(grid.rows() - 1), cell.col.min(grid.cols() - 1));
    maze.start = maze.start.map(inside);
    std::mem::take(&mut maze.goals).into_iter().for_each(|goal| add_goal(&mut maze.goals, inside(goal)));
    replace_grid(maze, grid)
}

pub fn clear(maze: &mut Maze) -> Result<()> {
    pin_start(maze);
    let mut grid = Grid::new(maze.grid.rows() as usize, maze.grid.cols() as usize)?;
    if maze.grid.has_partitions() {
        rooms::inherit_partitions(&mut grid, &maze.grid, false)?;
    }
    replace_grid(maze, grid)
}

/// Swaps wall and floor.
pub fn invert(maze: &mut Maze) -> Result<()> {
    let old = &maze.grid;
    replace_grid(maze, Grid::from_fn(old.rows() as usize, old.cols() as usize, |cell| old.is_open(cell))?)
}

fn replace_grid(maze: &mut Maze, grid: Grid) -> Result<()> {
    maze.grid = grid;
    maze.start.iter().chain(&maze.goals).try_for_each(|&marker| maze.grid.set_wall(marker, false))
}

/// Makes the one goal the open cell nearest the corner opposite the start. Without a start, that is the open
/// cell nearest the top left. Returns the corner.
pub fn aim_at_opposite_corner(maze: &mut Maze) -> Option<Cell> {
    pin_start(maze);
    let grid = &maze.grid;
    let nearest = |corner: Cell, taken: Option<Cell>| {
        let free = grid.cells().filter(|&cell| grid.is_open(cell) && Some(cell) != taken);
        free.min_by_key(|cell| cell.row.abs_diff(corner.row) + cell.col.abs_diff(corner.col))
    };
    maze.start = maze.start.or_else(|| nearest(Cell::default(), None));
    let far_end = |at: u32, length: u32| if 2 * at < length { length - 1 } else { 0 };
    let opposite = |start: Cell| Cell::new(far_end(start.row, grid.rows()), far_end(start.col, grid.cols()));
    maze.goals = maze.start.and_then(|start| nearest(opposite(start), Some(start))).into_iter().collect();
    maze.start.map(opposite)
}

/// The cells from just after `from` to `to`, with no gaps. Without `diagonals` each shares a side with the last.
pub fn line(from: Cell, to: Cell, diagonals: bool) -> Vec<Cell> {
    let (down, across) = (u64::from(from.row.abs_diff(to.row)), u64::from(from.col.abs_diff(to.col)));
    let toward = |from: u32, to: u32, by: u64| if to > from { from + by as u32 } else { from - by as u32 };
    let moves = if diagonals { down.max(across) } else { down + across };
    let cell_after = |made: u64| {
        let share = |length: u64| (2 * length * made + moves) / (2 * moves);
        let cols = if diagonals { share(across) } else { made - share(down) };
        Cell::new(toward(from.row, to.row, share(down)), toward(from.col, to.col, cols))
    };
    (1..=moves).map(cell_after).collect()
}
