use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use serde::Serialize;

use crate::keywords;

keywords! {
    /// What kind of thing went wrong.
    pub enum ErrorCode as "error code" {
        /// The input is not a grid, or a malformed one.
        InvalidGrid = "invalid-grid",
        /// The input has several readings. The message names the option that picks one.
        AmbiguousInput = "ambiguous-input",
        /// A cell is malformed or outside the grid, or a start or goal is on a wall.
        InvalidCell = "invalid-cell",
        /// A setting is unknown or has a bad value.
        InvalidOption = "invalid-option",
        /// The settings have no meaning together.
        Unsupported = "unsupported",
        /// The input or the work is past a limit, or memory ran out.
        TooLarge = "too-large",
    }
}

/// Why a maze could not be read or a question could not be answered.
// One word wide, for the search loop. `None` is running out of memory, which must not need any to be told.
#[derive(Clone)]
pub struct Error(Option<Arc<Details>>);

#[derive(Clone)]
struct Details {
    code: ErrorCode,
    problem: Arc<dyn Problem>,
    position: Option<Position>,
}

/// A typed cause. Its `Display` is the English, and other languages word what it serialises to.
pub trait Problem:
    std::error::Error + erased_serde::Serialize + Send + Sync + RefUnwindSafe + 'static
{
}

impl<P: std::error::Error + Serialize + Send + Sync + RefUnwindSafe + 'static> Problem for P {}

erased_serde::serialize_trait_object!(Problem);

#[derive(Debug, thiserror::Error, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Basic {
    #[error("{message}")]
    Worded { message: String },
    #[error("There is not enough memory for a maze this large. Use a smaller one, or free others.")]
    OutOfMemory,
}

/// A one-based place in text. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line.
    pub line: u32,
    /// The character within the line.
    pub column: u32,
}

/// The result of anything that can fail.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[doc(hidden)]
    pub const OUT_OF_MEMORY: Self = Self(None);

    /// An error whose message names the cause and the fix.
    #[cold]
    pub fn new(code: ErrorCode, message: String) -> Self {
        Self::of(code, Basic::Worded { message })
    }

    /// Wraps a typed problem. Each crate has an enum of its own, whose `Display` is the English.
    #[doc(hidden)]
    #[cold]
    pub fn of(code: ErrorCode, problem: impl Problem) -> Self {
        Self(Some(Arc::new(Details { code, problem: Arc::new(problem), position: None })))
    }

    pub(crate) fn shared_problem(&self) -> Arc<dyn Problem> {
        self.0.as_ref().map_or_else(|| Arc::new(Basic::OutOfMemory) as _, |details| details.problem.clone())
    }

    /// The typed problem, if it is a `P`.
    #[doc(hidden)]
    pub fn problem<P: std::error::Error + 'static>(&self) -> Option<&P> {
        let problem: &dyn std::error::Error = &*self.0.as_ref()?.problem;
        problem.downcast_ref()
    }

    #[doc(hidden)]
    pub fn is_out_of_memory(&self) -> bool {
        self.0.is_none()
    }

    /// What kind of thing went wrong.
    pub fn code(&self) -> ErrorCode {
        self.0.as_ref().map_or(ErrorCode::TooLarge, |details| details.code)
    }

    /// Where in the text it went wrong, for an error in text.
    pub fn position(&self) -> Option<Position> {
        self.0.as_ref()?.position
    }

    #[doc(hidden)]
    pub fn at(mut self, line: usize, column: usize) -> Self {
        if let Some(details) = &mut self.0 {
            Arc::make_mut(details).position = Some(Position { line: line as u32, column: column as u32 });
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column }) = self.position() {
            write!(out, "Line {line}, column {column}: ")?;
        }
        match &self.0 {
            Some(details) => write!(out, "{}", details.problem),
            None => write!(out, "{}", Basic::OutOfMemory),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Error").field(&self.code()).field(&self.to_string()).finish()
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code() && self.to_string() == other.to_string()
    }
}

impl Eq for Error {}

impl std::error::Error for Error {}
