use mazewalk_grid::Direction;
use mazewalk_search::NodeId;

use super::vocabulary::{Sense, Senses};

/// One entry of a path or an order, as it was written.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// Which number is the row, and what it counts from, is not known yet.
    Cell(i64, i64),
    Move(Direction),
    Node(NodeId),
    /// A name that the graph lacks.
    Unknown(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// How many digits it has after the point.
    pub decimals: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Word(String, Senses),
    Number(Number),
    Item(Item),
    Open(char),
    Close,
    /// Or an equals sign.
    Colon,
    /// A comma, or a line break inside brackets.
    Comma,
    /// Or a dash.
    Arrow,
    /// The end of a sentence.
    Stop,
    Ellipsis,
}

impl Token {
    pub fn senses(&self) -> Senses {
        if let Self::Word(_, senses) = self { *senses } else { Senses::default() }
    }

    pub fn has(&self, sense: Sense) -> bool {
        self.senses().has(sense)
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Word(..))
    }

    pub fn is_item(&self) -> bool {
        matches!(self, Self::Item(_))
    }

    pub fn is_separator(&self) -> bool {
        matches!(self, Self::Comma | Self::Arrow)
    }

    pub fn integer(&self) -> Option<i64> {
        match self {
            Self::Number(Number { value, .. }) if value.fract() == 0.0 => Some(*value as i64),
            _ => None,
        }
    }
}
