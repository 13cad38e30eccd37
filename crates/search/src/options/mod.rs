//! What a search is asked to do, and what that comes to once every default is filled in.

mod conventions;
pub(crate) mod keywords;
mod strategy;

pub use conventions::{Conventions, Rules};
pub use keywords::{Course, DfsOrder, GoalTest, Mode, Repeats, Risk, TieBreak};
pub use strategy::{Estimates, Request, Strategy, check_ranges};
