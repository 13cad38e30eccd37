//! Rooms as objects with a flag for each side, in JSON or in the literals of JavaScript and Python.
//!
//! `{"north": true, …}`, `{x: 0, y: 0, walls: {top: 1, …}}` and `{"walls": [true, false, true, true]}` are all rooms.

use super::plan::{ALL, EAST, NORTH, Plan, SOUTH, Sides, WEST};
use crate::read::note::Note;
use crate::read::problem::Problem;
use crate::read::table::Table;
use crate::read::text::lexemes::{Lexeme, Lexemes};
use crate::read::text::source::{Counting, Source};
use crate::read::text::vocabulary::is_among;
use crate::{Result, memory};

const MAX_DEPTH: usize = 64;
/// In the order of a list of four flags.
const SIDES: [(Sides, &str); 4] = [
    (NORTH, "north n top t up u"),
    (EAST, "east e right r"),
    (SOUTH, "south s bottom b down d"),
    (WEST, "west w left l"),
];

/// What one pair of brackets holds.
#[derive(Clone, Copy, Default)]
struct Group<'a> {
    opener: &'a str,
    /// The key that it is the value of.
    key: &'a str,
    /// The sides that have a flag, and those whose flag is set.
    given: Sides,
    set: Sides,
    place: [Option<i64>; 2],
    /// Whether `place` came from `x` and `y`, or `i` and `j`, which people use either way round.
    may_be_swapped: bool,
    mark: Option<&'static str>,
    /// Where the list that holds it opens.
    list: usize,
}

fn side(key: &str) -> Option<Sides> {
    let key = key.get(..key.len().min(24))?.to_ascii_lowercase().replace('_', "");
    let key = ["has", "is", "walls", "wall", "open", "can"]
        .iter()
        .fold(&*key, |key, word| key.strip_prefix(word).or(key.strip_suffix(word)).unwrap_or(key));
    SIDES.iter().find(|(_, names)| is_among(key, names)).map(|&(side, _)| side)
}

fn flag(value: Lexeme) -> Option<bool> {
    value.is("true false 1 0").then(|| value.is("true 1"))
}

impl<'a> Group<'a> {
    fn set_side(&mut self, side: Sides, is_set: bool) {
        self.given |= side;
        self.set |= if is_set { side } else { 0 };
    }

    fn read_field(&mut self, key: Lexeme, value: Lexeme) {
        if let Some((side, is_set)) = flag(value).and_then(|is_set| Some((side(key.text)?, is_set))) {
            self.set_side(side, is_set);
        } else if key.is("row y j col column x i") {
            self.place[usize::from(key.is("col column x i"))] = value.integer();
            self.may_be_swapped |= key.is("x y i j");
        } else if flag(value) == Some(true) && key.is("start isStart is_start entrance") {
            self.mark = Some("S");
        } else if flag(value) == Some(true)
            && key.is("goal isGoal is_goal end isEnd is_end exit isExit is_exit")
        {
            self.mark = Some("G");
        }
    }

    /// A list under a key such as `walls` holds four flags, or the names of sides.
    fn lists_sides(&self) -> bool {
        self.opener == "[" && is_among(self.key, "walls wall sides borders doors open openings passages")
    }

    fn read_item(&mut self, item: Lexeme) {
        match (flag(item), SIDES.get(self.given.count_ones() as usize)) {
            (Some(is_set), Some(&(side, _))) => self.set_side(side, is_set),
            // A fifth flag makes it a row of cells.
            (Some(_), None) => self.key = "",
            (None, _) if let Some(side) = side(item.text) => (self.given, self.set) = (ALL, self.set | side),
            (None, _) => {}
        }
    }
}

/// The `(1, 2):` or `"1,2":` that a text ends in.
fn key_place(before: &str) -> Option<[Option<i64>; 2]> {
    let key = before.trim_ascii_end().strip_suffix(':')?.trim_end_matches([')', '"', '\'', ' ']);
    let inside =
        &key[key.trim_end_matches(|last: char| last.is_ascii_digit() || last == ',' || last == ' ').len()..];
    let (row, col) = inside.split_once(',')?;
    Some([Some(row.trim().parse().ok()?), Some(col.trim().parse().ok()?)])
}

