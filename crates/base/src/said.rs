use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::{Error, Problem};

/// An error or a note on its way to a reader: its English, and the typed value that other languages word.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Said {
    message: String,
    #[cfg_attr(feature = "typescript", ts(type = "{ kind: string; [field: string]: unknown }"))]
    detail: Arc<dyn Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u32>,
}

impl Said {
    pub fn of(note: impl Problem) -> Self {
        Self { message: note.to_string(), detail: Arc::new(note), line: None, column: None }
    }
}

impl fmt::Display for Said {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl From<&Error> for Said {
    fn from(error: &Error) -> Self {
        let (line, column) = error.position().map(|at| (at.line, at.column)).unzip();
        Self { message: error.to_string(), detail: error.shared_problem(), line, column }
    }
}
