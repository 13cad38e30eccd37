//! The searches and the counting, checked against answers worked out by other means.
//!
//! The random cases are seeded. `SOAK=50 cargo test --test search` runs fifty times as many.

mod cases;
mod costs;
mod dice;
mod graphs;
mod listings;
mod orders;
mod reuse;
mod textbook;
mod world;
