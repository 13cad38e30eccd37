//! A query, filled in by `www/api/question.ts` and kept from one call to the next.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use mazewalk_grid::{Cell, Error, Goals, Query};
use wasm_bindgen::prelude::*;

use crate::Thrown;
use crate::arrays::{TypedArray, with_capacity};

#[wasm_bindgen]
pub struct Question(pub(crate) Query);

#[wasm_bindgen]
impl Question {
    #[wasm_bindgen(constructor)]
    pub fn new(
        weight: Option<f64>,
        max_paths: Option<f64>,
        bidirectional: bool,
        closest: bool,
        record_order: bool,
    ) -> Self {
        let defaults = Query::default();
        Self(Query {
            heuristic_weight: weight.unwrap_or(defaults.heuristic_weight),
            // The cast saturates, so Infinity is no limit.
            max_paths: max_paths.map_or(defaults.max_paths, |most| most as usize),
            bidirectional,
            closest,
            record_order,
            ..defaults
        })
    }

    /// Sets an option whose value is a keyword, or adds a direction to `neighborOrder`.
    pub fn choose(&mut self, option: &str, word: &str) -> Result<(), Thrown> {
        let query = &mut self.0;
        match option {
            "mode" => query.mode = word.parse()?,
            "algorithm" => query.algorithm = word.parse()?,
            "diagonal" => query.diagonal = word.parse()?,
            "moveCost" => query.move_cost = word.parse()?,
            "heuristic" => query.heuristic = Some(word.parse()?),
            "tieBreak" => query.tie_break = Some(word.parse()?),
            _ => query.neighbor_order.push(word.parse()?),
        }
        Ok(())
    }

    /// Sets the start, and leaves the goals to the maze or else the border.
    pub fn begin(&mut self, has_start: bool, row: u32, col: u32, to_border: bool) {
        self.0.start = has_start.then_some(Cell::new(row, col));
        self.0.goals = if to_border { Goals::Border } else { Goals::Marked };
    }

    /// Sets the goals, from the row and column of each.
    #[wasm_bindgen(js_name = endAt)]
    pub fn end_at(&mut self, pairs: &TypedArray) -> Result<(), Thrown> {
        let pairs: Vec<u32> = pairs.copy_in()?;
        let mut goals = with_capacity(pairs.len() / 2)?;
        goals.extend(pairs.as_chunks().0.iter().map(|&[row, col]| Cell::new(row, col)));
        self.0.goals = Goals::Cells(goals);
        Ok(())
    }
}

pub(crate) fn keyword<T: FromStr<Err = Error>>(word: Option<String>) -> Result<Option<T>, Error> {
    word.map(|word| word.parse()).transpose()
}
