//! The CSV that pyamaze saves: a header `cell,E,W,N,S`, then a line a room, with 1 for an open side.

use super::plan::{ALL, EAST, NORTH, Plan, SOUTH, Sides, WEST};
use crate::read::note::Note;
use crate::read::problem::Problem;
use crate::read::table::Table;
use crate::read::text::lexemes::{Lexeme, Lexemes};
use crate::read::text::source::{Counting, Source};
use crate::{Cell, Result, Tile, memory};

/// How far down the header is looked for.
const HEADER_LINES: usize = 12;

fn fields(line: &str) -> impl Iterator<Item = Lexeme<'_>> {
    Lexemes(line).filter(|lexeme| !lexeme.is(", ; ( ) |"))
}

/// The sides, in the order of their columns.
fn header(line: &str) -> Option<[Sides; 4]> {
    let mut fields = fields(line);
    fields.next().filter(|first| first.is("cell"))?;
    let names = [("N north", NORTH), ("E east", EAST), ("S south", SOUTH), ("W west", WEST)];
    let side = |field: Lexeme| names.iter().find(|(words, _)| field.is(words)).map(|&(_, side)| side);
    let sides: [Sides; 4] = fields.take(5).map(side).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    (sides.iter().fold(0, |all, side| all | side) == ALL).then_some(sides)
}

fn room(line: &str, sides: [Sides; 4]) -> Option<([i64; 2], Sides)> {
    let numbers: Vec<i64> = fields(line).take(7).map(Lexeme::integer).collect::<Option<_>>()?;
    let [row, col, flags @ ..]: [i64; 6] = numbers.try_into().ok()?;
    let walls = flags.iter().zip(sides).filter(|(flag, _)| **flag == 0).map(|(_, side)| side).sum();
    flags.iter().all(|flag| matches!(flag, 0 | 1)).then_some(([row, col], walls))
}

pub fn read(source: &mut Source, lines: &[&str]) -> Result<Option<Table>> {
    let found = lines.iter().take(HEADER_LINES).enumerate().find_map(|(at, line)| Some((at, header(line)?)));
    let Some((first, sides)) = found else { return Ok(None) };
    let is_room = |line: &str| fields(line).next().is_some_and(Lexeme::is_number);
    let end = lines.iter().rposition(|line| is_room(line)).unwrap_or(first).max(first) + 1;
    let mut rooms = Vec::new();
    for line in &lines[first + 1..end] {
        memory::push(
            &mut rooms,
            room(line, sides).ok_or_else(|| source.fault(line, Problem::MalformedRoom))?,
        )?;
    }
    let plan = Plan::of_placed(&rooms).map_err(|error| source.locate(lines[first], error))?;
    source.note_skipped(&lines[..first]);
    source.note_skipped(&lines[end..]);
    source.set_extent(lines[first], lines[end - 1]);
    source.counting = Counting::RoomsFromOne;
    // The file names no ends, and its border is closed.
    let last = Cell::new(2 * plan.rows as u32 - 1, 2 * plan.cols as u32 - 1);
    source.own_ends = (vec![(Tile::Start, last), (Tile::Goal, Cell::new(1, 1))], Some(Note::PyamazeEnds));
    plan.into_table(source, |_| None).map(Some)
}
