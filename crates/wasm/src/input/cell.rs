use mazewalk_base::memory;
use mazewalk_grid::{Cell, MAX_CELLS};
use wasm_bindgen::prelude::*;

use super::Misuse;
use super::value::{Argument, fields, has, is_integer, place, show};
use crate::error::Result;
use crate::js;

/// A `CellInput`, which may yet be outside the grid. `role` begins a message: "The start", say.
pub(crate) fn read_cell(value: &JsValue, role: &'static str) -> Result<Cell> {
    unpack(js::pack_cell(value)).map_or_else(|| read_unusual_cell(value, role), Ok)
}

fn unpack(packed: f64) -> Option<Cell> {
    (packed >= 0.0).then(|| Cell::new((packed as u64 >> 24) as u32, packed as u64 as u32 & 0xff_ffff))
}

/// One that is malformed, or further out than any grid reaches.
#[cold]
fn read_unusual_cell(value: &JsValue, role: &'static str) -> Result<Cell> {
    let [row, col] = coordinates(value, role)?;
    let row_number = place(&row, format_args!("{role}'s row")).number("an integer", is_integer)?;
    let col_number = place(&col, format_args!("{role}'s col")).number("an integer", is_integer)?;
    let range = 0.0..=f64::from(u32::MAX);
    if !range.contains(&row_number) || !range.contains(&col_number) {
        return Err(Misuse::OutsideAnyGrid { role, row: show(&row)?, col: show(&col)? }.into());
    }
    Ok(Cell::new(row_number as u32, col_number as u32))
}

fn coordinates(value: &JsValue, role: &'static str) -> Result<[JsValue; 2]> {
    let cell = fields(value);
    if value.is_array() && cell.length()?.as_f64() == Some(2.0) {
        return Ok([cell.at(0)?, cell.at(1)?]);
    }
    if js::is_record(value)? {
        let (row, col) = (cell.row()?, cell.col()?);
        if has(value, "row")? || has(value, "col")? {
            return Ok([row, col]);
        }
        if has(value, "x")? && has(value, "y")? {
            return Err(Misuse::PointAsCell { role }.into());
        }
    }
    Err(place(value, role).refusal("[row, col] or { row, col }"))
}

/// How messages speak of a list of cells.
pub(crate) struct CellList {
    pub expected: &'static str,
    pub one: &'static str,
    pub role: &'static str,
}

impl CellList {
    pub fn read(&self, list: &Argument<&'static str>) -> Result<Vec<Cell>> {
        let count = list.array_length(self.expected)?;
        if count > MAX_CELLS {
            return Err(Misuse::ListTooLong { count, one: self.one }.into());
        }
        let mut cells = memory::with_capacity(count)?;
        for at in 0..count {
            if let Some(cell) = unpack(js::pack_cell_at(list.value, at)?) {
                cells.push(cell);
                continue;
            }
            let cell = fields(list.value).at(at)?;
            if at == 0 && cell.as_f64().is_some() {
                return Err(Misuse::CellAsList { name: list.name, one: self.one }.into());
            }
            cells.push(read_unusual_cell(&cell, self.role)?);
        }
        Ok(cells)
    }
}
