//! What the shell shows beside the picture, as plain data with no words in it. TypeScript's types are
//! generated from these, in `tests/typescript.rs`.

mod code;
mod feedback;
mod lane;
mod method;
mod step;

use mazewalk_formats::scene::Key;
use mazewalk_grid::trace::Visit;
use mazewalk_grid::{Cell, Direction, Mode};
use serde::Serialize;

pub use feedback::Feedback;
use feedback::QuizView;
use lane::LaneView;
use step::StepView;
#[cfg(test)]
pub use {
    code::CodeLine,
    step::{CellView, FrontierRows, TableRow},
};

use crate::state::board::Board;
use crate::state::wishes::Hold;

type Place = [u32; 2];

fn place(cell: Cell) -> Place {
    [cell.row, cell.col]
}

/// A cell as a search knows it.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Known {
    cell: Place,
    g: f64,
    h: Option<f64>,
    f: Option<f64>,
    /// What this step did to it, if anything.
    news: Option<News>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum News {
    Added,
    Improved,
    /// It was already on the stack, and is now nearer the top.
    Moved,
}

impl Known {
    fn new(visit: Visit) -> Self {
        Self { cell: place(visit.cell()), g: visit.g(), h: visit.h(), f: visit.f(), news: None }
    }

    fn at(visit: Visit, step: u32) -> Self {
        let news = (visit.step() == step).then(|| match visit.replaced() {
            Some(before) if before.g() > visit.g() => News::Improved,
            Some(_) => News::Moved,
            None => News::Added,
        });
        Self { news, ..Self::new(visit) }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct View<'a> {
    rows: u32,
    cols: u32,
    settings: Vec<(Key, &'a str)>,
    mode: Mode,
    holds: Vec<Hold>,
    /// The legal directions, in the order they are tried.
    directions: Vec<Direction>,
    goal_count: usize,
    exits_on_border: bool,
    has_costs: bool,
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
        let (maze, query) = (&self.scene.maze, &self.lane().query);
        let untold = Direction::ALL.iter().filter(|direction| !query.neighbor_order.contains(direction));
        let is_legal =
            |direction: &&Direction| !direction.is_diagonal() || query.diagonal != Default::default();
        View {
            rows: maze.grid.rows(),
            cols: maze.grid.cols(),
            settings: self.scene.values().collect(),
            mode: query.mode,
            holds: self.wishes.holds(&self.scene),
            directions: query.neighbor_order.iter().chain(untold).filter(is_legal).copied().collect(),
            goal_count: self.searches.goals.len(),
            exits_on_border: maze.goals.is_empty(),
            has_costs: maze.grid.has_costs(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            is_edited: self.is_edited,
            is_zoomed: self.viewport.is_zoomed(),
            is_searching: self.searches.is_busy(),
            is_playing: self.playback.is_playing(),
            step: self.step(),
            step_count: self.searches.step_count(),
            lanes: self.searches.lanes.iter().map(LaneView::new).collect(),
            lane: self.attention.lane,
            now: self.moment(self.lane()).map(|now| StepView::new(now, &self.searches.goals)),
            hovered: self
                .attention
                .hovered
                .or(self.attention.cursor.filter(|_| self.attention.shows_cursor))
                .map(place),
            inspected: self.attention.inspected.map(place),
            chosen_path: self.attention.chosen_path,
            quiz: self.quiz.as_ref().map(QuizView::new),
        }
    }
}
