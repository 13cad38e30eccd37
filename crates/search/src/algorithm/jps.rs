use super::facts::{Declaration, Facts};

/// A* over the nodes at which a path may have to turn (Harabor and Grastien, 2011).
pub struct Jps;

impl Declaration for Jps {
    const FACTS: Facts = Facts { jumps: true, takes_conventions: false, ..Facts::BEST_FIRST };
}
