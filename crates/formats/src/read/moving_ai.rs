//! Moving AI benchmark maps: `type`, `height`, `width` and `map` lines, then the rows.

use super::source::Source;
use super::symbol::{Words, integer};
use super::table::Table;
use crate::{Grid, Result};

/// How far down the header is looked for.
const HEADER_LINES: usize = 12;

pub(super) fn read(source: &mut Source, lines: &[&str]) -> Result<Option<Table>> {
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
        let message =
            format!("The header promises {rows} rows of {cols} cells, but {found} such rows follow it.");
        return Err(source.malformed(place, &message));
    }
    let mut table = Table::new(rows, cols)?;
    let mut has_terrain = false;
    for line in lines[1..=rows].iter().map(|line| row(line)) {
        for (at, byte) in line.bytes().enumerate() {
            has_terrain |= matches!(byte, b'S' | b'W');
            match byte {
                b'.' | b'G' | b'S' => table.push_class(b'.', 0),
                b'@' | b'O' | b'T' | b'W' => table.push_class(b'#', 0),
                _ => return Err(source.malformed(&line[at..], "A Moving AI map has only . G S @ O T and W.")),
            }
        }
    }
    if has_terrain {
        source.note("Read swamp (S) as floor and water (W) as a wall.");
    }
    source.note_skipped(&lines[rows + 1..]);
    Ok(table)
}
