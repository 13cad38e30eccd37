//! A new maze, made in slices so that a large one does not hold up the page.

use mazewalk_formats::scene::{Key, WallStyle};
use mazewalk_grid::{Generation, Generator, Maze};
use wasm_bindgen::prelude::*;

use super::{BoardHandle, Result};

#[wasm_bindgen]
pub struct MazeDraft {
    generation: Generation,
    maze: Option<Maze>,
    style: WallStyle,
}

#[wasm_bindgen]
impl MazeDraft {
    /// With thin walls, the rows and columns are of rooms, for the kinds that have rooms.
    #[wasm_bindgen(constructor)]
    pub fn new(
        kind: &str,
        rows: usize,
        cols: usize,
        has_thin_walls: bool,
        seed: f64,
        loops: f64,
    ) -> Result<Self> {
        let kind = kind.parse()?;
        let has_rooms =
            has_thin_walls && !matches!(kind, Generator::Caves | Generator::Scatter | Generator::Terrain);
        let [rows, cols] = [rows, cols].map(|side| if has_rooms { 2 * side + 1 } else { side });
        let style = if has_rooms { WallStyle::Thin } else { WallStyle::Blocks };
        Ok(Self { generation: Generation::new(kind, rows, cols, seed as u64, loops)?, maze: None, style })
    }

    /// Does a little work, and returns whether more is left.
    pub fn work(&mut self) -> Result<bool> {
        if self.maze.is_none() {
            self.maze = self.generation.advance()?;
        }
        Ok(self.maze.is_none())
    }
}

#[wasm_bindgen]
impl BoardHandle {
    /// Takes the maze out of a finished draft.
    pub fn adopt(&mut self, draft: &mut MazeDraft, label: &str) -> Result<bool> {
        let Some(maze) = draft.maze.take() else { return Ok(false) };
        Ok(self.0.replace(|scene| {
            scene.set(Key::WallStyle, draft.style.name())?;
            scene.set_subject(maze)?;
            scene.set(Key::Label, label)
        })?)
    }
}
