//! The numbers in cells: distances, or f with g and h, and costs.

use mazewalk_formats::scene::CellLabels;
use mazewalk_grid::Cell;
use mazewalk_grid::trace::{CellState, Visit};

use super::MazeSheet;
use crate::geometry::layout::Window;
use crate::geometry::plane::Point;
use crate::render::numbers::Numbers;
use crate::render::outline::Outline;
use crate::render::palette::Color;
use crate::render::picture::{Align, Pen, Type, rounded};

// Cell sizes and a type size, in CSS pixels.
const ROOM_FOR_ONE: f64 = 17.0;
const ROOM_FOR_TWO: f64 = 24.0;
const ROOM_FOR_THREE: f64 = 32.0;
const ROOM_FOR_FOUR: f64 = 38.0;
const SMALLEST_TYPE: f64 = 7.5;
/// Past so many in view, numerals would bury the walls.
const MOST_NUMBERED_CELLS: usize = 300;
const MOST_NUMBERED_ROOMS: usize = 64;
/// The width of a digit, as a share of the type size.
const DIGIT: f64 = 0.6;

fn figure(number: f64) -> String {
    rounded(number).to_string()
}

/// The main number of a cell and, where that is A*'s f, its g and h.
pub(super) struct Number {
    pub cell: Cell,
    text: String,
    parts: Option<(f64, f64)>,
}

