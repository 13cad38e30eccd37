//! The jumps of jump point search as it was first published, which stop at every cell that has a jump point down a
//! branch. The kernel in `block_jps.rs` passes over those, and so visits in another order.

use super::jps_pruning::Pruning;
use crate::line_scanner::LineScanner;
use crate::plan::Plan;
use crate::{Cell, Diagonal, Direction, Grid};

/// Makes the legal move `heading` and goes on to the next cell that is a goal, forces a turn, or has such a cell down
/// a branch. Returns it with the number of moves.
#[inline(never)]
pub(super) fn jump(grid: &Grid, plan: &Plan, from: Cell, heading: Direction) -> Option<(Cell, u32)> {
    let (rule, pruning) = (plan.diagonal, Pruning::of(plan.diagonal, heading));
    let &[goal] = plan.goals.cells() else {
        // A branch has no branches, so this recurses once at most.
        let finds = |cell, hand: usize| jump(grid, plan, cell, pruning.branches[hand]).is_some();
        return walk(grid, rule, from, heading, |cell| plan.goals.contains(cell), finds);
    };
    let line = |heading| Line::new(grid, rule, heading, goal);
    if pruning.has_branches() {
        let lines = [line(pruning.branches[0]), line(pruning.branches[1])];
        walk(
            grid,
            rule,
            from,
            heading,
            |cell| cell == goal,
            #[inline(always)]
            |cell, hand| lines[hand].scan(cell).is_some(),
        )
    } else {
        line(heading).scan(from).map(|moves| (from.moved(heading, moves), moves))
    }
}

/// Jumps a cell at a time. `branch_finds` says whether the branch on one hand, 0 or 1, has a jump point.
#[inline(always)]
fn walk(
    grid: &Grid,
    rule: Diagonal,
    mut cell: Cell,
    heading: Direction,
    is_goal: impl Fn(Cell) -> bool,
    branch_finds: impl Fn(Cell, usize) -> bool,
) -> Option<(Cell, u32)> {
    let (pruning, mut moves) = (Pruning::of(rule, heading), 0);
    let [left, right] = pruning.branches;
    loop {
        (cell, moves) = (cell.neighbor(heading), moves + 1);
        let open = grid.open_neighbors(cell);
        let legal = open.allowed_by(rule);
        if is_goal(cell)
            || !(pruning.forced(open) & legal).is_empty()
            || pruning.has_branches()
                && (legal.contains(left) && branch_finds(cell, 0)
                    || legal.contains(right) && branch_finds(cell, 1))
        {
            return Some((cell, moves));
        }
        if !legal.contains(heading) {
            return None;
        }
    }
}

/// Straight jumps towards a lone goal, which go a word at a time.
struct Line<'a> {
    grid: &'a Grid,
    rule: Diagonal,
    heading: Direction,
    scanner: LineScanner<'a>,
    goal: usize,
}

impl<'a> Line<'a> {
    #[inline(always)]
    fn new(grid: &'a Grid, rule: Diagonal, heading: Direction, goal: Cell) -> Self {
        let scanner = grid.scanner(heading);
        Self { grid, rule, heading, scanner, goal: scanner.position(goal) }
    }

    #[inline(always)]
    fn scan(&self, from: Cell) -> Option<u32> {
        let Self { grid, rule, heading, scanner, goal } = *self;
        let moves = scanner.jump(scanner.position(from), goal, rule.cuts_corners(), u32::MAX)?;
        // With a wall ahead as well as beside, the turn would squeeze between two.
        let is_shut = |end: Cell| scanner.position(end) != goal && !grid.is_open(end.neighbor(heading));
        (rule != Diagonal::OneCorner || !is_shut(from.moved(heading, moves))).then_some(moves)
    }
}
