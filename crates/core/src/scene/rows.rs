//! The maze text that the product writes. Stored work depends on it, so what it reads must never change.
//!
//! `#` is a wall, `.` open, `S` the start, `G` a goal and a number a cost. If a cost is above 9, commas separate
//! the cells.

use std::fmt;

use super::Key;
use crate::error::{Result, error};
use crate::keyword::quoted;
use crate::{Cell, Grid, Maze, memory};

pub(super) fn read(text: &str) -> Result<Maze> {
    let lines = || (1..).zip(text.split('\n')).filter(|(_, line)| !line.trim().is_empty());
    let is_separated = text.contains(',');
    let cols = lines().next().map_or(0, |(_, line)| symbols(line, is_separated).count());
    let mut maze = Maze::from(Grid::new(lines().count(), cols)?);
    for (row, (number, line)) in (0..).zip(lines()) {
        let count = symbols(line, is_separated).count();
        if count != cols {
            return Err(
                error!(InvalidGrid, "This row has {count} cells, but the first has {cols}.").at(number, 1)
            );
        }
        for (col, symbol) in (0..).zip(symbols(line, is_separated)) {
            let cell = Cell::new(row, col);
            match symbol {
                "." => {}
                "#" => maze.grid.set_wall(cell, true)?,
                "S" if maze.start.is_none() => maze.start = Some(cell),
                "G" => memory::push(&mut maze.goals, cell)?,
                _ => match symbol.parse() {
                    Ok(cost @ 2..) if !symbol.starts_with(['+', '0']) => maze.grid.set_cost(cell, cost)?,
                    _ => {
                        let before = &line[..symbol.as_ptr().addr() - line.as_ptr().addr()];
                        return Err(error!(
                            InvalidGrid,
                            "{} cannot stand here. With a version line, a maze has only # . G, costs from 2 and one S.",
                            quoted(symbol)
                        )
                        .at(number, before.chars().count() + 1));
                    }
                },
            }
        }
    }
    Ok(maze)
}

fn symbols(line: &str, is_separated: bool) -> impl Iterator<Item = &str> {
    let pieces = line.trim().split_inclusive(move |symbol| !is_separated || symbol == ',');
    pieces.map(|piece| piece.strip_suffix(',').unwrap_or(piece))
}

/// Whether text with no version line could be rows that [`write`] wrote. Bare numbers never are: they might be
/// walls, or begin with a size.
pub(super) fn is_recognizable(text: &str) -> bool {
    let bytes = text.as_bytes();
    bytes.iter().all(|byte| b"#.SG0123456789,\n".contains(byte))
        && bytes.iter().any(|byte| b"#.SG".contains(byte))
        && !text.trim_ascii().contains("\n\n")
        && (!text.contains(',') || bytes.windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit)))
}

pub(super) fn is_all_numbers(grid: &Grid) -> bool {
    grid.cells().all(|cell| grid.cost(cell) > 1)
}

/// Writes the key lines for what symbols cannot say, then the rows.
pub(super) fn write(maze: &Maze, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Maze { grid, start, goals, .. } = maze;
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
    if !is_in_reading_order || goals.iter().any(|&goal| !is_plain(goal) || Some(goal) == *start) {
        key_line(Key::Goals, &mut goals.iter().copied())?;
    }
    let mut costly_walls = grid.cells().filter(|&cell| grid.cost(cell) > 1 && !grid.is_open(cell)).peekable();
    if costly_walls.peek().is_some() {
        key_line(Key::Walls, &mut costly_walls)?;
    }

    let is_separated = grid.cells().any(|cell| grid.cost(cell) > 9);
    let mut goals_ahead = if is_in_reading_order { &goals[..] } else { &[] }.iter().peekable();
    for cell in grid.cells() {
        if cell.col == 0 && cell.row > 0 {
            out.write_str("\n")?;
        }
        let is_goal = goals_ahead.next_if_eq(&&cell).is_some();
        match grid.cost(cell) {
            1 if !grid.is_open(cell) => out.write_str("#"),
            1 if Some(cell) == *start => out.write_str("S"),
            1 => out.write_str(if is_goal { "G" } else { "." }),
            cost => write!(out, "{cost}"),
        }?;
        // A lone column keeps its comma, or 23 would read as a 2 and a 3.
        if is_separated && (cell.col + 1 < grid.cols() || grid.cols() == 1) {
            out.write_str(",")?;
        }
    }
    Ok(())
}
