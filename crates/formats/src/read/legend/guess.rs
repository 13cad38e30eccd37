//! What each symbol is likely to mean, judged by the whole alphabet of a maze.

use crate::read::note::{Meaning, Note};
use crate::read::problem::Problem;
use crate::read::table::{FIRST_WRITTEN, PADDING, Table};
use crate::read::text::symbol::{Class, EMPTY, LARGE, MISSING, Token};
use crate::read::text::vocabulary::FLOOR;
use crate::{Numbers, Tile};

/// Its error is a problem and the place it is about.
pub type Outcome<T = ()> = Result<T, (usize, Problem)>;

/// The classes of the symbols that no text holds, by their ids.
pub const UNWRITTEN: [Class; FIRST_WRITTEN] = [b'#', b' ', MISSING];

const SURE_WALLS: &[Class] = b"#%+|=XWH";
const SURE_FLOORS: &[Class] = b". ";
const STARTS: &[Class] = b"SAP";
const GOALS: &[Class] = b"GBEFD$";
const DIGITS: &[Class] = b"01234";
/// Those whose meaning depends on the others, in the order that a note lists them.
const SYMBOLS: &[Class] = b"#%+|=XWH*@O_-SAPGBEFTD$";

/// How often each class occurs, and its first place.
struct Census([(u32, usize); 128]);

impl Census {
    fn of(table: &Table, class_of: impl Fn(usize) -> Option<Class>) -> Self {
        let mut census = [(0, usize::MAX); 128];
        for (id, symbol) in table.symbols.iter().enumerate().filter(|(_, symbol)| symbol.count > 0) {
            if let Some(class) = class_of(id) {
                let (count, place) = &mut census[usize::from(class)];
                (*count, *place) = (*count + symbol.count, symbol.places[0].min(*place));
            }
        }
        Self(census)
    }

    #[inline(never)]
    fn count(&self, classes: &[Class]) -> u32 {
        classes.iter().map(|&class| self.0[usize::from(class)].0).sum()
    }

    fn has(&self, classes: &[Class]) -> bool {
        self.count(classes) > 0
    }

    fn fault<T>(&self, classes: &[Class], problem: Problem) -> Outcome<T> {
        Err((classes.iter().map(|&class| self.0[usize::from(class)].1).min().unwrap_or(0), problem))
    }

    fn has_wall(&self) -> bool {
        SYMBOLS.iter().any(|&class| self.has(&[class]) && symbol_tile(self, class).0 == Tile::Wall)
    }
}

