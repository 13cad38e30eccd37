//! Graphviz's DOT.

use std::borrow::Cow;

use indexmap::IndexSet;
use mazewalk_base::{Error, Result, memory};
use mazewalk_graph::{Cost, MAX_EDGES, NodeId, Point};

use super::draft::Draft;
use super::items::{self, Item};
use super::words::{self, excerpt, statements};
use super::{Note, Problem};

/// What is printed on an edge comes before `weight`, which Graphviz itself uses only for layout.
const COSTS: [&str; 8] = ["label", "cost", "weight", "distance", "len", "xlabel", "headlabel", "taillabel"];

/// From the header on.
fn graph(text: &str) -> Option<&str> {
    let is_header = |line: &&str| {
        let rest = words::from_part(text, line);
        let head = &rest[..rest.floor_char_boundary(200)];
        let mut words = head.split(['{', '"']).next().unwrap_or("").split_whitespace();
        let keyword = words.find(|word| !word.eq_ignore_ascii_case("strict")).unwrap_or("");
        let is_keyword = ["graph", "digraph"].iter().any(|known| known.eq_ignore_ascii_case(keyword));
        let is_name = |word: &str| word.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_');
        is_keyword && head.contains('{') && words.next().is_none_or(is_name) && words.next().is_none()
    };
    let is_short = |line: &&str| line.starts_with(['g', 'G', 'd', 'D', 's', 'S']);
    let graph = words::from_part(text, statements(text).filter(is_short).find(is_header)?);
    // `Graph g{{0, 1}, …}` is C++.
    (graph.starts_with(['d', 'D']) || graph.contains("--") || graph.contains("->")).then_some(graph)
}

pub fn is_plain(text: &str) -> bool {
    graph(text).is_some()
}

pub fn read(draft: &mut Draft, text: &str) -> Result<bool> {
    let Some(graph) = graph(text) else { return Ok(false) };
    let items = items::parse(graph, true)?;
    let mut bodies = items.iter().filter(|item| item.inside("{").is_some());
    let Some(body) = bodies.next() else { return Ok(false) };
    if let Some(other) = bodies.next() {
        draft.note(Note::SkippedOtherGraph { line: draft.line(other.text) });
    }
    let joined = items[0].text.eq_ignore_ascii_case("strict").then(IndexSet::new);
    Reader { draft, joined, pairs: 0 }.block(body, EdgeStyle::default())?;
    Ok(true)
}

#[derive(Clone, Copy, Default)]
struct EdgeStyle {
    cost: Option<Cost>,
    both_ways: Option<bool>,
    is_backward: bool,
    is_invisible: bool,
}

struct Attribute<'a> {
    key: Cow<'a, str>,
    value: Cow<'a, str>,
    at: &'a str,
}

struct Reader<'a, 'b> {
    draft: &'a mut Draft<'b>,
    /// In a strict graph, which has no parallel edges, the pairs joined so far.
    joined: Option<IndexSet<(NodeId, NodeId)>>,
    /// Edges met, kept or not. Two short lists of nodes can spell very many.
    pairs: usize,
}

impl Reader<'_, '_> {
    /// Reads the statements in braces, and gives the nodes that they mention.
    fn block(&mut self, block: &Item, mut style: EdgeStyle) -> Result<Vec<NodeId>> {
        if block.is_unclosed() {
            return Err(self.draft.error(block.text, Problem::GraphBracketOpen));
        }
        let mut rest = block.inside("{").unwrap_or_default();
        let mut mentioned = IndexSet::new();
        while let [first, after @ ..] = rest {
            let keyword = |word: &str| first.text.eq_ignore_ascii_case(word);
            match after {
                _ if first.is(";") || first.is(",") => rest = after,
                [equals, value @ ..] if equals.is("=") => rest = value_of(value).1,
                _ if keyword("graph") || keyword("node") || keyword("edge") => {
                    rest = after;
                    let attributes = self.attributes(&mut rest)?;
                    style = if keyword("edge") { self.styled(style, &attributes)? } else { style };
                }
                _ => self.statement(&mut rest, style, &mut mentioned)?,
            }
        }
        Ok(mentioned.into_iter().collect())
    }

    /// A node, or a chain of edges.
    fn statement(
        &mut self,
        rest: &mut &[Item],
        style: EdgeStyle,
        mentioned: &mut IndexSet<NodeId>,
    ) -> Result<()> {
        let mut stops = vec![(false, self.stop(rest, style)?)];
        while let [arrow, after @ ..] = *rest
            && (arrow.is("->") || arrow.is("--"))
        {
            if after.is_empty() {
                return Err(self.stuck(arrow));
            }
            *rest = after;
            memory::push(&mut stops, (arrow.is("--"), self.stop(rest, style)?))?;
        }
        mentioned.extend(stops.iter().flat_map(|(_, nodes)| nodes));
        let attributes = self.attributes(rest)?;
        if let [(_, nodes)] = &stops[..] {
            return nodes.first().map_or(Ok(()), |&node| self.describe(node, &attributes));
        }
        let style = self.styled(style, &attributes)?;
        for pair in stops.windows(2).filter(|_| !style.is_invisible) {
            let (is_undirected, heads) = &pair[1];
            for (&tail, &head) in pair[0].1.iter().flat_map(|tail| heads.iter().map(move |head| (tail, head)))
            {
                self.pairs += 1;
                if self.pairs > MAX_EDGES {
                    return Err(mazewalk_graph::Problem::TooManyEdges.into());
                }
                let (from, to) = if style.is_backward { (head, tail) } else { (tail, head) };
                let ends = if *is_undirected { (from.min(to), from.max(to)) } else { (from, to) };
                if self.joined.as_mut().is_none_or(|joined| joined.insert(ends)) {
                    self.draft.arrow(from, to, style.cost, style.both_ways.unwrap_or(*is_undirected))?;
                }
            }
        }
        Ok(())
    }

