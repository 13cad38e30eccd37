use mazewalk_base::Result;

use super::conventions::{Conventions, Rules};
use super::keywords::{GoalTest, Mode, Repeats, Risk, TieBreak};
use crate::algorithm::{Algorithm, Frontier, Guarantee};
use crate::problem::Problem;
use crate::space::{Side, Space, Successor};

const MAX_WEIGHT: f64 = 1e6;

/// The part of a query that is the same in every space.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    pub mode: Mode,
    pub algorithm: Algorithm,
    pub bidirectional: bool,
    pub tie_break: Option<TieBreak>,
    pub conventions: Conventions,
    pub max_paths: usize,
    pub record_order: bool,
}

/// How far a space's weighted estimates can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimates {
    Zero,
    /// They never fall by more than a move costs, and are zero at the goals.
    Consistent,
    /// They never exceed the true cost, but are not consistent.
    Admissible,
    /// They exceed the true cost only because of the weight.
    Overweighted,
    Overestimating,
}

/// How a search runs: a request that has been checked, with every default filled in.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    pub mode: Mode,
    /// Never `Auto`.
    pub algorithm: Algorithm,
    pub frontier: Frontier,
    pub bidirectional: bool,
    pub rules: Rules,
    /// Why the paths may not be the cheapest.
    pub risk: Option<Risk>,
    /// It follows its rules to the letter, with an entry for each way to a node. Otherwise it keeps one record a
    /// node, which is faster and differs only in that a stack holds no node twice.
    pub is_tree_search: bool,
    /// It is a depth-first search run as recursion. See [`Strategy::backtracking`].
    pub is_recursive: bool,
    pub has_estimates: bool,
    /// Its cost so far is the number of moves.
    pub counts_moves: bool,
    /// In mode all-shortest, it counts the paths as well as listing them.
    pub counts_paths: bool,
    pub max_paths: usize,
    pub record_order: bool,
}

pub fn check_ranges(heuristic_weight: f64, max_paths: usize) -> Result<()> {
    if !(0.0..=MAX_WEIGHT).contains(&heuristic_weight) {
        return Err(Problem::WeightOutOfRange.into());
    }
    if max_paths == 0 { Err(Problem::NoPathsAllowed.into()) } else { Ok(()) }
}

impl Strategy {
    /// `algorithm` is the one requested, or what the space makes of auto.
    pub fn new(
        request: &Request,
        algorithm: Algorithm,
        has_equal_moves: bool,
        estimates: Estimates,
    ) -> Result<Self> {
        let mut strategy = Self::unchecked(request, algorithm);
        strategy.has_estimates = algorithm.is_informed() && estimates != Estimates::Zero;
        strategy.risk = strategy.assess(has_equal_moves, estimates);
        strategy.check_supported()?;
        check_conventions(request).map(|()| strategy)
    }

    /// Dijkstra's algorithm, for settling every node in order of cost.
    pub fn flood(tie_break: TieBreak) -> Self {
        let request = Request { tie_break: Some(tie_break), ..Request::default() };
        Self::unchecked(&request, Algorithm::Dijkstra)
    }

    fn unchecked(request: &Request, algorithm: Algorithm) -> Self {
        let Request { mode, bidirectional, conventions, max_paths, record_order, .. } = *request;
        let (facts, mut rules) = (algorithm.facts(), conventions.resolve(algorithm, request.tie_break));
        let lists_all_paths = mode == Mode::AllPaths;
        if lists_all_paths {
            rules.repeats = Repeats::Path;
        }
        let frontier = if lists_all_paths { Frontier::Path } else { facts.frontier };
        Self {
            mode,
            algorithm,
            frontier,
            bidirectional,
            rules,
            risk: None,
            is_tree_search: !conventions.is_empty() || facts.deepens && frontier != Frontier::Path,
            is_recursive: false,
            has_estimates: false,
            counts_moves: facts.counts_moves && !matches!(rules.repeats, Repeats::Replace | Repeats::Reopen),
            counts_paths: false,
            max_paths,
            record_order,
        }
    }

