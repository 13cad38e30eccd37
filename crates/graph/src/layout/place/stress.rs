//! Any other graph is placed so that distances on the page follow distances along its edges.
//!
//! The stress is lowered by stochastic gradient descent (Zheng, Pawar and Goodman), then settled by majorization.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::ASPECT_RATIO;
use mazewalk_base::Dice;

use super::part::{Join, Part};
use crate::Point;
use crate::layout::shapes::{best, turned};
use crate::layout::{NODE_RADIUS, Rect};

const EPOCHS: u32 = 16;
/// Pairs of nodes, over all attempts. A small graph gets many, and the one with the fewest crossings wins.
const WORK: usize = 12_000;
/// Costs that differ by more than this factor cannot all be lengths.
const MAX_COST_RATIO: f64 = 5.0;

/// Two nodes and how far apart they should be.
#[derive(Clone, Copy)]
struct Term {
    a: u16,
    b: u16,
    distance: f64,
}

pub fn place(part: &Part) -> Vec<Point> {
    let mut terms = terms(part);
    let mut dice = Dice::default();
    let attempts = (WORK / terms.len().max(1)).clamp(1, 24);
    let attempt = |_| {
        let at = descend(part, &mut terms, &mut dice);
        let crossings = if attempts > 1 { crossings(part, &at) } else { 0 };
        (stress(&terms, &at) + 0.05 * (crossings * part.len()) as f64, at)
    };
    let (_, mut at) = best((0..attempts).map(attempt), |(score, _)| *score).unwrap_or_default();
    settle(part, &terms, &mut at);
    if !part.is_pinned() {
        // Where edges cross, their costs need more room.
        let crowding = (crossings(part, &at) as f64 / part.joins.len().max(1) as f64).min(0.5);
        at.iter_mut().for_each(|at| *at = *at * (1.0 + crowding));
        orient(part, &mut at);
    }
    at
}

fn terms(part: &Part) -> Vec<Term> {
    let count = part.len();
    let mean_width = (0..count).map(|node| part.width(node)).sum::<f64>() / count as f64;
    let shortest = (mean_width + 2.0 * NODE_RADIUS) / 2.0 + part.room().max(40.0) + 6.0;
    let mut distances = as_on_a_map(part).unwrap_or_else(|| distances(part, |_| 1.0));
    let usual = 1.22 * shortest;
    let scale = pinned_scale(part, &distances).map_or(usual, |scale| scale.max(0.8 * usual));
    distances.iter_mut().for_each(|distance| *distance *= scale);
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs
        .filter(|&(a, b)| distances[a * count + b].is_finite() && part.pins[a].and(part.pins[b]).is_none())
        .map(|(a, b)| Term { a: a as u16, b: b as u16, distance: distances[a * count + b] })
        .collect()
}

/// Distances by cost, with 1 for a usual edge, if the costs could be a map's: alike in size, with no edge dearer
/// than a detour.
fn as_on_a_map(part: &Part) -> Option<Vec<f64>> {
    let costs = part.joins.iter().map(|join| join.cost);
    let (least, most) = (costs.clone().reduce(f64::min)?, costs.reduce(f64::max)?);
    if least == most || most > least * MAX_COST_RATIO {
        return None;
    }
    let distances = distances(part, |join| join.cost);
    let is_direct = |join: &Join| {
        let detour = |via: &Join| via.cost + distances[via.other(join.a) * part.len() + join.b];
        part.joins_at[join.a].iter().all(|via| via.touches(join.b) || detour(via) > 1.05 * join.cost)
    };
    let usual = part.joins.iter().map(|join| join.cost).sum::<f64>() / part.joins.len() as f64;
    // Roads wind, so far places are nearer than the way to them is long: by its eighth root, here.
    let as_the_crow_flies = |way: f64| if way.is_normal() { way / way.sqrt().sqrt().sqrt() } else { way };
    let straight = distances.iter().map(|&way| as_the_crow_flies(way / usual));
    part.joins.iter().all(is_direct).then(|| straight.collect())
}

/// Between every two nodes, by Dijkstra's algorithm from each, whichever way the edges run.
fn distances(part: &Part, length: impl Fn(&Join) -> f64) -> Vec<f64> {
    let mut all = vec![f64::INFINITY; part.len() * part.len()];
    // The bits of a positive double sort as it does.
    let mut frontier = BinaryHeap::new();
    for (source, row) in all.chunks_mut(part.len()).enumerate() {
        row[source] = 0.0;
        frontier.push(Reverse((0, source)));
        while let Some(Reverse((bits, node))) = frontier.pop() {
            if f64::from_bits(bits) > row[node] {
                continue;
            }
            for join in &part.joins_at[node] {
                let (other, distance) = (join.other(node), row[node] + length(join));
                if distance < row[other] {
                    row[other] = distance;
                    frontier.push(Reverse((distance.to_bits(), other)));
                }
            }
        }
    }
    all
}

/// Pixels to a unit of distance, as the pinned nodes have it.
fn pinned_scale(part: &Part, distances: &[f64]) -> Option<f64> {
    let (mut drawn, mut walked) = (0.0, 0.0);
    for (index, &distance) in distances.iter().enumerate().filter(|(_, at)| at.is_normal()) {
        if let Some((a, b)) = part.pins[index / part.len()].zip(part.pins[index % part.len()]) {
            drawn += a.distance(b) / (distance * distance);
            walked += 1.0 / distance;
        }
    }
    (walked > 0.0).then(|| drawn / walked)
}

