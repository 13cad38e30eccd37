//! Numbers, quoted names, and the words that people use for the parts of a graph.

use std::borrow::Cow;

pub const FROM: &[&str] = &[
    "source", "from", "src", "origin", "start", "tail", "u", "node1", "city1", "name1", "vertex1", "v1",
    "起点",
];
pub const TO: &[&str] = &[
    "target",
    "to",
    "dst",
    "dest",
    "destination",
    "end",
    "head",
    "v",
    "node2",
    "city2",
    "name2",
    "vertex2",
    "v2",
    "neighbor",
    "neighbour",
    "终点",
];
/// The likeliest first, as networkx has it.
pub const COST: &[&str] = &[
    "weight", "cost", "distance", "dist", "length", "len", "w", "wt", "km", "miles", "time", "权重", "权值",
    "距离", "代价", "value", "label",
];
pub const ESTIMATE: &[&str] = &[
    "h",
    "h1",
    "h2",
    "hn",
    "heuristic",
    "heuristics",
    "heur",
    "estimate",
    "estimates",
    "sld",
    "straight",
    "启发",
];

/// Whether one of the words in a name such as `origin_id` or `startNode` is among `known`.
pub fn is_among(name: &str, known: &[&str]) -> bool {
    known.iter().any(|word| has_word(name, word))
}

/// The index of the name that has the earliest of `known` words. A whole name beats a part of one.
pub fn find_named<'a>(names: impl Iterator<Item = &'a str> + Clone, known: &[&str]) -> Option<usize> {
    let whole = known.iter().find_map(|word| names.clone().position(|name| name.eq_ignore_ascii_case(word)));
    whole.or_else(|| known.iter().find_map(|word| names.clone().position(|name| has_word(name, word))))
}

fn has_word(name: &str, word: &str) -> bool {
    if !word.is_ascii() {
        return name.contains(word);
    }
    let is_one_word = |a: &u8, b: &u8| {
        a.is_ascii_alphanumeric()
            && b.is_ascii_alphanumeric()
            && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    name.as_bytes().chunk_by(is_one_word).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
}

/// A finite number in digits. Rust would also take "inf" and "NaN", which may be names.
pub fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|_| text.bytes().any(|byte| byte.is_ascii_digit()))
}

pub fn is_number(text: &str) -> bool {
    number(text).is_some()
}

/// 12.0 is node 12, as programs that hold ids in floats write it.
pub fn whole_if_can(text: &str) -> &str {
    let is_whole =
        |(whole, rest): &(&str, &str)| whole.parse::<i64>().is_ok() && rest.bytes().all(|at| at == b'0');
    text.split_once('.').filter(is_whole).map_or(text, |(whole, _)| whole)
}

/// The number in a label such as `5`, `5 km` or `cost=5`, if there is just one.
pub fn number_in(label: &str) -> Option<&str> {
    let parts = label.split(|symbol: char| symbol.is_whitespace() || "=:()\"'$".contains(symbol));
    let mut numbers =
        parts.map(|part| part.trim_end_matches(char::is_alphabetic)).filter(|part| is_number(part));
    numbers.next().filter(|_| numbers.next().is_none())
}

/// The 3 in a node's label such as `A\nh=3` or `A (h = 3)`.
pub fn estimate_in(label: &str) -> Option<&str> {
    let (before, after) = label.split_once('=')?;
    let before = before.trim_end().trim_end_matches("(n)").strip_suffix('h')?;
    let after = after.trim_start();
    let digits =
        &after[..after.find(|symbol: char| !symbol.is_ascii_digit() && symbol != '.').unwrap_or(after.len())];
    (is_number(digits) && (before.ends_with("\\n") || !before.ends_with(char::is_alphanumeric)))
        .then_some(digits)
}

/// The length in bytes of the quoted string that `text` begins with, if it does and the quotes close.
pub fn quoted_length(text: &str) -> Option<usize> {
    let quote = text.bytes().next().filter(|quote| b"\"'".contains(quote))?;
    let mut is_escaped = false;
    let closes = |byte: u8| {
        let closes = byte == quote && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    };
    text.bytes().skip(1).position(closes).map(|inside| inside + 2)
}

/// What a quoted string says. One that is not JSON is taken as written, but for escaped quotes.
pub fn unquoted(quoted: &str) -> Cow<'_, str> {
    let inside = &quoted[1..quoted.len() - 1];
    if !inside.contains('\\') {
        return inside.into();
    }
    let inside = inside.replace("\\'", "'");
    let as_json = if quoted.starts_with('"') { quoted.to_owned() } else { format!("\"{inside}\"") };
    serde_json::from_str::<String>(&as_json).unwrap_or_else(|_| inside.replace("\\\"", "\"")).into()
}

/// The lines that are neither blank nor comments, trimmed.
pub fn statements(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line))
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '%']) || line.starts_with("//")
}

/// From the start of `part` to the end of `text`, which holds it.
pub fn from_part<'a>(text: &'a str, part: &str) -> &'a str {
    text.get(offset(text, part)..).unwrap_or("")
}

/// Readers pass slices of the text around, so a slice's address says where it is.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

/// As much of a text's first line as a message should quote.
pub fn excerpt(text: &str) -> String {
    mazewalk_graph::Problem::excerpt(text.lines().next().unwrap_or("").trim())
}
