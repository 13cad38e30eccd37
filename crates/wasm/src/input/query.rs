//! `start`, `mode` and `SolveOptions`.

use mazewalk_grid::{Conventions, Diagonal, Direction, Goals, Mode, Query};
use wasm_bindgen::prelude::*;

use super::Misuse;
use super::cell::{CellList, read_cell};
use super::options::Options;
use super::value::{Argument, fields, is_integer, setting};
use crate::error::Result;

pub(crate) const SOLVE_OPTIONS: &[&str] = &[
    "goals",
    "algorithm",
    "diagonal",
    "moveCost",
    "heuristic",
    "heuristicWeight",
    "bidirectional",
    "neighborOrder",
    "tieBreak",
    "maxPaths",
    "closest",
    "recordOrder",
];

pub(crate) const CONVENTIONS: &[&str] = &["course", "repeats", "goalTest", "dfsOrder", "depthLimit"];

pub(crate) fn read_query(start: &JsValue, mode: Mode, options: &Options) -> Result<Query> {
    let defaults = Query::default();
    Ok(Query {
        mode,
        heuristic_weight: read_weight(options)?.unwrap_or(defaults.heuristic_weight),
        max_paths: read_max_paths(options)?.unwrap_or(defaults.max_paths),
        start: if start.is_null() { None } else { Some(read_cell(start, "The start")?) },
        goals: options.get("goals").map_or(Ok(Goals::Marked), |goals| read_goals(&goals))?,
        bidirectional: options.flag("bidirectional")?.unwrap_or_default(),
        closest: options.flag("closest")?.unwrap_or_default(),
        record_order: options.flag("recordOrder")?.unwrap_or_default(),
        algorithm: options.keyword("algorithm")?.unwrap_or_default(),
        diagonal: read_diagonal(options)?,
        move_cost: options.keyword("moveCost")?.unwrap_or_default(),
        heuristic: options.keyword("heuristic")?,
        tie_break: options.keyword("tieBreak")?,
        conventions: read_conventions(options)?,
        neighbor_order: options
            .get("neighborOrder")
            .map_or(Ok(Vec::new()), |order| read_directions(&order))?,
        ..defaults
    })
}

pub(crate) fn read_mode(value: &JsValue) -> Result<Mode> {
    let mode =
        setting(value, "The mode").keyword_of(r#""shortest", "all-exits", "all-shortest" or "all-paths""#);
    mode.map_err(|refusal| if value.is_object() { Misuse::ModeLeftOut.into() } else { refusal })
}

pub(crate) fn read_conventions(options: &Options) -> Result<Conventions> {
    // The cast saturates, and no search goes that deep.
    let depth =
        |limit: Argument<_>| limit.integer("an integer from 0", 0.0..=f64::MAX).map(|limit| limit as u32);
    Ok(Conventions {
        course: options.keyword("course")?,
        repeats: options.keyword("repeats")?,
        goal_test: options.keyword("goalTest")?,
        dfs_order: options.keyword("dfsOrder")?,
        depth_limit: options.get("depthLimit").map(depth).transpose()?,
    })
}

pub(crate) fn read_weight(options: &Options) -> Result<Option<f64>> {
    options.get("heuristicWeight").map(|weight| weight.number("a number", |_| true)).transpose()
}

pub(crate) fn read_max_paths(options: &Options) -> Result<Option<usize>> {
    let Some(most) = options.get("maxPaths") else { return Ok(None) };
    let is_valid = |most: f64| most >= 1.0 && (is_integer(most) || most.is_infinite());
    // The cast saturates, so Infinity is no limit.
    Ok(Some(most.number("a positive integer or Infinity", is_valid)? as usize))
}

pub(crate) fn read_diagonal(options: &Options) -> Result<Diagonal> {
    match options.get("diagonal") {
        Some(rule) if rule.value.as_bool().is_some() => {
            Err(rule.refusal(r#""never", "no-corner-cutting", "one-corner" or "always""#))
        }
        Some(rule) => rule.keyword(),
        None => Ok(Diagonal::default()),
    }
}

fn read_goals(goals: &Argument<&'static str>) -> Result<Goals> {
    if goals.value.is_string() && *goals.value == "border" {
        return Ok(Goals::Border);
    }
    let expected = r#"an array of cells, such as [goal], or "border""#;
    CellList { expected, one: "goal", role: "The goal" }.read(goals).map(Goals::Cells)
}

fn read_directions(order: &Argument<&'static str>) -> Result<Vec<Direction>> {
    // One more than there are is enough to name the one that is repeated.
    let count = order.array_length(r#"an array such as ["N", "E"]"#)?.min(Direction::ALL.len() + 1);
    let direction = |at| setting(&fields(order.value).at(at)?, "Each direction in neighborOrder").keyword();
    (0..count).map(direction).collect()
}
