//! Drawings whose walls are lines between the cells: `+--+`, box characters, or `|_`.

use super::source::Source;
use super::symbol::{self, Token};
use super::table::Table;
use crate::{Result, memory};

pub(super) const TWO_STEPS: &str =
    "Thin walls became cells of their own, so one cell of the drawing is two steps.";

fn is_level(symbol: char) -> bool {
    matches!(symbol, '-' | '_' | '=' | '─' | '━' | '═')
}

fn is_upright(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║')
}

fn is_joint(symbol: char) -> bool {
    symbol == '+' || matches!(symbol, '─'..='╿') && !is_level(symbol) && !is_upright(symbol)
}

/// Whether a box character has a line to the one below it.
fn reaches_down(symbol: char) -> bool {
    is_upright(symbol)
        || matches!(symbol, '┌'..='┓' | '├'..='┳' | '┼'..='╋' | '╒'..='╗' | '╞'..='╦' | '╪'..='╮' | '╷' | '╻')
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}

/// Evenly spaced places that include all those added.
#[derive(Default)]
struct Ticks {
    first: Option<usize>,
    last: usize,
    pitch: usize,
}

impl Ticks {
    fn add(&mut self, place: usize) {
        let first = self.first.unwrap_or(place);
        self.pitch = gcd(first.abs_diff(place), self.pitch);
        (self.first, self.last) = (Some(first.min(place)), self.last.max(place));
    }

