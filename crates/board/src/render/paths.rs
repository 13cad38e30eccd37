//! Lines through cells: the solution's paths, a cell's way back, and a student's route.

use mazewalk_grid::trace::{Moment, Visit};
use mazewalk_grid::{Cell, Path};

use super::{Color, Crossed, Outline, Patch, Pen, Raster, Sheet};
use crate::geometry::viewport::Point;
use crate::state::board::Attention;

/// More paths than there are colours merge into one bundle, thicker where more of them run.
const MOST_SIDE_BY_SIDE: usize = 6;
const BUNDLE_WIDTHS: u32 = 8;

/// Paths appear when the search is over, or as soon as one is asked for.
pub(super) fn shown<'a>(now: Moment<'a>, attention: &Attention, is_focused: bool) -> Vec<(usize, &'a Path)> {
    let solution = &now.trace().solution;
    let paths = solution.paths.iter().chain(&solution.closest).enumerate();
    match attention.hovered_path.or(attention.chosen_path).filter(|_| is_focused) {
        Some(picked) => paths.skip(picked).take(1).collect(),
        None if now.is_last() => paths.collect(),
        None => Vec::new(),
    }
}

/// A line other than the solution's.
struct Trail {
    /// Not always adjacent: jump points are a straight run apart.
    cells: Vec<Cell>,
    color: Color,
    /// As a share of a path's.
    width: f64,
    is_dotted: bool,
}

