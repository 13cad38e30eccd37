//! An exercise under way: what the student has answered, and what they are shown of it.

mod answering;
pub mod feedback;
pub mod quiz;
pub mod replaying;
