use crate::plan::Plan;
use crate::{Cell, Direction, Directions, Result, memory};

/// The current path of a backtracking search, with the moves that each of its cells has yet to try.
pub(super) struct PathStack<Note> {
    frames: Vec<Frame<Note>>,
}

pub(super) struct Frame<Note> {
    pub cell: Cell,
    untried: Directions,
    pub note: Note,
}

impl<Note> Frame<Note> {
    /// The next move to try, in neighbour order.
    pub fn next_move(&mut self, plan: &Plan) -> Option<Direction> {
        let direction = plan.order.into_iter().find(|&direction| self.untried.contains(direction))?;
        self.untried.0 ^= Directions::from(direction).0;
        Some(direction)
    }
}

impl<Note> PathStack<Note> {
    pub fn new() -> Self {
        Self { frames: Vec::new() }
    }

    /// Returns the new depth.
    pub fn push(&mut self, cell: Cell, untried: Directions, note: Note) -> Result<usize> {
        memory::push(&mut self.frames, Frame { cell, untried, note })?;
        Ok(self.frames.len())
    }

    pub fn pop(&mut self) -> Option<Frame<Note>> {
        self.frames.pop()
    }

    pub fn top(&mut self) -> Option<&mut Frame<Note>> {
        self.frames.last_mut()
    }

    pub fn cells(&self) -> Result<Vec<Cell>> {
        let mut cells = memory::with_capacity(self.frames.len())?;
        cells.extend(self.frames.iter().map(|frame| frame.cell));
        Ok(cells)
    }
}
