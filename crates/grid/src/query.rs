use crate::{Cell, Diagonal, Direction};
use mazewalk_base::keywords;

keywords! {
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

keywords! {
    /// The method used.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Algorithm as "algorithm" {
        /// The fastest one that is optimal. It promises the cost, not which tied path.
        #[default]
        Auto = "auto",
        /// Breadth-first search, which marks a cell when it is queued.
        Bfs = "bfs",
        /// Depth-first search, in the order of the textbook recursion.
        Dfs = "dfs",
        /// Dijkstra's algorithm.
        Dijkstra = "dijkstra",
        /// Greedy best-first search, ordered by the estimate alone.
        Greedy = "greedy",
        /// A*.
        Astar = "astar",
        /// Iterative-deepening A*.
        IdaStar = "ida-star",
        /// Jump point search, for grids without costs.
        Jps = "jps",
    }
}

keywords! {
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

keywords! {
    /// An estimate of the cost left to the nearest goal, in [`MoveCost`] units.
    #[non_exhaustive]
    pub enum Heuristic as "heuristic" {
        /// Rows apart plus columns apart.
        Manhattan = "manhattan",
        /// Diagonal moves while they help, then straight ones.
        Octile = "octile",
        /// The straight line.
        Euclidean = "euclidean",
        /// The larger of rows apart and columns apart.
        Chebyshev = "chebyshev",
        /// No estimate.
        Zero = "zero",
    }
}

keywords! {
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

/// Where a search may end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Goals {
    /// The maze's own goals or, if it has none, the border.
    #[default]
    Marked,
    /// Every open border cell except the start.
    Border,
    /// These cells, of which there must be at least one.
    Cells(Vec<Cell>),
}

/// A question about a maze and how to answer it.
///
/// Later versions may add fields, so end the literal with `..Query::default()`.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    /// `None` is the marked start or, with none marked, the first open border cell in reading order.
    pub start: Option<Cell>,
    /// Where the search may end.
    pub goals: Goals,
    /// The question.
    pub mode: Mode,
    /// The method.
    pub algorithm: Algorithm,
    /// Which diagonal moves are legal.
    pub diagonal: Diagonal,
    /// What moves cost.
    pub move_cost: MoveCost,
    /// `None` is the tightest one that never overestimates under the other settings.
    pub heuristic: Option<Heuristic>,
    /// What the estimate is multiplied by: from 0 to 1,000,000.
    pub heuristic_weight: f64,
    /// Search from both ends: for BFS, Dijkstra and A*, in [`Mode::Shortest`].
    pub bidirectional: bool,
    /// The directions to try first. Those left out follow in the default order.
    pub neighbor_order: Vec<Direction>,
    /// How equal priorities are ordered. BFS and DFS ignore it.
    pub tie_break: TieBreak,
    /// The most paths to list: at least 1.
    pub max_paths: usize,
    /// When no goal is reachable, find the way to the reachable cell nearest one.
    pub closest: bool,
    /// Keep the order in which cells left the frontier.
    pub record_order: bool,
}

impl Default for Query {
    fn default() -> Self {
        Self {
            start: None,
            goals: Goals::default(),
            mode: Mode::default(),
            algorithm: Algorithm::default(),
            diagonal: Diagonal::default(),
            move_cost: MoveCost::default(),
            heuristic: None,
            heuristic_weight: 1.0,
            bidirectional: false,
            neighbor_order: Vec::new(),
            tie_break: TieBreak::default(),
            max_paths: 1000,
            closest: false,
            record_order: false,
        }
    }
}
