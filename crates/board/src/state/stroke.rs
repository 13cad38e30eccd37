//! A press that has not been released yet.

use mazewalk_formats::scene::Scene;
use mazewalk_grid::Cell;

use crate::state::edit::Brush;
use crate::state::quiz::Quiz;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Paint(Brush),
    MoveStart,
    /// Holds the goal at `cell`. If that is never dragged, the release paints it with `on_click`.
    MoveGoal {
        cell: Cell,
        on_click: Option<Brush>,
    },
    DrawRoute,
    /// These two wait for the release, since a finger may yet turn out to be pinching or scrolling.
    Guess(Cell),
    Inspect(Cell),
}

pub struct Stroke {
    pub action: Action,
    pub last: Cell,
    pub is_off_maze: bool,
    pub before: Scene,
    pub quiz_before: Option<Quiz>,
    pub has_edited: bool,
}
