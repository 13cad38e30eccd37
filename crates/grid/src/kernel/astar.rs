//! A* and Dijkstra's algorithm, cell by cell, in the order of the plain loop under its default settings.

use std::hint::select_unpredictable;

use super::Tables;
use super::effort::Effort;
use super::estimate::Estimate;
use super::multi_fifo::MultiFifoQueue;
use super::packing::Packing;
use super::queue::MonotoneQueue;
use super::retrace::retrace;
use super::search_problem::{AnyGoals, SearchProblem, SingleGoal};
use super::stamped_array::{Epoch, StampedArray};
use crate::plan::Plan;
use crate::{Cell, Diagonal, Direction, Directions, Grid, Heuristic, Result, memory};

/// A link is the cell's turn of arrival times `ARRIVAL`, plus `CLOSED` once it has left the frontier, plus the
/// last move.
const ARRIVAL: u32 = 16;
const CLOSED: u32 = 8;

#[derive(Default)]
pub(super) struct Astar {
    fifos: MultiFifoQueue,
    main_loop: AstarLoop,
}

#[derive(Default)]
struct AstarLoop {
    /// Ascending. The queue holds the rest of the frontier.
    ties: Vec<Tie>,
}

/// A cell of the lowest priority. The greatest leaves first: it has the highest cost so far, and so the lowest
/// estimate, and then the earliest arrival.
type Tie = u128;

#[inline(always)]
fn pack(cost_so_far: u64, link: u32, packed_cell: u32) -> Tie {
    u128::from(cost_so_far) << 64 | u128::from(!link) << 32 | u128::from(packed_cell)
}

#[inline(always)]
fn unpack(tie: Tie) -> (u64, u32, u32) {
    ((tie >> 64) as u64, !(tie >> 32) as u32, tie as u32)
}

/// One of the eight moves, in the forms that the loop needs.
#[derive(Clone, Copy)]
struct Move {
    price: u64,
    down: i32,
    right: i32,
    along_index: i32,
}

