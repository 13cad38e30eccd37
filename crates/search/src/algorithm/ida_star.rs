use super::facts::{Declaration, Facts, Frontier};
use crate::options::keywords::Repeats;

/// Goes depth-first, in rounds under a rising bound on cost so far plus estimate (Korf, 1985).
pub struct IdaStar;

impl Declaration for IdaStar {
    const FACTS: Facts = Facts {
        frontier: Frontier::Path,
        deepens: true,
        takes_conventions: false,
        repeats: Repeats::Reopen,
        ..Facts::BEST_FIRST
    };
}
