//! Graphs as people keep them, and our own text form.
//!
//! Each form's reader fills in a [`draft::Draft`], which settles what the text left open and notes what it assumed.

mod clean;
mod code;
mod cs188;
mod dimacs;
mod dot;
mod draft;
mod export;
mod given;
mod items;
mod lists;
mod matrix;
mod mermaid;
mod note;
mod options;
mod own;
mod pairing;
mod problem;
mod table;
mod words;

use mazewalk_base::Result;

pub(crate) use clean::lines;
use draft::Draft;
pub use draft::Reading;
pub use export::{GraphFormat, export};
pub use given::{of_edges, of_neighbors};
pub use note::Note;
pub use options::Options;
pub(crate) use own::read_names;
pub use own::write;
pub use problem::Problem;

const MAX_TEXT_BYTES: usize = 128 << 20;
/// How much of a text [`is_graph`] looks at, so that it costs a large maze next to nothing.
const GLANCE_BYTES: usize = 32 << 10;

/// Reads a graph in any form. A scene's `start` and `goals` lines are applied, and its other keys listed.
pub fn read(text: &str, options: &Options) -> Result<Reading> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Problem::GraphTextTooLong.into());
    }
    let text = &clean::clean(text)?;
    // Ours goes first, so that what we write reads back whatever its names resemble.
    let mut draft = Draft::new(text, options);
    let not_ours = match own::read(&mut draft) {
        Ok(()) => return draft.finish(),
        Err(error) => error,
    };
    let draft = &mut Draft::new(text, options);
    let (body, key_lines) = own::split_keys(text);
    let is_read = cs188::read(draft, body)?
        || dot::read(draft, body)?
        || mermaid::read(draft, body)?
        || dimacs::read(draft, body)?
        || code::read(draft, body)?;
    if !is_read && own::is_attempted(body) {
        return Err(not_ours);
    }
    if !is_read && !lists::read(draft, body)? {
        table::read(draft, body)?;
    }
    if draft.network.node_count() == 0 {
        return Err(Problem::NoGraph.into());
    }
    own::apply_keys(draft, key_lines)?;
    draft.finish()
}

/// Whether the text is plainly meant as a graph, even one with a slip in it, and cannot be a maze.
///
/// Bare numbers that could be either, such as an adjacency matrix, are left to be a maze.
pub fn is_graph(text: &str) -> bool {
    let glance = &text[..text.floor_char_boundary(GLANCE_BYTES)];
    let is_whole = glance.len() == text.len();
    let glance = glance.rsplit_once('\n').filter(|_| !is_whole).map_or(glance, |(lines, _)| lines);
    let Ok(text) = clean::clean(glance) else { return false };
    if has_walls_for_comments(&text) {
        return false;
    }
    let (body, _) = own::split_keys(&text);
    own::is_plain(&text)
        || cs188::is_plain(body)
        || dot::is_plain(body)
        || mermaid::is_plain(body)
        || dimacs::is_plain(body)
        || code::is_plain(body)
        || lists::is_plain(body)
        || table::is_plain(body, is_whole)
}

/// Whether lines that every graph reader would pass over as comments are the rows of a maze.
fn has_walls_for_comments(text: &str) -> bool {
    let has_word = |line: &str| line.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word.len() > 2);
    let rows = || text.lines().map(str::trim).filter(|line| line.starts_with(['#', '%']) && !has_word(line));
    let is_rule =
        |line: &str| line.trim_start_matches(['#', '%']).trim_start().chars().all(|it| "-=*".contains(it));
    rows().any(|line| !is_rule(line) && line[1..].contains(['#', '%', '.'])) && rows().nth(1).is_some()
}
