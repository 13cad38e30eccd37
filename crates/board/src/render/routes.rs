//! Lines through nodes: a solution's paths, and single trails such as a way back.

use super::outline::Outline;
use super::palette::Color;
use super::picture::Pen;
use super::sheet::Sheet;
use crate::geometry::layout::{Geometry, Window};
use crate::geometry::plane::Point;

/// More paths than there are colours merge into one bundle, thicker where more of them run.
pub const MOST_SIDE_BY_SIDE: usize = 6;
const BUNDLE_WIDTHS: u32 = 8;

/// One of a solution's paths that is on show.
pub struct Shown {
    pub number: usize,
    /// Its place among the palette's colours for paths.
    pub color: usize,
    /// The share of it that has been drawn.
    pub share: f64,
}

/// Paths appear when the search is over, one after another, or as soon as one is picked.
pub fn shown_paths(
    count: usize,
    picked: Option<usize>,
    is_over: bool,
    drawn: f64,
) -> impl Iterator<Item = Shown> {
    let numbers = match picked {
        Some(number) => number..count.min(number + 1),
        None => 0..if is_over { count } else { 0 },
    };
    let shown = numbers.len();
    numbers.enumerate().map(move |(turn, number)| {
        let share = if shown > MOST_SIDE_BY_SIDE { drawn } else { drawn * shown as f64 - turn as f64 };
        Shown {
            number,
            color: if count > MOST_SIDE_BY_SIDE { 0 } else { number },
            share: share.clamp(0.0, 1.0),
        }
    })
}

/// One of a solution's paths, while it is being drawn or after.
pub struct Route<'a, Node> {
    pub nodes: &'a [Node],
    pub color: Color,
    /// How many of its moves have been drawn.
    pub moves: f64,
}

impl<'a, Node> Route<'a, Node> {
    /// As far as the end of the move being drawn.
    pub fn so_far(&self) -> &'a [Node] {
        &self.nodes[..=self.moves.ceil() as usize]
    }
}

/// A line other than the solution's.
pub struct Trail<Node> {
    /// Not always adjacent: jump points are a straight run apart.
    pub nodes: Vec<Node>,
    pub color: Color,
    /// As a share of a path's.
    pub width: f64,
    pub is_dotted: bool,
}

