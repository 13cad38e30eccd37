//! From a press to its release, by pointer or by keyboard. A whole stroke is one entry in the history.

use mazewalk_formats::scene::{Exercise, Key, Scene};
use mazewalk_grid::{Cell, Diagonal, Result};

use crate::geometry::layout::Geometry;
use crate::geometry::plane::Point;
use crate::geometry::squares::Squares;
use crate::state::board::Board;
use crate::state::edit::{self, Brush};
use crate::state::stroke::{Action, Stroke};

/// With more exits than this the border is open ground, where a drag is meant to paint.
const MOST_DRAGGABLE_EXITS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Wall,
    Erase,
    Cost(u16),
    Start,
    Goal,
    Inspect,
    // These three are for graphs.
    Select,
    Node,
    Edge,
}

impl Board {
    /// The pane and the cell at a canvas position.
    pub fn cell_at(&self, point: Point) -> Option<(usize, Cell)> {
        let (lane, pane) =
            self.panes().into_iter().enumerate().find(|(_, pane)| pane.visible.contains(point))?;
        Some((lane, self.geometry().ok()?.node_at(pane.locate(point))?))
    }

    /// Whether pressing `cell` picks up a marker, or the route that a student is drawing.
    pub fn can_drag(&self, cell: Cell, tool: Tool) -> bool {
        let goals = &self.searches.goals;
        let are_goals_movable = !self.scene.exits_on_border() || goals.len() <= MOST_DRAGGABLE_EXITS;
        let is_goal = are_goals_movable && goals.contains(&cell);
        let is_start = self.searches.start == Some(cell);
        if let Some(quiz) = &self.quiz {
            let is_on_route =
                self.scene.maze().is_some_and(|maze| quiz.route.contains(&maze.grid.index(cell)));
            return quiz.is_open() && is_on_route;
        }
        match tool {
            Tool::Wall => is_start || is_goal,
            Tool::Start => is_start,
            Tool::Goal => is_goal,
            _ => false,
        }
    }

    pub fn press(&mut self, cell: Cell, tool: Tool) -> Result<()> {
        self.release()?;
        let maze = self.scene.require_maze()?;
        maze.grid.check_inside(cell, mazewalk_grid::CellRole::Cell)?;
        self.attention.cursor = Some(maze.grid.index(cell));
        let is_marked_goal = maze.goals.contains(&cell);
        let holds = |on_click| Action::MoveGoal { cell, on_click };
        let action = match (self.question(), tool) {
            (Some(Exercise::NextCell), _) => Action::Guess(cell),
            (Some(Exercise::DrawPath), _) => Action::DrawRoute,
            _ if tool == Tool::Inspect || self.quiz.is_some() => Action::Inspect(cell),
            (_, Tool::Start) => Action::MoveStart,
            (_, Tool::Goal) => holds(is_marked_goal.then_some(Brush::Eraser)),
            (_, Tool::Wall) if self.searches.start == Some(cell) => Action::MoveStart,
            (_, Tool::Wall) if self.can_drag(cell, tool) => holds(Some(Brush::Wall)),
            (_, Tool::Wall) if maze.grid.has_partitions() => Action::SwitchSides,
            (_, Tool::Wall) => {
                Action::Paint(if maze.grid.is_open(cell) { Brush::Wall } else { Brush::Floor })
            }
            (_, Tool::Cost(cost)) => {
                Action::Paint(Brush::Cost(if maze.grid.cost(cell) == cost { 1 } else { cost }))
            }
            _ => Action::Paint(Brush::Eraser),
        };
        self.stroke = Some(Stroke {
            action,
            last: cell,
            is_off_maze: false,
            before: self.scene.try_clone()?,
            quiz_before: self.quiz.clone(),
            has_edited: false,
        });
        match action {
            Action::DrawRoute => {
                self.extend_route(cell);
                Ok(())
            }
            Action::Paint(brush) => self.change(|scene| edit::paint(scene.maze_mut()?, cell, brush)),
            Action::MoveStart if self.searches.start != Some(cell) => self.change(|scene| {
                scene.maze_mut()?.start = Some(cell);
                scene.maze_mut()?.grid.set_wall(cell, false).map(|()| true)
            }),
            Action::MoveGoal { on_click: None, .. } => self.change(|scene| {
                edit::add_goal(&mut scene.maze_mut()?.goals, cell);
                scene.maze_mut()?.grid.set_wall(cell, false).map(|()| true)
            }),
            _ => Ok(()),
        }
    }

    /// Follows the pointer in the pane where it went down. Off the maze, a brush lifts and a marker slides
    /// along the edge.
    pub fn drag_to_point(&mut self, point: Point) -> Result<()> {
        let pane = self.panes()[self.attention.lane];
        let place = pane.locate(point);
        let cell = self.geometry()?.nearest(place);
        let has_diagonals = self.lane().query.diagonal != Diagonal::Never;
        let Some(stroke) = &mut self.stroke else { return Ok(()) };
        let was_off_maze = std::mem::replace(&mut stroke.is_off_maze, !pane.visible.contains(point));
        match stroke.action {
            Action::Fence { is_wall, at } => {
                stroke.action = Action::Fence { is_wall, at: place };
                self.drag_fence(at, place, is_wall)
            }
            // A diagonal drag brushes the corners of the two cells beside it, which are not meant.
            Action::DrawRoute if has_diagonals && Squares::is_near_corner(place) => Ok(()),
            Action::Paint(_) if was_off_maze && stroke.is_off_maze => {
                stroke.last = cell;
                Ok(())
            }
            _ => self.drag(cell),
        }
    }

