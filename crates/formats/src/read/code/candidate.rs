//! Whether an array can be the maze, by its values and its name.

use super::tokens::items;
use crate::read::standing::{Prospect, Standing};
use crate::read::text::source::Source;
use crate::read::text::symbol::{self, belongs_in_row, only_char};
use crate::read::text::vocabulary;
use crate::read::text::words::{is_name_part, is_numeric, unquoted, weight};

/// A name that begins with one of these is never the maze's.
const OTHER_THINGS: &str = "dir delta move dx dy vis path output";
/// Nor is one of these, where it holds pairs.
const ENDS: &str = "start entr source src begin goal end exit dest target finish";
/// One of these is the maze's only where nothing else is.
const WORKING_MEMORY: &str =
    "seen dist parent prev pred sol used mark expected explored closed step memo dp res ans route";

fn begins_with(name: &str, stems: &str) -> bool {
    stems.split(' ').any(|stem| name.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem)))
}

pub fn is_maze_name(name: &str) -> bool {
    begins_with(name, "maze grid map board lab level field world")
}

#[derive(Default)]
struct Tally<'a> {
    /// Values that are known as cells or rows, and about how many cells they hold.
    cells: usize,
    weight: usize,
    /// The others: how many, about how many cells they would hold, and the first few different ones.
    others: usize,
    other_weight: usize,
    alphabet: Vec<&'a str>,
    /// Whether one of the others is neither a name nor a string.
    has_expression: bool,
}

impl<'a> Tally<'a> {
    const MAX_ALPHABET: usize = 16;

    #[inline(never)]
    fn add_list(&mut self, source: &Source, list: &'a str) {
        for item in items(list) {
            match item.as_bytes() {
                [b'0'..=b'9'] => (self.cells, self.weight) = (self.cells + 1, self.weight + 1),
                _ => self.add(source, item),
            }
        }
    }

    fn add(&mut self, source: &Source, item: &'a str) {
        let is_row = |row: &str| {
            let is_known =
                |symbol: &char| belongs_in_row(*symbol) || source.lists(symbol.encode_utf8(&mut [0; 4]));
            4 * row.chars().filter(is_known).count() >= 3 * row.chars().count() && !row.contains("%d")
        };
        let is_word = || item.len() > 3 && vocabulary::of_name(item).is_some();
        if symbol::from_field(item).is_some()
            || is_numeric(item)
            || source.lists(item)
            || unquoted(item).is_some_and(is_row) && !is_word()
        {
            (self.cells, self.weight) = (self.cells + 1, self.weight + weight(item).max(1));
            return;
        }
        self.others += 1;
        let is_name = item.chars().all(|part| is_name_part(part) || matches!(part, '.' | ':'));
        self.has_expression |= !is_name && unquoted(item).is_none() && only_char(item).is_none();
        // A string is a row of symbols, unless it is a word for one.
        match unquoted(item).filter(|_| !is_word()) {
            Some(row) => row.split_inclusive(|_| true).for_each(|symbol| self.add_other(symbol)),
            None => self.add_other(item),
        }
    }

    fn add_other(&mut self, symbol: &'a str) {
        self.other_weight += 1;
        if self.alphabet.len() < Self::MAX_ALPHABET && !self.alphabet.contains(&symbol) {
            self.alphabet.push(symbol);
        }
    }

    /// Whether the others are a few symbols that are used over and over, as in `{OPEN, WALL, OPEN}`.
    fn has_own_alphabet(&self) -> bool {
        !self.has_expression
            && self.cells + self.others > 1
            && self.alphabet.len() < Self::MAX_ALPHABET
            && 3 * self.alphabet.len() <= 2 * self.other_weight
            && self.weight + self.other_weight >= 6
    }
}

/// `head` is the text before the first list.
pub fn standing(source: &Source, lists: &[&str], head: &str, name: &str) -> Option<Standing> {
    let values = || lists.iter().flat_map(|list| items(list));
    let mut tally = Tally::default();
    lists.iter().for_each(|list| tally.add_list(source, list));
    let is_call = head.ends_with('(') && lists.len() == 1;
    let is_in_own_alphabet = tally.cells <= tally.others;
    if is_in_own_alphabet && (is_call || !tally.has_own_alphabet()) || begins_with(name, OTHER_THINGS) {
        return None;
    }
    let has_strings = lists[0].contains(['"', '\'']);
    let has_words = tally.alphabet.iter().any(|symbol| vocabulary::of_name(symbol).is_some());
    let count = if is_in_own_alphabet { tally.cells + tally.others } else { tally.cells };
    let is_pairs = count == 2 * lists.len() && !has_strings;
    if count == 2 * lists.len() && begins_with(name, ENDS) {
        return None;
    }
    let first = values().next()?;
    let is_blank = values().all(|item| item == first) && !first.contains('#');
    let is_working_memory = begins_with(name, WORKING_MEMORY);
    let is_spare = is_blank && !name.eq_ignore_ascii_case("maze")
        || is_working_memory
        || is_in_own_alphabet && !has_words && !is_maze_name(name);
    if is_blank && is_working_memory {
        return None;
    }
    if is_pairs || count == 1 && !has_strings {
        // These are more often coordinates or sizes than a maze, so any other candidate goes first.
        let weight = usize::from(!head.ends_with('(')) + usize::from(lists.len() > 1);
        return (!is_call).then_some(Standing {
            prospect: if is_spare { Prospect::Spare } else { Prospect::Possible },
            weight,
        });
    }
    let weight = tally.weight + if is_in_own_alphabet { tally.other_weight } else { 0 };
    let prospect = match is_spare {
        true => Prospect::Spare,
        false if !is_blank && weight >= 6 && (lists.len() > 1 || weight > 9 || is_maze_name(name)) => {
            Prospect::Likely
        }
        false => Prospect::Possible,
    };
    Some(Standing { prospect, weight })
}
