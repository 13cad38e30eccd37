//! How much room names and numbers take.

use super::Capsule;
use crate::{Cost, Network, Point};

pub const NAME_FONT_SIZE: f64 = 15.0;
/// Of costs and estimates.
pub const LABEL_FONT_SIZE: f64 = 13.0;
/// Half a node's height.
pub const NODE_RADIUS: f64 = 18.0;
/// From a name's end to the rim.
const NAME_PADDING: f64 = 7.0;
const LONGEST_NAME: f64 = 12.0 * NAME_FONT_SIZE;

/// A generous guess at the width of `text` in a sans-serif font. Measuring would make the layout depend on the
/// fonts that a reader has.
pub fn text_width(text: &str, font_size: f64) -> f64 {
    let ems = |symbol: char| match symbol {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | ';' | '\'' | '!' | '|' => 0.32,
        'f' | 'r' | 't' | '(' | ')' | '[' | ']' | '-' => 0.42,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.95,
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' => 0.0,
        '\u{1f000}'..='\u{1faff}' => 1.3,
        '\u{1100}'.. => 1.0,
        _ if symbol.is_uppercase() => 0.75,
        _ => 0.62,
    };
    text.chars().map(ems).sum::<f64>() * font_size
}

/// The name on one line, cut short if it is very long.
pub(super) fn shown_name(name: &str) -> String {
    let mut shown = String::new();
    for symbol in name.chars().take(100) {
        if text_width(&shown, NAME_FONT_SIZE) > LONGEST_NAME {
            shown.push('…');
            break;
        }
        shown.push(if symbol.is_control() { ' ' } else { symbol });
    }
    shown
}

/// A circle round a short name and a pill round a longer one, centred on the origin.
pub(super) fn outline(shown_name: &str) -> Capsule {
    let half_width = text_width(shown_name, NAME_FONT_SIZE) / 2.0 + NAME_PADDING;
    // A pill that is nearly a circle looks like a mistake.
    let half_width = if half_width < NODE_RADIUS + 4.0 { NODE_RADIUS } else { half_width + 2.0 };
    Capsule::level(Point::default(), half_width, NODE_RADIUS)
}

/// The room for a cost or an estimate, centred on the origin.
pub(super) fn label_area(text: &str) -> Capsule {
    Capsule::level(Point::default(), text_width(text, LABEL_FONT_SIZE) / 2.0 + 2.0, LABEL_FONT_SIZE * 0.55)
}

/// To the six places that are promised to be exact.
pub(super) fn shown_cost(cost: Cost) -> String {
    let millionth = Cost::ONE.units() / 1_000_000;
    let rounded = Cost::from_units((cost.units() + millionth / 2) / millionth * millionth);
    if rounded == Cost::ZERO { cost } else { rounded }.to_string()
}

/// A number that a search has worked out, written as a cost is.
pub fn shown_number(value: f64) -> String {
    Cost::new(value).map_or_else(|_| format!("{value:.3e}"), shown_cost)
}

/// About as wide as the g or f of a node that is a few edges out.
pub(super) fn sample_badge(network: &Network) -> String {
    let dearest = network.edges().iter().map(|edge| edge.cost).max().unwrap_or_default();
    let highest = network.nodes().map(|node| network.estimate(node)).max().unwrap_or_default();
    format!("g={:02}", shown_cost(dearest + dearest + highest))
}

/// Where every edge costs 1, books print no costs.
pub(super) fn shows_costs(network: &Network) -> bool {
    network.edges().iter().any(|edge| edge.cost != Cost::ONE)
}
