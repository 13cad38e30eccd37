//! The ways in which correct programs differ, and which of them a scene leaves open.

use mazewalk_search::{Algorithm, Course, DfsOrder, Frontier, GoalTest, Guarantee, Repeats, TieBreak};

use crate::marking::task::Stated;

/// What a program does on taking an entry whose node it has expanded before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stale {
    Thrown,
    /// It is printed, and then thrown away.
    Listed,
    Expanded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    WhenTaken,
    WhenFirstAdded,
    WheneverAdded,
}

/// One way to write a search. Where it has no neighbour order or tie-break, each step may have any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    pub algorithm: Algorithm,
    pub listing: Listing,
    pub has_neighbor_order: bool,
    pub tie_break: Option<TieBreak>,
    pub repeats: Repeats,
    pub stale: Stale,
    /// An entry that takes a cheaper way counts as newly arrived.
    pub requeues: bool,
    pub goal_test: GoalTest,
    pub dfs_order: DfsOrder,
    /// It pushes successors last first, so that the first is on top.
    pub pushes_reversed: bool,
    pub depth_limit: Option<u32>,
    /// It has a shortcut that the scene does not ask for, and that can miss the best route.
    pub is_risky: bool,
}

impl Habits {
    /// Those that are open, the most usual first. Some differ from the others only where a node is listed twice.
    pub fn all(algorithm: Algorithm, stated: Stated, listing: Listing, lists_twice: bool) -> Vec<Self> {
        use {Repeats::*, Stale::*};
        let (facts, given) = (algorithm.facts(), stated.conventions);
        let is_stack = facts.frontier == Frontier::Stack;
        let as_taught = |repeats| (repeats, if repeats == Skip { Thrown } else { Expanded });
        let mut repeats = vec![as_taught(given.repeats.unwrap_or(facts.repeats))];
        if given.repeats.is_none() {
            repeats.extend([Skip, Drop].map(as_taught));
        }
        if given.repeats.is_none() && lists_twice {
            repeats.extend([Reopen, Path, Tree].map(as_taught));
            repeats.extend([(Skip, Listed), (Skip, Expanded), (Replace, Listed)]);
            repeats.extend([(Tree, Thrown), (Tree, Listed)]);
        }
        let plain = Self {
            algorithm,
            listing,
            has_neighbor_order: stated.neighbor_order,
            tie_break: stated.tie_break,
            repeats: facts.repeats,
            stale: Expanded,
            requeues: given.course == Some(Course::Aima),
            goal_test: given.goal_test.unwrap_or_default(),
            dfs_order: given.dfs_order.unwrap_or_default(),
            pushes_reversed: false,
            depth_limit: if facts.deepens { Some(0) } else { given.depth_limit },
            is_risky: false,
        };
        let mut all: Vec<Self> = Vec::new();
        for (repeats, stale) in repeats {
            let is_risky = given.repeats.is_none()
                && match facts.guarantee {
                    Guarantee::Cheapest => repeats == Drop,
                    _ => facts.deepens && !(matches!(repeats, Reopen | Path | Tree) && stale == Expanded),
                };
            let habits = Self { repeats, stale, is_risky, ..plain };
            all.extend((!all.contains(&habits)).then_some(habits));
        }
        let mut vary =
            |change: &dyn Fn(Self) -> Option<Self>| all.extend(all.clone().into_iter().filter_map(change));
        if stated.tie_break.is_some() && given.repeats.is_none() && !plain.requeues {
            vary(&|it| matches!(it.repeats, Replace | Reopen).then_some(Self { requeues: true, ..it }));
        }
        if is_stack && given.dfs_order.is_none() && (stated.neighbor_order || listing != Listing::WhenTaken) {
            vary(&|it| Some(Self { dfs_order: DfsOrder::Last, ..it }));
        }
        if is_stack && listing != Listing::WhenTaken {
            let reversed = |it| Self { dfs_order: DfsOrder::Last, pushes_reversed: true, ..it };
            vary(&|it| (it.dfs_order == DfsOrder::First).then_some(reversed(it)));
        }
        if facts.deepens {
            vary(&|it| Some(Self { depth_limit: Some(1), ..it }));
        }
        if given.goal_test.is_none() {
            let is_risky = facts.guarantee == Guarantee::Cheapest;
            vary(&|it| {
                Some(Self { goal_test: GoalTest::Generation, is_risky: it.is_risky || is_risky, ..it })
            });
        }
        all
    }
}
