//! What each symbol means. The caller's `tiles` settle it all. Otherwise the format has the first word, then what
//! the text says, and the rest is guessed from the whole alphabet.

mod arrows;
mod guess;
pub mod own;
mod phrase;
pub mod stated;

use mazewalk_base::keyword::excerpt;

use super::maps::tiled;
use super::note::{Meaning, Note};
use super::problem::Problem;
use super::reading::{LegendEntry, Reading, Undecided};
use super::table::{FIRST_WRITTEN, Id, PADDING, Table, check_shape};
use super::text::source::Tiles;
use super::text::symbol::{self, Token};
use super::text::vocabulary::FLOOR;
use super::text::words::is_numeric;
use crate::{Cell, Error, Grid, Maze, Numbers, Result, Tile, memory};
use guess::Outcome;
use stated::Statement;

/// All that is known about the symbols from outside the table.
pub struct Context {
    pub tiles: Option<Tiles>,
    pub numbers: Option<Numbers>,
    pub stated: Vec<(Id, Statement)>,
}

/// Makes the maze. `locate` turns a symbol's place into that of an error. The notes are left out of the result.
pub fn interpret(
    table: &Table,
    context: &Context,
    notes: &mut Vec<Note>,
    locate: &dyn Fn(usize, Undecided) -> Error,
) -> Result<Reading> {
    check_shape(table.rows, table.cols, table.cells.len())?;
    let mut tiles = memory::filled(table.symbols.len(), None)?;
    tiles[..FIRST_WRITTEN].copy_from_slice(&[Some(Tile::Wall), Some(FLOOR), Some(FLOOR)]);
    let outcome = match &context.tiles {
        Some(given) => look_up(table, given, &mut tiles, notes),
        None => decide(table, context, &mut tiles, notes),
    };
    let entries = table.symbols.iter().zip(&tiles).skip(FIRST_WRITTEN);
    let legend = entries
        .map(|(symbol, &tile)| LegendEntry { symbol: symbol.spelling.clone(), count: symbol.count, tile })
        .collect();
    if let Err((place, problem)) = outcome.and_then(|()| check_one_start(table, &tiles)) {
        return Err(locate(place, Undecided { problem, legend }));
    }
    let tiles: Vec<Tile> = tiles.into_iter().map(|tile| tile.unwrap_or(FLOOR)).collect();
    let mut maze = build(table, &tiles)?;
    arrows::mark(table, &mut maze, notes)?;
    Ok(Reading { legend, ..maze.into() })
}

fn look_up(table: &Table, given: &Tiles, tiles: &mut [Option<Tile>], notes: &mut Vec<Note>) -> Outcome {
    let blank = given.get(" ").or(given.get("")).copied();
    for (symbol, tile) in table.symbols.iter().zip(&mut *tiles).skip(FIRST_WRITTEN) {
        let unflipped = || given.get(&tiled::unflipped(&symbol.spelling)?.to_string());
        *tile = given
            .get(&symbol.spelling)
            .or_else(unflipped)
            .copied()
            .or(blank.filter(|_| symbol.spelling.trim().is_empty()));
    }
    if let Some((symbol, _)) = table.symbols.iter().zip(&*tiles).find(|(_, tile)| tile.is_none()) {
        return Err((symbol.places[0], Problem::NotInTiles { symbol: excerpt(&symbol.spelling) }));
    }
    // An editor drops the spaces at the end of a line. Any other cell that is missing was lost.
    let padding = &table.symbols[PADDING as usize];
    match blank {
        Some(_) => tiles[PADDING as usize] = blank,
        None if padding.count == 0 => {}
        None if given.keys().any(|symbol| is_numeric(symbol)) => {
            return Err((padding.places[0], Problem::ShortRow));
        }
        None => notes.push(Note::PaddedRows),
    }
    Ok(())
}