    /// The same search as the recursion of the textbooks, if it has such a form: it advances and retreats along one
    /// path, and prunes no dead end. It finds the same paths, and outside mode all-paths in the same order of nodes.
    pub fn backtracking(self) -> Self {
        let is_depth_first = self.frontier == Frontier::Stack || self.mode == Mode::AllPaths;
        if is_depth_first && self.rules.has_recursive_form() {
            return Self { frontier: Frontier::Path, is_recursive: true, is_tree_search: false, ..self };
        }
        self
    }

    fn assess(&self, has_equal_moves: bool, estimates: Estimates) -> Option<Risk> {
        let (facts, Rules { repeats, goal_test, .. }) = (self.algorithm.facts(), self.rules);
        let reopens = matches!(repeats, Repeats::Reopen | Repeats::Path | Repeats::Tree);
        match (facts.guarantee, if self.has_estimates { estimates } else { Estimates::Zero }) {
            (Guarantee::Never(risk), _) => Some(risk),
            (Guarantee::FewestMoves, _) if !has_equal_moves => Some(Risk::UnequalMoves),
            (Guarantee::FewestMoves, _) => (facts.deepens && !reopens).then_some(Risk::NeverReopened),
            (_, Estimates::Overestimating) => Some(Risk::Overestimate),
            (_, Estimates::Overweighted) => Some(Risk::Weighted),
            // It goes as breadth-first search does, where the first way to a node is a cheapest.
            (_, Estimates::Zero) if has_equal_moves => None,
            _ if goal_test == GoalTest::Generation => Some(Risk::EarlyGoalTest),
            _ if repeats == Repeats::Drop => Some(Risk::NeverImproved),
            (_, Estimates::Admissible) if !reopens => Some(Risk::Inconsistent),
            _ => None,
        }
    }

    fn check_supported(&self) -> Result<()> {
        let (algorithm, mode) = (self.algorithm.name(), self.mode.name());
        let problem = if !self.mode.accepts(self.algorithm) {
            Problem::WrongAlgorithm { algorithm, mode, accepted: names(|other| self.mode.accepts(other)) }
        } else if self.mode == Mode::AllShortest && self.risk.is_some() {
            Problem::CannotListCheapest { algorithm }
        } else if self.bidirectional && !self.mode.accepts_bidirectional(self.algorithm) {
            Problem::OneEndOnly { algorithm, mode }
        } else {
            return Ok(());
        };
        Err(problem.into())
    }

    /// A successor, at what this search charges for it.
    #[inline(always)]
    pub(crate) fn successor<S: Space>(
        &self,
        space: &S,
        side: Side,
        node: S::Node,
        slot: u32,
    ) -> Option<Successor<S>> {
        let next = space.successor(side, node, slot)?;
        Some(if self.counts_moves { Successor { cost: space.unit(), ..next } } else { next })
    }

    #[inline(always)]
    pub(crate) fn estimate<S: Space>(&self, space: &S, side: Side, node: S::Node) -> S::Cost {
        if self.has_estimates { space.estimate(side, node) } else { S::Cost::default() }
    }
}

fn check_conventions(&Request { mode, algorithm, bidirectional, conventions, .. }: &Request) -> Result<()> {
    let applicable = conventions.applicable(algorithm, mode, bidirectional);
    let problem = if applicable == conventions {
        return Ok(());
    } else if !algorithm.facts().takes_conventions || mode != Mode::Shortest || bidirectional {
        Problem::ConventionsOutOfPlace { accepted: names(|other| other.facts().takes_conventions) }
    } else if applicable.dfs_order != conventions.dfs_order {
        Problem::DfsOrderOutOfPlace { algorithm: algorithm.name() }
    } else {
        Problem::DepthLimitOutOfPlace { algorithm: algorithm.name() }
    };
    Err(problem.into())
}

fn names(is_wanted: impl Fn(Algorithm) -> bool) -> Vec<&'static str> {
    Algorithm::ALL.iter().copied().filter(|&algorithm| is_wanted(algorithm)).map(Algorithm::name).collect()
}
