//! A press that has not been released yet.

use mazewalk_formats::scene::Scene;
use mazewalk_grid::Cell;

use crate::geometry::plane::Point;
use crate::state::edit::Brush;
use crate::state::exercise::quiz::Quiz;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Paint(Brush),
    /// Builds or removes thin walls. The pointer was last `at` this place.
    Fence {
        is_wall: bool,
        at: Point,
    },
    /// With the Wall tool in a room, where only the keyboard can do anything.
    SwitchSides,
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
