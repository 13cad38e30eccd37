//! Readers for mazes as people have them.
//!
//! Each kind of text is taken apart into a [`table::Table`] of symbols, and [`legend`] then decides from the whole
//! alphabet what they mean. A reader that skips or assumes something says so in a note.

mod block;
mod brackets;
mod drawing;
mod labels;
mod legend;
mod literal;
mod moving_ai;
mod note;
mod numbers;
mod picture;
mod problem;
mod reading;
mod rows;
mod size_line;
mod source;
mod symbol;
mod table;

pub use note::Note;
pub use numbers::Numbers;
pub use picture::{PictureNote, PictureProblem};
pub use problem::Problem;
pub use reading::{Doubt, End, LegendEntry, Reading, legend_of};

use crate::error::{Result, error};
use source::Source;

/// The longest text that is read, in bytes.
pub const MAX_TEXT_BYTES: usize = 128 << 20;

/// Reads a maze in any text form but a scene. The caller has held the text to [`MAX_TEXT_BYTES`].
pub(crate) fn text(text: &str, options: &crate::ReadOptions) -> Result<Reading> {
    let text = source::normalize(text)?;
    let source = &mut Source::new(&text, options.numbers);
    let lines = source::lines(&text)?;
    if let Some(table) = moving_ai::read(source, &lines)? {
        return table.into_maze(source);
    }
    let arrays = brackets::scan(source)?;
    let block = block::find(source, &lines);
    let table = match (&arrays.largest, block) {
        // Lines inside an array can pass for rows themselves, so a near tie goes to the array.
        (Some(array), block) if 2 * array.weight >= block.as_ref().map_or(0, |block| block.weight) => {
            literal::read(source, array, arrays.rival)?
        }
        (_, Some(block)) => block.read(source, &lines)?,
        _ => {
            let error = error!(
                InvalidGrid,
                "There is no maze here. Write a row on each line, with # for a wall and . for floor, or 1 and 0."
            );
            let stranger = lines.first().map(|line| symbol::first_unknown(line).unwrap_or(line));
            return Err(if let Some(place) = stranger { source.locate(place, error) } else { error });
        }
    };
    let mut reading = table.into_maze(source)?;
    literal::mark(&mut reading, &arrays)?;
    Ok(reading)
}
