use std::collections::BTreeMap;

use crate::Numbers;

/// What a symbol or a number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Floor, at 1 or more.
    Cost(u16),
    Wall,
    Start,
    Goal,
}

/// What the caller knows about a maze, so that it need not be guessed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    pub numbers: Option<Numbers>,
    /// The legend, by each symbol or number as it is written.
    pub tiles: Option<BTreeMap<String, Tile>>,
}

impl From<Option<Numbers>> for ReadOptions {
    fn from(numbers: Option<Numbers>) -> Self {
        Self { numbers, ..Self::default() }
    }
}
