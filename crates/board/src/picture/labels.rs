//! The numbers in cells: distances, or f with g and h, and costs.

use std::collections::BTreeMap;

use mazewalk_core::Cell;
use mazewalk_core::trace::Visit;

use super::{Align, Color, Outline, Pen, Sheet, Type};
use crate::viewport::Point;

// Cell sizes and a type size, in CSS pixels.
const ROOM_FOR_ONE: f64 = 17.0;
const ROOM_FOR_FOUR: f64 = 38.0;
const SMALLEST_TYPE: f64 = 7.5;
/// The width of a digit, as a share of the type size.
const DIGIT: f64 = 0.6;

fn figure(number: f64) -> String {
    let tenths = (number * 10.0).round() as u64;
    if number.fract().abs() < 1e-9 {
        (tenths / 10).to_string()
    } else {
        format!("{}.{}", tenths / 10, tenths % 10)
    }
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

    pub(super) fn labels(&mut self) {
        if self.pane.css_cell() < ROOM_FOR_ONE {
            return;
        }
        let (pane, grid, searches) = (self.pane, &self.board.scene.maze.grid, &self.board.searches);
        let is_roomy = pane.css_cell() >= ROOM_FOR_FOUR;
        let place = |cell: Cell, x: f64, y: f64| {
            let [left, top] = pane.rect(cell).origin;
            [left + x * pane.cell, top + y * pane.cell]
        };
        let mut numbers = BTreeMap::new();
        let (mut left, mut right, mut costs) = (Vec::new(), Vec::new(), Vec::new());
        for (cell, visit) in self.known_cells() {
            let Some(visit) = visit else { continue };
            numbers.insert(cell, figure(visit.f().or(visit.h()).unwrap_or(visit.g())));
            if let (true, Some(h), Some(_)) = (is_roomy, visit.h(), visit.f()) {
                left.push((place(cell, 0.12, 0.81), figure(visit.g())));
                right.push((place(cell, 0.88, 0.81), figure(h)));
            }
        }
        if let Some(quiz) = self.board.quiz.as_ref().filter(|quiz| quiz.is_order && !quiz.is_revealed) {
            let turns = quiz.cells.iter().zip(1u32..).take(quiz.sound.saturating_add(1)).skip(1);
            numbers.extend(
                turns
                    .filter(|(cell, _)| self.is_near_view(**cell))
                    .map(|(cell, turn)| (*cell, turn.to_string())),
            );
        }
        for cell in self.visible_cells().filter(|&cell| grid.is_open(cell) && grid.cost(cell) > 1) {
            if is_roomy {
                costs.push((place(cell, 0.9, 0.18), format!("×{}", grid.cost(cell))));
            } else if !numbers.contains_key(&cell)
                && searches.start != Some(cell)
                && !searches.goals.contains(&cell)
            {
                costs.push((pane.center(cell), grid.cost(cell).to_string()));
            }
        }

        let (ink, faint) = (self.palette.ink, self.palette.floor.toward(self.palette.ink, 0.8));
        let size = if is_roomy { 0.31 } else { 0.44 };
        let has_room = self.fitted(numbers.values(), size, 0.66).is_some();
        if has_room {
            self.beads(&numbers);
        }
        let numbers = numbers.into_iter().map(|(cell, number)| (pane.center(cell), number)).collect();
        self.write(numbers, [size, 0.66], (ink, 600), Align::Middle);
        self.write(left, [0.2, 0.38], (faint, 400), Align::Start);
        self.write(right, [0.2, 0.38], (faint, 400), Align::End);
        let (room, align) = if is_roomy { ([0.2, 0.7], Align::End) } else { ([size, 0.9], Align::Middle) };
        self.write(costs, room, (faint, 400), align);
    }

    fn known_cells(&self) -> Vec<(Cell, Option<Visit<'a>>)> {
        match self.moment.filter(|now| now.trace().is_backtracking()).and_then(|now| now.current()) {
            Some(end) => {
                let path = end
                    .way_back()
                    .filter(|visit| visit.parent().is_some() && self.is_near_view(visit.cell()));
                let is_unmarked = |visit: &Visit| !self.board.searches.goals.contains(&visit.cell());
                path.filter(is_unmarked).map(|visit| (visit.cell(), Some(visit))).collect()
            }
            None => self.visible_cells().map(|cell| (cell, self.labelled_visit(cell))).collect(),
        }
    }

    /// Clears a disc where a line would run through a number.
    fn beads(&mut self, numbers: &BTreeMap<Cell, String>) {
        let mut beads: BTreeMap<Color, Outline> = BTreeMap::new();
        let radius = self.pane.cell * if self.pane.css_cell() >= ROOM_FOR_FOUR { 0.27 } else { 0.37 };
        for (cell, color) in std::mem::take(&mut self.crossed) {
            if numbers.contains_key(&cell) && !self.board.searches.goals.contains(&cell) {
                beads.entry(color).or_default().circle(self.pane.center(cell), radius);
            }
        }
        for (color, outline) in beads {
            self.fill(outline.clone(), self.palette.floor);
            self.line(outline, Pen::new(color, (self.pane.cell * 0.04).max(self.pane.ratio * 1.25)));
        }
    }

    /// The type size at which the longest text fits. `size` and `width` are shares of a cell.
    fn fitted<'t>(&self, texts: impl Iterator<Item = &'t String>, size: f64, width: f64) -> Option<f64> {
        let digits =
            |text: &String| text.chars().map(|symbol| if symbol == '.' { 0.5 } else { 1.0 }).sum::<f64>();
        let longest = texts.map(digits).fold(1.0, f64::max);
        Some(self.pane.cell * size.min(width / (DIGIT * longest)))
            .filter(|size| *size >= SMALLEST_TYPE * self.pane.ratio)
    }

    fn write(
        &mut self,
        items: Vec<(Point, String)>,
        [size, width]: [f64; 2],
        (color, weight): (Color, u16),
        align: Align,
    ) {
        if let Some(size) = self.fitted(items.iter().map(|(_, text)| text), size, width) {
            self.text(items, Type { color, size, weight, align });
        }
    }
}
