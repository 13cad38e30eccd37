//! The solution's paths, along the very edges that they take.

use mazewalk_graph::layout::Curve;
use mazewalk_graph::search::Path;

use super::GraphSheet;
use crate::render::outline::Outline;
use crate::render::palette::Color;
use crate::render::routes::{MOST_SIDE_BY_SIDE, Shown, shown_paths};

const WIDTH: f64 = 4.5;
/// The most that the paths along one edge take side by side, which leaves its cost clear.
const WIDEST: f64 = 9.0;
const BUNDLE_WIDTHS: usize = 4;

/// A path, while it is being drawn or after.
pub(super) struct Walk<'a> {
    pub path: &'a Path,
    pub color: Color,
    /// How many of its edges have been drawn.
    pub moves: f64,
}

impl<'a> GraphSheet<'a> {
    pub(super) fn walks(&self) -> Vec<Walk<'a>> {
        let Some(recording) = self.lane.graph_recording() else { return Vec::new() };
        let Some(now) = self.moment.filter(|_| !self.board.is_secret()) else { return Vec::new() };
        let paths = &recording.solution.paths;
        let walk = |Shown { number, color, share }| {
            let path: &Path = &paths[number];
            Walk { path, color: self.sheet.palette.path(color), moves: share * path.edges.len() as f64 }
        };
        let picked = self.attention.picked_path().filter(|_| self.is_focused);
        shown_paths(paths.len(), picked, now.is_last(), self.drawn).map(walk).collect()
    }

    pub(super) fn paths(&mut self, walks: &[Walk]) {
        if walks.len() > MOST_SIDE_BY_SIDE { self.bundle(walks) } else { self.side_by_side(walks) }
    }

    fn side_by_side(&mut self, walks: &[Walk]) {
        let chart = self.chart();
        // For each edge, a bit for each path that takes it.
        let mut users = vec![0u8; chart.drawing.edges.len()];
        for (turn, walk) in walks.iter().enumerate() {
            walk.path.edges.iter().for_each(|&edge| users[edge as usize] |= 1 << turn);
        }
        let widest = users.iter().map(|users| users.count_ones()).fold(1, u32::max);
        let width = WIDTH.min(WIDEST / f64::from(widest));
        for (turn, Walk { path, color, moves }) in walks.iter().enumerate() {
            let (mut lines, mut heads) = (Outline::default(), Outline::default());
            for (done, (&edge, &from)) in (0..moves.ceil() as u32).zip(path.edges.iter().zip(&path.nodes)) {
                let (shape, users) = (&chart.drawing.edges[edge as usize], users[edge as usize]);
                let track =
                    f64::from((users % (1 << turn)).count_ones()) - f64::from(users.count_ones() - 1) / 2.0;
                let curve = beside(shape.curve, track * width);
                let curve =
                    if chart.network.edges()[edge as usize].from == from { curve } else { curve.reversed() };
                let share = (moves - f64::from(done)).min(1.0);
                self.add_curve(&mut lines, curve.part(0.0, share));
                if let Some(head) = shape.arrowhead.filter(|_| share == 1.0) {
                    self.add_arrowhead(&mut heads, head);
                }
            }
            self.sheet.path(lines, self.pen(*color, if widest > 1 { 0.8 * width } else { width }), turn);
            self.arrowheads(heads, *color, WIDTH);
        }
    }

    /// One colour, thicker where more paths run.
    fn bundle(&mut self, walks: &[Walk]) {
        let mut uses = vec![0; self.chart().drawing.edges.len()];
        for Walk { path, moves, .. } in walks {
            path.edges[..*moves as usize].iter().for_each(|&edge| uses[edge as usize] += 1);
        }
        let grade_of = |uses: usize| (BUNDLE_WIDTHS * uses).div_ceil(walks.len());
        for grade in 1..=BUNDLE_WIDTHS {
            let edges = (0..).zip(&uses).filter(|&(_, &uses)| grade_of(uses) == grade).map(|(edge, _)| edge);
            self.stroke_edges(edges, self.sheet.palette.path(0), 0.7 + 1.4 * grade as f64);
        }
    }
}

/// Near enough the same curve, `distance` to its left.
fn beside(curve: Curve, distance: f64) -> Curve {
    let [from, first, second, to] = curve.0;
    let moved = |point, t| point + curve.direction(t).left() * distance;
    Curve([moved(from, 0.0), moved(first, 1.0 / 3.0), moved(second, 2.0 / 3.0), moved(to, 1.0)])
}
