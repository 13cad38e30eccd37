//! What the shell shows beside the picture, as plain data with no words in it. `www/model/view.ts` has the
//! same shapes.

mod feedback;
mod lane;
mod step;

use mazewalk_formats::scene::Key;
use mazewalk_grid::trace::Visit;
use mazewalk_grid::{Cell, Direction};
use serde::Serialize;

pub use feedback::Feedback;
use feedback::QuizView;
use lane::LaneView;
use step::StepView;

use crate::state::board::Board;

type Place = [u32; 2];

fn place(cell: Cell) -> Place {
    [cell.row, cell.col]
}

/// A cell as a search knows it.
#[derive(Clone, Serialize)]
pub struct Known {
    cell: Place,
    g: f64,
    h: Option<f64>,
    f: Option<f64>,
    /// "added" or "improved", if this step did either.
    news: Option<&'static str>,
}

impl Known {
    fn new(visit: Visit) -> Self {
        Self { cell: place(visit.cell()), g: visit.g(), h: visit.h(), f: visit.f(), news: None }
    }

    fn at(visit: Visit, step: u32) -> Self {
        let is_better = visit.replaced().is_some_and(|before| before.g() > visit.g());
        let news = (visit.step() == step).then_some(if is_better { "improved" } else { "added" });
        Self { news, ..Self::new(visit) }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View<'a> {
    rows: u32,
    cols: u32,
    settings: Vec<(&'static str, &'a str)>,
    mode: &'static str,
    /// The legal directions, in the order they are tried.
    directions: Vec<&'static str>,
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
            settings: self.scene.values().map(|(key, value)| (Key::name(key), value)).collect(),
            mode: query.mode.name(),
            directions: query
                .neighbor_order
                .iter()
                .chain(untold)
                .filter(is_legal)
                .map(|way| way.name())
                .collect(),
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
            lanes: self.searches.lanes.iter().map(|lane| LaneView::new(self, lane)).collect(),
            lane: self.attention.lane,
            now: self.moment(self.lane()).map(StepView::new),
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
