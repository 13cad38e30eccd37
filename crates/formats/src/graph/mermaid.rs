//! Mermaid's flowcharts.

use mazewalk_base::{Error, Result};
use mazewalk_graph::NodeId;

use super::draft::Draft;
use super::words::{self, excerpt, quoted_length, statements};
use super::{Note, Problem};

/// Lines that begin so are about looks.
const STYLING: [&str; 9] =
    ["subgraph", "direction", "style", "classDef", "class", "linkStyle", "click", "accTitle:", "accDescr:"];

/// What follows `graph LR` on its line.
fn after_header(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("graph").or(line.strip_prefix("flowchart"))?;
    let mut directions = ["TD", "TB", "BT", "LR", "RL"].into_iter().filter(|_| rest.starts_with([' ', '\t']));
    match directions.find_map(|direction| rest.trim_start().strip_prefix(direction)) {
        Some(rest) => Some(rest).filter(|rest| !rest.starts_with(char::is_alphanumeric)),
        None => Some(rest).filter(|rest| matches!(*rest, "" | ";")),
    }
}

/// From just after the header. Without one, a text whose every line has Mermaid's arrow is taken whole.
fn chart(text: &str) -> Option<&str> {
    let has_arrow = |line: &str| {
        let starts_as_name = line.starts_with(char::is_alphanumeric);
        starts_as_name && (line.contains("-->") || line.contains("---|")) && !line.contains(['<', '+'])
    };
    match statements(text).find_map(after_header) {
        Some(rest) => Some(words::from_part(text, rest))
            .filter(|chart| ["--", "==", "-."].iter().any(|link| chart.contains(link))),
        None => {
            (text.contains("-->") && statements(text).all(has_arrow) && statements(text).next().is_some())
                .then_some(text)
        }
    }
}

pub fn is_plain(text: &str) -> bool {
    chart(text).is_some_and(|chart| chart.len() < text.len() || !text.contains('#'))
}

pub fn read(draft: &mut Draft, text: &str) -> Result<bool> {
    let Some(chart) = chart(text) else { return Ok(false) };
    for line in statements(chart) {
        if after_header(line).is_some() {
            draft.note(Note::SkippedOtherGraph { line: draft.line(line) });
            break;
        }
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let is_styling = STYLING.contains(&first) && !rest.starts_with(['-', '=']);
        if !is_styling && line.trim_end_matches(';') != "end" {
            Line { rest: line, draft }.read()?;
        }
    }
    Ok(true)
}

struct Link<'a> {
    label: &'a str,
    both_ways: bool,
    is_visible: bool,
}

struct Line<'a, 'b, 'c> {
    rest: &'a str,
    draft: &'b mut Draft<'c>,
}

impl<'a> Line<'a, '_, '_> {
    fn read(&mut self) -> Result<()> {
        loop {
            self.take_while(|symbol| symbol.is_whitespace() || symbol == ';');
            if self.rest.is_empty() || self.rest.starts_with("%%") {
                return Ok(());
            }
            let mut tails = self.nodes()?;
            while !self.rest.is_empty() && !self.rest.starts_with([';', '%']) {
                let link = self.link()?;
                let cost =
                    words::number_in(link.label).map(|cost| self.draft.cost(cost, cost)).transpose()?;
                let heads = self.nodes()?;
                for &from in tails.iter().filter(|_| link.is_visible) {
                    heads.iter().try_for_each(|&to| self.draft.arrow(from, to, cost, link.both_ways))?;
                }
                tails = heads;
            }
        }
    }

    /// `A`, or `A & B`.
    fn nodes(&mut self) -> Result<Vec<NodeId>> {
        let mut nodes = vec![self.node()?];
        while self.eat("&") {
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    fn node(&mut self) -> Result<NodeId> {
        let rest = self.rest.trim_start();
        let is_letter = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
        let ends = |&(at, symbol): &(usize, char)| {
            let joins_words = at > 0 && "-.".contains(symbol) && rest[at + 1..].starts_with(is_letter);
            !is_letter(symbol) && !joins_words
        };
        let id;
        (id, self.rest) = rest.split_at(rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at));
        if id.is_empty() {
            return Err(self.stuck());
        }
        let node = self.draft.node(id)?;
        self.eat("@");
        if self.rest.starts_with(['[', '(', '{', '>']) {
            let label = self.shape()?;
            match words::estimate_in(label) {
                Some(estimate) => self.draft.estimate(node, estimate, estimate)?,
                None if label.trim_matches(|symbol| !is_letter(symbol)) != id => {
                    self.draft.note(Note::LabelsUnused)
                }
                None => {}
            }
        }
        if self.eat(":::") {
            self.take_while(is_letter);
        }
        self.rest = self.rest.trim_start();
        Ok(node)
    }

    /// A label with the brackets round it.
    fn shape(&mut self) -> Result<&'a str> {
        let (mut depth, mut at) = (1, 1);
        while depth > 0 {
            match self.rest.as_bytes().get(at) {
                Some(b'[' | b'(' | b'{') => depth += 1,
                Some(b']' | b')' | b'}') => depth -= 1,
                Some(b'"') => {
                    at += quoted_length(&self.rest[at..]).map_or(self.rest.len(), |length| length - 1)
                }
                Some(_) => {}
                None => return Err(self.draft.error(self.rest, Problem::GraphBracketOpen)),
            }
            at += 1;
        }
        let label;
        (label, self.rest) = self.rest.split_at(at);
        Ok(label)
    }

    /// `-->`, `---`, `<-->`, `-.->` or `==>`, with a label inside it or between bars after it.
    fn link(&mut self) -> Result<Link<'a>> {
        let is_stroke = |symbol| "-=.~".contains(symbol);
        let whole = self.rest;
        let has_tail = self.eat("<");
        let stroke = self.take_while(is_stroke);
        let head = |rest: &str| ["x ", "o ", ">"].into_iter().find(|head| rest.starts_with(head));
        let mut label = "";
        if stroke.len() == 2 && head(self.rest).is_none() {
            let closing = if stroke == "-." { ".-" } else { stroke };
            (label, self.rest) = self.rest.split_at(self.rest.find(closing).unwrap_or(0));
            self.take_while(is_stroke);
        }
        if stroke.len() < 2 || stroke.len() == 2 && label.is_empty() && head(self.rest).is_none() {
            self.rest = whole;
            return Err(self.stuck());
        }
        let has_head = head(self.rest).is_some_and(|head| self.eat(head));
        if self.eat("|") {
            label = self.take_while(|symbol| symbol != '|');
            self.eat("|");
        }
        Ok(Link { label, both_ways: has_tail || !has_head, is_visible: !stroke.starts_with('~') })
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.find(|symbol| !is_wanted(symbol)).unwrap_or(self.rest.len()));
        taken
    }

    fn eat(&mut self, mark: &str) -> bool {
        self.rest.trim_start().strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn stuck(&self) -> Error {
        let problem = match self.rest {
            "" => Problem::GraphLineCutShort,
            rest => Problem::BadGraphSyntax { syntax: "Mermaid", found: excerpt(rest) },
        };
        self.draft.error(self.rest, problem)
    }
}
