//! Telling the numbers that name a cell or a node, or only number a line, from those that measure something.

use std::collections::HashMap;

use super::names::Names;
use super::token::{Item, Token};
use super::vocabulary::Sense;

/// The longest record, in tokens, that is looked into for a row and a column.
const LONGEST_RECORD: usize = 40;
const MOST_REPEATS: i64 = 30;
const FIGURES: &[Sense] = &[Sense::Length, Sense::Steps, Sense::Cost, Sense::Statistic, Sense::Order];

/// Drops the numbers of "1. …", "Case #1", "Exit 2:", "第3步" and "dist[4]", and the size in "(5) […]".
pub fn drop_numbering(line: &mut Vec<Token>) {
    let mut kept: Vec<Token> = Vec::with_capacity(line.len());
    let mut rest = &line[..];
    while let [first, after @ ..] = rest {
        let is_numbered = kept.last().is_some_and(|last| last.has(Sense::Numbered));
        rest = match rest {
            [Token::Number(_), Token::Stop | Token::Colon, _, ..] if kept.is_empty() => &rest[2..],
            [Token::Open('['), Token::Number(_), Token::Close, Token::Open('[') | Token::Colon, ..]
                if kept.last().is_some_and(Token::is_word) =>
            {
                &rest[3..]
            }
            [Token::Number(_), Token::Colon, ..] if kept.last().is_some_and(|last| last.has(Sense::End)) => {
                after
            }
            [Token::Open('('), Token::Number(_), Token::Close, Token::Open('['), ..] => &rest[3..],
            [Token::Number(_), Token::Word(word, _), ..] if is_numbered && word == "步" => &rest[2..],
            [Token::Number(_), Token::Colon | Token::Open(_) | Token::Stop, ..] | [Token::Number(_)]
                if is_numbered =>
            {
                after
            }
            _ => {
                kept.push(first.clone());
                after
            }
        };
    }
    *line = kept;
}

/// Spells out "down 2" and "向右走3步". The number in "RRDD 4" is a length.
pub fn repeat_moves(line: &mut Vec<Token>) {
    let mut kept: Vec<Token> = Vec::with_capacity(line.len());
    let (mut rest, mut is_in_run) = (&line[..], false);
    while let [first, after @ ..] = rest {
        let is_move = matches!(first, Token::Item(Item::Move(_)));
        let counted = &after[usize::from(after.first().is_some_and(|word| word.has(Sense::Link)))..];
        let times =
            counted.first().and_then(Token::integer).filter(|times| (1..=MOST_REPEATS).contains(times));
        let (times, next) = match (times.filter(|_| is_move && !is_in_run), counted) {
            (None, _) | (_, [_, Token::Stop | Token::Colon, _, ..]) => (None, after),
            (times, [_, unit, next @ ..]) if unit.senses().has_any(&[Sense::Steps, Sense::Nodes]) => {
                (times, next)
            }
            (times, _) => (times, &counted[1..]),
        };
        kept.extend(std::iter::repeat_n(first.clone(), times.unwrap_or(1) as usize));
        (rest, is_in_run) = (next, is_move && times.is_none());
    }
    *line = kept;
}

/// Makes cells of `(0, 1)`, `{col: 1, row: 0}`, `row 0 col 1` and bare pairs of numbers.
pub fn find_cells(line: &mut Vec<Token>) {
    let mut kept: Vec<Token> = Vec::with_capacity(line.len());
    let mut rest = &line[..];
    while let [first, after @ ..] = rest {
        if let Some((cell, length)) = bracketed_cell(rest).or_else(|| named_cell(rest)) {
            // The name of a type may stand apart: [Node { row: 0, col: 1 }, Node { … }].
            if let [.., Token::Open(_) | Token::Comma | Token::Arrow, Token::Word(..)] = kept[..]
                && rest[1].is_word()
            {
                kept.pop();
            }
            kept.push(Token::Item(cell));
            rest = &rest[length..];
            continue;
        }
        let (numbers, length) = run_of_integers(rest);
        if numbers.len() < 2 {
            kept.push(first.clone());
            rest = after;
            continue;
        }
        // An odd number at the head is a length, or the line's own number. In brackets it leaves no way to tell.
        let is_odd = numbers.len() % 2 == 1;
        if !is_odd || !matches!(kept.last(), Some(Token::Open(_))) {
            kept.extend(is_odd.then(|| first.clone()));
            let pairs = numbers[usize::from(is_odd)..].chunks(2);
            kept.extend(pairs.map(|pair| Token::Item(Item::Cell(pair[0], pair[1]))));
        }
        rest = &rest[length..];
    }
    *line = kept;
}

