//! Marking a path that is drawn on the maze, where the cells are known and their order is not.

use std::collections::BTreeSet;

use mazewalk_grid::{Cell, Diagonal, Direction, Grid};
use mazewalk_search::NodeId;

use super::task::Task;
use super::verdict::{Finding, Reading, Verdict};
use super::walk::Walk;
use crate::reading::Drawing;

/// How many moves are tried, beyond one for each cell, in looking for a line through all the marks.
const THREADING_BUDGET: usize = 50_000;

impl Task<'_> {
    pub(super) fn mark_drawing(&self, drawing: &Drawing, grid: &Grid) -> Verdict {
        let mut verdicts: Vec<_> = drawing.iter().filter_map(|marks| self.mark_marks(marks, grid)).collect();
        match verdicts.iter().position(Verdict::is_correct) {
            Some(right) => verdicts.swap_remove(right),
            // With several symbols there is no telling which was meant as the path.
            None => {
                verdicts.pop().filter(|_| drawing.len() == 1).unwrap_or(Verdict::new(Finding::UnclearDrawing))
            }
        }
    }

    fn mark_marks(&self, marks: &[Cell], grid: &Grid) -> Option<Verdict> {
        let marks: BTreeSet<_> = marks.iter().map(|&cell| grid.index(cell)).chain([self.start]).collect();
        let is_legal = |from, to, _| self.has_edge(from, to);
        let is_adjacent =
            |_, _, direction: Direction| self.query.diagonal != Diagonal::Never || !direction.is_diagonal();
        let to_goal = self
            .thread(&marks, grid, &is_legal, true)
            .or_else(|| self.thread(&marks, grid, &is_adjacent, true));
        let line = to_goal.or_else(|| self.thread(&marks, grid, &is_legal, false))?;
        let read = vec![Reading::Drawing { count: line.len() }];
        // A symbol on every open cell is the floor's, unless the path really does go through them all.
        let is_everywhere = line.len() == grid.open_count();
        Some(Verdict { read, ..self.mark_path(Walk::through(line)) })
            .filter(|it| it.is_correct() || !is_everywhere)
    }

    /// A line from the start through every mark. The goal that it ends on may have a symbol of its own.
    fn thread(
        &self,
        marks: &BTreeSet<NodeId>,
        grid: &Grid,
        may_move: &dyn Fn(NodeId, NodeId, Direction) -> bool,
        ends_on_goal: bool,
    ) -> Option<Vec<NodeId>> {
        let mut left = marks.clone();
        let mut line = vec![(self.start, Direction::ALL.iter())];
        left.remove(&self.start);
        for _ in 0..THREADING_BUDGET + marks.len() * Direction::ALL.len() {
            let (node, untried) = line.last_mut()?;
            let node = *node;
            if left.is_empty() && (self.is_goal(node) || !ends_on_goal) {
                return Some(line.into_iter().map(|(node, _)| node).collect());
            }
            let Some(&direction) = untried.next() else {
                left.insert(node);
                line.pop();
                continue;
            };
            let cell = grid.cell(node).neighbor(direction);
            let Some(next) = grid.contains(cell).then(|| grid.index(cell)) else { continue };
            let is_unmarked_goal = left.is_empty() && self.is_goal(next) && !marks.contains(&next);
            if may_move(node, next, direction) && (left.remove(&next) || is_unmarked_goal) {
                line.push((next, Direction::ALL.iter()));
            }
        }
        None
    }
}
