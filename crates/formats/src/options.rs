use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Cell, Numbers};

/// What a symbol or a number stands for. In JavaScript it is a number or a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Tile {
    Wall,
    Start,
    Goal,
    /// Floor, at 1 or more.
    #[serde(untagged)]
    Cost(u16),
}

/// What the caller knows about a maze, so that it need not be guessed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    pub numbers: Option<Numbers>,
    /// The legend, by each symbol or number as it is written. It replaces every guess.
    pub tiles: Option<BTreeMap<String, Tile>>,
    /// Replaces the start that the text marks or names.
    pub start: Option<Cell>,
    /// Replace the goals that the text marks or names.
    pub goals: Option<Vec<Cell>>,
}

impl From<Option<Numbers>> for ReadOptions {
    fn from(numbers: Option<Numbers>) -> Self {
        Self { numbers, ..Self::default() }
    }
}
