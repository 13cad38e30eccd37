//! What each key's value may be.

use std::str::FromStr;

use super::Key;
use crate::error::{Error, Result, error};
use crate::{Algorithm, Mode, Query};
use mazewalk_base::keyword::{find, quoted};
use mazewalk_base::keywords;
use mazewalk_grid::plan::{check_ranges, full_order};

keywords! {
    /// A task for the student.
    pub enum Exercise as "exercise" {
        NextCell = "next-cell",
        DrawPath = "draw-path",
        Check = "check",
    }
}

const PANELS: &[&str] = &["tools", "settings", "frontier", "code", "paths", "all", "none"];
const MAX_LABEL_CHARS: usize = 1000;

/// The values that Rust acts on. The others are checked here and used by the element's shell.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Settings {
    pub mode: Option<Mode>,
    pub algorithm: Option<Algorithm>,
    pub compare: Vec<Algorithm>,
    pub exercise: Option<Exercise>,
    pub step: Option<u32>,
    pub speed: Option<f64>,
    pub query: Query,
}

/// A value as it is stored: on one line and, unless it is free text, in one spelling.
pub(super) fn tidy(key: Key, value: &str) -> String {
    let is_gap =
        |symbol: char| symbol.is_whitespace() || symbol.is_control() || symbol == ',' && is_list(key);
    let words = value.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match key {
        Key::Label => words,
        Key::NeighborOrder => words.to_ascii_uppercase(),
        _ => words.to_ascii_lowercase(),
    }
}

fn is_list(key: Key) -> bool {
    matches!(key, Key::Compare | Key::NeighborOrder | Key::Panels)
}

impl Settings {
    /// Takes in one tidy value.
    pub fn apply(&mut self, key: Key, value: &str) -> Result<()> {
        let expected = |what: &str| error!(InvalidOption, "\"{key}\" must be {what}, not {}.", quoted(value));
        let flag = || value.parse::<bool>().map_err(|_| expected("true or false"));
        let one_of = |words| find(value, words, key.name()).map(|_| ());
        let query = &mut self.query;
        match key {
            Key::Mode => self.mode = Some(value.parse()?),
            Key::Algorithm => self.algorithm = Some(value.parse()?),
            Key::Compare => {
                self.compare = list(value)?;
                if !(2..=4).contains(&self.compare.len()) {
                    return Err(expected("two to four algorithms"));
                }
            }
            Key::Diagonal => query.diagonal = value.parse()?,
            Key::MoveCost => query.move_cost = value.parse()?,
            Key::Heuristic => query.heuristic = Some(value.parse()?),
            Key::HeuristicWeight => {
                query.heuristic_weight =
                    number(value).ok_or_else(|| expected("a number from 0 to 1,000,000"))?
            }
            Key::Bidirectional => query.bidirectional = flag()?,
            Key::NeighborOrder => query.neighbor_order = list(value)?,
            Key::TieBreak => query.tie_break = Some(value.parse()?),
            Key::MaxPaths => {
                query.max_paths = value.parse::<u32>().map_err(|_| expected("a whole number"))? as usize
            }
            Key::Closest => query.closest = flag()?,
            Key::Exercise => self.exercise = Some(value.parse()?),
            Key::Step if value == "end" => self.step = Some(u32::MAX),
            Key::Step => self.step = Some(value.parse().map_err(|_| expected("a whole number or end"))?),
            Key::Speed if value == "auto" => {}
            Key::Speed => {
                let speed = number(value).filter(|&speed| speed > 0.0);
                self.speed = Some(speed.ok_or_else(|| expected("steps a second, above 0, or auto"))?);
            }
            Key::Autoplay | Key::Loop | Key::Readonly => _ = flag()?,
            Key::Panels => value.split(' ').try_for_each(|panel| find(panel, PANELS, "panel").map(|_| ()))?,
            Key::Theme => one_of(&["auto", "light", "dark"])?,
            // Any language tag is taken, as in HTML; the shell falls back to English.
            Key::Lang if value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') => {}
            Key::Lang => return Err(expected("a language, such as en or zh")),
            Key::Label if value.chars().count() <= MAX_LABEL_CHARS => {}
            Key::Label => return Err(expected("at most 1,000 characters")),
            Key::Version | Key::Numbers | Key::Start | Key::Goals | Key::Walls => {
                return Err(error!(InvalidOption, "\"{key}\" belongs in the scene's text."));
            }
        }
        check_ranges(query)?;
        full_order(&query.neighbor_order).map(|_| ())
    }
}

fn list<T: FromStr<Err = Error>>(value: &str) -> Result<Vec<T>> {
    value.split(' ').map(str::parse).collect()
}

/// An unsigned number, such as `2`, `.5` or `1.5e3`.
fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite() && number.is_sign_positive())
}
