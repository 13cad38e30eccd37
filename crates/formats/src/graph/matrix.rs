//! Adjacency matrices, wherever they are found. The entries decide between them what stands for no edge.

use mazewalk_base::Result;
use mazewalk_graph::NodeId;

use super::Note;
use super::draft::{Draft, Listing};
use super::words::{excerpt, number};

/// A number, or whatever stands for no edge.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub text: &'a str,
    pub at: &'a str,
}

/// Whether a word could be a program's or a sheet's way to say that there is no edge.
pub fn is_no_edge(word: &str) -> bool {
    const WHOLE: [&str; 18] = [
        "", "-", "--", "_", "x", "m", "n", "i", "oo", "∞", "no", "none", "null", "nil", "nan", "na", "n/a",
        "false",
    ];
    let word = word.get(..word.len().min(40)).unwrap_or("").to_ascii_lowercase();
    WHOLE.contains(&&*word) || ["inf", "max", "no_", "noedge"].iter().any(|part| word.contains(part))
}

/// Three edges with costs make a square too, and two without. A matrix seldom has costs on its diagonal.
pub fn is_matrix<'a>(draft: &mut Draft, size: usize, entry: impl Fn(usize, usize) -> &'a str) -> bool {
    let rows = || 0..size;
    let could_be_edges = (2..=3).contains(&size)
        && rows()
            .all(|row| rows().all(|column| number(entry(row, column)).is_some_and(|value| value >= 0.0)))
        && rows().all(|row| (0..2).all(|column| entry(row, column).parse::<u32>().is_ok()));
    if !could_be_edges {
        return true;
    }
    draft.options.matrix.unwrap_or_else(|| {
        let is_binary = rows().all(|row| rows().all(|column| matches!(entry(row, column), "0" | "1")));
        let is_even = rows().all(|at| entry(at, at) == entry(0, 0));
        let is_matrix = is_binary || is_even && number(entry(0, 0)).is_some_and(|at| at == 0.0 || at >= 99.0);
        if !is_matrix {
            draft.note(Note::SquareAsEdges);
        }
        is_matrix
    })
}

/// Adds the edges from each of `rows` to each of `columns`. `entry` takes their indices.
pub fn read<'a>(
    draft: &mut Draft,
    rows: &[NodeId],
    columns: &[NodeId],
    entry: impl Fn(usize, usize) -> Entry<'a>,
) -> Result<()> {
    draft.listing = Listing::Neighbours;
    let places = || (0..rows.len()).flat_map(|row| (0..columns.len()).map(move |column| (row, column)));
    let off_diagonal = || {
        places()
            .filter(|&(row, column)| rows[row] != columns[column])
            .map(|(row, column)| entry(row, column).text)
    };
    // Where 0 is there to mean no edge, a round number is only a cost.
    let has_zero = off_diagonal().any(|text| number(text) == Some(0.0));
    let endless =
        stand_in_for_infinity(off_diagonal().filter_map(number)).filter(|&it| !has_zero || it >= 32767.0);
    let is_absent = |text: &str| {
        number(text).map_or_else(|| is_no_edge(text), |value| value == -1.0 || Some(value) == endless)
    };
    // Beside -1 or INF, 0 is free to be a cost. Blanks and dashes, and anything on the diagonal, say nothing of it.
    let is_zero_a_cost = off_diagonal().any(|text| is_absent(text) && !matches!(text, "" | "-"));

    let mut no_edge = Vec::new();
    let mut has_free_edge = false;
    for (row, column) in places() {
        let (Entry { text, at }, from, to) = (entry(row, column), rows[row], columns[column]);
        let is_zero = number(text) == Some(0.0);
        let is_endless_loop = from == to && number(text).is_some_and(|value| value >= 999.0);
        if !is_absent(text) && !is_endless_loop && (!is_zero || is_zero_a_cost && from != to) {
            has_free_edge |= is_zero;
            draft.edge(from, to, Some(draft.cost(text, at)?))?;
        } else if from != to && !text.is_empty() && no_edge.len() < 3 && !no_edge.contains(&text) {
            no_edge.push(text);
        }
    }
    if no_edge.is_empty() {
        no_edge
            .push(Some(entry(0, 0).text).filter(|text| !text.is_empty() && is_absent(text)).unwrap_or("0"));
    }
    draft.note(Note::ReadAsMatrix { no_edge: no_edge.into_iter().map(excerpt).collect() });
    if has_free_edge {
        draft.note(Note::ZeroIsFreeEdge);
    }
    Ok(())
}

/// The highest value, if it is one such as 999, 10000 or 65535 and far above the rest.
fn stand_in_for_infinity(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (mut highest, mut next) = (0.0, 0.0);
    for value in values {
        if value != highest {
            (highest, next) = (value.max(highest), value.min(highest).max(next));
        }
    }
    let mut powers_of_ten = std::iter::successors(Some(100.0), |power| Some(power * 10.0)).take(3);
    let is_round =
        highest >= 32767.0 || powers_of_ten.any(|power| highest == power || highest == power - 1.0);
    // A graph whose every edge costs 100 has no other cost to be far above.
    let is_far_above = highest >= 3.0 * next && next > 0.0;
    let has_nines = highest.to_string().bytes().all(|digit| digit == b'9');
    (is_round && is_far_above && (has_nines || highest >= 10.0 * next)).then_some(highest)
}
