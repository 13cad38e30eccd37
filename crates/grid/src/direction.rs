use std::ops::{BitAnd, BitOr};

use mazewalk_base::keywords;

keywords! {
    /// A move to an adjacent cell. The declaration order is the default neighbour order.
    pub enum Direction as "direction" {
        /// Right.
        E = "E",
        /// Down.
        S = "S",
        /// Left.
        W = "W",
        /// Up.
        N = "N",
        /// Down and right.
        SE = "SE",
        /// Down and left.
        SW = "SW",
        /// Up and left.
        NW = "NW",
        /// Up and right.
        NE = "NE",
    }
}

keywords! {
    /// Whether diagonal moves exist, and how many of the two cells beside one may be walls.
    #[derive(Default)]
    pub enum Diagonal as "diagonal rule" {
        /// Four directions only.
        #[default]
        Never = "never",
        /// Neither may be a wall.
        NoCornerCutting = "no-corner-cutting",
        /// One may be a wall.
        OneCorner = "one-corner",
        /// Both may be walls.
        Always = "always",
    }
}

impl Diagonal {
    /// Whether a diagonal move may pass a wall.
    pub(crate) const fn cuts_corners(self) -> bool {
        matches!(self, Self::OneCorner | Self::Always)
    }
}

impl Direction {
    /// The change in row and in column.
    #[inline(always)]
    pub const fn offset(self) -> (i32, i32) {
        const OFFSETS: &[(i32, i32); 8] =
            &[(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
        OFFSETS[self as usize]
    }

    /// Whether both the row and the column change.
    #[inline(always)]
    pub const fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// The way back.
    #[inline(always)]
    pub fn opposite(self) -> Self {
        Self::from_index(self as u8 ^ 2)
    }

    /// Turned clockwise by `eighths` of a full turn.
    #[inline(always)]
    #[doc(hidden)]
    pub const fn turned(self, eighths: i32) -> Self {
        // Diagonal `4 + i` lies just clockwise of straight `i`.
        let bearing = (self as i32 & 3) * 2 + (self as i32 >> 2) + eighths;
        Self::from_index(((bearing & 1) << 2 | (bearing & 7) >> 1) as u8)
    }

    #[inline(always)]
    pub(crate) const fn from_index(index: u8) -> Self {
        // Unlike a look-up in `ALL`, this compiles to nothing.
        match index & 7 {
            0 => Self::E,
            1 => Self::S,
            2 => Self::W,
            3 => Self::N,
            4 => Self::SE,
            5 => Self::SW,
            6 => Self::NW,
            _ => Self::NE,
        }
    }
}

/// A set of directions. It iterates in the default neighbour order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Directions(pub(crate) u8);

impl Directions {
    pub(crate) const STRAIGHT: Self = Self(0b1111);
    pub(crate) const DIAGONAL: Self = Self(0b1111_0000);

    /// Whether `direction` is in the set.
    #[inline(always)]
    pub fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// Whether the set has no direction.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Of these open neighbours, the straight ones that lie between two walls, as the first cell of a corridor does.
    #[inline(always)]
    pub(crate) fn between_walls(self) -> Self {
        let flanks = self.0 >> 4;
        self & Self::STRAIGHT & Self(!(flanks | flanks << 1 | flanks >> 3))
    }

    /// Of these open neighbours, those that `rule` lets a move reach.
    #[inline(always)]
    pub(crate) fn allowed_by(self, rule: Diagonal) -> Self {
        Self(self.0 & ALLOWED[rule as usize][usize::from(self.0 & 15)])
    }
}

/// By rule and by which straight neighbours are open, the moves that may be made if they end on an open cell.
const ALLOWED: &[[u8; 16]; 4] = &{
    let mut table = [[15; 16]; 4];
    let mut one_side = 0;
    while one_side < 16 {
        let other_side = one_side >> 1 | one_side << 3;
        table[Diagonal::NoCornerCutting as usize][one_side as usize] |= (one_side & other_side) << 4;
        table[Diagonal::OneCorner as usize][one_side as usize] |= (one_side | other_side) << 4;
        table[Diagonal::Always as usize][one_side as usize] |= 15 << 4;
        one_side += 1;
    }
    table
};

impl From<Direction> for Directions {
    #[inline(always)]
    fn from(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }
}

impl<T: Into<Self>> BitOr<T> for Directions {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitAnd for Directions {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        let first = (self.0 != 0).then(|| Direction::from_index(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
