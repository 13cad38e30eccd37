//! The points on which courses differ.

use serde::Serialize;

use super::keywords::{Course, DfsOrder, GoalTest, Mode, Repeats, TieBreak};
use crate::algorithm::{Algorithm, Frontier};

/// Conventions as they are given. What is unset falls to the course, and then to the algorithm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    pub repeats: Option<Repeats>,
    pub goal_test: Option<GoalTest>,
    pub dfs_order: Option<DfsOrder>,
    /// A node this many moves from the start is taken and tested, and has no successors.
    pub depth_limit: Option<u32>,
    pub course: Option<Course>,
}

/// The conventions that a search runs by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    pub repeats: Repeats,
    pub goal_test: GoalTest,
    pub dfs_order: DfsOrder,
    pub depth_limit: Option<u32>,
    pub tie_break: TieBreak,
    /// An entry that takes a cheaper way counts as newly arrived. Otherwise it keeps its place among ties.
    pub requeues_replaced: bool,
}

impl Rules {
    /// Whether a depth-first search by these rules goes as a recursion does, which marks and tests a node on entry.
    pub fn has_recursive_form(self) -> bool {
        matches!(self.repeats, Repeats::Skip | Repeats::Path | Repeats::Tree)
            && self.goal_test == GoalTest::Expansion
    }
}

impl Conventions {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Those of them that have a meaning for this search. Any other makes it unsupported.
    pub fn applicable(self, algorithm: Algorithm, mode: Mode, bidirectional: bool) -> Self {
        let facts = algorithm.facts();
        if !facts.takes_conventions || mode != Mode::Shortest || bidirectional {
            return Self::default();
        }
        let has_stack = facts.frontier == Frontier::Stack;
        Self {
            dfs_order: self.dfs_order.filter(|_| has_stack),
            depth_limit: self.depth_limit.filter(|_| has_stack && !facts.deepens),
            ..self
        }
    }

    /// Those of them that have a meaning for at least one of `algorithms`.
    pub fn applicable_to_any(self, algorithms: &[Algorithm], mode: Mode, bidirectional: bool) -> Self {
        let each = algorithms.iter().map(|&algorithm| self.applicable(algorithm, mode, bidirectional));
        each.fold(Self::default(), |all, one| Self {
            repeats: all.repeats.or(one.repeats),
            goal_test: all.goal_test.or(one.goal_test),
            dfs_order: all.dfs_order.or(one.dfs_order),
            depth_limit: all.depth_limit.or(one.depth_limit),
            course: all.course.or(one.course),
        })
    }

    pub fn resolve(self, algorithm: Algorithm, tie_break: Option<TieBreak>) -> Rules {
        let preset = self.course.map(|course| course.conventions(algorithm)).unwrap_or_default();
        Rules {
            repeats: self.repeats.or(preset.repeats).unwrap_or(algorithm.facts().repeats),
            goal_test: self.goal_test.or(preset.goal_test).unwrap_or_default(),
            dfs_order: self.dfs_order.or(preset.dfs_order).unwrap_or_default(),
            depth_limit: self.depth_limit,
            tie_break: tie_break.or(self.course.and_then(Course::tie_break)).unwrap_or_default(),
            requeues_replaced: self.course == Some(Course::Aima),
        }
    }
}

impl Course {
    /// What the course sets for `algorithm`.
    pub fn conventions(self, algorithm: Algorithm) -> Conventions {
        use Algorithm::{Bfs, Dfs, Greedy};
        use DfsOrder::{First, Last};
        let (repeats, dfs_order) = match (self, algorithm) {
            (Self::Cs188, _) if algorithm.facts().deepens => (Some(Repeats::Path), Last),
            (Self::Cs188, _) => (Some(Repeats::Skip), Last),
            (Self::Cs50, Dfs) | (Self::Aima, Dfs | Greedy) => (Some(Repeats::Drop), Last),
            (Self::Aima, _) if algorithm.facts().deepens => (Some(Repeats::Tree), First),
            (Self::Cs50 | Self::Aima, _) => (None, Last),
        };
        let goal_test = (self == Self::Aima && algorithm == Bfs).then_some(GoalTest::Generation);
        let all = Conventions { repeats, goal_test, dfs_order: Some(dfs_order), ..Conventions::default() };
        all.applicable(algorithm, Mode::Shortest, false)
    }

    pub fn tie_break(self) -> Option<TieBreak> {
        (self != Self::Cs50).then_some(TieBreak::FirstIn)
    }
}
