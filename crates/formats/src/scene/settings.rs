//! What each key's value may be.

use std::str::FromStr;

use super::Key;
use super::coordinates::{self, Coordinates, Habit};
use super::look::{CellLabels, WallStyle};
use super::problem::{Expected, Problem};
use crate::{Algorithm, Mode, Numbers, Query};
use mazewalk_base::keyword::{excerpt, find};
use mazewalk_base::keywords;
use mazewalk_base::{Error, Result};
use mazewalk_graph::search::NeighborOrder;
use mazewalk_grid::plan::{check_ranges, full_order};
use mazewalk_grid::{Course, DfsOrder, Diagonal, GoalTest, Heuristic, MoveCost, Repeats, TieBreak};

keywords! {
    /// A task for the student.
    pub enum Exercise as "exercise" {
        NextCell = "next-cell",
        DrawPath = "draw-path",
        Check = "check",
    }
}

const PANELS: &[&str] = &["tools", "settings", "frontier", "code", "paths", "tree", "all", "none"];
const THEMES: &[&str] = &["auto", "light", "dark"];
const MAX_LABEL_CHARS: usize = 1000;

/// The values that Rust acts on. The others are checked here and used by the element's shell.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Settings {
    pub mode: Option<Mode>,
    pub algorithm: Option<Algorithm>,
    pub compare: Vec<Algorithm>,
    pub exercise: Option<Exercise>,
    pub wall_style: WallStyle,
    pub cell_labels: CellLabels,
    pub step: Option<u32>,
    pub speed: Option<f64>,
    pub coordinates: Coordinates,
    /// `neighbor-order`, where it is a graph's.
    pub node_order: Option<NeighborOrder>,
    pub query: Query,
}

/// A value as it is stored: on one line and, unless it is free text, in one spelling.
pub(super) fn tidy(key: Key, value: &str) -> String {
    let is_gap =
        |symbol: char| symbol.is_whitespace() || symbol.is_control() || symbol == ',' && is_list(key);
    let words = value.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match key {
        Key::Label => words,
        Key::NeighborOrder if words.to_ascii_lowercase().parse::<NeighborOrder>().is_ok() => {
            words.to_ascii_lowercase()
        }
        Key::NeighborOrder => words.to_ascii_uppercase(),
        Key::Coordinates => coordinates::respell(&words),
        Key::Compare => {
            words.split(' ').map(|word| respell(Key::Algorithm, word)).collect::<Vec<_>>().join(" ")
        }
        _ => respell(key, &words),
    }
}

pub(super) fn is_valid(key: Key, value: &str) -> bool {
    !value.is_empty() && Settings::default().apply(key, &tidy(key, value)).is_ok()
}

/// The keyword that `next cell`, `A*` or `lowH` stands for, or else the text in lower case.
fn respell(key: Key, text: &str) -> String {
    let bare = |text: &str| text.to_ascii_lowercase().replace('*', "star").replace([' ', '-', '_'], "");
    let typed = bare(text);
    let keyword = keywords_of(key).into_iter().find(|keyword| bare(keyword) == typed);
    keyword.map_or_else(|| text.to_ascii_lowercase(), String::from)
}

/// The words that a key's value is made of. One that takes a number, a flag or free text has none.
pub(super) fn keywords_of(key: Key) -> Vec<&'static str> {
    fn names<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<&'static str> {
        all.iter().copied().map(name).collect()
    }
    match key {
        Key::Mode => names(Mode::ALL, Mode::name),
        Key::Algorithm | Key::Compare => names(Algorithm::ALL, Algorithm::name),
        Key::Course => names(Course::ALL, Course::name),
        Key::Repeats => names(Repeats::ALL, Repeats::name),
        Key::GoalTest => names(GoalTest::ALL, GoalTest::name),
        Key::DfsOrder => names(DfsOrder::ALL, DfsOrder::name),
        Key::Coordinates => names(Habit::ALL, Habit::name),
        Key::Diagonal => names(Diagonal::ALL, Diagonal::name),
        Key::MoveCost => names(MoveCost::ALL, MoveCost::name),
        Key::Heuristic => names(Heuristic::ALL, Heuristic::name),
        Key::TieBreak => names(TieBreak::ALL, TieBreak::name),
        Key::Exercise => names(Exercise::ALL, Exercise::name),
        Key::WallStyle => names(WallStyle::ALL, WallStyle::name),
        Key::CellLabels => names(CellLabels::ALL, CellLabels::name),
        Key::Numbers => names(Numbers::ALL, Numbers::name),
        Key::Panels => PANELS.to_vec(),
        Key::Theme => THEMES.to_vec(),
        _ => Vec::new(),
    }
}

