use crate::{Cell, Result, memory};

/// The goals of one query, arranged to answer "is this one?" and "how far is the nearest?".
#[derive(Clone, Debug)]
pub struct GoalSet {
    /// In reading order, each once.
    cells: Vec<Cell>,
    /// Rows, then columns, each ascending. Of several goals, each is on whichever of its two lines holds more.
    /// The whole border then takes four lines, and so does any other rectangle.
    lines: [Vec<Line>; 2],
}

/// Goals within one row or one column.
#[derive(Clone, Debug)]
struct Line {
    number: u32,
    /// Ascending, and never empty.
    places: Vec<u32>,
}

impl GoalSet {
    pub fn new(mut cells: Vec<Cell>) -> Result<Self> {
        if !cells.is_sorted() {
            sort(&mut cells)?;
        }
        cells.dedup();
        let mut lines = [Vec::new(), Vec::new()];
        if cells.len() > 1 {
            let mut turned = memory::copied(&cells)?;
            turned.iter_mut().for_each(|cell| *cell = Cell::new(cell.col, cell.row));
            sort(&mut turned)?;
            lines = [claim(&cells, &turned, 1)?, claim(&turned, &cells, 0)?];
        }
        Ok(Self { cells, lines })
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether finding the nearest can take longer than it does for the border.
    pub fn is_scattered(&self) -> bool {
        self.lines[0].len() + self.lines[1].len() > 4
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
        self.nearest_of_many(cell, &measure)
    }

    /// Works outwards from `cell` in each of four directions, until the lines themselves are too far.
    fn nearest_of_many<T: Copy + Ord>(&self, cell: Cell, measure: &dyn Fn(u32, u32) -> T) -> Option<T> {
        let mut least: Option<T> = None;
        for (lines, (number, place)) in self.lines.iter().zip([(cell.row, cell.col), (cell.col, cell.row)]) {
            let after = lines.partition_point(|line| line.number < number);
            for (mut at, stride) in [(after, 1), (after.wrapping_sub(1), -1)] {
                while let Some(line) = lines.get(at)
                    && let across = line.number.abs_diff(number)
                    && least.is_none_or(|least| measure(across, 0) < least)
                {
                    let found = measure(across, line.gap(place));
                    least = Some(least.map_or(found, |least| least.min(found)));
                    at = at.wrapping_add_signed(stride);
                }
            }
        }
        least
    }
}

/// The rows of `cells`, each with those goals whose column holds fewer than the row does plus `lead`. `turned`
/// is the same goals with row and column exchanged. Both are sorted.
fn claim(cells: &[Cell], turned: &[Cell], lead: usize) -> Result<Vec<Line>> {
    let mut lines = Vec::new();
    for row in cells.chunk_by(|one, other| one.row == other.row) {
        let mut places = Vec::new();
        for cell in row {
            let column = turned.partition_point(|other| other.row < cell.col);
            if turned.get(column + row.len() + lead - 1).is_none_or(|other| other.row != cell.col) {
                memory::push(&mut places, cell.col)?;
            }
        }
        if !places.is_empty() {
            memory::push(&mut lines, Line { number: row[0].row, places })?;
        }
    }
    Ok(lines)
}

impl Line {
    /// How far the nearest goal is from `place`, along the line.
    fn gap(&self, place: u32) -> u32 {
        let after = self.places.partition_point(|&other| other < place);
        let either_side = self.places.iter().skip(after.saturating_sub(1)).take(2);
        either_side.fold(u32::MAX, |gap, other| gap.min(other.abs_diff(place)))
    }
}

/// Into reading order. They are sorted as `u128`s, as A* sorts its ties, to spare the wasm a second sort.
fn sort(cells: &mut [Cell]) -> Result<()> {
    let mut keys = memory::with_capacity(cells.len())?;
    keys.extend(cells.iter().map(|cell| u128::from(cell.row) << 32 | u128::from(cell.col)));
    keys.sort_unstable();
    cells.iter_mut().zip(keys).for_each(|(cell, key)| *cell = Cell::new((key >> 32) as u32, key as u32));
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell as Counter;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::metric::squared;

    fn cell() -> impl Strategy<Value = Cell> {
        (0..9u32, 0..9u32).prop_map(Cell::from)
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_nearest_is_the_least_of_all(goals in prop::collection::vec(cell(), 0..20), from in cell()) {
            let each = goals.iter().map(|goal| squared(goal.row.abs_diff(from.row), goal.col.abs_diff(from.col)));
            prop_assert_eq!(GoalSet::new(goals.clone())?.nearest(from, squared), each.min());
        }
    }

    #[test]
    fn a_long_wall_of_goals_is_measured_as_one() {
        let goals = (0..1000).flat_map(|place| [Cell::new(place, 700), Cell::new(900, place)]);
        let calls = Counter::new(0);
        let nearest = GoalSet::new(goals.collect()).unwrap().nearest(Cell::new(500, 0), |one, other| {
            calls.update(|calls| calls + 1);
            one + other
        });
        assert!(nearest == Some(400) && calls.get() <= 4);
    }
}
