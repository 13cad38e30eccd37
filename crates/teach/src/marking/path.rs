//! Marking a path.

use mazewalk_grid::Diagonal;
use mazewalk_search::{Mode, NodeId, Side};

use super::distances::{Distances, Yardstick};
use super::nodes::NOWHERE;
use super::task::Task;
use super::verdict::{Finding, Hint, Reading, Replay, Verdict};
use super::walk::Walk;
use crate::reading::ListKind;

/// Of a longer listing, only so many paths are marked.
pub(super) const MOST_PATHS: usize = 1000;

impl Task<'_> {
    /// Marks a route that was drawn on the board, where only a cheapest will do.
    pub fn mark_route(&self, nodes: &[NodeId]) -> Verdict {
        self.about_scene(self.judge_path(&Walk::through(nodes.to_vec()), &[Yardstick::Cost], false))
    }

    /// A path may run backward, and a leap from a goal back to the start begins another.
    pub(super) fn mark_path(&self, mut walk: Walk) -> Verdict {
        let (first, last) = (walk.nodes[0], walk.nodes[walk.nodes.len() - 1]);
        let is_backward =
            first != self.start && (last == self.start || self.is_goal(first) && !self.is_goal(last));
        if is_backward {
            walk.reverse();
        }
        let is_one_path = |one: &NodeId, next: &NodeId| !(self.is_goal(*one) && *next == self.start);
        let mut verdicts = walk.nodes.chunk_by(is_one_path).take(MOST_PATHS).map(|nodes| {
            let read = vec![Reading::Path { count: nodes.len(), is_backward }];
            Verdict { read, ..self.judge_path(&walk.part(nodes), self.yardsticks(), true) }
        });
        let first = verdicts.next().unwrap_or(Verdict::new(Finding::NothingRead));
        if first.is_correct() { verdicts.find(Verdict::is_wrong).unwrap_or(first) } else { first }
    }

    /// `is_of_search` is for a path that the scene's own search is to have found.
    fn judge_path(&self, walk: &Walk, yardsticks: &[Yardstick], is_of_search: bool) -> Verdict {
        let fault = self.first_illegal(walk, is_of_search);
        let hint = fault.as_ref().and_then(|(finding, at)| self.hint_at(walk, finding, *at));
        let own_goal;
        let yardstick = self.nearest_yardstick(&walk.nodes, yardsticks, fault.is_none());
        let distances =
            match walk.nodes.last().filter(|_| self.query.mode == Mode::AllExits && fault.is_none()) {
                Some(&end) => {
                    own_goal = Distances::new(self.space(), yardstick, Side::Backward, [end].into_iter());
                    &own_goal
                }
                None => self.distances(yardstick),
            };
        let in_step = self.in_step(&walk.nodes, distances);
        let (finding, sound) = fault.unwrap_or_else(|| {
            let whole = walk.nodes.len();
            match yardstick {
                _ if yardsticks.is_empty() => (Finding::LegalRoute, whole),
                Yardstick::Steps if in_step == whole => (Finding::FewestSteps, whole),
                _ if in_step == whole && self.query.mode == Mode::AllExits => {
                    (Finding::CheapestToItsGoal, whole)
                }
                _ if in_step == whole => (Finding::Cheapest, whole),
                _ if is_of_search
                    && self.may_end_with(yardstick, &|it| it == self.total(&walk.nodes, yardstick)) =>
                {
                    (Finding::LegalRoute, whole)
                }
                _ => (self.detour(walk, in_step, yardstick, distances), in_step),
            }
        });
        let shared = &walk.nodes[..in_step.saturating_sub(1)];
        let right =
            [shared, &distances.route_from(*walk.nodes[..in_step].last().unwrap_or(&self.start))].concat();
        let replay =
            Replay { kind: ListKind::Path, theirs: walk.on_board(), sound, right, frontier: Vec::new() };
        Verdict { hint, coordinates: walk.coordinates, replay: Some(replay), ..Verdict::new(finding) }
    }

    /// The one by which the path is a best one, or else the first.
    fn nearest_yardstick(&self, nodes: &[NodeId], yardsticks: &[Yardstick], is_legal: bool) -> Yardstick {
        let is_best = |&&yardstick: &&Yardstick| {
            let ends = nodes.last().filter(|_| self.query.mode == Mode::AllExits);
            let best = match ends {
                Some(&end) => {
                    Distances::new(self.space(), yardstick, Side::Backward, [end].into_iter()).at(self.start)
                }
                None => self.best(yardstick),
            };
            best == Some(self.total(nodes, yardstick))
        };
        let fitting = yardsticks.iter().filter(|_| is_legal && yardsticks.len() > 1).find(is_best);
        *fitting.or(yardsticks.first()).unwrap_or(&Yardstick::Cost)
    }

    /// How many of the first nodes lie along a best route.
    fn in_step(&self, nodes: &[NodeId], distances: &Distances) -> usize {
        let keeps_pace = |pair: &&[NodeId]| {
            self.edges(pair[0], pair[1]).any(|cost| distances.keeps_pace(pair[0], pair[1], cost))
        };
        if nodes.first() == Some(&self.start) {
            1 + nodes.windows(2).take_while(keeps_pace).count()
        } else {
            0
        }
    }

    /// Along the cheapest of any parallel edges.
    pub(super) fn total(&self, nodes: &[NodeId], yardstick: Yardstick) -> u128 {
        let costs = nodes.windows(2).filter_map(|pair| self.edges(pair[0], pair[1]).min());
        costs.map(|cost| yardstick.of_edge(cost)).sum()
    }

    fn detour(&self, walk: &Walk, at: usize, yardstick: Yardstick, distances: &Distances) -> Finding {
        let node = self.name_at(walk, at);
        let given = self.shown(yardstick, self.total(&walk.nodes, yardstick));
        let right = self.shown(yardstick, distances.at(self.start).unwrap_or_default());
        match yardstick {
            Yardstick::Steps => Finding::TooManySteps { node, given, right },
            _ if self.best(Yardstick::Steps) == Some(walk.nodes.len() as u128 - 1) => {
                Finding::CostlyShortcut { node, given, right }
            }
            _ => Finding::Detour { node, given, right },
        }
    }

    /// With how many nodes come before it.
    fn first_illegal(&self, walk: &Walk, is_of_search: bool) -> Option<(Finding, usize)> {
        let (nodes, name) = (&walk.nodes, |at| self.name_at(walk, at));
        let Some(&last) = nodes.last() else { return Some((Finding::NothingRead, 0)) };
        if nodes[0] != self.start {
            return Some((Finding::WrongStart { node: name(0), start: self.name_in(walk, self.start) }, 0));
        }
        if let Some(at) = (1..nodes.len()).find(|&at| !self.has_edge(nodes[at - 1], nodes[at])) {
            return Some((self.illegal_move([nodes[at - 1], nodes[at]], name(at - 1), name(at)), at));
        }
        if !self.is_goal(last) {
            return Some((Finding::Unfinished { node: name(nodes.len() - 1) }, nodes.len()));
        }
        let limit = self.stated.conventions.depth_limit.filter(|_| is_of_search)?;
        let at = (limit as usize).saturating_add(1);
        (at < nodes.len()).then(|| (Finding::PastDepthLimit { node: name(at), limit }, at))
    }

    fn illegal_move(&self, [here, there]: [NodeId; 2], from: String, to: String) -> Finding {
        let Some(grid) = self.grid() else {
            return if there == NOWHERE {
                Finding::UnknownNode { node: to }
            } else {
                Finding::NoEdge { from, to }
            };
        };
        if !self.is_open(there) {
            return if there == NOWHERE { Finding::Outside { node: to } } else { Finding::Wall { node: to } };
        }
        match grid.cell(here).direction_to(grid.cell(there)) {
            None => Finding::NotAdjacent { from, to },
            Some(direction) if !direction.is_diagonal() => Finding::ThroughWall { from, to },
            Some(_) if self.query.diagonal == Diagonal::Never => Finding::NoDiagonals { from, to },
            Some(_) => Finding::CutsCorner { from, to },
        }
    }

    fn hint_at(&self, walk: &Walk, finding: &Finding, at: usize) -> Option<Hint> {
        match finding {
            Finding::WrongStart { .. } if self.has_edge(self.start, walk.nodes[0]) => {
                Some(Hint::LeavesOutStart)
            }
            Finding::Outside { node } if node.contains('-') => Some(Hint::NegativeIndex),
            Finding::NoEdge { .. } if self.has_edge(walk.nodes[at], walk.nodes[at - 1]) => {
                Some(Hint::AgainstEdge)
            }
            _ => None,
        }
    }
}
