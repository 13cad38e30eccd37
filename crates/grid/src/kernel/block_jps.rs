//! Jump point search that scans a word at a time and queues only the cells where a wall forces a turn
//! (Harabor and Grastien, 2014).
//!
//! From each such cell a path runs along a *trunk*, which is diagonal or, with four directions, vertical, and
//! may leave it by one straight *branch*; or it follows a *corridor* round any bends. Each is cut short where it
//! strays far, and goes on if the search comes to that. So the work depends on the length of the path, not on
//! the size of the grid.

use super::effort::Effort;
use super::errand::Errand;
use super::estimate::Estimate;
use super::packing::Packing;
use super::prepared::Bearings;
use super::queue::MonotoneQueue;
use super::radix::RadixHeap;
use super::stamped_array::Epoch;
use super::tip::Tip;
use crate::bits::SPAN;
use crate::line_scanner::LineScanner;
use crate::search::jps_pruning::Pruning;
use crate::{Cell, Diagonal, Direction, Directions, Grid, Result, memory};

#[derive(Default)]
pub(super) struct BlockJps {
    /// In order of arrival, from the sources. A cell's link is its place here.
    points: Vec<Point>,
    /// The points of the lowest priority. The queue holds the rest of the frontier.
    ties: Vec<u32>,
}

/// A cell that has joined the frontier, in 16 bytes.
#[derive(Clone, Copy)]
struct Point {
    cost_so_far: u64,
    packed_cell: u32,
    /// The parent's place times [`PARENT`], plus any of the flags below, plus the last move.
    origin: u32,
}

const PARENT: u32 = 32;
/// The way from the parent is a corridor, not a trunk and a branch.
const BY_CORRIDOR: u32 = 16;
const CLOSED: u32 = 8;

struct Search<'a, 'l> {
    grid: &'a Grid,
    packing: Packing,
    rule: Diagonal,
    goal: Cell,
    /// Exact on open ground, so it also prices the moves.
    estimate: Estimate,
    bearings: Option<Bearings<'a>>,
    points: &'a mut Vec<Point>,
    ties: &'a mut Vec<u32>,
    links: &'a mut Epoch<'l, u32>,
    queue: &'a mut RadixHeap,
    effort: &'a mut Effort,
    /// The point being expanded, and its priority.
    parent: u32,
    priority: u64,
    /// How many moves a branch or a corridor must go before it may be cut short: about the priority.
    reach: u32,
}

impl BlockJps {
    /// Every cell from the target back to the nearest source, as if all cost the same.
    #[inline(never)]
    pub fn search(
        &mut self,
        errand: &Errand,
        links: &mut Epoch<u32>,
        queue: &mut RadixHeap,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Cell>>> {
        let Self { points, ties } = self;
        let Errand { grid, rule, sources, target: goal, prices: estimate, .. } = *errand;
        let priority = sources.iter().map(|&source| estimate.between(source, goal)).min().unwrap_or(0);
        points.clear();
        // Nearly every point is at a corner. Growing by steps instead would leave holes in wasm's memory.
        let at_corners = grid.blocks().corners as usize * (1 + usize::from(rule.cuts_corners()));
        let expected = at_corners.min(grid.cell_count() * 2 / 3);
        // A few more walls are no reason to move.
        if points.capacity() < expected - expected / 4 {
            *points = Vec::new();
            memory::reserve(points, expected)?;
        }
        ties.clear();
        queue.restart(priority);
        let mut search = Search {
            grid,
            packing: Packing::new(grid),
            rule,
            goal,
            estimate,
            bearings: errand.bearings(),
            points,
            ties,
            links,
            queue,
            effort,
            parent: 0,
            priority,
            reach: 0,
        };
        for &cell in sources {
            search.relax(Tip { cost_so_far: 0, cell, heading: Direction::E }, 0)?;
        }
        search.run()
    }
}

impl Search<'_, '_> {
    fn run(&mut self) -> Result<Option<Vec<Cell>>> {
        loop {
            self.reach = (self.priority >> self.estimate.per_long.ilog2()) as u32;
            while let Some(parent) = self.ties.pop() {
                let point = &mut self.points[parent as usize];
                let Point { cost_so_far, packed_cell, origin } = *point;
                if origin & CLOSED != 0 {
                    continue;
                }
                point.origin |= CLOSED;
                let cell = self.packing.unpack(packed_cell);
                self.parent = parent;
                self.effort.pop(cell)?;
                if cell == self.goal {
                    return self.route().map(Some);
                }
                self.expand(Tip { cost_so_far, cell, heading: Direction::from_index(origin as u8) })?;
            }
            match self.queue.serve_least(|point| memory::push(self.ties, point))? {
                Some(least) => self.priority = least,
                None => return Ok(None),
            }
        }
    }

