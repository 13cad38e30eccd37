//! A rectangle of symbols whose meaning is still open.

use super::legend::{self, Census, Role};
use super::numbers::check_shape;
use super::source::{Source, plain};
use super::symbol::{self, Class, LARGE, Token};
use crate::error::{Error, Result, error};
use crate::keyword::quoted;
use crate::{Cell, Grid, Maze, Numbers, ReadOptions, Reading, memory};

pub(super) struct Table {
    rows: usize,
    cols: usize,
    classes: Vec<Class>,
    /// The values of the cells of class [`LARGE`], in order.
    large: Vec<u16>,
    census: Census,
}

impl Table {
    /// An empty table, to be filled row after row.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Grid::check_size(rows as u64, cols as u64)?;
        let classes = memory::with_capacity(rows * cols)?;
        Ok(Self { rows, cols, classes, large: Vec::new(), census: Census::default() })
    }

    /// `place` is what an error about this cell will be located by.
    #[inline]
    pub fn push_class(&mut self, class: Class, place: usize) {
        self.census.add(class, place);
        self.classes.push(class);
    }

    #[inline]
    pub fn push(&mut self, token: Token, place: usize) -> Result<()> {
        let class = match token {
            Token::Symbol(class) => class,
            Token::Number(value @ 0..4) => b'0' + value as u8,
            Token::Number(value) => memory::push(&mut self.large, value).map(|()| LARGE)?,
        };
        self.push_class(class, place);
        Ok(())
    }

    #[inline]
    pub fn push_field(&mut self, source: &Source, field: &str) -> Result<()> {
        match symbol::from_field(field) {
            Ok(token) => self.push(token, source.offset(field)),
            Err(fault) => Err(source.locate(field, bad_cell(field, fault))),
        }
    }

    pub fn into_maze(self, source: &mut Source) -> Result<Reading> {
        let mut notes = std::mem::take(&mut source.notes);
        let locate = |place, error| source.locate(source.text.get(place..).unwrap_or(""), error);
        let maze = self.interpret(source.numbers, &mut notes, &locate)?;
        Ok(Reading { notes: notes.into_iter().map(Into::into).collect(), ..maze.into() })
    }

    fn interpret(
        self,
        numbers: Option<Numbers>,
        notes: &mut Vec<String>,
        locate: &dyn Fn(usize, Error) -> Error,
    ) -> Result<Maze> {
        let Self { rows, cols, classes, large, census } = self;
        check_shape(rows, cols, classes.len())?;
        let roles = legend::decide(&census, numbers, notes).map_err(|(place, error)| locate(place, error))?;
        let role = |class: Class| roles[usize::from(class & 127)];
        let mut maze = Maze::from(Grid::from_spans(rows, cols, |first, open| {
            let classes = &classes[first.row as usize * cols + first.col as usize..];
            open.iter_mut()
                .zip(classes)
                .for_each(|(open, &class)| *open = u8::from(role(class) != Role::Wall));
        })?);
        let mut large = large.into_iter();
        for (row, classes) in (0..).zip(classes.chunks(cols)) {
            for (col, &class) in (0..).zip(classes).filter(|(_, class)| role(**class) > Role::Wall) {
                let cell = Cell::new(row, col);
                match role(class) {
                    Role::Start => maze.start = Some(cell),
                    Role::Goal => memory::push(&mut maze.goals, cell)?,
                    _ if class == LARGE => maze.grid.set_cost(cell, large.next().unwrap_or(1))?,
                    _ => maze.grid.set_cost(cell, u16::from(class - b'0'))?,
                }
            }
        }
        Ok(maze)
    }
}

#[cold]
fn bad_cell(field: &str, fault: &str) -> Error {
    if field.contains('\u{fffd}') {
        return error!(InvalidGrid, "This character could not be decoded. Save the file as UTF-8.");
    }
    error!(InvalidGrid, "{} {fault}.", quoted(field))
}

impl Reading {
    /// Reads one symbol a cell, row after row. Digits count as numbers. Nothing is trimmed or skipped.
    pub fn of_symbols(rows: usize, cols: usize, symbols: &[char], options: &ReadOptions) -> Result<Self> {
        check_shape(rows, cols, symbols.len())?;
        let locate = |index: usize, error: Error| {
            Error::new(error.code(), format!("Cell ({},{}): {error}", index / cols, index % cols))
        };
        let mut table = Table::new(rows, cols)?;
        for (index, &written) in symbols.iter().enumerate() {
            let unknown = || locate(index, bad_cell(written.encode_utf8(&mut [0; 4]), symbol::UNKNOWN));
            table.push(symbol::from_char(plain(written)).ok_or_else(unknown)?, index)?;
        }
        let mut notes = Vec::new();
        let maze = table.interpret(options.numbers, &mut notes, &locate)?;
        Ok(Self { notes: notes.into_iter().map(Into::into).collect(), ..maze.into() })
    }
}
