//! The whole picture: a pane for each search.

use super::annotations::Annotations;
use super::graph::GraphSheet;
use super::maze::MazeSheet;
use super::outline::Outline;
use super::palette::Palette;
use super::picture::{Layer, Picture};
use super::sheet::Sheet;
use crate::geometry::plane::Rect;
use crate::geometry::squares::Squares;
use crate::geometry::viewport::{Extent, Viewport};
use crate::state::board::{Attention, Board};
use crate::state::graph::diagram::Diagram;

/// What the shell knows about how a picture should look.
pub struct Look {
    pub palette: Palette,
    pub font: String,
    /// One for each pane.
    pub titles: Vec<String>,
    /// For a figure.
    pub annotations: Annotations,
}

impl Board {
    /// What the canvas shows, with the pointer's and the keyboard's highlights.
    pub fn picture(&self, look: &Look) -> Picture {
        self.draw(&self.viewport, &self.attention, self.playback.drawn(), &look.palette, &look.titles)
    }

    /// The whole maze or graph at the current step, for use away from the page. It takes at most `width` CSS pixels, or
    /// half as much again to keep a comparison side by side.
    pub fn figure(&self, width: f64, ratio: f64, look: &Look) -> Picture {
        let width = if self.pane_count() > 1 { 1.5 * width } else { width };
        let [width, height] = self.figure_extent().preferred_size(width);
        let size = [width.max(look.annotations.least_width()), height].map(|length| (length * ratio).ceil());
        let palette = Palette { has_patterns: true, ..look.palette.clone() };
        let Attention { lane, chosen_path, .. } = self.attention;
        let attention = Attention { lane, chosen_path, is_absent: true, ..Attention::default() };
        let mut picture = self.draw(&Viewport::new(size, ratio), &attention, 1.0, &palette, &look.titles);
        look.annotations.add_to(&mut picture, &palette, ratio);
        let mut paper = Outline::default();
        paper.rect(Rect { origin: [0.0; 2], size: picture.size }, 0.0);
        picture.layers.splice(0..0, paper.finish().map(|data| Layer::Fill(data, look.palette.paper)));
        picture
    }

    fn figure_extent(&self) -> Extent {
        let trimmed = self.diagram.as_ref().map(Diagram::trimmed_chart);
        trimmed.map_or_else(|| self.extent(), |chart| Extent::new(&chart, self.pane_count()))
    }

    fn draw(
        &self,
        viewport: &Viewport,
        attention: &Attention,
        drawn: f64,
        palette: &Palette,
        titles: &[String],
    ) -> Picture {
        let (lanes, mut layers) = (&self.searches.lanes, Vec::new());
        let extent = if attention.is_absent { self.figure_extent() } else { self.extent() };
        for (number, (lane, pane)) in lanes.iter().cycle().zip(viewport.panes(extent)).enumerate() {
            let is_focused = number == attention.lane;
            let title = titles.get(number).filter(|_| self.pane_count() > 1);
            let stands_out = is_focused || attention.is_absent || self.replaying().is_some();
            if let Some(maze) = self.scene.maze() {
                let mut maze = MazeSheet {
                    sheet: Sheet::new(Squares::of(&maze.grid), pane, palette),
                    board: self,
                    maze,
                    attention,
                    moment: self.maze_moment(lane),
                    exhibit: self.exhibit(number),
                    is_focused,
                    drawn,
                };
                maze.axes();
                title.inspect(|title| maze.sheet.title(title, stands_out));
                layers.append(&mut maze.sheet.layers);
                maze.draw();
                let walls = maze.thin_walls();
                layers.push(maze.sheet.clipped());
                layers.extend(walls);
            } else if let Some(diagram) = &self.diagram {
                let chart = if attention.is_absent { diagram.trimmed_chart() } else { diagram.chart() };
                let mut graph = GraphSheet {
                    sheet: Sheet::new(chart, pane, palette),
                    board: self,
                    lane,
                    attention,
                    editor: (!attention.is_absent).then_some(&self.editor),
                    moment: self.moment(lane),
                    exhibit: self.exhibit(number),
                    is_focused,
                    drawn,
                };
                title.inspect(|title| graph.sheet.title(title, stands_out));
                layers.append(&mut graph.sheet.layers);
                graph.draw();
                // Alone, a graph may be drawn on right up to the canvas's edge.
                layers.extend(if self.pane_count() > 1 {
                    vec![graph.sheet.clipped()]
                } else {
                    graph.sheet.layers
                });
            }
        }
        Picture { size: viewport.size, layers }
    }
}
