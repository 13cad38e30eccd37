//! The pruning rules of jump point search (Harabor and Grastien), under each diagonal rule.
//!
//! Of paths that tie, it follows only the one that takes its diagonal moves first or, with four directions, its
//! vertical moves first. Such a path has a choice to make only where a wall forces a turn.

use crate::{Diagonal, Direction, Directions};

/// Where a path may go next, given its heading.
#[derive(Clone, Copy)]
pub(crate) struct Pruning {
    /// On open ground.
    natural: Directions,
    /// The turns among those, for a heading that has any.
    pub branches: [Direction; 2],
    /// On each hand, a neighbour, and the turns that it forces if it is a wall.
    forcing: [(Direction, Directions); 2],
}

/// By diagonal rule and by heading.
static TABLE: [[Pruning; 8]; 4] = {
    let mut table = [[Pruning::new(Diagonal::Never, Direction::E); 8]; 4];
    let mut entry = 0;
    while entry < 32 {
        table[entry / 8][entry % 8] = Pruning::new(Diagonal::ALL[entry / 8], Direction::ALL[entry % 8]);
        entry += 1;
    }
    table
};

impl Pruning {
    #[inline(always)]
    pub fn of(rule: Diagonal, heading: Direction) -> &'static Self {
        &TABLE[rule as usize][heading as usize]
    }

    /// The headings that have branches.
    #[inline(always)]
    pub fn trunks(rule: Diagonal) -> Directions {
        if rule == Diagonal::Never {
            Directions::from(Direction::S) | Direction::N
        } else {
            Directions::DIAGONAL
        }
    }

    const fn new(rule: Diagonal, heading: Direction) -> Self {
        let spread = match heading {
            Direction::N | Direction::S if matches!(rule, Diagonal::Never) => 2,
            _ if heading.is_diagonal() => 1,
            _ => 0,
        };
        let branches = [heading.turned(-spread), heading.turned(spread)];
        let natural = Directions(bit(heading) | bit(branches[0]) | bit(branches[1]));
        let forcing = [forcing(rule, heading, spread > 0, -1), forcing(rule, heading, spread > 0, 1)];
        Self { natural, branches, forcing }
    }

    #[inline(always)]
    pub fn has_branches(&self) -> bool {
        self.branches[0] != self.branches[1]
    }

    /// The moves that no other way from the previous cell does as well. Some may not be legal.
    #[inline(always)]
    pub fn unpruned(&self, open: Directions) -> Directions {
        self.natural | self.forced(open)
    }

    /// The further turns that a wall makes necessary. Some may not be legal.
    #[inline(always)]
    pub fn forced(&self, open: Directions) -> Directions {
        let on_hand = |(wall, turns): (_, Directions)| turns.0 * u8::from(!open.contains(wall));
        Directions(on_hand(self.forcing[0]) | on_hand(self.forcing[1]))
    }
}

const fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

const fn forcing(rule: Diagonal, heading: Direction, is_trunk: bool, hand: i32) -> (Direction, Directions) {
    let (ahead, beside, behind) = (heading.turned(hand), heading.turned(2 * hand), heading.turned(3 * hand));
    match (rule.cuts_corners(), is_trunk) {
        (true, false) => (beside, Directions(bit(ahead))),
        (true, true) => (behind, Directions(bit(beside))),
        (false, false) => (behind, Directions(bit(beside) | bit(ahead))),
        (false, true) => (behind, Directions(0)),
    }
}