    fn cells(&self) -> usize {
        (self.last - self.first.unwrap_or(0)).checked_div(self.pitch).unwrap_or(0)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Lines of posts and level walls take turns with lines of cells.
    Posts,
    /// Every line is posts, and their shapes say where the upright walls are.
    Joints,
    /// Every line is cells, each with its lower wall as an underscore.
    Underscores,
}

pub(super) fn read(source: &mut Source, lines: &[&str]) -> Result<Option<Table>> {
    let is_digits = |line: &&&str| line.bytes().all(|byte| byte.is_ascii_digit() || symbol::is_gap(byte));
    let (above, lines) = lines.split_at(lines.iter().take(2).take_while(is_digits).count());
    let is_label =
        |line: &&str| !line.contains(|symbol| is_level(symbol) || is_upright(symbol) || is_joint(symbol));
    let (over, lines) = lines.split_at(usize::from(lines.first().is_some_and(is_label)));
    let (lines, under) = lines.split_at(lines.len() - usize::from(lines.last().is_some_and(is_label)));
    let [top, second, ..] = lines else { return Ok(None) };
    let has_solid = |line: &&str| line.contains(['#', '%', '█', ',', ':']);
    let is_edge =
        top.contains(is_level) || top.contains(is_joint) && lines.iter().any(|line| line.contains(is_level));
    if !is_edge
        || top.contains('|')
        || !lines.iter().any(|line| line.contains(is_upright) || line.contains('├'))
        || lines.iter().chain(over).chain(under).any(has_solid)
    {
        return Ok(None);
    }
    let style = if top.contains('_')
        && !top.contains(is_joint)
        && lines[1..].iter().all(|line| !line.contains(['+', '-']))
    {
        Style::Underscores
    } else if !second.contains('+') && second.contains(is_joint) {
        Style::Joints
    } else {
        Style::Posts
    };
    // Micromouse files and others use some other mark for a post.
    let post = top.trim_ascii_start().chars().next().filter(|mark| "oO.*·•".contains(*mark)).unwrap_or('+');
    let (mut across, mut down) = (Ticks::default(), Ticks::default());
    for (index, line) in lines.iter().enumerate() {
        let is_post_line = style != Style::Posts
            || line.contains(|symbol| is_level(symbol) || is_joint(symbol))
            || line.trim_ascii_start().starts_with(post) && !line.contains('|');
        if is_post_line {
            down.add(index);
        }
        for (column, symbol) in line.chars().enumerate() {
            let is_post = style != Style::Underscores && is_post_line && (is_joint(symbol) || symbol == post);
            if is_post || is_upright(symbol) && (style != Style::Posts || symbol != '|') {
                across.add(column);
            }
        }
    }
    let is_whole = down.last + 1 == lines.len();
    if across.pitch < 2 || style == Style::Posts && down.pitch < 2 || across.cells() * down.cells() < 2 {
        return Ok(None);
    }
    if !is_whole {
        return Err(source.malformed(lines[down.last + 1], "The drawing ends without its bottom edge."));
    }
    [above, over, under].iter().for_each(|lines| source.note_skipped(lines));
    source.note(TWO_STEPS);
    trace(source, lines, style, post, &across, &down).map(Some)
}

fn trace(
    source: &Source,
    lines: &[&str],
    style: Style,
    post: char,
    across: &Ticks,
    down: &Ticks,
) -> Result<Table> {
    let cols = 2 * across.cells() + 1;
    let mut table = Table::new(2 * down.cells() + 1, cols)?;
    let left = across.first.unwrap_or(0);
    let mut row: Vec<(u8, usize)> = memory::filled(cols, (b' ', 0))?;
    for index in 0..=2 * down.cells() {
        let is_post_row = index % 2 == 0;
        let top = index / 2 * down.pitch;
        let drawn = match style {
            _ if is_post_row => &lines[top..=top],
            Style::Posts => &lines[top + 1..top + down.pitch],
            Style::Joints => &lines[top..=top],
            Style::Underscores => &lines[top + 1..=top + 1],
        };
        for (col, cell) in row.iter_mut().enumerate() {
            *cell = (if is_post_row && col % 2 == 0 { b'#' } else { b' ' }, 0);
        }
        for (line, (column, (at, symbol))) in
            drawn.iter().flat_map(|line| line.char_indices().enumerate().map(move |item| (line, item)))
        {
            if matches!(symbol, ' ' | '\t') {
                continue;
            }
            let misplaced =
                || source.malformed(&line[at..], "This is out of line with the posts of the drawing.");
            let inside = column.checked_sub(left).filter(|_| column <= across.last).ok_or_else(misplaced)?;
            let is_post_column = inside % across.pitch == 0;
            let cell = &mut row[inside / across.pitch * 2 + usize::from(!is_post_column)];
            let is_stroke =
                is_level(symbol) || is_upright(symbol) || is_joint(symbol) || is_post_row && symbol == post;
            match (is_post_row, is_post_column) {
                (true, true) if is_stroke || style == Style::Underscores => {}
                (true, false) if is_level(symbol) => {
                    // A wall that stops well short of its post shows that the posts were misjudged.
                    let neighbors = [line[..at].chars().next_back(), line[at..].chars().nth(1)];
                    let [is_first, is_last] = neighbors.map(|next| next.is_none_or(|next| next == ' '));
                    let (before, after) =
                        (inside % across.pitch - 1, across.pitch - 1 - inside % across.pitch);
                    if style != Style::Underscores && (is_first && before > 1 || is_last && after > 1) {
                        return Err(misplaced());
                    }
                    cell.0 = b'#';
                }
                (false, true) if reaches_down(symbol) => cell.0 = b'#',
                (false, _) if is_stroke && style != Style::Posts => {}
                (true, false) if style == Style::Underscores && index > 0 => {}
                (true, false) if style == Style::Joints && !is_stroke => {}
                _ if is_stroke || is_post_row && is_post_column => return Err(misplaced()),
                _ => match symbol::from_char(symbol) {
                    Some(Token::Symbol(class)) => *cell = (class, source.offset(line) + at),
                    _ => {
                        return Err(
                            source.malformed(&line[at..], "A cell of a drawing holds S, G or nothing.")
                        );
                    }
                },
            }
        }
        row.iter().for_each(|&(class, place)| table.push_class(class, place));
    }
    Ok(table)
}
