//! A scene is a maze or a graph, and how to show it: `key: value` lines, then the maze or the graph. The same text
//! is the widget's content, the saved file and the inside of a share link.

mod coordinates;
mod graph_text;
mod keys;
mod look;
mod loose;
mod maze_text;
mod problem;
mod rows;
mod settings;
mod subject;
mod version;

use std::fmt;
use std::sync::Arc;

pub use coordinates::Coordinates;
pub use keys::{Key, cells, start_cell};
pub use look::{CellLabels, WallStyle};
pub use maze_text::MazeText;
pub use problem::Problem;
pub use settings::Exercise;
use settings::Settings;
pub use subject::Subject;

use mazewalk_graph::Network;
use mazewalk_grid::Conventions;

use crate::{Algorithm, Cell, Maze, Mode, Query, ReadOptions, Reading, Result};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub subject: Subject,
    /// In key order. Each is valid.
    values: Vec<(Key, String)>,
    /// What `values` say.
    settings: Settings,
    /// While its maze is rooms, the cells that they were made from.
    cells: Option<Arc<Maze>>,
}

impl<S: Into<Subject>> From<S> for Scene {
    fn from(subject: S) -> Self {
        Self { subject: subject.into(), values: Vec::new(), settings: Settings::default(), cells: None }
    }
}

impl Scene {
    pub fn read(text: &str) -> Result<Self> {
        Self::read_as(text, &ReadOptions::default()).map(|(scene, _)| scene)
    }

    /// Reads a scene, with `options` in place of its own keys of those names, and gives the notes too.
    pub fn read_as(text: &str, options: &ReadOptions) -> Result<(Self, Vec<mazewalk_base::Said>)> {
        if !graph_text::is_graph(text, options) {
            let mut notes = Vec::new();
            let maze = Self::read_maze(text, options, |reading| notes = std::mem::take(&mut reading.notes));
            if maze.is_ok() || !graph_text::is_matrix(text, options) {
                return Ok((maze?, notes));
            }
        }
        let (scene, notes) = Self::read_graph(text, &Default::default())?;
        Ok((scene, notes.into_iter().map(mazewalk_base::Said::of).collect()))
    }

    /// Reads a scene, and lets `keep` take what it wants of a maze reader's account.
    pub fn read_with(text: &str, options: &ReadOptions, keep: impl FnOnce(&mut Reading)) -> Result<Self> {
        if graph_text::is_graph(text, options) {
            return Ok(Self::read_graph(text, &Default::default())?.0);
        }
        Self::read_maze(text, options, keep)
    }

    fn read_maze(text: &str, options: &ReadOptions, keep: impl FnOnce(&mut Reading)) -> Result<Self> {
        let parted = maze_text::part(text)?;
        if let Some(slip) = parted.slip {
            return Err(slip);
        }
        let (mut reading, lines) = maze_text::read_with_keys(parted, options)?;
        keep(&mut reading);
        let mut scene = Self::from(reading.maze);
        let numbers_a_step = lines.iter().any(|line| Self::counts_cells(line.key, line.value));
        if reading.has_thin_walls && !numbers_a_step {
            scene.set(Key::WallStyle, WallStyle::Thin.name())?;
        }
        for line in lines {
            scene.set(line.key, line.value).map_err(|error| line.locate(error))?;
        }
        Ok(scene)
    }

    /// Whether a text has a line for this key, as opposed to leaving it to the readers.
    pub fn is_stated(text: &str, key: Key) -> bool {
        maze_text::part(text).is_ok_and(|parted| parted.lines.iter().any(|line| line.key == key))
    }

    /// Whether a setting names a step by its number. Unless thin walls are asked for, that is a step among cells.
    pub fn counts_cells(key: Key, value: &str) -> bool {
        key == Key::Step && value.trim().parse::<u32>().is_ok_and(|step| step > 0)
    }

