//! Whether a picture has detail as fine as a pixel. Any two-colour drawing can be read a pixel a cell, so only this
//! tells a maze of pixels from a drawing with no lattice.

use super::shades::{Area, FULL, Shades};

/// Counts of the runs along the rows.
#[derive(Default)]
pub(super) struct Grain {
    floor: Runs,
    wall: Runs,
    /// Wall pixels that touch no other.
    specks: usize,
}

#[derive(Default)]
struct Runs {
    all: usize,
    single: usize,
    short: usize,
}

impl Grain {
    pub fn of(shades: &Shades) -> Self {
        let is_wall = |shade: &u8| (FULL / 2..=FULL).contains(shade);
        let mut grain = Self::default();
        for (y, row) in shades.values.chunks(shades.width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|one, next| is_wall(one) == is_wall(next)) {
                let runs = if is_wall(&run[0]) { &mut grain.wall } else { &mut grain.floor };
                runs.all += 1;
                runs.single += usize::from(run.len() == 1 && x > 0 && x + 1 < row.len());
                runs.short += usize::from(run.len() <= 3);
                if run.len() == 1 && is_wall(&run[0]) && !grain.is_surely_fine() {
                    let around = |at: usize, end: usize| at.saturating_sub(1)..(at + 2).min(end);
                    let block = Area { x: around(x, shades.width), y: around(y, shades.height) };
                    grain.specks += usize::from(shades.count(&block, FULL / 2, FULL) == 1);
                }
                x += run.len();
            }
        }
        grain
    }

    /// No coarser lattice could have so many walls and passages one pixel wide.
    pub fn is_surely_fine(&self) -> bool {
        self.has_narrow_passages() && 4 * self.wall.single > self.wall.all
    }

    pub fn has_narrow_passages(&self) -> bool {
        4 * self.floor.single > self.floor.all
    }

    /// Caves have narrow passages and thin walls, and a sparse field has specks. Curves and slopes have neither.
    pub fn may_be_fine(&self) -> bool {
        5 * self.floor.short > self.floor.all && 10 * self.wall.short > self.wall.all
            || 3 * self.specks > self.wall.all
    }
}
