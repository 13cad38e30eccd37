//! Tells a row of cells from a title, a legend or a line of code.

use std::collections::BTreeSet;

use super::size_line;
use crate::read::text::lexemes::Lexemes;
use crate::read::text::source::{Source, line_breaks};
use crate::read::text::symbol::{self, Token, belongs_in_row, only_char};
use crate::read::text::vocabulary;
use crate::read::text::words::{Words, is_gap, is_numeric, unquoted, weight};

/// A row with symbols that are not known is a row all the same, so that they are reported and not skipped.
pub fn is_row(source: &Source, lines: &[&str], index: usize) -> bool {
    let line = without_code(lines[index]);
    let touches = |other: &&str| {
        line_breaks(source.between(other, lines[index])) + line_breaks(source.between(lines[index], other))
            == 1
    };
    if !is_prose(line) || is_listed(source, line) || is_damaged_row(source, lines, index) {
        return true;
    }
    let [above, below] = [lines[..index].last(), lines.get(index + 1)]
        .map(|other| other.copied().filter(touches).map(content));
    let line = content(line);
    above.into_iter().chain(below).any(|other| are_alike(line, other) || is_drawn_with_arrows(line, other))
        || above.zip(below).is_some_and(|(above, below)| is_between_rows(line, above, below))
}

fn content(line: &str) -> &str {
    let line = without_code(line);
    string_content(line).unwrap_or(line).trim_ascii()
}

fn characters(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split_inclusive(|_| true)
}

/// Whether the caller's legend has all of a line's words or characters.
fn is_listed(source: &Source, line: &str) -> bool {
    let line = content(line);
    source.tiles.is_some()
        && weight(line) > 0
        && Words(line).all(|word| source.lists(word) || characters(word).all(|symbol| source.lists(symbol)))
}

/// Whether a line has a word such as "path" or "exit", though maze symbols may spell it.
fn has_meaningful_word(line: &str) -> bool {
    Lexemes(line).take(16).any(|lexeme| {
        lexeme.text.len() > 2 && lexeme.written.len() > 2 && vocabulary::of_word(lexeme.text).is_some()
    })
}

/// Whether a line has what could be a word: three different letters in a run, one of them a vowel.
fn is_wordy(line: &str) -> bool {
    let is_word = |run: &str| {
        let letters = run.bytes().fold(0u32, |letters, letter| letters | 1 << (letter % 32));
        letters.count_ones() >= 3 && run.contains(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U'])
    };
    line.split(|symbol: char| !symbol.is_ascii_alphabetic()).any(is_word) || has_meaningful_word(line)
}

fn is_lower_word(line: &str) -> bool {
    Words(line)
        .any(|word| word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_lowercase()) && is_wordy(word))
}

/// Whether a line is a spreadsheet's `A B C`.
fn is_column_letters(line: &str) -> bool {
    let mut words = Words(line).filter(|&word| word != "|").map(|word| unquoted(word).unwrap_or(word));
    ["A", "B", "C"].iter().all(|letter| words.next().is_some_and(|word| word.eq_ignore_ascii_case(letter)))
}

fn is_wall(symbol: char) -> bool {
    matches!(
        symbol::from_char(symbol),
        Some(Token::Symbol(b'#' | b'%' | b'+' | b'|' | b'X' | b'*') | Token::Number(1))
    )
}

fn is_stroke(symbol: char) -> bool {
    matches!(symbol, '|' | '+' | '-' | '_' | '─'..='╿')
}

/// Whether a line is strokes and arrows, next to an edge of a drawing.
fn is_drawn_with_arrows(line: &str, neighbor: &str) -> bool {
    let is_drawn = |symbol| symbol == ' ' || is_stroke(symbol) || symbol::arrow(symbol).is_some();
    !line.is_empty()
        && line.chars().all(is_drawn)
        && neighbor.chars().all(is_drawn)
        && neighbor.contains(|symbol| is_stroke(symbol) && symbol != '-')
}

fn is_code(line: &str) -> bool {
    line.contains(['(', '[', '{', ')', ']', '}'])
        || line.contains(['=', ':']) && line.contains(char::is_alphanumeric)
}