    pub fn drag(&mut self, cell: Cell) -> Result<()> {
        let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.last != cell) else { return Ok(()) };
        let from = std::mem::replace(&mut stroke.last, cell);
        let maze = self.scene.require_maze()?;
        let is_free =
            maze.grid.is_open(cell) && self.searches.start != Some(cell) && !maze.goals.contains(&cell);
        match stroke.action {
            Action::DrawRoute => {
                self.extend_route(cell);
                Ok(())
            }
            Action::Paint(brush) => {
                self.change(|scene| edit::paint_line(scene.maze_mut()?, from, cell, brush))
            }
            Action::MoveStart if is_free => {
                self.change(|scene| Ok(scene.maze_mut()?.start.replace(cell) != Some(cell)))
            }
            Action::MoveStart | Action::Guess(_) | Action::Inspect(_) => Ok(()),
            Action::Fence { .. } | Action::SwitchSides => Ok(()),
            Action::MoveGoal { cell: held, .. } => {
                let can_land = is_free && !self.searches.goals.contains(&cell);
                stroke.action = Action::MoveGoal { cell: if can_land { cell } else { held }, on_click: None };
                if can_land { self.move_goal(held, cell) } else { Ok(()) }
            }
        }
    }

    fn move_goal(&mut self, from: Cell, to: Cell) -> Result<()> {
        let (mut goals, mode) = (self.searches.goals.clone(), self.lane().query.mode);
        goals.retain(|&goal| goal != from);
        edit::add_goal(&mut goals, to);
        self.change(|scene| {
            // The exits become marked goals, which must not change the question.
            if std::mem::replace(&mut scene.maze_mut()?.goals, goals).is_empty() {
                scene.set(Key::Mode, mode.name())?;
            }
            Ok(true)
        })
    }

    /// Applies part of a stroke. `change` returns whether it did anything.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Scene) -> Result<bool>) -> Result<()> {
        let marked_start = self.scene.require_maze()?.start;
        edit::pin_start(self.scene.maze_mut()?);
        if !change(&mut self.scene)? {
            self.scene.maze_mut()?.start = marked_start;
            return Ok(());
        }
        self.stroke.iter_mut().for_each(|stroke| stroke.has_edited = true);
        self.scene.set(Key::Step, "")?;
        self.search_again();
        Ok(())
    }

    /// Ends the stroke, and returns whether it edited the scene.
    pub fn release(&mut self) -> Result<bool> {
        if self.diagram.is_some() {
            return self.release_graph();
        }
        match self.stroke.as_ref().map(|stroke| stroke.action) {
            Some(Action::DrawRoute) => self.judge_route_at_goal()?,
            Some(Action::Guess(cell)) => self.guess(self.scene.require_maze()?.grid.index(cell)),
            Some(Action::Inspect(cell)) => {
                let node = self.scene.require_maze()?.grid.index(cell);
                self.attention.inspected = Some(node).filter(|&node| self.attention.inspected != Some(node));
            }
            Some(Action::MoveGoal { cell, on_click: Some(brush) }) => {
                self.change(|scene| edit::paint(scene.maze_mut()?, cell, brush))?;
            }
            _ => {}
        }
        let edited = self.stroke.take().filter(|stroke| stroke.has_edited && stroke.before != self.scene);
        Ok(edited.map(|stroke| self.history.record(stroke.before, self.wishes.clone())).is_some())
    }

    /// Takes the stroke back, as when its finger turns out to be half of a pinch.
    pub fn abandon(&mut self) {
        self.abandon_graph();
        let Some(stroke) = self.stroke.take() else { return };
        if stroke.has_edited {
            self.scene = stroke.before;
            self.search_again();
        } else if stroke.action == Action::DrawRoute && self.quiz.is_some() {
            self.quiz = stroke.quiz_before;
        }
    }

    /// Moves the keyboard's cursor, which first appears on the start, and drags any stroke along.
    pub fn move_cursor(&mut self, down: i32, right: i32) -> Result<Cell> {
        let (grid, squares) = (&self.scene.require_maze()?.grid, self.geometry()?);
        let from = grid.cell(self.attention.cursor.or(self.searches.start_node).unwrap_or_default());
        let is_switching = self.stroke.as_ref().is_some_and(|stroke| stroke.action == Action::SwitchSides);
        let cell = if is_switching { from } else { squares.node_toward(from, [right, down]) };
        (self.attention.cursor, self.attention.shows_cursor) = (Some(grid.index(cell)), true);
        if is_switching {
            self.switch_side(from, [right, down])?;
        }
        self.viewport.reveal(self.extent(), squares.bounds(cell));
        self.drag(cell).map(|()| cell)
    }
}
