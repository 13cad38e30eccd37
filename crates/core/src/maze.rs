use std::fmt;
use std::str::FromStr;

use mazewalk_formats::{MazeText, ReadOptions, Reading};
use mazewalk_grid::MazeRef;

use crate::{Cell, Error, Format, Generator, Grid, Numbers, Query, Result};

/// A grid with the start and goals that were marked in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Maze {
    /// The walls and costs.
    pub grid: Grid,
    /// The marked start.
    pub start: Option<Cell>,
    /// The marked goals.
    pub goals: Vec<Cell>,
    /// What the reader assumed or skipped, one sentence each. Equality ignores them.
    pub notes: Vec<String>,
}

impl Maze {
    /// Reads a maze in any text form: symbols, numbers, an array literal, a thin-wall drawing, a Moving AI map
    /// or a scene. `numbers` says what a grid of numbers means, where it could mean several things.
    ///
    /// ```
    /// use mazewalk_core::{Maze, Numbers};
    ///
    /// let maze = Maze::read("1 1 0\n0 1 1", Some(Numbers::ZeroIsWall))?;
    /// assert_eq!(maze.to_string(), "..#\n#..");
    /// # Ok::<(), mazewalk_core::Error>(())
    /// ```
    pub fn read(text: &str, numbers: Option<Numbers>) -> Result<Self> {
        Reading::of_text(text, &options(numbers)).map(Self::of)
    }

    /// Reads one number a cell, row after row. With no `numbers`, 0 and 1 alone are floor and wall, a grid with
    /// no 0 holds costs, and any other mix is ambiguous.
    ///
    /// ```
    /// use mazewalk_core::{Maze, Numbers};
    ///
    /// let maze = Maze::from_numbers(2, 3, &[2, 1, 3, 0, 0, 0], Some(Numbers::OneIsWall))?;
    /// assert_eq!(maze.to_string(), "S#G\n...");
    /// # Ok::<(), mazewalk_core::Error>(())
    /// ```
    pub fn from_numbers(rows: usize, cols: usize, values: &[u16], numbers: Option<Numbers>) -> Result<Self> {
        Reading::of_numbers(rows, cols, values, &options(numbers)).map(Self::of)
    }

    /// Reads one symbol a cell, row after row. Digits count as numbers. Nothing is trimmed or skipped.
    ///
    /// ```
    /// let maze = mazewalk_core::Maze::from_symbols(2, 2, &['A', '+', ' ', 'B'], None)?;
    /// assert_eq!(maze.to_string(), "S#\n.G");
    /// # Ok::<(), mazewalk_core::Error>(())
    /// ```
    pub fn from_symbols(
        rows: usize,
        cols: usize,
        symbols: &[char],
        numbers: Option<Numbers>,
    ) -> Result<Self> {
        Reading::of_symbols(rows, cols, symbols, &options(numbers)).map(Self::of)
    }

    /// Reads a picture from its RGBA pixels, row after row. Dark is wall, green the start and red a goal. Margins
    /// are cropped, and a picture with no regular lattice is an error.
    ///
    /// ```
    /// let [green, black, white, red] = [[0, 200, 0, 255], [0, 0, 0, 255], [255; 4], [220, 0, 0, 255]];
    /// let pixels = [green, black, red, white, white, white].concat();
    /// assert_eq!(mazewalk_core::Maze::from_image(3, 2, &pixels)?.to_string(), "S#G\n...");
    /// # Ok::<(), mazewalk_core::Error>(())
    /// ```
    pub fn from_image(width: usize, height: usize, rgba: &[u8]) -> Result<Self> {
        Reading::of_image(width, height, rgba).map(Self::of)
    }

    /// A maze of exactly `rows` by `cols`, with a start and a goal. Every open cell can be reached from the
    /// start without diagonal moves.
    ///
    /// `loops`, from 0 to 1, is the share of removable walls that are then knocked out. A larger share removes
    /// the same walls and more. The same arguments give the same maze on every platform and in every release.
    /// An empty or oversized shape, or `loops` outside its range, is an error.
    ///
    /// ```
    /// use mazewalk_core::{Generator, Maze};
    ///
    /// let maze = Maze::generate(Generator::Wilson, 21, 30, 7, 0.1)?;
    /// assert_eq!((maze.grid.rows(), maze.grid.cols()), (21, 30));
    /// assert_eq!(maze, Maze::generate(Generator::Wilson, 21, 30, 7, 0.1)?);
    /// # Ok::<(), mazewalk_core::Error>(())
    /// ```
    pub fn generate(kind: Generator, rows: usize, cols: usize, seed: u64, loops: f64) -> Result<Self> {
        mazewalk_grid::Maze::generate(kind, rows, cols, seed, loops).map(|maze| Self::of(maze.into()))
    }

    /// The maze in a form that [`Maze::read`] reads back. 1 is a wall and 0 is floor. In a maze with costs the
    /// numbers are the costs, and a wall is 0 in code, under a comment that says so, and `#` in CSV and JSON.
    ///
    /// ```
    /// use mazewalk_core::{Format, Maze};
    ///
    /// let maze: Maze = ".#\n..".parse()?;
    /// assert_eq!(maze.write(Format::Python), "maze = [\n    [0, 1],\n    [0, 0]\n]\n");
    /// # Ok::<(), mazewalk_core::Error>(())
    /// ```
    pub fn write(&self, format: Format) -> String {
        mazewalk_formats::write(self.inner(), format.inner())
    }

    /// The cell that `query` starts from.
    pub fn start_for(&self, query: &Query) -> Result<Cell> {
        self.inner().start_for(&query.inner()?)
    }

    /// The cells at which `query` may end, when it starts from `start`.
    pub fn goals_for(&self, query: &Query, start: Cell) -> Result<Vec<Cell>> {
        self.inner().goals_for(&query.inner()?, start)
    }

    fn of(Reading { maze, notes, .. }: Reading) -> Self {
        let notes = notes.iter().map(ToString::to_string).collect();
        Self { grid: Grid(maze.grid), start: maze.start, goals: maze.goals, notes }
    }

    #[doc(hidden)]
    pub fn inner(&self) -> MazeRef<'_> {
        MazeRef { grid: &self.grid.0, start: self.start, goals: &self.goals }
    }
}

fn options(numbers: Option<Numbers>) -> ReadOptions {
    numbers.map(Numbers::inner).into()
}

impl From<Grid> for Maze {
    fn from(grid: Grid) -> Self {
        Self { grid, start: None, goals: Vec::new(), notes: Vec::new() }
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        (&self.grid, self.start, &self.goals) == (&other.grid, other.start, &other.goals)
    }
}

impl Eq for Maze {}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, None)
    }
}

/// Maze text that reads back equal: `#` wall, `.` open, `S` start, `G` goal, and numbers for costs. What the
/// symbols cannot say goes in key lines above them.
impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        MazeText(self.inner()).fmt(out)
    }
}
