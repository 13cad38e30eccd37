//! A small directed graph runs from its start on the left, in columns.
//!
//! Layers by longest path are the first guess. Sugiyama's method would go on to bend long edges through the layers
//! between, but books draw these graphs with straight lines. So the nodes are moved about a lattice instead, by
//! threshold accepting, to lower a score of what a reader minds, as Davidson and Harel do.

use mazewalk_base::Dice;

use super::part::{Join, Part};
use crate::Point;
use crate::layout::NODE_RADIUS;
use crate::layout::shapes::best;

const MAX_NODES: usize = 26;
const MAX_JOINS: usize = 60;
/// Nodes in one column are at least two rows apart.
const ROW: f64 = 46.0;
/// Pairs of shapes compared, over all attempts.
const WORK: usize = 1_200_000;

// What each fault adds to the score. An edge one column long adds 1.
const NODE_ON_NODE: f64 = 200.0;
const NODE_ON_EDGE: f64 = 40.0;
const CROSSING: f64 = 7.0;
const LEFTWARD: f64 = 4.5;
const UPRIGHT: f64 = 2.5;
const PAST_GOAL: f64 = 2.0;
/// The goal is not level with the start.
const ASLANT: f64 = 0.5;

pub fn place(part: &Part) -> Option<Vec<Point>> {
    let one_way = part.joins.iter().filter(|join| !join.both_ways).count();
    if part.len() > MAX_NODES || part.joins.len() > MAX_JOINS || 2 * one_way <= part.joins.len() {
        return None;
    }
    let (layers, is_acyclic) = layers(part);
    let widest = (0..part.len()).map(|node| part.width(node)).fold(0.0, f64::max);
    let column = (widest + part.room() + 24.0).max(2.0 * NODE_RADIUS + 72.0).round();
    let lattice = Lattice { part, column, is_acyclic };

    let moves = 400 * part.len();
    let work_of_move = 2 * part.joins.len() * (part.joins.len() + part.len()) / part.len() + part.joins.len();
    let attempts = (WORK / (moves * work_of_move)).clamp(1, 8);
    let mut dice = Dice::default();
    let attempts = (0..attempts).map(|_| lattice.improved(lattice.first_guess(&layers), moves, &mut dice));
    let mut at = best(attempts, |at| (0..part.len()).map(|node| lattice.score(node, at)).sum())?;

    // Successors are read from the top down.
    let heights: Vec<_> = part.joins_at[part.root].iter().map(|join| at[join.other(part.root)].y).collect();
    if heights.first() > heights.last() {
        at.iter_mut().for_each(|at| at.y = -at.y);
    }
    Some(at)
}

/// Each node's longest path from the root, and whether that took no ignoring of an edge that closes a cycle.
fn layers(part: &Part) -> (Vec<u32>, bool) {
    let is_arrow = |join: &&Join| !join.both_ways && join.b != part.root;
    let mut waiting: Vec<_> = part.breadth_first().into_iter().map(|(node, _)| node).collect();
    let mut layers = vec![0; part.len()];
    let mut is_acyclic = part.joins.iter().all(|join| join.both_ways || join.b != part.root);
    while !waiting.is_empty() {
        let is_ready = |&node: &usize| {
            !part.joins_at[node]
                .iter()
                .filter(is_arrow)
                .any(|join| join.b == node && waiting.contains(&join.a))
        };
        let ready = waiting.iter().position(is_ready);
        is_acyclic &= ready.is_some();
        let node = waiting.remove(ready.unwrap_or(0));
        let before =
            part.joins_at[node].iter().map(|join| join.other(node)).filter(|at| !waiting.contains(at));
        layers[node] = before.map(|other| layers[other] + 1).fold(u32::from(node != part.root), u32::max);
    }
    (layers, is_acyclic)
}

struct Lattice<'a> {
    part: &'a Part,
    /// The distance between columns.
    column: f64,
    /// Then no arrow may point left.
    is_acyclic: bool,
}

