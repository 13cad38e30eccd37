//! A scene is a maze and how to show it: `key: value` lines, then the maze. The same text is the widget's
//! content, the saved file and the inside of a share link.

mod coordinates;
mod keys;
mod loose;
mod maze_text;
mod problem;
mod rows;
mod settings;
mod version;

use std::fmt;

pub use coordinates::Coordinates;
pub use keys::{Key, cells, start_cell};
pub use maze_text::MazeText;
pub use problem::Problem;
pub use settings::Exercise;
use settings::Settings;

use mazewalk_grid::Conventions;

use crate::{Algorithm, Maze, Mode, Query, ReadOptions, Reading, Result};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub maze: Maze,
    /// In key order. Each is valid.
    values: Vec<(Key, String)>,
    /// What `values` say.
    settings: Settings,
}

impl From<Maze> for Scene {
    fn from(maze: Maze) -> Self {
        Self { maze, values: Vec::new(), settings: Settings::default() }
    }
}

impl Scene {
    pub fn read(text: &str) -> Result<Self> {
        Self::read_as(text, &ReadOptions::default()).map(|(scene, _)| scene)
    }

    /// Reads a scene, with `options` in place of its own keys of those names, and gives the notes too.
    pub fn read_as(text: &str, options: &ReadOptions) -> Result<(Self, Vec<mazewalk_base::Said>)> {
        let mut notes = Vec::new();
        let scene = Self::read_with(text, options, |reading| notes = std::mem::take(&mut reading.notes))?;
        Ok((scene, notes))
    }

    /// Reads a scene, and lets `keep` take what it wants of the reader's account.
    pub fn read_with(text: &str, options: &ReadOptions, keep: impl FnOnce(&mut Reading)) -> Result<Self> {
        let parted = maze_text::part(text, options)?;
        if let Some(slip) = parted.slip {
            return Err(slip);
        }
        let (mut reading, lines) = maze_text::read_with_keys(parted, options)?;
        keep(&mut reading);
        let mut scene = Self::from(reading.maze);
        for line in lines {
            scene.set(line.key, line.value).map_err(|error| line.locate(error))?;
        }
        Ok(scene)
    }

    /// A copy, or an error where `clone` would abort for want of memory.
    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            maze: self.maze.try_clone()?,
            values: self.values.clone(),
            settings: self.settings.clone(),
        })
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
        let value = settings::tidy(key, value);
        match key {
            Key::Start if value.is_empty() => self.maze.start = None,
            Key::Goals if value.is_empty() => self.maze.goals.clear(),
            Key::Start | Key::Goals => maze_text::mark(&mut self.maze, key, &value)?,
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
                (self.values, self.settings) = (values, settings);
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
        let suits_all_exits = self.maze.goals.is_empty()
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
        writeln!(out, "{}: {}", Key::Version, version::needed_for(self.values()))?;
        self.values().try_for_each(|(key, value)| writeln!(out, "{key}: {value}"))?;
        rows::write((&self.maze).into(), out)?;
        writeln!(out)
    }
}
