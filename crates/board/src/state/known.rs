//! What a search knows of a cell at one step, as a value that outlives the step.

use mazewalk_grid::Cell;
use mazewalk_grid::trace::Visit;
use serde::Serialize;

/// A cell as the shell writes it: `[row, col]`.
pub type Place = (u32, u32);

pub fn place(cell: Cell) -> Place {
    (cell.row, cell.col)
}

/// A cell as a search knows it.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Known {
    pub cell: Place,
    pub g: f64,
    pub h: Option<f64>,
    pub f: Option<f64>,
    /// What this step did to it, if anything.
    pub news: Option<News>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum News {
    Added,
    Improved,
    /// It was already on the stack, and is now nearer the top.
    Moved,
}

impl Known {
    pub fn new(visit: Visit) -> Self {
        Self { cell: place(visit.cell()), g: visit.g(), h: visit.h(), f: visit.f(), news: None }
    }

    pub fn at(visit: Visit, step: u32) -> Self {
        let news = (visit.step() == step).then(|| match visit.replaced() {
            Some(before) if before.g() > visit.g() => News::Improved,
            Some(_) => News::Moved,
            None => News::Added,
        });
        Self { news, ..Self::new(visit) }
    }
}
