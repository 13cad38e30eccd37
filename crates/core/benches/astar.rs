//! Our A* against the `pathfinding` crate's, on Moving AI maps. `npm run bench -- --only native` runs it, with
//! the number of queries a map, the number of rounds and the `.map` files as its arguments.

use std::error::Error;
use std::time::Instant;
use std::{env, fs};

use mazewalk_core::{Algorithm, Cell, Diagonal, Goals, Grid, Maze, Query, Solver};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The peer needs integer costs. Their ratio is within 2e-12 of √2.
const STRAIGHT: u64 = 470_832;
const DIAGONAL: u64 = 665_857;

struct Scenario {
    start: Cell,
    goal: Cell,
    /// With diagonal moves.
    cost: f64,
}

fn read_map(file: &str) -> Result<Maze> {
    let text = fs::read_to_string(file)?;
    let rows: Vec<_> = text.trim().lines().skip(4).map(str::as_bytes).collect();
    let is_wall = |cell: Cell| !b".GS".contains(&rows[cell.row as usize][cell.col as usize]);
    Ok(Grid::from_fn(rows.len(), rows[0].len(), is_wall)?.into())
}

/// `count` of them, evenly spaced.
fn read_scenarios(file: &str, count: usize) -> Result<Vec<Scenario>> {
    let text = fs::read_to_string(format!("{file}.scen"))?;
    let lines: Vec<_> = text.trim().lines().skip(1).collect();
    let count = count.min(lines.len());
    let read = |line: &str| {
        let fields: Vec<_> = line.split_whitespace().collect();
        let [.., start_col, start_row, goal_col, goal_row, cost] = fields[..] else {
            return Err(format!("Not a scenario: {line}").into());
        };
        let start = Cell::new(start_row.parse()?, start_col.parse()?);
        Ok(Scenario { start, goal: Cell::new(goal_row.parse()?, goal_col.parse()?), cost: cost.parse()? })
    };
    (0..count).map(|at| read(lines[(2 * at + 1) * lines.len() / (2 * count)])).collect()
}

/// The peer gets our table of legal moves, so it allocates nothing to list a cell's successors.
fn peer(grid: &Grid, &Scenario { start, goal, .. }: &Scenario, rule: Diagonal) -> Option<f64> {
    let successors = |&cell: &Cell| {
        let cost = |is_diagonal| if is_diagonal { DIAGONAL } else { STRAIGHT };
        grid.moves(cell, rule).map(move |way| (cell.neighbor(way), cost(way.is_diagonal())))
    };
    let per_short = if rule == Diagonal::Never { STRAIGHT } else { DIAGONAL - STRAIGHT };
    let estimate = |cell: &Cell| {
        let (rows, cols) = (u64::from(cell.row.abs_diff(goal.row)), u64::from(cell.col.abs_diff(goal.col)));
        STRAIGHT * rows.max(cols) + per_short * rows.min(cols)
    };
    let (_, cost) = pathfinding::prelude::astar(&start, successors, estimate, |&cell| cell == goal)?;
    Some(cost as f64 / STRAIGHT as f64)
}

/// The median round's mean µs a query, for us and for the peer.
fn race(maze: &Maze, scenarios: &[Scenario], diagonal: Diagonal, rounds: usize) -> [f64; 2] {
    let mut solver = Solver::default();
    let mut ours = |scenario: &Scenario| {
        let (start, goals) = (Some(scenario.start), Goals::Cells(vec![scenario.goal]));
        let query = Query { start, goals, diagonal, algorithm: Algorithm::Astar, ..Query::default() };
        Some(solver.solve(maze, &query).ok()?.paths.first()?.cost)
    };
    let mut theirs = |scenario: &Scenario| peer(&maze.grid, scenario, diagonal);
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        let mut run = |side: usize, solve: &mut dyn FnMut(&Scenario) -> Option<f64>| {
            let began = Instant::now();
            let costs: Vec<_> = scenarios.iter().map(|scenario| solve(scenario).expect("a path")).collect();
            times[side].push(began.elapsed().as_secs_f64() * 1e6 / scenarios.len() as f64);
            costs
        };
        for ((our, their), listed) in run(0, &mut ours).into_iter().zip(run(1, &mut theirs)).zip(scenarios) {
            assert!((our - their).abs() < 1e-6, "{our} against {their}");
            assert!(
                diagonal == Diagonal::Never || (our - listed.cost).abs() <= 0.01,
                "{our} against {}",
                listed.cost
            );
        }
    }
    times.map(|mut times| *times.select_nth_unstable_by(rounds / 2, f64::total_cmp).1)
}

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [count, rounds, files @ ..] = &arguments[..] else {
        println!("Run this with: npm run bench -- --only native");
        return Ok(());
    };
    for (title, diagonal) in
        [("8-way without corner cutting", Diagonal::NoCornerCutting), ("4-way", Diagonal::Never)]
    {
        println!("\nNative A*, {title}\n\n| µs a query       | mazewalk-core | pathfinding | ratio |");
        println!("| ---------------- | ------------: | ----------: | ----: |");
        let mut log_sum = 0.0;
        for file in files {
            let [ours, theirs] =
                race(&read_map(file)?, &read_scenarios(file, count.parse()?)?, diagonal, rounds.parse()?);
            let name = std::path::Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
            println!("| {name:16} | {ours:13.0} | {theirs:11.0} | {:4.1}× |", theirs / ours);
            log_sum += (theirs / ours).ln();
        }
        println!(
            "| geometric mean   | {:13} | {:11} | {:4.1}× |",
            "",
            "",
            (log_sum / files.len() as f64).exp()
        );
    }
    Ok(())
}
