//! Marking a list, which may be a path or an order, with its cells named in any of the usual ways.

use std::cmp::Reverse;

use mazewalk_search::NodeId;

use super::path::MOST_PATHS;
use super::task::Task;
use super::verdict::{Finding, Hint, Reading, Verdict};
use super::walk::Walk;
use crate::Cause;
use crate::reading::{Confidence, Item, List, ListKind};

impl Task<'_> {
    /// Marks lists that have one label: several paths, the growing path of a trace, or the rounds of one order.
    pub(super) fn mark_lists(&self, lists: &[List]) -> Vec<(Verdict, Confidence)> {
        let mut marked: Vec<_> =
            lists.iter().take(MOST_PATHS).map(|it| (self.mark_list(it), it.confidence)).collect();
        if lists.len() == 1 || marked.iter().all(|(verdict, _)| verdict.is_correct()) {
            return marked;
        }
        let whole =
            List { items: lists.iter().flat_map(|list| list.items.clone()).collect(), ..lists[0].clone() };
        let as_one = self.mark_order(&self.walks(&whole.items), true);
        if as_one.is_correct() {
            return vec![(as_one, whole.confidence)];
        }
        if marked.iter().any(|(verdict, _)| verdict.is_correct()) {
            marked.retain(|(it, _)| {
                !matches!(it.finding, Finding::Unfinished { .. } | Finding::StopsEarly { .. })
            });
        }
        marked
    }

    fn mark_list(&self, list: &List) -> Verdict {
        let verdict = match list.items[0] {
            Item::Move(_) => {
                let read = vec![Reading::Moves { count: list.items.len() }];
                Verdict { read, ..self.mark_path(self.walk(&list.items, self.scene.coordinates())) }
            }
            _ => self.mark_places(list),
        };
        if list.is_abridged && !verdict.is_correct() { Verdict::new(Finding::Abridged) } else { verdict }
    }

    fn mark_places(&self, list: &List) -> Verdict {
        let walks = self.walks(&list.items);
        if list.kind == Some(ListKind::Order) {
            return self.mark_order(&walks, true);
        }
        let mut paths = Vec::new();
        for mut walk in walks.iter().cloned() {
            self.supply_ends(&mut walk.nodes, list.may_omit);
            let (fit, verdict) = (self.fit(&walk), self.mark_path(walk.clone()));
            if verdict.is_correct() {
                return verdict;
            }
            paths.push((fit, walk, verdict));
        }
        let Some(((ends, _), walk, path)) = paths.into_iter().min_by_key(|(fit, ..)| Reverse(*fit)) else {
            return Verdict::new(Finding::NothingRead);
        };
        let leaps = walk.nodes.windows(2).filter(|pair| !self.are_near(pair[0], pair[1])).count();
        // With no leap in it, a list that lacks the start is a path that lacks it.
        let order = self.mark_order(&walks, leaps > 0);
        let sound = |verdict: &Verdict| verdict.replay.as_ref().map_or(0, |replay| replay.sound);
        let is_scattered = leaps > 1 && leaps * 4 > walk.nodes.len();
        let is_whole_route = matches!(path.cause, Some(Cause::NotCheapest | Cause::IgnoresCosts));
        match list.kind {
            Some(_) if order.is_correct() && path.cause == Some(Cause::IllegalMove) => {
                Verdict { hint: Some(Hint::OrderForPath), ..path }
            }
            Some(_) => path,
            None if order.is_correct() => order,
            None if is_whole_route => path,
            None if ends == 0 && sound(&order) == 0 && (leaps > 0 || walk.nodes.len() < 3) => {
                Verdict::new(Finding::UnclearList)
            }
            None if order.hint.is_some() && path.cause == Some(Cause::IllegalMove) => order,
            None if is_scattered || sound(&order) > sound(&path) => order,
            None => path,
        }
    }

    fn supply_ends(&self, nodes: &mut Vec<NodeId>, [may_omit_start, may_omit_goal]: [bool; 2]) {
        if may_omit_start && !nodes.contains(&self.start) && self.has_edge(self.start, nodes[0]) {
            nodes.insert(0, self.start);
        }
        let last = nodes[nodes.len() - 1];
        if may_omit_goal && !self.is_goal(last) {
            nodes.extend(self.goals.iter().find(|&&goal| self.has_edge(last, goal)));
        }
    }

    /// How well cells named this way suit a path: how many of its ends are right, and how much of it is legal.
    fn fit(&self, Walk { nodes, .. }: &Walk) -> (usize, usize) {
        let ends = [nodes[0], nodes[nodes.len() - 1]];
        let right_ends =
            usize::from(ends.contains(&self.start)) + usize::from(ends.iter().any(|&end| self.is_goal(end)));
        (right_ends, nodes.iter().filter(|&&node| self.is_open(node)).count())
    }

    /// Whether a step between them could be a slip in a path.
    fn are_near(&self, one: NodeId, other: NodeId) -> bool {
        match self.grid() {
            _ if !self.is_open(one) || !self.is_open(other) => true,
            Some(grid) => grid.cell(one).direction_to(grid.cell(other)).is_some(),
            None => self.has_edge(one, other) || self.has_edge(other, one),
        }
    }
}
