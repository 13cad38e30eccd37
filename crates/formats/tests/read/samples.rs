//! The samples in `mazes/`, and the forms that saving and pasting give them.
//!
//! A sample is `=== name`, perhaps with `tiles` and a legend, then its text, `-->` and the maze it holds. After the
//! arrow may come `no notes`, `note` and words that a note must have, `doubt` and words that a doubt must have, or an
//! error's code, line and column.

use mazewalk_base::Result;
use mazewalk_formats::{ReadOptions, Reading};

use crate::{read, shown, with_tiles};

const FILES: [&str; 9] = [
    include_str!("../mazes/symbols.txt"),
    include_str!("../mazes/numbers.txt"),
    include_str!("../mazes/code.txt"),
    include_str!("../mazes/drawings.txt"),
    include_str!("../mazes/ends.txt"),
    include_str!("../mazes/legends.txt"),
    include_str!("../mazes/rooms.txt"),
    include_str!("../mazes/tiles.txt"),
    include_str!("../mazes/choices.txt"),
];

pub struct Sample {
    name: &'static str,
    pub text: &'static str,
    pub options: ReadOptions,
    remark: &'static str,
    maze: &'static str,
}

pub fn samples() -> impl Iterator<Item = Sample> {
    FILES.iter().flat_map(|file| file[4..].split("\n=== ")).map(|sample| {
        let (name, rest) = sample.split_once('\n').unwrap();
        let (text, outcome) = rest.split_once("\n-->").unwrap();
        let (remark, maze) = outcome.split_once('\n').unwrap_or((outcome, ""));
        let options = name.split_once(", tiles ").map(|(_, tiles)| with_tiles(tiles)).unwrap_or_default();
        Sample { name, text, options, remark: remark.trim(), maze: maze.trim() }
    })
}

fn account(outcome: Result<Reading>) -> String {
    outcome.map_or_else(
        |error| error.to_string(),
        |reading| reading.notes.iter().fold(shown(&reading.maze), |text, note| format!("{text}\n{note}")),
    )
}

#[test]
fn each_sample_gives_its_maze_or_its_error() {
    let mut failures = Vec::new();
    for Sample { name, text, options, remark, maze: expected } in samples() {
        let outcome = Reading::of_text(text, &options);
        let is_right = match &outcome {
            Ok(Reading { maze, notes, doubts, .. }) => {
                let has_note = |words| notes.iter().any(|note| note.to_string().contains(words));
                let has_doubt =
                    |words| doubts.iter().any(|doubt| doubt.to_string().contains(words)) && has_note(words);
                shown(maze) == expected
                    && remark.strip_prefix("note ").is_none_or(has_note)
                    && remark.strip_prefix("doubt ").map_or(doubts.is_empty(), has_doubt)
                    && (remark != "no notes" || notes.is_empty())
            }
            Err(error) => error
                .position()
                .is_some_and(|at| remark == format!("{} {}:{}", error.code(), at.line, at.column)),
        };
        if !is_right {
            failures.push(format!("{name}:\n{}", account(outcome)));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn saving_and_pasting_change_nothing() {
    type Change = fn(&str) -> String;
    let changes: [(&str, Change); 8] = [
        ("Windows", |text| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))),
        ("blank lines", |text| format!("\n \n{text}\n\n\t\n")),
        ("trailing spaces", |text| text.replace('\n', "  \n") + " "),
        ("an indent", |text| format!("    {}", text.replace('\n', "\n    "))),
        ("a tab indent", |text| format!("\t{}", text.replace('\n', "\n\t"))),
        ("a title", |text| format!("Homework 3, question 2 (10 points)\n{text}")),
        ("a fence", |text| format!("```\n{text}\n```")),
        ("no-break spaces", |text| text.replace(' ', "\u{a0}")),
    ];
    let mut failures = Vec::new();
    for Sample { name, text, options, maze, .. } in samples().filter(|sample| !sample.maze.is_empty()) {
        for (change, apply) in changes {
            let outcome = Reading::of_text(&apply(text), &options);
            if !outcome.as_ref().is_ok_and(|reading| shown(&reading.maze) == maze) {
                failures.push(format!("{name}, with {change}:\n{}", account(outcome)));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn the_manual_s_examples_are_the_mazes_it_says() {
    let fences = include_str!("../../../../docs/formats.md").split("```").skip(1).step_by(2);
    let mazes: Vec<String> = fences.map(|fence| read(fence.split_once('\n').unwrap().1)).collect();
    let (drawing, others) = mazes.split_last().unwrap();
    assert_eq!(others, [".#.\n..."; 7]);
    assert_eq!(drawing, "#####\n#S.G#\n#####");
}
