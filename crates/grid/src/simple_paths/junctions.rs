//! The junctions of a maze and the number of ways between them.

use super::Budget;
use crate::plan::Plan;
use crate::{Cell, Grid, Result, memory};

/// What finding, reducing and sweeping past a junction costs at least. It also bounds the graph's memory.
const JUNCTION_COST: u64 = 24;
const NO_JUNCTION: u32 = u32::MAX;

/// Alternative routes to another junction, of which a path can take at most one.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub to: u32,
    pub ways: u32,
}

#[derive(Clone, Default)]
pub(super) struct Junction {
    /// A cell has at most eight neighbours, and no reduction adds to a junction's links.
    links: [Link; 8],
    degree: u8,
    /// The ways to finish from here without meeting another junction: 1 at a goal, until reductions add more.
    pub endings: u32,
}

impl Junction {
    pub fn links(&self) -> &[Link] {
        &self.links[..usize::from(self.degree)]
    }

    /// Adds a link, merging it into a parallel one where the sum fits.
    fn link(&mut self, to: u32, ways: u32) {
        let degree = usize::from(self.degree);
        match self.links[..degree].iter_mut().find(|link| link.to == to && link.ways <= u32::MAX - ways) {
            Some(parallel) => parallel.ways += ways,
            None => {
                self.links[degree] = Link { to, ways };
                self.degree += 1;
            }
        }
    }

    /// Keeps the order of the rest, so that both ends of parallel links merge the same ones.
    fn unlink(&mut self, to: u32) {
        if let Some(place) = self.links().iter().position(|link| link.to == to) {
            self.links.copy_within(place + 1.., place);
            self.degree -= 1;
        }
    }
}

/// A connected graph with as many paths from its start to an ending as the maze has to a goal.
pub(super) struct JunctionGraph {
    /// Those that were reduced away stay here, without links.
    pub junctions: Vec<Junction>,
    pub start: u32,
    /// The remaining junctions in reading order.
    pub by_row: Vec<u32>,
    /// The same, column after column.
    pub by_column: Vec<u32>,
}

impl JunctionGraph {
    pub fn new(grid: &Grid, plan: &Plan, usable: &[bool], budget: &mut Budget) -> Result<Self> {
        let Plan { start, diagonal: rule, ref goals, .. } = *plan;
        let index = |cell| grid.index(cell) as usize;
        let neighbors = |cell: Cell| {
            grid.moves(cell, rule).map(move |way| cell.neighbor(way)).filter(|&next| usable[index(next)])
        };
        let mut cells = Vec::new();
        for cell in grid.cells().filter(|&cell| usable[index(cell)]) {
            if cell == start || goals.contains(cell) || neighbors(cell).count() != 2 {
                budget.spend(JUNCTION_COST)?;
                memory::push(&mut cells, cell)?;
            }
        }
        let mut junction_at = memory::filled(grid.cell_count(), NO_JUNCTION)?;
        for (id, &cell) in (0..).zip(&cells) {
            junction_at[index(cell)] = id;
        }
        let mut graph = Self {
            junctions: memory::filled(cells.len(), Junction::default())?,
            start: junction_at[index(start)],
            by_row: Vec::new(),
            by_column: Vec::new(),
        };
        for (id, &cell) in (0..).zip(&cells) {
            graph.junctions[id as usize].endings = goals.contains(cell).into();
            for mut here in neighbors(cell) {
                let mut behind = cell;
                while junction_at[index(here)] == NO_JUNCTION
                    && let Some(ahead) = neighbors(here).find(|&next| next != behind)
                {
                    (behind, here) = (here, ahead);
                }
                graph.junctions[id as usize].link(junction_at[index(here)], 1);
            }
        }
        graph.reduce()?;

        for id in 0..cells.len() as u32 {
            if id == graph.start || graph.junction(id).degree > 0 {
                memory::push(&mut graph.by_row, id)?;
            }
        }
        graph.by_column = in_column_order(&graph.by_row, &cells, grid.cols())?;
        Ok(graph)
    }

    pub fn junction(&self, id: u32) -> &Junction {
        &self.junctions[id as usize]
    }

    /// Removes junctions that offer no choice, until none is left.
    fn reduce(&mut self) -> Result<()> {
        let mut pending = Vec::new();
        for first in 0..self.junctions.len() as u32 {
            pending.push(first);
            while let Some(id) = pending.pop() {
                for neighbor in self.bypass(id).into_iter().flatten() {
                    memory::push(&mut pending, neighbor)?;
                }
            }
        }
        Ok(())
    }

    /// Removes a junction with one way in and one way on, and returns its neighbours. One whose number of ways
    /// would overflow is left to the sweep.
    fn bypass(&mut self, id: u32) -> Option<[u32; 2]> {
        let junction = self.junction(id).clone();
        let neighbors = match *junction.links() {
            _ if id == self.start => return None,
            [only] => {
                let neighbor = &mut self.junctions[only.to as usize];
                neighbor.endings = neighbor.endings.checked_add(only.ways.checked_mul(junction.endings)?)?;
                neighbor.unlink(id);
                [only.to; 2]
            }
            [one, other] if junction.endings == 0 && one.to != other.to => {
                let ways = one.ways.checked_mul(other.ways)?;
                for (from, to) in [(one.to, other.to), (other.to, one.to)] {
                    self.junctions[from as usize].unlink(id);
                    self.junctions[from as usize].link(to, ways);
                }
                [one.to, other.to]
            }
            _ => return None,
        };
        self.junctions[id as usize] = Junction::default();
        Some(neighbors)
    }
}

/// A counting sort by column.
fn in_column_order(ids: &[u32], cells: &[Cell], cols: u32) -> Result<Vec<u32>> {
    let column = |id: u32| cells[id as usize].col as usize;
    let mut ends = memory::filled(cols as usize, 0u32)?;
    for &id in ids {
        ends[column(id)] += 1;
    }
    for col in 1..ends.len() {
        ends[col] += ends[col - 1];
    }
    let mut sorted = memory::filled(ids.len(), 0)?;
    for &id in ids.iter().rev() {
        ends[column(id)] -= 1;
        sorted[ends[column(id)] as usize] = id;
    }
    Ok(sorted)
}
