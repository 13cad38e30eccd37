//! What a grid knows about its costs as a whole.

mod census;
mod level;

pub(crate) use census::CostCensus;
pub(crate) use level::{level_ground, revise_level_ground};
