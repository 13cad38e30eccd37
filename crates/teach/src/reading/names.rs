//! Finding a graph's nodes in text.

use std::collections::HashMap;

use mazewalk_graph::Network;
use mazewalk_search::NodeId;

use super::clean::narrow;

/// A longer name is not looked for.
const LONGEST_NAME: usize = 200;

#[derive(Default)]
pub struct Names {
    exact: HashMap<String, NodeId>,
    lower_case: HashMap<String, NodeId>,
    goals: Vec<NodeId>,
    longest: usize,
    /// Some name is a whole number, so a number may be a node.
    pub has_numbers: bool,
}

impl Names {
    pub fn new(network: &Network) -> Self {
        let mut names = Self { goals: network.goals().to_vec(), ..Self::default() };
        for (node, name) in (0..).zip(network.names()) {
            let name: String = name.chars().map(narrow).collect();
            names.has_numbers |= name.parse::<i64>().is_ok();
            names.longest = names.longest.max(name.len()).min(LONGEST_NAME);
            names.lower_case.insert(name.to_lowercase(), node);
            names.exact.insert(name, node);
        }
        names
    }

    pub fn is_goal(&self, node: NodeId) -> bool {
        self.goals.contains(&node)
    }

    pub fn find(&self, name: &str) -> Option<NodeId> {
        self.exact.get(name).copied()
    }

    /// The longest name that `text` begins with, and its length. Whether a number is a name is decided later.
    pub fn leading(&self, text: &str) -> Option<(NodeId, usize)> {
        let ends = (1..=self.longest.min(text.len())).rev().filter(|&end| text.is_char_boundary(end));
        ends.filter(|&end| is_word_end(text, end) && text[..end].parse::<i64>().is_err()).find_map(|end| {
            let name = &text[..end];
            Some((self.find(name).or_else(|| self.lower_case.get(&name.to_lowercase()).copied())?, end))
        })
    }

    /// A word such as "SABG", where every letter is a name.
    pub fn spelled(&self, word: &str) -> Option<Vec<NodeId>> {
        word.chars().map(|letter| self.find(letter.encode_utf8(&mut [0; 4]))).collect()
    }
}

/// A name does not end in the middle of a word, nor is it the A of "A*".
fn is_word_end(text: &str, end: usize) -> bool {
    let is_in_word = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_';
    let (name, rest) = text.split_at(end);
    !(name.ends_with(is_in_word) && rest.starts_with(is_in_word) || rest.starts_with('*'))
}
