mod partitions;

use std::sync::OnceLock;

use partitions::Partitions;

use crate::bits::{BitGrid, Blocks, SPAN, gather};
use crate::costs::{CostCensus, level_ground, revise_level_ground};
use crate::line_scanner::LineScanner;
use crate::mask::Mask;
use crate::{Cell, Diagonal, Direction, Directions, memory};
use crate::{CellRole, Problem, Result};

/// The most cells a grid may have, in any shape.
pub const MAX_CELLS: usize = mazewalk_search::MAX_NODES;

/// Walls and costs. A cell keeps its cost while it is a wall.
#[derive(Clone, Debug)]
pub struct Grid {
    rows: u32,
    cols: u32,
    open: Mask,
    /// Of `open`. They tell open ground from clutter and corridors.
    blocks: Blocks,
    /// Row-major. Empty until some cell costs more than 1.
    costs: Vec<u16>,
    census: CostCensus,
    /// Found when a search over costs first needs it, and from then on kept current.
    level: OnceLock<Mask>,
    partitions: Partitions,
}

/// For each 3×3 block of open bits, the directions in which a neighbour is open.
static OPEN_NEIGHBORS: [Directions; 512] = {
    let mut table = [Directions(0); 512];
    let mut entry = 0;
    while entry < 512 * 8 {
        let (block, direction) = (entry / 8, entry % 8);
        let (down, right) = Direction::ALL[direction].offset();
        table[block].0 |= ((block >> (4 + 3 * down + right) & 1) << direction) as u8;
        entry += 1;
    }
    table
};

