use super::facts::{Declaration, Facts, Guarantee};
use crate::cost::Cost;
use crate::options::keywords::Risk;

/// Takes the node that looks nearest a goal (Doran and Michie, 1966).
pub struct Greedy;

impl Declaration for Greedy {
    const FACTS: Facts =
        Facts { priority: Some("h"), guarantee: Guarantee::Never(Risk::Greedy), ..Facts::BEST_FIRST };

    #[inline(always)]
    fn priority<C: Cost>(_: C, estimate: C) -> C {
        estimate
    }
}