impl Lattice<'_> {
    fn first_guess(&self, layers: &[u32]) -> Vec<Point> {
        let count = |layers: &[u32], layer| layers.iter().filter(|&&other| other == layer).count() as f64;
        let place = |(node, &layer): (usize, &u32)| {
            let row = 2.0 * count(&layers[..node], layer) - count(layers, layer) + 1.0;
            Point::new(f64::from(layer) * self.column, row * ROW)
        };
        layers.iter().enumerate().map(place).collect()
    }

    /// Tries moves, and keeps those that raise the score by less than a threshold that falls to nothing.
    fn improved(&self, mut at: Vec<Point>, moves: usize, dice: &mut Dice) -> Vec<Point> {
        for left in (0..moves).rev() {
            let heat = left as f64 / moves as f64;
            let threshold = 14.0 * heat * heat * heat * dice.share();
            let node = dice.index(at.len());
            // A jump to beside a neighbour gets past edges that no short step can.
            let joins = &self.part.joins_at[node];
            let from = if dice.below(4) == 0 { joins[dice.index(joins.len())].other(node) } else { node };
            let step =
                Point::new((dice.below(3) as f64 - 1.0) * self.column, (dice.below(7) as f64 - 3.0) * ROW);
            let (old, new) = (at[node], at[from] + step);
            if new == old {
                continue;
            }
            let swapped = at.iter().position(|&other| other == new);
            let score =
                |at: &[Point]| self.score(node, at) + swapped.map_or(0.0, |other| self.score(other, at));
            let put = |at: &mut [Point], here, there| {
                at[node] = here;
                swapped.into_iter().for_each(|other| at[other] = there);
            };
            let before = score(&at);
            put(&mut at, new, old);
            let points_left = |join: &Join| !join.both_ways && at[join.b].x < at[join.a].x;
            let mut moved = [node].into_iter().chain(swapped).flat_map(|node| &self.part.joins_at[node]);
            let is_root_first = at.iter().filter(|other| other.x <= at[self.part.root].x).count() == 1;
            if !is_root_first || self.is_acyclic && moved.any(points_left) || score(&at) > before + threshold
            {
                put(&mut at, old, new);
            }
        }
        at
    }

    /// All of the score that depends on where `node` is.
    fn score(&self, node: usize, at: &[Point]) -> f64 {
        let part = self.part;
        let grazing = |node: usize, join: &Join| {
            let shortfall =
                if join.touches(node) { 0.0 } else { part.outline(node, at).shortfall(join.line(at), 28.0) };
            if shortfall > 16.0 { NODE_ON_EDGE } else { shortfall / 8.0 }
        };
        let off_goal = |node: usize, goal: usize| {
            let is_past =
                at[node].x >= at[goal].x && part.goals.contains(&goal) && !part.goals.contains(&node);
            let is_aslant = node == part.root && part.goals == [goal] && at[node].y != at[goal].y;
            PAST_GOAL * f64::from(u8::from(is_past)) + ASLANT * f64::from(u8::from(is_aslant))
        };
        let mut score = part.joins.iter().map(|join| grazing(node, join)).sum::<f64>();
        for other in (0..at.len()).filter(|&other| other != node) {
            let is_on = at[other].x == at[node].x && (at[other].y - at[node].y).abs() < 2.0 * ROW;
            score += if is_on { NODE_ON_NODE } else { 0.0 } + off_goal(node, other) + off_goal(other, node);
        }
        for join in &part.joins_at[node] {
            let run = at[join.b] - at[join.a];
            let (across, down) = (run.x / self.column, run.y / (2.5 * ROW));
            score += 0.5 * (across.abs() + across * across) + down * down;
            score += match run.x {
                _ if join.both_ways => 0.0,
                0.0 => UPRIGHT,
                ..0.0 => LEFTWARD,
                _ => 0.0,
            };
            let line = join.line(at);
            score += CROSSING * part.joins.iter().filter(|other| other.line(at).crosses(line)).count() as f64;
            score += (0..at.len()).map(|other| grazing(other, join)).sum::<f64>();
        }
        score
    }
}
