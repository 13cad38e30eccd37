//! Finding the maze itself in a program's output, with or without a path drawn on it.

use std::collections::BTreeMap;

use mazewalk_grid::{Cell, Grid};

/// What programs print for a plain open cell, the likeliest first.
const FLOORS: &[&str] = &["", "0", "1", ".", "·", "-", "_", "□", "⬜"];
/// A line of these is a row of some maze, even if not of this one.
const WALLS: &[char] = &['#', '█', '■', '▓', '%', '⬛'];
/// The most symbols that are each tried as the path's.
const MOST_MARKS: usize = 8;

/// The cells that each symbol marks, and then those of all together. Which is the path is for the marker to say.
pub type Drawing = Vec<Vec<Cell>>;

/// A way to part a line into the symbols of its cells.
type Splitter<'a> = &'a dyn Fn(&str) -> Vec<String>;

#[derive(Default)]
pub struct Found {
    /// The text, with a heading that says nothing in place of each picture.
    pub rest: String,
    pub drawings: Vec<Drawing>,
    /// There is a picture that does not fit the maze.
    pub has_misfit: bool,
}

/// `ends` may have symbols of their own.
pub fn take_drawings(text: &str, grid: &Grid, is_end: &dyn Fn(Cell) -> bool) -> Found {
    let (lines, mut found, mut at) = (Vec::from_iter(text.lines()), Found::default(), 0);
    let size = format!("{} {}", grid.rows(), grid.cols());
    // For each line, how many in a row from there on could be a picture's.
    let mut rows_from = vec![0; lines.len() + 1];
    for (at, line) in lines.iter().enumerate().rev() {
        rows_from[at] = if could_be_row(line, grid) { rows_from[at + 1] + 1 } else { 0 };
    }
    while let Some(&line) = lines.get(at) {
        let block = &lines[at..at + rows_from[at]];
        let picture = [0, 1].into_iter().find_map(|frame| Some((symbols(block, grid, frame)?, frame)));
        let is_misfit = is_table_row(line)
            && [at.wrapping_sub(1), at + 1]
                .iter()
                .any(|&near| lines.get(near).is_some_and(|it| is_table_row(it)));
        if let Some((symbols, frame)) = picture {
            found.drawings.extend(marks(&symbols, grid, is_end));
            found.rest.push_str("picture:\n");
            at += grid.rows() as usize + 2 * frame;
            continue;
        }
        found.has_misfit |= is_misfit;
        // A judge's input has its size above it.
        let is_size = line.trim() == size && symbols(&lines[at + 1..], grid, 0).is_some();
        if !is_misfit && !is_size {
            found.rest.extend([line, "\n"]);
        }
        at += 1;
    }
    found
}

/// It has no word and no pair in round brackets. "0 1" is a cell before it is a row.
fn could_be_row(line: &str, grid: &Grid) -> bool {
    let is_word = |letters: &[u8]| {
        letters.iter().all(u8::is_ascii_lowercase) && !letters.iter().any(|letter| b"xov".contains(letter))
    };
    let mut numbers = line.split([' ', ',', '[', ']', '\'', '"']).filter(|part| !part.is_empty());
    let is_pair = numbers.clone().count() == 2 && numbers.all(|part| part.parse::<i32>().is_ok());
    line.chars().count() >= grid.cols() as usize / 2
        && !(is_pair || line.contains(['(', ':']) || line.as_bytes().windows(2).any(is_word))
}

/// A row of walls and floors, or of more bare numbers than a numbered cell has.
fn is_table_row(line: &str) -> bool {
    let parts: Vec<_> = line.split([' ', '\t', ',', '[', ']']).filter(|part| !part.is_empty()).collect();
    let is_numbers = parts.len() > 3
        && !(line.contains(',') && line.matches(',').count() < parts.len() - 1)
        && !line.trim_end_matches([']', ',', ' ']).contains(']')
        && parts.iter().all(|part| part.parse::<i64>().is_ok() || *part == "*");
    let has_word = line.split(|it: char| !it.is_ascii_lowercase()).any(|word| word.len() > 2);
    is_numbers || !has_word && !line.contains(['(', ':']) && line.contains(WALLS)
}