impl<'a> Sheet<'a> {
    /// Each path as far as it has been drawn, with the share of its last move.
    fn growing_paths(&self) -> Vec<(Color, &'a [Cell], f64)> {
        let is_bundle = self.paths.len() > MOST_SIDE_BY_SIDE;
        let listed = self.moment.map_or(0, |now| now.trace().solution.paths.len());
        let grown = |(turn, &(number, path)): (usize, &(usize, &'a Path))| {
            let share =
                if is_bundle { self.drawn } else { self.drawn * self.paths.len() as f64 - turn as f64 };
            let moves = share.clamp(0.0, 1.0) * path.steps() as f64;
            let color = self.palette.path(if listed > MOST_SIDE_BY_SIDE { 0 } else { number });
            (color, &path.cells[..=moves.ceil() as usize], 1.0 - (moves.ceil() - moves))
        };
        self.paths.iter().enumerate().map(grown).collect()
    }

    fn trails(&self) -> Vec<Trail> {
        let (palette, attention) = (self.palette, self.attention);
        let way_back = |visit: Visit, color, width, is_dotted| Trail {
            cells: visit.way_back().map(Visit::cell).collect(),
            color,
            width,
            is_dotted,
        };
        let mut trails = Vec::new();
        if let Some(now) = self.moment {
            let width = if now.trace().is_backtracking() { 0.7 } else { 0.35 };
            let current = now.current().filter(|_| !now.is_last());
            trails.extend(
                current.map(|visit| way_back(visit, palette.floor.toward(palette.ink, 0.8), width, false)),
            );
            let traced = attention.hovered.filter(|_| attention.traces_hovered).or(attention.inspected);
            let visit = traced.and_then(|cell| now.visit(cell));
            trails.extend(visit.map(|visit| way_back(visit, palette.accent, 0.65, true)));
        }
        if let Some(quiz) = self.board.quiz.as_ref().filter(|quiz| !quiz.is_order) {
            let inside =
                quiz.cells.iter().take_while(|&&cell| self.board.scene.maze.grid.contains(cell)).count();
            let sound = quiz.sound.min(inside);
            let color = palette.accent;
            let width = if quiz.is_revealed { 0.5 } else { 1.0 };
            let wrong = quiz.cells[sound.saturating_sub(1)..inside].to_vec();
            trails.push(Trail { cells: wrong, color: palette.wrong, width: 0.7 * width, is_dotted: true });
            trails.push(Trail { cells: quiz.cells[..sound].to_vec(), color, width, is_dotted: false });
        }
        trails
    }

    /// The lines as pixels, where cells are too small for strokes.
    pub(super) fn plot_routes(&self, raster: &mut Raster) {
        let reach = usize::from(raster.area.size[0] / (raster.width as f64) < 1.5 * self.pane.ratio);
        let mut before: &[Cell] = &[];
        for (color, cells, _) in self.growing_paths() {
            let shared = cells.iter().zip(before).take_while(|(own, other)| own == other).count();
            cells[shared..].iter().for_each(|&cell| raster.plot(cell, reach, color));
            before = cells;
        }
        for Trail { cells, color, .. } in self.trails() {
            cells.iter().for_each(|&cell| raster.plot(cell, 0, color));
            for leap in cells.windows(2).filter(|pair| is_leap(pair)) {
                crate::state::edit::line(leap[0], leap[1], true)
                    .into_iter()
                    .for_each(|cell| raster.plot(cell, 0, color));
            }
        }
    }

    pub(super) fn routes(&mut self, crossed: &mut Crossed) {
        let width = self.measure(0.15, 8.0).max(2.0 * self.pane.ratio);
        let paths = self.growing_paths();
        if paths.len() > MOST_SIDE_BY_SIDE {
            self.bundle(&paths, width, crossed);
        } else {
            self.side_by_side(&paths, width, crossed);
        }
        for Trail { cells, color, width: share, is_dotted } in self.trails() {
            let mut outline = Outline::default();
            for run in self.runs_in_view(&cells) {
                let points: Vec<_> = run.iter().map(|&cell| self.pane.center(cell)).collect();
                outline.line(&points, self.pane.cell * 0.25);
                run.iter().for_each(|&cell| crossed.set(cell, Some(color)));
            }
            self.line(outline, Pen { color, width: (width * share).max(self.pane.ratio), is_dotted });
        }
    }

    fn runs_in_view<'c>(&self, cells: &'c [Cell]) -> Vec<&'c [Cell]> {
        let is_seen = |&one: &Cell, &next: &Cell| {
            is_leap(&[one, next]) || self.is_near_view(one) || self.is_near_view(next)
        };
        cells.chunk_by(is_seen).filter(|run| run.len() > 1).collect()
    }

    /// Paths that share a move run in parallel tracks, each keeping to its own side.
    fn side_by_side(&mut self, paths: &[(Color, &[Cell], f64)], width: f64, crossed: &mut Crossed) {
        // For each move: a bit for each path that makes it, and whether the first does so in reading order.
        let mut tracks: Patch<[(u8, bool); 4]> = Patch::new(&self.pane);
        let mut widest = 1;
        for (turn, (_, path)) in self.paths.iter().enumerate() {
            for pair in path.cells.windows(2) {
                let Some((users, is_ascending)) = tracks.between(pair) else { continue };
                *is_ascending = if *users == 0 { pair[0] < pair[1] } else { *is_ascending };
                *users |= 1 << turn;
                widest = widest.max(users.count_ones());
            }
        }
        let pitch = (width * 1.12).min(self.pane.cell * 0.56 / f64::from(widest));
        for (turn, &(color, cells, last_share)) in paths.iter().enumerate() {
            let mut outline = Outline::default();
            for run in self.runs_in_view(cells) {
                let shift = |pair: &[Cell]| {
                    let Some(&mut (users, is_ascending)) = tracks.between(pair) else { return 0.0 };
                    let slot = f64::from((users % (1 << turn)).count_ones())
                        - f64::from(users.count_ones() - 1) / 2.0;
                    slot * if is_ascending == (pair[0] < pair[1]) { pitch } else { -pitch }
                };
                let centers: Vec<_> = run.iter().map(|&cell| self.pane.center(cell)).collect();
                let mut points = shifted(&centers, &run.windows(2).map(shift).collect::<Vec<_>>());
                if let (true, [.., before, end]) = (run.last() == cells.last(), &mut points[..]) {
                    *end = [0, 1].map(|axis| before[axis] + (end[axis] - before[axis]) * last_share);
                }
                outline.line(&points, self.pane.cell * 0.25);
                run.iter().for_each(|&cell| crossed.set(cell, Some(color)));
            }
            self.line(outline, Pen::new(color, pitch / 1.12));
        }
    }

    fn bundle(&mut self, paths: &[(Color, &[Cell], f64)], width: f64, crossed: &mut Crossed) {
        let mut uses: Patch<[u32; 4]> = Patch::new(&self.pane);
        let mut moves = Vec::new();
        for pair in paths.iter().flat_map(|(_, cells, _)| cells.windows(2)) {
            let Some(count) = uses.between(pair) else { continue };
            if *count == 0 {
                moves.push(pair);
            }
            *count += 1;
        }
        let color = self.palette.path(0);
        let mut outlines: [Outline; BUNDLE_WIDTHS as usize] = Default::default();
        for pair in moves {
            let others = uses.between(pair).map_or(0, |count| *count - 1);
            let thickness = (f64::from(others) / paths.len() as f64).sqrt() * f64::from(BUNDLE_WIDTHS);
            outlines[(thickness as usize).min(outlines.len() - 1)]
                .line(&[self.pane.center(pair[0]), self.pane.center(pair[1])], 0.0);
            pair.iter().for_each(|&cell| crossed.set(cell, Some(color)));
        }
        for (thickness, outline) in (1..).zip(outlines) {
            let share = 1.9 * f64::from(thickness) / f64::from(BUNDLE_WIDTHS);
            self.line(outline, Pen::new(color, (width * share).max(self.pane.ratio)));
        }
    }
}

fn is_leap(pair: &[Cell]) -> bool {
    pair[0].row.abs_diff(pair[1].row) > 1 || pair[0].col.abs_diff(pair[1].col) > 1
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
