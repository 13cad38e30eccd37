//! Text and pictures in, text out: one module a format, and scenes.

pub mod graph;
mod options;
mod read;
pub mod scene;
mod write;

use mazewalk_base::{Error, Result, memory};
use mazewalk_grid::{Algorithm, Cell, CellRole, Direction, Grid, MAX_CELLS, Maze, MazeRef, Mode, Query};
pub use options::{Numbers, ReadOptions, Tile};
pub use read::{
    Doubt, End, LegendEntry, MAX_TEXT_BYTES, Note, PictureNote, PictureProblem, Problem as ReadProblem,
    Reading, legend_of,
};
pub use scene::MazeText;
pub use write::{Format, write};
