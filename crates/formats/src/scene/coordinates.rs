//! How cells are named to a reader. Scenes and the API always give (row, col), from 0 at the top left.

use std::str::FromStr;

use mazewalk_base::{Error, Result, keywords};
use serde::Serialize;

use super::Key;
use super::problem::{Expected, Problem};
use crate::Cell;

keywords! {
    /// One of the three choices that make up [`Coordinates`], each with its default first.
    pub enum Habit as "coordinates" {
        RowCol = "row-col",
        Xy = "x-y",
        FromZero = "from-0",
        FromOne = "from-1",
        YDown = "y-down",
        YUp = "y-up",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Coordinates {
    /// The column comes first.
    pub is_xy: bool,
    pub is_from_one: bool,
    /// Rows are counted from the bottom.
    pub is_y_up: bool,
}

impl Coordinates {
    /// The number shown for one of `rows` rows.
    pub fn row_number(self, row: u32, rows: u32) -> i64 {
        let (row, rows) = (i64::from(row), i64::from(rows));
        i64::from(self.is_from_one) + if self.is_y_up { rows - 1 - row } else { row }
    }

    pub fn col_number(self, col: u32) -> i64 {
        i64::from(self.is_from_one) + i64::from(col)
    }

    /// Such as `(3,1)`.
    pub fn name(self, cell: Cell, rows: u32) -> String {
        let (row, col) = (self.row_number(cell.row, rows), self.col_number(cell.col));
        if self.is_xy { format!("({col},{row})") } else { format!("({row},{col})") }
    }
}

impl FromStr for Coordinates {
    type Err = Error;

    fn from_str(words: &str) -> Result<Self> {
        let habits = words.split(' ').map(str::parse).collect::<Result<Vec<Habit>>>()?;
        let either = |default, other| match (habits.contains(&default), habits.contains(&other)) {
            (true, true) => Err(Problem::BadKeyValue {
                key: Key::Coordinates.name(),
                expected: Expected::Coordinates,
                value: mazewalk_base::keyword::excerpt(words),
            }),
            (_, is_other) => Ok(is_other),
        };
        Ok(Self {
            is_xy: either(Habit::RowCol, Habit::Xy)?,
            is_from_one: either(Habit::FromZero, Habit::FromOne)?,
            is_y_up: either(Habit::YDown, Habit::YUp)?,
        })
    }
}

/// Parts a value into its keywords, however they are spaced: `(x, y) from 1` is `x-y from-1`. What is no keyword
/// is left as it is.
pub(super) fn respell(text: &str) -> String {
    let bare = |text: &str| -> String {
        text.to_lowercase()
            .replace("column", "col")
            .chars()
            .filter(|symbol| symbol.is_alphanumeric())
            .collect()
    };
    let (typed, mut words) = (bare(text), Vec::new());
    let mut rest = typed.as_str();
    while let Some((word, after)) =
        Habit::ALL.iter().find_map(|habit| Some((habit.name(), rest.strip_prefix(&bare(habit.name()))?)))
    {
        words.push(word);
        rest = after;
    }
    if rest.is_empty() && !words.is_empty() { words.join(" ") } else { text.to_ascii_lowercase() }
}
