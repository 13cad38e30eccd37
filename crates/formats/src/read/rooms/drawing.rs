//! Drawings whose walls are lines between the cells: `+--+`, box characters, or `|_`.

use crate::read::problem::Problem;
use crate::read::table::{OPEN, Table, WALL};
use crate::read::text::source::Source;
use crate::read::text::symbol::{arrow, only_char};
use crate::read::text::words::is_gap;
use crate::{Result, memory};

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

/// Whether a byte is a dash of `->` or `<--`.
fn is_shaft(line: &str, at: usize) -> bool {
    let (before, rest) = line.split_at(at);
    ["->", "-->"].iter().any(|arrow| rest.starts_with(arrow))
        || rest.starts_with('-') && (before.ends_with('<') || before.ends_with("<-"))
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

pub fn read(source: &mut Source, lines: &[&str]) -> Result<Option<Table>> {
    let is_digits = |line: &&&str| line.bytes().all(|byte| byte.is_ascii_digit() || is_gap(byte));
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
        || ["|", "-", "+", "─"].iter().any(|stroke| source.lists(stroke))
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
            || line
                .char_indices()
                .any(|(at, symbol)| is_level(symbol) && !is_shaft(line, at) || is_joint(symbol))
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
        return Err(source.fault(lines[down.last + 1], Problem::NoBottomEdge));
    }
    let [over, under] = [over, under].map(|lines| lines.first().copied());
    source.note_skipped(above);
    over.iter()
        .chain(&under)
        .filter(|line| lone_mark(line).is_none())
        .for_each(|line| source.note_skipped(&[line]));
    source.note_thin_walls();
    source.set_extent(top, lines[lines.len() - 1]);
    trace(source, &Drawing { lines, over, under, style, post, across, down }).map(Some)
}

struct Drawing<'d> {
    lines: &'d [&'d str],
    /// The lines next to the top and bottom edges, which may point out a gap.
    over: Option<&'d str>,
    under: Option<&'d str>,
    style: Style,
    post: char,
    across: Ticks,
    down: Ticks,
}

#[derive(Clone, Copy, PartialEq)]
enum Content<'d> {
    Open,
    Wall,
    Mark(&'d str),
}

impl<'d> Content<'d> {
    /// Moves a mark from outside the drawing into the gap that it stands by.
    fn enter(&mut self, mark: &'d str) {
        if *self == Self::Open {
            *self = Self::Mark(mark);
        }
    }
}

fn is_end_mark(symbol: char) -> bool {
    arrow(symbol).is_some() || "SAGBEF".contains(symbol)
}

/// The column and text of an arrow or a letter that has a line to itself.
fn lone_mark(line: &str) -> Option<(usize, &str)> {
    let mark = line.trim_ascii();
    only_char(mark)
        .filter(|&symbol| is_end_mark(symbol))
        .map(|_| (line.len() - line.trim_ascii_start().len(), mark))
}

fn trace(source: &Source, drawing: &Drawing) -> Result<Table> {
    let &Drawing { lines, over, under, style, post, ref across, ref down } = drawing;
    let cols = 2 * across.cells() + 1;
    let mut table = Table::new(2 * down.cells() + 1, cols)?;
    let left = across.first.unwrap_or(0);
    let mut row = memory::filled(cols, Content::Open)?;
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
            *cell = if is_post_row && col % 2 == 0 { Content::Wall } else { Content::Open };
        }
        let mut margins = [None; 2];
        for (line, (column, (at, symbol))) in
            drawn.iter().flat_map(|line| line.char_indices().enumerate().map(move |item| (line, item)))
        {
            if matches!(symbol, ' ' | '\t') {
                continue;
            }
            let mark = &line[at..at + symbol.len_utf8()];
            let misplaced = || source.fault(mark, Problem::OutOfLine);
            if !is_post_row && is_shaft(line, at) {
                continue;
            }
            let Some(inside) = column.checked_sub(left).filter(|_| column <= across.last) else {
                if is_post_row || !is_end_mark(symbol) {
                    return Err(misplaced());
                }
                let side = usize::from(column > left);
                margins[side] = Some((side * (cols - 1), mark));
                continue;
            };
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
                    *cell = Content::Wall;
                }
                (false, true) if reaches_down(symbol) => *cell = Content::Wall,
                (false, _) if is_stroke && style != Style::Posts => {}
                (true, false) if style == Style::Underscores && index > 0 => {}
                (true, false) if style == Style::Joints && !is_stroke => {}
                _ if is_stroke || is_post_row && is_post_column => return Err(misplaced()),
                _ if symbol.is_ascii_digit() && !source.lists(mark) => {
                    return Err(source.fault(mark, Problem::StrangeMark));
                }
                _ => *cell = Content::Mark(mark),
            }
        }
        let outside = [(0, over), (2 * down.cells(), under)].into_iter().filter(|&(edge, _)| edge == index);
        for (column, mark) in outside.filter_map(|(_, line)| lone_mark(line?)) {
            if let Some(inside) = column.checked_sub(left).filter(|_| column < across.last) {
                row[inside / across.pitch * 2 + 1].enter(mark);
            }
        }
        for (edge, mark) in margins.into_iter().flatten() {
            row[edge].enter(mark);
        }
        for content in &row {
            match *content {
                Content::Open => table.push_id(OPEN, 0),
                Content::Wall => table.push_id(WALL, 0),
                Content::Mark(mark) => table.push_field(source, mark)?,
            }
        }
    }
    Ok(table)
}
