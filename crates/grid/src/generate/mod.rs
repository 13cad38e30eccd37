//! Seeded mazes. All arithmetic that shapes one is on integers, so a seed means the same on every platform.

mod landscape;
mod pace;
mod relief;
mod rooms;
mod trees;

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use crate::{Grid, Maze};
use crate::{Problem, Result};
use mazewalk_base::{Dice, keywords};
use pace::Pace;
use rooms::RoomGraph;

keywords! {
    /// A way to make a maze. The first five make perfect mazes, with one path between any two cells.
    #[non_exhaustive]
    pub enum Generator as "generator" {
        /// A depth-first walk: long, winding passages with few branches.
        Backtracker = "backtracker",
        /// Growth outwards from one room: direct routes and many short dead ends.
        Prim = "prim",
        /// Walls removed in random order: an even texture with many dead ends.
        Kruskal = "kruskal",
        /// Loop-erased random walks, which favour no maze over another.
        Wilson = "wilson",
        /// Recursive division: long, straight walls with one door each.
        Division = "division",
        /// Rounded caverns, joined by tunnels.
        Caves = "caves",
        /// Single walls strewn over open ground.
        Scatter = "scatter",
        /// Winding valleys between hills that cost up to 9, with walls for peaks.
        Terrain = "terrain",
    }
}

impl Maze {
    /// A maze of exactly `rows` by `cols`, with a start and a goal. Every open cell can be reached from the
    /// start without diagonal moves.
    ///
    /// `loops`, from 0 to 1, is the share of removable walls that are then knocked out. A larger share removes
    /// the same walls and more. The same arguments give the same maze on every platform and in every release.
    /// An empty or oversized shape, or `loops` outside its range, is an error.
    pub fn generate(kind: Generator, rows: usize, cols: usize, seed: u64, loops: f64) -> Result<Self> {
        let mut generation = Generation::new(kind, rows, cols, seed, loops)?;
        loop {
            if let Some(maze) = generation.advance()? {
                return Ok(maze);
            }
        }
    }
}

/// A maze being generated, a few milliseconds at a time.
pub struct Generation(Pin<Box<dyn Future<Output = Result<Maze>>>>);

impl Generation {
    /// The arguments are those of [`Maze::generate`].
    pub fn new(kind: Generator, rows: usize, cols: usize, seed: u64, loops: f64) -> Result<Self> {
        Grid::check_size(rows as u64, cols as u64)?;
        if !(0.0..=1.0).contains(&loops) {
            return Err(Problem::LoopsOutOfRange.into());
        }
        Ok(Self(Box::pin(generate(kind, rows as u32, cols as u32, seed, loops))))
    }

    /// Does one slice of the work. Once it has given the maze or an error, it must not be called again.
    pub fn advance(&mut self) -> Result<Option<Maze>> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(maze) => maze.map(Some),
            Poll::Pending => Ok(None),
        }
    }
}

async fn generate(kind: Generator, rows: u32, cols: u32, seed: u64, loops: f64) -> Result<Maze> {
    let (dice, rooms) = (&mut Dice::new(seed), || RoomGraph::new(rows, cols));
    let graph = match kind {
        Generator::Backtracker => trees::backtracker(rooms()?, dice).await?,
        Generator::Prim => trees::prim(rooms()?, dice).await?,
        Generator::Kruskal => trees::kruskal(rooms()?, dice).await?,
        Generator::Wilson => trees::wilson(rooms()?, dice).await?,
        Generator::Division => trees::division(rooms()?, dice).await?,
        Generator::Caves => return landscape::caves(rows, cols, loops, dice).await,
        Generator::Scatter => return landscape::scatter(rows, cols, loops, dice).await,
        Generator::Terrain => return landscape::terrain(rows, cols, loops, dice).await,
    };
    graph.draw(loops, dice).await
}

/// That share of a count, to the nearest whole number.
fn share_of(count: usize, share: f64) -> usize {
    (count as f64 * share + 0.5) as usize
}

/// A side shorter than 5 has no room to spare for an outer wall.
fn frame_thickness(side: u32) -> u32 {
    u32::from(side >= 5)
}
