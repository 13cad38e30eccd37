//! Any program's text as a tree of brackets. One loose lexer serves Python, JavaScript, JSON, C, Java and DOT,
//! because what is pasted is often a fragment that none of their parsers would take.

use std::borrow::Cow;

use mazewalk_base::{Result, memory};

use super::Problem;
use super::words::{self, quoted_length};

/// Everything that walks the tree recurses, so this is what keeps the stack small.
const MAX_DEPTH: usize = 64;

pub struct Item<'a> {
    /// A group's runs from one bracket to the other.
    pub text: &'a str,
    pub kind: Kind<'a>,
    pub starts_line: bool,
}

pub enum Kind<'a> {
    /// A name or a number, with any dots in it.
    Word,
    Quoted,
    Mark,
    Group {
        items: Vec<Item<'a>>,
        is_closed: bool,
    },
}

impl<'a> Item<'a> {
    pub fn is(&self, mark: &str) -> bool {
        self.text == mark
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word)
    }

    /// What a word or a string says.
    pub fn name(&self) -> Option<Cow<'a, str>> {
        match self.kind {
            Kind::Word => Some(self.text.into()),
            Kind::Quoted => Some(words::unquoted(self.text)),
            _ => None,
        }
    }

    /// What is inside, if this is a group that opens with one of `brackets`.
    pub fn inside(&self, brackets: &str) -> Option<&[Item<'a>]> {
        match &self.kind {
            Kind::Group { items, .. } if brackets.contains(&self.text[..1]) => Some(items),
            _ => None,
        }
    }

    pub fn is_unclosed(&self) -> bool {
        matches!(self.kind, Kind::Group { is_closed: false, .. })
    }
}

/// Comments are dropped. With `strings_span_lines` off, a quote left open is an apostrophe.
pub fn parse(text: &str, strings_span_lines: bool) -> Result<Vec<Item<'_>>> {
    let mut lexer = Lexer { rest: text, strings_span_lines, line_end: 0, open: Vec::new() };
    lexer.items(text)
}

struct Lexer<'a> {
    rest: &'a str,
    strings_span_lines: bool,
    /// Where the last string's line ends, so that a long line is measured once.
    line_end: usize,
    /// The closing brackets that are awaited.
    open: Vec<char>,
}

impl<'a> Lexer<'a> {
    /// Up to a bracket that closes something open.
    fn items(&mut self, text: &'a str) -> Result<Vec<Item<'a>>> {
        let mut items = Vec::new();
        loop {
            let starts_line = self.skip_space();
            let Some(first) = self.rest.chars().next().filter(|first| !self.open.contains(first)) else {
                return Ok(items);
            };
            let from = self.rest;
            let kind = match "([{".find(first) {
                Some(bracket) => self.group([')', ']', '}'][bracket], text)?,
                None => self.token(first, text),
            };
            memory::push(
                &mut items,
                Item { text: &from[..from.len() - self.rest.len()], kind, starts_line },
            )?;
        }
    }

    fn group(&mut self, closer: char, text: &'a str) -> Result<Kind<'a>> {
        if self.open.len() == MAX_DEPTH {
            return Err(Problem::GraphTooDeep.into());
        }
        self.rest = &self.rest[1..];
        self.open.push(closer);
        let items = self.items(text)?;
        self.open.pop();
        let is_closed = self.rest.strip_prefix(closer).map(|rest| self.rest = rest).is_some();
        Ok(Kind::Group { items, is_closed })
    }

    fn token(&mut self, first: char, text: &str) -> Kind<'a> {
        let rest = self.rest;
        let is_letter = |symbol: char| symbol.is_alphanumeric() || "_.$∞".contains(symbol);
        let (length, kind) = if is_letter(first) {
            let is_exponent = |at: usize| {
                first.is_ascii_digit()
                    && rest[..at].ends_with(['e', 'E'])
                    && rest[at + 1..].starts_with(|next: char| next.is_ascii_digit())
            };
            let ends = |&(at, symbol): &(usize, char)| {
                let is_sign = "+-".contains(symbol) && is_exponent(at);
                !is_letter(symbol) && !is_sign
            };
            (rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at), Kind::Word)
        } else if let Some(length) = self.string_length(first, text) {
            (length, Kind::Quoted)
        } else {
            let long = ["->", "--", "=>", "==", "!=", "<=", "+=", "::", "#define"]
                .into_iter()
                .find(|mark| rest.starts_with(mark));
            // A backslash takes the quote after it along, or each would set off a search for its match.
            let escaped =
                if first == '\\' && rest[1..].starts_with(['"', '\'', '\\']) { 2 } else { first.len_utf8() };
            (long.map_or(escaped, str::len), Kind::Mark)
        };
        self.rest = &rest[length..];
        kind
    }

    fn string_length(&mut self, first: char, text: &str) -> Option<usize> {
        if self.strings_span_lines {
            return (first == '"').then(|| quoted_length(self.rest)).flatten();
        }
        let at = words::offset(text, self.rest);
        if self.line_end <= at {
            self.line_end = at + self.rest.find('\n').unwrap_or(self.rest.len());
        }
        quoted_length(&text[at..self.line_end])
    }

    /// Passes spaces, comments and docstrings, and says whether a line ended among them.
    fn skip_space(&mut self) -> bool {
        let from = self.rest;
        loop {
            self.rest = self.rest.trim_start();
            let comments =
                [("//", "\n"), ("#", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\\\n", "")];
            let comment = comments.into_iter().find(|(opener, _)| self.rest.starts_with(opener));
            match comment.filter(|_| !self.rest.starts_with("#define")) {
                Some((opener, closer)) => {
                    let inside = &self.rest[opener.len()..];
                    self.rest = inside.split_once(closer).map_or(&inside[inside.len()..], |(_, after)| after);
                }
                None => return from[..from.len() - self.rest.len()].contains('\n'),
            }
        }
    }
}
