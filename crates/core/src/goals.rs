use crate::{Cell, Grid, Result, memory};

/// The goals of one query, arranged to answer "is this one?" and "how far is the nearest?".
#[derive(Clone, Debug)]
pub(crate) struct GoalSet {
    /// In reading order, each once.
    cells: Vec<Cell>,
    /// Every goal is on one line. The whole border takes four, so its nearest cell is found at once.
    lines: Vec<Line>,
}

/// The goals within one row or one column.
#[derive(Clone, Debug)]
struct Line {
    is_column: bool,
    number: u32,
    /// Ascending.
    places: Vec<u32>,
}

impl GoalSet {
    pub fn new(grid: &Grid, mut cells: Vec<Cell>) -> Result<Self> {
        cells.sort_unstable();
        cells.dedup();
        let mut lines = Vec::new();
        if cells.len() > 1 {
            let sides = [0, grid.cols() - 1];
            lines.extend(sides.map(|number| Line { is_column: true, number, places: Vec::new() }));
            for cell in &cells {
                if let Some(side) = sides.iter().position(|&col| col == cell.col) {
                    memory::push(&mut lines[side].places, cell.row)?;
                    continue;
                }
                match lines.last_mut() {
                    Some(line) if !line.is_column && line.number == cell.row => {
                        memory::push(&mut line.places, cell.col)?;
                    }
                    _ => memory::push(
                        &mut lines,
                        Line { is_column: false, number: cell.row, places: vec![cell.col] },
                    )?,
                }
            }
        }
        Ok(Self { cells, lines })
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        match self.cells[..] {
            [only] => only == cell,
            _ => self.cells.binary_search(&cell).is_ok(),
        }
    }

    /// The least `measure` from `cell` to a goal. It takes the distance along each axis, in either order, and
    /// must not fall as they grow.
    #[inline]
    pub fn nearest<T: Copy + Ord>(&self, cell: Cell, measure: impl Fn(u32, u32) -> T) -> Option<T> {
        if let [only] = self.cells[..] {
            return Some(measure(cell.row.abs_diff(only.row), cell.col.abs_diff(only.col)));
        }
        self.lines
            .iter()
            .filter_map(|line| line.gap(cell))
            .map(|(across, along)| measure(across, along))
            .min()
    }
}

impl Line {
    /// How far `cell` is from the line, and then along it to the nearest goal.
    fn gap(&self, cell: Cell) -> Option<(u32, u32)> {
        let (across, along) = if self.is_column { (cell.col, cell.row) } else { (cell.row, cell.col) };
        let after = self.places.partition_point(|&place| place < along);
        let either_side = self.places.iter().skip(after.saturating_sub(1)).take(2);
        Some((across.abs_diff(self.number), either_side.map(|place| place.abs_diff(along)).min()?))
    }
}
