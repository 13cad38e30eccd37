//! A* over unequal costs that prunes and jumps as jump point search does wherever the ground is level, and tries
//! every move elsewhere (after Carlson, Moghadam, Harabor, Stuckey and Ebrahimi, 2023). It queues no cell of a corridor.
//!
//! It searches from the goals, so a move is charged by the cell that it leaves and no neighbour's cost is fetched.
//! The frontier is ordered only by *bands* of priority, a fraction of a move wide. A cell that is reached more cheaply
//! after its turn takes another, and the search ends once no waiting cell could lead to a cheaper route.

use super::Tables;
use super::effort::Effort;
use super::errand::Errand;
use super::packing::Packing;
use super::stamped_array::{Epoch, StampedArray};
use super::tip::Tip;
use crate::mask::Mask;
use crate::search::jps_pruning::Pruning;
use crate::{Cell, Diagonal, Direction, Directions, Result, memory};

/// A label is the cost so far times this, plus [`WAITING`] until the cell is expanded, plus the last move. Below, all
/// costs are so scaled.
const SCALE: u16 = 16;
const WAITING: u64 = 8;
const FLAGS: u64 = SCALE as u64 - 1;
/// A jump or a corridor is cut short soon after this many moves, so that the work does not depend on the size of the grid.
const LONGEST_JUMP: u32 = 128;
/// No costlier route is sought, so that nothing overflows.
const COST_LIMIT: u64 = 1 << 62;

/// Every cell from the target to the nearest source. It gives up at a cost of about 2²⁶ moves.
#[inline(never)]
pub(super) fn search(errand: &Errand, tables: &mut Tables, effort: &mut Effort) -> Result<Option<Vec<Cell>>> {
    // With the rule a constant, all that concerns diagonals is compiled out.
    match errand.rule {
        Diagonal::Never => search_by(Diagonal::Never, errand, tables, effort),
        rule => search_by(rule, errand, tables, effort),
    }
}

#[inline(always)]
fn search_by(
    rule: Diagonal,
    errand: &Errand,
    tables: &mut Tables,
    effort: &mut Effort,
) -> Result<Option<Vec<Cell>>> {
    let (Errand { grid, prices, sources, target, .. }, bearings) = (*errand, errand.bearings());
    let (packing, level, prices) = (Packing::new(grid), grid.level_mask()?, prices.times(SCALE));
    let (mut labels, queue) = (tables.costs.new_epoch(Packing::array_size(grid))?, &mut tables.buckets);
    let estimate = prices.times(grid.least_cost());
    let band_bits = estimate.per_long.ilog2();
    let priority = {
        #[inline(always)]
        |cell: Cell, cost_so_far: u64| {
            let by_landmarks = bearings.map_or(0, |bearings| bearings.outwards(packing.index(cell)));
            cost_so_far + estimate.between(cell, target).max(by_landmarks * u64::from(SCALE))
        }
    };
    queue.restart();
    labels.allow(WAITING);
    for &source in sources {
        labels.set(packing.index(source), WAITING);
        queue.push(priority(source, 0) >> band_bits, packing.pack(source))?;
    }
    let mut waiting = Vec::new();
    while let Some(band) = queue.serve_least(&mut waiting)?
        && band << band_bits < labels.get(packing.index(target)) & !FLAGS
    {
        if band << band_bits >= COST_LIMIT {
            effort.has_given_up = true;
            return Ok(None);
        }
        effort.stats.max_frontier = effort.stats.max_frontier.max((waiting.len() + queue.size()) as u32);
        while let Some(cell) = waiting.pop().map(|packed| packing.unpack(packed)) {
            let index = packing.index(cell);
            let label = labels.get(index);
            let best = labels.get(packing.index(target)) & !FLAGS;
            if label & WAITING == 0
                || best < StampedArray::<u64>::UNSEEN && priority(cell, label & !FLAGS) >= best
            {
                continue;
            }
            labels.set(index, label - WAITING);
            effort.stats.expanded += 1;
            let (cost_so_far, prices) = (label & !FLAGS, prices.times(grid.cost(cell)));
            labels.allow(cost_so_far + prices.of(2 * LONGEST_JUMP, 2 * LONGEST_JUMP));

            let (open, (straight, diagonal)) =
                (grid.open_neighbors(cell), (prices.of(1, 0), prices.of(1, 1)));
            // The neighbours that no other way has reached more cheaply than this one would.
            let mut moves = open.allowed_by(rule)
                & labels.above(
                    index,
                    packing.pitch,
                    rule,
                    cost_so_far + straight - 1,
                    cost_so_far + diagonal - 1,
                );
            let mut jumps = Directions::default();
            if cost_so_far > 0 && level.contains(cell) {
                let came_by = Direction::from_index(label as u8);
                moves = moves & Pruning::of(rule, came_by).unpruned(open);
                // Where other ways do better on both hands of a trunk, they go on doing so as it runs.
                let is_alone = moves == came_by.into() && (rule == Diagonal::Never || open.0 == u8::MAX);
                jumps = if is_alone { moves } else { Directions(!Pruning::trunks(rule).0) };
            }
            let corridors = open.between_walls();
            for heading in moves {
                let from = Tip { cell, cost_so_far, heading };
                let end = if corridors.contains(heading) {
                    follow_corridor(errand, rule, &mut labels, from)
                } else {
                    let jump =
                        if jumps.contains(heading) { jump(errand, level, cell, heading) } else { Jump::STEP };
                    follow_line(packing, &mut labels, from, jump, prices.of_move(heading))
                };
                let Some(Tip { cell, cost_so_far, heading }) = end else { continue };
                labels.set(packing.index(cell), cost_so_far + WAITING + heading as u64);
                match priority(cell, cost_so_far) >> band_bits {
                    later if later > band => queue.push(later, packing.pack(cell))?,
                    // Many routes tie, and going depth first finds one of them soonest.
                    _ => memory::push(&mut waiting, packing.pack(cell))?,
                }
            }
        }
    }
    let is_found = labels.get(packing.index(target)) < StampedArray::<u64>::UNSEEN;
    is_found.then(|| retrace(errand, &labels)).transpose()
}