/// Gives a tile to each symbol that has a token and no tile yet.
pub fn fill(
    table: &Table,
    tokens: &[Option<Token>],
    numbers: Option<Numbers>,
    tiles: &mut [Option<Tile>],
    notes: &mut Vec<Note>,
) -> Outcome {
    let class = |id: usize| tokens[id].map(Token::class);
    let as_written = Census::of(table, class);
    let is_numeric = as_written.has(DIGITS) && !as_written.has_wall() && !as_written.has(b". O_-");
    // A symbol whose meaning is known, and is not its usual one, counts as the usual symbol for that meaning.
    let census = Census::of(table, |id| match (class(id), tiles[id]) {
        (Some(class @ (b'0' | b'1')), Some(Tile::Wall | FLOOR)) | (Some(class), None) => Some(class),
        (Some(class), Some(tile))
            if !DIGITS.contains(&class) && symbol_tile(&as_written, class).0 == tile =>
        {
            Some(class)
        }
        (_, tile) => tile.map(usual_symbol),
    });
    let known = |token| {
        tokens
            .iter()
            .zip(&*tiles)
            .skip(FIRST_WRITTEN)
            .find(|(own, _)| **own == Some(token))
            .and_then(|(_, tile)| *tile)
    };
    let known_digits = [known(Token::Number(0)), known(Token::Number(1))];
    let is_pacman = is_pacman(&census) && known(Token::Symbol(b'.')).is_none();

    let mut meanings = Vec::new();
    for (id, tile) in tiles.iter_mut().enumerate().filter(|(_, tile)| tile.is_none()) {
        let Some(Token::Symbol(class)) = tokens[id] else { continue };
        let (guess, is_usual) =
            if is_pacman { (pacman_tile(class), true) } else { symbol_tile(&census, class) };
        *tile = Some(guess);
        if !is_usual {
            meanings.push(class);
        }
    }
    let meanings: Vec<Meaning> = (SYMBOLS.iter().filter(|class| meanings.contains(class)))
        .map(|&class| Meaning { symbol: char::from(class).into(), tile: symbol_tile(&census, class).0 })
        .collect();
    if is_pacman {
        notes.push(Note::Pacman);
    } else {
        notes.extend((!meanings.is_empty()).then_some(Note::Guessed { meanings }));
        notes.extend((as_written.has(b".") && as_written.has(b" ")).then_some(Note::DotsAndSpaces));
    }
    check_gaps(&as_written, is_numeric, notes)?;

    let is_open_number =
        |id: usize, tile: Option<Tile>| tile.is_none() && matches!(tokens[id], Some(Token::Number(_)));
    let zero = match known_digits[0] {
        Some(tile) if !(0..tiles.len()).any(|id| is_open_number(id, tiles[id])) => tile,
        _ if !(0..tiles.len()).any(|id| is_open_number(id, tiles[id])) => FLOOR,
        _ => {
            let numbers =
                numbers.map_or_else(|| guess_numbers(&census, known_digits, is_numeric, notes), Ok)?;
            for (tile, token) in tiles.iter_mut().zip(tokens) {
                if let (None, &Some(Token::Number(value))) = (*tile, token) {
                    *tile = numbers.tile(value);
                }
            }
            if numbers != Numbers::Costs && census.has(&[LARGE]) {
                return census.fault(&[LARGE], Problem::MeaninglessNumber { numbers });
            }
            numbers.tile(0).unwrap_or(FLOOR)
        }
    };
    if is_numeric {
        tiles[PADDING as usize] = Some(zero);
        (tiles.iter_mut().zip(tokens).filter(|(_, token)| **token == Some(Token::Symbol(EMPTY))))
            .for_each(|(tile, _)| *tile = Some(zero));
    }
    Ok(())
}

fn usual_symbol(tile: Tile) -> Class {
    match tile {
        Tile::Wall => b'#',
        Tile::Start => b'S',
        Tile::Goal => b'G',
        Tile::Cost(_) => b'.',
    }
}

fn is_pacman(census: &Census) -> bool {
    census.has(b"%")
        && census.count(b"P") == 1
        && census.has(b".")
        && !census.has(b"SA#")
        && (census.has(b" -O") || !census.has(GOALS) || census.count(b"G") > 1)
}

fn pacman_tile(class: Class) -> Tile {
    match class {
        b'%' => Tile::Wall,
        b'P' => Tile::Start,
        b'.' => Tile::Goal,
        _ => FLOOR,
    }
}