/// Every room, and the last one's closing bracket.
fn scan<'a>(source: &Source<'a>) -> Result<(Vec<Group<'a>>, &'a str)> {
    let (mut rooms, mut open, mut key, mut last) = (Vec::new(), Vec::<Group>::new(), "", "");
    let mut lexemes = Lexemes(source.text);
    while let Some(lexeme) = lexemes.next().filter(|_| open.len() < MAX_DEPTH) {
        match lexeme.written {
            opener @ ("{" | "[") => {
                let place = key_place(source.before(opener)).unwrap_or_default();
                open.push(Group { opener, key: std::mem::take(&mut key), place, ..Group::default() });
            }
            closer @ ("}" | "]") => {
                let (Some(group), parent) = (open.pop(), open.last_mut()) else { continue };
                let is_room = group.opener == "{" && group.given == ALL;
                match parent {
                    Some(parent) if parent.opener == "{" && !group.key.is_empty() => {
                        if group.given == ALL && (is_room || group.lists_sides()) {
                            (parent.given, parent.set) = (ALL, group.set);
                        }
                    }
                    _ if is_room && (parent.is_some() || !rooms.is_empty()) => {
                        let list = open.last().map_or(0, |list| source.offset(list.opener));
                        memory::push(&mut rooms, Group { list, ..group })?;
                        last = closer;
                    }
                    _ => {}
                }
            }
            "\n" => {}
            _ => match open.last_mut() {
                Some(group) if group.lists_sides() => group.read_item(lexeme),
                Some(group) if lexeme.is_word() && lexemes.eat(":") => {
                    key = lexeme.text;
                    lexemes.peek().into_iter().for_each(|value| group.read_field(lexeme, value));
                }
                _ => key = "",
            },
        }
    }
    Ok((rooms, last))
}

pub fn read(source: &mut Source) -> Result<Option<Table>> {
    if !source.text.contains('{') || source.text.matches(':').nth(1).is_none() {
        return Ok(None);
    }
    let (rooms, last) = scan(source)?;
    let [first, _, ..] = rooms[..] else { return Ok(None) };
    source.set_extent(first.opener, last);
    let gaps = || source.fault(first.opener, Problem::RoomsNotRectangular { count: rooms.len() });
    let places = places(source, &rooms).ok_or_else(gaps)?;
    // Of the ways to read it, the right one has neighbours that agree and a closed border.
    let mut best: Option<(usize, Plan, bool, bool)> = None;
    let may_be_swapped = first.may_be_swapped || first.place[0].is_none();
    for (swaps, are_openings) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut placed = memory::with_capacity(rooms.len())?;
        placed.extend(rooms.iter().zip(&places).map(|(room, &[row, col])| {
            (
                if swaps && may_be_swapped { [col, row] } else { [row, col] },
                if are_openings { ALL ^ room.set } else { room.set },
            )
        }));
        let plan = Plan::of_placed(&placed).map_err(|error| source.locate(first.opener, error))?;
        let faults = plan.gaps() + 2 * plan.disagreements().count();
        if best.as_ref().is_none_or(|best| faults < best.0) {
            best = Some((faults, plan, swaps, are_openings));
        }
    }
    let Some((_, plan, swaps, are_openings)) = best else { return Ok(None) };
    let [top, left] = [0, 1].map(|axis| places.iter().map(|place| place[axis]).min().unwrap_or(0));
    let mut marks = memory::filled(rooms.len(), None)?;
    for (room, [row, col]) in rooms.iter().zip(places) {
        let (row, col) = if swaps { (col - left, row - top) } else { (row - top, col - left) };
        marks[row as usize * plan.cols + col as usize] = room.mark;
    }
    source.counting = if top == 1 { Counting::RoomsFromOne } else { Counting::Rooms };
    source.note(Note::WallFlags { are_openings });
    plan.into_table(source, |index| marks[index]).map(Some)
}

/// Each room's row and column: its own, or by the list that it is in, or by a width given beside the one list.
fn places(source: &Source, rooms: &[Group]) -> Option<Vec<[i64; 2]>> {
    if let Some(own) = rooms.iter().map(|room| Some([room.place[0]?, room.place[1]?])).collect() {
        return Some(own);
    }
    let in_first_list = rooms.iter().take_while(|room| room.list == rooms[0].list).count();
    let declared = ["width", "cols", "columns", "w"].iter().find_map(|name| source.constants.integer(name));
    let side = rooms.len().isqrt();
    let cols = match declared {
        _ if in_first_list < rooms.len() => in_first_list,
        Some(cols) => usize::try_from(cols).ok().filter(|&cols| cols > 0)?,
        None if side * side == rooms.len() => side,
        None => rooms.len(),
    };
    let is_even = rooms.chunks(cols).all(|row| row.len() == cols && row[0].list == row[cols - 1].list);
    is_even.then(|| (0..rooms.len()).map(|index| [(index / cols) as i64, (index % cols) as i64]).collect())
}
