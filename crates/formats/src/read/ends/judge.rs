//! The bare coordinates that a judge's input has just above or below its rows.

use super::mentions::{Mention, Rank};
use super::values::{Coordinate, Point};
use crate::Grid;
use crate::read::note::Note;
use crate::read::reading::End;
use crate::read::text::lexemes::Lexemes;
use crate::read::text::source::Source;

/// A count of cases, a size, a start and a goal, and room for an answer.
const MAX_LINES: usize = 5;

struct Line<'a> {
    text: &'a str,
    numbers: Vec<i64>,
}

impl<'a> Line<'a> {
    /// A line of a few numbers, perhaps in brackets.
    fn of(text: &'a str) -> Option<Self> {
        let values = Lexemes(text).filter(|lexeme| !lexeme.is("( ) [ ] { } , ; `"));
        let numbers: Vec<i64> = values.take(7).map(|value| value.integer()).collect::<Option<_>>()?;
        let text = text.trim_ascii();
        // What follows a closing bracket is the number of a listing's next line.
        (numbers.len() < 7 && (numbers.is_empty() || !text.starts_with([']', '}'])))
            .then_some(Self { text, numbers })
    }
}

fn nearest_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Line<'a>> {
    lines.map_while(Line::of).filter(|line| !line.numbers.is_empty()).take(MAX_LINES).collect()
}

pub fn find<'a>(source: &Source<'a>, grid: &Grid) -> Vec<Mention<'a>> {
    let [before, after] = source.surroundings();
    let mut above = nearest_lines(before.rsplit('\n'));
    above.reverse();
    let scale = if source.has_thin_walls { 2 } else { 1 };
    drop_size(&mut above, [grid.rows(), grid.cols()].map(|length| i64::from(length / scale)));
    let mut below = nearest_lines(after.split('\n'));
    // A judge ends its input with zeros, and an answer or another grid may follow.
    below.pop_if(|last| last.numbers.len() != 2 && last.numbers.iter().all(|&number| number == 0));
    below.truncate(below.iter().position(|line| line.numbers.len() == 1).unwrap_or(below.len()));
    if source.notes.iter().any(|note| matches!(note, Note::SkippedGrid { .. })) {
        below.clear();
    }
    let mention = |end, line: &Line<'a>, numbers: &[i64]| {
        let point =
            || Point::of((None, Coordinate::At(*numbers.first()?)), (None, Coordinate::At(*numbers.get(1)?)));
        Mention {
            end,
            rank: Rank::Judge,
            name: line.text,
            written: line.text,
            points: point().into_iter().collect(),
        }
    };
    let is_pair = |line: &Line| line.numbers.len() == 2;
    let both = |lines: &[Line<'a>]| match lines {
        [line] | [line, _]
            if line.numbers.len() == 4 && lines[1..].iter().all(|line| line.numbers == [0, 0]) =>
        {
            Some(vec![mention(End::Start, line, &line.numbers), mention(End::Goal, line, &line.numbers[2..])])
        }
        [start, goal] if is_pair(start) && is_pair(goal) => {
            Some(vec![mention(End::Start, start, &start.numbers), mention(End::Goal, goal, &goal.numbers)])
        }
        _ => None,
    };
    both(&above).or_else(|| both(&below)).unwrap_or_else(|| match (&above[..], &below[..]) {
        ([start], [goal]) if is_pair(start) && is_pair(goal) => {
            vec![mention(End::Start, start, &start.numbers), mention(End::Goal, goal, &goal.numbers)]
        }
        ([start], _) if is_pair(start) => vec![mention(End::Start, start, &start.numbers)],
        // One pair after the rows may be either end.
        (_, [line]) if is_pair(line) && line.numbers != [0, 0] => vec![mention(End::Start, line, &[])],
        _ => Vec::new(),
    })
}

/// Leaves the lines, or the part of a line, that can be coordinates.
fn drop_size(lines: &mut Vec<Line>, [rows, cols]: [i64; 2]) {
    let has_lone_size = lines.iter().any(|line| line.numbers == [rows]);
    lines.retain(|line| line.numbers.len() > 1);
    let count: usize = lines.iter().map(|line| line.numbers.len()).sum();
    let is_size =
        |line: &Line| line.numbers.starts_with(&[rows, cols]) || line.numbers.starts_with(&[cols, rows]);
    match lines.iter().position(is_size) {
        Some(at) if lines[at].numbers.len() == 6 => _ = lines[at].numbers.drain(..2),
        Some(at) if count != 4 || at == 0 && !has_lone_size => _ = lines.remove(at),
        _ => {}
    }
}
