//! Which open cells are joined to which, so that nothing need be searched to learn that a goal is out of reach.

use crate::metric::squared;
use crate::{Cell, Diagonal, Grid, Result, memory};

/// A grid's connected components. They are labelled by runs and not by cells, which takes far less memory.
pub(super) struct Regions {
    /// In reading order.
    runs: Vec<Run>,
    /// Places in `runs`, by region and then in reading order.
    by_region: Vec<u32>,
}

/// Open cells side by side in one row, from wall to wall.
#[derive(Clone, Copy)]
struct Run {
    first: Cell,
    last_col: u32,
    /// The place of its region's first run. While labelling, of some earlier run of its region.
    region: u32,
}

/// A grid's regions once they have been needed: without and with the joins at corners.
#[derive(Default)]
pub(super) struct RegionCache([Option<Regions>; 2]);

/// Under any other rule, a diagonal move can be made as two straight ones.
fn joins_corners(rule: Diagonal) -> bool {
    rule == Diagonal::Always
}

impl RegionCache {
    pub fn clear(&mut self) {
        self.0 = [None, None];
    }

    pub fn get(&self, rule: Diagonal) -> Option<&Regions> {
        self.0[usize::from(joins_corners(rule))].as_ref()
    }

    pub fn get_or_label(&mut self, grid: &Grid, rule: Diagonal) -> Result<&Regions> {
        match &mut self.0[usize::from(joins_corners(rule))] {
            Some(regions) => Ok(regions),
            empty => Ok(empty.insert(Regions::new(grid, rule)?)),
        }
    }
}

impl Regions {
    pub fn new(grid: &Grid, rule: Diagonal) -> Result<Self> {
        let mut runs = find_runs(grid)?;
        label(&mut runs, u32::from(joins_corners(rule)));
        Ok(Self { by_region: sort_by_region(&runs)?, runs })
    }

    /// For two open cells.
    pub fn are_joined(&self, one: Cell, other: Cell) -> bool {
        self.region_of(one) == self.region_of(other)
    }

    fn region_of(&self, open: Cell) -> u32 {
        self.runs[self.runs.partition_point(|run| run.first <= open) - 1].region
    }

    /// Of the cells that are joined to `from` and open in `grid`, those nearest `to` in a straight line. `grid`
    /// may have more walls than the one that was labelled.
    pub fn nearest(&self, grid: &Grid, from: Cell, to: Cell) -> Result<Vec<Cell>> {
        let members = self.members(self.region_of(from));
        let [top, bottom] = [0, members.len() - 1].map(|end| self.run(members[end]).first.row);
        let gap = |cell: Cell| squared(cell.row.abs_diff(to.row), cell.col.abs_diff(to.col));
        let (mut least, mut nearest) = (gap(from), Vec::new());
        // Upwards and downwards by turns, until the rows themselves are too far.
        let middle = to.row.clamp(top, bottom);
        let (mut upwards, mut downwards) = ((top..=middle).rev(), middle + 1..=bottom);
        loop {
            let rows = [upwards.next(), downwards.next()];
            let rows = rows.map(|row| row.filter(|&row| gap(Cell::new(row, to.col)) <= least));
            if rows == [None, None] {
                return Ok(nearest);
            }
            for row in rows.into_iter().flatten() {
                for cell in self.either_side(grid, members, Cell::new(row, to.col)).into_iter().flatten() {
                    if gap(cell) < least {
                        least = gap(cell);
                        nearest.clear();
                    }
                    if gap(cell) == least {
                        memory::push(&mut nearest, cell)?;
                    }
                }
            }
        }
    }

    /// In `middle`'s row, the last open cell of `members` up to it, and the first past it.
    fn either_side(&self, grid: &Grid, members: &[u32], middle: Cell) -> [Option<Cell>; 2] {
        let after = members.partition_point(|&place| self.run(place).first <= middle);
        let in_row = |&place: &u32| Some(self.run(place)).filter(|run| run.first.row == middle.row);
        let open = |col| Some(Cell::new(middle.row, col)).filter(|&cell| grid.is_open(cell));
        let before = || members[..after].iter().rev().map_while(in_row);
        // The last run before may reach past the middle.
        let mut onwards = before().take(1).chain(members[after..].iter().map_while(in_row));
        [
            before().find_map(|run| (run.first.col..=run.last_col.min(middle.col)).rev().find_map(open)),
            onwards.find_map(|run| (run.first.col.max(middle.col + 1)..=run.last_col).find_map(open)),
        ]
    }

    fn members(&self, region: u32) -> &[u32] {
        let start_of = |region| self.by_region.partition_point(|&place| self.run(place).region < region);
        &self.by_region[start_of(region)..start_of(region + 1)]
    }

    fn run(&self, place: u32) -> Run {
        self.runs[place as usize]
    }
}

/// Each is a region of its own.
fn find_runs(grid: &Grid) -> Result<Vec<Run>> {
    let mut runs = Vec::new();
    for row in 0..grid.rows() {
        let mut cells = (0..grid.cols()).map(|col| Cell::new(row, col));
        while let Some(first) = cells.find(|&cell| grid.is_open(cell)) {
            let end = cells.find(|&cell| !grid.is_open(cell)).map_or(grid.cols(), |wall| wall.col);
            let run = Run { first, last_col: end - 1, region: runs.len() as u32 };
            memory::push(&mut runs, run)?;
        }
    }
    Ok(runs)
}

/// Union-find. Runs in successive rows are joined if they share a column, once widened by `slack`.
fn label(runs: &mut [Run], slack: u32) {
    let (mut upper, mut lower) = (0, 0);
    while lower < runs.len() {
        let (above, below) = (runs[upper], runs[lower]);
        if above.first.row + 1 == below.first.row
            && above.first.col <= below.last_col + slack
            && below.first.col <= above.last_col + slack
        {
            let (one, other) = (root(runs, upper), root(runs, lower));
            runs[one.max(other)].region = one.min(other) as u32;
        }
        // Whichever ends first can touch no later run.
        if (above.first.row + 1, above.last_col) < (below.first.row, below.last_col) {
            upper += 1;
        } else {
            lower += 1;
        }
    }
    for place in 0..runs.len() {
        runs[place].region = runs[runs[place].region as usize].region;
    }
}

fn root(runs: &mut [Run], mut place: usize) -> usize {
    while runs[place].region as usize != place {
        runs[place].region = runs[runs[place].region as usize].region;
        place = runs[place].region as usize;
    }
    place
}

/// A counting sort, which keeps reading order within a region.
fn sort_by_region(runs: &[Run]) -> Result<Vec<u32>> {
    let mut next = memory::filled(runs.len(), 0u32)?;
    runs.iter().for_each(|run| next[run.region as usize] += 1);
    let mut total = 0;
    next.iter_mut().for_each(|count| total += std::mem::replace(count, total));
    let mut sorted = memory::filled(runs.len(), 0)?;
    for (place, run) in (0..).zip(runs) {
        let next = &mut next[run.region as usize];
        sorted[*next as usize] = place;
        *next += 1;
    }
    Ok(sorted)
}
