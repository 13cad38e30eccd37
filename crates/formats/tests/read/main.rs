//! The readers of text and arrays.

mod arrays;
mod generated;
mod hostile;
mod options;
mod public;
mod samples;

use mazewalk_base::Result;
use mazewalk_formats::{MazeText, ReadOptions, Reading};
use mazewalk_grid::Maze;

fn reading(text: &str) -> Result<Reading> {
    Reading::of_text(text, &ReadOptions::default())
}

fn shown(maze: &Maze) -> String {
    MazeText(maze.into()).to_string()
}

/// The maze as text, or the error's message.
fn read(text: &str) -> String {
    reading(text).map_or_else(|error| error.to_string(), |reading| shown(&reading.maze))
}

/// Options with a legend, which is given as JSON.
fn with_tiles(tiles: &str) -> ReadOptions {
    ReadOptions { tiles: Some(serde_json::from_str(tiles).unwrap()), ..ReadOptions::default() }
}