/// What a symbol means beside the others, and whether that goes without saying.
fn symbol_tile(census: &Census, class: Class) -> (Tile, bool) {
    let count = census.count(&[class]);
    let others = |classes: &[Class]| census.count(classes) > if classes.contains(&class) { count } else { 0 };
    let has_wall = others(SURE_WALLS) || census.has(b"1") || class != b'*' && census.count(b"*") > 1;
    let has_floor = others(b". O_-,01234");
    let is_only_goal = count == 1 && !others(GOALS) && !others(b"T");
    let may_start = count == 1 && !others(STARTS) && census.count(b"@") != 1;
    // Entrance and exit.
    let is_e_to_x = !census.has(b"SAP@OGBFTD$")
        && census.count(b"E") == 1
        && census.count(b"X") == 1
        && census.has(b"#%");
    match class {
        b'.' | b' ' | EMPTY | MISSING => (FLOOR, true),
        b'#' | b'%' => (Tile::Wall, true),
        b'E' if is_e_to_x => (Tile::Start, false),
        // X marks the spot, where the walls are something else.
        b'X' | b'*' if is_only_goal && others(b"#%") || class == b'X' && is_e_to_x => (Tile::Goal, false),
        b'X' | b'+' => (Tile::Wall, !others(b"#%1")),
        b'*' if has_wall => (FLOOR, false),
        b'@' if count == 1 && !others(STARTS) => (Tile::Start, false),
        b'T' if is_only_goal || has_wall && !others(GOALS) => (Tile::Goal, false),
        b'-' | b'_' if others(b"|") => (Tile::Wall, false),
        b'-' if others(b"+") && others(SURE_FLOORS) => (Tile::Wall, false),
        // The player, where the floor is something else and one cell is to be reached.
        b'O' if may_start
            && others(b"#%")
            && others(b". ,")
            && census.count(b"XGEFT$") == 1
            && !others(b"B") =>
        {
            (Tile::Start, false)
        }
        b'O' | b'-' | b'_' if !has_wall && others(SURE_FLOORS) => (Tile::Wall, false),
        b'O' | b'-' | b'_' => (FLOOR, !others(b". 0")),
        // Path, empty or frozen, in a maze drawn with letters alone.
        b'P' if count > 1 && (!has_floor || others(b"SA")) => (FLOOR, false),
        b'E' | b'F' if count > 1 && !has_floor && (others(GOALS) || count > 2) => (FLOOR, false),
        b'B' if count > 1 && !has_wall && others(GOALS) => (Tile::Wall, false),
        // Begin, beside an end.
        b'B' if may_start && others(GOALS) => (Tile::Start, false),
        b'S' | b'A' | b'P' => (Tile::Start, true),
        b'G' | b'B' | b'E' | b'F' => (Tile::Goal, !others(GOALS)),
        b'D' | b'$' => (Tile::Goal, false),
        _ => (Tile::Wall, false),
    }
}

/// A sheet may leave its floor empty, and a drawing may end its lines early. Elsewhere a gap is a lost cell.
fn check_gaps(census: &Census, is_numeric: bool, notes: &mut Vec<Note>) -> Outcome {
    if census.has(&[EMPTY]) {
        if census.has(b".O04") {
            return census.fault(&[EMPTY], Problem::EmptyCell);
        }
        notes.push(if is_numeric { Note::EmptyAsZero } else { Note::EmptyAsFloor });
    } else if census.has(&[MISSING]) {
        if is_numeric {
            return census.fault(&[MISSING], Problem::ShortRow);
        }
        notes.extend((!census.has(b" ")).then_some(Note::PaddedRows));
    }
    Ok(())
}

/// `known` is what the text says of 0 and of 1.
fn guess_numbers(
    census: &Census,
    known: [Option<Tile>; 2],
    is_numeric: bool,
    notes: &mut Vec<Note>,
) -> Outcome<Numbers> {
    let has_zero = census.has(b"0") || is_numeric && census.has(&[EMPTY]);
    let (has_wall, has_larger) = (census.has_wall(), census.has(b"234"));
    let may_be_markers = census.count(b"2") <= 1 && !census.has(&[LARGE]);
    let numbers = match known {
        [Some(Tile::Wall), _] if !has_larger || !may_be_markers => Numbers::Costs,
        _ if has_larger && has_zero => return census.fault(b"234", Problem::AmbiguousNumbers),
        [_, Some(FLOOR)] if !has_larger && !has_wall => return Ok(Numbers::ZeroIsWall),
        [_, Some(Tile::Wall)] if !has_larger => return Ok(Numbers::OneIsWall),
        _ if has_larger || has_wall && !has_zero => Numbers::Costs,
        [_, Some(FLOOR)] => return census.fault(b"0", Problem::AmbiguousNumbers),
        // Beside dots, and with no other wall, 0 may well be the wall.
        _ if !has_wall && !is_numeric && !census.has(b"1") => {
            return census.fault(b"0", Problem::AmbiguousNumbers);
        }
        _ => Numbers::OneIsWall,
    };
    match numbers {
        Numbers::OneIsWall if census.has(b"1") || !has_wall => notes.push(Note::OneAsWall),
        Numbers::Costs if is_numeric && has_larger => notes.push(Note::NumbersAsCosts),
        _ => {}
    }
    Ok(numbers)
}