fn is_list(key: Key) -> bool {
    matches!(key, Key::Compare | Key::NeighborOrder | Key::Panels)
}

impl Settings {
    /// Takes in one tidy value.
    pub fn apply(&mut self, key: Key, value: &str) -> Result<()> {
        let expected =
            |expected| Error::from(Problem::BadKeyValue { key: key.name(), expected, value: excerpt(value) });
        let flag = || value.parse::<bool>().map_err(|_| expected(Expected::Flag));
        let one_of = |words| find(value, words, key.name()).map(|_| ());
        let query = &mut self.query;
        match key {
            Key::Mode => self.mode = Some(value.parse()?),
            Key::Algorithm => self.algorithm = Some(value.parse()?),
            Key::Compare => {
                self.compare = list(value)?;
                if !(2..=4).contains(&self.compare.len()) {
                    return Err(expected(Expected::Algorithms));
                }
            }
            Key::Course => query.conventions.course = Some(value.parse()?),
            Key::Repeats => query.conventions.repeats = Some(value.parse()?),
            Key::GoalTest => query.conventions.goal_test = Some(value.parse()?),
            Key::DfsOrder => query.conventions.dfs_order = Some(value.parse()?),
            Key::DepthLimit => {
                query.conventions.depth_limit =
                    Some(value.parse().map_err(|_| expected(Expected::WholeNumber))?)
            }
            Key::Backtracking => query.backtracking = flag()?,
            Key::Coordinates => self.coordinates = value.parse()?,
            Key::Diagonal => query.diagonal = value.parse()?,
            Key::MoveCost => query.move_cost = value.parse()?,
            Key::Heuristic => query.heuristic = Some(value.parse()?),
            Key::HeuristicWeight => {
                query.heuristic_weight = number(value).ok_or_else(|| expected(Expected::Weight))?
            }
            Key::Bidirectional => query.bidirectional = flag()?,
            Key::NeighborOrder if let Ok(order) = value.parse() => self.node_order = Some(order),
            Key::NeighborOrder => query.neighbor_order = list(value)?,
            Key::TieBreak => query.tie_break = Some(value.parse()?),
            Key::MaxPaths => {
                query.max_paths = value.parse::<u32>().map_err(|_| expected(Expected::WholeNumber))? as usize
            }
            Key::Closest => query.closest = flag()?,
            Key::Exercise => self.exercise = Some(value.parse()?),
            Key::WallStyle => self.wall_style = value.parse()?,
            Key::CellLabels => self.cell_labels = value.parse()?,
            Key::Step if value == "end" => self.step = Some(u32::MAX),
            Key::Step => self.step = Some(value.parse().map_err(|_| expected(Expected::Step))?),
            Key::Speed if value == "auto" => {}
            Key::Speed => {
                let speed = number(value).filter(|&speed| speed > 0.0);
                self.speed = Some(speed.ok_or_else(|| expected(Expected::Speed))?);
            }
            Key::Autoplay | Key::Loop | Key::Readonly | Key::FrontierPaths | Key::AnyAngle => _ = flag()?,
            Key::Panels => value.split(' ').try_for_each(|panel| find(panel, PANELS, "panel").map(|_| ()))?,
            Key::Theme => one_of(THEMES)?,
            // Any language tag is taken, as in HTML; the shell falls back to English.
            Key::Lang if value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') => {}
            Key::Lang => return Err(expected(Expected::Language)),
            Key::Label if value.chars().count() <= MAX_LABEL_CHARS => {}
            Key::Label => return Err(expected(Expected::ShortLabel)),
            Key::Version | Key::Numbers | Key::Start | Key::Goals | Key::Walls => {
                return Err(Problem::KeyOutsideText { key: key.name() }.into());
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
