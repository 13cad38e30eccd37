//! A graph in the forms that other programs take. Each reads back with the same edges, and every name stays text.

use std::fmt::{self, Formatter};

use mazewalk_base::keywords;
use mazewalk_graph::{Network, NodeId};
use serde_json::Value;

keywords! {
    pub enum GraphFormat as "graph format" {
        /// Our own form.
        Text = "text",
        /// A row for each way along an edge.
        Csv = "csv",
        /// A dict of lists of (successor, cost), and a dict of estimates.
        Python = "python",
        /// Nodes and links, as networkx and D3 have them.
        Json = "json",
        /// For Graphviz.
        Dot = "dot",
    }
}

pub fn export(network: &Network, format: GraphFormat) -> String {
    let write = match format {
        GraphFormat::Text => return super::write(network),
        GraphFormat::Csv => csv,
        GraphFormat::Python => python,
        GraphFormat::Json => json,
        GraphFormat::Dot => dot,
    };
    fmt::from_fn(|out| write(network, out)).to_string()
}

/// JSON's strings are Python's too.
fn quoted(network: &Network, node: NodeId) -> Value {
    network.name(node).into()
}

/// From, to and cost, in each node's order of successors.
fn ways(network: &Network) -> impl Iterator<Item = (NodeId, NodeId, impl fmt::Display)> {
    let from_node = move |from| {
        network.successors(from).iter().map(move |link| (from, link.node, network.cost(link.edge)))
    };
    network.nodes().flat_map(from_node)
}

fn csv(network: &Network, out: &mut Formatter) -> fmt::Result {
    let field = |node| {
        let name = network.name(node);
        // A spreadsheet would run it as a formula, even in quotes.
        let guard = if name.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
        let is_plain = !name.is_empty() && name.chars().all(char::is_alphanumeric);
        if is_plain { name.into() } else { format!("\"{guard}{}\"", name.replace('"', "\"\"")) }
    };
    writeln!(out, "from,to,cost")?;
    ways(network).try_for_each(|(from, to, cost)| writeln!(out, "{},{},{cost}", field(from), field(to)))
}

fn python(network: &Network, out: &mut Formatter) -> fmt::Result {
    let name = |node| quoted(network, node);
    writeln!(out, "graph = {{")?;
    for node in network.nodes() {
        let links = network.successors(node).iter();
        let pairs: Vec<_> =
            links.map(|link| format!("({}, {})", name(link.node), network.cost(link.edge))).collect();
        writeln!(out, "    {}: [{}],", name(node), pairs.join(", "))?;
    }
    writeln!(out, "}}")?;
    if network.has_estimates() {
        let pairs: Vec<_> =
            network.nodes().map(|node| format!("{}: {}", name(node), network.estimate(node))).collect();
        writeln!(out, "heuristic = {{{}}}", pairs.join(", "))?;
    }
    if let Some(start) = network.start() {
        writeln!(out, "start = {}", name(start))?;
    }
    match network.goals() {
        [] => Ok(()),
        &[goal] => writeln!(out, "goal = {}", name(goal)),
        goals => writeln!(out, "goals = {}", Value::from_iter(goals.iter().map(|&goal| name(goal)))),
    }
}

fn json(network: &Network, out: &mut Formatter) -> fmt::Result {
    let name = |node| quoted(network, node);
    let node = |node| {
        let estimate = network.given_estimate(node).map(|estimate| format!(r#", "h": {estimate}"#));
        format!(r#"    {{"id": {}{}}}"#, name(node), estimate.unwrap_or_default())
    };
    let link = |(from, to, cost)| {
        format!(r#"    {{"source": {}, "target": {}, "weight": {cost}}}"#, name(from), name(to))
    };
    let nodes = network.nodes().map(node).collect::<Vec<_>>().join(",\n");
    let links = ways(network).map(link).collect::<Vec<_>>().join(",\n");
    writeln!(
        out,
        "{{\n  \"directed\": true,\n  \"nodes\": [\n{nodes}\n  ],\n  \"links\": [\n{links}\n  ]\n}}"
    )
}

fn dot(network: &Network, out: &mut Formatter) -> fmt::Result {
    let escaped = |node| network.name(node).replace('\\', r"\\").replace('"', "\\\"");
    writeln!(out, "digraph {{")?;
    for node in network.nodes() {
        let label = network.given_estimate(node).map(|estimate| format!(r#" [label="\N\nh={estimate}"]"#));
        writeln!(out, "  \"{}\"{};", escaped(node), label.unwrap_or_default())?;
    }
    for edge in network.edges() {
        let direction = if edge.both_ways { ", dir=none" } else { "" };
        writeln!(
            out,
            "  \"{}\" -> \"{}\" [label={}{direction}];",
            escaped(edge.from),
            escaped(edge.to),
            edge.cost
        )?;
    }
    writeln!(out, "}}")
}
