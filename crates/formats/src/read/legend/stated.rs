//! The legend that a text gives itself: in comments and prose, in constants, and in cells that are words.

use std::collections::BTreeMap;

use super::phrase::Phrase;
use crate::Tile;
use crate::read::table::{FIRST_WRITTEN, Id, Table};
use crate::read::text::lexemes::{Lexeme, Lexemes};
use crate::read::text::source::Source;
use crate::read::text::symbol::{self, Token};
use crate::read::text::vocabulary::{self, FLOOR, is_among};

/// What a text says of a symbol.
#[derive(Clone, Copy)]
pub enum Statement {
    Means(Tile),
    /// A constant's value, whose meaning is still to be guessed.
    StandsFor(Token),
}

/// Within this many bytes of the maze, a remark is surely about the maze.
const NEAR: usize = 600;
/// A longer line is read in pieces of this many lexemes.
const PIECE: usize = 512;

struct Claim {
    id: Id,
    tile: Tile,
    /// In bytes, from the maze.
    distance: usize,
}

pub fn find(source: &Source, table: &Table) -> Vec<(Id, Statement)> {
    let mut claims = Claims { source, table, nearest: BTreeMap::new() };
    for text in source.surroundings() {
        text.split('\n').for_each(|line| claims.read_line(line));
    }
    for line in source.maze_text().split('\n') {
        let after_cells = line.rsplit_once([']', '}']).map(|(_, rest)| rest);
        let comment = line.find("//").map(|at| &line[at..]).or(after_cells);
        comment.into_iter().for_each(|comment| claims.read_line(comment));
    }
    claims.read_constants();
    let mut statements: BTreeMap<Id, Statement> =
        claims.believed().map(|claim| (claim.id, Statement::Means(claim.tile))).collect();
    for (id, symbol) in (0..).zip(&table.symbols).skip(FIRST_WRITTEN) {
        let name = &*symbol.spelling;
        let constant = || source.constants.get(name.rsplit(['.', ':']).next()?);
        if symbol::from_field(name).is_some() {
            continue;
        } else if let Some(tile) = vocabulary::of_name(name) {
            statements.insert(id, Statement::Means(tile));
        } else if let Some(token) = constant().and_then(|constant| symbol::from_field(&constant.value)) {
            statements.entry(id).or_insert(Statement::StandsFor(token));
        }
    }
    statements.into_iter().collect()
}

struct Claims<'s> {
    source: &'s Source<'s>,
    table: &'s Table,
    /// Of the claims about a symbol, the one nearest the maze.
    nearest: BTreeMap<Id, Claim>,
}

impl Claims<'_> {
    fn add(&mut self, id: Id, tile: Tile, written: &str) {
        let symbol = &self.table.symbols[id as usize];
        // `start = 0` and `end = 1` are rarely about cells.
        let is_possible = match tile {
            Tile::Start => symbol.count == 1,
            Tile::Goal => symbol.count == 1 || !is_among(&symbol.spelling, "0 1 #"),
            _ => true,
        };
        let distance = self.source.distance_to_maze(written);
        if is_possible && self.nearest.get(&id).is_none_or(|other| distance < other.distance) {
            self.nearest.insert(id, Claim { id, tile, distance });
        }
    }

    /// Far from the maze, "1 = path" may be about its solution. It is believed once a wall is named too.
    fn believed(&self) -> impl Iterator<Item = &Claim> {
        let has_wall = self.nearest.values().any(|claim| claim.tile == Tile::Wall);
        // Where a text has both "0 = wall" and "1 = wall", or neither leaves a wall, the nearer is about this maze.
        let [zero, one] = ["0", "1"].map(|digit| self.nearest.get(&self.table.find(digit)?));
        let outvoted = zero
            .zip(one)
            .filter(|(zero, one)| zero.tile == one.tile && (zero.tile == Tile::Wall || !has_wall));
        let outvoted = outvoted.map(|(zero, one)| {
            if zero.distance > one.distance && zero.tile == Tile::Wall { zero.id } else { one.id }
        });
        (self.nearest.values().filter(move |claim| Some(claim.id) != outvoted))
            .filter(move |claim| claim.tile != FLOOR || has_wall || claim.distance < NEAR)
    }

    fn read_constants(&mut self) {
        let source = self.source;
        for constant in source.constants.all() {
            // A variable such as `path = 0` is a counter.
            let is_meant = constant.is_character
                || constant.name.contains(|letter: char| letter.is_ascii_uppercase())
                    && !source
                        .after(constant.name)
                        .trim_start()
                        .starts_with(|next: char| next.is_ascii_digit())
                || source.before(constant.name).trim_end().ends_with("define")
                || is_among(constant.name, "wall obstacle");
            let id = self.table.find(&symbol::spelling(&constant.value));
            if let (true, Some(id), Some(tile)) = (is_meant, id, vocabulary::of_name(constant.name)) {
                self.add(id, tile, constant.name);
            }
        }
    }

    fn read_line(&mut self, line: &str) {
        if !line.contains(char::is_alphabetic) {
            return;
        }
        let mut lexemes = Lexemes(line);
        loop {
            let piece: Vec<Lexeme> = lexemes.by_ref().take(PIECE).collect();
            if piece.is_empty() {
                return;
            }
            let pairs = Phrase { lexemes: &piece, table: self.table }.pairs();
            // "0 wall, 1 path" is a legend, and "1 path" alone is not.
            let is_list = pairs.iter().any(|pair| pair.tile != pairs[0].tile);
            for pair in pairs.into_iter().filter(|pair| pair.is_linked || is_list) {
                self.add(pair.id, pair.tile, piece[pair.end - 1].written);
            }
        }
    }
}
