//! Taking away what a terminal or a keyboard adds to a program's output.

use mazewalk_grid::Algorithm;

/// In lower case. A name that holds another comes before it.
const SEARCHES: &[(Algorithm, &[&str])] = &[
    (Algorithm::Iddfs, &["iddfs", "deepening", "迭代加深"]),
    (Algorithm::Greedy, &["greedy", "贪心"]),
    (Algorithm::Bfs, &["bfs", "breadth", "广度", "宽度优先"]),
    (Algorithm::Dfs, &["dfs", "depth-first", "depth first", "深度优先"]),
    (Algorithm::Dijkstra, &["dijkstra", "ucs", "uniform cost", "uniform-cost"]),
    (Algorithm::Astar, &["a* ", "a*:", "astar", "a-star", "a_star"]),
];

/// How the usual runtimes begin to report a crash. What follows quotes code and line numbers.
const CRASHES: &[&str] = &[
    "Traceback (most recent call last)",
    "Exception in thread",
    "Segmentation fault",
    "terminate called",
    "panicked at",
    "Uncaught ",
    "Error:",
];

/// Full-width forms and other look-alikes, as ASCII.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - 0xfee0) as u8),
        '、' => ',',
        '。' => ';',
        '【' => '[',
        '】' => ']',
        '−' | '–' | '—' => '-',
        '’' => '\'',
        '\u{3000}' | '\u{a0}' => ' ',
        _ => symbol,
    }
}

/// The text without colour codes, carriage returns or a byte order mark.
pub fn clean(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once(char::is_alphabetic).map_or("", |(_, after)| after));
    let symbols = [first].into_iter().chain(rest).flat_map(str::chars);
    symbols.filter(|symbol| !['\r', '\u{feff}'].contains(symbol)).map(narrow).collect()
}

/// The lines before a crash, if there is one. "Error: no path" is the program's own word, and no crash.
pub fn before_crash(text: &str) -> Option<&str> {
    let is_crash = |line: &str| !line.starts_with("Error:") && CRASHES.iter().any(|sign| line.contains(sign));
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        if is_crash(line) {
            return Some(&text[..length]);
        }
        length += line.len();
    }
    None
}

/// A program that compares searches names each above or beside its result. If `own` is among them, it alone is kept.
pub fn without_other_searches(text: String, own: Algorithm) -> String {
    let named = |line: &str| {
        let line = line.to_lowercase() + " ";
        SEARCHES
            .iter()
            .find(|(_, names)| names.iter().any(|name| line.contains(name)))
            .map(|&(search, _)| search)
    };
    // The name of a file, as in "python bfs.py", heads nothing.
    let heading = |line: &str| named(line).filter(|_| !line.contains(['/', '\\']) && !line.contains(".py"));
    if !text.lines().any(|line| heading(line) == Some(own)) {
        return text;
    }
    let mut current = own;
    let is_own = |line: &&str| {
        current = heading(line).unwrap_or(current);
        current == own
    };
    text.split_inclusive('\n').filter(is_own).collect()
}
