//! Which settings mean something to the searches on show, and what they come to.

use mazewalk_grid::{Algorithm, Course, Frontier, Mode, Query, Rules};
use serde::Serialize;

use crate::state::board::Board;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    /// Whether each kind of setting bears on any of the searches.
    has_conventions: bool,
    has_dfs_order: bool,
    has_depth_limit: bool,
    has_recursive_form: bool,
    has_ties: bool,
    has_estimates: bool,
    /// Of the search that has the focus.
    rules: Rules,
    frontier: Frontier,
    follows_conventions: bool,
    course: Option<Course>,
    omits_goal: bool,
}

/// CS188 counts the nodes whose successors were asked for, and a goal's never are.
pub(super) fn omits_goal(course: Option<Course>) -> bool {
    course == Some(Course::Cs188)
}

impl Board {
    pub(super) fn choices(&self) -> Choices {
        let any = |holds: &dyn Fn(&Query) -> bool| self.searches.lanes.iter().any(|lane| holds(&lane.query));
        let takes_conventions = |query: &Query| {
            query.mode == Mode::Shortest && !query.bidirectional && query.algorithm.facts().takes_conventions
        };
        let frontier = |query: &Query| query.algorithm.facts().frontier;
        let has_stack = |query: &Query| frontier(query) == Frontier::Stack;
        let (focused, course) = (&self.lane().query, self.scene.conventions().course);
        Choices {
            has_conventions: any(&takes_conventions),
            has_dfs_order: any(&|query| takes_conventions(query) && has_stack(query)),
            has_depth_limit: any(&|query| takes_conventions(query) && query.algorithm == Algorithm::Dfs),
            has_recursive_form: any(&|query| {
                query.mode == Mode::AllPaths || has_stack(query) && query.rules().has_recursive_form()
            }),
            has_ties: any(&|query| {
                query.mode != Mode::AllPaths && frontier(query) == Frontier::PriorityQueue
            }),
            has_estimates: any(&|query| query.algorithm != Algorithm::Auto && query.algorithm.is_informed()),
            rules: focused.rules(),
            frontier: frontier(focused),
            follows_conventions: !focused.conventions.is_empty(),
            course,
            omits_goal: omits_goal(course),
        }
    }
}
