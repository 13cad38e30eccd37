//! A [`Maze`] to and from text.

use std::fmt;

use super::keys::{self, Key, KeyLine, Parted};
use super::problem::Problem;
use super::settings::tidy;
use super::{graph_text, rows, version};
use crate::{CellRole, MAX_TEXT_BYTES, Maze, MazeRef, Numbers, ReadOptions, Reading, graph, read};
use mazewalk_base::Result;

impl Reading {
    /// Reads a maze in any text form: symbols, numbers, an array literal, a thin-wall drawing, a Moving AI map
    /// or a scene. `numbers` says what a grid of numbers means, where it could mean several things.
    pub fn of_text(text: &str, options: &ReadOptions) -> Result<Self> {
        if graph_text::is_graph(text, options) {
            return Err(graph::Problem::GraphNotMaze.into());
        }
        read_with_keys(part(text)?, options).map(|(reading, _)| reading)
    }
}

/// Applies `start`, `goals` or `walls`.
pub(super) fn mark(maze: &mut Maze, key: Key, value: &str) -> Result<()> {
    let is_border = key == Key::Goals && value.eq_ignore_ascii_case("border");
    let cells = if is_border { Vec::new() } else { keys::cells(value)? };
    cells.iter().try_for_each(|&cell| maze.grid.check_inside(cell, CellRole::Cell))?;
    match key {
        Key::Start => maze.start = Some(keys::start_cell(value)?),
        Key::Goals => maze.goals = cells,
        _ => cells.into_iter().try_for_each(|cell| maze.grid.set_wall(cell, true))?,
    }
    Ok(())
}

pub(super) fn part(text: &str) -> Result<Parted<'_>> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Problem::SceneTooLong.into());
    }
    keys::split(text.trim_start_matches('\u{feff}'))
}

/// The maze in a text, and the key lines that are not about the maze itself.
pub(super) fn read_with_keys<'a>(
    Parted { text, mut lines, body, .. }: Parted<'a>,
    options: &ReadOptions,
) -> Result<(Reading, Vec<KeyLine<'a>>)> {
    let mut numbers = options.numbers;
    let find = |key| lines.iter().find(|line| line.key == key);
    if let (None, Some(line)) = (numbers, find(Key::Numbers)) {
        numbers = Some(tidy(Key::Numbers, line.value).parse().map_err(|error| line.locate(error))?);
    }
    let mut reading = match find(Key::Version) {
        Some(line) => {
            version::check(line.value).map_err(|error| line.locate(error))?;
            rows::read(&body)?.into()
        }
        None => {
            let may_be_ours = options.tiles.is_none()
                && matches!(numbers, None | Some(Numbers::Costs))
                && rows::is_recognizable(&body);
            let ours = if may_be_ours { rows::read(&body).ok() } else { None };
            ours.map_or_else(
                || read::text(&body, &ReadOptions { numbers, ..options.clone() }),
                |maze| Ok(Reading { legend: read::own_legend(&maze), ..maze.into() }),
            )?
        }
    };
    // A start and a goal that miss the maze may count from 1, or count rooms. The readers know those ways.
    // Beside any other key they are a scene's, which has one way.
    let is_end = |line: &KeyLine| matches!(line.key, Key::Start | Key::Goals);
    if lines.iter().all(|line| is_end(line) || line.key == Key::Numbers)
        && lines.iter().any(|line| is_end(line) && misses(line, &reading))
        && let Ok(other) = read::text(text, &ReadOptions { numbers, ..options.clone() })
        && other.maze.grid == reading.maze.grid
        && other.maze.start.is_some()
        && !other.maze.goals.is_empty()
        && (reading.has_thin_walls || reading.maze.start.is_none() && reading.maze.goals.is_empty())
    {
        reading = other;
        lines.retain(|line| !is_end(line));
    }
    let mut settings = Vec::new();
    for line in lines {
        match line.key {
            Key::Start | Key::Goals | Key::Walls => {
                mark(&mut reading.maze, line.key, line.value).map_err(|error| line.locate(error))?
            }
            Key::Version | Key::Numbers => {}
            _ => settings.push(line),
        }
    }
    reading.choose_ends(options)?;
    Ok((reading, settings))
}

fn misses(line: &KeyLine, Reading { maze, has_thin_walls, .. }: &Reading) -> bool {
    let is_missed = |cell| {
        maze.grid.check_inside(cell, CellRole::Cell).is_err() || *has_thin_walls && !maze.grid.is_open(cell)
    };
    keys::cells(line.value).is_ok_and(|cells| cells.into_iter().any(is_missed))
}

/// Maze text that reads back equal: `#` wall, `.` open, `S` start, `G` goal, and numbers for costs. What the
/// symbols cannot say goes in key lines above them.
pub struct MazeText<'a>(pub MazeRef<'a>);

impl fmt::Display for MazeText<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if rows::is_all_numbers(self.0.grid) {
            writeln!(out, "{}: {}", Key::Version, version::FIRST)?;
        }
        rows::write(self.0, out)
    }
}
