//! A graph as it is drawn, and what is wrong with its estimates.

use std::sync::Arc;

use mazewalk_base::Error;
use mazewalk_graph::layout::{self, Drawing, Rect};
use mazewalk_graph::search::{EstimateFaults, Solver};
use mazewalk_graph::{Network, Point};

use crate::geometry::chart::Chart;
use crate::state::board::Board;

/// Round a drawing, for the rings of highlights.
const MARGIN: f64 = 6.0;
/// A small graph gets room to grow, and is not blown up to fill the page.
const SMALLEST_FRAME: Point = Point::new(300.0, 110.0);

pub struct Diagram {
    pub network: Arc<Network>,
    pub drawing: Drawing,
    /// Why the drawing is empty.
    pub undrawn: Option<Error>,
    /// `None` where there are no estimates, or no goal for them to be about.
    pub faults: Option<EstimateFaults>,
    /// The part of the drawing that is fitted to the canvas.
    frame: Rect,
}

impl Diagram {
    fn new(network: Arc<Network>) -> Self {
        let (drawing, undrawn) = match layout::positions(&network) {
            Ok(positions) => (Drawing::new(&network, &positions), None),
            Err(error) => (Drawing::default(), Some(error)),
        };
        let check = || Solver::default().check_estimates(&network, None).ok();
        let faults = network.has_estimates().then(check).flatten();
        Self { frame: frame_round(&drawing), network, drawing, undrawn, faults }
    }

    pub fn chart(&self) -> Chart<'_> {
        Chart { network: &self.network, drawing: &self.drawing, frame: self.frame }
    }

    /// With no more room round it than it needs, whatever editing has left.
    pub fn trimmed_chart(&self) -> Chart<'_> {
        Chart { frame: frame_round(&self.drawing), ..self.chart() }
    }

    pub fn trim_frame(&mut self) {
        self.frame = frame_round(&self.drawing);
    }

    pub fn positions(&self) -> Vec<Point> {
        self.drawing.nodes.iter().map(|node| node.outline.center()).collect()
    }

    /// Whether at most one node has come, gone or moved.
    fn resembles(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.positions(), other.positions());
        let stayed = ours.iter().filter(|&&at| theirs.iter().any(|other| other.distance(at) < 1.0)).count();
        stayed + 1 >= ours.len().max(theirs.len())
    }
}

fn frame_round(drawing: &Drawing) -> Rect {
    let (middle, corner) = (drawing.bounds.center(), SMALLEST_FRAME / 2.0);
    drawing.bounds.grown(MARGIN).union(Rect { min: middle - corner, max: middle + corner })
}

impl Board {
    pub fn chart(&self) -> Option<Chart<'_>> {
        self.diagram.as_ref().map(Diagram::chart)
    }

    /// Draws the scene's graph anew if it has changed. After a small edit the rest stays where it is on the canvas.
    pub(in crate::state) fn follow_graph(&mut self) {
        let before = self.diagram.take();
        let Some(network) = self.scene.graph() else { return };
        match before {
            Some(before) if Arc::ptr_eq(&before.network, network) => self.diagram = Some(before),
            before => {
                let mut diagram = Diagram::new(network.clone());
                if let Some(before) = before.filter(|before| before.resembles(&diagram)) {
                    diagram.frame = before.frame;
                }
                self.diagram = Some(diagram);
                self.keep_graph_in_view();
            }
        }
    }

    /// Fits the drawing to the canvas again if some of it has gone off.
    pub fn keep_graph_in_view(&mut self) {
        let Some(chart) = self.chart().filter(|_| !self.viewport.is_zoomed()) else { return };
        let drawn = self.panes()[0].project_rect(chart.area(chart.drawing.bounds));
        let room = self.room_for(0);
        if !(room.contains(drawn.origin) && room.contains(drawn.at([1.0; 2]))) {
            self.diagram.iter_mut().for_each(Diagram::trim_frame);
        }
    }

    /// The part of the canvas on which a lane's graph may lie. Alone, it has all of it to be drawn on.
    pub fn room_for(&self, lane: usize) -> crate::geometry::plane::Rect {
        match &self.panes()[..] {
            [_] => crate::geometry::plane::Rect { origin: [0.0; 2], size: self.viewport.size },
            panes => panes[lane].visible,
        }
    }
}