/// The symbol of each cell, if `lines` begin with this maze inside a frame that is `frame` cells thick.
fn symbols(lines: &[&str], grid: &Grid, frame: usize) -> Option<Vec<String>> {
    let (rows, cols) = (grid.rows() as usize, grid.cols() as usize + 2 * frame);
    let lines = lines.get(..rows + 2 * frame)?;
    let is_one_symbol =
        |line: &str| line.chars().filter(|it| !" +".contains(*it)).is_sorted_by(|a, b| a == b);
    if frame > 0 && (lines[0].trim().is_empty() || lines[0] != lines[rows + 1] || !is_one_symbol(lines[0])) {
        return None;
    }
    let ways: [Splitter; 4] =
        [&apart, &|line| of_width(line, 1, cols), &|line| of_width(line, 2, cols), &|line| {
            of_width(line.trim(), 1, 0)
        }];
    let has_commas = lines.iter().any(|line| line.contains(','));
    ways.into_iter().take(if has_commas { 1 } else { usize::MAX }).find_map(|split| {
        let mut symbols = Vec::new();
        for line in &lines[frame..frame + rows] {
            let row = Some(split(line)).filter(|row| row.len() == cols)?;
            symbols.extend_from_slice(&row[frame..cols - frame]);
        }
        fits(&symbols, grid).then_some(symbols)
    })
}

/// Symbols with spaces or commas between them, perhaps quoted.
fn apart(line: &str) -> Vec<String> {
    let is_quoted = line.contains(['\'', '"']);
    let parts = line
        .trim()
        .trim_matches(['[', ']', ',', ' '])
        .split(|it| it == ',' || !is_quoted && " \t".contains(it));
    let parts: Vec<_> =
        parts.filter(|part| !part.is_empty()).map(|part| part.trim().trim_matches(['\'', '"'])).collect();
    match parts[..] {
        [row] if is_quoted => of_width(row, 1, 0),
        _ => parts.into_iter().map(|part| part.trim().into()).collect(),
    }
}

/// Symbols of one width, and blanks for those that the end of the line has lost.
fn of_width(line: &str, width: usize, least: usize) -> Vec<String> {
    let letters: Vec<_> = line.trim_end().chars().filter(|&letter| letter != '\u{fe0f}').collect();
    let mut row: Vec<String> = letters.chunks(width).map(|it| String::from_iter(it).trim().into()).collect();
    row.resize(row.len().max(least), String::new());
    row
}

fn wall_symbol<'a>(symbols: &'a [String], grid: &Grid) -> Option<(&'a str, usize)> {
    let mut counts = BTreeMap::new();
    for (_, symbol) in grid.cells().zip(symbols).filter(|&(cell, _)| !grid.is_open(cell)) {
        *counts.entry(symbol.as_str()).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(symbol, count)| (count, symbol.contains(WALLS)))
}

/// Most walls have one symbol; a wrong path may cover some. One line alone needs a wall or a dot to be a picture.
fn fits(symbols: &[String], grid: &Grid) -> bool {
    let walls = grid.cell_count() - grid.open_count();
    let is_plain = |symbol: &String| symbol.contains(WALLS) || symbol.contains(['.', '*']);
    wall_symbol(symbols, grid).is_none_or(|(symbol, count)| !symbol.is_empty() && count * 2 >= walls)
        && (grid.rows() > 1
            || symbols.iter().any(is_plain) && !symbols.iter().any(|it| it.parse::<u8>().is_ok()))
        && symbols.iter().any(|symbol| !symbol.is_empty())
}

/// `None` for the maze with nothing drawn on it.
fn marks(symbols: &[String], grid: &Grid, is_end: &dyn Fn(Cell) -> bool) -> Option<Drawing> {
    let wall = wall_symbol(symbols, grid).map(|(symbol, _)| symbol);
    let mut by_symbol: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
    let mut has_wall_for_floor = false;
    for (cell, symbol) in grid.cells().zip(symbols) {
        let is_cost = grid.has_costs() && symbol.parse() == Ok(grid.cost(cell));
        if Some(symbol.as_str()) == wall {
            has_wall_for_floor |= grid.is_open(cell);
        } else if !is_cost {
            by_symbol.entry(symbol).or_default().push(cell);
        }
    }
    // A solution matrix has 1 on the path, and 0 on walls and floor alike.
    if !has_wall_for_floor && let Some(floor) = FLOORS.iter().find(|floor| by_symbol.contains_key(**floor)) {
        by_symbol.remove(floor);
    }
    let mut drawing: Drawing =
        by_symbol.into_values().filter(|cells| !cells.iter().all(|&it| is_end(it))).collect();
    let together = drawing.concat();
    match drawing.len() {
        0 => return None,
        1 => {}
        2..=MOST_MARKS => drawing.push(together),
        _ => drawing = vec![together],
    }
    Some(drawing)
}
