//! What a number measures, going by the words round it.

use super::statement::Label;
use super::token::Number;
use super::vocabulary::{Sense, Senses};
use super::{Confidence, Figure, Measure};

const MEASURES: [(Sense, Measure); 3] =
    [(Sense::Cost, Measure::Cost), (Sense::Steps, Measure::Steps), (Sense::Length, Measure::Length)];
const EFFORT: &[Sense] = &[Sense::Statistic, Sense::Order];

/// `None` for a number that is not about the route. `line` has the senses of every word on its line.
pub fn figure(number: Number, label: &Label, [unit, after]: [Senses; 2], line: Senses) -> Option<Figure> {
    let named = MEASURES.into_iter().find(|&(sense, _)| label.senses.has(sense)).map(|(_, measure)| measure);
    let is_of_route = label.senses.has_any(&[Sense::Path, Sense::Best]);
    let is_effort = label.senses.has_any(EFFORT)
        || label.last.has(Sense::Working) && named.is_none()
        || label.senses.has(Sense::Working)
            && named == Some(Measure::Length)
            && !label.senses.has(Sense::Toward);
    let counts_nodes = unit.has(Sense::Nodes) || named.is_none() && label.senses.has(Sense::Nodes);
    if unit.has(Sense::Statistic)
        || named.is_none() && !unit.has(Sense::Steps) && after.has_any(EFFORT)
        || is_effort && !(is_of_route && named.is_some() && !counts_nodes)
    {
        return None;
    }
    let is_on_route_line = line.has_any(&[Sense::Path, Sense::Best]);
    let (measure, confidence) = match named {
        Some(_) if counts_nodes => (Measure::Nodes, Confidence::Sure),
        _ if counts_nodes && is_on_route_line => (Measure::Nodes, Confidence::Likely),
        _ if counts_nodes => return None,
        // "Solved in 17 steps" may count the steps of the search.
        _ if unit.has(Sense::Steps) && named.is_none() && !is_on_route_line => {
            (Measure::Steps, Confidence::Likely)
        }
        _ if unit.has(Sense::Steps) && named != Some(Measure::Cost) => (Measure::Steps, Confidence::Sure),
        Some(measure) => (measure, Confidence::Sure),
        None if label.senses.has(Sense::Best) && label.introduces => (Measure::Length, Confidence::Sure),
        None if is_of_route || label.senses.has(Sense::Result) => (Measure::Length, Confidence::Likely),
        None if label.text.is_empty() && after == Senses::default() => (Measure::Bare, Confidence::Likely),
        None => (Measure::Length, Confidence::Doubtful),
    };
    Some(Figure { value: number.value, decimals: number.decimals, measure, confidence })
}

/// Whether a value such as None or -1 under this label is about the route.
pub fn is_about_route(label: &Label) -> bool {
    use Sense::{Best, Cost, Length, Path, Reach, Result, Steps};
    label.text.is_empty()
        || label.senses.has_any(&[Path, Length, Steps, Cost, Best, Result, Reach])
            && !label.senses.has_any(EFFORT)
}
