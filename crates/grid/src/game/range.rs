//! A unit's range: Dijkstra's algorithm, stopped at a cost.

use super::Moves;
use super::sum::{Prices, Sum};
use crate::kernel::{MonotoneQueue, RadixHeap, StampedArray};
use crate::{Cell, Direction, Grid, Result, memory};

#[derive(Default)]
pub(super) struct RangeSearch {
    /// For each cell of the window, its place in `met`.
    places: StampedArray<u32>,
    met: Vec<(Cell, Sum)>,
    /// Keyed by a cost's bits, which order as positive doubles do.
    queue: RadixHeap,
    cheapest: Vec<u32>,
}

/// The part of a grid within some number of moves of a cell. A short range needs no array for the rest.
struct Window {
    corner: Cell,
    rows: u32,
    cols: u32,
}

impl Window {
    fn around(grid: &Grid, middle: Cell, moves: u32) -> Self {
        let corner = Cell::new(middle.row.saturating_sub(moves), middle.col.saturating_sub(moves));
        let end = |middle: u32, count: u32| (middle + 1).saturating_add(moves).min(count);
        let (rows, cols) = (end(middle.row, grid.rows()), end(middle.col, grid.cols()));
        Self { corner, rows: rows - corner.row, cols: cols - corner.col }
    }

    fn index(&self, cell: Cell) -> u32 {
        (cell.row - self.corner.row) * self.cols + (cell.col - self.corner.col)
    }
}

impl RangeSearch {
    pub fn search(
        &mut self,
        grid: &Grid,
        from: Cell,
        max_cost: f64,
        moves: Moves,
    ) -> Result<Vec<(Cell, f64)>> {
        let Self { places, met, queue, cheapest } = self;
        let prices = Prices::new(moves.move_cost);
        let window = Window::around(grid, from, (max_cost / prices.of(Direction::E).value()) as u32);
        let mut places = places.new_epoch((window.rows * window.cols) as usize)?;
        places.set(window.index(from), 0);
        met.clear();
        memory::push(met, (from, Sum::default()))?;
        cheapest.clear();
        memory::push(cheapest, 0)?;
        queue.restart(0);

        let (mut reached, mut served) = (Vec::new(), Some(0));
        while let Some(cost) = served.map(f64::from_bits) {
            for place in cheapest.drain(..) {
                let (cell, sum) = met[place as usize];
                if sum.value() < cost {
                    continue;
                }
                memory::push(&mut reached, (cell, cost))?;
                for direction in grid.moves(cell, moves.diagonal) {
                    let next = cell.neighbor(direction);
                    let sum = sum.plus(prices.of(direction), grid.cost(next));
                    if sum.value() > max_cost {
                        continue;
                    }
                    let mut place = places.get(window.index(next));
                    match met.get_mut(place as usize) {
                        Some((_, known)) if known.value() <= sum.value() => continue,
                        Some((_, known)) => *known = sum,
                        None => {
                            place = met.len() as u32;
                            places.allow(place);
                            places.set(window.index(next), place);
                            memory::push(met, (next, sum))?;
                        }
                    }
                    queue.push(sum.value().to_bits(), place, &|_| true)?;
                }
            }
            served = queue.serve_least(|place| memory::push(cheapest, place))?;
        }
        Ok(reached)
    }
}
