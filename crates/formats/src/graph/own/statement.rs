//! One line of our own form.

use std::borrow::Cow;

use mazewalk_graph::Point;

use crate::graph::Problem;
use crate::graph::words::{self, excerpt, quoted_length};
use crate::scene::Key;

pub enum Statement<'a> {
    Node(Cow<'a, str>),
    Edge {
        from: Cow<'a, str>,
        to: Cow<'a, str>,
        cost: Option<&'a str>,
        both_ways: bool,
    },
    Estimate(Cow<'a, str>, &'a str),
    Position(Cow<'a, str>, Point),
    Ends(Key, Vec<Cow<'a, str>>),
    /// A scene's key that says how to show the graph.
    Setting(Key),
}

impl<'a> Statement<'a> {
    /// An error comes with the part of the line that is at fault.
    pub fn parse(line: &'a str) -> Parsed<'a, Self> {
        Cursor(line).statement()
    }
}

/// What is left of a line.
struct Cursor<'a>(&'a str);

type Parsed<'a, T> = Result<T, (&'a str, Problem)>;

impl<'a> Cursor<'a> {
    fn statement(&mut self) -> Parsed<'a, Statement<'a>> {
        let line = self.0;
        let first = self.name()?;
        let keyword = if line.starts_with('"') { "" } else { &first };
        let key = || {
            let is_named = |key: &&Key| key.name().eq_ignore_ascii_case(keyword);
            Key::ALL
                .iter()
                .find(is_named)
                .copied()
                .or(keyword.eq_ignore_ascii_case("goal").then_some(Key::Goals))
        };
        let statement = if self.eat("->") {
            self.edge(first, false)?
        } else if self.eat("--") {
            self.edge(first, true)?
        } else if matches!(keyword, "h" | "at") && self.eat("(") {
            let name = self.name()?;
            self.expect(")")?;
            self.expect("=")?;
            if keyword == "h" {
                Statement::Estimate(name, self.word()?)
            } else {
                Statement::Position(name, self.point()?)
            }
        } else if let Some(key) = self.0.trim_start().starts_with(':').then(key).flatten() {
            self.expect(":")?;
            match key {
                Key::Start | Key::Goals => Statement::Ends(key, self.names(key == Key::Goals)?),
                _ if self.0.trim_start().starts_with(['[', '{']) && key != Key::Label => {
                    return Err(self.stuck());
                }
                _ => return Ok(Statement::Setting(key)),
            }
        } else {
            Statement::Node(first)
        };
        if self.is_done() { Ok(statement) } else { Err(self.stuck()) }
    }

    fn edge(&mut self, from: Cow<'a, str>, both_ways: bool) -> Parsed<'a, Statement<'a>> {
        let to = self.name()?;
        let cost = if self.eat(":") || !self.is_done() { Some(self.word()?) } else { None };
        // The second word of a name is a likelier slip than a cost in letters.
        if let Some(word) = cost.filter(|_| !self.is_done()).filter(|word| !words::is_number(word)) {
            return Err((word, Problem::BadGraphLine { found: excerpt(word) }));
        }
        Ok(Statement::Edge { from, to, cost, both_ways })
    }

    fn names(&mut self, may_be_several: bool) -> Parsed<'a, Vec<Cow<'a, str>>> {
        let mut names = Vec::new();
        while !self.is_done() && (names.is_empty() || may_be_several) {
            names.push(self.name()?);
            self.eat(",");
        }
        Ok(names)
    }

    fn point(&mut self) -> Parsed<'a, Point> {
        let coordinate = |cursor: &mut Self| {
            let word = cursor.word()?;
            words::number(word).ok_or_else(|| (word, Problem::BadGraphLine { found: excerpt(word) }))
        };
        let x = coordinate(self)?;
        self.expect(",")?;
        Ok(Point::new(x, coordinate(self)?))
    }

    fn name(&mut self) -> Parsed<'a, Cow<'a, str>> {
        self.0 = self.0.trim_start();
        if self.0.starts_with('"') {
            let bad = (self.0, Problem::BadQuotedName);
            let Some(length) = quoted_length(self.0) else { return Err(bad) };
            let (quoted, rest) = self.0.split_at(length);
            self.0 = rest;
            return serde_json::from_str::<String>(quoted).map(Cow::from).map_err(|_| bad);
        }
        if self.0.starts_with(['-', '\'']) && !self.0[1..].starts_with(|next: char| next.is_ascii_digit()) {
            return Err(self.stuck());
        }
        self.word().map(Cow::from)
    }

    /// Up to a space, a mark or an arrow.
    fn word(&mut self) -> Parsed<'a, &'a str> {
        let rest = self.0.trim_start();
        let ends = |&(at, symbol): &(usize, char)| match symbol {
            '"' | '#' | ',' | ':' | ';' | '=' | '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' | '|' => true,
            '-' => rest[at + 1..].starts_with(['-', '>']),
            _ => symbol.is_whitespace(),
        };
        let (word, after) = rest.split_at(rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at));
        self.0 = after;
        if word.is_empty() { Err(self.stuck()) } else { Ok(word) }
    }

    fn eat(&mut self, mark: &str) -> bool {
        self.0.trim_start().strip_prefix(mark).map(|rest| self.0 = rest).is_some()
    }

    fn expect(&mut self, mark: &str) -> Parsed<'a, ()> {
        if self.eat(mark) { Ok(()) } else { Err(self.stuck()) }
    }

    /// Whether only a comment is left.
    fn is_done(&self) -> bool {
        let rest = self.0.trim_start();
        rest.is_empty() || rest.len() < self.0.len() && (rest.starts_with('#') || rest.starts_with("//"))
    }

    fn stuck(&self) -> (&'a str, Problem) {
        match self.0.trim_start() {
            "" => (&self.0[self.0.len()..], Problem::GraphLineCutShort),
            rest => (rest, Problem::BadGraphLine { found: excerpt(rest) }),
        }
    }
}