/// Whether two lines have as many cells, drawn from one small alphabet.
fn are_alike(line: &str, other: &str) -> bool {
    let is_separated = |line| {
        Words(line).nth(1).is_some()
            && (Words(line)
                .all(|word| only_char(unquoted(word).unwrap_or(word)).is_some() || is_numeric(word))
                || Words(line).all(|word| vocabulary::of_name(word).is_some()))
    };
    if is_code(line) || is_code(other) || is_column_letters(line) {
        return false;
    }
    if is_separated(line) && is_separated(other) && Words(line).count() == Words(other).count() {
        let is_words = Words(line).nth(2).is_some()
            && Words(line).chain(Words(other)).all(|word| vocabulary::of_name(word).is_some());
        return is_words || share_alphabet(Words(line), Words(other), false);
    }
    let is_wordy = is_wordy(line);
    let is_walled =
        |wall| is_wall(wall) && [line, other].iter().all(|row| row.starts_with(wall) && row.ends_with(wall));
    !(is_wordy && line.contains(' '))
        && line.chars().count() == other.chars().count()
        && (!is_wordy && line.chars().next().is_some_and(is_walled)
            || share_alphabet(characters(line), characters(other), is_wordy))
}

fn share_alphabet<'a, Cells: Iterator<Item = &'a str> + Clone>(
    cells: Cells,
    others: Cells,
    is_wordy: bool,
) -> bool {
    let is_framed =
        cells.clone().next() == others.clone().next() && cells.clone().last() == others.clone().last();
    // An alphabet larger than this is no maze's.
    let mut alphabet = BTreeSet::new();
    let add = |alphabet: &mut BTreeSet<&'a str>, mut cells: Cells| {
        cells.all(|cell| !alphabet.insert(cell) || alphabet.len() < 256)
    };
    let is_small = add(&mut alphabet, others);
    let (count, shared) =
        (cells.clone().count(), cells.clone().filter(|&cell| cell != " " && alphabet.contains(cell)).count());
    is_small
        && add(&mut alphabet, cells)
        && count > 2
        && if is_wordy {
            is_framed && alphabet.len() <= count
        } else {
            (is_framed || 3 * shared >= count) && 3 * alphabet.len() < 4 * count
        }
}

/// Whether a line lies inside a maze: it continues the outer wall, or has cells in common with the rows around it.
fn is_between_rows(line: &str, above: &str, below: &str) -> bool {
    let inside = |line: &str, wall: char| {
        line.strip_prefix(wall).and_then(|rest| rest.strip_suffix(wall)).map(str::to_owned)
    };
    let framed = line
        .chars()
        .next()
        .filter(|&symbol| is_wall(symbol))
        .and_then(|wall| Some((wall, inside(line, wall)?, inside(above, wall)?, inside(below, wall)?)));
    if let Some((wall, own, upper, lower)) =
        framed.filter(|_| [above, below].iter().any(|other| other.chars().count() == line.chars().count()))
    {
        // A title in a box has spaces around it, and nothing but the box above and below.
        let has_passages =
            |row: &String| row.contains(wall) && row.contains([' ', '.', '0']) && !is_wordy(row);
        if !own.starts_with(' ') || !is_wordy(line) || has_passages(&upper) || has_passages(&lower) {
            return true;
        }
    }
    let is_shared = |symbol: char| symbol != ' ' && belongs_in_row(symbol) && above.contains(symbol);
    let is_as_wide = [above, below].iter().all(|other| other.chars().count() == line.chars().count());
    !is_prose(above)
        && !is_prose(below)
        && !is_wordy(line)
        && !is_code(line)
        && (is_as_wide && line.len() > 2 || line.chars().take(64).any(is_shared))
}

/// A line less its comment, and less the delimiters of a string of several lines.
pub fn without_code(line: &str) -> &str {
    if !line.bytes().fold(false, |any, byte| any | matches!(byte, b'/' | b'`' | b'"' | b'\'')) {
        return line;
    }
    let mut line = line.split_once("//").map_or(line, |(code, _)| code);
    for delimiter in ["\"\"\"", "'''", "`"] {
        if let Some((before, after)) = line.split_once(delimiter) {
            line = if before.trim_ascii_end().ends_with('=') { after } else { before };
        }
    }
    line
}

/// The inside of a line that is one string in code, such as `"#..#\n" +`.
pub fn string_content(line: &str) -> Option<&str> {
    let content = unquoted(line.trim_matches([' ', '\t', ',', ';', '+']))?;
    (!content.contains(['"', '\''])).then(|| content.strip_suffix("\\n").unwrap_or(content))
}

pub fn is_comment(line: &str) -> bool {
    let line = line.trim_ascii_start();
    line.starts_with("//")
        || line.strip_prefix("# ").is_some_and(|rest| rest.starts_with(char::is_alphabetic) && is_prose(rest))
}

