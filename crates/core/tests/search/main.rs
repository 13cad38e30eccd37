//! The searches and the counting, checked against answers worked out by other means.
//!
//! The random cases are seeded. `SOAK=50 cargo test --test search` runs fifty times as many.

mod cases;
mod costs;
mod dice;
mod graphs;
mod limits;
mod listings;
mod orders;
mod published;
mod reuse;
mod scale;
mod textbook;
mod world;
