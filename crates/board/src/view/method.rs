//! What kind of search ran, from its algorithm's declaration and the settings.

use mazewalk_grid::{Algorithm, Frontier, Heuristic, Repeats, Rules};
use serde::Serialize;

use crate::state::record::Record;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Method {
    /// Never auto.
    pub algorithm: Algorithm,
    pub frontier: Frontier,
    /// The number that it goes by. A search with no estimate has no other.
    #[cfg_attr(test, ts(type = r#""g" | "h" | "f""#))]
    pub priority: &'static str,
    /// Whether g is a number of moves, whatever they cost.
    pub counts_moves: bool,
    /// A graph has none, but estimates of its own.
    pub heuristic: Option<Heuristic>,
    /// Whether any estimate that it consults is above 0.
    pub has_estimates: bool,
    pub is_bidirectional: bool,
    pub rules: Rules,
    /// It follows its rules to the letter, with an entry for each way to a node.
    pub is_tree_search: bool,
    /// It is a depth-first search, watched as the recursion that it stands for.
    pub is_recursive: bool,
    /// It may expand a node more than once.
    pub has_repeats: bool,
}

pub(super) fn revisits(rules: Rules) -> bool {
    matches!(rules.repeats, Repeats::Reopen | Repeats::Path | Repeats::Tree)
}

impl Method {
    pub fn of(record: &Record) -> Self {
        let strategy = record.strategy();
        let facts = strategy.algorithm.facts();
        Self {
            algorithm: strategy.algorithm,
            frontier: strategy.frontier,
            priority: facts.priority.unwrap_or("g"),
            counts_moves: strategy.counts_moves,
            heuristic: if let Record::Maze(trace) = record { Some(trace.heuristic()) } else { None },
            has_estimates: strategy.has_estimates,
            is_bidirectional: strategy.bidirectional,
            rules: strategy.rules,
            is_tree_search: strategy.is_tree_search,
            is_recursive: strategy.is_recursive,
            has_repeats: facts.deepens || revisits(strategy.rules),
        }
    }
}
