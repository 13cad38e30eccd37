//! The algorithms. Each is declared in a file of its own and registered by a line below; the search, the checking
//! of options and the lists on the page all follow from that.

mod facts;

use facts::Declaration;
pub use facts::{Facts, Frontier, Guarantee};

use crate::cost::Cost;
use crate::options::keywords::Mode;

macro_rules! register {
    ($($(#[$meta:meta])* $file:ident::$name:ident = $word:literal,)+) => {
        $(mod $file;)+

        mazewalk_base::keywords! {
            /// The method used.
            #[derive(Default)]
            #[non_exhaustive]
            pub enum Algorithm as "algorithm" { $($(#[$meta])* $name = $word,)+ }
        }

        impl Algorithm {
            #[doc(hidden)]
            pub fn facts(self) -> &'static Facts {
                match self {
                    $(Self::$name => &$file::$name::FACTS,)+
                }
            }

            #[doc(hidden)]
            #[inline(always)]
            pub fn priority<C: Cost>(self, cost_so_far: C, estimate: C) -> C {
                match self {
                    $(Self::$name => $file::$name::priority(cost_so_far, estimate),)+
                }
            }
        }
    };
}

// A new one goes last, since programs may hold the numbers of the others.
register! {
    /// The fastest one that is optimal. It promises the cost, not which tied path.
    #[default]
    auto::Auto = "auto",
    /// Breadth-first search, which marks a node when it is queued.
    bfs::Bfs = "bfs",
    /// Depth-first search, in the order of the textbook recursion.
    dfs::Dfs = "dfs",
    /// Dijkstra's algorithm.
    dijkstra::Dijkstra = "dijkstra",
    /// Greedy best-first search, ordered by the estimate alone.
    greedy::Greedy = "greedy",
    /// A*.
    astar::Astar = "astar",
    /// Iterative-deepening A*.
    ida_star::IdaStar = "ida-star",
    /// Jump point search, for grids without costs.
    jps::Jps = "jps",
    /// Iterative deepening: depth-first search under a depth limit of 0, 1, 2 and so on.
    iddfs::Iddfs = "iddfs",
}

impl Algorithm {
    /// Whether it consults the heuristic.
    pub fn is_informed(self) -> bool {
        self.facts().is_informed
    }
}

impl Mode {
    /// Whether `algorithm` can answer this question.
    pub fn accepts(self, algorithm: Algorithm) -> bool {
        algorithm.facts().modes.contains(&self)
    }

    /// Whether `algorithm` can answer this question by searching from both ends.
    pub fn accepts_bidirectional(self, algorithm: Algorithm) -> bool {
        self == Self::Shortest && algorithm.facts().is_reversible
    }
}
