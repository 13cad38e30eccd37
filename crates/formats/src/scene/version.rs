//! Which version a scene is written as: the oldest that can say all of it, so that a copy of an older script
//! opens every scene that it can show, and refuses the others by name.

use mazewalk_base::Result;
use mazewalk_base::keyword::excerpt;

use super::{Key, Problem};

pub(super) const FIRST: &str = "1";
pub(super) const NEWEST: &str = "2";

/// An error if a scene of this version cannot be read.
pub(super) fn check(version: &str) -> Result<()> {
    if [FIRST, NEWEST].contains(&version) {
        return Ok(());
    }
    Err(Problem::NewerScene { version: excerpt(version), newest: NEWEST }.into())
}

impl Key {
    /// Whether version 1 has this key. That list is closed, so any key added is of a later version.
    pub(super) fn is_in_first_version(self) -> bool {
        use Key::*;
        matches!(self, Version | Label | Numbers | Start | Goals | Walls)
            || matches!(self, Mode | Algorithm | Compare | Bidirectional | MaxPaths | Closest)
            || matches!(self, Diagonal | MoveCost | Heuristic | HeuristicWeight | NeighborOrder | TieBreak)
            || matches!(self, Exercise | Panels | Step | Speed | Autoplay | Loop | Readonly | Lang | Theme)
    }

    /// The words that later versions have added to a key of version 1.
    fn later_words(self) -> &'static [&'static str] {
        match self {
            Self::Algorithm | Self::Compare => &["iddfs"],
            Self::TieBreak => &["name"],
            Self::Panels => &["tree"],
            _ => &[],
        }
    }
}

/// The version that these settings need.
pub(super) fn needed_for<'a>(mut values: impl Iterator<Item = (Key, &'a str)>) -> &'static str {
    let is_later = |(key, value): (Key, &str)| {
        !key.is_in_first_version() || value.split(' ').any(|word| key.later_words().contains(&word))
    };
    if values.any(is_later) { NEWEST } else { FIRST }
}
