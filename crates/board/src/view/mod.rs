//! What the shell shows beside the picture, as plain data with no words in it. TypeScript's types are
//! generated from these, in `tests/typescript.rs`.

mod choices;
mod code;
mod frontier;
mod graph;
mod lane;
mod method;
mod quiz;
mod step;
mod table;
mod tree;

use mazewalk_formats::scene::{CellLabels, Coordinates, Key};
use mazewalk_grid::{Direction, Grid, Mode};
use serde::Serialize;

use choices::Choices;
use graph::GraphView;
use lane::LaneView;
use quiz::QuizView;
use step::StepView;
#[cfg(test)]
pub use {code::CodeLine, frontier::FrontierRows, step::CellView, table::TableRow, tree::TreeView};

use crate::state::board::Board;
use crate::state::known::Place;
use crate::state::wishes::Hold;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct View<'a> {
    /// Of a maze. A graph has none.
    rows: u32,
    cols: u32,
    graph: Option<GraphView<'a>>,
    settings: Vec<(Key, &'a str)>,
    mode: Mode,
    holds: Vec<Hold>,
    choices: Choices,
    /// The legal directions, in the order they are tried.
    directions: Vec<Direction>,
    coordinates: Coordinates,
    goal_count: usize,
    exits_on_border: bool,
    has_costs: bool,
    /// Whether the maze is shown as rooms with thin walls, and whether it could be.
    has_rooms: bool,
    could_have_rooms: bool,
    cell_labels: CellLabels,
    allows_any_angle: bool,
    /// Of the any-angle route that is on show, in cells.
    any_angle_length: Option<f64>,
    can_undo: bool,
    can_redo: bool,
    is_edited: bool,
    is_zoomed: bool,
    is_searching: bool,
    is_playing: bool,
    step: u32,
    step_count: u32,
    lanes: Vec<LaneView>,
    lane: usize,
    now: Option<StepView>,
    hovered: Option<Place>,
    inspected: Option<Place>,
    chosen_path: Option<usize>,
    quiz: Option<QuizView<'a>>,
}

impl Board {
    pub fn view(&self) -> View<'_> {
        let (grid, query) = (self.scene.maze().map(|maze| &maze.grid), &self.lane().query);
        let place = |node| Place::of(&self.scene.subject, node);
        let first = query.first_directions();
        let untold = Direction::ALL.iter().filter(|direction| !first.contains(direction));
        let is_legal =
            |direction: &&Direction| !direction.is_diagonal() || query.diagonal != Default::default();
        View {
            rows: grid.map_or(0, Grid::rows),
            cols: grid.map_or(0, Grid::cols),
            graph: self.graph_view(),
            settings: self.scene.values().collect(),
            mode: query.mode,
            choices: self.choices(),
            holds: self.wishes.holds(&self.scene),
            directions: first.iter().chain(untold).filter(is_legal).copied().collect(),
            coordinates: self.scene.coordinates(),
            goal_count: self.searches.goal_nodes.len(),
            exits_on_border: self.scene.exits_on_border(),
            has_costs: grid.is_some_and(Grid::has_costs),
            has_rooms: self.scene.has_rooms(),
            could_have_rooms: self.could_have_rooms,
            cell_labels: self.scene.cell_labels(),
            allows_any_angle: self.allows_any_angle(),
            any_angle_length: self
                .shown_any_angle()
                .zip(grid)
                .map(|(route, grid)| route.cost / f64::from(grid.cost(route.waypoints[0]))),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            is_edited: self.is_edited,
            is_zoomed: self.viewport.is_zoomed(),
            is_searching: self.searches.is_busy(),
            is_playing: self.playback.is_playing(),
            step: self.step(),
            step_count: self.searches.step_count(),
            lanes: self.searches.lanes.iter().map(|lane| LaneView::new(lane, &self.scene)).collect(),
            lane: self.attention.lane,
            now: self.moment(self.lane()).map(|now| StepView::new(now, self)),
            hovered: self
                .attention
                .hovered
                .or(self.attention.cursor.filter(|_| self.attention.shows_cursor))
                .map(place),
            inspected: self.attention.inspected.map(place),
            chosen_path: self.attention.chosen_path,
            quiz: self.quiz.as_ref().map(|quiz| QuizView::new(quiz, self)),
        }
    }
}
