//! Mazes of open ground: caves, scattered walls and hills.

use super::relief::Relief;
use mazewalk_base::Dice;

use super::{Pace, frame_thickness, share_of};
use crate::{Cell, Diagonal, Direction, Grid, Maze, Result, memory};

const SCATTERED_PERCENT: u32 = 32;
/// The most that chance adds to a cell's rank in a cave, and the sum from which the cell is rock.
const ROUGHNESS: u32 = 400;
const ROCK_RANK: u32 = 700;
const SMOOTHING_ROUNDS: u32 = 2;
/// The rank from which terrain is a wall.
const PEAK_RANK: u32 = 930;

pub(super) async fn scatter(rows: u32, cols: u32, loops: f64, dice: &mut Dice) -> Result<Maze> {
    let grid = Grid::from_fn(rows as usize, cols as usize, |_| dice.percent(SCATTERED_PERCENT))?;
    finish(grid, [Cell::new(0, 0), Cell::new(rows - 1, cols - 1)], loops, dice).await
}

/// The low ground of a relief, roughened and then smoothed: each cell follows the majority of its 3×3 block.
pub(super) async fn caves(rows: u32, cols: u32, loops: f64, dice: &mut Dice) -> Result<Maze> {
    let mut pace = Pace::default();
    let (top, left) = (frame_thickness(rows), frame_thickness(cols));
    let (height, width) = ((rows - 2 * top) as usize, (cols - 2 * left) as usize);
    let relief = Relief::new(height as u32, width as u32, (rows * cols).ilog2() / 3 + 2, dice).await?;
    let mut inside =
        Grid::from_fn(height, width, |cell| relief.rank(cell) + dice.below(ROUGHNESS) >= ROCK_RANK)?;
    for _ in 0..SMOOTHING_ROUNDS {
        let open_around = |cell| inside.moves(cell, Diagonal::Always).0.count_ones();
        inside =
            Grid::from_fn(height, width, |cell| open_around(cell) + u32::from(inside.is_open(cell)) < 5)?;
    }
    if inside.open_count() < 2 {
        inside = Grid::new(height, width)?;
    }

    let mut ends = [Cell::new(rows, cols), Cell::new(0, 0)];
    let depth = |cell: Cell| cell.row + cell.col;
    for cell in inside.cells().filter(|&cell| inside.is_open(cell)) {
        pace.step().await;
        if depth(cell) < depth(ends[0]) {
            ends[0] = cell;
        }
        if depth(cell) >= depth(ends[1]) {
            ends[1] = cell;
        }
    }
    let inside = finish(inside, ends, loops, dice).await?.grid;
    let grid = Grid::from_fn(rows as usize, cols as usize, |cell| {
        !inside.is_open(Cell::new(cell.row.wrapping_sub(top), cell.col.wrapping_sub(left)))
    })?;
    let [start, goal] = ends.map(|cell| Cell::new(cell.row + top, cell.col + left));
    Ok(Maze { start: Some(start), goals: vec![goal], ..grid.into() })
}

/// Costs go by the rank of a cell's height, so that all mazes have the same mix. Cost 1 gets a double share.
pub(super) async fn terrain(rows: u32, cols: u32, loops: f64, dice: &mut Dice) -> Result<Maze> {
    let mut pace = Pace::default();
    let fourth_root = (1..).take_while(|root: &u32| root.pow(4) <= rows * cols).count() as u32;
    let relief = Relief::new(rows, cols, fourth_root * 3 / 2 + 1, dice).await?;
    let grid = Grid::from_fn(rows as usize, cols as usize, |cell| relief.rank(cell) >= PEAK_RANK)?;
    let mut maze = finish(grid, [Cell::new(0, 0), Cell::new(rows - 1, cols - 1)], loops, dice).await?;
    for cell in maze.grid.cells() {
        pace.step().await;
        if maze.grid.is_open(cell) {
            maze.grid.set_cost(cell, (relief.rank(cell) * 10 / PEAK_RANK).clamp(1, 9) as u16)?;
        }
    }
    Ok(maze)
}

/// Opens the start and the goal, joins up all open cells, and wears away the share `loops` of the walls.
async fn finish(mut grid: Grid, [start, goal]: [Cell; 2], loops: f64, dice: &mut Dice) -> Result<Maze> {
    grid.set_wall(start, false)?;
    grid.set_wall(goal, false)?;
    dig_tunnels(&mut grid, start).await?;
    erode(&mut grid, loops, dice).await?;
    Ok(Maze { start: Some(start), goals: vec![goal], ..grid.into() })
}

const SIDES: [Direction; 4] = [Direction::E, Direction::S, Direction::W, Direction::N];

/// Spreads from `start` over open ground at once and into walls one layer at a time. On breaking through to new
/// ground it opens the way it came.
async fn dig_tunnels(grid: &mut Grid, start: Cell) -> Result<()> {
    let mut pace = Pace::default();
    let mut way_back = memory::filled(grid.cell_count(), None)?;
    way_back[grid.index(start) as usize] = Some(Direction::E);
    let (mut ground, mut walls) = (vec![grid.index(start)], Vec::new());
    let mut walls_done = 0;
    while let Some(index) =
        ground.pop().or_else(|| walls.get(walls_done).copied().inspect(|_| walls_done += 1))
    {
        pace.step().await;
        let cell = grid.cell(index);
        for side in SIDES {
            let next = cell.neighbor(side);
            if !grid.contains(next) || way_back[grid.index(next) as usize].is_some() {
                continue;
            }
            way_back[grid.index(next) as usize] = Some(side.opposite());
            if !grid.is_open(next) {
                memory::push(&mut walls, grid.index(next))?;
                continue;
            }
            memory::push(&mut ground, grid.index(next))?;
            let mut tunnel = cell;
            while !grid.is_open(tunnel)
                && let Some(back) = way_back[grid.index(tunnel) as usize]
            {
                grid.set_wall(tunnel, false)?;
                tunnel = tunnel.neighbor(back);
            }
        }
    }
    Ok(())
}

/// Takes only walls that touch open ground, so that no sealed pocket appears.
async fn erode(grid: &mut Grid, share: f64, dice: &mut Dice) -> Result<()> {
    let mut pace = Pace::default();
    let target = grid.open_count() + share_of(grid.cell_count() - grid.open_count(), share);
    if grid.open_count() == target {
        return Ok(());
    }
    let is_exposed = |grid: &Grid, cell| !grid.moves(cell, Diagonal::Never).is_empty();
    let mut exposed = Vec::new();
    for cell in grid.cells().filter(|&cell| !grid.is_open(cell) && is_exposed(grid, cell)) {
        memory::push(&mut exposed, grid.index(cell))?;
    }
    while grid.open_count() < target
        && let Some(index) = dice.take(&mut exposed)
    {
        pace.step().await;
        let cell = grid.cell(index);
        for behind in SIDES.map(|side| cell.neighbor(side)) {
            if grid.contains(behind) && !grid.is_open(behind) && !is_exposed(grid, behind) {
                memory::push(&mut exposed, grid.index(behind))?;
            }
        }
        grid.set_wall(cell, false)?;
    }
    Ok(())
}