impl MazeSheet<'_> {
    /// Whether so many cells are in view that the default leaves most of them bare.
    pub(super) fn is_crowded(&self) -> bool {
        let most = if self.maze.grid.has_partitions() { MOST_NUMBERED_ROOMS } else { MOST_NUMBERED_CELLS };
        self.board.scene.cell_labels() == CellLabels::Auto
            && self.sheet.window.cols.len() * self.sheet.window.rows.len() > most
    }

    pub(super) fn numbers(&self) -> Vec<Number> {
        if self.sheet.pane.css_unit() < ROOM_FOR_ONE {
            return Vec::new();
        }
        if let Some(exhibit) = self.exhibit.filter(|_| self.moment.is_none()) {
            let number = |(node, turn): (_, usize)| Number {
                cell: self.maze.grid.cell(node),
                text: turn.to_string(),
                parts: None,
            };
            let is_free =
                |it: &Number| self.sheet.is_near_view(it.cell) && self.board.searches.start != Some(it.cell);
            return exhibit.turns().map(number).filter(is_free).collect();
        }
        let Some(now) = self.moment else { return Vec::new() };
        let (choice, is_crowded) = (self.board.scene.cell_labels(), self.is_crowded());
        // A backtracking search knows only its path.
        let visits: Vec<_> = if now.trace().is_backtracking() && choice != CellLabels::Order {
            let is_free =
                |visit: &Visit| self.sheet.is_near_view(visit.cell()) && !now.trace().is_goal(visit.cell());
            now.current().into_iter().flat_map(Visit::way_back).filter(is_free).collect()
        } else {
            self.sheet.window.cells().filter_map(|cell| now.visit(cell)).collect()
        };
        let is_shown = |visit: &Visit| {
            Some(visit.cell()) != self.board.searches.start
                && (!is_crowded || now.state(visit.cell()) == CellState::Waiting)
        };
        let mut numbers = Numbers::new(choice, *now);
        let number = |visit: Visit| {
            let parts =
                visit.f().and(visit.h()).map(|h| (visit.g(), h)).filter(|_| choice == CellLabels::Auto);
            Some(Number { cell: visit.cell(), text: figure(numbers.of(*visit)?), parts })
        };
        visits.into_iter().filter(is_shown).filter_map(number).collect()
    }

    pub(super) fn labels(&mut self, numbers: Vec<Number>) {
        if self.sheet.pane.css_unit() < ROOM_FOR_ONE {
            return;
        }
        let (pane, grid, searches) = (self.sheet.pane, &self.maze.grid, &self.board.searches);
        let has_parts = numbers.first().is_some_and(|number| number.parts.is_some());
        let is_roomy = pane.css_unit() >= if has_parts { ROOM_FOR_THREE } else { ROOM_FOR_FOUR };
        let place = |cell: Cell, x: f64, y: f64| self.sheet.rect(cell).at([x, y]);
        // Takes the middle of a cell, and returns whether it was free.
        let mut is_taken = vec![false; self.sheet.window.node_slots()];
        let mut claim = |cell| {
            self.sheet
                .window
                .node_slot(cell)
                .is_some_and(|slot| !std::mem::replace(&mut is_taken[slot], true))
        };
        searches.start.iter().chain(&searches.goals).for_each(|&marker| _ = claim(marker));
        let (mut middle, mut left, mut right, mut costs) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut beads = Vec::new();
        for Number { cell, text, parts } in numbers {
            middle.push((self.sheet.center(cell), text));
            if !claim(cell) {
                continue;
            }
            beads.extend(self.sheet.crossing(cell).map(|color| (cell, color)));
            if let Some((g, h)) = parts.filter(|_| is_roomy) {
                left.push((place(cell, 0.11, 0.82), figure(g)));
                right.push((place(cell, 0.89, 0.82), figure(h)));
            }
        }
        let has_corners = pane.css_unit() >= ROOM_FOR_TWO;
        let [across, down] = if is_roomy { [0.9, 0.17] } else { [0.95, 0.18] };
        // Whoever has to work the search out needs the costs, however many.
        let shows_costs = !self.is_crowded() || self.board.quiz.is_some();
        for cell in
            self.sheet.window.cells().filter(|&cell| shows_costs && grid.is_open(cell) && grid.cost(cell) > 1)
        {
            let point = if has_corners {
                Some(place(cell, across, down))
            } else {
                claim(cell).then(|| self.sheet.center(cell))
            };
            costs.extend(point.map(|point| (point, format!("×{}", grid.cost(cell)))));
        }

        let (ink, faint) =
            (self.sheet.palette.ink, self.sheet.palette.floor.toward(self.sheet.palette.ink, 0.85));
        let size = if is_roomy {
            self.sheet.measure(0.3, 20.0)
        } else if has_corners && !costs.is_empty() {
            self.sheet.measure(0.38, 13.0)
        } else {
            self.sheet.measure(0.46, 13.0)
        };
        let small = self.sheet.measure(0.21, 13.0).max(SMALLEST_TYPE * pane.ratio);
        let width = if is_roomy { 0.5 } else { 0.7 };
        if let Some(size) = self.fitted(&middle, size, width) {
            let longest = middle.iter().map(|(_, text)| length(text)).fold(2.0, f64::max);
            self.beads(&beads, (size * DIGIT * longest / 2.0 + size * 0.2).min(pane.unit * 0.44));
        }
        self.write(middle, [size, width], (ink, 600), Align::Middle);
        self.write(left, [small, 0.38], (faint, 400), Align::Start);
        self.write(right, [small, 0.38], (faint, 400), Align::End);
        let (room, align) =
            if has_corners { ([small, 0.9], Align::End) } else { ([size * 0.9, 0.85], Align::Middle) };
        self.write(costs, room, (faint, 400), align);
    }

    /// Clears a disc where a line would run through a number.
    fn beads(&mut self, cells: &[(Cell, Color)], radius: f64) {
        let mut beads: Vec<(Color, Outline)> = Vec::new();
        for &(cell, color) in cells {
            color.among(&mut beads).circle(self.sheet.center(cell), radius);
        }
        for (color, outline) in beads {
            self.sheet.fill(outline.clone(), self.sheet.palette.floor);
            self.sheet.line(
                outline,
                Pen::new(color, self.sheet.measure(0.04, 2.5).max(self.sheet.pane.ratio * 1.25)),
            );
        }
    }

    /// The type size, at most `size`, at which the longest text fits in `width`, a share of a cell.
    fn fitted(&self, items: &[(Point, String)], size: f64, width: f64) -> Option<f64> {
        let longest = items.iter().map(|(_, text)| length(text)).fold(1.0, f64::max);
        Some(size.min(self.sheet.pane.unit * width / (DIGIT * longest)))
            .filter(|size| *size >= SMALLEST_TYPE * self.sheet.pane.ratio)
    }

    fn write(
        &mut self,
        items: Vec<(Point, String)>,
        [size, width]: [f64; 2],
        (color, weight): (Color, u16),
        align: Align,
    ) {
        if let Some(size) = self.fitted(&items, size, width) {
            self.sheet.text(items, Type { color, size, weight, align });
        }
    }
}

/// In digits.
fn length(text: &str) -> f64 {
    text.chars().map(|symbol| if symbol == '.' { 0.5 } else { 1.0 }).sum()
}
