pub(crate) use mazewalk_base::{Error, Result};

/// Builds an error from a code and `format!` arguments.
macro_rules! error {
    ($code:ident, $($message:tt)+) => {
        mazewalk_base::Error::new(mazewalk_base::ErrorCode::$code, format!($($message)+))
    };
}
pub(crate) use error;
