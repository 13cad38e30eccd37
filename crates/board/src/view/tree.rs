//! The search tree at one step, laid out.

use std::collections::{HashMap, HashSet};

use mazewalk_graph::layout::{text_width, tidy_tree};
use mazewalk_search::trace::{Fate, Moment, Visit};
use mazewalk_search::{Frontier, Mode};
use serde::Serialize;

use crate::render::picture::rounded;
use crate::state::board::Board;
use crate::state::known::{Known, Place};

/// More than anyone reads, and few enough to lay out in every frame.
const MOST_DRAWN: usize = 400;
const LONGEST_NAME: usize = 24;
// In pixels. The type sizes are those of styles/tree.css.
const NAME_SIZE: f64 = 13.0;
const FIGURES_SIZE: f64 = 11.0;
const PADDING: f64 = 6.0;
const NARROWEST: f64 = 30.0;
const GAP: f64 = 10.0;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TreeView {
    /// Those that have grown by now. Each follows its parent.
    pub nodes: Vec<TreeNode>,
    /// The room for all that this round will grow, so that no node moves as it does.
    width: f64,
    levels: u32,
    /// It has grown past what is drawn.
    pub is_cut: bool,
    /// The marked path is the answer.
    is_solved: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    pub known: Known,
    pub name: String,
    /// What the search goes by, such as `393=140+253`. Empty where that is only the depth.
    pub figures: String,
    /// Its centre, and its parent's.
    pub x: f64,
    parent_x: Option<f64>,
    pub level: u32,
    pub width: f64,
    pub fate: Fate,
    /// The step that took it.
    pub turn: Option<u32>,
    /// The tree already had another way to the same place.
    pub is_repeat: bool,
    /// It is the one just taken, or lies on the way there.
    is_on_path: bool,
    is_current: bool,
}

impl Board {
    pub fn tree(&self) -> TreeView {
        let Some(now) = self.moment(self.lane()) else { return TreeView::default() };
        let (visits, first_left_out) = self.drawn_visits(now);
        let numbers: HashMap<_, _> = visits.iter().map(|visit| visit.id()).zip(0u32..).collect();
        let parent = |visit: Visit| numbers.get(&visit.parent()?.id()).copied();
        let labels: Vec<_> = visits.iter().map(|&visit| self.label(visit, now)).collect();
        let sized: Vec<_> =
            visits.iter().zip(&labels).map(|(&visit, label)| (parent(visit), label.width)).collect();
        let places = tidy_tree(&sized, GAP);

        let arrival = now.offered().into_iter().find(|visit| visit.fate_at(now.step) == Fate::Goal);
        let current = arrival.or(now.current());
        let way = current.into_iter().flat_map(Visit::way_back).map(Visit::id);
        let on_path: HashSet<_> = way.filter(|id| numbers.contains_key(id)).collect();
        let strategy = now.trace().strategy();
        let seeks_one_path = strategy.mode == Mode::Shortest && !strategy.bidirectional;
        let mut tree = TreeView {
            is_cut: first_left_out.is_some_and(|visit| visit.step() <= now.step),
            is_solved: seeks_one_path && now.paths_found() > 0 && !now.trace().is_cut_short(),
            ..TreeView::default()
        };
        for ((&visit, Label { name, figures, width }), place) in visits.iter().zip(labels).zip(&places) {
            tree.width = tree.width.max(place.x + width / 2.0);
            tree.levels = tree.levels.max(place.depth + 1);
            if visit.step() > now.step {
                continue;
            }
            let fate = visit.fate_at(now.step);
            let taken = if now.trace().is_backtracking() { Some(visit.step()) } else { visit.taken() };
            tree.nodes.push(TreeNode {
                known: Known::new(visit, &self.scene.subject),
                name,
                figures,
                x: place.x,
                parent_x: parent(visit).map(|number| places[number as usize].x),
                level: place.depth,
                width,
                fate,
                turn: taken.filter(|_| matches!(fate, Fate::Expanded | Fate::Retreated)),
                is_repeat: visit.is_repeat(),
                is_on_path: on_path.contains(&visit.id()),
                is_current: current.is_some_and(|current| current.id() == visit.id()),
            });
        }
        tree
    }

    /// What this round's tree comes to, with siblings in neighbour order, and the first visit that is one too many.
    fn drawn_visits<'a>(&self, now: Moment<'a>) -> (Vec<Visit<'a>>, Option<Visit<'a>>) {
        // In a maze every cell turns down the move straight back, which would double the tree and show nothing.
        let is_maze = self.scene.maze().is_some();
        let is_noise = |visit: &Visit| {
            is_maze
                && matches!(visit.fate_at(u32::MAX), Fate::Repeated | Fate::Cycle)
                && visit.way_back().nth(2).is_some_and(|before| before.node() == visit.node())
        };
        let mut all = now.end_of_round().tree().filter(|visit| !is_noise(visit));
        let mut visits: Vec<_> = all.by_ref().take(MOST_DRAWN).collect();
        let strategy = now.trace().strategy();
        if strategy.frontier == Frontier::Stack && !strategy.is_tree_search {
            visits.chunk_by_mut(|one, next| one.step() == next.step()).for_each(<[_]>::reverse);
        }
        (visits, all.next())
    }

    fn label(&self, visit: Visit, now: Moment) -> Label {
        let name = match Place::of(&self.scene.subject, visit.node()) {
            Place::Cell(row, col) => self.naming().name((row, col).into()),
            Place::Node(name) if name.chars().count() <= LONGEST_NAME => name,
            Place::Node(name) => name.chars().take(LONGEST_NAME - 1).chain(['…']).collect(),
        };
        let figures = match (rounded(visit.g()), visit.h().map(rounded), visit.f().map(rounded)) {
            (g, Some(h), Some(f)) => format!("{f}={g}+{h}"),
            (g, Some(h), None) => format!("g={g} h={h}"),
            _ if now.trace().strategy().counts_moves => String::new(),
            (g, ..) => format!("g={g}"),
        };
        let text = text_width(&name, NAME_SIZE).max(text_width(&figures, FIGURES_SIZE));
        Label { name, figures, width: NARROWEST.max(text + 2.0 * PADDING) }
    }
}

struct Label {
    name: String,
    figures: String,
    width: f64,
}
