//! Undo and redo, as whole scenes. Walls take two bits a cell, so a copy is cheap.

use std::mem::swap;

use mazewalk_formats::scene::{Key, Scene, Subject};
use mazewalk_grid::{Maze, Result};

use super::wishes::Wishes;

const MAX_BYTES: usize = 128 << 20;
// Roughly.
const BYTES_A_NODE: usize = 160;
const BYTES_AN_EDGE: usize = 64;

type Entry = (Scene, Wishes);

#[derive(Default)]
pub struct History {
    past: Vec<Entry>,
    future: Vec<Entry>,
}

impl History {
    /// Past the memory limit the oldest edits merge, so that the first scene can always be reached.
    pub fn record(&mut self, before: Scene, wishes: Wishes) {
        self.future.clear();
        self.past.push((before, wishes));
        let mut bytes: usize = self.past.iter().map(size).sum();
        while bytes > MAX_BYTES && self.past.len() > 2 {
            bytes -= size(&self.past.remove(1));
        }
    }

    pub fn undo(&mut self, scene: &mut Scene, wishes: &mut Wishes) -> bool {
        exchange(&mut self.past, &mut self.future, scene, wishes)
    }

    pub fn redo(&mut self, scene: &mut Scene, wishes: &mut Wishes) -> bool {
        exchange(&mut self.future, &mut self.past, scene, wishes)
    }

    /// Sets a key in every scene kept, so that undo and redo leave it alone.
    pub fn set_throughout(&mut self, key: Key, value: &str) -> Result<()> {
        self.past.iter_mut().chain(&mut self.future).try_for_each(|(scene, _)| scene.set(key, value))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

fn exchange(from: &mut Vec<Entry>, to: &mut Vec<Entry>, scene: &mut Scene, wishes: &mut Wishes) -> bool {
    let Some(mut entry) = from.pop() else { return false };
    swap(&mut entry.0, scene);
    swap(&mut entry.1, wishes);
    to.push(entry);
    true
}

fn size((scene, _): &Entry) -> usize {
    let subject = match &scene.subject {
        Subject::Maze(Maze { grid, .. }) => {
            grid.cell_count() / 4 + usize::from(grid.has_costs()) * 2 * grid.cell_count()
        }
        Subject::Graph(network) => {
            BYTES_A_NODE * network.node_count() + BYTES_AN_EDGE * network.edges().len()
        }
    };
    size_of::<Scene>() + subject
}
