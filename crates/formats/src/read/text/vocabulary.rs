//! The words that people use for the kinds of cell.

use super::words::{is_name_part, unquoted};
use crate::Tile;

pub const FLOOR: Tile = Tile::Cost(1);

const WORDS: [(Tile, &str); 4] = [
    (
        Tile::Wall,
        "wall block blocked blockage obstacle obstruction obstructed barrier closed solid impassable unpassable \
         unwalkable inaccessible occupied dead brick",
    ),
    (
        FLOOR,
        "floor open opening free path pathway passage passageway corridor hall hallway empty blank space clear road \
         way route aisle ground walkway walkable passable traversable navigable accessible unblocked pass walk move go",
    ),
    (Tile::Start, "start starting begin beginning entrance entry source src origin spawn player"),
    (Tile::Goal, "goal end ending exit finish destination dest target treasure cheese"),
];

/// Parts of a name that add nothing to it, as in `CELL_WALL` and `kWallChar`.
const NEUTRAL: &str =
    "cell tile type kind char character symbol sym val value code mark marker maze map grid point k c t";

/// Whether `word`, in either case, is among the `words` that spaces part.
pub fn is_among(word: &str, words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// What an English word names, in the singular or the plural.
pub fn of_word(word: &str) -> Option<Tile> {
    if !(2..=12).contains(&word.len()) || !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let find = |word| WORDS.iter().find(|(_, words)| is_among(word, words)).map(|&(tile, _)| tile);
    find(word).or_else(|| find(word.strip_suffix(['s', 'S'])?))
}

/// What a name in code stands for: `WALL`, `"open"`, `TILE_FLOOR`, `Cell.Wall`.
pub fn of_name(name: &str) -> Option<Tile> {
    let name = unquoted(name).unwrap_or(name);
    let name =
        name.rsplit(['.', ':']).next().filter(|name| name.len() < 32 && name.chars().all(is_name_part))?;
    let mut tiles = parts(name).filter(|part| !is_among(part, NEUTRAL)).map(of_word);
    let first = tiles.next()??;
    tiles.all(|tile| tile == Some(first)).then_some(first)
}

/// The words of a name in snake or camel case.
fn parts(name: &str) -> impl Iterator<Item = &str> {
    name.split('_').flat_map(|piece| {
        let continues = |one: &u8, next: &u8| !(one.is_ascii_lowercase() && next.is_ascii_uppercase());
        piece.as_bytes().chunk_by(continues).filter_map(|part| str::from_utf8(part).ok())
    })
}
