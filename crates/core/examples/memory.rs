//! The most bytes a cell that each search holds at once, on 1000×1000 grids whose goal is walled off.

use mazewalk_core::{Algorithm, Cell, Diagonal, Goals, Grid, Maze, Mode, Query, Result};
use peak_alloc::PeakAlloc;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SIDE: u32 = 1000;

fn field(percent: u32) -> Result<Maze> {
    let mut random = Pcg32::new(1, 0);
    let grid = Grid::from_fn(SIDE as usize, SIDE as usize, |Cell { row, col }| {
        let from_goal = SIDE - 1 - row.min(col);
        let is_near_an_end = row.max(col) < 8 || from_goal < 16;
        from_goal == 2 || !is_near_an_end && random.next_u32() % 100 < percent
    })?;
    Ok(grid.into())
}

fn main() -> Result<()> {
    let fields = [field(1)?, field(5)?, field(20)?, field(35)?];
    let goals = Goals::Cells(vec![Cell::new(SIDE - 1, SIDE - 1)]);
    let plain = Query { start: Some(Cell::new(0, 0)), goals, ..Query::default() };
    let named = |algorithm: &Algorithm| (algorithm.name(), Query { algorithm: *algorithm, ..plain.clone() });
    // A search from both ends would find the corner closed at once, so it gets a goal that it can reach.
    let reachable = Goals::Cells(vec![Cell::new(SIDE - 8, SIDE - 8)]);
    let two_goals = Goals::Cells(vec![Cell::new(SIDE - 1, SIDE - 1), Cell::new(SIDE - 1, SIDE - 2)]);
    let others = [
        ("auto, closest", Query { closest: true, ..plain.clone() }),
        ("two goals", Query { goals: two_goals, ..plain.clone() }),
        ("bidirectional", Query { bidirectional: true, goals: reachable.clone(), ..plain.clone() }),
        ("all-shortest", Query { mode: Mode::AllShortest, goals: reachable, max_paths: 1, ..plain.clone() }),
        ("all-paths", Query { mode: Mode::AllPaths, ..plain.clone() }),
    ];
    for (name, query) in Algorithm::ALL.iter().map(named).chain(others) {
        let mut most = 0;
        for (maze, &diagonal) in
            fields.iter().flat_map(|maze| Diagonal::ALL.iter().map(move |rule| (maze, rule)))
        {
            let before = HEAP.current_usage();
            HEAP.reset_peak_usage();
            // IDA* may run out of its budget, having held all that it would.
            _ = maze.solve(&Query { diagonal, ..query.clone() });
            most = most.max(HEAP.peak_usage() - before);
        }
        println!("{name:14} {:4.1}", most as f64 / f64::from(SIDE * SIDE));
    }
    Ok(())
}
