//! The text readers, on the samples in `mazes/` and on the forms that saving and pasting give them.
//!
//! A sample is `=== name`, its text, then `-->` and the maze it holds. After the arrow may come `no notes`, `note`
//! and words that a note must have, or an error's code, line and column.

use mazewalk_core::{Cell, ErrorCode, Format, Grid, MAX_TEXT_BYTES, Maze, Numbers};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SAMPLES: [&str; 4] = [
    include_str!("mazes/symbols.txt"),
    include_str!("mazes/numbers.txt"),
    include_str!("mazes/code.txt"),
    include_str!("mazes/drawings.txt"),
];

struct Sample {
    name: &'static str,
    text: &'static str,
    remark: &'static str,
    maze: &'static str,
}

fn samples() -> impl Iterator<Item = Sample> {
    SAMPLES.iter().flat_map(|file| file[4..].split("\n=== ")).map(|sample| {
        let (name, rest) = sample.split_once('\n').unwrap();
        let (text, outcome) = rest.split_once("\n-->").unwrap();
        let (remark, maze) = outcome.split_once('\n').unwrap_or((outcome, ""));
        Sample { name, text, remark: remark.trim(), maze: maze.trim() }
    })
}

fn read(text: &str) -> String {
    text.parse::<Maze>().map_or_else(|error| error.to_string(), |maze| maze.to_string())
}

