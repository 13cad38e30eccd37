//! Which cells a path that repeats no cell can use.
//!
//! Join the start and every goal to one extra vertex, the sink. Such a path is then a cycle through the edge
//! from the sink to the start, and the vertices on those cycles are that edge's biconnected block.

use crate::{Cell, Diagonal, Direction, Directions, Grid, Result, memory};

/// The depth of the sink, which is the root of the depth-first tree. The start lies just below it.
const SINK: u32 = 0;
const UNSEEN: u32 = u32::MAX;

/// A cell on the way from the start to where the walk is.
struct Ancestor {
    /// The least depth that one edge reaches from this cell or from below it.
    low: u32,
    untried: Directions,
    entered_by: Direction,
}

/// For each cell in reading order, whether it lies on some path from `start` to a goal that repeats no cell.
pub(crate) fn usable_cells(
    grid: &Grid,
    rule: Diagonal,
    start: Cell,
    is_goal: &dyn Fn(Cell) -> bool,
) -> Result<Vec<bool>> {
    let children = block_tree(grid, rule, start, is_goal)?;
    let mut usable = memory::filled(grid.cell_count(), false)?;
    let Some(children) = children else { return Ok(usable) };
    let mut pending = vec![start];
    while let Some(cell) = pending.pop() {
        let index = grid.index(cell) as usize;
        usable[index] = true;
        for direction in children[index] {
            memory::push(&mut pending, cell.neighbor(direction))?;
        }
    }
    Ok(usable)
}

/// For each cell, the moves to those of its children in the depth-first tree that it does not cut off from the
/// sink. `None` if no goal is reachable.
fn block_tree(
    grid: &Grid,
    rule: Diagonal,
    start: Cell,
    is_goal: &dyn Fn(Cell) -> bool,
) -> Result<Option<Vec<Directions>>> {
    if !grid.is_open(start) {
        return Ok(None);
    }
    let mut depths = memory::filled(grid.cell_count(), UNSEEN)?;
    let mut children = memory::filled(grid.cell_count(), Directions::default())?;
    let enter = |cell, entered_by| Ancestor {
        low: if is_goal(cell) { SINK } else { UNSEEN },
        untried: grid.moves(cell, rule),
        entered_by,
    };
    let mut cell = start;
    let mut here = enter(start, Direction::E);
    let mut ancestors = Vec::new();
    depths[grid.index(start) as usize] = SINK + 1;
    loop {
        if let Some(direction) = here.untried.next() {
            let next = cell.neighbor(direction);
            let depth = &mut depths[grid.index(next) as usize];
            if *depth == UNSEEN {
                memory::push(&mut ancestors, here)?;
                *depth = ancestors.len() as u32 + 1;
                (cell, here) = (next, enter(next, direction));
            } else {
                here.low = here.low.min(*depth);
            }
        } else if let Some(mut parent) = ancestors.pop() {
            cell = cell.neighbor(here.entered_by.opposite());
            let index = grid.index(cell) as usize;
            if here.low < depths[index] {
                children[index] = children[index] | here.entered_by;
                parent.low = parent.low.min(here.low);
            }
            here = parent;
        } else {
            return Ok((here.low == SINK).then_some(children));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn mark_paths(grid: &Grid, rule: Diagonal, goals: &[Cell], path: &mut Vec<Cell>, used: &mut [bool]) {
        let cell = path[path.len() - 1];
        if goals.contains(&cell) {
            path.iter().for_each(|&cell| used[grid.index(cell) as usize] = true);
        }
        for next in grid.moves(cell, rule).map(|direction| cell.neighbor(direction)) {
            if !path.contains(&next) {
                path.push(next);
                mark_paths(grid, rule, goals, path, used);
                path.pop();
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn equals_the_cells_of_every_listed_path(
            walls in prop::collection::vec(prop::bool::weighted(0.4), 16),
            rule in prop::sample::select(Diagonal::ALL),
            ends in prop::collection::vec((0..4u32, 0..4u32).prop_map(Cell::from), 1..5),
        ) {
            let grid = Grid::from_fn(4, 4, |cell| walls[(cell.row * 4 + cell.col) as usize] && !ends.contains(&cell))?;
            let (start, goals) = (ends[0], &ends[1..]);
            let mut used = vec![false; 16];
            mark_paths(&grid, rule, goals, &mut vec![start], &mut used);
            prop_assert_eq!(usable_cells(&grid, rule, start, &|cell| goals.contains(&cell))?, used);
        }
    }
}
