//! What is waiting after a step, in the order it will be served.

use mazewalk_formats::scene::Key;
use mazewalk_search::trace::{Moment, NodeState, Visit};
use mazewalk_search::{Repeats, Side};
use serde::Serialize;

use crate::state::board::Board;
use crate::state::known::{Known, News, Place};

/// Of a longer path, only the end is named.
const MOST_NAMED: usize = 24;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FrontierRows {
    pub total: usize,
    pub rows: Vec<Known>,
    /// One for each row, where the scene lists whole paths.
    ways: Vec<Way>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Way {
    places: Vec<Place>,
    is_whole: bool,
}

impl Board {
    /// The rows of one side's frontier that are in view.
    pub fn frontier_rows(&self, side: Side, from: usize, count: usize) -> FrontierRows {
        let Some(now) = self.moment(self.lane()) else { return FrontierRows::default() };
        let (total, head) = now.frontier_head(side, from.saturating_add(count));
        // A backtracking search has one path, which its rows spell out already.
        let lists_paths =
            self.scene.get(Key::FrontierPaths) == Some("true") && !now.trace().is_backtracking();
        let in_view = head.get(from..).unwrap_or_default();
        FrontierRows {
            total,
            rows: in_view.iter().map(|&visit| self.waiting(visit, now)).collect(),
            ways: in_view.iter().filter(|_| lists_paths).map(|&visit| self.way_to(visit)).collect(),
        }
    }

    fn waiting(&self, visit: Visit, now: Moment) -> Known {
        let (known, strategy) = (Known::at(visit, now.step, &self.scene.subject), now.trace().strategy());
        let news = match known.news {
            // A path that enters a cell again has not moved it, or improved on it.
            news if now.trace().is_backtracking() => news.and(Some(News::Added)),
            _ if strategy.rules.repeats == Repeats::Skip
                && now.state(visit.node()) == NodeState::Explored =>
            {
                Some(News::Stale)
            }
            news => news,
        };
        Known { news, ..known }
    }

    fn way_to(&self, visit: Visit) -> Way {
        let mut back = visit.way_back().map(|visit| Place::of(&self.scene.subject, visit.node()));
        let mut places: Vec<_> = back.by_ref().take(MOST_NAMED).collect();
        places.reverse();
        Way { places, is_whole: back.next().is_none() }
    }
}