#[test]
fn each_sample_gives_its_maze_or_its_error() {
    let mut failures = Vec::new();
    for Sample { name, text, remark, maze: expected } in samples() {
        let outcome = text.parse::<Maze>();
        let is_right = match &outcome {
            Ok(maze) => {
                let has_note = |words| maze.notes.iter().any(|note| note.contains(words));
                maze.to_string() == expected
                    && remark.strip_prefix("note ").is_none_or(has_note)
                    && (remark != "no notes" || maze.notes.is_empty())
            }
            Err(error) => error
                .position()
                .is_some_and(|at| remark == format!("{} {}:{}", error.code(), at.line, at.column)),
        };
        if !is_right {
            failures.push(format!("{name}:\n{}\n{:?}", read(text), outcome.map(|maze| maze.notes).ok()));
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
    for Sample { name, text, maze, .. } in samples().filter(|sample| !sample.maze.is_empty()) {
        for (change, apply) in changes {
            let found = read(&apply(text));
            if found != maze {
                failures.push(format!("{name}, with {change}:\n{found}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn what_only_claims_to_be_a_maze_is_refused() {
    let code = |text: &str| text.parse::<Maze>().unwrap_err().code();
    assert_eq!(code(""), ErrorCode::InvalidGrid);
    assert_eq!(code(" \n,,\n"), ErrorCode::InvalidGrid);
    assert_eq!(code("[[]]"), ErrorCode::InvalidGrid);
    assert!(read(&"[".repeat(1_000_000)).starts_with("Line 1, column 65: The brackets are nested"));
    // One long row would pad all the others.
    assert_eq!(code(&format!("{}{}", "# ".repeat(5000), "\n##".repeat(5000))), ErrorCode::TooLarge);
    assert_eq!(code(&" ".repeat(MAX_TEXT_BYTES + 1)), ErrorCode::TooLarge);
    assert!(read("#\0.\0\n\0#\0.\0").contains("UTF-8"));
    assert!(read("#.\u{fffd}.\n#...").contains("UTF-8"));
}

#[test]
fn arrays_of_numbers_follow_the_documented_defaults() {
    let read = |values: [u16; 4], numbers| {
        Maze::from_numbers(2, 2, &values, numbers).map(|maze| maze.to_string()).map_err(|error| error.code())
    };
    assert_eq!(read([0, 1, 0, 0], None).unwrap(), ".#\n..");
    assert_eq!(read([1, 9, 1, 1], None).unwrap(), ".9\n..");
    assert_eq!(read([0, 9, 1, 1], Some(Numbers::Costs)).unwrap(), "#9\n..");
    assert_eq!(read([2, 0, 1, 3], Some(Numbers::ZeroIsWall)).unwrap(), "S#\n.G");
    assert_eq!(read([2, 0, 1, 3], None), Err(ErrorCode::AmbiguousInput));
    assert_eq!(read([2, 2, 1, 3], Some(Numbers::OneIsWall)), Err(ErrorCode::InvalidGrid));
    assert_eq!(Maze::from_numbers(usize::MAX, 2, &[], None).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn arrays_of_symbols_are_taken_as_they_are() {
    assert_eq!(Maze::from_symbols(2, 2, &[' ', 'X', ' ', ' '], None).unwrap().to_string(), ".#\n..");
    assert_eq!(Maze::from_symbols(1, 3, &['0', '1', 'E'], None).unwrap().to_string(), ".#G");
    let error = Maze::from_symbols(2, 2, &['.', '.', '?', '.'], None).unwrap_err();
    assert!(error.to_string().starts_with("Cell (1,0): \"?\""), "{error}");
}

/// A maze whose markers are on distinct open cells of cost 1, where every format but JSON can say them.
fn any_maze() -> impl Strategy<Value = Maze> {
    (1..8usize, 1..8usize, prop::sample::select(&[1, 1, 3, 9, 12, 65535u16]), 0..=10u32, 0..4usize)
        .prop_flat_map(|(rows, cols, highest, density, markers)| {
            let cell =
                (prop::bool::weighted(f64::from(density) / 10.0), 1..=highest, prop::bool::weighted(0.3));
            prop::collection::vec(cell, rows * cols).prop_map(move |cells| {
                let mut maze = Maze::from(Grid::new(rows, cols).unwrap());
                for (cell, (is_wall, cost, is_marked)) in maze.grid.cells().zip(cells) {
                    if is_wall {
                        maze.grid.set_wall(cell, true).unwrap();
                    } else if is_marked && maze.goals.len() < markers {
                        maze.goals.push(cell);
                    } else {
                        maze.grid.set_cost(cell, cost).unwrap();
                    }
                }
                maze.start = maze.goals.pop_if(|last: &mut Cell| last.col.is_multiple_of(2));
                maze
            })
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_format_reads_back(maze in any_maze()) {
        for &format in Format::ALL {
            let text = maze.write(format);
            let expected = if format == Format::Json { Maze::from(maze.grid.clone()) } else { maze.clone() };
            prop_assert_eq!(read(&text), expected.to_string(), "{}", text);
        }
    }

    #[test]
    fn a_judge_s_layouts_read_back(maze in any_maze(), separator in prop::sample::select(&["", " ", ",", "\t"])) {
        let grid = &maze.grid;
        if grid.rows() < 2 || grid.cols() < 2 || grid.open_count() == 0 { return Ok(()); }
        let expected = Grid::from_fn(grid.rows() as usize, grid.cols() as usize, |cell| !grid.is_open(cell))?;
        for [floor, wall] in [["0", "1"], [".", "#"], ["O", "X"]] {
            let cells: Vec<&str> = grid.cells().map(|cell| if grid.is_open(cell) { floor } else { wall }).collect();
            let rows: Vec<String> = cells.chunks(grid.cols() as usize).map(|row| row.join(separator)).collect();
            let size = format!("{} {}", grid.rows(), grid.cols());
            for text in [rows.join("\n"), format!("{size}\n{}", rows.join("\n")), format!("{size} {}", rows.join(" "))] {
                prop_assert_eq!(read(&text), Maze::from(expected.clone()).to_string(), "{}", text);
            }
        }
    }
}

#[test]
fn the_manual_s_examples_are_the_mazes_it_says() {
    let fences = include_str!("../../../docs/formats.md").split("```").skip(1).step_by(2);
    let mazes: Vec<String> = fences.map(|fence| read(fence.split_once('\n').unwrap().1)).collect();
    let (drawing, others) = mazes.split_last().unwrap();
    assert_eq!(others, [".#.\n..."; 6]);
    assert_eq!(drawing, "#####\n#S.G#\n#####");
}

#[test]
fn costs_that_count_up_are_not_read_back_as_labels() {
    for rows in [".23\n#..", ".#.\n2..\n3.#", "2#.\n3..\n4.#", ".,2,3\n10,.,."] {
        let maze: Maze = format!("version: 1\n{rows}").parse().unwrap();
        for &format in Format::ALL {
            assert_eq!(maze.write(format).parse::<Maze>().as_ref(), Ok(&maze), "{rows} as {format}");
        }
    }
}
