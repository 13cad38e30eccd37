//! A search from both ends, for one cheapest path when nobody watches. It begins as Dijkstra's algorithm and, if that
//! runs long, starts again as A* with estimates from landmarks.
//!
//! The frontiers are ordered only by *bands* of priority, about as wide as a cheap edge, as in Δ-stepping (Meyer and
//! Sanders, 2003). A node that is reached more cheaply after its turn takes another.

use mazewalk_base::{Result, memory};
use mazewalk_search::{BucketQueue, Side, Stats};

use super::query::Path;
use crate::compact::{Step, TOO_HIGH};
use crate::network::{Edge, EdgeId, Network, NodeId};

const UNREACHED: u64 = 2 * TOO_HIGH;
/// What a node at which the search began came by.
const NO_EDGE: EdgeId = EdgeId::MAX;

/// Its memory serves one search after another.
#[derive(Default)]
pub(super) struct TwoEnded {
    labels: Vec<Label>,
    /// Those to forget before the next search.
    reached: Vec<NodeId>,
    frontiers: [BucketQueue; 2],
    /// A priority shifted right by this is its band.
    band_bits: u32,
    /// The cheapest whole route so far, and the node where its halves meet.
    meeting: (u64, NodeId),
    has_overflowed: bool,
    /// How many edits the last network had had, and how many of its nodes have been expanded since the latest.
    edits: u64,
    work_since_edit: u64,
    pub stats: Stats,
}

/// By side.
#[derive(Clone, Copy)]
struct Label {
    costs: [u64; 2],
    came_by: [EdgeId; 2],
    is_waiting: [bool; 2],
}

const BLANK: Label = Label { costs: [UNREACHED; 2], came_by: [NO_EDGE; 2], is_waiting: [false; 2] };

pub(super) enum Outcome {
    Found(Path),
    NoRoute,
    /// The costs are too high for 64 bits, or the search would have passed its limit.
    GaveUp,
}

#[derive(Clone, Copy)]
struct Errand<'a> {
    network: &'a Network,
    start: NodeId,
    goals: &'a [NodeId],
    /// Of nodes expanded.
    limit: u64,
}

impl TwoEnded {
    /// A short search reads the network as it is. A long one, or many short ones, pay for its compact form, which then
    /// serves until the next edit. The order of the search is the same either way.
    pub fn search(&mut self, network: &Network, start: NodeId, goals: &[NodeId]) -> Result<Outcome> {
        let count = network.node_count() as u64;
        let (errand, blind) = (Errand { network, start, goals, limit: 256 + count / 256 }, |_| [0; 2]);
        if self.edits != network.aids.edits {
            (self.edits, self.work_since_edit) = (network.aids.edits, 0);
        }
        if !network.is_compacted() && self.work_since_edit < count / 8 {
            let outcome =
                self.run(errand, network.band_bits(0), |side, node| network.steps(side, node, 0), blind)?;
            self.work_since_edit += self.stats.expanded;
            if !matches!(outcome, Outcome::GaveUp) {
                return Ok(outcome);
            }
        }
        let compact = network.compact()?;
        let steps = |side, node| compact.steps(side, node);
        match self.run(errand, compact.band_bits, steps, blind)? {
            Outcome::GaveUp => {}
            outcome => return Ok(outcome),
        }
        let bearings = network.landmarks()?.between(start, goals);
        // Under a good estimate most steps add little to the priority, so the bands are narrower.
        let band_bits = compact.band_bits.saturating_sub(2);
        self.run(Errand { limit: u64::MAX, ..errand }, band_bits, steps, |node| bearings.estimates(node))
    }

