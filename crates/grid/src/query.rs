use mazewalk_base::keywords;
use mazewalk_search::{Algorithm, Conventions, Course, Mode, Rules, TieBreak};

use crate::{Cell, Diagonal, Direction};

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
    /// The directions to try first. Those left out follow in the default order. With none, a course has its own.
    pub neighbor_order: Vec<Direction>,
    /// How equal priorities are ordered. BFS and DFS ignore it. `None` is the course's, or else the default.
    pub tie_break: Option<TieBreak>,
    /// For the textbook algorithms in [`Mode::Shortest`], from one end.
    pub conventions: Conventions,
    /// Record a depth-first search as the recursion that it stands for: it advances and retreats along one path,
    /// and walks into every dead end. The paths found are the same, and only a trace heeds it.
    pub backtracking: bool,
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
            tie_break: None,
            conventions: Conventions::default(),
            backtracking: false,
            max_paths: 1000,
            closest: false,
            record_order: false,
        }
    }
}

impl Query {
    /// The conventions that it comes to.
    pub fn rules(&self) -> Rules {
        self.conventions.resolve(self.algorithm, self.tie_break)
    }

    /// The directions to try first: its own, or else its course's.
    pub fn first_directions(&self) -> &[Direction] {
        use Direction::{E, N, S, W};
        match self.conventions.course.filter(|_| self.neighbor_order.is_empty()) {
            Some(Course::Cs188) => &[N, S, E, W],
            Some(Course::Cs50) => &[N, S, W, E],
            Some(Course::Aima) | None => &self.neighbor_order,
        }
    }
}
