//! Each form of `GridInput` but a `Maze`. Sizes are checked before anything is allocated.

use js_sys::{JSON, JsString, Uint16Array, Uint32Array};
use mazewalk_base::memory;
use mazewalk_formats::{MAX_TEXT_BYTES, Numbers, ReadOptions, Reading};
use mazewalk_grid::Grid;
use wasm_bindgen::prelude::*;

use super::Misuse;
use super::value::{content, fields, has, property, show};
use crate::error::{Result, Thrown};
use crate::js::{self, TextEncoder};

pub(crate) fn read_grid(grid: &JsValue, options: &ReadOptions) -> Result<Reading> {
    if let Some(text) = grid.dyn_ref() {
        Ok(Reading::of_text(&copy_text(text)?, options)?)
    } else if grid.is_array() {
        let rows = content(grid, "The grid").array_length("an array of rows")?;
        check_size(rows as f64, 1.0)?;
        if fields(grid).at(0)?.is_string() {
            Ok(Reading::of_text(&copy_text(&join_lines(grid, rows)?)?, options)?)
        } else {
            read_rows(grid, rows, options)
        }
    } else if js::is_record(grid)? && has(grid, "walls")? {
        read_flat(grid)
    } else if js::is_record(grid)? && property(grid, "layers")?.is_array() {
        // A Tiled map that was imported as JSON.
        Ok(Reading::of_text(&copy_text(&JSON::stringify(grid)?)?, options)?)
    } else {
        Err(not_a_grid(grid))
    }
}

pub(crate) fn not_a_grid(value: &JsValue) -> Thrown {
    content(value, "The grid")
        .refusal("maze text, an array of rows, a Maze or { rows, cols, walls: new Uint8Array(rows * cols) }")
}

/// Refuses an empty or oversized shape.
pub(crate) fn check_size(rows: f64, cols: f64) -> Result<(usize, usize)> {
    Grid::check_size(rows as u64, cols as u64)?;
    Ok((rows as usize, cols as usize))
}

/// As `String::from`, which would trap when memory runs out.
pub(crate) fn copy_text(text: &JsString) -> Result<String> {
    let units = text.length() as usize;
    if units > MAX_TEXT_BYTES || 3 * units > MAX_TEXT_BYTES && js::utf8_length(text)? > MAX_TEXT_BYTES {
        return Err(Misuse::TextPastLimit.into());
    }
    let encoded = TextEncoder::new().encode(text)?;
    let mut bytes = memory::filled(encoded.length() as usize, 0)?;
    encoded.copy_to(&mut bytes);
    Ok(String::from_utf8(bytes).expect("a TextEncoder writes UTF-8"))
}

fn join_lines(lines: &JsValue, rows: usize) -> Result<JsString> {
    let mut units = rows as u64 - 1;
    for row in 0..rows {
        let line = fields(lines).at(row)?;
        units +=
            u64::from(content(&line, format_args!("Row {row}")).string("a string, as row 0 is")?.length());
    }
    if units > MAX_TEXT_BYTES as u64 {
        return Err(Misuse::TextPastLimit.into());
    }
    Ok(js::join(lines, "\n")?)
}

fn read_rows(grid: &JsValue, rows: usize, options: &ReadOptions) -> Result<Reading> {
    let (_, cols) = check_size(rows as f64, row_at(grid, 0)?.1)?;
    // Not a view of wasm memory, which would be detached if a getter in the grid made that grow.
    let numbers = Uint16Array::new_with_length((rows * cols) as u32);
    let copied = js::copy_rows(grid, &numbers, cols)?;
    if copied == rows * cols {
        return Ok(Reading::of_numbers(rows, cols, &copy_in(&numbers)?, options)?);
    }
    let (row, col) = (copied / cols, copied % cols);
    let entry = fields(&row_of_length(grid, row, cols)?).at(col)?;
    if entry.is_string() {
        return read_symbols(grid, rows, cols, options);
    } else if options.tiles.is_some() && entry.as_f64().is_some() {
        return read_tile_ids(grid, rows, cols, options);
    }
    Err(content(&entry, format_args!("The entry at ({row},{col})"))
        .refusal("an integer from 0 to 65535, a boolean or one character"))
}

