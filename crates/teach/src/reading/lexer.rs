//! From text to lines of tokens.

use std::collections::HashMap;

use mazewalk_grid::Direction;

use super::Setting;
use super::token::{Item, Number, Token};
use super::vocabulary::{Sense, Senses, chinese_word, diagonal, direction_of_symbol, direction_of_word};

/// In bytes. It keeps the time for a line in proportion to its length; a longer run of moves is read in pieces.
const LOOKAHEAD: usize = 256;
const DRAWN_ARROWS: &str = "↑↓←→↗↘↙↖";

/// A line runs on while a bracket is open, since a long list is often printed over several.
pub fn lines(text: &str, setting: &Setting) -> Vec<Vec<Token>> {
    let mut lexer = Lexer { setting, tokens: Vec::new(), senses: HashMap::new() };
    let mut lines: Vec<Vec<Token>> = text.lines().map(|line| lexer.line(line)).collect();
    // For each line, the last line on which a bracket of its own is closed.
    let (mut reach, mut open) = (Vec::from_iter(0..lines.len()), Vec::new());
    for (number, line) in lines.iter_mut().enumerate() {
        for token in line {
            match token {
                Token::Open(_) => open.push(number),
                Token::Close => match open.pop() {
                    Some(opened) => reach[opened] = number,
                    // As in "1) (0,0)".
                    None => *token = Token::Stop,
                },
                _ => {}
            }
        }
    }
    let (mut joined, mut end) = (Vec::<Vec<Token>>::new(), 0);
    for (number, line) in lines.into_iter().enumerate() {
        match joined.last_mut().filter(|_| number <= end) {
            Some(last) => last.extend(line),
            None => joined.push(line),
        }
        end = end.max(reach[number]);
    }
    joined
}

struct Lexer<'a> {
    setting: &'a Setting<'a>,
    tokens: Vec<Token>,
    /// The senses of the words met so far.
    senses: HashMap<String, Senses>,
}

