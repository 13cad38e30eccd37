//! Jump point search (Harabor and Grastien) under each diagonal rule.
//!
//! Of paths that tie, it follows only the one that takes its diagonal moves first or, with four directions,
//! its vertical moves first. Such a path has a choice to make only where a wall forces a turn.

use crate::plan::Plan;
use crate::{Cell, Diagonal, Direction, Directions, Grid};

pub(crate) struct Jumper<'a> {
    pub grid: &'a Grid,
    pub plan: &'a Plan,
}

impl Jumper<'_> {
    /// The moves out of `cell` that no other way from the previous cell does as well.
    pub fn worth_trying(&self, cell: Cell, heading: Direction) -> Directions {
        (self.branches(heading) | heading | self.forced(cell, heading)) & self.legal(cell)
    }

    /// Goes on in one direction to the next cell that is a goal, forces a turn, or has such a cell down a
    /// branch. Returns it with the number of moves. A branch has no branches, so this recurses once at most.
    pub fn jump(&self, mut cell: Cell, heading: Direction) -> Option<(Cell, u32)> {
        let mut moves = self.uneventful_moves(cell, heading)?;
        cell = cell.moved(heading, moves);
        while self.legal(cell).contains(heading) {
            cell = cell.neighbor(heading);
            moves += 1;
            if self.plan.goals.contains(cell)
                || !self.forced(cell, heading).is_empty()
                || self.branches(heading).any(|branch| self.jump(cell, branch).is_some())
            {
                return Some((cell, moves));
            }
        }
        None
    }

    /// How many moves are sure to pass nothing worth stopping for, found a word at a time where that can be
    /// done. `None` if there is nothing before the next wall.
    fn uneventful_moves(&self, cell: Cell, heading: Direction) -> Option<u32> {
        let (&[goal], true) = (self.plan.goals.cells(), self.branches(heading).is_empty()) else {
            return Some(0);
        };
        let (lane, early) = (self.grid.lane(heading), self.plan.diagonal.cuts_corners());
        Some(lane.jump(lane.position(cell), lane.position(goal), early, u32::MAX)?.saturating_sub(1))
    }

    fn legal(&self, cell: Cell) -> Directions {
        self.grid.moves(cell, self.plan.diagonal)
    }

    /// The turns that such a path may take on open ground.
    fn branches(&self, heading: Direction) -> Directions {
        let eighths = match heading {
            Direction::N | Direction::S if self.plan.diagonal == Diagonal::Never => 2,
            _ if heading.is_diagonal() => 1,
            _ => return Directions::default(),
        };
        Directions::from(heading.turned(eighths)) | heading.turned(-eighths)
    }

    /// The further turns that a wall makes necessary.
    fn forced(&self, cell: Cell, heading: Direction) -> Directions {
        let rule = self.plan.diagonal;
        let open = self.grid.moves(cell, Diagonal::Always);
        let mut forced = Directions::default();
        for hand in [-1, 1] {
            let [ahead, beside, behind] = [1, 2, 3].map(|eighths| heading.turned(hand * eighths));
            forced = match (rule.cuts_corners(), heading.is_diagonal()) {
                (true, false) if !open.contains(beside) => forced | ahead,
                (true, true) if !open.contains(behind) => forced | beside,
                (false, _)
                    if self.branches(heading).is_empty()
                        && !open.contains(behind)
                        && open.contains(beside) =>
                {
                    forced | beside | ahead
                }
                _ => forced,
            };
        }
        forced & open.allowed_by(rule)
    }
}

impl Diagonal {
    /// Whether a diagonal move may pass a wall.
    pub(crate) const fn cuts_corners(self) -> bool {
        matches!(self, Self::OneCorner | Self::Always)
    }
}
