//! Editing thin walls: a press near an edge builds or removes the wall there, and a drag does the same along its way.

use mazewalk_grid::rooms::SIDES;
use mazewalk_grid::{Cell, Direction, Grid, Result};

use crate::geometry::plane::Point;
use crate::geometry::squares::Squares;
use crate::state::board::Board;
use crate::state::edit::{Edge, set_edge};
use crate::state::gesture::Tool;
use crate::state::stroke::{Action, Stroke};

// As shares of a room's side.
/// How far from an edge a press means it. Where the middle of the room means something too, that gets more.
const REACH: f64 = 0.4;
const SHARED_REACH: f64 = 0.22;
/// A drag takes an edge only along its middle, or it would catch those that meet it at the posts.
const CLEAR_OF_POSTS: f64 = 0.3;
const SAMPLE_PITCH: f64 = 0.15;

/// The edge nearest to a place, how far from it the place is, and how far along it from the nearer post.
fn nearest_edge(grid: &Grid, place: Point) -> (Edge, f64, f64) {
    let room = Squares::of(grid).nearest(place);
    let [x, y] = [place[0] - f64::from(room.col), place[1] - f64::from(room.row)];
    let sides = SIDES.into_iter().zip([(1.0 - x, y), (1.0 - y, x), (x, y), (y, x)]);
    let (side, (gap, along)) =
        sides.min_by(|one, other| one.1.0.total_cmp(&other.1.0)).expect("a room has sides");
    ((room, side), gap.abs(), along.min(1.0 - along))
}

impl Board {
    fn rooms(&self) -> Option<&Grid> {
        self.scene.maze().map(|maze| &maze.grid).filter(|grid| grid.has_partitions())
    }

    /// The pane and the edge that a press with `tool` at a canvas position would edit.
    pub fn edge_at(&self, point: Point, tool: Tool) -> Option<(usize, Edge)> {
        let grid = self.rooms().filter(|_| self.quiz.is_none())?;
        let mut panes = self.panes().into_iter().enumerate();
        let (lane, pane) =
            panes.find(|(_, pane)| pane.visible.grown(SHARED_REACH * pane.unit).contains(point))?;
        let (edge @ (room, side), gap, _) = nearest_edge(grid, pane.locate(point));
        let is_meant = match tool {
            Tool::Wall => gap <= if self.can_drag(room, tool) { SHARED_REACH } else { REACH },
            Tool::Erase => gap <= SHARED_REACH && grid.has_partition(room, side),
            _ => false,
        };
        is_meant.then_some((lane, edge))
    }

    /// Returns whether there was an edge to press.
    pub fn press_edge(&mut self, point: Point, tool: Tool) -> Result<bool> {
        let Some((lane, edge @ (room, side))) = self.edge_at(point, tool) else { return Ok(false) };
        self.release()?;
        self.focus_lane(lane);
        let is_wall = !self.scene.require_maze()?.grid.has_partition(room, side);
        self.stroke = Some(Stroke {
            action: Action::Fence { is_wall, at: self.panes()[lane].locate(point) },
            last: room,
            is_off_maze: false,
            before: self.scene.try_clone()?,
            quiz_before: None,
            has_edited: false,
        });
        self.change(|scene| set_edge(&mut scene.maze_mut()?.grid, edge, is_wall)).map(|()| true)
    }

    /// Builds the edges that a drag runs along, or removes those that it runs along or crosses.
    pub fn drag_fence(&mut self, from: Point, to: Point, is_wall: bool) -> Result<()> {
        let samples = ((to[0] - from[0]).hypot(to[1] - from[1]) / SAMPLE_PITCH).ceil();
        let is_level = (to[0] - from[0]).abs() > (to[1] - from[1]).abs();
        self.change(|scene| {
            let (grid, mut has_changed) = (&mut scene.maze_mut()?.grid, false);
            for share in (1..=samples as u32).map(|sample| f64::from(sample) / samples) {
                let place = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
                let (edge, gap, along) = nearest_edge(grid, place);
                let runs_along = matches!(edge.1, Direction::N | Direction::S) == is_level;
                if gap <= CLEAR_OF_POSTS && along >= CLEAR_OF_POSTS && (runs_along || !is_wall) {
                    has_changed |= set_edge(grid, edge, is_wall)?;
                }
            }
            Ok(has_changed)
        })
    }

    /// While the keyboard draws with the Wall tool, an arrow key switches the wall on that side of the room.
    pub fn switch_side(&mut self, room: Cell, [right, down]: [i32; 2]) -> Result<()> {
        let side = SIDES.into_iter().find(|side| side.offset() == (down.signum(), right.signum()));
        let Some(side) = side else { return Ok(()) };
        self.change(|scene| {
            let grid = &mut scene.maze_mut()?.grid;
            set_edge(grid, (room, side), !grid.has_partition(room, side))
        })
    }
}
