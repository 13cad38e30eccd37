//! The maze text that the product writes. Stored work depends on it, so what it reads must never change.
//!
//! `#` is a wall, `.` open, `S` the start, `G` a goal and a number a cost. If a cost is above 9, commas separate
//! the cells.

use std::fmt::{self, Write};

use super::Key;
use super::problem::Problem;
use crate::{Cell, Grid, Maze, Numbers, memory};
use mazewalk_base::Result;
use mazewalk_base::keyword::excerpt;

pub(super) fn read(text: &str) -> Result<Maze> {
    let lines = || (1..).zip(text.split('\n')).filter(|(_, line)| !line.trim().is_empty());
    let is_separated = text.contains(',');
    let cols = lines().next().map_or(0, |(_, line)| symbols(line, is_separated).count());
    let rows = lines().count();
    Grid::check_size(rows as u64, cols as u64)?;
    // 0 is a wall.
    let mut costs: Vec<u16> = memory::filled(rows * cols, 1)?;
    let mut ends = Ends::default();
    for ((row, (number, line)), costs) in (0..).zip(lines()).zip(costs.chunks_mut(cols)) {
        read_row(row, (number, line), is_separated, costs, &mut ends)?;
    }
    let Ends { start, goals } = ends;
    Ok(Maze {
        start,
        goals,
        ..Maze::from(crate::Reading::of_numbers(rows, cols, &costs, &Some(Numbers::Costs).into())?.maze.grid)
    })
}

#[derive(Default)]
struct Ends {
    start: Option<Cell>,
    goals: Vec<Cell>,
}

#[inline(never)]
fn read_row(
    row: u32,
    (number, line): (usize, &str),
    is_separated: bool,
    costs: &mut [u16],
    ends: &mut Ends,
) -> Result<()> {
    let mut count = 0;
    for symbol in symbols(line, is_separated) {
        let cell = Cell::new(row, count as u32);
        count += 1;
        let Some(cost) = costs.get_mut(count - 1) else { continue };
        match *symbol.as_bytes() {
            [plain @ (b'.' | b'#')] => *cost = u16::from(plain == b'.'),
            [digit @ b'2'..=b'9'] => *cost = u16::from(digit - b'0'),
            [b'S'] if ends.start.is_none() => ends.start = Some(cell),
            [b'G'] => memory::push(&mut ends.goals, cell)?,
            [b'1'..=b'9', _, ..] if let Ok(large) = symbol.parse() => *cost = large,
            _ => {
                let before = &line[..symbol.as_ptr().addr() - line.as_ptr().addr()];
                let stray = Problem::StraySceneSymbol { symbol: excerpt(symbol) };
                return Err(stray.at(number, before.chars().count() + 1));
            }
        }
    }
    if count == costs.len() {
        return Ok(());
    }
    Err(Problem::UnevenSceneRow { cells: count, first: costs.len() }.at(number, 1))
}

fn symbols(line: &str, is_separated: bool) -> Symbols<'_> {
    Symbols { rest: line.trim(), is_separated }
}

struct Symbols<'a> {
    rest: &'a str,
    is_separated: bool,
}

impl<'a> Iterator for Symbols<'a> {
    type Item = &'a str;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a str> {
        let (symbol, rest) = match self.rest.as_bytes().first()? {
            _ if self.is_separated => self.rest.split_once(',').unwrap_or((self.rest, "")),
            lead => self.rest.split_at_checked(lead.leading_ones().max(1) as usize)?,
        };
        self.rest = rest;
        Some(symbol)
    }
}

/// Whether text with no version line could be rows that [`write`] wrote. Bare numbers never are: they might be
/// walls, or begin with a size.
pub(super) fn is_recognizable(text: &str) -> bool {
    let bytes = text.as_bytes();
    text.split('\n').all(has_only_our_symbols)
        && bytes.iter().any(|byte| matches!(byte, b'#' | b'.' | b'S' | b'G'))
        && !text.trim_ascii().split('\n').any(str::is_empty)
        && (!text.contains(',') || bytes.windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit)))
}

