//! Our own form, written so that any network reads back equal.

use std::fmt::{self, Write};

use mazewalk_graph::{Cost, Network, NodeId};

use crate::graph::clean::plain;

pub fn write(network: &Network) -> String {
    Text(network).to_string()
}

struct Text<'a>(&'a Network);

impl fmt::Display for Text<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let network = self.0;
        let name = |node: NodeId| Name(network.name(node));
        // The start and goals read best on top, but there they are also the first nodes.
        let mut ends = network.start().into_iter().chain(network.goals().iter().copied());
        let leading = ends.try_fold(0, |next, node| (node <= next).then(|| next.max(node + 1)));
        let is_joined = |node| !network.successors(node).is_empty() || !network.predecessors(node).is_empty();
        let leading = leading.filter(|&count| (0..count).all(is_joined));
        if leading.is_some() {
            self.write_ends(out)?;
        }

        // A node gets a line of its own where no edge would mention it in its turn.
        let mut mentioned = leading.unwrap_or(0);
        let declare = |out: &mut fmt::Formatter<'_>, nodes: std::ops::Range<NodeId>| {
            nodes.into_iter().try_for_each(|node| match network.name(node) {
                name if name.starts_with(char::is_alphabetic) => writeln!(out, "{}", Name(name)),
                // Bare numbers on lines of their own could be another form's counts.
                name => writeln!(out, "{}", Quoted(name)),
            })
        };
        for edge in network.edges() {
            let last = edge.from.max(edge.to);
            declare(out, mentioned..if edge.from + 1 == edge.to { edge.from } else { last })?;
            mentioned = mentioned.max(last + 1);
            write!(
                out,
                "{} {} {}",
                name(edge.from),
                if edge.both_ways { "--" } else { "->" },
                name(edge.to)
            )?;
            if edge.cost != Cost::ONE {
                write!(out, " {}", edge.cost)?;
            }
            out.write_char('\n')?;
        }
        declare(out, mentioned..network.nodes().end)?;

        for (node, estimate) in network.nodes().filter_map(|node| Some((node, network.given_estimate(node)?)))
        {
            writeln!(out, "h({}) = {estimate}", name(node))?;
        }
        for (node, at) in network.nodes().filter_map(|node| Some((node, network.position(node)?))) {
            writeln!(out, "at({}) = {}, {}", name(node), at.x, at.y)?;
        }
        if leading.is_none() { self.write_ends(out) } else { Ok(()) }
    }
}

impl Text<'_> {
    fn write_ends(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(start) = self.0.start() {
            writeln!(out, "start: {}", Name(self.0.name(start)))?;
        }
        if !self.0.goals().is_empty() {
            out.write_str("goals:")?;
            self.0.goals().iter().try_for_each(|&goal| write!(out, " {}", Name(self.0.name(goal))))?;
            out.write_char('\n')?;
        }
        Ok(())
    }
}

/// Bare if it is one plain word.
struct Name<'a>(&'a str);

impl fmt::Display for Name<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |symbol: char| symbol.is_alphanumeric() && plain(symbol) == symbol || symbol == '_';
        if !self.0.is_empty() && self.0.chars().all(is_plain) {
            out.write_str(self.0)
        } else {
            Quoted(self.0).fmt(out)
        }
    }
}

struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An escaped `<` lets the text stand inside an HTML element.
        out.write_str(&serde_json::to_string(self.0).map_err(|_| fmt::Error)?.replace('<', "\\u003c"))
    }
}
