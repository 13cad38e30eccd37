//! Splits rows into cells.

use crate::Result;
use crate::read::note::Note;
use crate::read::problem::Problem;
use crate::read::table::{PADDING, Table};
use crate::read::text::source::Source;
use crate::read::text::symbol::{self, only_char};
use crate::read::text::vocabulary;
use crate::read::text::words::{Words, is_gap, is_numeric, weight};

#[derive(Clone, Copy, PartialEq)]
enum Split {
    /// Each character is a cell.
    Packed,
    /// Each two characters are a cell, so that the maze looks square.
    Pairs,
    /// Any run of spaces and separators parts two cells.
    Words,
    /// Each of this separator ends a cell, even an empty one.
    Fields(u8),
}

/// How all the rows of a maze are laid out.
#[derive(Clone, Copy)]
pub struct Layout {
    split: Split,
    /// How many characters or empty fields begin every row. With none, each row loses all its leading spaces.
    indent: Option<usize>,
    /// Whether the rows were strings, whose spaces all count.
    is_exact: bool,
}

fn trim_end(row: &str) -> &str {
    &row[..row.bytes().rposition(|byte| !is_gap(byte)).map_or(0, |last| last + 1)]
}

fn any_byte(rows: &[&str], wanted: &[u8]) -> bool {
    let mut is_wanted = [false; 256];
    wanted.iter().for_each(|&byte| is_wanted[usize::from(byte)] = true);
    rows.iter().any(|row| row.bytes().any(|byte| is_wanted[usize::from(byte)]))
}

fn has_visible_floor(rows: &[&str]) -> bool {
    any_byte(rows, b".0Oo_-23456789") || rows.iter().any(|row| row.contains(['·', '□', '░', '⬜']))
}

/// Whether floor is a space or an empty cell, so that a blank line can be a row.
pub fn has_blank_floor(rows: &[&str]) -> bool {
    let has_space = |row: &&str| trim_end(row).trim_ascii_start().contains(' ');
    match Layout::of(rows, false).split {
        Split::Packed | Split::Pairs => rows.iter().any(has_space),
        Split::Words => false,
        Split::Fields(_) => !has_visible_floor(rows),
    }
}

fn all_equal(rows: &[&str], measure: fn(&str) -> usize) -> bool {
    let first = rows.first().map(|row| measure(row));
    rows.iter().all(|row| Some(measure(row)) == first)
}

impl Layout {
    pub fn of(rows: &[&str], is_exact: bool) -> Self {
        let filled = || rows.iter().filter(|row| !trim_end(row).is_empty());
        let margins = filled().map(|row| row.len() - row.trim_ascii_start().len());
        let indent = if is_exact { 0 } else { margins.min().unwrap_or(0) };
        let split = choose_split(rows, indent);
        let indent = match split {
            Split::Fields(separator) => {
                let empty_fields = |row: &&str| {
                    let margin = row.bytes().take_while(|&byte| byte == separator || is_gap(byte));
                    margin.filter(|&byte| byte == separator).count()
                };
                let fewest = filled().map(empty_fields).min();
                fewest.map(|fewest| if separator == b'|' { fewest.min(1) } else { fewest })
            }
            Split::Packed
                if !is_exact
                    && has_visible_floor(rows)
                    && rows.iter().all(|row| !trim_end(row).trim_ascii_start().contains(' '))
                    && all_equal(rows, weight) =>
            {
                None
            }
            _ => Some(indent),
        };
        Self { split, indent, is_exact }
    }

    pub fn is_packed(self) -> bool {
        self.split == Split::Packed
    }

    /// The part of a row that holds cells.
    fn content(self, row: &str) -> &str {
        if let Split::Fields(separator) = self.split {
            let row = row.splitn(self.indent.unwrap_or(0) + 1, char::from(separator)).last().unwrap_or(row);
            return row.trim_ascii_end().strip_suffix('|').filter(|_| separator == b'|').unwrap_or(row);
        }
        let row = if self.is_exact { row } else { trim_end(row) };
        self.indent.map_or(row.trim_ascii_start(), |indent| row.get(indent..).unwrap_or(&row[row.len()..]))
    }

    /// How many cells a row has, not counting empty ones at its end.
    pub fn width(self, row: &str) -> usize {
        let row = self.content(row);
        match self.split {
            Split::Packed => row.chars().count(),
            Split::Pairs => row.chars().count().div_ceil(2),
            Split::Words => Words(row).count(),
            Split::Fields(b'|') => row.bytes().filter(|&byte| byte == b'|').count() + 1,
            Split::Fields(separator) => trim_end(row).bytes().filter(|&byte| byte == separator).count() + 1,
        }
    }

    /// Passes on each of a row's cells.
    fn cells<'a>(self, row: &'a str, mut take: impl FnMut(&'a str) -> Result<()>) -> Result<()> {
        let mut rest = self.content(row);
        let next_char = |rest: &mut &'a str| {
            let symbol;
            (symbol, *rest) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
            symbol
        };
        match self.split {
            Split::Words => Words(rest).try_for_each(take),
            Split::Fields(separator) => loop {
                let Some(end) = rest.bytes().position(|byte| byte == separator) else {
                    return take(trim_end(rest).trim_ascii_start());
                };
                take(rest[..end].trim_ascii())?;
                rest = &rest[end + 1..];
            },
            Split::Packed | Split::Pairs => {
                while !rest.is_empty() {
                    let first = next_char(&mut rest);
                    let second = if self.split == Split::Pairs { next_char(&mut rest) } else { "" };
                    take(if first == " " && !second.is_empty() { second } else { first })?;
                }
                Ok(())
            }
        }
    }
}