#[inline(never)]
fn has_only_our_symbols(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'#' | b'.' | b'S' | b'G' | b'0'..=b'9' | b','))
}

/// Whether a line is meant as a row, though it may have a slip in it. No row has a 0, as an adjacency matrix does.
pub(super) fn could_be_row(line: &str) -> bool {
    let is_unbroken = !line.contains(char::is_whitespace) && !line.split(',').any(|cell| cell == "0");
    is_unbroken || line.chars().all(|symbol| "#.SG ".contains(symbol))
}

pub(super) fn is_all_numbers(grid: &Grid) -> bool {
    grid.cells().all(|cell| grid.cost(cell) > 1)
}

/// Writes the key lines for what symbols cannot say, then the rows.
pub(super) fn write(maze: crate::MazeRef, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let crate::MazeRef { grid, start, goals } = maze;
    let is_plain = |cell: Cell| grid.is_open(cell) && grid.cost(cell) == 1;
    let mut key_line = |key: Key, cells: &mut dyn Iterator<Item = Cell>| {
        write!(out, "{key}:")?;
        for cell in cells {
            write!(out, " {},{}", cell.row, cell.col)?;
        }
        writeln!(out)
    };
    if start.is_some_and(|start| !is_plain(start)) {
        key_line(Key::Start, &mut start.iter().copied())?;
    }
    let is_in_reading_order = goals.is_sorted_by(|one, next| one < next);
    if !is_in_reading_order || goals.iter().any(|&goal| !is_plain(goal) || Some(goal) == start) {
        key_line(Key::Goals, &mut goals.iter().copied())?;
    }
    let rows_with_costs = if grid.costs().is_empty() { 0 } else { grid.rows() };
    let mut costly_walls = (0..rows_with_costs).flat_map(|row| costly_walls(grid, row)).peekable();
    if costly_walls.peek().is_some() {
        key_line(Key::Walls, &mut costly_walls)?;
    }

    let is_separated = grid.costs().iter().any(|&cost| cost > 9);
    let goals = if is_in_reading_order { goals } else { &[] };
    let mut line = String::new();
    for row in 0..grid.rows() {
        line.clear();
        line.push_str(if row > 0 { "\n" } else { "" });
        write_row(crate::MazeRef { goals, ..maze }, row, is_separated, &mut line)?;
        out.write_str(&line)?;
    }
    Ok(())
}

#[inline(never)]
fn costly_walls(grid: &Grid, row: u32) -> Vec<Cell> {
    let cells = (0..grid.cols()).map(|col| Cell::new(row, col));
    cells.filter(|&cell| !grid.is_open(cell) && grid.cost(cell) > 1).collect()
}

/// The goals are in reading order.
#[inline(never)]
fn write_row(
    crate::MazeRef { grid, start, goals }: crate::MazeRef,
    row: u32,
    is_separated: bool,
    line: &mut String,
) -> fmt::Result {
    let mut goals_ahead = &goals[goals.partition_point(|goal| goal.row < row)..];
    for col in 0..grid.cols() {
        let cell = Cell::new(row, col);
        let is_goal = goals_ahead.first() == Some(&cell);
        goals_ahead = &goals_ahead[usize::from(is_goal)..];
        match grid.cost(cell) {
            1 if Some(cell) == start && grid.is_open(cell) => line.push('S'),
            1 if is_goal && grid.is_open(cell) => line.push('G'),
            1 => line.push(if grid.is_open(cell) { '.' } else { '#' }),
            cost @ ..=9 => line.push(char::from(b'0' + cost as u8)),
            cost => write!(line, "{cost}")?,
        }
        // A lone column keeps its comma, or 23 would read as a 2 and a 3.
        if is_separated && (col + 1 < grid.cols() || grid.cols() == 1) {
            line.push(',');
        }
    }
    Ok(())
}
