//! How candidates for the maze compare, where a text holds several grids.

use std::cmp::Ordering;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Prospect {
    /// All alike, or named as a program's working memory.
    Spare,
    #[default]
    Possible,
    /// Several rows that are not all alike.
    Likely,
}

#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub prospect: Prospect,
    /// About how many cells it has.
    pub weight: usize,
}

impl Standing {
    /// The larger is better, but a spare grid of any size loses to a likely one.
    pub fn compare(self, other: Self) -> Ordering {
        match (self.prospect, other.prospect) {
            (Prospect::Likely, Prospect::Spare) => Ordering::Greater,
            (Prospect::Spare, Prospect::Likely) => Ordering::Less,
            _ => self.weight.cmp(&other.weight),
        }
    }
}
