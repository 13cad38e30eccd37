//! A rectangle of symbols whose meaning is still open.

use std::collections::HashMap;

use super::problem::Problem;
use super::text::source::Source;
use super::text::symbol;
use crate::{Grid, Result, Tile, memory};

/// Every cost, and then some.
const MAX_SYMBOLS: usize = 66_000;

/// An index into [`Table::symbols`].
pub type Id = u32;

/// A line of a drawing or a room's side. The ids up to [`FIRST_WRITTEN`] are in no legend.
pub const WALL: Id = 0;
pub const OPEN: Id = 1;
/// A cell past the end of a short row.
pub const PADDING: Id = 2;
pub const FIRST_WRITTEN: usize = 3;

#[derive(Default)]
pub struct Symbol {
    pub spelling: String,
    pub count: u32,
    /// Its first two places, by which errors are located.
    pub places: [usize; 2],
    /// What it means in the table's format.
    pub preset: Option<Tile>,
}

pub struct Table {
    pub rows: usize,
    pub cols: usize,
    pub cells: Vec<Id>,
    /// In order of first appearance.
    pub symbols: Vec<Symbol>,
    /// By spelling, and by each other way that a symbol was written.
    ids: HashMap<String, Id>,
    /// The same for one byte, which most cells are. [`WALL`] stands for none.
    ids_of_bytes: [Id; 128],
}

impl Table {
    /// An empty table, to be filled row after row.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Grid::check_size(rows as u64, cols as u64)?;
        let cells = memory::with_capacity(rows * cols)?;
        let symbols = (0..FIRST_WRITTEN).map(|_| Symbol::default()).collect();
        Ok(Self { rows, cols, cells, symbols, ids: HashMap::new(), ids_of_bytes: [WALL; 128] })
    }

    #[inline]
    pub fn push_id(&mut self, id: Id, place: usize) {
        let symbol = &mut self.symbols[id as usize];
        if let Some(slot) = symbol.places.get_mut(symbol.count as usize) {
            *slot = place;
        }
        symbol.count += 1;
        self.cells.push(id);
    }

    #[inline]
    pub fn push(&mut self, field: &str, place: usize) -> Result<()> {
        let id = match *field.as_bytes() {
            [byte] if self.ids_of_bytes[usize::from(byte & 127)] != WALL => {
                self.ids_of_bytes[usize::from(byte & 127)]
            }
            _ => self.intern(field)?,
        };
        self.push_id(id, place);
        Ok(())
    }

    /// Adds a field that is a part of the source.
    #[inline]
    pub fn push_field(&mut self, source: &Source, field: &str) -> Result<()> {
        self.push(field, source.offset(field))
    }

    pub fn intern(&mut self, field: &str) -> Result<Id> {
        if let Some(&id) = self.ids.get(field) {
            return Ok(id);
        }
        let spelling = symbol::spelling(field);
        let id = match self.find(&spelling) {
            Some(id) => id,
            None if self.symbols.len() > MAX_SYMBOLS => return Err(Problem::TooManySymbols.into()),
            None => {
                let id = self.symbols.len() as Id;
                memory::push(
                    &mut self.symbols,
                    Symbol { spelling: spelling.to_string(), ..Symbol::default() },
                )?;
                self.ids.insert(spelling.into(), id);
                id
            }
        };
        if let [byte] = *field.as_bytes() {
            self.ids_of_bytes[usize::from(byte)] = id;
        } else if self.ids.len() < MAX_SYMBOLS {
            self.ids.insert(field.into(), id);
        }
        Ok(id)
    }

    pub fn find(&self, spelling: &str) -> Option<Id> {
        self.ids.get(spelling).copied()
    }

    /// The symbols that the text holds.
    pub fn written(&mut self) -> &mut [Symbol] {
        &mut self.symbols[FIRST_WRITTEN..]
    }
}

pub fn check_shape(rows: usize, cols: usize, count: usize) -> Result<()> {
    Grid::check_size(rows as u64, cols as u64)?;
    if rows * cols != count {
        return Err(Problem::WrongCellCount { rows, cols, count }.into());
    }
    Ok(())
}
