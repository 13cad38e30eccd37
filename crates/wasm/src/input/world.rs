//! Positions in a game's world.

use mazewalk_grid::{Cell, Grid};
use wasm_bindgen::prelude::*;

use super::options::{Keys, Options};
use super::value::{Argument, fields};
use crate::error::Result;

/// `x` grows with the column, and `y` with the row.
#[derive(Clone, Copy, Default)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn read(point: &Argument<&'static str>) -> Result<Self> {
        let &Argument { value, name, code } = point;
        if !value.is_object() {
            return Err(point.refusal("{ x, y }"));
        }
        let coordinate = |value: &JsValue, axis| {
            Argument { value, name: format_args!("{name}.{axis}"), code }
                .number("a finite number", f64::is_finite)
        };
        Ok(Self { x: coordinate(&fields(value).x()?, "x")?, y: coordinate(&fields(value).y()?, "y")? })
    }
}

/// Where the grid lies in the world.
pub(crate) struct WorldFrame {
    origin: Point,
    cell_size: f64,
}

impl WorldFrame {
    pub fn read(frame: &JsValue) -> Result<Self> {
        thread_local!(static KEYS: Keys = Keys::new(&[&["origin", "cellSize"]]));
        let frame = Options::read(frame, &KEYS)?;
        let is_valid = |size: f64| size.is_finite() && size > 0.0;
        Ok(Self {
            cell_size: frame
                .get("cellSize")
                .map_or(Ok(1.0), |size| size.number("a positive number", is_valid))?,
            origin: frame.get("origin").map_or(Ok(Point::default()), |origin| Point::read(&origin))?,
        })
    }

    pub fn cell_at(&self, grid: &Grid, point: Point) -> Option<Cell> {
        let index = |distance: f64, count: u32| {
            let index = (distance / self.cell_size).floor();
            (0.0..count.into()).contains(&index).then_some(index as u32)
        };
        Some(Cell::new(
            index(point.y - self.origin.y, grid.rows())?,
            index(point.x - self.origin.x, grid.cols())?,
        ))
    }

    pub fn center_of(&self, Cell { row, col }: Cell) -> Point {
        let middle = |index: u32| (f64::from(index) + 0.5) * self.cell_size;
        Point { x: self.origin.x + middle(col), y: self.origin.y + middle(row) }
    }
}