fn decide(table: &Table, context: &Context, tiles: &mut [Option<Tile>], notes: &mut Vec<Note>) -> Outcome {
    let mut tokens: Vec<Option<Token>> = guess::UNWRITTEN.map(|class| Some(Token::Symbol(class))).into();
    tokens.extend(table.symbols[FIRST_WRITTEN..].iter().map(|symbol| symbol::from_field(&symbol.spelling)));
    let mut meanings = Vec::new();
    for &(id, statement) in &context.stated {
        let id = id as usize;
        let is_overruled = match (context.numbers, tokens[id]) {
            (Some(numbers), Some(Token::Number(value))) => numbers == Numbers::Costs || value < 2,
            _ => false,
        };
        match statement {
            Statement::StandsFor(token) => tokens[id] = Some(token),
            Statement::Means(tile) if !is_overruled && table.symbols[id].preset.is_none() => {
                tiles[id] = Some(tile);
                meanings.push(Meaning { symbol: excerpt(&table.symbols[id].spelling), tile });
            }
            Statement::Means(_) => {}
        }
    }
    if !meanings.is_empty() {
        notes.push(Note::Stated { meanings });
    }
    for (symbol, tile) in table.symbols.iter().zip(&mut *tiles) {
        *tile = symbol.preset.or(*tile);
    }
    for id in arrows::on_border(table) {
        tiles[id as usize].get_or_insert(FLOOR);
    }
    let unknown = (0..tiles.len()).find(|&id| tokens[id].is_none() && tiles[id].is_none());
    // The guesses fill in the legend even where an unknown symbol refuses the maze.
    let guessed = guess::fill(table, &tokens, context.numbers, tiles, notes);
    let Some(symbol) = unknown.map(|id| &table.symbols[id]) else { return guessed };
    Err((symbol.places[0], unknown_symbol(&symbol.spelling)))
}

fn unknown_symbol(spelling: &str) -> Problem {
    let symbol = excerpt(spelling);
    if spelling.contains(char::REPLACEMENT_CHARACTER) {
        Problem::Undecoded
    } else if symbol::only_char(spelling).is_some() {
        Problem::UnknownSymbol { symbol }
    } else if is_numeric(spelling) {
        Problem::NotWholeNumber { symbol }
    } else {
        Problem::NotOneCell { symbol }
    }
}

fn check_one_start(table: &Table, tiles: &[Option<Tile>]) -> Outcome {
    let starts = table.symbols.iter().zip(tiles).filter(|(_, tile)| **tile == Some(Tile::Start));
    let mut places: Vec<usize> =
        starts.flat_map(|(symbol, _)| symbol.places.into_iter().take(symbol.count as usize)).collect();
    places.sort_unstable();
    places.get(1).map_or(Ok(()), |&second| Err((second, Problem::SecondStart)))
}

fn build(table: &Table, tiles: &[Tile]) -> Result<Maze> {
    let &Table { rows, cols, ref cells, .. } = table;
    let mut maze = Maze::from(Grid::from_spans(rows, cols, |first, open| {
        let ids = &cells[first.row as usize * cols + first.col as usize..];
        open.iter_mut().zip(ids).for_each(|(open, &id)| *open = u8::from(tiles[id as usize] != Tile::Wall));
    })?);
    let is_plain: Vec<bool> = tiles.iter().map(|&tile| tile == Tile::Wall || tile == FLOOR).collect();
    for (row, ids) in (0..).zip(cells.chunks(cols)) {
        for (col, &id) in (0..).zip(ids).filter(|(_, id)| !is_plain[**id as usize]) {
            let cell = Cell::new(row, col);
            match tiles[id as usize] {
                Tile::Start => maze.start = Some(cell),
                Tile::Goal => memory::push(&mut maze.goals, cell)?,
                Tile::Cost(cost) => maze.grid.set_cost(cell, cost)?,
                Tile::Wall => {}
            }
        }
    }
    Ok(maze)
}
