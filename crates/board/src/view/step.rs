//! One step: what it did, what is waiting after it, and what it knows of a cell.

use mazewalk_grid::{Direction, rooms};
use mazewalk_search::trace::{Action, Fate, Moment, NodeState, Reason, Visit};
use mazewalk_search::{Mode, NodeId, Side};
use serde::Serialize;

use crate::state::board::Board;
use crate::state::known::{Known, Place};
use crate::state::record::Record;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct StepView {
    pub action: Deed,
    subject: Option<Known>,
    is_backward: bool,
    /// Why the subject came next, and the cell it came just ahead of.
    reason: Reason,
    rival: Option<Known>,
    /// Whether the subject's neighbours were looked at, which at a goal they may not be.
    pub is_expanded: bool,
    pub offered: Vec<Known>,
    /// What was thrown away on the way to the subject.
    pub discarded: Vec<Place>,
    is_root: bool,
    pub is_at_limit: bool,
    /// Of iterative deepening.
    pub is_new_round: bool,
    pub is_goal: bool,
    /// Whether the subject is the last goal to be taken or, in a retreat, was so.
    pub has_every_goal: bool,
    pub is_last: bool,
    paths_found: usize,
    bound: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Begin,
    Take,
    Advance,
    Retreat,
}

impl StepView {
    pub fn new(now: Moment, board: &Board) -> Self {
        let (trace, goals) = (now.trace(), &board.searches.goal_nodes);
        let known = |visit| Known::new(visit, &board.scene.subject);
        let is_truncated = board.lane().record().is_some_and(Record::is_truncated);
        let (action, subject) = match now.action() {
            Action::Begin => (Deed::Begin, now.visit(trace.start())),
            Action::Take(visit) => (Deed::Take, Some(visit)),
            Action::Advance(visit) => (Deed::Advance, Some(visit)),
            Action::Retreat(visit) => (Deed::Retreat, Some(visit)),
        };
        let (reason, rival) = if action == Deed::Take { now.reason() } else { (Reason::Alone, None) };
        let is_goal =
            subject.is_some_and(|visit| visit.side() == Side::Forward && trace.is_goal(visit.node()));
        let is_at_limit = subject.is_some_and(|visit| now.is_at_limit(visit));
        // The goals' side may offer thousands at step 0, which nobody is told of.
        let offered = if action == Deed::Take { now.offered() } else { Vec::new() };
        let offered = offered.into_iter().filter(|visit| visit.fate_at(now.step) != Fate::Goal);
        let then = trace.at(now.step - u32::from(action == Deed::Retreat));
        let has_every_goal = is_goal && goals.iter().all(|&goal| then.state(goal) == NodeState::Explored);
        let goes_past_goal = match trace.strategy().mode {
            Mode::AllExits => !(has_every_goal || now.is_last() && is_truncated),
            _ => trace.strategy().bidirectional,
        };
        Self {
            action,
            subject: subject.map(known),
            is_backward: subject.is_some_and(|visit| visit.side() == Side::Backward),
            reason,
            rival: rival.map(known),
            is_expanded: action == Deed::Take && !is_at_limit && (!is_goal || goes_past_goal),
            offered: offered.map(|visit| Known::at(visit, now.step, &board.scene.subject)).collect(),
            discarded: now.discarded().into_iter().map(|visit| known(visit).cell).collect(),
            is_root: subject.is_some_and(|visit| visit.parent().is_none()),
            is_at_limit,
            is_new_round: now.begins_round() && !trace.strategy().algorithm.is_informed(),
            is_goal,
            has_every_goal,
            is_last: now.is_last(),
            paths_found: now.paths_found(),
            bound: now.bound(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct CellView {
    cell: Place,
    state: Standing,
    is_start: bool,
    is_goal: bool,
    cost: u16,
    /// The sides of a room that have a wall.
    walls: Vec<Direction>,
    known: Option<Known>,
    parent: Option<Place>,
    /// The step at which the whole search finds it, also if that is still to come.
    discovered: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Standing {
    Wall,
    Open,
    Waiting,
    Explored,
}

impl Board {
    pub fn describe(&self, node: NodeId) -> CellView {
        let (subject, now) = (&self.scene.subject, self.moment(self.lane()));
        let grid = self.scene.maze().map(|maze| &maze.grid);
        let visit = now.and_then(|now| now.visit(node));
        let in_the_end =
            now.filter(|_| !self.is_secret()).and_then(|now| now.trace().at(u32::MAX).visit(node));
        CellView {
            cell: Place::of(subject, node),
            state: match now.map_or(NodeState::Unseen, |now| now.state(node)) {
                _ if grid.is_some_and(|grid| !grid.is_open(grid.cell(node))) => Standing::Wall,
                NodeState::Unseen => Standing::Open,
                NodeState::Waiting => Standing::Waiting,
                NodeState::Explored => Standing::Explored,
            },
            is_start: self.searches.start_node == Some(node),
            is_goal: self.searches.goal_nodes.contains(&node),
            cost: grid.map_or(1, |grid| grid.cost(grid.cell(node))),
            walls: rooms::SIDES
                .into_iter()
                .filter(|&side| grid.is_some_and(|grid| grid.has_partition(grid.cell(node), side)))
                .collect(),
            known: visit.map(|visit| Known::new(visit, subject)),
            parent: visit.and_then(Visit::parent).map(|parent| Place::of(subject, parent.node())),
            discovered: in_the_end.map(|visit| visit.discovered()),
        }
    }
}
