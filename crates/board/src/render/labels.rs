//! The numbers in cells: distances, or f with g and h, and costs.

use mazewalk_grid::Cell;
use mazewalk_grid::trace::Visit;

use super::{Align, Color, Crossed, Outline, Patch, Pen, Sheet, Tenths, Type};
use crate::geometry::viewport::Point;

// Cell sizes and a type size, in CSS pixels.
const ROOM_FOR_ONE: f64 = 17.0;
const ROOM_FOR_TWO: f64 = 24.0;
const ROOM_FOR_FOUR: f64 = 38.0;
const SMALLEST_TYPE: f64 = 7.5;
/// The width of a digit, as a share of the type size.
const DIGIT: f64 = 0.6;

fn figure(number: f64) -> String {
    Tenths(number).to_string()
}

impl<'a> Sheet<'a> {
    /// What the search knows of a cell that has room to say it. A backtracking search knows only its path.
    fn labelled_visit(&self, cell: Cell) -> Option<Visit<'a>> {
        let has_room = self.pane.css_cell() >= ROOM_FOR_ONE && self.board.searches.start != Some(cell);
        self.moment.filter(|now| has_room && !now.trace().is_backtracking())?.visit(cell)
    }

    pub(super) fn has_label(&self, cell: Cell) -> bool {
        self.labelled_visit(cell).is_some()
    }

    /// The main number of each cell that has one, and the visit that it is about.
    fn numbers(&self) -> Vec<(Cell, String, Option<Visit<'a>>)> {
        let of_visit = |visit: Visit<'a>| {
            (visit.cell(), figure(visit.f().or(visit.h()).unwrap_or(visit.g())), Some(visit))
        };
        if let Some(quiz) = self.board.quiz.as_ref().filter(|quiz| quiz.is_order && !quiz.is_revealed) {
            let turns = quiz.cells.iter().zip(1u32..).take(quiz.sound).skip(1);
            let in_view = turns.filter(|(cell, _)| self.is_near_view(**cell));
            return in_view.map(|(cell, turn)| (*cell, turn.to_string(), None)).collect();
        }
        let Some(now) = self.moment.filter(|now| now.trace().is_backtracking()) else {
            return self.visible_cells().filter_map(|cell| self.labelled_visit(cell)).map(of_visit).collect();
        };
        let is_free = |visit: &Visit| {
            visit.parent().is_some() && self.is_near_view(visit.cell()) && !now.trace().is_goal(visit.cell())
        };
        now.current().into_iter().flat_map(Visit::way_back).filter(is_free).map(of_visit).collect()
    }

    pub(super) fn labels(&mut self, crossed: &mut Crossed) {
        if self.pane.css_cell() < ROOM_FOR_ONE {
            return;
        }
        let (pane, grid, searches) = (self.pane, &self.board.scene.maze.grid, &self.board.searches);
        let is_roomy = pane.css_cell() >= ROOM_FOR_FOUR;
        let place = |cell: Cell, x: f64, y: f64| {
            let [left, top] = pane.rect(cell).origin;
            [left + x * pane.cell, top + y * pane.cell]
        };
        let mut is_taken = Patch::new(&pane);
        searches.start.iter().chain(&searches.goals).for_each(|&marker| is_taken.set(marker, true));
        let (mut middle, mut left, mut right, mut costs) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut beads = Vec::new();
        for (cell, number, visit) in self.numbers() {
            middle.push((pane.center(cell), number));
            if is_taken.get(cell) {
                continue;
            }
            is_taken.set(cell, true);
            beads.extend(crossed.get(cell).map(|color| (cell, color)));
            if let Some((g, h)) =
                visit.and_then(|visit| visit.f().and(visit.h()).map(|h| (visit.g(), h))).filter(|_| is_roomy)
            {
                left.push((place(cell, 0.11, 0.82), figure(g)));
                right.push((place(cell, 0.89, 0.82), figure(h)));
            }
        }
        let has_corners = pane.css_cell() >= ROOM_FOR_TWO;
        let [across, down] = if is_roomy { [0.9, 0.17] } else { [0.95, 0.18] };
        for cell in self.visible_cells().filter(|&cell| grid.is_open(cell) && grid.cost(cell) > 1) {
            let point = if has_corners {
                Some(place(cell, across, down))
            } else {
                (!is_taken.get(cell)).then(|| pane.center(cell))
            };
            costs.extend(point.map(|point| (point, format!("×{}", grid.cost(cell)))));
        }

        let (ink, faint) = (self.palette.ink, self.palette.floor.toward(self.palette.ink, 0.85));
        let size = if is_roomy {
            self.measure(0.3, 20.0)
        } else if has_corners && !costs.is_empty() {
            self.measure(0.38, 13.0)
        } else {
            self.measure(0.46, 13.0)
        };
        let small = self.measure(0.21, 13.0).max(SMALLEST_TYPE * pane.ratio);
        let width = if is_roomy { 0.5 } else { 0.7 };
        if let Some(size) = self.fitted(&middle, size, width) {
            let longest = middle.iter().map(|(_, text)| length(text)).fold(2.0, f64::max);
            self.beads(&beads, (size * DIGIT * longest / 2.0 + size * 0.2).min(pane.cell * 0.44));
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
            color.among(&mut beads).circle(self.pane.center(cell), radius);
        }
        for (color, outline) in beads {
            self.fill(outline.clone(), self.palette.floor);
            self.line(outline, Pen::new(color, self.measure(0.04, 2.5).max(self.pane.ratio * 1.25)));
        }
    }

    /// The type size, at most `size`, at which the longest text fits in `width`, a share of a cell.
    fn fitted(&self, items: &[(Point, String)], size: f64, width: f64) -> Option<f64> {
        let longest = items.iter().map(|(_, text)| length(text)).fold(1.0, f64::max);
        Some(size.min(self.pane.cell * width / (DIGIT * longest)))
            .filter(|size| *size >= SMALLEST_TYPE * self.pane.ratio)
    }

    fn write(
        &mut self,
        items: Vec<(Point, String)>,
        [size, width]: [f64; 2],
        (color, weight): (Color, u16),
        align: Align,
    ) {
        if let Some(size) = self.fitted(&items, size, width) {
            self.text(items, Type { color, size, weight, align });
        }
    }
}

/// In digits.
fn length(text: &str) -> f64 {
    text.chars().map(|symbol| if symbol == '.' { 0.5 } else { 1.0 }).sum()
}
