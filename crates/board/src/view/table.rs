//! A search as a student would tabulate it.

use mazewalk_graph::search::{NeighborOrder, name_ranks};
use mazewalk_grid::Result;
use mazewalk_search::Side;
use mazewalk_search::trace::Visit;
use serde::Serialize;

use crate::state::board::Board;
use crate::state::known::{Known, Place};

/// More of a frontier than this is counted and not listed.
const MOST_LISTED: usize = 100;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TableRow {
    step: u32,
    taken: Option<TableEntry>,
    added: Vec<TableEntry>,
    /// In the order it will be served or, when backtracking, the current path from its start.
    frontier: Vec<TableEntry>,
    unlisted: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TableEntry {
    known: Known,
    /// Its parent first.
    ancestors: Vec<Place>,
}

impl Board {
    /// The first steps, from step 0. Each entry names up to `most_ancestors` of the places on its way back.
    pub fn table(&self, most_steps: u32, most_ancestors: usize) -> Vec<TableRow> {
        let Some(trace) = self.lane().record() else { return Vec::new() };
        let subject = &self.scene.subject;
        let entry = |visit: Visit| {
            let ancestors = visit.way_back().skip(1).take(most_ancestors);
            TableEntry {
                known: Known::new(visit, subject),
                ancestors: ancestors.map(|visit| Place::of(subject, visit.node())).collect(),
            }
        };
        let listed = |visits: Vec<Visit>| visits.into_iter().take(MOST_LISTED).map(entry).collect();
        let row = |step| {
            let now = trace.at(step);
            let mut waiting = [Side::Forward, Side::Backward].map(|side| now.frontier(side)).concat();
            if trace.is_backtracking() {
                waiting.reverse();
            }
            TableRow {
                step,
                taken: now.current().map(entry),
                added: listed(now.offered()),
                unlisted: waiting.len().saturating_sub(MOST_LISTED),
                frontier: listed(waiting),
            }
        };
        (0..=trace.step_count().min(most_steps)).map(row).collect()
    }

    /// Each node that has a choice, followed by its successors in their turn, since no drawing shows that. It is empty
    /// where they all go by name.
    pub fn successor_lists(&self) -> Result<Vec<Vec<&str>>> {
        let Some(network) = self.scene.graph() else { return Ok(Vec::new()) };
        let ranks = name_ranks(network)?;
        let successors = |node| network.successors(node).iter().map(|link| link.node);
        let goes_by_name = self.scene.graph_query(&self.lane().query).neighbor_order == NeighborOrder::Name
            || network.nodes().all(|node| successors(node).is_sorted_by_key(|next| ranks[next as usize]));
        let forks = network.nodes().filter(|&node| !goes_by_name && successors(node).len() > 1);
        let list = |node| [node].into_iter().chain(successors(node)).map(|node| network.name(node)).collect();
        Ok(forks.map(list).collect())
    }
}