    /// A copy, or an error where `clone` would abort for want of memory.
    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            subject: self.subject.try_clone()?,
            values: self.values.clone(),
            settings: self.settings.clone(),
            cells: self.cells.clone(),
        })
    }

    pub fn maze(&self) -> Option<&Maze> {
        if let Subject::Maze(maze) = &self.subject { Some(maze) } else { None }
    }

    pub fn graph(&self) -> Option<&Arc<Network>> {
        if let Subject::Graph(network) = &self.subject { Some(network) } else { None }
    }

    /// For what cannot be done with a graph.
    pub fn require_maze(&self) -> Result<&Maze> {
        self.maze().ok_or_else(|| Problem::NeedsMaze.into())
    }

    pub fn maze_mut(&mut self) -> Result<&mut Maze> {
        if let Subject::Maze(maze) = &mut self.subject { Ok(maze) } else { Err(Problem::NeedsMaze.into()) }
    }

    /// Shows something else in the same way, as far as the settings suit it.
    pub fn set_subject(&mut self, subject: impl Into<Subject>) -> Result<()> {
        self.subject = subject.into();
        self.follow_wall_style()?;
        let is_misfit = self.maze().is_some() && self.settings.node_order.is_some();
        if is_misfit { self.set(Key::NeighborOrder, "") } else { Ok(()) }
    }

    /// Whether it is a maze with no goals marked, which may be left anywhere on its border.
    pub fn exits_on_border(&self) -> bool {
        self.maze().is_some_and(|maze| maze.goals.is_empty())
    }

    /// The value that [`Self::set`] would take to make a key what it is here.
    pub fn value_of(&self, key: Key) -> String {
        let cells = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect();
        match (key, &self.subject) {
            (Key::Start, Subject::Maze(_)) => {
                self.cells().map(|maze| cells(maze.start.as_slice())).unwrap_or_default()
            }
            (Key::Goals, Subject::Maze(_)) => self.cells().map(|maze| cells(&maze.goals)).unwrap_or_default(),
            (Key::Start, Subject::Graph(network)) => graph_text::names(network, network.start().as_slice()),
            (Key::Goals, Subject::Graph(network)) => graph_text::names(network, network.goals()),
            _ => self.get(key).unwrap_or_default().into(),
        }
    }

    /// The settings that the scene spells out.
    pub fn values(&self) -> impl Iterator<Item = (Key, &str)> {
        self.values.iter().map(|(key, value)| (*key, value.as_str()))
    }

    pub fn get(&self, key: Key) -> Option<&str> {
        self.values().find(|&(known, _)| known == key).map(|(_, value)| value)
    }

    /// Sets a key or, given no text, returns it to its default. A bad value changes nothing.
    pub fn set(&mut self, key: Key, value: &str) -> Result<()> {
        let (typed, value) = (value, settings::tidy(key, value));
        match (key, &mut self.subject) {
            (Key::Start | Key::Goals, Subject::Graph(network)) => graph_text::mark(network, key, typed)?,
            (Key::Start | Key::Goals, Subject::Maze(_)) => self.change_cells(|maze| {
                match key {
                    Key::Start if value.is_empty() => maze.start = None,
                    Key::Goals if value.is_empty() => maze.goals.clear(),
                    _ => maze_text::mark(maze, key, &value)?,
                }
                Ok(())
            })?,
            // Blocks need no key, and a scene without one opens in every release.
            (Key::WallStyle, _) if value == WallStyle::Blocks.name() => self.set(key, "")?,
            _ => {
                let mut values = self.values.clone();
                values.retain(|(known, _)| *known != key);
                if !value.is_empty() {
                    values.insert(
                        values.partition_point(|(known, _)| (*known as u8) < key as u8),
                        (key, value),
                    );
                }
                let mut settings = Settings::default();
                values.iter().try_for_each(|(key, value)| settings.apply(*key, value))?;
                if settings.node_order.is_some() && self.maze().is_some() {
                    return Err(Problem::OrderOfNodesOnMaze.into());
                }
                (self.values, self.settings) = (values, settings);
                if matches!(key, Key::WallStyle | Key::Diagonal | Key::Algorithm | Key::Compare) {
                    self.follow_wall_style()?;
                }
            }
        }
        Ok(())
    }

    pub fn exercise(&self) -> Option<Exercise> {
        self.settings.exercise
    }

    /// The step to show first. `u32::MAX` is the end.
    pub fn first_step(&self) -> u32 {
        self.settings.step.unwrap_or(if self.exercise() == Some(Exercise::NextCell) { 1 } else { u32::MAX })
    }

    /// Steps a second. `None` plays the whole run in a few seconds.
    pub fn speed(&self) -> Option<f64> {
        self.settings.speed
    }

    pub fn coordinates(&self) -> Coordinates {
        self.settings.coordinates
    }

    /// The conventions that the scene spells out.
    pub fn conventions(&self) -> Conventions {
        self.settings.query.conventions
    }

    /// One query for each algorithm shown. There is always a first.
    pub fn queries(&self) -> Vec<Query> {
        let Settings { mode, algorithm, compare, exercise, query, .. } = &self.settings;
        let fallback = match mode {
            Some(Mode::AllShortest | Mode::AllPaths) => Algorithm::Auto,
            _ => Algorithm::Bfs,
        };
        let algorithms = match compare[..] {
            [first, ..] if exercise.is_some() => vec![first],
            [] => vec![algorithm.unwrap_or(fallback)],
            _ => compare.clone(),
        };
        let suits_all_exits = self.exits_on_border()
            && !query.bidirectional
            && query.conventions.is_empty()
            && algorithms.iter().all(|&algorithm| Mode::AllExits.accepts(algorithm));
        let mode = mode.unwrap_or(if suits_all_exits { Mode::AllExits } else { Mode::Shortest });
        // In a comparison each takes the conventions that it can. One that none can take is an error in all.
        let stated = query.conventions;
        let is_each_taken = stated.applicable_to_any(&algorithms, mode, query.bidirectional) == stated;
        let query_for = |algorithm| {
            let own = stated.applicable(algorithm, mode, query.bidirectional);
            Query { mode, algorithm, conventions: if is_each_taken { own } else { stated }, ..query.clone() }
        };
        algorithms.into_iter().map(query_for).collect()
    }
}

/// The versioned form, which every later release reads the same way.
impl fmt::Display for Scene {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version =
            if self.graph().is_some() { version::NEWEST } else { version::needed_for(self.values()) };
        writeln!(out, "{}: {}", Key::Version, version)?;
        self.values().try_for_each(|(key, value)| writeln!(out, "{key}: {value}"))?;
        match &self.subject {
            Subject::Maze(_) => {
                rows::write((&*self.cells().map_err(|_| fmt::Error)?).into(), out)?;
                writeln!(out)
            }
            Subject::Graph(network) => out.write_str(&graph_text::write(network)),
        }
    }
}
