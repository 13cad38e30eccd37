//! Thin walls, between one cell and the next. Only the plain loop heeds them, and no move among them is diagonal.

use super::Grid;
use crate::{Cell, CellRole, Direction, Directions, Result, memory};

/// Row-major, the sides of each cell that are open. Empty for a grid with no thin walls.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Partitions(Vec<Directions>);

impl Partitions {
    pub fn try_clone(&self) -> Result<Self> {
        memory::copied(&self.0).map(Self)
    }
}

impl Grid {
    /// Whether its cells are rooms, with thin walls between them.
    pub fn has_partitions(&self) -> bool {
        !self.partitions.0.is_empty()
    }

    /// Whether a thin wall stands on that side of a cell of this grid.
    pub fn has_partition(&self, cell: Cell, side: Direction) -> bool {
        !self.passages(cell).contains(side)
    }

    /// Makes its cells rooms, with a thin wall round them all and none between them.
    pub fn enclose(&mut self) -> Result<()> {
        self.partitions.0 = memory::filled(self.cell_count(), Directions::STRAIGHT)?;
        for cell in self.border() {
            for side in Directions::STRAIGHT {
                self.set_partition(cell, side, !self.contains(cell.neighbor(side)))?;
            }
        }
        Ok(())
    }

    /// Builds or removes a thin wall in a grid that has been [enclosed](Self::enclose).
    pub fn set_partition(&mut self, cell: Cell, side: Direction, is_wall: bool) -> Result<()> {
        self.check_inside(cell, CellRole::Cell)?;
        for (cell, side) in [(cell, side), (cell.neighbor(side), side.opposite())] {
            if self.contains(cell) && self.has_partition(cell, side) != is_wall {
                let index = self.index(cell) as usize;
                self.partitions.0[index].0 ^= Directions::from(side).0;
            }
        }
        Ok(())
    }

    /// Whether a cell on the border opens to the outside.
    pub(crate) fn is_exit(&self, cell: Cell) -> bool {
        self.is_open(cell) && self.passages(cell).any(|side| !self.contains(cell.neighbor(side)))
    }

    /// The directions from a cell of this grid in which no thin wall stands.
    #[inline(always)]
    pub(crate) fn passages(&self, cell: Cell) -> Directions {
        self.partitions.0.get(self.index(cell) as usize).copied().unwrap_or(Directions(u8::MAX))
    }
}