impl Lexer<'_> {
    fn line(&mut self, line: &str) -> Vec<Token> {
        if let Some(moves) = self.line_of_arrows(line) {
            return moves;
        }
        let mut at = 0;
        while at < line.len() {
            at += self.token(&line[..at], &line[at..line.floor_char_boundary(at + LOOKAHEAD)]);
        }
        std::mem::take(&mut self.tokens)
    }

    /// `>>vv` is moves only where nothing else follows the label. `>>>` is a prompt, or a rule.
    fn line_of_arrows(&self, line: &str) -> Option<Vec<Token>> {
        let value = line.rsplit(':').next().filter(|_| self.setting.maze().is_some())?;
        let symbols = || value.chars().filter(|symbol| !" ,'\"[]".contains(*symbol));
        let is_moves = symbols().all(|symbol| "<>^v".contains(symbol))
            && symbols().any(|symbol| Some(symbol) != symbols().next());
        is_moves.then(|| symbols().filter_map(direction_of_symbol).map(moved).collect())
    }

    /// Reads what `rest` begins with, and returns its length.
    fn token(&mut self, before: &str, rest: &str) -> usize {
        let Some(first) = rest.chars().next() else { return 1 };
        if first.is_whitespace() {
            return first.len_utf8();
        }
        let is_seconds =
            rest.strip_prefix('s').is_some_and(|after| !after.starts_with(char::is_alphanumeric));
        if is_seconds && matches!(self.tokens.last(), Some(Token::Number(_))) {
            self.word("seconds");
            return 1;
        }
        if let Some((node, length)) = self.setting.names().and_then(|names| names.leading(rest)) {
            self.tokens.push(Token::Item(Item::Node(node)));
            return length;
        }
        // In "1-2" and "S--3->A" the dash is no sign.
        let may_be_signed =
            !before.ends_with(|last: char| last.is_ascii_alphanumeric() || ")]-".contains(last));
        if let Some((number, length)) = number(rest).filter(|_| first != '-' || may_be_signed) {
            self.tokens.push(Token::Number(number));
            return length;
        }
        if first.is_ascii_alphabetic() {
            return self.identifier(rest);
        }
        if let Some(word) = chinese_word(rest).filter(|_| !first.is_ascii()) {
            self.word(word);
            return word.len();
        }
        if let Some(length) = self.drawn_move(before, rest) {
            return length;
        }
        let run = |symbols: &str| rest.len() - rest.trim_start_matches(|it| symbols.contains(it)).len();
        let (token, length) = match first {
            '(' | '[' | '{' => (Token::Open(first), 1),
            ')' | ']' | '}' => (Token::Close, 1),
            '=' if run("=>") == 1 => (Token::Colon, 1),
            ':' => (Token::Colon, 1),
            ',' | '|' | '/' => (Token::Comma, 1),
            '-' | '=' | '<' | '>' => (Token::Arrow, run("-=<>")),
            '→' | '←' | '⇒' | '➔' | '➜' | '⟶' => (Token::Arrow, first.len_utf8()),
            '.' if run(".") > 1 => (Token::Ellipsis, run(".")),
            '…' => (Token::Ellipsis, run("…")),
            '.' | ';' | '!' | '?' => (Token::Stop, 1),
            '#' => (Token::Word("#".into(), Senses::default().with(Sense::Numbered)), 1),
            _ if first.is_alphabetic() => (Token::Word(first.into(), Senses::default()), first.len_utf8()),
            _ => return first.len_utf8(),
        };
        // A rule, a bullet or a hash that numbers nothing is decoration.
        let is_decoration = first == '#'
            && !rest[1..].trim_start().starts_with(|it: char| it.is_ascii_digit())
            || token == Token::Arrow && self.tokens.is_empty();
        self.tokens.extend((!is_decoration).then_some(token));
        length
    }

    /// An arrow or a Chinese character that is a move.
    fn drawn_move(&mut self, before: &str, rest: &str) -> Option<usize> {
        self.setting.maze()?;
        let direction = |symbol: char| direction_of_symbol(symbol).filter(|_| !symbol.is_ascii());
        let first = rest.chars().next()?;
        let own = direction(first)?;
        if DRAWN_ARROWS.contains(first) {
            // Between things that are no arrows, it only points from one to the next.
            let is_thing = |symbol: char| symbol.is_alphanumeric() || "()[]".contains(symbol);
            let is_pointer = "←→".contains(first)
                && (before.trim_end().ends_with(is_thing) || before.trim().is_empty())
                && (rest[first.len_utf8()..].trim_start().starts_with(is_thing)
                    || before.trim_end().ends_with(')'));
            self.tokens.push(if is_pointer { Token::Arrow } else { moved(own) });
            return Some(first.len_utf8());
        }
        // 右下 is one move where it stands alone, and two in a longer run.
        let run: Vec<_> = rest.chars().map_while(direction).take(3).collect();
        let stands_alone =
            !before.ends_with(|last| direction(last).is_some() && !DRAWN_ARROWS.contains(last));
        let both = self.diagonal(&run).filter(|_| stands_alone);
        self.tokens.push(moved(both.unwrap_or(own)));
        Some(first.len_utf8() * if both.is_some() { 2 } else { 1 })
    }

    fn diagonal(&self, moves: &[Direction]) -> Option<Direction> {
        match *moves {
            [one, other] if self.setting.has_diagonals() => diagonal(one, other),
            _ => None,
        }
    }

    fn identifier(&mut self, rest: &str) -> usize {
        let span = |others: &str| {
            rest.find(|it: char| !it.is_ascii_alphanumeric() && !others.contains(it)).unwrap_or(rest.len())
        };
        // The name of a type says nothing: np.int64(3), Point[x=0,y=1].
        let (dotted, after) = rest.split_at(span("_."));
        if after.starts_with(['(', '[', '{']) && is_type_name(dotted) {
            let wrapped = after[1..].split_once(')').map(|(inside, _)| inside);
            let Some((number, length)) =
                wrapped.and_then(number).filter(|it| Some(it.1) == wrapped.map(str::len))
            else {
                return dotted.len();
            };
            // Set(5) and Array(5) give a size.
            let is_size = ["Set", "Map", "Array"].contains(&dotted);
            self.tokens.extend((!is_size).then_some(Token::Number(number)));
            return dotted.len() + length + 2;
        }
        if self.setting.maze().is_some() {
            let named = [span("_-"), span("")].map(|end| (end, rest[..end].to_ascii_lowercase()));
            if let Some((end, direction)) =
                named.iter().find_map(|(end, it)| Some((*end, direction_of_word(it)?)))
            {
                self.tokens.push(moved(direction));
                return end;
            }
        }
        // "D2" is a move and a count.
        let (letter, count) = rest[..span("_")].split_at(1);
        if self.setting.maze().is_some()
            && count.starts_with(|it: char| it.is_ascii_digit())
            && count.chars().all(|it| it.is_ascii_digit() || "UDLR".contains(it))
            && let Some(direction) =
                letter.chars().find(|&it| "UDLR".contains(it)).and_then(direction_of_symbol)
        {
            self.tokens.push(moved(direction));
            return 1;
        }
        let is_contraction = rest[span("")..].starts_with("'t");
        let (name, after) = rest.split_at(if is_contraction { span("") + 2 } else { span("_") });
        match self.run_of_letters(name, after) {
            Some(items) => self.tokens.extend(items.into_iter().map(Token::Item)),
            None => words_in(name).for_each(|word| self.word(word)),
        }
        name.len()
    }

    /// "RRDD" on a maze, or "SABG" on a graph.
    fn run_of_letters(&self, name: &str, after: &str) -> Option<Vec<Item>> {
        if after.trim_start().starts_with([':', '=']) && name.len() < 4 {
            return None;
        }
        if let Some(names) = self.setting.names() {
            let is_word = Senses::of(&name.to_ascii_lowercase()) != Senses::default();
            return Some(names.spelled(name).filter(|_| !is_word)?.into_iter().map(Item::Node).collect());
        }
        let is_unit = matches!(self.tokens.last(), Some(Token::Number(_))) && ["ns", "us"].contains(&name);
        let is_run =
            ["UDLR", "NESW", "udlr", "nesw"].iter().any(|set| name.chars().all(|it| set.contains(it)));
        if is_unit || !is_run {
            return None;
        }
        let moves: Vec<_> = name.chars().filter_map(direction_of_symbol).collect();
        Some(self.diagonal(&moves).map_or(moves, |both| vec![both]).into_iter().map(Item::Move).collect())
    }

    fn word(&mut self, word: &str) {
        let senses =
            *self.senses.entry(word.to_ascii_lowercase()).or_insert_with_key(|word| Senses::of(word));
        self.tokens.push(Token::Word(word.into(), senses));
    }
}

