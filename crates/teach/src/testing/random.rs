//! Seeded random mazes, for the mistakes that no trap foresaw.

use mazewalk_base::Dice;
use mazewalk_grid::{Cell, Generator, Maze, Result};

use super::Puzzle;
use super::puzzle::{FLOOR, WALL};

const SEED: u64 = 1959;
const SCATTERED: usize = 240;
const WINDING: usize = 8;
/// A correct program may try every path, and their number doubles with each loop.
const MOST_LOOPS: usize = 9;

/// Many small mazes and a few large ones, the same every time.
pub(super) fn random_puzzles(has_costs: bool) -> Result<Vec<Puzzle>> {
    let mut dice = Dice::new(SEED);
    let mut puzzles: Vec<_> = (0..SCATTERED).map(|number| scattered(&mut dice, number)).collect();
    puzzles.sort_by_key(|puzzle| puzzle.rows() * puzzle.cols());
    for _ in 0..WINDING {
        puzzles.push(winding(&mut dice)?);
    }
    if has_costs {
        puzzles.iter_mut().for_each(|puzzle| add_costs(&mut dice, puzzle));
    }
    Ok(puzzles)
}

/// Some are square, and some are walled along two edges or all four. A diagnosis can then see which kinds a
/// program never fails on.
fn scattered(dice: &mut Dice, number: usize) -> Puzzle {
    let (before, after) = [(1, 0), (0, 1), (1, 1), (0, 0), (0, 0), (0, 0), (0, 0)][number % 7];
    let rows = dice.between(3, 8);
    let cols = if number.is_multiple_of(3) { rows } else { dice.between(3, 8) };
    let side = |inner: u32| (before + inner + after) as usize;
    let mut puzzle = walled(side(rows), side(cols));
    let is_inside = |at: u32, inner: u32| (before..before + inner).contains(&at);
    let mut open: Vec<_> =
        puzzle.cells().filter(|cell| is_inside(cell.row, rows) && is_inside(cell.col, cols)).collect();
    open.iter().for_each(|&cell| puzzle.set_cost(cell, FLOOR));
    dice.shuffle(&mut open);
    (puzzle.start, puzzle.goal) = (open.swap_remove(0), open.swap_remove(1));
    let most_open = open.len() * dice.between(70, 95) as usize / 100;
    while (open.len() > most_open || loops(&puzzle) > MOST_LOOPS)
        && let Some(cell) = open.pop()
    {
        puzzle.set_cost(cell, WALL);
    }
    puzzle
}

/// Large enough for two-digit rows and columns, and for routes of over a hundred steps.
fn winding(dice: &mut Dice) -> Result<Puzzle> {
    let [rows, cols] = [(); 2].map(|()| 2 * dice.between(7, 11) as usize + 1);
    let maze = Maze::generate(Generator::Backtracker, rows, cols, dice.throw().into(), 0.03)?;
    let mut puzzle = walled(rows, cols).mapped(|cell, _| u16::from(maze.grid.is_open(cell)));
    let open: Vec<_> = puzzle.cells().filter(|&cell| puzzle.cost(cell) != WALL).collect();
    (puzzle.start, puzzle.goal) = (open[0], open[open.len() - 1]);
    Ok(puzzle)
}

fn walled(rows: usize, cols: usize) -> Puzzle {
    Puzzle { costs: vec![vec![WALL; cols]; rows], start: Cell::default(), goal: Cell::default() }
}

/// Links beyond those of a tree, if the open cells are all connected.
fn loops(puzzle: &Puzzle) -> usize {
    let links_in = |rows: &[Vec<u16>]| {
        rows.iter().flat_map(|row| row.windows(2)).filter(|pair| !pair.contains(&WALL)).count()
    };
    let open = puzzle.cells().filter(|&cell| puzzle.cost(cell) != WALL).count();
    (links_in(&puzzle.costs) + links_in(&puzzle.transposed().costs) + 1).saturating_sub(open)
}

fn add_costs(dice: &mut Dice, puzzle: &mut Puzzle) {
    // Slight costs make near ties, and steep ones make long ways round.
    let (percent, dearest) = (dice.between(20, 80), dice.between(2, 9));
    for cell in puzzle.cells() {
        if puzzle.cost(cell) != WALL && dice.percent(percent) {
            puzzle.set_cost(cell, dice.between(2, dearest) as u16);
        }
    }
}
