//! The searches as a student would write them, with no thought for speed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use mazewalk_core::{Algorithm, Cell, Diagonal, Heuristic, TieBreak};

use crate::world::{Exact, World};

/// On small grids, sums that differ do so by far more than this, and rounding by far less.
const TOLERANCE: f64 = 1e-7;

/// Each cell in the order it leaves the frontier, as the path that reached it. Nothing stops at a goal.
pub fn expansions(world: &World) -> Vec<Vec<Cell>> {
    match world.query.algorithm {
        Algorithm::Bfs => breadth_first(world),
        Algorithm::Dfs => {
            let mut found = Vec::new();
            depth_first(world, vec![world.start()], &mut BTreeSet::new(), &mut found);
            found
        }
        _ => best_first(world),
    }
}

pub fn end(path: &[Cell]) -> Cell {
    path[path.len() - 1]
}

fn extended(path: &[Cell], next: Cell) -> Vec<Cell> {
    [path, &[next]].concat()
}

fn breadth_first(world: &World) -> Vec<Vec<Cell>> {
    let mut queue = VecDeque::from([vec![world.start()]]);
    let mut marked = BTreeSet::from([world.start()]);
    let mut found = Vec::new();
    while let Some(path) = queue.pop_front() {
        for (next, _) in world.moves(end(&path)) {
            if marked.insert(next) {
                queue.push_back(extended(&path, next));
            }
        }
        found.push(path);
    }
    found
}

fn depth_first(world: &World, path: Vec<Cell>, seen: &mut BTreeSet<Cell>, found: &mut Vec<Vec<Cell>>) {
    if seen.insert(end(&path)) {
        found.push(path.clone());
        for (next, _) in world.moves(end(&path)) {
            depth_first(world, extended(&path, next), seen, found);
        }
    }
}

fn estimate(world: &World, goals: &BTreeSet<Cell>, cell: Cell) -> f64 {
    let query = &world.query;
    let [straight, diagonal] = world.units().map(Exact::value);
    let tightest = if query.diagonal == Diagonal::Never { Heuristic::Manhattan } else { Heuristic::Octile };
    let estimates = goals.iter().map(|goal| {
        let (down, across) = (f64::from(goal.row.abs_diff(cell.row)), f64::from(goal.col.abs_diff(cell.col)));
        match query.heuristic.unwrap_or(tightest) {
            _ if query.algorithm == Algorithm::Dijkstra => 0.0,
            Heuristic::Manhattan => straight * (down + across),
            Heuristic::Octile => straight * (down - across).abs() + diagonal * down.min(across),
            Heuristic::Euclidean => straight * down.hypot(across),
            Heuristic::Chebyshev => straight * down.max(across),
            _ => 0.0,
        }
    });
    query.heuristic_weight * estimates.reduce(f64::min).unwrap_or(0.0)
}

fn best_first(world: &World) -> Vec<Vec<Cell>> {
    let (query, goals) = (&world.query, world.goals());
    let h: BTreeMap<_, _> = world.open_cells().map(|cell| (cell, estimate(world, &goals, cell))).collect();
    // In order of arrival.
    let mut frontier = vec![(vec![world.start()], Exact::default())];
    let mut closed = BTreeSet::new();
    let mut found = Vec::new();
    while !frontier.is_empty() {
        let h_at = |place: usize| h[&end(&frontier[place].0)];
        let mut tied: Vec<_> = (0..frontier.len()).collect();
        match query.algorithm {
            Algorithm::Greedy => keep_least(&mut tied, h_at),
            _ => keep_least(&mut tied, |place| frontier[place].1.value() + h_at(place)),
        }
        match query.tie_break {
            TieBreak::LowH => keep_least(&mut tied, h_at),
            TieBreak::FirstIn => {}
            TieBreak::LastIn => tied.reverse(),
        }
        let (path, cost) = frontier.remove(tied[0]);
        closed.insert(end(&path));
        for (next, price) in world.moves(end(&path)).into_iter().filter(|(next, _)| !closed.contains(next)) {
            let offer = (extended(&path, next), cost + price);
            match frontier.iter_mut().find(|(known, _)| end(known) == next) {
                Some(known) if offer.1 < known.1 => *known = offer,
                Some(_) => {}
                None => frontier.push(offer),
            }
        }
        found.push(path);
    }
    found
}

/// The path that Korf's IDA* finds. It remembers nothing but the current path.
pub fn deepening(world: &World) -> Option<Vec<Cell>> {
    let goals = world.goals();
    let mut bound = 0.0;
    while bound < f64::INFINITY {
        let mut next_bound = f64::INFINITY;
        let mut pending = vec![vec![world.start()]];
        while let Some(path) = pending.pop() {
            let total = world.total(&path).value() + estimate(world, &goals, end(&path));
            if total > bound + TOLERANCE {
                next_bound = next_bound.min(total);
            } else if goals.contains(&end(&path)) {
                return Some(path);
            } else {
                let onward =
                    world.moves(end(&path)).into_iter().rev().filter(|(next, _)| !path.contains(next));
                pending.extend(onward.map(|(next, _)| extended(&path, next)));
            }
        }
        bound = next_bound;
    }
    None
}

fn keep_least(places: &mut Vec<usize>, key: impl Fn(usize) -> f64) {
    let least = places.iter().map(|&place| key(place)).fold(f64::INFINITY, f64::min);
    places.retain(|&place| key(place) < least + TOLERANCE);
}

/// Every path to a goal that repeats no cell and takes only the moves that `may_take` allows, depth-first in
/// neighbour order. `None` if that takes more than `effort` moves.
pub fn listing(
    world: &World,
    mut effort: u32,
    may_take: impl Fn(Cell, Cell) -> bool,
) -> Option<Vec<Vec<Cell>>> {
    let goals = world.goals();
    let mut pending = vec![vec![world.start()]];
    let mut found = Vec::new();
    while let Some(path) = pending.pop() {
        effort = effort.checked_sub(1)?;
        for (next, _) in world.moves(end(&path)).into_iter().rev() {
            if !path.contains(&next) && may_take(end(&path), next) {
                pending.push(extended(&path, next));
            }
        }
        if goals.contains(&end(&path)) {
            found.push(path);
        }
    }
    Some(found)
}
