//! Names, costs, estimates, and what the search has worked out for each node.

use mazewalk_formats::scene::CellLabels;
use mazewalk_graph::layout::{Capsule, LABEL_FONT_SIZE, Label, NAME_FONT_SIZE, shown_number};
use mazewalk_search::trace::{Moment, Visit};

use super::GraphSheet;
use crate::render::numbers::Numbers;
use crate::render::outline::Outline;
use crate::render::palette::Color;
use crate::render::picture::{Align, Type};

/// In CSS pixels. Tiny names still tell a few nodes apart, but among many they are only grit.
const SMALLEST_TYPE_AMONG_FEW: f64 = 3.0;
const SMALLEST_TYPE_AMONG_MANY: f64 = 6.5;
const FEW_NODES: usize = 60;

impl GraphSheet<'_> {
    pub(super) fn labels(&mut self) {
        let (chart, palette) = (self.chart(), self.sheet.palette);
        let nodes = || (0..).zip(&chart.drawing.nodes);
        let names = |is_start: bool| {
            let chosen = nodes().filter(move |&(node, _)| (chart.network.start() == Some(node)) == is_start);
            chosen.map(|(_, shape)| (shape.outline, shape.name.clone()))
        };
        self.write(names(false), NAME_FONT_SIZE, palette.ink, 600);
        self.write(names(true), NAME_FONT_SIZE, palette.floor, 600);

        let faults = self.faults().cloned().unwrap_or_default();
        let costs = (0..).zip(&chart.drawing.edges).filter_map(|(edge, shape)| {
            Some((shape.cost.as_ref()?, faults.inconsistent.iter().any(|&(.., faulty)| faulty == edge)))
        });
        self.write_labels(costs, palette.ink);
        let estimates = nodes().filter_map(|(node, shape)| {
            Some((shape.estimate.as_ref()?, faults.overestimated.iter().any(|&(faulty, _)| faulty == node)))
        });
        self.write_labels(estimates, palette.muted);

        let mut visits = self.visits();
        // A path may pass a node twice, and its end comes first.
        visits.sort_by_key(|visit| visit.node());
        visits.dedup_by_key(|visit| visit.node());
        let badge =
            |visit: Visit| Some((chart.drawing.nodes[visit.node() as usize].badge, self.value_of(visit)?));
        let values: Vec<_> = visits.into_iter().filter_map(badge).collect();
        let turns = self.exhibit.into_iter().flat_map(|exhibit| exhibit.turns());
        let turns = turns.map(|(node, turn)| (chart.drawing.nodes[node as usize].badge, format!("#{turn}")));
        self.write(values.into_iter().chain(turns), self.label_size(), palette.accent, 600);
    }

    fn value_of(&self, visit: Visit) -> Option<String> {
        let now = self.moment?;
        let prefix = match self.board.scene.cell_labels() {
            CellLabels::Auto => return self.leading_value(now, visit),
            CellLabels::None | CellLabels::Arrows | CellLabels::Field => return None,
            CellLabels::Distance => "d=",
            CellLabels::Order => "#",
            CellLabels::G => "g=",
            CellLabels::H => "h=",
            CellLabels::F => "f=",
        };
        Some(format!(
            "{prefix}{}",
            shown_number(Numbers::new(self.board.scene.cell_labels(), now).of(visit)?)
        ))
    }

    /// The number that the search goes by, unless the drawing has it already. A count of moves would be taken for a
    /// cost where edges show theirs.
    fn leading_value(&self, now: Moment, visit: Visit) -> Option<String> {
        let has_costs = self.chart().drawing.edges.first().is_some_and(|edge| edge.cost.is_some());
        match (visit.f(), visit.h()) {
            (Some(f), _) => Some(format!("f={}", shown_number(f))),
            (None, None) if !(now.trace().strategy().counts_moves && has_costs) => {
                Some(format!("g={}", shown_number(visit.g())))
            }
            _ => None,
        }
    }

    /// In a drawing that has been shrunk, numbers take some of the room that was left round them.
    fn label_size(&self) -> f64 {
        LABEL_FONT_SIZE * (0.8 * self.sheet.pane.ratio / self.scale()).clamp(1.0, 1.15)
    }

    /// Each comes with whether it is at fault, and is then boxed.
    fn write_labels<'l>(&mut self, labels: impl Iterator<Item = (&'l Label, bool)>, color: Color) {
        let (faulty, sound): (Vec<_>, Vec<_>) = labels.partition(|&(_, is_faulty)| is_faulty);
        let (palette, mut boxes) = (self.sheet.palette, Outline::default());
        for (label, _) in &faulty {
            // Square corners, or a cost would look like a node.
            let area = self.chart().area(label.area.bounds().grown(0.5));
            boxes.rect(self.sheet.pane.project_rect(area), 2.0 * self.scale());
        }
        self.sheet.fill(boxes.clone(), palette.paper.toward(palette.wrong, 0.08));
        self.sheet.line(boxes, self.pen(palette.wrong, 1.0));
        for (labels, color, weight) in [(sound, color, 400), (faulty, palette.wrong, 600)] {
            let items = labels.into_iter().map(|(label, _)| (label.area, label.text.clone()));
            self.write(items, self.label_size(), color, weight);
        }
    }

    fn write(
        &mut self,
        items: impl Iterator<Item = (Capsule, String)>,
        size: f64,
        color: Color,
        weight: u16,
    ) {
        let size = size * self.scale();
        let smallest = if self.chart().nodes().len() <= FEW_NODES {
            SMALLEST_TYPE_AMONG_FEW
        } else {
            SMALLEST_TYPE_AMONG_MANY
        };
        // A figure can be enlarged.
        if size >= smallest * self.sheet.pane.ratio || self.attention.is_absent {
            let items = items.map(|(area, text)| (self.project(area.center()), text)).collect();
            self.sheet.text(items, Type { color, size, weight, align: Align::Middle });
        }
    }
}
