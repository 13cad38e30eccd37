use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Cell;

mazewalk_base::keywords! {
    /// What a grid of numbers means.
    pub enum Numbers as "meaning of numbers" {
        /// 0 is floor, 1 a wall, 2 the start and 3 a goal.
        OneIsWall = "one-is-wall",
        /// 1 is floor, 0 a wall, 2 the start and 3 a goal.
        ZeroIsWall = "zero-is-wall",
        /// 0 is a wall, and any other number is the cost of entering its cell.
        Costs = "costs",
    }
}

impl Numbers {
    pub(crate) fn tile(self, value: u16) -> Option<Tile> {
        match (self, value) {
            (Self::OneIsWall, 1) | (Self::ZeroIsWall | Self::Costs, 0) => Some(Tile::Wall),
            (Self::Costs, cost) => Some(Tile::Cost(cost)),
            (_, 0 | 1) => Some(Tile::Cost(1)),
            (_, 2) => Some(Tile::Start),
            (_, 3) => Some(Tile::Goal),
            _ => None,
        }
    }
}

/// What a symbol or a number stands for. In JavaScript it is a number or a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
