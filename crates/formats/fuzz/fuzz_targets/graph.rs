//! Any text is a graph or an error, and a graph reads back equal from our own form.

#![no_main]

use mazewalk_formats::graph::{Options, is_graph, read, write};

libfuzzer_sys::fuzz_target!(|text: &str| {
    is_graph(text);
    let directed = [None, Some(true), Some(false)][text.len() % 3];
    match read(text, &Options { directed, ..Options::default() }) {
        Ok(reading) => {
            let copy =
                read(&write(&reading.network), &Options::default()).expect("what is written can be read");
            assert_eq!(copy.network, reading.network);
        }
        Err(error) => assert!(error.position().is_none_or(|at| at.line as usize <= text.len() + 2)),
    }
});