    #[inline]
    fn expand(&mut self, from: Tip) -> Result<()> {
        let (open, pruning) = (self.grid.open_neighbors(from.cell), Pruning::of(self.rule, from.heading));
        let unpruned = if from.cost_so_far == 0 { open } else { pruning.unpruned(open) };
        let mut headings = unpruned & open.allowed_by(self.rule);
        if !self.rule.cuts_corners() {
            let corridors = headings & open.between_walls();
            headings.0 ^= corridors.0;
            for heading in corridors {
                self.follow_corridor(Tip { heading, ..from })?;
            }
        }
        let trunks = Pruning::trunks(self.rule);
        for heading in headings & trunks {
            self.follow_trunk(Tip { heading, ..from })?;
        }
        for heading in headings & Directions(!trunks.0) {
            let scanner = self.grid.scanner(heading);
            self.follow_branch(Tip { heading, ..from }, scanner, scanner.position(self.goal))?;
        }
        Ok(())
    }

    #[inline]
    fn follow_corridor(&mut self, from: Tip) -> Result<()> {
        let scanner = self.grid.scanner(from.heading);
        let Some(exit) = scanner.follow_corridor(from.cell, self.goal, self.reach) else { return Ok(()) };
        let cost_so_far = from.cost_so_far + self.estimate.of(exit.moves, 0);
        self.relax(Tip { cost_so_far, cell: exit.cell, heading: exit.heading }, BY_CORRIDOR)
    }

    #[inline]
    fn follow_trunk(&mut self, from: Tip) -> Result<()> {
        let Tip { mut cost_so_far, mut cell, heading } = from;
        let pruning = Pruning::of(self.rule, heading);
        let [left, right] = pruning.branches;
        let scanners = [self.grid.scanner(left), self.grid.scanner(right)];
        let goals = [scanners[0].position(self.goal), scanners[1].position(self.goal)];
        let price = self.estimate.of(1, u32::from(heading.is_diagonal()));
        // The priority stays level while the trunk nears the goal, and then rises with every move.
        let (down, across) = heading.offset();
        let nearing = |from: u32, to: u32, sign: i32| {
            if sign == 0 { i32::MAX } else { (to as i32 - from as i32) * sign }
        };
        let level_moves =
            nearing(cell.row, self.goal.row, down).min(nearing(cell.col, self.goal.col, across));
        let mut moves_left = level_moves.max(0) as u32 + self.reach / 128 + 3;
        // Looking for rows to skip takes as long as a row, so after each failure it waits twice as long.
        let (mut rows_to_wait, mut patience) = (if self.rule == Diagonal::Never { 1 } else { u32::MAX }, 1);
        loop {
            if rows_to_wait == 0 {
                let skipped = self.rows_to_skip(cell, heading, moves_left + self.reach.min(SPAN));
                cell = cell.moved(heading, skipped);
                cost_so_far += price * u64::from(skipped);
                moves_left = moves_left.saturating_sub(skipped).max(moves_left.min(3));
                patience = if skipped > 0 { 1 } else { 2 * patience };
                rows_to_wait = patience + u32::from(skipped > 0);
            }
            rows_to_wait -= 1;
            self.effort.scans += 2;
            cell = cell.neighbor(heading);
            cost_so_far += price;
            moves_left -= 1;
            let known = self.points.get(self.links.get(self.packing.index(cell)) as usize);
            if known.is_some_and(|known| known.cost_so_far <= cost_so_far) {
                return Ok(());
            }
            let open = self.grid.open_neighbors(cell);
            let legal = open.allowed_by(self.rule);
            if cell == self.goal
                || moves_left == 0
                || self.rule.cuts_corners() && !(pruning.forced(open) & legal).is_empty()
            {
                return self.relax(Tip { cost_so_far, cell, heading }, 0);
            }
            if legal.contains(left) {
                self.follow_branch(Tip { cost_so_far, cell, heading: left }, scanners[0], goals[0])?;
            }
            if legal.contains(right) {
                self.follow_branch(Tip { cost_so_far, cell, heading: right }, scanners[1], goals[1])?;
            }
            if !legal.contains(heading) {
                return Ok(());
            }
        }
    }

