//! The ways that one line says what a symbol means.

use crate::Tile;
use crate::read::table::{Id, Table};
use crate::read::text::lexemes::Lexeme;
use crate::read::text::symbol;
use crate::read::text::vocabulary::{self, FLOOR};

const LINKS: &str = "= : - > → is are be means mean meaning for as if represents represent representing represented \
    denotes denote denoting denoted indicates indicate indicating indicated marks mark marked stands stand shown \
    signifies corresponds";
const FILLERS: &str = "a an the s it that cell cells tile tiles square squares spot position point symbol character value \
    values number by with to you we there has will";
/// After one of these, a number is not a cell: `Maze 1: the long path`, `return 1 if there is a path`.
const COUNTERS: &str = "maze level test example sample row column line step question problem exercise task part option \
    method version return returns print prints output outputs from than";

/// A symbol and its meaning, as one line has them.
pub struct Pair {
    pub id: Id,
    pub tile: Tile,
    /// Whether a word or sign says that the one means the other.
    pub is_linked: bool,
    /// The index of the lexeme after it.
    pub end: usize,
}

pub struct Phrase<'p> {
    pub lexemes: &'p [Lexeme<'p>],
    pub table: &'p Table,
}

impl Phrase<'_> {
    pub fn pairs(&self) -> Vec<Pair> {
        let (mut pairs, mut at, mut is_comment) = (Vec::new(), 0, false);
        while at < self.lexemes.len() {
            is_comment |= self.is(at, "# % / *");
            match self.symbol_first(at, is_comment).or_else(|| self.meaning_first(at, is_comment)) {
                Some(pair) => {
                    at = pair.end;
                    pairs.push(pair);
                }
                None => at += 1,
            }
        }
        pairs
    }

    fn is(&self, at: usize, words: &str) -> bool {
        self.lexemes.get(at).is_some_and(|lexeme| lexeme.is(words))
    }

    fn symbol(&self, at: usize) -> Option<Id> {
        let lexeme = self.lexemes.get(at)?;
        let words = [
            ("space spaces blank blanks", " "),
            ("dot dots", "."),
            ("zero zeros zeroes", "0"),
            ("ones", "1"),
        ];
        let named = words.iter().find(|(words, _)| lexeme.is(words)).map(|&(_, symbol)| symbol);
        self.table.find(&symbol::spelling(named.unwrap_or(lexeme.text)))
    }

    fn meaning(&self, at: usize) -> Option<Tile> {
        vocabulary::of_word(self.lexemes.get(at)?.text)
    }

    /// Passes links and fillers. Gives where they end, and whether there was a link.
    fn links(&self, from: usize, stops_at: impl Fn(usize) -> bool) -> (usize, bool) {
        let (mut at, mut is_linked) = (from, false);
        while at < from + 8 && !(is_linked && stops_at(at)) && (self.is(at, LINKS) || self.is(at, FILLERS)) {
            is_linked |= self.is(at, LINKS);
            at += 1;
        }
        (at, is_linked)
    }

    /// `1 = wall`, `'#' is a wall`, `0 (free)`, `1 means that you cannot pass`.
    fn symbol_first(&self, start: usize, is_comment: bool) -> Option<Pair> {
        let id = self.symbol(start)?;
        let before = start.wrapping_sub(1);
        let is_in_expression = !is_comment && self.is(before, "= < > + [ % .");
        if is_in_expression || self.lexemes[start].is_number() && self.is(before, COUNTERS) {
            return None;
        }
        let is_bracketed = self.is(start + 1, "(");
        let (mut at, is_linked) = self.links(start + 1 + usize::from(is_bracketed), |_| false);
        let is_plain = self.lexemes[start].is_number() || self.lexemes[start].is_quoted();
        if !is_linked && !is_plain && (!is_bracketed || self.is(start, "# %")) {
            return None;
        }
        // A few other words may come first, as in "a cell that cannot be passed".
        let (mut is_negated, mut spare) = (false, if is_linked { 2 } else { 0 });
        let tile = loop {
            if self.is(at - 1, "the") && self.is(at + 1, "is can cannot") {
                // The subject of "the block is open".
            } else if let Some(tile) = self.meaning(at) {
                break tile;
            } else if self.is(at - 1, "be")
                && self.is(at, "used visited entered crossed passed traversed walked")
            {
                break FLOOR;
            } else if self.is(at, "not no non cannot t") {
                is_negated = true;
            } else if !self.is(at, FILLERS) && !self.is(at, "is are be can -") {
                let is_other_word = self.lexemes.get(at)?.is_word() && !self.is(at, "and or while of");
                (spare > 0 && is_other_word && self.symbol(at).is_none()).then_some(())?;
                spare -= 1;
            }
            at += 1;
            (at < start + 16).then_some(())?;
        };
        // In "path blocked" and "open exit" the second word counts.
        let tile = self.meaning(at + 1).filter(|_| tile == FLOOR).unwrap_or(tile);
        let tile = match (is_negated, tile) {
            (false, tile) => tile,
            (true, Tile::Wall) => FLOOR,
            (true, FLOOR) => Tile::Wall,
            _ => return None,
        };
        let is_code = !is_comment
            && self.is(at + 1, ". [ =")
            && self
                .lexemes
                .get(at + 2)
                .is_some_and(|next| self.is(at + 1, "[ =") || next.text.starts_with(char::is_lowercase));
        (!is_code).then_some(Pair { id, tile, is_linked: is_linked || is_bracketed, end: at + 1 })
    }

    /// `Walls: #`, `walls are marked with 1`, `the start (S)`. An assignment in code is left to the constants.
    fn meaning_first(&self, start: usize, is_comment: bool) -> Option<Pair> {
        let tile = self.meaning(start)?;
        if self.is(start.wrapping_sub(1), "no not non of") || !is_comment && self.is(start + 1, "= - >") {
            return None;
        }
        let is_symbol = |at: usize| self.symbol(at).is_some() && self.symbol(at + 1).is_none();
        let (mut at, mut is_linked) = self.links(start + 1, is_symbol);
        if !is_linked && self.is(at, "(") && self.is(at + 2, ")") {
            // Not the call `exit(1)`.
            (at, is_linked) = (at + 1, is_comment || self.lexemes[at + 1].is_quoted() || tile != Tile::Goal);
        }
        let id = self.symbol(at).filter(|_| is_linked)?;
        let next = self.lexemes.get(at + 1 + usize::from(self.is(at + 1, ",")));
        let is_coordinates = self.lexemes[at].is_number() && next.is_some_and(|next| next.is_number());
        let is_word =
            self.lexemes[at].is_word() && self.lexemes.get(at + 1).is_some_and(|next| next.is_word());
        let starts_comment = self.is(at, "# %")
            && self.lexemes.get(at + 1).is_some_and(|next| next.is_word() && !next.is("and"));
        let is_other = is_coordinates
            || (is_word && !self.is(at + 1, "and") || starts_comment) && !self.lexemes[at].is_quoted();
        (!is_other).then_some(Pair { id, tile, is_linked, end: at + 1 })
    }
}
