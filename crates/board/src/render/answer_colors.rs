//! The colours of a student's answer, and of the right one beside it.

use mazewalk_search::NodeId;
use mazewalk_search::trace::SHADES;
use mazewalk_teach::marking::ListKind;

use super::palette::{Color, Palette};
use crate::state::exercise::replaying::Exhibit;

impl Palette {
    pub fn of_answer(&self, exhibit: Exhibit) -> Color {
        if exhibit.is_theirs { self.accent } else { self.path(0) }
    }

    pub fn of_parting(&self, exhibit: Exhibit) -> Color {
        match exhibit.kind {
            _ if exhibit.is_theirs => self.wrong,
            ListKind::Path => self.path(0),
            // The first path's colour is too near the frontier's.
            ListKind::Order => self.path(1),
        }
    }

    /// An order is shaded as explored, and then its frontier as waiting.
    pub fn answer_shades(&self, exhibit: Exhibit) -> impl Iterator<Item = (NodeId, Color)> {
        let explored = if exhibit.kind == ListKind::Order { exhibit.nodes } else { &[] };
        let explored = explored.iter().map(|&node| (node, self.shade(2 + SHADES / 2)));
        explored.chain(exhibit.frontier.iter().map(|&node| (node, self.shade(1))))
    }
}
