//! What a scene asks for, and what it leaves to the student.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use mazewalk_base::Result;
use mazewalk_formats::scene::{Coordinates, Key, Scene, Subject};
use mazewalk_graph::{Network, search as graph};
use mazewalk_grid::plan::Plan;
use mazewalk_grid::search::GridSpace;
use mazewalk_grid::{Diagonal, Grid, Heuristic, Maze, MoveCost, Query, Solver};
use mazewalk_search::{Algorithm, Conventions, Course, Guarantee, Mode, NodeId, Side, Strategy, TieBreak};

use super::distances::{Distances, Yardstick};
use super::nodes::{NOWHERE, Nodes};
use crate::Problem;

const MOST_NODES: usize = 1 << 22;

/// The choices that a scene spells out, itself or through its course. The others are open.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stated {
    pub neighbor_order: bool,
    pub tie_break: Option<TieBreak>,
    pub conventions: Conventions,
}

/// An estimate that a program may use, and the space that gives it.
pub(super) struct Estimator<'a> {
    pub heuristic: Option<Heuristic>,
    pub space: Box<dyn Nodes + 'a>,
}

/// A scene, ready to mark answers against.
pub struct Task<'a> {
    pub(super) scene: &'a Scene,
    pub(super) query: Query,
    pub(super) strategy: Strategy,
    pub(super) stated: Stated,
    /// The first is the scene's own.
    pub(super) estimators: Vec<Estimator<'a>>,
    pub(super) start: NodeId,
    pub(super) goals: BTreeSet<NodeId>,
    distances: [OnceCell<Distances>; 2],
    reachable_goals: OnceCell<usize>,
}

impl<'a> Task<'a> {
    pub fn new(scene: &'a Scene) -> Result<Self> {
        let query = scene.queries().swap_remove(0);
        let (strategy, estimators) = match &scene.subject {
            Subject::Maze(maze) => on_maze(maze, &query)?,
            Subject::Graph(network) => on_graph(network, scene.graph_query(&query))?,
        };
        let own = query.conventions;
        let preset = own.course.map(|course| course.conventions(query.algorithm)).unwrap_or_default();
        let stated = Stated {
            neighbor_order: scene.get(Key::NeighborOrder).is_some()
                || scene.maze().is_some() && !query.first_directions().is_empty(),
            tie_break: query.tie_break.or(own.course.and_then(Course::tie_break)),
            conventions: Conventions {
                repeats: own.repeats.or(preset.repeats),
                goal_test: own.goal_test.or(preset.goal_test),
                dfs_order: own.dfs_order.or(preset.dfs_order),
                ..own
            },
        };
        let space = &estimators[0].space;
        if space.count() > MOST_NODES {
            return Err(Problem::TooLargeToMark.into());
        }
        let (start, goals) = (space.start_id(), space.goal_ids().into_iter().collect());
        let (distances, reachable_goals) = Default::default();
        Ok(Self { scene, query, strategy, stated, estimators, start, goals, distances, reachable_goals })
    }

    pub(super) fn space(&self) -> &dyn Nodes {
        &*self.estimators[0].space
    }

