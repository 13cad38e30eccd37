//! Reading what a student's program printed.

use crate::Problem;
use mazewalk_base::Result;
use mazewalk_grid::{Cell, Direction};

const MAX_ANSWER_BYTES: usize = 1 << 20;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Answer {
    pub cells: Vec<Cell>,
    pub moves: Vec<Direction>,
    /// A number that stands apart from the cells.
    pub length: Option<f64>,
}

impl Answer {
    /// An answer with nothing in it says that there is no route.
    pub fn read(text: &str) -> Result<Self> {
        if text.len() > MAX_ANSWER_BYTES {
            return Err(Problem::AnswerTooLong.into());
        }
        let text: String = text.chars().map(narrow).collect();
        let words: Vec<_> = text.split(|symbol: char| !symbol.is_ascii_lowercase()).collect();
        let denies =
            words.iter().any(|word| ["no", "none", "null", "impossible", "unreachable"].contains(word));
        if text.trim() == "-1" || text.contains("无解") || denies && numbers(&text).is_empty() {
            return Ok(Self::default());
        }

        let (cells, rest) = match bracketed_cells(&text) {
            Some(found) => found,
            None if is_drawing(&text) => {
                return Err(Problem::AnswerIsDrawing.into());
            }
            None => bare_cells(&text),
        };
        let moves = if cells.is_empty() { moves(&text) } else { Vec::new() };
        let length = rest.first().copied().filter(|_| rest.len() == 1);
        if cells.is_empty() && moves.is_empty() && length.is_none() {
            return Err(Problem::AnswerUnreadable.into());
        }
        Ok(Self { cells, moves, length })
    }
}

/// Lower case, with full-width forms as ASCII.
fn narrow(symbol: char) -> char {
    let ascii =
        if ('！'..='～').contains(&symbol) { char::from((symbol as u32 - 0xfee0) as u8) } else { symbol };
    ascii.to_ascii_lowercase()
}

/// Whether the text shows the maze, whose digits would pass for cells and whose `S` for a move.
fn is_drawing(text: &str) -> bool {
    let is_row = |line: &&str| {
        line.chars().count() > 2 && line.chars().all(|symbol| "#█*.+@ \t,01sgabeox".contains(symbol))
    };
    let mut rows = text.lines().map(str::trim).filter(is_row);
    // A line that begins with a star may be an item of a list.
    rows.clone().count() > 1
        && rows.any(|row| row.strip_prefix("* ").unwrap_or(row).contains(['#', '█', '*']))
}

fn numbers(text: &str) -> Vec<f64> {
    let pieces = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
    pieces
        .filter_map(|piece| piece.trim_matches('.').parse().ok().filter(|number: &f64| number.is_finite()))
        .collect()
}

fn cell(pair: &[f64]) -> Option<Cell> {
    match *pair {
        [row, col] if row.fract() == 0.0 && col.fract() == 0.0 => Some(Cell::new(row as u32, col as u32)),
        _ => None,
    }
}

/// Cells such as `(0,1)`, `[0, 1]` or `{row: 0, col: 1}`, and the numbers outside them.
fn bracketed_cells(text: &str) -> Option<(Vec<Cell>, Vec<f64>)> {
    let (mut cells, mut rest) = (Vec::new(), Vec::new());
    for piece in text.split_inclusive([')', ']', '}']) {
        let (before, inside) = piece.rsplit_once(['(', '[', '{']).unwrap_or((piece, ""));
        let pair = cell(&numbers(inside));
        rest.extend(numbers(if pair.is_some() { before } else { piece }));
        cells.extend(pair);
    }
    (!cells.is_empty()).then_some((cells, rest))
}

/// Numbers taken in pairs, and those left over on a line of their own.
fn bare_cells(text: &str) -> (Vec<Cell>, Vec<f64>) {
    let (mut cells, mut rest) = (Vec::new(), Vec::new());
    for line in text.lines() {
        let line = numbers(line);
        // An odd number at the head of a line is a length, or the line's own number.
        let (odd, pairs) = line.split_at(line.len() % 2);
        rest.extend(odd);
        cells.extend(pairs.chunks(2).filter_map(cell));
    }
    (cells, rest)
}

/// Moves as runs of `UDLR` or `NESW`, as words, or as arrows.
fn moves(text: &str) -> Vec<Direction> {
    use Direction::{E, N, S, W};
    let by_symbol = |symbol| match symbol {
        'u' | 'n' | '↑' | '上' => Some(N),
        'd' | 's' | '↓' | '下' => Some(S),
        'l' | 'w' | '←' | '左' => Some(W),
        'r' | 'e' | '→' | '右' => Some(E),
        _ => None,
    };
    let names = ["up", "down", "left", "right", "north", "south", "west", "east"];
    let is_run_of = |word: &str, letters: &str| word.chars().all(|symbol| letters.contains(symbol));
    let words = text.split(|symbol: char| !symbol.is_ascii_lowercase() && by_symbol(symbol).is_none());
    let symbols = words.map(|word| match word {
        _ if names.contains(&word) => &word[..1],
        _ if ["udlr", "nesw", "↑↓←→", "上下左右"].iter().any(|letters| is_run_of(word, letters)) => {
            word
        }
        _ => "",
    });
    symbols.flat_map(str::chars).filter_map(by_symbol).collect()
}
