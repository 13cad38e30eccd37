//! Pictures of mazes.

use crate::error::{Result, error};
use crate::{Grid, Maze};

impl Maze {
    /// Reads a picture from its RGBA pixels, row after row. Dark pixels are walls.
    pub fn from_image(width: usize, height: usize, rgba: &[u8]) -> Result<Self> {
        Grid::check_size(height as u64, width as u64)?;
        if rgba.len() != width * height * 4 {
            return Err(error!(InvalidGrid, "A {width}×{height} picture needs four bytes a pixel."));
        }
        let pixels = rgba.as_chunks::<4>().0;
        let grid = Grid::from_fn(height, width, |cell| {
            let [red, green, _, alpha] = pixels[cell.row as usize * width + cell.col as usize];
            alpha >= 128 && red.max(green) < 128
        });
        grid.map(Self::from)
    }
}