    pub(super) fn grid(&self) -> Option<&'a Grid> {
        self.scene.maze().map(|maze| &maze.grid)
    }

    pub(super) fn is_goal(&self, node: NodeId) -> bool {
        self.goals.contains(&node)
    }

    pub(super) fn is_open(&self, node: NodeId) -> bool {
        node != NOWHERE && self.grid().is_none_or(|grid| grid.is_open(grid.cell(node)))
    }

    /// The costs of the edges from one node to another. A graph may have several.
    pub(super) fn edges(&self, from: NodeId, to: NodeId) -> impl Iterator<Item = u128> + use<> {
        let links = if self.is_open(from) { self.space().links(Side::Forward, from) } else { Vec::new() };
        links.into_iter().filter(move |&(next, _)| next == to).map(|(_, cost)| cost)
    }

    pub(super) fn has_edge(&self, from: NodeId, to: NodeId) -> bool {
        self.edges(from, to).next().is_some()
    }

    /// To the nearest goal.
    pub(super) fn distances(&self, yardstick: Yardstick) -> &Distances {
        let measure = || Distances::new(self.space(), yardstick, Side::Backward, self.goals.iter().copied());
        self.distances[yardstick as usize].get_or_init(measure)
    }

    pub(super) fn reachable_goals(&self) -> usize {
        *self.reachable_goals.get_or_init(|| {
            let reached =
                Distances::new(self.space(), Yardstick::Steps, Side::Forward, [self.start].into_iter());
            self.goals.iter().filter(|&&goal| reached.at(goal).is_some()).count()
        })
    }

    /// The least cost or the fewest steps of any route.
    pub(super) fn best(&self, yardstick: Yardstick) -> Option<u128> {
        self.distances(yardstick).at(self.start)
    }

    pub(super) fn shown(&self, yardstick: Yardstick, total: u128) -> f64 {
        if yardstick == Yardstick::Steps { total as f64 } else { self.space().shown(total, 0) }
    }

    /// What a right route may be the best by. With none, any legal route is right.
    pub(super) fn yardsticks(&self) -> &'static [Yardstick] {
        match self.strategy.algorithm.facts().guarantee {
            Guarantee::Never(_) => &[],
            Guarantee::Cheapest => &[Yardstick::Cost],
            // A scene that gives costs and names no algorithm may well be asking for the cheapest.
            Guarantee::FewestMoves if !self.names_algorithm() => &[Yardstick::Cost, Yardstick::Steps],
            Guarantee::FewestMoves => &[Yardstick::Steps],
        }
    }

    fn names_algorithm(&self) -> bool {
        self.scene.get(Key::Algorithm).or(self.scene.get(Key::Compare)).is_some()
    }

    /// Costs with √2 in them are printed rounded.
    pub(super) fn has_irrational_costs(&self) -> bool {
        self.grid().is_some()
            && self.query.diagonal != Diagonal::Never
            && self.query.move_cost == MoveCost::Sqrt2
    }

    pub(super) fn name(&self, node: NodeId, coordinates: Coordinates) -> String {
        match &self.scene.subject {
            Subject::Maze(maze) => coordinates.name(maze.grid.cell(node), maze.grid.rows()),
            Subject::Graph(network) => network.name(node).into(),
        }
    }

    /// The order in which our own search takes the nodes.
    pub(super) fn own_order(&self) -> Option<Vec<NodeId>> {
        let query = Query { record_order: true, ..self.query.clone() };
        match &self.scene.subject {
            Subject::Maze(maze) => {
                let order = Solver::default().solve(maze, &query).ok()?.order?;
                Some(order.into_iter().map(|cell| maze.grid.index(cell)).collect())
            }
            Subject::Graph(network) => {
                graph::Solver::default().solve(network, &self.scene.graph_query(&query)).ok()?.order
            }
        }
    }
}

/// The spaces are planned for A*, so that they have single moves and estimates whatever the scene's algorithm is.
fn on_maze<'a>(maze: &'a Maze, query: &Query) -> Result<(Strategy, Vec<Estimator<'a>>)> {
    use Heuristic::{Chebyshev, Euclidean, Manhattan, Octile};
    let strategy = Plan::new(maze.into(), query)?.strategy;
    let plain = Query {
        mode: Mode::Shortest,
        algorithm: Algorithm::Astar,
        bidirectional: false,
        conventions: Conventions::default(),
        neighbor_order: query.first_directions().to_vec(),
        ..query.clone()
    };
    let own = Plan::new(maze.into(), &plain)?;
    let mut plans = vec![own.clone()];
    if query.heuristic.is_none() && strategy.algorithm.is_informed() {
        for heuristic in
            [Manhattan, Euclidean, Octile, Chebyshev].into_iter().filter(|&it| it != own.heuristic)
        {
            let plan = Plan::new(maze.into(), &Query { heuristic: Some(heuristic), ..plain.clone() })?;
            plans.extend((plan.strategy.risk.is_none() || strategy.risk.is_some()).then_some(plan));
        }
    }
    let estimator = |(place, plan): (usize, Plan)| Estimator {
        heuristic: (place > 0).then_some(plan.heuristic),
        space: Box::new(GridSpace::<_, u128>::new(&maze.grid, plan)),
    };
    Ok((strategy, plans.into_iter().enumerate().map(estimator).collect()))
}

fn on_graph(network: &Network, query: graph::Query) -> Result<(Strategy, Vec<Estimator<'_>>)> {
    let (space, strategy) = graph::space_for(network, &query)?;
    Ok((strategy, vec![Estimator { heuristic: None, space: Box::new(space) }]))
}
