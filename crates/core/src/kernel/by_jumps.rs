//! Jump point search that scans a word at a time and queues only the cells where a wall forces a turn
//! (Harabor and Grastien, 2014).
//!
//! From each such cell a path runs along a *trunk*, which is diagonal or, with four directions, vertical, and
//! may leave it by one straight *branch*. Both are cut short where they stray far, and go on later if the search
//! comes to that, so the work depends on the length of the path and not on the size of the grid.

use super::{Estimate, Ledger, RadixQueue, Tally};
use crate::bits::Lane;
use crate::plan::Plan;
use crate::{Cell, Diagonal, Direction, Directions, Grid, Result, memory};

#[derive(Default)]
pub(super) struct ByJumps {
    /// In order of arrival, from the start. A cell's link is its place here.
    points: Vec<Point>,
    /// The points of the lowest priority. The queue holds the rest of the frontier.
    ties: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Point {
    cell: Cell,
    cost_so_far: u64,
    parent: u32,
    /// The last move into the cell.
    heading: Direction,
    is_closed: bool,
}

struct Search<'a> {
    grid: &'a Grid,
    rule: Diagonal,
    turns: &'static Turns,
    goal: Cell,
    /// Exact on open ground, so it also prices the moves.
    estimate: Estimate,
    points: &'a mut Vec<Point>,
    ties: &'a mut Vec<u32>,
    links: &'a mut Ledger<u32>,
    queue: &'a mut RadixQueue,
    tally: &'a mut Tally,
    /// The point being expanded, and its priority.
    parent: u32,
    priority: u64,
    reach: u32,
}

impl ByJumps {
    #[inline(never)]
    pub fn search(
        &mut self,
        grid: &Grid,
        plan: &Plan,
        goal: Cell,
        links: &mut Ledger<u32>,
        queue: &mut RadixQueue,
        tally: &mut Tally,
    ) -> Result<Option<Vec<Cell>>> {
        let Self { points, ties } = self;
        let rule = plan.diagonal;
        let heuristic =
            if rule == Diagonal::Never { crate::Heuristic::Manhattan } else { crate::Heuristic::Octile };
        let estimate = Estimate::new(plan.metric.with_dearer_diagonals(), heuristic);
        let priority = estimate.between(plan.start, goal);
        points.clear();
        ties.clear();
        links.restart(grid.cell_count())?;
        queue.restart(priority);
        tally.waiting = 0;
        let turns = &TURNS[rule as usize];
        let mut search = Search {
            grid,
            rule,
            turns,
            goal,
            estimate,
            points,
            ties,
            links,
            queue,
            tally,
            parent: 0,
            priority,
            reach: 0,
        };
        search.offer(plan.start, Direction::E, 0)?;
        search.run()
    }
}

