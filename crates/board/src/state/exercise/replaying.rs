//! A student's answer on the board. A wrong one is played beside a right one, as far as its first fault.

use mazewalk_search::NodeId;
use mazewalk_teach::marking::{ListKind, Replay};

use crate::state::board::Board;

const STEPS_PER_SECOND: f64 = 8.0;
const MOST_SECONDS: f64 = 2.5;

#[derive(Clone)]
pub struct Replaying {
    pub replay: Replay,
    /// Whether it is wrong, and has a right one beside it.
    pub is_beside: bool,
    /// Both are shown to their ends, past the fault.
    is_whole: bool,
    /// How many nodes are shown, and the part of the next that time has paid for.
    shown: f64,
    pub is_playing: bool,
}

/// What one pane shows of an answer.
#[derive(Clone, Copy)]
pub struct Exhibit<'a> {
    pub kind: ListKind,
    pub is_theirs: bool,
    /// The part that is right.
    pub nodes: &'a [NodeId],
    /// A path from its last right node on.
    pub astray: &'a [NodeId],
    pub frontier: &'a [NodeId],
    /// Where theirs goes wrong, or where the right one goes instead.
    pub parting: Option<NodeId>,
}

impl Replaying {
    pub fn new(replay: Replay, is_beside: bool) -> Self {
        let shown = if is_beside { 1.0 } else { f64::INFINITY };
        Self { replay, is_beside, is_whole: false, shown, is_playing: is_beside }
    }

    pub fn whole(replay: Replay) -> Self {
        Self { replay, is_beside: true, is_whole: true, shown: f64::INFINITY, is_playing: false }
    }

    /// The last step is the fault.
    pub fn step_count(&self) -> usize {
        self.replay.sound + 1
    }

    pub fn step(&self) -> usize {
        (self.shown as usize).min(self.step_count())
    }

    pub fn seek(&mut self, step: usize) {
        (self.shown, self.is_playing) = (step.max(1) as f64, false);
    }

    pub fn tick(&mut self, seconds: f64, is_still: bool) {
        if self.is_playing {
            let speed = STEPS_PER_SECOND.max(self.step_count() as f64 / MOST_SECONDS);
            self.shown += if is_still { f64::INFINITY } else { seconds * speed };
            self.is_playing = self.step() < self.step_count();
        }
    }

    pub fn exhibit(&self, is_theirs: bool) -> Exhibit<'_> {
        let Replay { kind, theirs, sound, right, frontier } = &self.replay;
        let (all, is_at_fault) = (if is_theirs { theirs } else { right }, self.step() == self.step_count());
        let mut exhibit = Exhibit::plain(*kind, is_theirs, &all[..self.step().min(*sound).min(all.len())]);
        if !self.is_beside || !is_at_fault {
            return exhibit;
        }
        exhibit.frontier = frontier;
        if !is_theirs {
            // A path can leave every best one before it breaks a rule.
            let shared = theirs.iter().zip(right).take_while(|(one, other)| one == other).count();
            exhibit.nodes = if self.is_whole { right } else { &right[..right.len().min(sound + 1)] };
            exhibit.parting = right.get(shared).copied().filter(|_| !theirs.is_empty());
            return exhibit;
        }
        let end = if self.is_whole { theirs.len() } else { theirs.len().min(sound + 1) };
        Exhibit { frontier, ..Exhibit::faulty(*kind, &theirs[..end], *sound) }
    }
}

impl<'a> Exhibit<'a> {
    pub fn plain(kind: ListKind, is_theirs: bool, nodes: &'a [NodeId]) -> Self {
        Self { kind, is_theirs, nodes, astray: &[], frontier: &[], parting: None }
    }

    /// Theirs, of which `sound` nodes are right. One that stops short is at fault where it stops.
    pub fn faulty(kind: ListKind, nodes: &'a [NodeId], sound: usize) -> Self {
        let sound = sound.min(nodes.len());
        let astray = if kind == ListKind::Path { &nodes[sound.saturating_sub(1)..] } else { &[] };
        let parting = nodes.get(sound).or(nodes.last()).copied();
        Self { astray, parting, ..Self::plain(kind, true, &nodes[..sound]) }
    }

    /// An order's nodes, each with its turn from 1. Of a node listed twice, the first counts.
    pub fn turns(self) -> impl Iterator<Item = (NodeId, usize)> {
        let mut seen = std::collections::BTreeSet::new();
        let listed = self.nodes.iter().copied().chain(self.parting).zip(1..);
        listed.filter(move |&(node, _)| self.kind == ListKind::Order && seen.insert(node))
    }
}

impl Board {
    /// The replay that has two panes, until the student asks for the answer.
    pub fn replaying(&self) -> Option<&Replaying> {
        self.quiz.as_ref().filter(|quiz| !quiz.is_revealed)?.replaying.as_ref().filter(|it| it.is_beside)
    }

    pub fn pane_count(&self) -> usize {
        if self.replaying().is_some() { 2 } else { self.searches.lanes.len() }
    }

    pub fn exhibit(&self, pane: usize) -> Option<Exhibit<'_>> {
        let quiz = self.quiz.as_ref()?;
        let exhibit = match (&quiz.replaying, quiz.route_fault) {
            (Some(replaying), _) => replaying.exhibit(pane == 0),
            (None, Some(sound)) => Exhibit::faulty(ListKind::Path, &quiz.route, sound),
            (None, None) => {
                Exhibit { parting: quiz.wrong_guess, ..Exhibit::plain(ListKind::Path, true, &quiz.route) }
            }
        };
        // An order's numbers would hide those of the search.
        Some(exhibit).filter(|_| !quiz.is_revealed || exhibit.kind == ListKind::Path)
    }

    pub fn seek_replay(&mut self, step: usize) {
        self.quiz.iter_mut().filter_map(|quiz| quiz.replaying.as_mut()).for_each(|it| it.seek(step));
    }
}
