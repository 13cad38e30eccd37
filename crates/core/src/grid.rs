use mazewalk_grid::CellRole;

use crate::{Cell, Diagonal, Directions, Error, Result};

/// Walls and costs. A cell keeps its cost while it is a wall.
///
/// ```
/// use mazewalk_core::{Cell, Grid};
///
/// let mut grid = Grid::new(2, 3)?;
/// grid.set_wall(Cell::new(0, 1), true)?;
/// grid.set_cost(Cell::new(1, 1), 5)?;
/// assert!(!grid.is_open(Cell::new(0, 1)));
/// assert_eq!(grid.cost(Cell::new(1, 1)), 5);
/// # Ok::<(), mazewalk_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid(pub(crate) mazewalk_grid::Grid);

impl Grid {
    /// A grid with no walls, where every cell costs 1.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        mazewalk_grid::Grid::new(rows, cols).map(Self)
    }

    /// A grid whose walls are where `is_wall` says. It is asked about each cell once, in reading order.
    pub fn from_fn(rows: usize, cols: usize, is_wall: impl FnMut(Cell) -> bool) -> Result<Self> {
        mazewalk_grid::Grid::from_fn(rows, cols, is_wall).map(Self)
    }

    /// A copy, or an error where `clone` would abort for want of memory.
    pub fn try_clone(&self) -> Result<Self> {
        self.0.try_clone().map(Self)
    }

    /// Refuses an empty or oversized shape, before anything is allocated for it.
    pub fn check_size(rows: u64, cols: u64) -> Result<()> {
        mazewalk_grid::Grid::check_size(rows, cols)
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.0.rows()
    }

    /// The width.
    pub fn cols(&self) -> u32 {
        self.0.cols()
    }

    /// Rows times columns.
    pub fn cell_count(&self) -> usize {
        self.0.cell_count()
    }

    /// How many cells are not walls.
    pub fn open_count(&self) -> usize {
        self.0.open_count()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.0.cells()
    }

    /// The cells along the edge, in reading order.
    pub fn border(&self) -> impl Iterator<Item = Cell> + use<> {
        self.0.border()
    }

    /// Whether some open cell costs more than 1.
    pub fn has_costs(&self) -> bool {
        self.0.has_costs()
    }

    /// Whether `cell` is inside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0.contains(cell)
    }

    /// Whether `cell` is inside the grid and not a wall.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.0.is_open(cell)
    }

    /// What entering `cell` costs. Outside the grid it is 1.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u16 {
        self.0.cost(cell)
    }

    /// The moves that lead out of `cell` under `rule`. Each can also be made in reverse.
    #[inline]
    pub fn moves(&self, cell: Cell, rule: Diagonal) -> Directions {
        self.0.moves(cell, rule.inner())
    }

    /// Builds or removes a wall, in constant time.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> Result<()> {
        self.0.set_wall(cell, wall)
    }

    /// Sets what entering `cell` costs, which is at least 1.
    pub fn set_cost(&mut self, cell: Cell, cost: u16) -> Result<()> {
        self.0.set_cost(cell, cost)
    }

    /// Refuses a cell outside the grid. `role` begins the message: "The start", say.
    pub fn check_inside(&self, cell: Cell, role: &str) -> Result<()> {
        self.0.check_inside(cell, CellRole::Cell).map_err(|error| {
            Error::new(error.code(), error.to_string().replacen(&CellRole::Cell.to_string(), role, 1))
        })
    }
}
