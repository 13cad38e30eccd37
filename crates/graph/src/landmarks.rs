//! Estimates from landmarks (Goldberg and Harrelson, 2005). If a landmark is 20 from one node and 90 from another, the
//! way from the first to the second costs at least 70.

use mazewalk_base::{Result, memory};
use mazewalk_search::{BucketQueue, Side};

use crate::compact::{Compact, Step, TOO_HIGH};
use crate::network::NodeId;

const COUNT: usize = 8;

/// A node's cost from each landmark, or [`TOO_HIGH`].
type Costs = [u64; COUNT];

/// The estimates hold as long as no step leads to a cost that is higher by more than the step's own. So after an edit
/// the costs need only be lowered here and there, and may be less than the true ones.
#[derive(Clone, Debug)]
pub(crate) struct Landmarks {
    /// By node.
    costs: Vec<Costs>,
    /// How many nodes there were when the landmarks were placed.
    placed_among: usize,
    /// That of the compact form whose costs these are.
    shift: u32,
}

/// Landmarks, with the ends of one search.
pub(crate) struct Bearings<'a> {
    costs: &'a [Costs],
    start: Costs,
    nearest_goals: Costs,
}

impl Landmarks {
    /// Each is put as far as can be from those before.
    pub fn new(compact: &Compact) -> Result<Self> {
        let count = compact.node_count();
        let mut costs = memory::filled(count, [TOO_HIGH; COUNT])?;
        let mut nearest = memory::filled(count, TOO_HIGH)?;
        let nodes = || 0..count as NodeId;
        // The best connected node is most likely in the main part of the network. It only serves to find the first.
        let mut landmark = nodes().max_by_key(|&node| compact.steps(Side::Forward, node).len()).unwrap_or(0);
        for column in [0].into_iter().chain(0..COUNT) {
            let mut flooded = memory::filled(count, TOO_HIGH)?;
            flooded[landmark as usize] = 0;
            spread(compact, &mut flooded, [landmark])?;
            for ((costs, nearest), cost) in costs.iter_mut().zip(&mut nearest).zip(flooded) {
                costs[column] = cost;
                *nearest = if column == 0 { cost } else { cost.min(*nearest) };
            }
            let reached = nodes().filter(|&node| nearest[node as usize] < TOO_HIGH);
            landmark = reached.max_by_key(|&node| nearest[node as usize]).unwrap_or(landmark);
        }
        Ok(Self { costs, placed_among: count, shift: compact.shift })
    }

    /// These landmarks for the network as it is after some edits, or new ones if it has outgrown them.
    pub fn revised(&self, compact: &Compact) -> Result<Self> {
        let count = compact.node_count();
        if compact.shift != self.shift || !(self.costs.len()..self.placed_among * 5 / 4).contains(&count) {
            return Self::new(compact);
        }
        let mut costs = memory::with_capacity(count)?;
        costs.extend_from_slice(&self.costs);
        costs.resize(count, [TOO_HIGH; COUNT]);
        let mut shortcuts = Vec::new();
        for node in 0..count as NodeId {
            let is_shortcut = |step: Step| gap(&costs[node as usize], &costs[step.node as usize]) > step.cost;
            if compact.steps(Side::Forward, node).any(is_shortcut) {
                memory::push(&mut shortcuts, node)?;
            }
        }
        for column in 0..if shortcuts.is_empty() { 0 } else { COUNT } {
            let mut lowered = memory::with_capacity(count)?;
            lowered.extend(costs.iter().map(|costs| costs[column]));
            spread(compact, &mut lowered, shortcuts.iter().copied())?;
            costs.iter_mut().zip(lowered).for_each(|(costs, cost)| costs[column] = cost);
        }
        Ok(Self { costs, ..*self })
    }

    pub fn between(&self, start: NodeId, goals: &[NodeId]) -> Bearings<'_> {
        let least =
            |column| goals.iter().fold(TOO_HIGH, |least, &goal| least.min(self.costs[goal as usize][column]));
        Bearings {
            costs: &self.costs,
            start: self.costs[start as usize],
            nearest_goals: std::array::from_fn(least),
        }
    }
}

impl Bearings<'_> {
    /// The least that it can cost from the start to `node`, and from there to a goal.
    #[inline]
    pub fn estimates(&self, node: NodeId) -> [u64; 2] {
        let costs = &self.costs[node as usize];
        [gap(&self.start, costs), gap(costs, &self.nearest_goals)]
    }
}

/// The least that it can cost from one node to another.
#[inline(always)]
fn gap(from: &Costs, to: &Costs) -> u64 {
    from.iter().zip(to).fold(0, |most, (&from, &to)| most.max(to as i64 - from as i64)) as u64
}

/// Dijkstra's algorithm from `sources`, which lowers whatever `costs` it can.
fn spread(compact: &Compact, costs: &mut [u64], sources: impl IntoIterator<Item = NodeId>) -> Result<()> {
    let (mut queue, mut nodes) = (BucketQueue::default(), Vec::new());
    let band_of = |cost: u64| cost >> compact.band_bits;
    // A node may be queued many times in one band, and its steps are taken once.
    let mut is_waiting = memory::filled(costs.len(), true)?;
    sources.into_iter().try_for_each(|node| queue.push(band_of(costs[node as usize]), node))?;
    while queue.serve_least(&mut nodes)?.is_some() {
        for &node in &nodes {
            if !std::mem::take(&mut is_waiting[node as usize]) {
                continue;
            }
            let so_far = costs[node as usize];
            for step in compact.steps(Side::Forward, node) {
                let (next, cost) = (step.node as usize, so_far.saturating_add(step.cost));
                if cost < costs[next] {
                    (costs[next], is_waiting[next]) = (cost, true);
                    queue.push(band_of(cost), step.node)?;
                }
            }
        }
    }
    Ok(())
}
