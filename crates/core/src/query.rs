use crate::{Algorithm, Cell, Diagonal, Direction, Heuristic, Mode, MoveCost, Result, TieBreak};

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
///
/// ```
/// use mazewalk_core::{Algorithm, Diagonal, Query};
///
/// let query = Query { algorithm: Algorithm::Astar, diagonal: Diagonal::Always, ..Query::default() };
/// assert_eq!(query.max_paths, 1000);
/// ```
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

impl Query {
    #[doc(hidden)]
    pub fn inner(&self) -> Result<mazewalk_grid::Query> {
        let goals = match &self.goals {
            Goals::Marked => mazewalk_grid::Goals::Marked,
            Goals::Border => mazewalk_grid::Goals::Border,
            Goals::Cells(cells) => mazewalk_grid::Goals::Cells(mazewalk_base::memory::copied(cells)?),
        };
        Ok(mazewalk_grid::Query {
            start: self.start,
            goals,
            mode: self.mode.inner(),
            algorithm: self.algorithm,
            diagonal: self.diagonal.inner(),
            move_cost: self.move_cost.inner(),
            heuristic: self.heuristic,
            heuristic_weight: self.heuristic_weight,
            bidirectional: self.bidirectional,
            neighbor_order: self.neighbor_order.clone(),
            tie_break: Some(self.tie_break.inner()),
            max_paths: self.max_paths,
            closest: self.closest,
            record_order: self.record_order,
            ..Default::default()
        })
    }
}
