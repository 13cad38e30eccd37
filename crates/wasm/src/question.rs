//! A query, read from the checked object that `www/api/question.ts` builds.

use std::str::FromStr;

use js_sys::Uint32Array;
use mazewalk_core::{Cell, Error, Goals, Query, Result};
use wasm_bindgen::prelude::*;

use crate::arrays::{CopyIn, with_capacity};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type Question;

    /// The row and column of the start, if `hasStart`, and then of each listed goal.
    #[wasm_bindgen(method, getter)]
    fn cells(this: &Question) -> Uint32Array;
    #[wasm_bindgen(method, getter = hasStart)]
    fn has_start(this: &Question) -> bool;
    #[wasm_bindgen(method, getter = hasGoals)]
    fn has_goals(this: &Question) -> bool;
    #[wasm_bindgen(method, getter = toBorder)]
    fn to_border(this: &Question) -> bool;
    #[wasm_bindgen(method, getter)]
    fn settings(this: &Question) -> Settings;

    #[derive(PartialEq)]
    type Settings;

    #[wasm_bindgen(method, getter)]
    fn mode(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn algorithm(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn diagonal(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter = moveCost)]
    fn move_cost(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn heuristic(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter = heuristicWeight)]
    fn heuristic_weight(this: &Settings) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn bidirectional(this: &Settings) -> bool;
    #[wasm_bindgen(method, getter = neighborOrder)]
    fn neighbor_order(this: &Settings) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter = tieBreak)]
    fn tie_break(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter = maxPaths)]
    fn max_paths(this: &Settings) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn closest(this: &Settings) -> bool;
    #[wasm_bindgen(method, getter = recordOrder)]
    fn record_order(this: &Settings) -> bool;
}

thread_local! {
    /// The settings parsed last, as a query with no cells.
    static PARSED: std::cell::Cell<Option<(Settings, Query)>> = const { std::cell::Cell::new(None) };
}

impl Question {
    pub(crate) fn to_query(&self) -> Result<Query> {
        let settings = self.settings();
        let parsed = match PARSED.take() {
            Some((known, parsed)) if known == settings => parsed,
            _ => settings.parse()?,
        };
        PARSED.set(Some((settings, parsed.clone())));

        let pairs = self.cells().copy_in()?;
        let mut cells = pairs.as_chunks().0.iter().map(|&[row, col]| Cell::new(row, col));
        Ok(Query {
            start: if self.has_start() { cells.next() } else { None },
            goals: if self.has_goals() {
                let mut goals = with_capacity(cells.len())?;
                goals.extend(cells);
                Goals::Cells(goals)
            } else if self.to_border() {
                Goals::Border
            } else {
                Goals::Marked
            },
            ..parsed
        })
    }
}

impl Settings {
    fn parse(&self) -> Result<Query> {
        let defaults = Query::default();
        let directions = self.neighbor_order().unwrap_or_default();
        Ok(Query {
            mode: keyword(self.mode())?.unwrap_or_default(),
            algorithm: keyword(self.algorithm())?.unwrap_or_default(),
            diagonal: keyword(self.diagonal())?.unwrap_or_default(),
            move_cost: keyword(self.move_cost())?.unwrap_or_default(),
            heuristic: keyword(self.heuristic())?,
            heuristic_weight: self.heuristic_weight().unwrap_or(defaults.heuristic_weight),
            bidirectional: self.bidirectional(),
            neighbor_order: directions.iter().map(|word| word.parse()).collect::<Result<_>>()?,
            tie_break: keyword(self.tie_break())?.unwrap_or_default(),
            // The cast saturates, so Infinity is no limit.
            max_paths: self.max_paths().map_or(defaults.max_paths, |most| most as usize),
            closest: self.closest(),
            record_order: self.record_order(),
            ..defaults
        })
    }
}

pub(crate) fn keyword<T: FromStr<Err = Error>>(word: Option<String>) -> Result<Option<T>> {
    word.map(|word| word.parse()).transpose()
}