fn descend(part: &Part, terms: &mut [Term], dice: &mut Dice) -> Vec<Point> {
    let distances = terms.iter().map(|term| term.distance);
    let (least, most) = (distances.clone().fold(f64::MAX, f64::min), distances.fold(1.0, f64::max));
    let middle = Rect::around(part.pins.iter().flatten().copied()).center();
    let mut anywhere = || middle + Point::new(dice.share() - 0.5, dice.share() - 0.5) * most;
    let mut at: Vec<_> = part.pins.iter().map(|pin| pin.unwrap_or_else(&mut anywhere)).collect();
    let freedom: Vec<_> = part.pins.iter().map(|pin| if pin.is_some() { 0.0 } else { 0.5 }).collect();

    // The step falls geometrically, from moving every pair all the way to moving the nearest a tenth of it.
    let mut step = most * most;
    let decay = (0..EPOCHS.ilog2()).fold(0.1 * least * least / step, |ratio, _| ratio.sqrt());
    for _ in 0..=EPOCHS {
        dice.shuffle(terms);
        for &Term { a, b, distance } in terms.iter() {
            let (a, b) = (usize::from(a), usize::from(b));
            let apart = at[a] - at[b];
            let pull = apart
                * ((distance / apart.length().max(1e-6) - 1.0) * (step / (distance * distance)).min(1.0));
            at[a] += pull * freedom[a];
            at[b] += pull * -freedom[b];
        }
        step *= decay;
    }
    at
}

/// Takes out the last of the descent's noise, so that what is regular looks regular.
fn settle(part: &Part, terms: &[Term], at: &mut [Point]) {
    for _ in 0..(20 * WORK / terms.len().max(1)).min(200) {
        let mut votes = vec![(Point::default(), 0.0); at.len()];
        for &Term { a, b, distance } in terms {
            let (a, b) = (usize::from(a), usize::from(b));
            let (wanted, weight) = ((at[a] - at[b]).unit() * distance, 1.0 / (distance * distance));
            votes[a] = (votes[a].0 + (at[b] + wanted) * weight, votes[a].1 + weight);
            votes[b] = (votes[b].0 + (at[a] - wanted) * weight, votes[b].1 + weight);
        }
        for ((at, (sum, weight)), pin) in at.iter_mut().zip(votes).zip(&part.pins) {
            if pin.is_none() && weight > 0.0 {
                // All move at once, so a whole step would overshoot.
                *at = at.lerp(sum / weight, 0.7);
            }
        }
    }
}

fn stress(terms: &[Term], at: &[Point]) -> f64 {
    let strain =
        |term: &Term| at[usize::from(term.a)].distance(at[usize::from(term.b)]) / term.distance - 1.0;
    terms.iter().map(strain).map(|strain| strain * strain).sum()
}

fn crossings(part: &Part, at: &[Point]) -> usize {
    let lines: Vec<_> = part.joins.iter().take(200).map(|join| join.line(at)).collect();
    (0..lines.len()).map(|next| lines[..next].iter().filter(|line| line.crosses(lines[next])).count()).sum()
}

/// Turns the picture to fill a slide, with edges level where that costs little, the start on the left and its
/// first successor above its last.
fn orient(part: &Part, at: &mut [Point]) {
    const THREE_DEGREES: Point = Point::new(0.998_629_534_754_573_8, 0.052_335_956_242_943_835);
    let directions: Vec<_> = part.joins.iter().map(|join| (at[join.b] - at[join.a]).unit()).collect();
    let levelling = directions.iter().take(40).map(|along| Point::new(along.x, -along.y));
    let steps =
        std::iter::successors(Some(THREE_DEGREES), |&last| Some(turned(last, THREE_DEGREES))).take(60);
    let goal = part.goals.first().copied().filter(|&goal| goal != part.root);
    let journey = goal.map_or(Point::default(), |goal| (at[goal] - at[part.root]).unit());
    let score = |&turn: &Point| {
        let bounds = Rect::around(at.iter().map(|&at| turned(at, turn)));
        let tilt = |along: Point| (along.x.abs().min(along.y.abs()) * 8.0).min(1.0);
        let tilts = directions.iter().map(|&along| tilt(turned(along, turn))).sum::<f64>();
        let size = (bounds.width() / ASPECT_RATIO).max(bounds.height()) + 2.0 * bounds.height();
        size * (2.0 + tilts / directions.len().max(1) as f64 + 0.3 * turned(journey, turn).y.abs())
    };
    let turn = best(levelling.chain(steps), score).unwrap_or(THREE_DEGREES);
    at.iter_mut().for_each(|at| *at = turned(*at, turn));

    let middle = Rect::around(at.iter().copied()).center();
    let toward = goal.map_or(middle, |goal| at[goal]);
    let first = part.joins_at[part.root].first().map_or(middle, |join| at[join.other(part.root)]);
    let above = if part.joins_at[part.root].len() > 1 { at[part.root] } else { middle };
    let flip = |is_flipped: bool| if is_flipped { -1.0 } else { 1.0 };
    let (across, down) = (flip(at[part.root].x > toward.x), flip(first.y > above.y));
    at.iter_mut().for_each(|at| *at = Point::new(at.x * across, at.y * down));
}