    /// `estimates` are of the costs from the start to a node and from it to a goal.
    fn run<Steps: Iterator<Item = Step>>(
        &mut self,
        Errand { network, start, goals, limit }: Errand,
        band_bits: u32,
        steps: impl Fn(Side, NodeId) -> Steps,
        estimates: impl Fn(NodeId) -> [u64; 2],
    ) -> Result<Outcome> {
        self.restart(network.node_count(), band_bits + 1)?;
        for (side, ends) in [(Side::Forward, &[start][..]), (Side::Backward, goals)] {
            for &node in ends {
                self.relax(side, Step { cost: 0, node, edge: NO_EDGE }, &estimates)?;
            }
        }
        // By side, the last band taken. All nodes in earlier ones have been expanded.
        let (mut bands, mut nodes) = ([0; 2], Vec::new());
        loop {
            let [forward, backward] = self.frontiers.each_ref().map(BucketQueue::size);
            self.stats.max_frontier = self.stats.max_frontier.max((forward + backward) as u32);
            let side = if forward <= backward { Side::Forward } else { Side::Backward };
            let Some(band) = self.frontiers[side as usize].serve_least(&mut nodes)? else { break };
            bands[side as usize] = band;
            if self.has_overflowed || self.stats.expanded > limit {
                return Ok(Outcome::GaveUp);
            }
            // A route through both frontiers costs at least half their two least priorities together.
            if (bands[0] + bands[1]) << self.band_bits >= 2 * self.meeting.0 && self.meeting.0 < UNREACHED {
                break;
            }
            for &node in &nodes {
                let Label { costs, is_waiting, .. } = &mut self.labels[node as usize];
                if std::mem::take(&mut is_waiting[side as usize]) {
                    let so_far = costs[side as usize];
                    self.stats.expanded += 1;
                    for step in steps(side, node) {
                        self.relax(
                            side,
                            Step { cost: so_far.saturating_add(step.cost), ..step },
                            &estimates,
                        )?;
                    }
                }
            }
        }
        Ok(match self.meeting {
            _ if self.has_overflowed => Outcome::GaveUp,
            (UNREACHED, _) => Outcome::NoRoute,
            (_, node) => Outcome::Found(self.path_through(node, network)?),
        })
    }

    fn restart(&mut self, node_count: usize, band_bits: u32) -> Result<()> {
        self.reached.drain(..).for_each(|node| self.labels[node as usize] = BLANK);
        self.frontiers.iter_mut().for_each(BucketQueue::restart);
        self.band_bits = band_bits;
        (self.meeting, self.has_overflowed, self.stats) = ((UNREACHED, 0), false, Stats::default());
        if let Some(missing) = node_count.checked_sub(self.labels.len()) {
            memory::reserve(&mut self.labels, missing)?;
            self.labels.resize(node_count, BLANK);
        }
        Ok(())
    }

    /// The step's cost is that of the whole way.
    #[inline(always)]
    fn relax(
        &mut self,
        side: Side,
        Step { cost, node, edge }: Step,
        estimates: impl Fn(NodeId) -> [u64; 2],
    ) -> Result<()> {
        let (Label { costs, came_by, is_waiting }, side) = (&mut self.labels[node as usize], side as usize);
        self.has_overflowed |= cost >= TOO_HIGH;
        if cost >= costs[side].min(TOO_HIGH) {
            return Ok(());
        }
        memory::push(&mut self.reached, node)?;
        (costs[side], came_by[side], is_waiting[side]) = (cost, edge, true);
        if costs[0] + costs[1] < self.meeting.0 {
            self.meeting = (costs[0] + costs[1], node);
        }
        // Each side goes by half of the estimate ahead less half of that behind, so that the two agree on what a step
        // is worth (Ikeda and others, 1994). All is doubled to keep it whole.
        let estimates = estimates(node);
        let priority = 2 * cost + estimates[1 - side] - estimates[side];
        self.frontiers[side].push(priority >> self.band_bits, node)
    }

    fn path_through(&self, meeting: NodeId, network: &Network) -> Result<Path> {
        let (mut nodes, mut edges) = (vec![meeting], Vec::new());
        for side in [Side::Forward, Side::Backward] {
            // The first half is walked from its end.
            nodes.reverse();
            edges.reverse();
            let mut node = meeting;
            while let edge = self.labels[node as usize].came_by[side as usize]
                && let Some(&Edge { from, to, .. }) = network.edges().get(edge as usize)
            {
                node = if node == to { from } else { to };
                memory::push(&mut nodes, node)?;
                memory::push(&mut edges, edge)?;
            }
        }
        Ok(Path { cost: edges.iter().map(|&edge| network.cost(edge)).sum(), nodes, edges })
    }
}