    /// One end of an edge: a subgraph, or nodes with commas between them.
    fn stop(&mut self, rest: &mut &[Item], style: EdgeStyle) -> Result<Vec<NodeId>> {
        let header = if rest[0].text.eq_ignore_ascii_case("subgraph") { 3 } else { 1 };
        if let Some(at) = rest.iter().take(header).position(|item| item.inside("{").is_some()) {
            let block = &rest[at];
            *rest = &rest[at + 1..];
            return self.block(block, style);
        }
        let mut nodes = Vec::new();
        loop {
            let name = rest[0].name().ok_or_else(|| self.stuck(&rest[0]))?;
            nodes.push(self.draft.node(&name)?);
            *rest = &rest[1..];
            while let [colon, _port, after @ ..] = *rest
                && colon.is(":")
            {
                *rest = after;
            }
            match *rest {
                [comma, next, ..] if comma.is(",") && !next.starts_line => *rest = &rest[1..],
                _ => return Ok(nodes),
            }
        }
    }

    fn attributes<'t>(&self, rest: &mut &[Item<'t>]) -> Result<Vec<Attribute<'t>>> {
        let mut attributes = Vec::new();
        while let [group, after @ ..] = *rest
            && let Some(mut list) = group.inside("[")
        {
            if group.is_unclosed() {
                return Err(self.draft.error(group.text, Problem::GraphBracketOpen));
            }
            *rest = after;
            while let [key, after @ ..] = list {
                list = after;
                if let (Some(name), [equals, after @ ..]) = (key.name(), after)
                    && equals.is("=")
                {
                    let value;
                    (value, list) = value_of(after);
                    memory::push(&mut attributes, Attribute { key: name, value, at: key.text })?;
                }
            }
        }
        Ok(attributes)
    }

    fn styled(&self, mut style: EdgeStyle, attributes: &[Attribute]) -> Result<EdgeStyle> {
        let named = |key: &'static str| attributes.iter().filter(move |attribute| attribute.key == key);
        let mut costs = COSTS.into_iter().flat_map(named);
        if let Some((cost, at)) = costs.find_map(|it| Some((words::number_in(&it.value)?, it.at))) {
            style.cost = Some(self.draft.cost(cost, at)?);
        }
        if let Some(direction) = named("dir").next_back() {
            style.both_ways = Some(matches!(&*direction.value, "both" | "none"));
            style.is_backward = direction.value == "back";
        }
        if let Some(look) = named("style").next_back() {
            style.is_invisible = look.value.contains("invis");
        }
        Ok(style)
    }

    fn describe(&mut self, node: NodeId, attributes: &[Attribute]) -> Result<()> {
        for Attribute { key, value, at } in attributes {
            match &**key {
                "label" | "xlabel" if let Some(estimate) = words::estimate_in(value) => {
                    self.draft.estimate(node, estimate, at)?
                }
                "label" if value != self.draft.network.name(node) => self.draft.note(Note::LabelsUnused),
                "h" | "heuristic" => self.draft.estimate(node, value, at)?,
                "pos" => {
                    let mut numbers =
                        value.trim_end_matches('!').split(',').map(|part| words::number(part.trim()));
                    if let (Some(Some(x)), Some(Some(y))) = (numbers.next(), numbers.next()) {
                        self.draft.position(node, Point::new(x, 0.0 - y), at)?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn stuck(&self, item: &Item) -> Error {
        let found = excerpt(words::from_part(self.draft.text, item.text));
        self.draft.error(item.text, Problem::BadGraphSyntax { syntax: "DOT", found })
    }
}

/// The value after an equals sign, and what follows it. Of an HTML label, only the text outside its tags.
fn value_of<'i, 't>(items: &'i [Item<'t>]) -> (Cow<'t, str>, &'i [Item<'t>]) {
    match items {
        [minus, digits, rest @ ..] if minus.is("-") => (format!("-{}", digits.text).into(), rest),
        [first, ..] if first.is("<") => {
            let (mut depth, mut text) = (0, String::new());
            for (at, item) in items.iter().enumerate() {
                depth += i32::from(item.is("<")) - i32::from(item.is(">"));
                match depth {
                    0 => return (text.into(), &items[at + 1..]),
                    1 if !item.is("<") && !item.is(">") => text.extend([item.text, " "]),
                    _ => {}
                }
            }
            (text.into(), &[])
        }
        [value, rest @ ..] => (value.name().unwrap_or_default(), rest),
        [] => ("".into(), items),
    }
}
