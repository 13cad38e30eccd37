//! One widget's state: its scene, the searches of that scene, and what is being looked at.

use std::sync::atomic::{AtomicU32, Ordering};

use mazewalk_formats::scene::{Key, Scene};
use mazewalk_grid::Result;
use mazewalk_search::NodeId;
use mazewalk_search::trace::Moment;

use crate::geometry::squares::Squares;
use crate::geometry::viewport::{Extent, Pane, Viewport};
use crate::state::edit::Edge;
use crate::state::exercise::quiz::Quiz;
use crate::state::graph::diagram::Diagram;
use crate::state::graph::gesture::Editor;
use crate::state::history::History;
use crate::state::playback::{END, Pace, Playback};
use crate::state::searches::{Lane, Searches};
use crate::state::stroke::Stroke;
use crate::state::wishes::Wishes;

static NEXT_REVISION: AtomicU32 = AtomicU32::new(1);

/// What the user is pointing at. None of it changes the scene or the step.
#[derive(Default)]
pub struct Attention {
    /// The lane that the sentence and the panels are about.
    pub lane: usize,
    pub hovered: Option<NodeId>,
    /// Whether the hovered node shows its way back to the start.
    pub traces_hovered: bool,
    /// Among rooms, the edge that a press would edit.
    pub hovered_side: Option<Edge>,
    pub inspected: Option<NodeId>,
    /// Where the keyboard is, and whether it is in use.
    pub cursor: Option<NodeId>,
    pub shows_cursor: bool,
    /// The one path being browsed. `None` shows them together.
    pub chosen_path: Option<usize>,
    pub hovered_path: Option<usize>,
    /// In an exported figure no title stands out, since its reader chose no lane.
    pub is_absent: bool,
}

impl Attention {
    /// The one path to show, if not all.
    pub fn picked_path(&self) -> Option<usize> {
        self.hovered_path.or(self.chosen_path)
    }
}

pub struct Board {
    pub scene: Scene,
    /// The author's text, and that text under the element's attributes.
    written: Scene,
    authored: Scene,
    pub is_edited: bool,
    /// Whether the author has said which style of wall to show.
    pub is_wall_style_stated: bool,
    /// As of the last change to the scene, since finding out may mean looking at every cell.
    pub could_have_rooms: bool,
    pub wishes: Wishes,
    pub history: History,
    pub searches: Searches,
    /// Changes whenever the searches start over, and is never that of another board.
    pub revision: u32,
    /// Counts the times that the maze has been replaced at one go, rather than drawn on.
    pub replacements: u32,
    pub playback: Playback,
    pub viewport: Viewport,
    pub attention: Attention,
    pub quiz: Option<Quiz>,
    pub stroke: Option<Stroke>,
    /// There is one just when the scene is a graph.
    pub diagram: Option<Diagram>,
    pub editor: Editor,
}

impl Board {
    pub fn new(scene: Scene) -> Result<Self> {
        let mut board = Self {
            searches: Searches::new(&scene),
            written: scene.try_clone()?,
            authored: scene.try_clone()?,
            scene,
            is_edited: false,
            is_wall_style_stated: false,
            could_have_rooms: false,
            wishes: Wishes::default(),
            history: History::default(),
            revision: 0,
            replacements: 0,
            playback: Playback::default(),
            viewport: Viewport::new([600.0, 400.0], 1.0),
            attention: Attention::default(),
            quiz: None,
            stroke: None,
            diagram: None,
            editor: Editor::default(),
        };
        board.present();
        Ok(board)
    }

    /// Lays an attribute over its key or, given none, brings back what the text says.
    pub fn set_attribute(&mut self, key: Key, value: Option<&str>) -> Result<()> {
        let value = value.map_or_else(|| self.written.value_of(key), String::from);
        self.authored.set(key, &value)?;
        self.is_wall_style_stated |= key == Key::WallStyle;
        let has_guessed_rooms = self.scene.has_rooms() && !self.is_wall_style_stated && !self.is_edited;
        if has_guessed_rooms && Scene::counts_cells(key, &value) {
            self.authored.set(Key::WallStyle, "")?;
            self.set(Key::WallStyle, "")?;
        }
        self.set(key, &value)
    }

