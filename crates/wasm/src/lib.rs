//! The private bindings behind the npm package. They only convert: `www/api` has already checked the type
//! and range of each JavaScript value, and `mazewalk-core` decides what it means.

extern crate alloc;

mod arrays;
mod graph;
mod maze;
mod question;
mod values;

pub use values::{Thrown, error_to_js, solution_to_js};
