use mazewalk_base::{Dice, Result};
use mazewalk_grid::{Cell, Direction, Maze, MazeRef, Query, Solution, Solver};

use crate::Problem;

const MAX_VARIED_CELLS: usize = 2500;
const SWAPS_TRIED: usize = 1500;
/// How far the number of steps and the first path's cost may drift, as a share of the original's.
const TOLERANCE: f64 = 0.15;

/// A different maze of the same size and similar difficulty, one for each seed.
///
/// Pairs of inner cells, or of edges between rooms, trade places at random, and a trade is undone if the search then gets much longer or
/// shorter. The border, the start, the goals and the number of walls stay as they are.
pub fn variant(maze: &Maze, query: &Query, seed: u64) -> Result<Maze> {
    if maze.grid.cell_count() > MAX_VARIED_CELLS {
        return Err(Problem::TooLargeToVary.into());
    }
    let mut solver = Solver::default();
    let original = solver.solve(maze, query)?;
    let start = MazeRef::from(maze).start_for(query)?;
    let is_movable =
        |cell: &Cell| !maze.grid.is_on_border(*cell) && *cell != start && !maze.goals.contains(cell);
    let is_inner = |&(room, side): &(Cell, Direction)| maze.grid.contains(room.neighbor(side));
    let edges =
        maze.grid.cells().flat_map(|room| [(room, Direction::E), (room, Direction::S)]).filter(is_inner);
    let movable: Vec<_> = match maze.grid.has_partitions() {
        true => edges.map(|(room, side)| (room, Some(side))).collect(),
        false => maze.grid.cells().filter(is_movable).map(|cell| (cell, None)).collect(),
    };

    let mut varied = maze.clone();
    let mut dice = Dice::new(seed);
    // A long search gets fewer tries, so that a class's worth of variants takes seconds at most.
    let tries = SWAPS_TRIED.min(1_000_000 / (original.stats.expanded as usize + 1));
    for _ in 0..if movable.is_empty() { 0 } else { tries } {
        let [one, other] = [(); 2].map(|()| movable[dice.throw() as usize % movable.len()]);
        if swap(&mut varied, one, other)?
            && !solver.solve(&varied, query).is_ok_and(|new| is_similar(&new, &original))
        {
            swap(&mut varied, one, other)?;
        }
    }
    Ok(varied)
}

/// A cell, or one side of a room.
type Part = (Cell, Option<Direction>);

/// Returns whether the two differed.
fn swap(maze: &mut Maze, (one, side): Part, (other, other_side): Part) -> Result<bool> {
    if let Some((side, other_side)) = side.zip(other_side) {
        let walls = [maze.grid.has_partition(one, side), maze.grid.has_partition(other, other_side)];
        maze.grid.set_partition(one, side, walls[1])?;
        maze.grid.set_partition(other, other_side, walls[0])?;
        return Ok(walls[0] != walls[1]);
    }
    let contents = [other, one].map(|cell| (maze.grid.is_open(cell), maze.grid.cost(cell)));
    for (cell, (is_open, cost)) in [one, other].into_iter().zip(contents) {
        maze.grid.set_wall(cell, !is_open)?;
        maze.grid.set_cost(cell, cost)?;
    }
    Ok(contents[0] != contents[1])
}

pub(crate) fn is_close(new: f64, original: f64) -> bool {
    (new - original).abs() <= (original * TOLERANCE).max(1.0)
}

fn is_similar(new: &Solution, original: &Solution) -> bool {
    let cost = |solution: &Solution| solution.paths.first().map_or(0.0, |path| path.cost);
    new.paths.len() == original.paths.len()
        && is_close(new.stats.expanded as f64, original.stats.expanded as f64)
        && is_close(cost(new), cost(original))
}