    /// How many rows a vertical trunk may pass unseen. No branch can find a turn in a row that runs between the same
    /// two walls as the rows on either side, as most do in a room or a wide corridor.
    #[inline(always)]
    fn rows_to_skip(&mut self, cell: Cell, heading: Direction, most: u32) -> u32 {
        let to_goal = (self.goal.row as i32 - cell.row as i32) * heading.offset().0;
        let most = if to_goal > 0 { most.min(to_goal as u32) } else { most };
        self.effort.scans += 2;
        self.grid
            .scanner(Direction::E)
            .count_rows_alike(cell, heading == Direction::N, most, self.reach)
            .saturating_sub(1)
    }

    #[inline(always)]
    fn follow_branch(&mut self, from: Tip, scanner: LineScanner, goal: usize) -> Result<()> {
        let Tip { cost_so_far, cell, heading } = from;
        let Some(moves) = scanner.jump(scanner.position(cell), goal, self.rule.cuts_corners(), self.reach)
        else {
            return Ok(());
        };
        let cost_so_far = cost_so_far + self.estimate.of(moves, 0);
        self.relax(Tip { cost_so_far, cell: cell.moved(heading, moves), heading }, 0)
    }

    #[inline(always)]
    fn relax(&mut self, Tip { cost_so_far, cell, heading }: Tip, flags: u32) -> Result<()> {
        self.push(cost_so_far, cell, self.parent * PARENT + flags + heading as u32)
    }

    /// Its arguments are scalars because wasm passes a struct through memory.
    #[inline(never)]
    fn push(&mut self, cost_so_far: u64, cell: Cell, origin: u32) -> Result<()> {
        let index = self.packing.index(cell);
        let point = Point { cost_so_far, packed_cell: self.packing.pack(cell), origin };
        let mut link = self.links.get(index);
        match self.points.get_mut(link as usize) {
            Some(known) if known.cost_so_far <= cost_so_far => return Ok(()),
            Some(known) => *known = point,
            None => {
                link = self.points.len() as u32;
                self.links.allow(link);
                self.links.set(index, link);
                self.effort.waiting += 1;
                memory::push(self.points, point)?;
            }
        }
        let by_landmarks = self.bearings.map_or(0, |bearings| bearings.either_way(index));
        match cost_so_far + self.estimate.between(cell, self.goal).max(by_landmarks) {
            later if later > self.priority => {
                self.queue.push(later, link, &|link| self.points[link as usize].origin & CLOSED == 0)
            }
            _ => memory::push(self.ties, link),
        }
    }

    /// Every cell from the point being expanded back to its source.
    fn route(&self) -> Result<Vec<Cell>> {
        let mut point = self.points[self.parent as usize];
        let mut cell = self.goal;
        let mut cells = memory::with_capacity((point.cost_so_far / self.estimate.per_long) as usize + 1)?;
        while point.cost_so_far > 0 {
            let parent = self.points[(point.origin / PARENT) as usize];
            let fork = self.packing.unpack(parent.packed_cell);
            let mut back = Direction::from_index(point.origin as u8).opposite();
            while cell != fork {
                cells.push(cell);
                let (down, right) = (fork.row as i32 - cell.row as i32, fork.col as i32 - cell.col as i32);
                let is_on_trunk = right.abs() == if self.rule == Diagonal::Never { 0 } else { down.abs() };
                if point.origin & BY_CORRIDOR != 0 {
                    cell = cell.neighbor(back);
                    let ways = self.grid.open_neighbors(cell) & Directions::STRAIGHT;
                    back = Directions(ways.0 ^ Directions::from(back.opposite()).0).next().unwrap_or(back);
                } else if is_on_trunk {
                    cell.row = cell.row.wrapping_add_signed(down.signum());
                    cell.col = cell.col.wrapping_add_signed(right.signum());
                } else {
                    cell = cell.neighbor(back);
                }
            }
            point = parent;
        }
        cells.push(cell);
        Ok(cells)
    }
}
