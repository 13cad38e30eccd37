//! A trial's verdict, with no words in it.

use serde::Serialize;

use super::{Finding, Mistake, Question, Reply, Trap};
use crate::Cause;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TestReport", optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Mazes of the suite. Those tried while shrinking are not counted.
    pub tried: usize,
    pub failed: usize,
    /// How many of the mazes tried were traps, and their kinds.
    pub traps: usize,
    pub trap_kinds: Vec<Trap>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TestFailure", optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    /// These two are about the program's failures as a whole. The rest is about one small maze.
    pub cause: Cause,
    pub mistake: Option<Mistake>,
    pub finding: Finding,
    pub reply: Reply,
    pub question: Question,
    pub scene: String,
    /// No row, column, wall or cost can go.
    pub is_minimal: bool,
    /// How many mazes the program had been given before this one.
    pub call: usize,
}