    /// Sets a key outside the history. Only one that bears on the search starts it over.
    fn set(&mut self, key: Key, value: &str) -> Result<()> {
        self.scene.set(key, value)?;
        match key {
            Key::Step => self.playback.seek(self.scene.first_step()),
            Key::Autoplay if self.is_set(key) => self.play(),
            Key::Label
            | Key::Speed
            | Key::Loop
            | Key::Autoplay
            | Key::Coordinates
            | Key::FrontierPaths
            | Key::AnyAngle
            | Key::CellLabels => {}
            _ => self.present(),
        }
        Ok(())
    }

    fn is_set(&self, flag: Key) -> bool {
        self.scene.get(flag) == Some("true")
    }

    /// Starts the scene from the beginning, as its author set it to be seen.
    pub fn present(&mut self) {
        self.search_again();
        self.playback = Playback::at(self.scene.first_step());
        if self.is_set(Key::Autoplay) && self.quiz.is_none() {
            self.playback.play(END);
        }
    }

    /// Drops everything that was about the scene as it was.
    pub fn search_again(&mut self) {
        self.searches = Searches::new(&self.scene);
        self.revision = NEXT_REVISION.fetch_add(1, Ordering::Relaxed);
        // With no history there is nothing to compare, which on a large maze takes a while.
        self.is_edited = self.stroke.is_some() || self.history.can_undo() && self.scene != self.authored;
        self.could_have_rooms = self.scene.could_have_rooms();
        self.quiz = self.scene.exercise().map(|exercise| Quiz::new(exercise, self.searches.start_node));
        self.playback = Playback::at(if self.quiz.is_some() { self.scene.first_step() } else { END });
        self.editor = Editor::default();
        self.follow_graph();
        let inside = |node: Option<NodeId>| node.filter(|&node| self.scene.subject.has_node(node));
        self.attention = Attention {
            lane: self.attention.lane.min(self.searches.lanes.len() - 1),
            hovered: inside(self.attention.hovered),
            cursor: inside(self.attention.cursor),
            shows_cursor: self.attention.shows_cursor,
            ..Attention::default()
        };
    }

    /// Makes one change that can be undone, and returns whether it changed anything. An error changes nothing.
    pub fn edit(&mut self, change: impl FnOnce(&mut Scene) -> Result<()>) -> Result<bool> {
        self.release()?;
        let mut scene = self.scene.try_clone()?;
        change(&mut scene)?;
        if scene == self.scene {
            return Ok(false);
        }
        scene.set(Key::Step, "")?;
        self.replace_scene(scene);
        Ok(true)
    }

    /// An edit that may leave little of the maze, so that the page keeps a copy of what was there.
    pub fn replace(&mut self, change: impl FnOnce(&mut Scene) -> Result<()>) -> Result<bool> {
        let has_changed = self.edit(change)?;
        self.replacements += u32::from(has_changed);
        Ok(has_changed)
    }

    /// Sets keys as one edit. A setting that does not go with them is put on hold.
    pub fn choose(&mut self, settings: &[(Key, &str)]) -> Result<bool> {
        let mut wishes = self.wishes.clone();
        let has_changed = self
            .edit(|scene| settings.iter().try_for_each(|&(key, value)| wishes.choose(scene, key, value)))?;
        self.wishes = wishes;
        Ok(has_changed)
    }

    /// A way of showing the search, such as the speed, is saved with the scene, but it is no edit: the search, its
    /// playback and the history carry on.
    pub fn prefer(&mut self, key: Key, value: &str) -> Result<()> {
        self.scene.set(key, value)?;
        self.history.set_throughout(key, value)
    }

    /// Opens another scene in a way that can be undone.
    pub fn open(&mut self, scene: Scene) -> Result<()> {
        self.release()?;
        (self.written, self.authored) = (scene.try_clone()?, scene);
        self.reset()
    }

    pub fn reset(&mut self) -> Result<()> {
        self.stroke = None;
        self.abandon_graph();
        if self.scene != self.authored {
            self.replace_scene(self.authored.try_clone()?);
            self.replacements += 1;
        }
        self.wishes = Wishes::default();
        self.viewport.fit();
        self.present();
        self.diagram.iter_mut().for_each(Diagram::trim_frame);
        Ok(())
    }

