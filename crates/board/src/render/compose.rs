//! The whole picture: a pane for each search.

use super::maze::MazeSheet;
use super::outline::Outline;
use super::palette::Palette;
use super::picture::{Layer, Picture};
use super::sheet::Sheet;
use crate::geometry::plane::Rect;
use crate::geometry::viewport::Viewport;
use crate::state::board::{Attention, Board};

/// What the shell knows about how a picture should look.
pub struct Look {
    pub palette: Palette,
    pub font: String,
    /// One for each pane.
    pub titles: Vec<String>,
}

impl Board {
    /// What the canvas shows, with the pointer's and the keyboard's highlights.
    pub fn picture(&self, look: &Look) -> Picture {
        self.draw(&self.viewport, &self.attention, self.playback.drawn(), look)
    }

    /// The whole maze at the current step, for use away from the page. It takes at most `width` CSS pixels, or
    /// half as much again to keep a comparison side by side.
    pub fn figure(&self, width: f64, ratio: f64, look: &Look) -> Picture {
        let width = if self.searches.lanes.len() > 1 { 1.5 * width } else { width };
        let size = self.extent().preferred_size(width).map(|length| (length * ratio).ceil());
        let Attention { lane, chosen_path, .. } = self.attention;
        let attention = Attention { lane, chosen_path, is_absent: true, ..Attention::default() };
        let mut picture = self.draw(&Viewport::new(size, ratio), &attention, 1.0, look);
        let mut paper = Outline::default();
        paper.rect(Rect { origin: [0.0; 2], size }, 0.0);
        picture.layers.splice(0..0, paper.finish().map(|data| Layer::Fill(data, look.palette.paper)));
        picture
    }

    fn draw(&self, viewport: &Viewport, attention: &Attention, drawn: f64, look: &Look) -> Picture {
        let (lanes, mut layers) = (&self.searches.lanes, Vec::new());
        for (number, (lane, pane)) in lanes.iter().zip(viewport.panes(self.extent())).enumerate() {
            let is_focused = number == attention.lane;
            let mut maze = MazeSheet {
                sheet: Sheet::new(self.geometry(), pane, &look.palette),
                board: self,
                attention,
                moment: self.moment(lane),
                is_focused,
                drawn,
            };
            maze.axes();
            if let Some(title) = look.titles.get(number).filter(|_| lanes.len() > 1) {
                maze.sheet.title(title, is_focused || attention.is_absent);
            }
            layers.append(&mut maze.sheet.layers);
            maze.draw();
            layers.push(maze.sheet.clipped());
        }
        Picture { size: viewport.size, layers }
    }
}
