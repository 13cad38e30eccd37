//! Names for the start and the goal: `entrance`, `startRow`, `END_X`, `gy`.

use crate::read::reading::End;
use crate::read::text::vocabulary::is_among;

/// Each stem is before any that it begins with.
const STEMS: [(End, &str); 2] = [
    (End::Start, "starting start entrance entry entr source src beginning begin origin spawn initial init"),
    (End::Goal, "goal ending end exit destination dest dst target finish final"),
];
/// These name an end only where the other end is named too.
const WEAK_STEMS: [(End, &str); 2] =
    [(End::Start, "from player agent robot rat mouse hero"), (End::Goal, "to stop cheese treasure")];
const PREFIXES: &str = "maze grid default the my set pos point pt cell m k";
const SUFFIXES: &str = "position pos point pt cell node coordinates coordinate coords coord location loc state square \
    tile index idx";

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Row,
    Column,
    X,
    Y,
    /// `start[0]`.
    First,
    Second,
}

impl Axis {
    pub fn named(word: &str) -> Option<Self> {
        let names = [
            (Self::Row, "row r i line"),
            (Self::Column, "column col c j"),
            (Self::X, "x"),
            (Self::Y, "y"),
            (Self::First, "first"),
            (Self::Second, "second"),
        ];
        names.iter().find(|(_, words)| is_among(word, words)).map(|&(axis, _)| axis)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    Plain,
    /// It goes on with words that may change its sense, as `start_button` does.
    Loose,
    /// It is also used for other things, as `to` and `x1` are.
    Weak,
}

#[derive(Clone, Copy)]
pub struct Name {
    pub end: End,
    pub axis: Option<Axis>,
    pub certainty: Certainty,
}

impl Name {
    pub fn of(word: &str) -> Option<Self> {
        if word.len() > 40 {
            return None;
        }
        // E beside S is more often a compass point than an end.
        let lower = if word == "E" { word.into() } else { word.to_ascii_lowercase().replace('_', "") };
        Self::abbreviated(&lower).or_else(|| Self::from_stem(&lower, None)).or_else(|| {
            let mut prefixes = PREFIXES.split(' ').chain(["row", "column", "col", "x", "y", "r", "c"]);
            prefixes.find_map(|prefix| Self::from_stem(lower.strip_prefix(prefix)?, Axis::named(prefix)))
        })
    }

    /// `s`, `sx`, `ec`, `x1`.
    fn abbreviated(name: &str) -> Option<Self> {
        let (first, second) = name.split_at_checked(1).filter(|_| name.len() <= 2)?;
        let (end, certainty) = match (first, second) {
            (_, "1") => (End::Start, Certainty::Weak),
            (_, "2") => (End::Goal, Certainty::Weak),
            ("s", "" | "t") | ("b", "x" | "y") => (End::Start, Certainty::Weak),
            ("e" | "g" | "t", "") | ("e", "d") | ("t" | "f", "x" | "y" | "r" | "c" | "i" | "j") => {
                (End::Goal, Certainty::Weak)
            }
            ("s", _) => (End::Start, Certainty::Plain),
            ("e" | "g", _) => (End::Goal, Certainty::Plain),
            _ => return None,
        };
        let axis = match second {
            "1" | "2" => Some(Axis::named(first)?),
            "" | "t" | "d" if certainty == Certainty::Weak => None,
            _ => Some(Axis::named(second)?),
        };
        Some(Self { end, axis, certainty })
    }

    fn from_stem(name: &str, axis: Option<Axis>) -> Option<Self> {
        let find = |stems: &[(End, &str)]| {
            stems.iter().find_map(|&(end, stems)| {
                Some((end, stems.split(' ').find_map(|stem| name.strip_prefix(stem))?))
            })
        };
        let strong = find(&STEMS);
        let (end, rest) = strong.or_else(|| find(&WEAK_STEMS))?;
        let rest = rest.trim_end_matches(|last: char| last.is_ascii_digit());
        let rest = SUFFIXES
            .split(' ')
            .find_map(|word| rest.strip_prefix(word).or(rest.strip_suffix(word)))
            .unwrap_or(rest);
        let own_axis = Axis::named(rest);
        let certainty =
            match (strong.is_some(), own_axis.is_some() || matches!(rest, "" | "s" | "list" | "rc" | "xy")) {
                (true, true) => Certainty::Plain,
                (true, false) => Certainty::Loose,
                (false, true) => Certainty::Weak,
                (false, false) => return None,
            };
        Some(Self { end, axis: axis.or(own_axis), certainty })
    }
}