impl Tip {
    /// Makes one move and labels the cell. `None` if some other way reaches it as cheaply.
    #[inline(always)]
    fn advanced(self, price: u64, packing: Packing, labels: &mut Epoch<u64>) -> Option<Self> {
        let (cell, cost_so_far) = (self.cell.neighbor(self.heading), self.cost_so_far + price);
        (cost_so_far + FLAGS < labels.get(packing.index(cell))).then(|| {
            labels.set(packing.index(cell), cost_so_far + self.heading as u64);
            Self { cell, cost_so_far, ..self }
        })
    }
}

/// The end of a jump, if it is worth expanding.
#[inline(always)]
fn follow_line(
    packing: Packing,
    labels: &mut Epoch<u64>,
    mut tip: Tip,
    jump: Jump,
    price: u64,
) -> Option<Tip> {
    for _ in 0..jump.length {
        tip = tip.advanced(price, packing, labels)?;
    }
    (!jump.is_dead_end).then_some(tip)
}

/// Goes on, round any bends and over any costs, to a cell with a choice of moves.
#[inline(always)]
fn follow_corridor(
    &Errand { grid, prices, .. }: &Errand,
    rule: Diagonal,
    labels: &mut Epoch<u64>,
    mut tip: Tip,
) -> Option<Tip> {
    let (packing, prices) = (Packing::new(grid), prices.times(SCALE));
    for moves in 1.. {
        let price = prices.of_move(tip.heading) * u64::from(grid.cost(tip.cell));
        labels.allow(tip.cost_so_far + price + FLAGS);
        tip = tip.advanced(price, packing, labels)?;
        let back = Directions::from(tip.heading.opposite());
        let mut onward = grid.open_neighbors(tip.cell).allowed_by(rule) & Directions(!back.0);
        let heading = onward.next()?;
        if !onward.is_empty() || moves == LONGEST_JUMP {
            break;
        }
        tip.heading = heading;
    }
    Some(tip)
}

struct Jump {
    length: u32,
    is_dead_end: bool,
}

impl Jump {
    const STEP: Self = Self { length: 1, is_dead_end: false };
}

/// As far as a jump point, a wall, or the first cell off level ground.
#[inline(always)]
fn jump(&Errand { grid, rule, target, .. }: &Errand, level: &Mask, from: Cell, heading: Direction) -> Jump {
    if heading.is_diagonal() {
        let is_plain = |cell| level.contains(cell) && grid.open_neighbors(cell).0 == u8::MAX;
        let length = (1..LONGEST_JUMP).find(|&moves| !is_plain(from.moved(heading, moves)));
        return Jump { length: length.unwrap_or(LONGEST_JUMP), is_dead_end: false };
    }
    let scanner = grid.scanner(heading);
    let position = scanner.position(from);
    let level_cells = level.scanner(heading).clearance(position, LONGEST_JUMP);
    match scanner.jump(position, scanner.position(target), rule.cuts_corners(), level_cells + 1) {
        Some(moves) => Jump { length: moves.min(level_cells + 1), is_dead_end: false },
        None if grid.is_open(from.moved(heading, level_cells + 1)) => {
            Jump { length: level_cells + 1, is_dead_end: false }
        }
        None => Jump { length: level_cells, is_dead_end: true },
    }
}

fn retrace(&Errand { grid, target, .. }: &Errand, labels: &Epoch<u64>) -> Result<Vec<Cell>> {
    let (mut cells, mut cell, packing) = (vec![target], target, Packing::new(grid));
    while let label = labels.get(packing.index(cell))
        && label > FLAGS
    {
        cell = cell.neighbor(Direction::from_index(label as u8).opposite());
        memory::push(&mut cells, cell)?;
    }
    Ok(cells)
}