fn choose_split(rows: &[&str], indent: usize) -> Split {
    for separator in [';', '\t', ','] {
        let is_used = |row: &&str| {
            if separator == '\t' { trim_end(row).trim_ascii_start() } else { trim_end(row) }
                .contains(separator)
        };
        if 2 * rows.iter().filter(|row| is_used(row)).count() >= rows.len() {
            // Tabs may line up columns rather than count them.
            let is_aligned =
                separator == '\t' && has_visible_floor(rows) && all_equal(rows, |row| Words(row).count());
            return if is_aligned { Split::Words } else { Split::Fields(separator as u8) };
        }
    }
    let is_cell = |word: &str| {
        only_char(word).is_some()
            || vocabulary::of_name(word).is_some()
            || is_numeric(word)
            || symbol::from_field(word).is_some()
    };
    let is_piped = |row: &&str| {
        let inside = row.trim_ascii().trim_matches('|');
        inside.contains('|')
            && inside.split('|').all(|field| field.trim_ascii().is_empty() || is_cell(field.trim_ascii()))
    };
    if rows.iter().all(is_piped)
        && all_equal(rows, |row| row.matches('|').count())
        && any_byte(rows, b"#Xx123456789")
    {
        return Split::Fields(b'|');
    }
    let spaced = rows.iter().filter(|row| Words(row).nth(1).is_some()).count();
    if 2 * spaced >= rows.len() {
        // One slip in a table of numbers does not make it a drawing.
        let cell_rows = rows.iter().filter(|row| Words(row).all(is_cell)).count();
        let has_numbers = any_byte(rows, b"023456789")
            || any_byte(rows, b"1") && !rows.iter().any(|row| row.contains("11"));
        if has_numbers && (2 * cell_rows >= rows.len() || !any_byte(rows, b"#%+Xx")) {
            return Split::Words;
        }
        let is_even = all_equal(rows, |row| Words(row).count());
        let has_floor = has_visible_floor(rows)
            || any_byte(rows, b"FfPpRr")
            || !rows.iter().any(|row| row.trim_ascii().contains("  "));
        if cell_rows == rows.len()
            && is_even
            && has_floor
            && (has_visible_floor(rows) || Words(rows[0]).count() > 2)
        {
            return Split::Words;
        }
    }
    let pairs_hold = |holds: fn(char, char) -> bool| {
        rows.iter().all(|row| {
            let mut symbols = trim_end(row).chars().skip(indent);
            std::iter::from_fn(|| Some((symbols.next()?, symbols.next().unwrap_or(' '))))
                .all(|(one, other)| holds(one, other))
        })
    };
    let has_spaced_wall = |row: &&str| Words(row).nth(2).is_some() && !row.trim_ascii().contains("  ");
    let is_spaced_out =
        rows.len() > 1 && pairs_hold(|_, second| second == ' ') && rows.iter().any(has_spaced_wall);
    let is_doubled = rows.len() > 2
        && rows.iter().any(|row| row.contains('█'))
        && !rows.chunks(2).all(|pair| pair[0] == pair[pair.len() - 1])
        && pairs_hold(|one, other| {
            one == other || one != '█' && other != '█' && (one == ' ' || other == ' ')
        });
    if is_spaced_out || is_doubled { Split::Pairs } else { Split::Packed }
}

pub fn read(source: &mut Source, rows: &[&str], is_exact: bool) -> Result<Table> {
    let mut layout = Layout::of(rows, is_exact);
    let words = || rows.iter().flat_map(|row| Words(row));
    if layout.is_packed()
        && words().all(|word| source.lists(word))
        && words().any(|word| only_char(word).is_none())
        && !source.lists(" ")
    {
        layout.split = Split::Words;
    }
    let cols = rows.iter().map(|row| layout.width(row)).max().unwrap_or(0);
    let mut table = Table::new(rows.len(), cols)?;
    if layout.split == Split::Pairs {
        source.note(Note::TwoCharactersACell);
    }
    if let Some(row) = lone_long_row(rows, layout, cols) {
        return Err(source.fault(row, Problem::LongRow));
    }
    for row in rows {
        let mut left = cols;
        layout.cells(row, |cell| {
            let Some(fewer) = left.checked_sub(1) else { return Ok(()) };
            left = fewer;
            table.push_field(source, cell)
        })?;
        (0..left).for_each(|_| table.push_id(PADDING, source.offset(row) + trim_end(row).len()));
    }
    Ok(table)
}

/// In a table of numbers, the one row that is at fault for the others being short.
fn lone_long_row<'a>(rows: &[&'a str], layout: Layout, cols: usize) -> Option<&'a str> {
    if rows.len() < 3 || !any_byte(rows, b"0") || any_byte(rows, b"#%Xx") {
        return None;
    }
    let mut longest = rows.iter().filter(|row| layout.width(row) == cols);
    longest.next().copied().filter(|_| longest.next().is_none())
}
