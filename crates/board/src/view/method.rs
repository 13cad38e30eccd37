//! What kind of search ran, from its algorithm's declaration and the settings.

use mazewalk_grid::trace::Trace;
use mazewalk_grid::{Algorithm, Frontier, Heuristic};
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    pub heuristic: Heuristic,
    pub is_bidirectional: bool,
}

impl Method {
    pub fn of(trace: &Trace) -> Self {
        let algorithm = trace.solution.algorithm;
        let facts = algorithm.facts();
        Self {
            algorithm,
            frontier: if trace.is_backtracking() { Frontier::Path } else { facts.frontier },
            priority: facts.priority.unwrap_or("g"),
            counts_moves: facts.counts_moves,
            heuristic: trace.heuristic(),
            is_bidirectional: trace.is_bidirectional(),
        }
    }
}
