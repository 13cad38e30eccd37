//! Moving AI benchmark maps: `type`, `height`, `width` and `map` lines, then the rows.

use crate::read::note::Note;
use crate::read::problem::Problem;
use crate::read::table::Table;
use crate::read::text::source::Source;
use crate::read::text::vocabulary::FLOOR;
use crate::read::text::words::{Words, integer};
use crate::{Grid, Result, Tile};

/// How far down the header is looked for.
const HEADER_LINES: usize = 12;

pub fn read(source: &mut Source, lines: &[&str]) -> Result<Option<Table>> {
    let (mut first, mut height, mut width) = (None, None, None);
    for (index, line) in lines.iter().enumerate().take(HEADER_LINES) {
        let mut words = Words(line);
        let (name, value) = (words.next().unwrap_or(""), words.next());
        let is = |keyword| name.eq_ignore_ascii_case(keyword);
        if is("height") {
            height = value.and_then(integer);
        } else if is("width") {
            width = value.and_then(integer);
        } else if let (true, None, Some(rows), Some(cols)) = (is("map"), value, height, width) {
            Grid::check_size(rows, cols).map_err(|error| source.locate(line, error))?;
            source.note_skipped(&lines[..first.unwrap_or(0)]);
            return read_rows(source, &lines[index..], rows as usize, cols as usize).map(Some);
        } else if !is("type") {
            continue;
        }
        first.get_or_insert(index);
    }
    Ok(None)
}

/// `lines` begins with the `map` line.
fn read_rows(source: &mut Source, lines: &[&str], rows: usize, cols: usize) -> Result<Table> {
    let row = |line| Words(line).next().unwrap_or(line);
    let found = lines[1..].iter().take_while(|line| row(line).len() == cols).count();
    if found != rows {
        let place = lines[(found.min(rows) + 1).min(lines.len() - 1)];
        return Err(source.fault(place, Problem::RowsDifferFromHeader { rows, cols, found }));
    }
    let mut table = Table::new(rows, cols)?;
    for line in lines[1..=rows].iter().map(|line| row(line)) {
        for (at, terrain) in line.char_indices() {
            if !terrain.is_ascii() || source.tiles.is_none() && tile(terrain).is_none() {
                return Err(source.fault(&line[at..], Problem::StrangeTerrain));
            }
            table.push_field(source, &line[at..=at])?;
        }
    }
    table
        .written()
        .iter_mut()
        .for_each(|symbol| symbol.preset = symbol.spelling.chars().next().and_then(tile));
    if source.tiles.is_none() && table.find("S").or(table.find("W")).is_some() {
        source.note(Note::SwampAndWater);
    }
    source.set_extent(lines[1], lines[rows]);
    source.note_skipped(&lines[rows + 1..]);
    Ok(table)
}

fn tile(terrain: char) -> Option<Tile> {
    match terrain {
        '.' | 'G' | 'S' => Some(FLOOR),
        '@' | 'O' | 'T' | 'W' => Some(Tile::Wall),
        _ => None,
    }
}
