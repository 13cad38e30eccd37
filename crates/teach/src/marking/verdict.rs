//! What marking found, as typed values. www/teach/words has the sentences. A node is named as the answer names it.

use mazewalk_formats::scene::Coordinates;
use mazewalk_grid::Heuristic;
use mazewalk_search::trace::Reason;
use mazewalk_search::{Algorithm, Frontier, NodeId};
use serde::Serialize;

use crate::Cause;
use crate::reading::ListKind;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields, rename = "Marked"))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// `None` for a right answer.
    pub cause: Option<Cause>,
    pub finding: Finding,
    pub hint: Option<Hint>,
    /// The parts of the answer that were marked.
    pub read: Vec<Reading>,
    /// How its cells were taken to be named.
    pub coordinates: Option<Coordinates>,
    pub is_graph: bool,
    #[serde(skip)]
    pub replay: Option<Replay>,
}

impl Verdict {
    pub(super) fn new(finding: Finding) -> Self {
        let cause = finding.cause();
        Self {
            cause,
            finding,
            hint: None,
            read: Vec::new(),
            coordinates: None,
            is_graph: false,
            replay: None,
        }
    }

    pub fn is_correct(&self) -> bool {
        self.cause.is_none()
    }

    pub fn is_wrong(&self) -> bool {
        self.cause.is_some_and(|cause| cause != Cause::Unreadable)
    }
}

/// An answer beside a right one that agrees with it for as long as any does.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub kind: ListKind,
    /// Up to the first that is no node.
    pub theirs: Vec<NodeId>,
    /// How many of them come before the fault.
    pub sound: usize,
    pub right: Vec<NodeId>,
    /// For an order: what is waiting when it goes wrong, the next to leave first.
    pub frontier: Vec<NodeId>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MarkedFinding"))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Finding {
    Cheapest,
    CheapestToItsGoal,
    FewestSteps,
    /// It is legal, and the algorithm promises no more.
    LegalRoute,
    RightOrder,
    RightLength,
    RightlyNoRoute,

    WrongStart {
        node: String,
        start: String,
    },
    Unfinished {
        node: String,
    },
    Outside {
        node: String,
    },
    UnknownNode {
        node: String,
    },
    Wall {
        node: String,
    },
    ThroughWall {
        from: String,
        to: String,
    },
    NotAdjacent {
        from: String,
        to: String,
    },
    NoDiagonals {
        from: String,
        to: String,
    },
    CutsCorner {
        from: String,
        to: String,
    },
    NoEdge {
        from: String,
        to: String,
    },
    PastDepthLimit {
        node: String,
        limit: u32,
    },
    /// From `node` on it cannot be a cheapest route.
    Detour {
        node: String,
        given: f64,
        right: f64,
    },
    /// The same, for a route of the fewest steps.
    CostlyShortcut {
        node: String,
        given: f64,
        right: f64,
    },
    TooManySteps {
        node: String,
        given: f64,
        right: f64,
    },

    WrongLength {
        given: f64,
        right: f64,
    },
    /// The route beside it is right, and has another length.
    NotItsLength {
        given: f64,
        right: f64,
    },
    /// Any route would do, and none has this length.
    NoSuchLength {
        given: f64,
        least: f64,
    },
    CountsStart {
        given: f64,
        right: f64,
    },
    IgnoresCosts {
        given: f64,
        right: f64,
    },
    MissedRoute,
    PhantomRoute {
        given: f64,
    },

    /// `at` counts from 1.
    NotWaiting {
        at: usize,
        node: String,
        frontier: Frontier,
    },
    TakenAlready {
        at: usize,
        node: String,
    },
    /// `priorities` are those of `first` and of `node`, such as "f = 7".
    Outranked {
        at: usize,
        node: String,
        first: String,
        reason: Reason,
        priorities: (Priority, Priority),
    },
    NotAddedNext {
        at: usize,
        node: String,
        expected: String,
        parent: String,
    },
    NoSuchPlace {
        at: usize,
        node: String,
    },
    BeginsElsewhere {
        node: String,
        start: String,
    },
    StopsEarly {
        node: String,
        next: String,
    },
    RunsOn {
        node: String,
    },

    NothingRead,
    Crashed,
    Abridged,
    UnclearDrawing,
    UnclearList,
    UnclearNumber {
        given: f64,
    },
    /// It gives different values for one thing.
    Conflicting,
    /// Only our own order is known for this kind of search.
    OrderNotJudged,
    TooManyRuns,
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MarkedPriority"))]
pub struct Priority {
    pub name: &'static str,
    pub value: f64,
}

impl Finding {
    pub fn cause(&self) -> Option<Cause> {
        use Finding::*;
        Some(match self {
            Cheapest | CheapestToItsGoal | FewestSteps | LegalRoute => return None,
            RightOrder | RightLength | RightlyNoRoute => return None,
            WrongStart { .. } | Unfinished { .. } => Cause::WrongEnds,
            Outside { .. } | UnknownNode { .. } | Wall { .. } | ThroughWall { .. } => Cause::IllegalMove,
            NotAdjacent { .. } | NoDiagonals { .. } | CutsCorner { .. } => Cause::IllegalMove,
            NoEdge { .. } | PastDepthLimit { .. } => Cause::IllegalMove,
            Detour { .. } | TooManySteps { .. } => Cause::NotCheapest,
            CostlyShortcut { .. } | IgnoresCosts { .. } => Cause::IgnoresCosts,
            WrongLength { .. } | NotItsLength { .. } | NoSuchLength { .. } => Cause::WrongLength,
            CountsStart { .. } => Cause::CountsCells,
            MissedRoute => Cause::MissedRoute,
            PhantomRoute { .. } => Cause::PhantomRoute,
            NotWaiting { .. } | TakenAlready { .. } | Outranked { .. } | NotAddedNext { .. } => {
                Cause::WrongOrder
            }
            NoSuchPlace { .. } | BeginsElsewhere { .. } | StopsEarly { .. } | RunsOn { .. } => {
                Cause::WrongOrder
            }
            NothingRead | Crashed | Abridged | UnclearDrawing | UnclearList => Cause::Unreadable,
            UnclearNumber { .. } | Conflicting | OrderNotJudged | TooManyRuns | TooLong => Cause::Unreadable,
        })
    }
}

/// The likely reason for a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MarkedHint"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Hint {
    /// It is a right order for another algorithm.
    OrderOf {
        algorithm: Algorithm,
    },
    StackForQueue,
    OtherNeighborOrder,
    OtherTieBreak,
    OtherConventions,
    NeverImproves,
    StopsWhenAdded,
    /// What is called a path is a right order of visits.
    OrderForPath,
    LeavesOutStart,
    NegativeIndex,
    AgainstEdge,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MarkedReading"))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Reading {
    Path {
        count: usize,
        is_backward: bool,
    },
    Moves {
        count: usize,
    },
    Drawing {
        count: usize,
    },
    /// `heuristic` is given where it is not the scene's own.
    Order {
        count: usize,
        is_as_added: bool,
        heuristic: Option<Heuristic>,
    },
    Length {
        value: f64,
    },
    NoRoute,
    /// The maze has thin walls, and the answer counts each as a cell.
    InBlocks,
}
