use mazewalk_base::keywords;
use mazewalk_grid::{Diagonal, Direction};
use serde::Serialize;

use crate::Cause;

keywords! {
    pub enum Edges as "edges" {
        TopLeft = "top-left",
        BottomRight = "bottom-right",
        All = "all",
    }
}

/// The usual reason for failing as a program does. It is inferred from answers, never read from the code.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TestMistake"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Mistake {
    // It does not end.
    NeverMarks,
    EndlessLoop,
    TooSlow,
    // It fails in one situation.
    KeepsState,
    NeverFinds,
    StartIsGoal,
    Unreachable,
    // The search is sound, and the path is written wrongly.
    Backward,
    OmitsEnds,
    CountsFromOne,
    ListsVisits,
    // The search is sound, and the length is counted wrongly.
    CountsCells,
    OneTooFew,
    ChargesStart,
    ChargesCellLeft,
    RoughDiagonal,
    CountsVisits,
    // It searches the wrong maze.
    Swapped,
    FixedEnds,
    IgnoresWalls,
    CutsCorners { diagonal: Diagonal },
    OtherDiagonals { diagonal: Diagonal },
    MissingDirection { direction: Direction },
    TightBound { edges: Edges },
    LooseBound { edges: Edges },
    // It searches in the wrong order.
    IgnoresCosts,
    StackForQueue,
    StopsWhenAdded,
    NeverImproves,
    Overestimates,
}

impl Mistake {
    /// The cause that it implies, where single failures do not show it.
    pub(super) fn cause(self) -> Option<Cause> {
        match self {
            Self::CountsCells => Some(Cause::CountsCells),
            Self::IgnoresCosts => Some(Cause::IgnoresCosts),
            Self::StackForQueue | Self::StopsWhenAdded | Self::NeverImproves | Self::Overestimates => {
                Some(Cause::NotCheapest)
            }
            _ => None,
        }
    }
}