impl Astar {
    /// The way to the nearest goal or, with `to_closest`, to the reachable cell nearest one.
    pub fn search(
        &mut self,
        grid: &Grid,
        plan: &Plan,
        to_closest: bool,
        Tables { links, costs, queue, .. }: &mut Tables,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>> {
        let size = Packing::array_size(grid);
        let (links, costs) = (&mut links.new_epoch(size)?, costs.new_epoch(size)?);
        let estimate = Estimate::new(plan.metric, if to_closest { Heuristic::Zero } else { plan.heuristic });
        let end = match plan.goals.cells() {
            &[goal] if !to_closest && !grid.has_costs() && estimate.is_zero_or_exact(plan) => {
                let fifos = self.fifos.tuned(plan.metric.straight);
                let problem = &mut SingleGoal { goal, estimate };
                self.main_loop.run(grid, plan, problem, (links, costs), fifos, effort)?
            }
            _ => {
                let closest = to_closest.then_some((u64::MAX, plan.start));
                let problem = &mut AnyGoals { goals: &plan.goals, estimate, grid, closest };
                let goal = self.main_loop.run(grid, plan, problem, (links, costs), queue, effort)?;
                problem.closest.filter(|&(gap, _)| gap < u64::MAX).map(|(_, cell)| cell).or(goal)
            }
        };
        let Some(end) = end else { return Ok(None) };
        let mut cells = retrace(grid, links, &[plan.start], end)?;
        cells.reverse();
        Ok(Some(cells))
    }
}

impl AstarLoop {
    /// Returns the cell at which the search ended.
    #[inline(never)]
    fn run(
        &mut self,
        grid: &Grid,
        plan: &Plan,
        problem: &mut impl SearchProblem,
        (links, mut costs): (&mut Epoch<u32>, Epoch<u64>),
        queue: &mut impl MonotoneQueue,
        effort: &mut Effort,
    ) -> Result<Option<Cell>> {
        let ties = &mut self.ties;
        let (rule, metric, packing) = (plan.diagonal, plan.metric, Packing::new(grid));
        let table: [Move; 8] = std::array::from_fn(|way| {
            let (down, right) = Direction::ALL[way].offset();
            Move {
                price: metric.moves(Direction::ALL[way], 1),
                down,
                right,
                along_index: down * packing.pitch as i32 + right,
            }
        });
        let dearest_move = metric.diagonal * if grid.has_costs() { u16::MAX.into() } else { 1 };
        let (mut priority, mut arrivals) = (problem.estimate(plan.start), 0);
        queue.restart(priority);
        ties.clear();
        costs.set(packing.index(plan.start), 0);
        memory::push(ties, pack(0, 0, packing.pack(plan.start)))?;
        effort.waiting = 1;
        loop {
            costs.allow(priority + dearest_move);
            while let Some(tie) = ties.pop() {
                let (cost_so_far, link, packed) = unpack(tie);
                let cell = packing.unpack(packed);
                let index = packing.index(cell);
                links.allow((arrivals + 9) * ARRIVAL);
                links.set(index, link | CLOSED);
                effort.pop(cell)?;
                if problem.ends_at(cell) {
                    return Ok(Some(cell));
                }
                let open = grid.open_neighbors(cell);
                let back = u8::from(cost_so_far > 0) << Direction::from_index(link as u8).opposite() as u8;
                let legal =
                    if rule == Diagonal::Never { open & Directions::STRAIGHT } else { open.allowed_by(rule) };
                let mut moves = Directions(legal.0 & !back);
                // In a corridor there is nothing to sift, and the rows on either side need not be fetched.
                if moves.0 & moves.0.wrapping_sub(1) != 0 {
                    let (straight, diagonal) = (cost_so_far + metric.straight, cost_so_far + metric.diagonal);
                    moves = moves & costs.above(index, packing.pitch, rule, straight, diagonal);
                }
                let parent = index;
                for direction in moves {
                    let Move { price, down, right, along_index } = table[direction as usize];
                    let cell =
                        Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
                    let index = parent.wrapping_add_signed(along_index);
                    let (cost_so_far, known) =
                        (cost_so_far + price * problem.cell_cost(cell), costs.get(index));
                    if cost_so_far >= known {
                        continue;
                    }
                    let is_new = known >= StampedArray::<u64>::UNSEEN;
                    effort.waiting += u32::from(is_new);
                    arrivals += u32::from(is_new);
                    // A new cell's link is neither needed nor in the cache, so its parent's is read instead.
                    let earlier = links.get(select_unpredictable(is_new, parent, index)) / ARRIVAL;
                    let arrival = select_unpredictable(is_new, arrivals, earlier);
                    let link = arrival * ARRIVAL + direction as u32;
                    costs.set(index, cost_so_far);
                    links.set(index, link);
                    match cost_so_far + problem.estimate(cell) {
                        later if later > priority => {
                            let is_waiting =
                                |packed| links.get(packing.index(packing.unpack(packed))) & CLOSED == 0;
                            queue.push(later, packing.pack(cell), &is_waiting)?
                        }
                        _ => insert(ties, pack(cost_so_far, link, packing.pack(cell)))?,
                    }
                }
            }
            let least = queue.serve_least(
                #[inline(always)]
                |packed| {
                    let index = packing.index(packing.unpack(packed));
                    match links.get(index) {
                        link if link & CLOSED != 0 => Ok(()),
                        link => memory::push(ties, pack(costs.get(index), link, packed)),
                    }
                },
            )?;
            let Some(least) = least else { return Ok(None) };
            priority = least;
            if ties.len() > 1 {
                ties.sort_unstable();
            }
        }
    }
}

/// Keeps `ties` ascending. A successor can be less only than its siblings, so it moves a few places at most.
#[inline(always)]
fn insert(ties: &mut Vec<Tie>, tie: Tie) -> Result<()> {
    memory::push(ties, tie)?;
    let mut at = ties.len() - 1;
    while at > 0 && ties[at - 1] > tie {
        (ties[at], ties[at - 1]) = (ties[at - 1], tie);
        at -= 1;
    }
    Ok(())
}