    fn replace_scene(&mut self, scene: Scene) {
        let extent = self.extent();
        self.history.record(std::mem::replace(&mut self.scene, scene), self.wishes.clone());
        self.follow_scene(extent);
    }

    /// Undoes or redoes, and returns whether there was anything to.
    pub fn travel(&mut self, step: fn(&mut History, &mut Scene, &mut Wishes) -> bool) -> Result<bool> {
        self.release()?;
        let extent = self.extent();
        let moved = step(&mut self.history, &mut self.scene, &mut self.wishes);
        if moved {
            self.follow_scene(extent);
        }
        Ok(moved)
    }

    fn follow_scene(&mut self, before: Extent) {
        self.search_again();
        if self.extent() != before {
            self.viewport.fit();
        }
    }

    /// A maze's. A graph has a [`Self::chart`].
    pub fn geometry(&self) -> Result<Squares> {
        Ok(Squares::of(&self.scene.require_maze()?.grid))
    }

    pub fn extent(&self) -> Extent {
        let panes = self.pane_count();
        match (self.geometry(), self.chart()) {
            (Ok(squares), _) => Extent::new(&squares, panes),
            (_, chart) => Extent::new(&chart.expect("a scene that is no maze has a diagram"), panes),
        }
    }

    pub fn panes(&self) -> Vec<Pane> {
        self.viewport.panes(self.extent())
    }

    pub fn step(&self) -> u32 {
        self.playback.step(self.searches.step_count())
    }

    pub fn lane(&self) -> &Lane {
        &self.searches.lanes[self.attention.lane]
    }

    /// A lane at the current step, unless an exercise keeps the search out of sight.
    pub fn moment<'a>(&self, lane: &'a Lane) -> Option<Moment<'a>> {
        let is_hidden = self.quiz.as_ref().is_some_and(Quiz::hides_search);
        lane.record().filter(|_| !is_hidden).map(|record| record.at(self.step()))
    }

    /// The same, read in cells.
    pub fn maze_moment<'a>(&self, lane: &'a Lane) -> Option<mazewalk_grid::trace::Moment<'a>> {
        Some(lane.maze_trace()?.at(self.moment(lane)?.step))
    }

    /// Returns whether that is news.
    pub fn hover(&mut self, node: Option<NodeId>, traces: bool) -> bool {
        let attention = &mut self.attention;
        let before = (attention.hovered, attention.traces_hovered);
        (attention.hovered, attention.traces_hovered) = (node, traces);
        before != (node, traces)
    }

    pub fn focus_lane(&mut self, lane: usize) {
        if lane != self.attention.lane && lane < self.searches.lanes.len() {
            (self.attention.lane, self.attention.chosen_path) = (lane, None);
        }
    }

    /// Whether an exercise is keeping its answer back.
    pub fn is_secret(&self) -> bool {
        self.quiz.as_ref().is_some_and(|quiz| !quiz.is_revealed)
    }

    pub fn play(&mut self) {
        if !self.is_secret() {
            self.playback.play(if self.searches.is_busy() { END } else { self.searches.step_count() });
        }
    }

    /// Lets time pass, and returns whether that ended the run.
    pub fn tick(&mut self, seconds: f64, is_still: bool) -> bool {
        self.quiz
            .iter_mut()
            .filter_map(|quiz| quiz.replaying.as_mut())
            .for_each(|it| it.tick(seconds, is_still));
        let paths = self.lane().record().map_or(0, |record| record.path_count());
        let pace = Pace {
            step_count: self.searches.step_count(),
            speed: self.scene.speed(),
            paths: if is_still { 0 } else { paths },
            loops: self.is_set(Key::Loop),
        };
        !self.searches.is_busy() && self.playback.tick(seconds, &pace)
    }

    /// The scene, set to open at the current step.
    pub fn snapshot(&self) -> Result<Scene> {
        let mut scene = self.scene.try_clone()?;
        if self.quiz.is_none() {
            let is_at_end = self.step() == self.searches.step_count();
            scene.set(Key::Step, &if is_at_end { String::new() } else { self.step().to_string() })?;
        }
        Ok(scene)
    }
}
