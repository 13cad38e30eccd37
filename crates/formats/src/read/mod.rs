//! Readers for mazes as people have them.
//!
//! Each kind of text is taken apart into a [`table::Table`] of symbols. [`legend`] then decides what they mean, and
//! [`ends`] places the start and goals that the text names. A reader that skips or assumes something says so in a note.

mod arrays;
mod code;
mod ends;
mod legend;
mod lines;
mod maps;
mod note;
mod picture;
mod problem;
mod reading;
mod rooms;
mod standing;
mod table;
mod text;

pub(crate) use legend::own::own_legend;
pub use note::Note;
pub use picture::{PictureNote, PictureProblem};
pub use problem::Problem;
pub use reading::{Doubt, End, LegendEntry, Reading, legend_of};

use mazewalk_base::Said;

use crate::{Error, ReadOptions, Result};
use code::{brackets, literal};
use legend::Context;
use lines::block;
use maps::{moving_ai, tiled};
use table::Table;
use text::source::{self, Source};
use text::symbol;

/// The longest text that is read, in bytes.
pub const MAX_TEXT_BYTES: usize = 128 << 20;

/// Reads a maze in any text form but a scene. The caller has held the text to [`MAX_TEXT_BYTES`].
pub(crate) fn text(text: &str, options: &ReadOptions) -> Result<Reading> {
    let text = source::normalize(text)?;
    let source = &mut Source::new(&text, options)?;
    let table = find_table(source)?;
    let stated = if source.tiles.is_some() { Vec::new() } else { legend::stated::find(source, &table) };
    let context = Context { tiles: source.tiles.take(), numbers: source.numbers, stated };
    let mut notes = std::mem::take(&mut source.notes);
    let mut reading = legend::interpret(&table, &context, &mut notes, &|place, undecided| {
        source.locate(text.get(place..).unwrap_or(""), Error::of(undecided.problem.code(), undecided))
    })?;
    source.notes = notes;
    ends::place(source, &mut reading, options)?;
    let doubts = reading.doubts.iter().cloned().map(Said::of);
    reading.notes = source.notes.drain(..).map(Said::of).chain(doubts).collect();
    reading.has_thin_walls = source.has_thin_walls;
    Ok(reading)
}

/// The formats that can be told for certain go first. Then arrays and lines compete by size.
fn find_table(source: &mut Source) -> Result<Table> {
    if let Some(table) = tiled::read(source)? {
        return Ok(table);
    }
    let lines = source::lines(source.text)?;
    if let Some(table) = moving_ai::read(source, &lines)? {
        return Ok(table);
    }
    if let Some(table) = rooms::pyamaze::read(source, &lines)? {
        return Ok(table);
    }
    if let Some(table) = rooms::hex::read(source, &lines)? {
        return Ok(table);
    }
    if let Some(table) = rooms::flags::read(source)? {
        return Ok(table);
    }
    let arrays = brackets::scan(source)?;
    let is_unbeatable = arrays.best.as_ref().is_some_and(|array| array.beats_any_of(&lines));
    match (&arrays.best, if is_unbeatable { None } else { block::find(source, &lines) }) {
        (Some(array), Some(block)) if array.yields_to(block.standing) => block.read(source, &lines),
        (Some(array), _) => literal::read(source, array, arrays.rival),
        (None, Some(block)) => block.read(source, &lines),
        (None, None) => {
            let stranger = lines.first().map(|line| symbol::first_unknown(line).unwrap_or(line));
            Err(stranger.map_or(Problem::NoMaze.into(), |place| source.fault(place, Problem::NoMaze)))
        }
    }
}
