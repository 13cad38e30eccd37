//! Arrows in the gaps of the outer wall. One symbol may be both the way in and the way out.

use crate::read::note::Note;
use crate::read::table::{Id, Table, WALL};
use crate::read::text::symbol::{arrow, only_char};
use crate::{Cell, Maze, Result, memory};

/// Each arrow on the border that crosses it, and whether it points in.
fn crossings(table: &Table) -> impl Iterator<Item = (Cell, Id, bool)> {
    let &Table { rows, cols, .. } = table;
    let steps: Vec<_> =
        table.symbols.iter().map(|symbol| only_char(&symbol.spelling).and_then(arrow)).collect();
    let rows_with_arrows = if steps.iter().any(Option::is_some) { rows } else { 0 };
    (0..rows_with_arrows * cols).filter_map(move |index| {
        let (row, col, id) = (index / cols, index % cols, table.cells[index]);
        let (down, right) = steps[id as usize]?;
        let is_inside = |sign: i32| {
            (0..rows as i32).contains(&(row as i32 + sign * down))
                && (0..cols as i32).contains(&(col as i32 + sign * right))
        };
        // Beside a blank, it stands in the margin and not in a gap.
        let beside = if down == 0 { cols } else { 1 };
        let is_blank = |at: usize| {
            table
                .cells
                .get(at)
                .is_some_and(|&id| id != WALL && table.symbols[id as usize].spelling.trim().is_empty())
        };
        let is_in_gap = !is_blank(index.wrapping_sub(beside)) && !is_blank(index + beside);
        (is_in_gap && is_inside(1) != is_inside(-1)).then_some((
            Cell::new(row as u32, col as u32),
            id,
            is_inside(1),
        ))
    })
}

/// The arrows that stand nowhere else. Inside a maze, `^` may be a mountain and `>` a robot.
pub fn on_border(table: &Table) -> Vec<Id> {
    let mut counts = vec![0; table.symbols.len()];
    crossings(table).for_each(|(_, id, _)| counts[id as usize] += 1);
    let is_always_crossing =
        |&id: &usize| (1..=4).contains(&counts[id]) && counts[id] == table.symbols[id].count;
    (0..counts.len()).filter(is_always_crossing).map(|id| id as Id).collect()
}

/// Supplies the ends that no other symbol marks.
pub fn mark(table: &Table, maze: &mut Maze, notes: &mut Vec<Note>) -> Result<()> {
    let (arrows, lacks_goals, mut is_used) = (on_border(table), maze.goals.is_empty(), false);
    for (cell, id, points_in) in crossings(table) {
        if !arrows.contains(&id) || !maze.grid.is_open(cell) || maze.start == Some(cell) {
            continue;
        }
        if points_in && maze.start.is_none() && !maze.goals.contains(&cell) {
            (maze.start, is_used) = (Some(cell), true);
        } else if !points_in && lacks_goals {
            memory::push(&mut maze.goals, cell)?;
            is_used = true;
        }
    }
    notes.extend(is_used.then_some(Note::Arrows));
    Ok(())
}
