//! A maze on its way in: what the reader made of a text, under the corrections that the user has chosen so far.

use std::collections::BTreeMap;
use std::mem::take;

use mazewalk_base::Said;
use mazewalk_formats::scene::{self, Scene};
use mazewalk_formats::{Doubt, LegendEntry, Note, ReadOptions, Tile, legend_of};
use mazewalk_grid::{Cell, CellRole, Maze, MazeRef, Problem, Query, Result, rooms};
use serde::{Deserialize, Serialize};

use super::edit;

/// More goals than this are counted and not listed.
const MOST_GOALS_LISTED: usize = 20;

/// Cells are as the user typed them.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Corrections {
    pub numbers: Option<String>,
    pub tiles: Option<BTreeMap<String, Tile>>,
    /// For a maze with no legend to swap wall and floor in.
    pub is_inverted: Option<bool>,
    pub start: Option<String>,
    pub goals: Option<GoalChoice>,
}

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum GoalChoice {
    Border,
    Corner,
    Cells(String),
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// The scene's text, unless there is a `problem`.
    pub scene: Option<String>,
    pub problem: Option<Said>,
    /// Why the chosen start and goals were left out.
    pub refusal: Option<Said>,
    /// Less those that are doubts.
    pub notes: Vec<Said>,
    pub questions: Vec<Question>,
    pub legend: Vec<LegendEntry>,
    /// Marked or implied.
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub goal_count: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Question {
    pub doubt: Doubt,
    pub message: String,
}

#[derive(Clone, Debug, thiserror::Error, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ImportNote {
    #[error("The corner {corner} is a wall, so the goal is the nearest open cell, {goal}.")]
    GoalOffCorner { corner: Cell, goal: Cell },
    #[error("No start is marked and the corner (0,0) is a wall, so the start is {start}.")]
    StartOffCorner { start: Cell },
}

impl Preview {
    /// A start or goal that cannot be placed does not take the maze away with it.
    pub fn of(text: &str, corrections: &Corrections) -> Self {
        let has_ends = corrections.start.is_some() || matches!(corrections.goals, Some(GoalChoice::Cells(_)));
        Self::read(text, corrections).unwrap_or_else(|error| {
            if !has_ends {
                return Self {
                    problem: Some((&error).into()),
                    legend: legend_of(&error).into(),
                    ..Self::default()
                };
            }
            let rest = Self::of(text, &Corrections { start: None, goals: None, ..corrections.clone() });
            Self { refusal: rest.problem.is_none().then(|| (&error).into()), ..rest }
        })
    }

    fn read(text: &str, corrections: &Corrections) -> Result<Self> {
        let mut options = corrections.to_options()?;
        let typed = options.clone();
        if corrections.is_inverted != Some(true) {
            take_ends_as_rooms(text, &mut options);
        }
        let mut preview = Self::default();
        let mut scene = Scene::read_with(text, &options, |reading| {
            let question = |doubt: Doubt| Question { message: doubt.to_string(), doubt };
            preview.questions = take(&mut reading.doubts).into_iter().map(question).collect();
            (preview.notes, preview.legend) = (take(&mut reading.notes), take(&mut reading.legend));
        })?;
        if scene.graph().is_some() {
            return Ok(Self { scene: Some(scene.to_string()), ..preview });
        }
        if corrections.is_inverted == Some(true) {
            scene.change_cells(|maze| invert(maze, &options))?;
        }
        let maze = scene.maze_mut()?;
        let start = typed.start.iter().map(|&cell| (CellRole::Start, cell));
        let goals = typed.goals.iter().flatten().map(|&cell| (CellRole::Goal, cell));
        if let Some((role, cell)) = start.chain(goals).find(|&(_, cell)| !maze.grid.is_open(cell)) {
            maze.grid.check_inside(cell, role)?;
            return Err(Problem::OnWall { role, cell }.into());
        }
        preview.notes.retain(|note| preview.questions.iter().all(|asked| asked.message != note.to_string()));
        if maze.grid.has_partitions() {
            preview.speak_of_rooms();
        }
        if matches!(corrections.goals, Some(GoalChoice::Corner)) {
            preview.notes.extend(aim_at_corner(maze).into_iter().map(Said::of));
        }
        preview.start = maze.start.or_else(|| MazeRef::from(&*maze).start_for(&Query::default()).ok());
        preview.goal_count = maze.goals.len();
        if preview.goal_count <= MOST_GOALS_LISTED {
            preview.goals.clone_from(&maze.goals);
        }
        Ok(Self { scene: Some(scene.to_string()), ..preview })
    }

    fn speak_of_rooms(&mut self) {
        drop_two_steps(&mut self.notes);
        for Question { doubt, message } in &mut self.questions {
            if let Doubt::EndFitsTwoWays { taken, other, .. } = doubt {
                (*taken, *other) = (rooms::room_of(*taken), rooms::room_of(*other));
                *message = doubt.to_string();
            }
        }
    }
}

/// That a room is two steps is news only for a program, since the board counts rooms.
pub fn drop_two_steps(notes: &mut Vec<Said>) {
    notes.retain(|note| note.to_string() != Note::TwoSteps.to_string());
}

/// Where the preview shows rooms, it is rooms that the user names.
fn take_ends_as_rooms(text: &str, options: &mut ReadOptions) {
    let unmarked = ReadOptions { start: None, goals: None, ..options.clone() };
    let mut ends = options.start.iter_mut().chain(options.goals.iter_mut().flatten()).peekable();
    if ends.peek().is_some()
        && let Ok((scene, _)) = Scene::read_as(text, &unmarked)
        && let Some(maze) = scene.maze().filter(|_| scene.has_rooms())
    {
        // One outside the rooms is refused by the caller, under the name that it was given.
        ends.for_each(|end| {
            *end = rooms::cell_of(if maze.grid.contains(*end) { *end } else { Cell::default() })
        });
    }
}

impl Corrections {
    fn to_options(&self) -> Result<ReadOptions> {
        let goals = match &self.goals {
            Some(GoalChoice::Cells(typed)) => Some(scene::cells(typed)?),
            // Either replaces the goals of the text, and so settles any doubt about them.
            Some(GoalChoice::Border | GoalChoice::Corner) => Some(Vec::new()),
            None => None,
        };
        let start = self.start.as_deref().map(scene::start_cell).transpose()?;
        let numbers = self.numbers.as_deref().map(str::parse).transpose()?;
        Ok(ReadOptions { numbers, tiles: self.tiles.clone(), start, goals })
    }
}

/// The cells that the text marks stay open. Those that the user chose may have been walls, and must not be now.
fn invert(maze: &mut Maze, chosen: &ReadOptions) -> Result<()> {
    let start = maze.start.take_if(|_| chosen.start.is_some());
    let goals = chosen.goals.is_some().then(|| take(&mut maze.goals));
    edit::invert(maze)?;
    maze.start = start.or(maze.start);
    maze.goals.extend(goals.into_iter().flatten());
    Ok(())
}

fn aim_at_corner(maze: &mut Maze) -> Vec<ImportNote> {
    let was_unmarked = maze.start.is_none();
    let corner = edit::aim_at_opposite_corner(maze);
    let start = maze.start.filter(|&start| was_unmarked && start != Cell::default());
    let goal = corner.zip(maze.goals.first().copied()).filter(|&(corner, _)| !maze.grid.is_open(corner));
    let start = start.map(|start| ImportNote::StartOffCorner { start });
    start.into_iter().chain(goal.map(|(corner, goal)| ImportNote::GoalOffCorner { corner, goal })).collect()
}