fn bracketed_cell(tokens: &[Token]) -> Option<(Item, usize)> {
    let [Token::Open(_), rest @ ..] = tokens else { return None };
    let end =
        rest.iter().take(LONGEST_RECORD).position(|token| matches!(token, Token::Open(_) | Token::Close))?;
    let inside = Some(&rest[..end]).filter(|_| rest[end] == Token::Close)?;
    let field = |sense| {
        inside.windows(3).find(|it| it[0].has(sense) && it[1] == Token::Colon).and_then(|it| it[2].integer())
    };
    let is_xy = inside.iter().any(|token| matches!(token, Token::Word(name, _) if name == "x"));
    let numbers: Vec<_> = inside.iter().filter(|token| matches!(token, Token::Number(_))).collect();
    let cell = match (field(Sense::Row).zip(field(Sense::Column)), &numbers[..]) {
        (Some((row, col)), _) => named(row, col, is_xy),
        (None, [one, other]) if !inside.iter().any(|token| token.senses().has_any(FIGURES)) => {
            Item::Cell(one.integer()?, other.integer()?)
        }
        _ => return None,
    };
    Some((cell, end + 2))
}

fn named_cell(tokens: &[Token]) -> Option<(Item, usize)> {
    let Token::Word(name, _) = tokens.first()? else { return None };
    let mut parts =
        tokens.iter().enumerate().take(7).filter(|(_, it)| !matches!(it, Token::Colon | Token::Comma));
    let [(_, first), (_, one), (_, second), (end, other)] =
        [parts.next()?, parts.next()?, parts.next()?, parts.next()?];
    let (one, other, is_xy) = (one.integer()?, other.integer()?, name == "x" || name == "y");
    if first.has(Sense::Row) && second.has(Sense::Column) {
        return Some((named(one, other, is_xy), end + 1));
    }
    (first.has(Sense::Column) && second.has(Sense::Row)).then(|| (named(other, one, is_xy), end + 1))
}

/// Many programs call the row x, so x and y are left in that order for the marker to try both ways.
fn named(row: i64, col: i64, is_xy: bool) -> Item {
    if is_xy { Item::Cell(col, row) } else { Item::Cell(row, col) }
}

/// The whole numbers that `tokens` begin with, and how many tokens they take. One with a unit is not among them.
fn run_of_integers(tokens: &[Token]) -> (Vec<i64>, usize) {
    let (mut numbers, mut length) = (Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        let has_unit = tokens.get(at + 1).is_some_and(|next| {
            (next.has(Sense::Nodes) || next.senses().has_any(FIGURES))
                && tokens.get(at + 2) != Some(&Token::Colon)
        });
        match token.integer() {
            Some(number) if !has_unit => {
                numbers.push(number);
                length = at + 1;
            }
            None if token.is_separator() && !numbers.is_empty() => {}
            _ => break,
        }
    }
    (numbers, length)
}

/// Where nodes are numbered, a number is a node beside other numbers or nodes, after "from" or "to", or as the first
/// on each of several lines that read alike.
pub fn find_nodes(lines: &mut [Vec<Token>], names: &Names) {
    let node = |number: i64| {
        let name = number.to_string();
        Token::Item(names.find(&name).map_or(Item::Unknown(name), Item::Node))
    };
    let mut alike: HashMap<Vec<String>, Vec<(usize, usize)>> = HashMap::new();
    for (number, line) in lines.iter_mut().enumerate() {
        let mut at = 0;
        while at < line.len() {
            let (numbers, length) = run_of_integers(&line[at..]);
            let (before, after) = (&line[..at], &line[at + length..]);
            let is_linked = matches!(before, [.., Token::Item(_), Token::Arrow])
                || matches!(after, [Token::Arrow | Token::Comma, Token::Item(_), ..])
                || matches!((before, after), ([.., Token::Open('[')], [Token::Close, ..]));
            let is_mentioned = before.last().is_some_and(|word| word.has(Sense::Toward));
            if numbers.len() > 1 || is_linked || is_mentioned {
                for token in &mut line[at..at + length] {
                    *token = token.integer().map_or(token.clone(), node);
                }
            }
            at += length.max(1);
        }
        let first = line.iter().position(|token| token.is_item() || token.integer().is_some());
        if let Some(first) = first.filter(|&first| !line[first].is_item()) {
            let words = line[..first].iter().filter_map(|token| match token {
                Token::Word(word, _) => Some(word.clone()),
                _ => None,
            });
            alike.entry(words.collect()).or_default().push((number, first));
        }
    }
    for (line, at) in alike.into_values().filter(|places| places.len() > 2).flatten() {
        let token = &mut lines[line][at];
        *token = token.integer().map_or(token.clone(), node);
    }
}
