//! JavaScript values, checked and turned into Rust's. Arguments arrive as `JsValue`, because wasm-bindgen would
//! coerce them: 1.5 to 1, and -1 to four billion.

pub(crate) mod adjacency;
pub(crate) mod cell;
pub(crate) mod grid;
pub(crate) mod image;
mod known_words;
mod misuse;
pub(crate) mod movement;
pub(crate) mod network;
pub(crate) mod options;
pub(crate) mod query;
pub(crate) mod read_options;
pub(crate) mod value;
pub(crate) mod world;

pub(crate) use misuse::Misuse;
