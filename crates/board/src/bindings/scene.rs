//! The scene, and changes to it. Those that return a flag say whether anything changed.

use mazewalk_base::memory;
use mazewalk_formats::scene::{Key, Scene, Subject};
use wasm_bindgen::prelude::*;

use super::{BoardHandle, Result};
use crate::state::board::Board;
use crate::state::edit;
use crate::state::history::History;
use crate::state::import_graph::suited_to;

/// The bindings would copy a string a character at a time, which is slow for a large maze.
fn read(utf8: &[u8], numbers: Option<String>) -> Result<Scene> {
    let options = numbers.map(|word| word.parse()).transpose()?.into();
    Ok(Scene::read_as(&String::from_utf8_lossy(utf8), &options)?.0)
}

#[wasm_bindgen]
impl BoardHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(utf8: &[u8], numbers: Option<String>) -> Result<Self> {
        let mut board = Board::new(read(utf8, numbers)?)?;
        board.is_wall_style_stated =
            board.scene.has_rooms() && Scene::is_stated(&String::from_utf8_lossy(utf8), Key::WallStyle);
        Ok(Self(board))
    }

    pub fn text(&self) -> Result<String> {
        Ok(memory::displayed(&self.0.scene)?)
    }

    pub fn snapshot(&self) -> Result<String> {
        Ok(memory::displayed(&self.0.snapshot()?)?)
    }

    pub fn write(&self, format: &str) -> Result<String> {
        Ok(match &self.0.scene.subject {
            Subject::Maze(_) => mazewalk_formats::write((&*self.0.scene.cells()?).into(), format.parse()?),
            Subject::Graph(network) => mazewalk_formats::graph::export(network, format.parse()?),
        })
    }

    #[wasm_bindgen(js_name = setAttribute)]
    pub fn set_attribute(&mut self, key: &str, value: Option<String>) -> Result {
        Ok(self.0.set_attribute(key.parse()?, value.as_deref())?)
    }

    pub fn open(&mut self, utf8: &[u8]) -> Result {
        Ok(self.0.open(read(utf8, None)?)?)
    }

    /// Carries on from a scene that an earlier board had reached.
    pub fn resume(&mut self, utf8: &[u8]) -> Result {
        let scene = read(utf8, None)?;
        self.0.edit(|current| {
            *current = scene;
            Ok(())
        })?;
        Ok(())
    }

    pub fn replacements(&self) -> u32 {
        self.0.replacements
    }

    /// Takes the label off as part of the last edit, so that one undo brings both back.
    #[wasm_bindgen(js_name = dropLabel)]
    pub fn drop_label(&mut self) -> Result {
        Ok(self.0.scene.set(Key::Label, "")?)
    }

    pub fn reset(&mut self) -> Result {
        Ok(self.0.reset()?)
    }

    pub fn undo(&mut self) -> Result<bool> {
        Ok(self.0.travel(History::undo)?)
    }

    pub fn redo(&mut self) -> Result<bool> {
        Ok(self.0.travel(History::redo)?)
    }

    /// Sets keys, each followed by its value.
    pub fn choose(&mut self, pairs: Vec<String>) -> Result<bool> {
        let settings = pairs.as_chunks().0.iter().map(|[key, value]| Ok((key.parse()?, value.as_str())));
        Ok(self.0.choose(&settings.collect::<Result<Vec<_>>>()?)?)
    }

    pub fn prefer(&mut self, key: &str, value: &str) -> Result<bool> {
        Ok(self.0.prefer(key.parse()?, value).map(|()| true)?)
    }

    pub fn resize(&mut self, rows: usize, cols: usize) -> Result<bool> {
        Ok(self.0.replace(|scene| edit::resize(scene.maze_mut()?, rows, cols))?)
    }

    pub fn clear(&mut self) -> Result<bool> {
        Ok(self.0.replace(|scene| edit::clear(scene.maze_mut()?))?)
    }

    #[wasm_bindgen(js_name = aimAtOppositeCorner)]
    pub fn aim_at_opposite_corner(&mut self) -> Result<bool> {
        Ok(self.0.edit(|scene| {
            edit::aim_at_opposite_corner(scene.maze_mut()?);
            Ok(())
        })?)
    }

    #[wasm_bindgen(js_name = generateGraph)]
    pub fn generate_graph(&mut self, kind: &str, nodes: usize, seed: f64, label: &str) -> Result<bool> {
        let network = mazewalk_teach::generate_graph(kind.parse()?, nodes, seed as u64)?;
        Ok(self.0.replace(|scene| {
            if scene.graph().is_some() {
                scene.set_subject(network)?;
            } else {
                // A maze's settings, such as jump points, may mean nothing on a graph.
                let algorithm = suited_to(&network);
                *scene = Scene::from(network);
                scene.set(Key::Algorithm, algorithm.name())?;
            }
            scene.set(Key::Label, label)
        })?)
    }

    /// Changes the maze or the graph to another of the same size and similar difficulty.
    pub fn vary(&mut self, seed: f64) -> Result<bool> {
        let (query, seed) = (self.0.lane().query.clone(), seed as u64);
        Ok(self.0.edit(|scene| match &scene.subject {
            Subject::Maze(maze) => scene.set_subject(mazewalk_teach::variant(maze, &query, seed)?),
            Subject::Graph(network) => {
                scene.set_subject(mazewalk_teach::graph_variant(network, &scene.graph_query(&query), seed)?)
            }
        })?)
    }
}