impl<G: Geometry> Sheet<'_, G> {
    fn path_width(&self) -> f64 {
        self.measure(0.15, 8.0).max(2.0 * self.pane.ratio)
    }

    pub fn routes(&mut self, routes: &[Route<G::Node>]) {
        if routes.len() > MOST_SIDE_BY_SIDE { self.bundle(routes) } else { self.side_by_side(routes) }
    }

    pub fn trail(&mut self, Trail { nodes, color, width, is_dotted }: Trail<G::Node>) {
        let mut outline = Outline::default();
        for run in self.runs_in_view(&nodes) {
            outline.line(&self.course(run), self.pane.unit * 0.25);
            self.note_crossings(run, color);
        }
        let pen = Pen::new(color, (self.path_width() * width).max(self.pane.ratio));
        self.line(outline, if is_dotted { pen.dotted() } else { pen });
    }

    fn runs_in_view<'n>(&self, nodes: &'n [G::Node]) -> Vec<&'n [G::Node]> {
        nodes.chunk_by(|&from, &to| self.window.may_show(from, to)).filter(|run| run.len() > 1).collect()
    }

    fn edge_slot(&self, pair: &[G::Node]) -> Option<usize> {
        self.window.edge_slot(pair[0], pair[1])
    }

    /// Paths that share a move run in parallel tracks, each keeping to its own side.
    fn side_by_side(&mut self, routes: &[Route<G::Node>]) {
        // For each edge: a bit for each path that takes it, and whether the first does so from its lesser end.
        let mut tracks = vec![(0u8, false); self.window.edge_slots()];
        let mut widest = 1;
        for (turn, route) in routes.iter().enumerate() {
            for pair in route.nodes.windows(2) {
                let Some(slot) = self.edge_slot(pair) else { continue };
                let (users, is_ascending) = &mut tracks[slot];
                *is_ascending = if *users == 0 { pair[0] < pair[1] } else { *is_ascending };
                *users |= 1 << turn;
                widest = widest.max(users.count_ones());
            }
        }
        let pitch = (self.path_width() * 1.12).min(self.pane.unit * 0.56 / f64::from(widest));
        for (turn, route) in routes.iter().enumerate() {
            let (nodes, mut outline) = (route.so_far(), Outline::default());
            for run in self.runs_in_view(nodes) {
                let shift_of_each_segment = |pair: &[G::Node]| {
                    let shift = self.edge_slot(pair).map_or(0.0, |slot| {
                        let (users, is_ascending) = tracks[slot];
                        let track = f64::from((users % (1 << turn)).count_ones())
                            - f64::from(users.count_ones() - 1) / 2.0;
                        track * if is_ascending == (pair[0] < pair[1]) { pitch } else { -pitch }
                    });
                    std::iter::repeat_n(shift, 1 + self.geometry.bends(pair[0], pair[1]).count())
                };
                let shifts: Vec<_> = run.windows(2).flat_map(shift_of_each_segment).collect();
                let mut points = shifted(&self.course(run), &shifts);
                if let (true, [.., before, end]) = (run.last() == nodes.last(), &mut points[..]) {
                    let share = 1.0 - (route.moves.ceil() - route.moves);
                    *end = [0, 1].map(|axis| before[axis] + (end[axis] - before[axis]) * share);
                }
                outline.line(&points, self.pane.unit * 0.25);
                self.note_crossings(run, route.color);
            }
            self.path(outline, Pen::new(route.color, pitch / 1.12), turn);
        }
    }

    fn bundle(&mut self, routes: &[Route<G::Node>]) {
        let (mut uses, mut edges) = (vec![0u32; self.window.edge_slots()], Vec::new());
        for pair in routes.iter().flat_map(|route| route.so_far().windows(2)) {
            let Some(slot) = self.edge_slot(pair) else { continue };
            if uses[slot] == 0 {
                edges.push((pair, slot));
            }
            uses[slot] += 1;
        }
        let color = self.palette.path(0);
        let mut outlines: [Outline; BUNDLE_WIDTHS as usize] = Default::default();
        for (pair, slot) in edges {
            let thickness =
                (f64::from(uses[slot] - 1) / routes.len() as f64).sqrt() * f64::from(BUNDLE_WIDTHS);
            outlines[(thickness as usize).min(outlines.len() - 1)].line(&self.course(pair), 0.0);
            self.note_crossings(pair, color);
        }
        for (thickness, outline) in (1..).zip(outlines) {
            let share = 1.9 * f64::from(thickness) / f64::from(BUNDLE_WIDTHS);
            self.line(outline, Pen::new(color, (self.path_width() * share).max(self.pane.ratio)));
        }
    }
}

/// A line through `points` with each segment moved sideways by its shift. At a turn the two shifted segments
/// are extended until they meet; on a straight, the line eases from one shift to the next.
fn shifted(points: &[Point], shifts: &[f64]) -> Vec<Point> {
    let heading = |at: usize| {
        let [x, y] = [0, 1].map(|axis| points[at + 1][axis] - points[at][axis]);
        let length = (x * x + y * y).sqrt();
        ([x / length, y / length], length)
    };
    let mut moved = Vec::new();
    for (at, &[x, y]) in points.iter().enumerate() {
        let (before, after) = (at.saturating_sub(1), at.min(shifts.len() - 1));
        let ((into, length), (out, _)) = (heading(before), heading(after));
        let (shift, next_shift) = (shifts[before], shifts[after]);
        let place = |ahead: f64, aside: f64| {
            [x + into[0] * ahead - into[1] * aside, y + into[1] * ahead + into[0] * aside]
        };
        let (sine, cosine) = (into[0] * out[1] - into[1] * out[0], into[0] * out[0] + into[1] * out[1]);
        if sine.abs() > 0.1 {
            moved.push(place((shift * cosine - next_shift) / sine, shift));
        } else if shift == next_shift {
            moved.push(place(0.0, shift));
        } else {
            moved.extend([place(-0.2 * length, shift), place(0.2 * length, next_shift)]);
        }
    }
    moved
}