impl Grid {
    /// A grid with no walls, where every cell costs 1.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Self::from_fn(rows, cols, |_| false)
    }

    /// A grid whose walls are where `is_wall` says. It is asked about each cell once, in reading order.
    pub fn from_fn(rows: usize, cols: usize, mut is_wall: impl FnMut(Cell) -> bool) -> Result<Self> {
        Self::from_spans(rows, cols, |first, open| {
            for (open, col) in open.iter_mut().zip(first.col..) {
                *open = u8::from(!is_wall(Cell::new(first.row, col)));
            }
        })
    }

    /// `fill` writes 1 for each open cell of a stretch of a row, given its first cell. Working a stretch at a
    /// time lets its loop be vectorised.
    pub fn from_spans(rows: usize, cols: usize, mut fill: impl FnMut(Cell, &mut [u8])) -> Result<Self> {
        Self::check_size(rows as u64, cols as u64)?;
        let (rows, cols) = (rows as u32, cols as u32);
        let mut open = BitGrid::new(rows, cols)?;
        for row in 0..rows {
            for col in (0..cols).step_by(SPAN as usize) {
                let mut span = [0; SPAN as usize];
                fill(Cell::new(row, col), &mut span[..SPAN.min(cols - col) as usize]);
                let eights = span.as_chunks().0.iter().map(|&eight| gather(u64::from_le_bytes(eight)));
                open.set_span(Cell::new(row, col), eights.rfold(0, |bits, eight| bits << 8 | eight));
            }
        }
        Self::from_bits(rows, cols, open)
    }

    fn from_bits(rows: u32, cols: u32, open: BitGrid) -> Result<Self> {
        let (census, blocks) = (CostCensus::new(open.count_ones() as u32), open.count_blocks());
        let open = Mask::new(open, rows, cols)?;
        Ok(Self {
            rows,
            cols,
            open,
            blocks,
            costs: Vec::new(),
            census,
            level: OnceLock::new(),
            partitions: Partitions::default(),
        })
    }

    /// A copy, or an error where `clone` would abort for want of memory.
    pub fn try_clone(&self) -> Result<Self> {
        let partitions = self.partitions.try_clone()?;
        let (open, census) = (self.open.try_clone()?, self.census.try_clone()?);
        Ok(Self {
            open,
            census,
            costs: memory::copied(&self.costs)?,
            level: OnceLock::new(),
            partitions,
            ..*self
        })
    }

    /// Refuses an empty or oversized shape, before anything is allocated for it.
    pub fn check_size(rows: u64, cols: u64) -> Result<()> {
        match rows.saturating_mul(cols) {
            0 => Err(Problem::EmptyGrid.into()),
            cells if cells > MAX_CELLS as u64 => Err(Problem::TooManyCells { rows, cols }.into()),
            _ => Ok(()),
        }
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Rows times columns.
    pub fn cell_count(&self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// How many cells are not walls.
    pub fn open_count(&self) -> usize {
        self.census.cells as usize
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// The cells along the edge, in reading order.
    pub fn border(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols) = (self.rows, self.cols);
        (0..rows).flat_map(move |row| {
            let stride = if row == 0 || row == rows - 1 { 1 } else { (cols as usize - 1).max(1) };
            (0..cols).step_by(stride).map(move |col| Cell::new(row, col))
        })
    }

    /// Whether `cell` is inside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Whether `cell` is inside the grid and not a wall.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && self.open.contains(cell)
    }

    /// What entering `cell` costs. Outside the grid it is 1.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u16 {
        if self.costs.is_empty() || !self.contains(cell) { 1 } else { self.costs[self.index(cell) as usize] }
    }

    /// Whether some open cell costs more than 1.
    pub fn has_costs(&self) -> bool {
        self.census.total != u64::from(self.census.cells)
    }

    /// The moves that lead out of `cell` under `rule`. Each can also be made in reverse.
    #[inline]
    pub fn moves(&self, cell: Cell, rule: Diagonal) -> Directions {
        if !self.contains(cell) {
            return Directions::default();
        }
        self.open_neighbors(cell).allowed_by(rule) & self.passages(cell)
    }

    /// Builds or removes a wall, in constant time.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> Result<()> {
        self.check_inside(cell, CellRole::Cell)?;
        if self.open.contains(cell) == wall {
            self.blocks -= self.open.by_rows.blocks_at(cell);
            self.open.set(cell, !wall);
            self.blocks += self.open.by_rows.blocks_at(cell);
            let cost = self.cost(cell);
            if wall {
                self.census.remove(cost);
            } else {
                self.census.add(cost);
            }
            self.revise_level(cell);
        }
        Ok(())
    }

    /// Sets what entering `cell` costs, which is at least 1.
    pub fn set_cost(&mut self, cell: Cell, cost: u16) -> Result<()> {
        self.check_inside(cell, CellRole::Cell)?;
        if cost == 0 {
            return Err(Problem::ZeroCost.into());
        }
        let before = self.cost(cell);
        if cost == before {
            return Ok(());
        }
        if self.costs.is_empty() {
            self.costs = memory::filled(self.cell_count(), 1)?;
        }
        self.census.admit(cost)?;
        let index = self.index(cell) as usize;
        self.costs[index] = cost;
        if self.open.contains(cell) {
            self.census.add(cost);
            self.census.remove(before);
            self.revise_level(cell);
        }
        Ok(())
    }

    #[inline]
    fn revise_level(&mut self, edited: Cell) {
        if let Some(mut level) = self.level.take() {
            revise_level_ground(&mut level, self, edited);
            self.level = level.into();
        }
    }

    /// Sets every cost at once, from row-major values that are 0 exactly where the walls are.
    pub fn take_costs(&mut self, values: &[u16]) -> Result<()> {
        (self.costs, self.census) = (memory::copied(values)?, CostCensus::of(values)?);
        self.costs.iter_mut().for_each(|cost| *cost = (*cost).max(1));
        self.level = OnceLock::new();
        Ok(())
    }

    /// Refuses a cell outside the grid.
    pub fn check_inside(&self, cell: Cell, role: CellRole) -> Result<()> {
        cell.check_within(self.rows, self.cols, role)
    }

    /// The place of a cell of this grid in reading order.
    #[inline]
    pub fn index(&self, cell: Cell) -> u32 {
        cell.row * self.cols + cell.col
    }

    #[inline]
    #[doc(hidden)]
    pub fn cell(&self, index: u32) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    #[inline]
    pub fn is_on_border(&self, cell: Cell) -> bool {
        cell.row == 0 || cell.col == 0 || cell.row == self.rows - 1 || cell.col == self.cols - 1
    }

    /// For a cell of this grid.
    #[inline(always)]
    pub(crate) fn open_neighbors(&self, cell: Cell) -> Directions {
        OPEN_NEIGHBORS[self.open.by_rows.block(cell)]
    }

    pub(crate) fn blocks(&self) -> Blocks {
        self.blocks
    }

    /// Row-major, or empty if every cell costs 1.
    #[doc(hidden)]
    pub fn costs(&self) -> &[u16] {
        &self.costs
    }

    /// The open cells by rows, and by columns.
    #[inline]
    pub(crate) fn lines(&self) -> [&BitGrid; 2] {
        [&self.open.by_rows, &self.open.by_columns]
    }

    /// The rows or the columns, to be scanned along a straight `heading`.
    #[inline]
    pub(crate) fn scanner(&self, heading: Direction) -> LineScanner<'_> {
        self.open.scanner(heading)
    }

    pub(crate) fn open_mask(&self) -> &Mask {
        &self.open
    }

    /// The open cells whose open neighbours all cost what they do.
    pub(crate) fn level_mask(&self) -> Result<&Mask> {
        memory::get_or_make(&self.level, || level_ground(self))
    }

    /// The summed cost of the open cells, which bounds what any path can enter.
    pub(crate) fn total_cost(&self) -> u64 {
        self.census.total
    }

    /// The least that an open cell costs.
    pub(crate) fn least_cost(&self) -> u16 {
        self.census.least
    }

    /// How many open cells cost more than the least.
    pub(crate) fn dear_count(&self) -> usize {
        self.census.dear_cells() as usize
    }

    pub fn has_equal_costs(&self) -> bool {
        self.dear_count() == 0
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.rows, self.cols, &self.open) == (other.rows, other.cols, &other.open)
            && self.partitions == other.partitions
            && (self.costs == other.costs || self.cells().all(|cell| self.cost(cell) == other.cost(cell)))
    }
}

impl Eq for Grid {}
