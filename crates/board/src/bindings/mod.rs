//! The board as the shell calls it. Conversion only. Positions are in the canvas's device pixels.

mod generating;
mod graph;
mod input;
mod output;
mod quiz;
pub mod reading;
mod scene;
mod search;

use mazewalk_wasm::Thrown;
use wasm_bindgen::prelude::*;

use crate::state::board::Board;

type Result<T = ()> = std::result::Result<T, Thrown>;

#[wasm_bindgen]
pub struct BoardHandle(Board);
