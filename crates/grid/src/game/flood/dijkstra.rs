//! Dijkstra's algorithm by buckets. No bucket is wider than the cheapest move, so no cell in one can improve
//! another, and they need no sorting (Dinitz, 1978).

use mazewalk_search::BucketQueue;

use super::{Field, Travel};
use crate::game::Moves;
use crate::game::sum::{Prices, Sum};
use crate::{Cell, Diagonal, Direction, Directions, Grid, MoveCost, Result, memory};

#[inline(never)]
pub(super) fn flood(
    grid: &Grid,
    sources: &[Cell],
    moves: Moves,
    travel: Travel,
    field: &mut Field,
) -> Result<()> {
    let (costs, headings) = (&mut field.costs[..], &mut field.headings[..]);
    let (rule, prices) = (moves.diagonal, Prices::new(moves.move_cost));
    // A power of two, so that scaling by it is exact.
    let buckets_a_unit = if moves.move_cost == MoveCost::TenFourteen { 0.125 } else { 1.0 };
    let bucket_of = |cost: f64| (cost * buckets_a_unit).floor();
    let has_roots = rule != Diagonal::Never && moves.move_cost == MoveCost::Sqrt2;
    let mut roots = memory::filled(if has_roots { costs.len() } else { 0 }, 0.0)?;
    let strides: [i32; 8] = std::array::from_fn(|way| {
        let (down, right) = Direction::ALL[way].offset();
        down * grid.cols() as i32 + right
    });
    let cell_costs = grid.costs();
    let cell_cost = |index: usize| cell_costs.get(index).copied().unwrap_or(1);

    let mut queue = BucketQueue::default();
    for index in sources.iter().map(|&source| grid.index(source)) {
        costs[index as usize] = 0.0;
        queue.push(0, index)?;
    }
    let mut bucket = Vec::new();
    while let Some(number) = queue.serve_least(&mut bucket)?.map(|number| number as f64) {
        for &index in &bucket {
            let cost = costs[index as usize];
            if cost * buckets_a_unit < number {
                continue;
            }
            let here = Sum::of(cost, roots.get(index as usize).copied().unwrap_or(0.0));
            let least = if travel == Travel::ToSources { cell_cost(index as usize) } else { 1 };
            // Few neighbours improve, and this finds those that may with no branch to mispredict.
            let four = {
                #[inline(always)]
                |first: usize, price: Sum| {
                    let offer = here.plus(price, least).value();
                    let beats = {
                        #[inline(always)]
                        |way: usize| {
                            let known = costs.get(index.wrapping_add_signed(strides[way]) as usize);
                            u8::from(known.is_some_and(|&known| offer < known)) << way
                        }
                    };
                    beats(first) | beats(first + 1) | beats(first + 2) | beats(first + 3)
                }
            };
            let promising =
                four(0, prices.0[0]) | if rule == Diagonal::Never { 0 } else { four(4, prices.0[1]) };
            for direction in grid.moves(grid.cell(index), rule) & Directions(promising) {
                let next = index.wrapping_add_signed(strides[direction as usize]) as usize;
                let charged = if travel == Travel::ToSources { least } else { cell_cost(next) };
                let sum = here.plus(prices.of(direction), charged);
                let (offer, known) = (sum.value(), costs[next]);
                if offer >= known {
                    continue;
                }
                costs[next] = offer;
                if let Some(heading) = headings.get_mut(next) {
                    *heading = direction.opposite() as u8;
                }
                if let Some(roots) = roots.get_mut(next) {
                    *roots = sum.roots;
                }
                if bucket_of(offer) < bucket_of(known) {
                    queue.push(bucket_of(offer) as u64, next as u32)?;
                }
            }
        }
    }
    Ok(())
}
