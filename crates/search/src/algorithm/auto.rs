use super::facts::{Declaration, Facts};
use crate::options::keywords::Mode;

/// Stands for whichever algorithm suits the space, so it never runs itself.
pub struct Auto;

impl Declaration for Auto {
    const FACTS: Facts = Facts {
        priority: None,
        is_informed: false,
        modes: Mode::ALL,
        is_reversible: true,
        takes_conventions: false,
        ..Facts::BEST_FIRST
    };
}
