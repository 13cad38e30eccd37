//! The exhaustive enums. None of them may gain a variant.

use crate::Algorithm;

/// Declares a keyword enum, and its conversion to the inner type that has variants of the same names.
macro_rules! released {
    (
        $inner:ty;
        $(#[$meta:meta])*
        pub enum $name:ident as $label:literal { $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+ }
    ) => {
        mazewalk_base::keywords! {
            $(#[$meta])*
            pub enum $name as $label { $($(#[$variant_meta])* $variant = $word,)+ }
        }

        impl $name {
            #[inline]
            pub(crate) fn inner(self) -> $inner {
                match self {
                    $(Self::$variant => <$inner>::$variant,)+
                }
            }
        }
    };
}

released! {
    mazewalk_grid::Mode;
    /// The question asked. A path may pass over one goal on its way to another.
    #[derive(Default)]
    pub enum Mode as "mode" {
        /// One cheapest path to the nearest goal.
        #[default]
        Shortest = "shortest",
        /// One path to each reachable goal, in the order the goals leave the frontier.
        AllExits = "all-exits",
        /// Every path that ties with the shortest, depth-first in neighbour order.
        AllShortest = "all-shortest",
        /// Every path to a goal that repeats no cell, depth-first in neighbour order.
        AllPaths = "all-paths",
    }
}

released! {
    mazewalk_grid::MoveCost;
    /// What a straight and a diagonal move cost, before multiplying by the cost of the cell entered.
    #[derive(Default)]
    pub enum MoveCost as "move cost" {
        /// 1 and √2.
        #[default]
        Sqrt2 = "sqrt2",
        /// 1 and 1.
        Uniform = "uniform",
        /// 10 and 14.
        TenFourteen = "10-14",
    }
}

released! {
    mazewalk_grid::TieBreak;
    /// Which of several cells of equal priority leaves the frontier first. A cell whose cost improves keeps
    /// its arrival time.
    #[derive(Default)]
    pub enum TieBreak as "tie-break" {
        /// The lowest estimate, then the earliest arrival.
        #[default]
        LowH = "low-h",
        /// The earliest arrival.
        FirstIn = "first-in",
        /// The latest arrival.
        LastIn = "last-in",
    }
}

released! {
    mazewalk_grid::Diagonal;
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

released! {
    mazewalk_formats::Numbers;
    /// What a grid of numbers means.
    pub enum Numbers as "meaning of numbers" {
        /// 0 is floor, 1 a wall, 2 the start and 3 a goal.
        OneIsWall = "one-is-wall",
        /// 1 is floor, 0 a wall, 2 the start and 3 a goal.
        ZeroIsWall = "zero-is-wall",
        /// 0 is a wall, and any other number is the cost of entering its cell.
        Costs = "costs",
    }
}

released! {
    mazewalk_formats::Format;
    /// A form that a maze can be written in.
    pub enum Format as "format" {
        /// Maze text, which says everything about a maze.
        Text = "text",
        /// Comma-separated numbers, with `S` and `G` on cells that cost 1.
        Csv = "csv",
        /// A C or C++ array, then the start and goals.
        C = "c",
        /// A Java array, then the start and goals.
        Java = "java",
        /// A Python list, then the start and goals.
        Python = "python",
        /// A JSON array, with no start or goals.
        Json = "json",
    }
}

impl Mode {
    /// Whether `algorithm` can answer this question.
    pub fn accepts(self, algorithm: Algorithm) -> bool {
        self.inner().accepts(algorithm)
    }

    /// Whether `algorithm` can answer this question by searching from both ends.
    pub fn accepts_bidirectional(self, algorithm: Algorithm) -> bool {
        self.inner().accepts_bidirectional(algorithm)
    }
}