impl Search<'_> {
    fn run(&mut self) -> Result<Option<Vec<Cell>>> {
        loop {
            self.reach = (self.priority >> self.estimate.per_long.ilog2()) as u32;
            while let Some(parent) = self.ties.pop() {
                let point = &mut self.points[parent as usize];
                if std::mem::replace(&mut point.is_closed, true) {
                    continue;
                }
                let Point { cell, cost_so_far, heading, .. } = *point;
                self.parent = parent;
                self.tally.take(cell)?;
                if cell == self.goal {
                    return self.route().map(Some);
                }
                let open = self.grid.open_neighbors(cell);
                let turns = &self.turns[heading as usize];
                let wanted = if parent == 0 { open } else { turns.natural | turns.forced(open) };
                let wanted = wanted & open.allowed_by(self.rule);
                let trunks = if self.rule == Diagonal::Never { 0b1010 } else { 0xf0 };
                for heading in wanted & Directions(trunks) {
                    self.follow_trunk(cell, heading, cost_so_far)?;
                }
                for heading in wanted & Directions(!trunks) {
                    let lane = self.grid.lane(heading);
                    self.follow_branch(lane, lane.position(self.goal), cell, heading, cost_so_far)?;
                }
            }
            let Some(least) = self.queue.serve_least(|point| memory::push(self.ties, point))? else {
                return Ok(None);
            };
            self.priority = least;
        }
    }

    #[inline]
    fn follow_trunk(&mut self, mut cell: Cell, heading: Direction, mut cost_so_far: u64) -> Result<()> {
        let turns = &self.turns[heading as usize];
        let [left, right] = turns.branches;
        let lanes = [self.grid.lane(left), self.grid.lane(right)];
        let goals = [lanes[0].position(self.goal), lanes[1].position(self.goal)];
        let price = self.estimate.of(1, u32::from(heading.is_diagonal()));
        let ceiling = self.priority + self.priority / 8;
        loop {
            cell = cell.neighbor(heading);
            cost_so_far += price;
            let open = self.grid.open_neighbors(cell);
            let legal = open.allowed_by(self.rule);
            if cell == self.goal
                || !(turns.forced(open) & legal).is_empty()
                || cost_so_far + self.estimate.between(cell, self.goal) > ceiling
            {
                return self.offer(cell, heading, cost_so_far);
            }
            self.follow_branch(lanes[0], goals[0], cell, left, cost_so_far)?;
            self.follow_branch(lanes[1], goals[1], cell, right, cost_so_far)?;
            if !legal.contains(heading) {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn follow_branch(
        &mut self,
        lane: Lane,
        goal: usize,
        cell: Cell,
        heading: Direction,
        cost_so_far: u64,
    ) -> Result<()> {
        let scan = lane.scan(lane.position(cell), goal, self.rule.cuts_corners(), self.reach);
        if scan.is_dead_end {
            return Ok(());
        }
        self.offer(
            cell.moved(heading, scan.moves),
            heading,
            cost_so_far + self.estimate.per_long * u64::from(scan.moves),
        )
    }

    #[inline]
    fn offer(&mut self, cell: Cell, heading: Direction, cost_so_far: u64) -> Result<()> {
        let point = Point { cell, cost_so_far, parent: self.parent, heading, is_closed: false };
        let index = self.grid.index(cell);
        let mut link = self.links.get(index);
        match self.points.get_mut(link as usize) {
            Some(known) if known.is_closed || known.cost_so_far <= cost_so_far => return Ok(()),
            Some(known) => *known = point,
            None => {
                link = self.points.len() as u32;
                self.links.set(index, link);
                self.tally.waiting += 1;
                memory::push(self.points, point)?;
            }
        }
        match cost_so_far + self.estimate.between(cell, self.goal) {
            later if later > self.priority => self.queue.push(later, link),
            _ => memory::push(self.ties, link),
        }
    }

    /// Every cell from the start to the point being expanded.
    fn route(&self) -> Result<Vec<Cell>> {
        let mut point = self.points[self.parent as usize];
        let mut cells = memory::with_capacity((point.cost_so_far / self.estimate.per_long) as usize + 1)?;
        let mut cell = point.cell;
        while cell != self.points[0].cell {
            let parent = self.points[point.parent as usize];
            // Back down the branch until the parent's trunk is met, and then down that.
            let (down, right) =
                (cell.row as i32 - parent.cell.row as i32, cell.col as i32 - parent.cell.col as i32);
            let (trunk, branch) = match self.rule {
                Diagonal::Never => (down.abs(), right.abs()),
                _ => (down.abs().min(right.abs()), (down.abs() - right.abs()).abs()),
            };
            let across = if self.rule == Diagonal::Never { 0 } else { right.signum() };
            for (moves, (down, right)) in [(branch, point.heading.offset()), (trunk, (down.signum(), across))]
            {
                for _ in 0..moves {
                    cells.push(cell);
                    cell =
                        Cell::new(cell.row.wrapping_add_signed(-down), cell.col.wrapping_add_signed(-right));
                }
            }
            point = parent;
        }
        cells.push(cell);
        cells.reverse();
        Ok(cells)
    }
}

type Turns = [Onward; 8];

/// Where a path may go next, given its heading.
#[derive(Clone, Copy)]
struct Onward {
    /// On open ground.
    natural: Directions,
    branches: [Direction; 2],
    /// On each hand, a neighbour that might be a wall, and the turns it then forces.
    forcing: [(Direction, Directions); 2],
}

impl Onward {
    #[inline]
    fn forced(&self, open: Directions) -> Directions {
        let [left, right] =
            self.forcing.map(|(wall, turns)| if open.contains(wall) { Directions(0) } else { turns });
        left | right
    }

    const fn new(rule: Diagonal, heading: Direction) -> Self {
        let spread = match heading {
            Direction::N | Direction::S if matches!(rule, Diagonal::Never) => 2,
            _ if heading.is_diagonal() => 1,
            _ => 0,
        };
        let branches = [heading.turned(-spread), heading.turned(spread)];
        let natural = Directions(bit(heading) | bit(branches[0]) | bit(branches[1]));
        Self {
            natural,
            branches,
            forcing: [forcing(rule, heading, spread, -1), forcing(rule, heading, spread, 1)],
        }
    }
}

const fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

const fn forcing(rule: Diagonal, heading: Direction, spread: i32, hand: i32) -> (Direction, Directions) {
    let (ahead, beside, behind) = (heading.turned(hand), heading.turned(2 * hand), heading.turned(3 * hand));
    match (rule.cuts_corners(), spread > 0) {
        (true, false) => (beside, Directions(bit(ahead))),
        (true, true) => (behind, Directions(bit(beside))),
        (false, false) => (behind, Directions(bit(beside) | bit(ahead))),
        (false, true) => (behind, Directions(0)),
    }
}

static TURNS: [Turns; 4] = {
    let mut table = [[Onward::new(Diagonal::Never, Direction::E); 8]; 4];
    let mut entry = 0;
    while entry < 32 {
        table[entry / 8][entry % 8] = Onward::new(Diagonal::ALL[entry / 8], Direction::ALL[entry % 8]);
        entry += 1;
    }
    table
};
