//! Breadth-first search in four directions, a level at a time.

use super::{Field, NO_HEADING};
use crate::{Cell, Direction, Grid, Result, memory};

/// A cell on the frontier.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// In `is_unseen`, which has a margin of walls.
    position: u32,
    /// Its index in the grid times [`INDEX`], plus its heading.
    link: u32,
}

const INDEX: u32 = 16;

/// Every move costs `price`.
#[inline(never)]
pub(super) fn flood(grid: &Grid, sources: &[Cell], price: f64, field: &mut Field) -> Result<()> {
    let [open, _] = grid.lines();
    let mut is_unseen = open.to_flags()?;
    let (is_unseen, costs, headings) = (&mut is_unseen[..], &mut field.costs[..], &mut field.headings[..]);
    let (pitch, cols) = (open.pitch() as i32, grid.cols() as i32);

    let (mut level, mut next) = (Vec::new(), Vec::new());
    for &source in sources {
        let position = open.position(source);
        if std::mem::take(&mut is_unseen[position]) == 1 {
            let link = grid.index(source) * INDEX + u32::from(NO_HEADING);
            memory::push(&mut level, Entry { position: position as u32, link })?;
        }
    }
    let (mut count, mut cost) = (level.len(), 0.0);
    while count > 0 {
        if next.len() < 4 * count {
            next = memory::filled(8 * count, Entry::default())?;
        }
        let (found, mut found_count) = (&mut next[..], 0);
        for &Entry { position, link } in &level[..count] {
            let index = link / INDEX;
            costs[index as usize] = cost;
            if let Some(heading) = headings.get_mut(index as usize) {
                *heading = (link % INDEX) as u8;
            }
            // Whether a neighbour is new cannot be predicted, so each is written down and only the new are counted.
            let mut look = {
                #[inline(always)]
                |direction: Direction| {
                    let (down, right) = direction.offset();
                    let position = position.wrapping_add_signed(down * pitch + right);
                    let index = index.wrapping_add_signed(down * cols + right);
                    let link = index.wrapping_mul(INDEX) + direction.opposite() as u32;
                    found[found_count] = Entry { position, link };
                    found_count += usize::from(std::mem::take(&mut is_unseen[position as usize]));
                }
            };
            look(Direction::E);
            look(Direction::S);
            look(Direction::W);
            look(Direction::N);
        }
        std::mem::swap(&mut level, &mut next);
        (count, cost) = (found_count, cost + price);
    }
    Ok(())
}
