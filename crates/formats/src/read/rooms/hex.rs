//! One number a room, with a bit for each side: a hex digit, or 0 to 15 between separators.
//!
//! Such a grid could also hold costs. It is taken for rooms when, under some order of the bits, neighbours agree on
//! every wall and the border is closed but for a way in and a way out.

use super::plan::{ALL, Plan, Sides};
use crate::read::note::Note;
use crate::read::problem::Problem;
use crate::read::table::Table;
use crate::read::text::source::{Counting, Source, line_breaks};
use crate::read::text::words::Words;
use crate::{Result, memory};

/// How far down the first row is looked for.
const HEADER_LINES: usize = 12;

/// The bits for north, east, south and west.
type Bits = [u8; 4];
const USUAL: Bits = [1, 2, 4, 8];

/// A row's numbers, each with its text.
fn numbers(line: &str) -> impl Iterator<Item = (Option<u8>, &str)> {
    let line = line.trim_matches([' ', '\t', ',', ';', '"', '\'', '[', ']', '{', '}']);
    let is_packed = Words(line).nth(1).is_none();
    let packed = line.split_inclusive(|_| true).take_while(move |_| is_packed);
    packed.chain(Words(line).take_while(move |_| !is_packed)).map(|word| {
        let digits = word.strip_prefix("0x").unwrap_or(word);
        let radix = if digits.len() == 1 || digits.len() < word.len() { 16 } else { 10 };
        (u8::from_str_radix(digits, radix).ok().filter(|&value| value <= ALL), word)
    })
}

/// How many numbers a row has, and whether they are packed.
fn shape(line: &str) -> Option<(usize, bool)> {
    let count = numbers(line).try_fold(0, |count, (value, _)| value.map(|_| count + 1))?;
    (count > 1).then(|| (count, Words(line).nth(1).is_none()))
}

pub fn read(source: &mut Source, lines: &[&str]) -> Result<Option<Table>> {
    // Letters and the digits 0 and 1 may be an ordinary maze's.
    let is_telling = |(value, _): (Option<u8>, &str)| matches!(value, Some(2..=9 | 12 | 13));
    let mut first = 0;
    while source.numbers.is_none() && source.tiles.is_none() && first < lines.len().min(HEADER_LINES) {
        let Some(row_shape) =
            shape(lines[first]).filter(|_| numbers(lines[first]).any(|(value, _)| value > Some(1)))
        else {
            first += 1;
            continue;
        };
        let spacing = |pair: &[&str]| line_breaks(source.between(pair[0], pair[1]));
        let follows =
            |pair: &&[&str]| shape(pair[1]) == Some(row_shape) && spacing(pair) <= spacing(&lines[first..]);
        let end = first + 1 + lines[first..].windows(2).take_while(follows).count();
        // The size can be as wide as a row.
        let size = [end - first - 1, row_shape.0].map(|length| u8::try_from(length).ok());
        first += usize::from(
            !row_shape.1 && end > first + 2 && numbers(lines[first]).map(|(value, _)| value).eq(size),
        );
        let rows = &lines[first..end];
        let all = || rows.iter().flat_map(|row| numbers(row));
        if rows.len() > 1 && all().any(is_telling) && all().any(|(value, _)| value > Some(9)) {
            let mut walls = memory::with_capacity(rows.len() * row_shape.0)?;
            walls.extend(all().filter_map(|(value, _)| value));
            let has_letters = all().any(|(_, word)| word.contains(char::is_alphabetic));
            let written = Plan { rows: rows.len(), cols: row_shape.0, walls };
            if let Some((plan, note)) = fit(&written, has_letters)? {
                source.note_skipped(&lines[..first]);
                source.note_skipped(&lines[end..]);
                source.note(note);
                source.set_extent(rows[0], rows[rows.len() - 1]);
                source.counting = if has_letters { Counting::RoomsByXY } else { Counting::Rooms };
                return plan.into_table(source, |_| None).map(Some);
            }
            let is_nearly = has_letters
                && written.gaps() <= 4
                && 4 * written.disagreements().count() <= written.walls.len();
            if let Some((_, word)) =
                written.disagreements().next().filter(|_| is_nearly).and_then(|at| all().nth(at))
            {
                return Err(source.fault(word, Problem::WallsDisagree));
            }
        }
        first = end;
    }
    Ok(None)
}

/// The plan under the first order of bits that fits.
fn fit(written: &Plan, has_letters: bool) -> Result<Option<(Plan, Note)>> {
    let count = written.walls.len();
    let orders = (0..256).map(|code| [6, 4, 2, 0].map(|shift| 1u8 << (code >> shift & 3)));
    let orders = orders.filter(|bits: &Bits| bits.iter().fold(0, |all, bit| all | bit) == ALL);
    let mut plan = Plan { walls: memory::copied(&written.walls)?, ..*written };
    for (bits, are_openings) in orders.flat_map(|bits| [(bits, false), (bits, true)]) {
        // A few small numbers fit some order by chance.
        let is_usual = has_letters && bits == USUAL && !are_openings;
        let max_gaps = if is_usual || count >= 12 { 2 } else { 0 };
        let walls = |value: u8| -> Sides {
            (0..4).filter(|&side| (value & bits[side] != 0) != are_openings).map(|side| USUAL[side]).sum()
        };
        let top_gaps =
            written.walls[..written.cols].iter().filter(|&&value| walls(value) & USUAL[0] == 0).count();
        if !is_usual && count < 6 || top_gaps > max_gaps {
            continue;
        }
        let translation: [Sides; 16] = std::array::from_fn(|value| walls(value as u8));
        plan.walls
            .iter_mut()
            .zip(&written.walls)
            .for_each(|(walls, &value)| *walls = translation[usize::from(value)]);
        if plan.disagreements().next().is_none()
            && plan.gaps() <= max_gaps
            && 2 * plan.walls.iter().filter(|&&walls| walls == ALL).count() < count
        {
            let [north, east, south, west] = bits;
            return Ok(Some((plan, Note::WallBits { north, east, south, west, are_openings })));
        }
    }
    Ok(None)
}
