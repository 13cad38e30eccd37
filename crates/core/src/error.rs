use alloc::boxed::Box;
use alloc::string::String;

use crate::keyword::keywords;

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", .0.position.map(|at| format!("Line {}, column {}: ", at.line, at.column)).unwrap_or_default(), .0.message)]
pub struct Error(Box<Details>);

// Boxed so that a `Result` in the search loop is one register wide.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: ErrorCode,
    message: String,
    position: Option<Position>,
}

/// A one-based place in text. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line.
    pub line: u32,
    /// The character within the line.
    pub column: u32,
}

/// The result of anything in this crate that can fail.
pub type Result<T> = core::result::Result<T, Error>;

impl Error {
    /// An error whose message names the cause and the fix.
    #[cold]
    pub fn new(code: ErrorCode, message: String) -> Self {
        Self(Box::new(Details { code, message, position: None }))
    }

    /// What kind of thing went wrong.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// Where in the text it went wrong, for an error in text.
    pub fn position(&self) -> Option<Position> {
        self.0.position
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.position = Some(Position { line: line as u32, column: column as u32 });
        self
    }
}

/// Builds an [`Error`] from a code and `format!` arguments.
macro_rules! error {
    ($code:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorCode::$code, format!($($message)+))
    };
}
pub(crate) use error;