/// A row and its length.
fn row_at(grid: &JsValue, row: usize) -> Result<(JsValue, f64)> {
    let entries = fields(grid).at(row)?;
    let length = match entries.dyn_ref::<JsString>() {
        Some(text) => text.length().into(),
        None if entries.as_f64().is_some() => return Err(Misuse::NumberAsRow { row }.into()),
        None => content(&entries, format_args!("Row {row}")).list_length("an array")?,
    };
    Ok((entries, length))
}

fn row_of_length(grid: &JsValue, row: usize, cols: usize) -> Result<JsValue> {
    match row_at(grid, row)? {
        (entries, length) if length == cols as f64 => Ok(entries),
        (_, length) => Err(Misuse::RaggedArray { row, length: show(&length.into())?, cols }.into()),
    }
}

/// Rows of any 32-bit integers. Tiled writes -1 for no tile, and sets the top bits of one that is flipped.
fn read_tile_ids(grid: &JsValue, rows: usize, cols: usize, options: &ReadOptions) -> Result<Reading> {
    let mut ids = memory::with_capacity(rows * cols)?;
    for row in 0..rows {
        let entries = row_of_length(grid, row, cols)?;
        for col in 0..cols {
            let (entry, range) = (fields(&entries).at(col)?, i32::MIN.into()..=u32::MAX.into());
            ids.push(
                content(&entry, format_args!("The entry at ({row},{col})")).integer("a tile's id", range)?
                    as i64,
            );
        }
    }
    Ok(Reading::of_entries(rows, cols, ids.iter().map(i64::to_string), options)?)
}

/// Rows of characters, perhaps among digits, as in `["S", 0, 1]`.
fn read_symbols(grid: &JsValue, rows: usize, cols: usize, options: &ReadOptions) -> Result<Reading> {
    let copied = Uint32Array::new_with_length((rows * cols) as u32);
    for row in 0..rows {
        let entries = row_of_length(grid, row, cols)?;
        let col = js::copy_symbols(&entries, &copied, row * cols, cols)?;
        if col < cols {
            return Err(Misuse::NotOneSymbol { row, col, found: show(&fields(&entries).at(col)?)? }.into());
        }
    }
    let mut code_points = memory::filled(rows * cols, 0)?;
    copied.copy_to(&mut code_points);
    let mut symbols = memory::with_capacity(code_points.len())?;
    let symbol = |code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
    symbols.extend(code_points.into_iter().map(symbol));
    Ok(Reading::of_symbols(rows, cols, &symbols, options)?)
}

fn read_flat(grid: &JsValue) -> Result<Reading> {
    const COST: &str = "an integer from 1 to 65535";
    let side = |name| content(&property(grid, name)?, name).integer("a positive integer", 0.0..=f64::MAX);
    let (rows, cols) = check_size(side("rows")?, side("cols")?)?;
    let walls = read_flat_array(&property(grid, "walls")?, "walls", rows * cols, 1, "0 or 1")?;
    let mut maze = Reading::of_numbers(rows, cols, &walls, &Some(Numbers::OneIsWall).into())?.maze;
    let costs = property(grid, "costs")?;
    if !costs.is_undefined() {
        let costs = read_flat_array(&costs, "costs", rows * cols, u16::MAX, COST)?;
        for (at, (cell, cost)) in maze.grid.cells().zip(costs).enumerate() {
            // A wall may cost 0, which leaves it at 1.
            if cost == 0 && walls[at] == 0 {
                return Err(content(&0.into(), format_args!("costs[{at}]")).refusal(COST));
            } else if cost > 1 {
                maze.grid.set_cost(cell, cost)?;
            }
        }
    }
    Ok(maze.into())
}

fn read_flat_array(list: &JsValue, name: &str, count: usize, most: u16, expected: &str) -> Result<Vec<u16>> {
    let length = content(list, name).list_length("an array")?;
    if length != count as f64 {
        let expected = format_args!("rows × cols, {count}");
        return Err(content(&length.into(), format_args!("{name}.length")).refusal(expected));
    }
    let numbers = Uint16Array::new_with_length(count as u32);
    let at = js::copy_numbers(list, &numbers, 0, count, most, most == 1)?;
    if at < count {
        return Err(content(&fields(list).at(at)?, format_args!("{name}[{at}]")).refusal(expected));
    }
    copy_in(&numbers)
}

fn copy_in(numbers: &Uint16Array) -> Result<Vec<u16>> {
    let mut copy = memory::filled(numbers.length() as usize, 0)?;
    numbers.copy_to(&mut copy);
    Ok(copy)
}