fn moved(direction: Direction) -> Token {
    Token::Item(Item::Move(direction))
}

fn is_type_name(name: &str) -> bool {
    use Sense::{Cost, End, Length, Order, Path, Result, Steps};
    !words_in(name).any(|word| {
        Senses::of(&word.to_ascii_lowercase()).has_any(&[Path, Order, End, Length, Steps, Cost, Result])
    })
}

/// The words of `path_length`, `pathLength` or `Path1`.
fn words_in(name: &str) -> impl Iterator<Item = &str> {
    let is_within =
        |one: &u8, next: &u8| !one.is_ascii_lowercase() || next.is_ascii_lowercase() || *next == b'\'';
    let parts = name.split('_').flat_map(move |part| part.as_bytes().chunk_by(is_within));
    parts.filter_map(|word| str::from_utf8(word).ok())
}

/// The number that `text` begins with, and its length.
fn number(text: &str) -> Option<(Number, usize)> {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    // The length of `mark` and the digits after it, if they come at `from`.
    let part = |from: usize, mark: &str| {
        let count = if text[from..].starts_with(mark) { digits(from + mark.len()) } else { 0 };
        (count > 0).then_some(mark.len() + count)
    };
    let whole = part(0, "").or(part(0, "-"))?;
    let fraction = part(whole, ".").unwrap_or(0);
    let exponent = ["e", "e-", "e+"].iter().find_map(|mark| part(whole + fraction, mark)).unwrap_or(0);
    let length = whole + fraction + exponent;
    Some((Number { value: text[..length].parse().ok()?, decimals: fraction.saturating_sub(1) }, length))
}
