use mazewalk_formats::graph::{Options, is_graph, read, write};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::examples::examples;

const PIECES: [&str; 36] = [
    "",
    "\n",
    "\n\n",
    " ",
    "\t",
    ",",
    ";",
    ":",
    "=",
    "|",
    "&",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    "\\",
    "#",
    "<",
    "-",
    "--",
    "->",
    "-->",
    "0",
    "1",
    "7 ",
    "-1",
    "1e999",
    "é",
    "（",
    "A",
    "subgraph ",
    "/*",
];

/// It is a graph that reads back, or an error that points into the text.
fn check(text: &str) {
    is_graph(text);
    match read(text, &Options::default()) {
        Ok(reading) => {
            assert!(read(&write(&reading.network), &Options::default()).unwrap().network == reading.network)
        }
        Err(error) => assert!(error.position().is_none_or(|at| at.line as usize <= text.lines().count() + 1)),
    }
}

#[test]
fn long_runs_of_anything_need_no_stack() {
    for head in ["", "digraph {", "graph LR\nA --> B", "g = {'A': "] {
        for piece in PIECES.into_iter().chain(["1\n", "a=", "a->", "f(", "\\\""]) {
            check(&format!("{head}{}", piece.repeat(20_000)));
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(20_000))]

    #[test]
    fn damaged_examples_never_panic(
        text in select(examples().map(|(_, text, _)| text).collect::<Vec<_>>()),
        edits in prop::collection::vec((any::<Index>(), 0..12usize, select(&PIECES[..])), 1..4),
    ) {
        let mut text = text.to_owned();
        for (at, length, piece) in edits {
            let from = text.floor_char_boundary(at.index(text.len() + 1));
            text.replace_range(from..text.floor_char_boundary(from + length * length / 8), piece);
        }
        check(&text);
    }
}