/// Whether a line is words rather than cells. A row with a slip in it is not, so that the slip is reported.
fn is_prose(line: &str) -> bool {
    let line = string_content(line).unwrap_or(line);
    let size = weight(line);
    if line.bytes().all(|byte| !byte.is_ascii_alphabetic() && belongs_in_row(byte.into())) {
        return size == 0;
    }
    if Words(line).all(|word| symbol::from_field(word).is_some() || is_numeric(word)) {
        return false;
    }
    if has_meaningful_word(line) {
        return true;
    }
    let is_drawn = line.bytes().any(|byte| b"#%.".contains(&byte));
    let (mut unknown, mut strange_letters, mut run, mut is_lower) = (0, 0u64, 0u32, false);
    for symbol in line.chars() {
        if !belongs_in_row(symbol) {
            unknown += 1;
            strange_letters |=
                u64::from(symbol.is_ascii_alphabetic() || symbol > '\u{2fff}') << (symbol as u32 % 32);
        }
        if !symbol.is_ascii_alphabetic() {
            (run, is_lower) = (0, false);
            continue;
        }
        run |= 1 << (symbol as u32 % 32);
        is_lower |= symbol.is_ascii_lowercase();
        // "Test" and "BFS" are spelled with maze symbols alone, but with none that could be their wall.
        let walls = 1 << (b'X' % 32) | 1 << (b'W' % 32) | 1 << (b'H' % 32);
        if run.count_ones() >= 3 && run & walls == 0 && run & 1 << (b'O' % 32) == 0 && (is_lower || !is_drawn)
        {
            return true;
        }
    }
    is_column_letters(line)
        || strange_letters != 0 && !is_drawn && is_lower_word(line)
        || strange_letters.count_ones() > 1
        || unknown > 0 && 3 * unknown >= size
        || line.contains(['(', '[', '{'])
        || line.contains(['=', ':'])
            && line.contains(char::is_alphabetic)
            && (unknown > 0 || line.contains(" = "))
}

/// Whether a line has the fields of the row it touches, all of them cells but one.
fn has_one_bad_field(line: &str, row: &str) -> bool {
    let fields = |line| str::split(line, [',', ';', '\t']).map(str::trim_ascii);
    let is_cell = |field: &&str| !field.is_empty() && symbol::from_field(field).is_some();
    let count = fields(line).count();
    count > 2 && count == fields(row).count() && fields(line).filter(is_cell).count() + 1 == count
}

/// Whether a line that looks like prose has the shape of the row it touches, or holds a whole such row.
fn is_damaged_row(source: &Source, lines: &[&str], index: usize) -> bool {
    let line = lines[index];
    let resembles = |&neighbor: &&str| {
        let gap = line_breaks(source.between(neighbor, line)) + line_breaks(source.between(line, neighbor));
        let (size, mut alphabet) = (weight(neighbor), [false; 256]);
        if gap > 1
            || size < 2
            || is_prose(without_code(neighbor))
            || size_line::is_numbers(neighbor) && size < 3
        {
            return false;
        }
        neighbor
            .bytes()
            .for_each(|byte| alphabet[usize::from(byte)] = byte.is_ascii_graphic() && !is_gap(byte));
        let is_binary = alphabet[usize::from(b'0')] || alphabet[usize::from(b'1')];
        for &byte in if is_binary { b"01SG" } else { b"#.SG" } {
            alphabet[usize::from(byte)] = true;
        }
        let shared = line.bytes().filter(|&byte| alphabet[usize::from(byte)]).count();
        let (own, theirs) = (Words(line).count(), Words(neighbor).count());
        let is_same_shape = own == theirs && (own > 1 || weight(line) == size);
        let holds_row = || {
            let is_cell = |word: &&str| {
                symbol::first_unknown(word).is_none()
                    && (word.len() == 1 || word.bytes().any(|byte| alphabet[usize::from(byte)]))
            };
            let cells = Words(line).scan(0, |run, word| {
                *run = if is_cell(&word) { *run + word.len() } else { 0 };
                Some(*run)
            });
            size > 3 && 2 * shared >= size && cells.max().is_some_and(|longest| longest >= size)
        };
        let has_fields = line.contains([',', ';', '\t']);
        is_same_shape
            && (has_fields || !has_meaningful_word(line))
            && (2 * shared >= size || own >= 3 && has_fields)
            && (own < 3 || 2 * Words(line).filter(|word| symbol::from_field(word).is_some()).count() > own)
            || holds_row()
            || has_one_bad_field(line, neighbor)
    };
    let is_legend = line.contains(['=', ':']) && has_meaningful_word(line);
    let is_code =
        is_legend || is_comment(line) || line.contains(['[', '{', '(']) && line.contains([']', '}', ')']);
    !is_code && (lines.get(index + 1).is_some_and(resembles) || lines[..index].last().is_some_and(resembles))
}
