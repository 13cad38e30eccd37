//! Undo and redo, as whole scenes. Walls take two bits a cell, so a copy is cheap.

use mazewalk_formats::scene::Scene;

const MAX_BYTES: usize = 128 << 20;

#[derive(Default)]
pub struct History {
    past: Vec<Scene>,
    future: Vec<Scene>,
}

impl History {
    /// Past the memory limit the oldest edits merge, so that the first scene can always be reached.
    pub fn record(&mut self, before: Scene) {
        self.future.clear();
        self.past.push(before);
        let mut bytes: usize = self.past.iter().map(size).sum();
        while bytes > MAX_BYTES && self.past.len() > 2 {
            bytes -= size(&self.past.remove(1));
        }
    }

    pub fn undo(&mut self, current: &mut Scene) -> bool {
        self.past.pop().map(|scene| self.future.push(std::mem::replace(current, scene))).is_some()
    }

    pub fn redo(&mut self, current: &mut Scene) -> bool {
        self.future.pop().map(|scene| self.past.push(std::mem::replace(current, scene))).is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

fn size(scene: &Scene) -> usize {
    let cells = scene.maze.grid.cell_count();
    size_of::<Scene>() + cells / 4 + if scene.maze.grid.has_costs() { 2 * cells } else { 0 }
}
