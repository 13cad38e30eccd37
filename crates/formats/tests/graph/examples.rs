//! An example is `@@ title`, its text, and then `@= ` our own form with `; ` between its lines, or `@! ` an
//! error's kind and line. `@notes` lists the notes' kinds. A title may add "(directed: false)", and "(not plain)"
//! for a text that is left to be a maze.

use mazewalk_base::Said;
use mazewalk_formats::graph::{Note, Options, Problem, is_graph, read, write};
use mazewalk_formats::{ReadOptions, Reading};

const FILES: [&str; 4] = [
    include_str!("own.txt"),
    include_str!("code.txt"),
    include_str!("tables.txt"),
    include_str!("languages.txt"),
];

/// Each one's title, text and expectations.
pub fn examples() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    FILES.into_iter().flat_map(|file| file.split("@@ ").skip(1)).map(|example| {
        let (title, rest) = example.split_once('\n').unwrap();
        let (text, expected) = rest.split_at(rest.find("\n@").unwrap());
        (title, text, expected.trim())
    })
}

fn outcome(text: &str, options: &Options, with_notes: bool) -> String {
    let kind =
        |said: Said| serde_json::to_value(said).unwrap()["detail"]["kind"].as_str().unwrap().to_owned();
    match read(text, options) {
        Ok(reading) => {
            let notes = reading.notes.into_iter().map(|note| format!(" {}", kind(Said::of(note))));
            let notes =
                if with_notes { format!("\n@notes{}", notes.collect::<String>()) } else { String::new() };
            format!("@= {}{notes}", write(&reading.network).trim_end().replace('\n', "; "))
        }
        Err(error) => {
            let line = error.position().map_or(String::new(), |at| format!(" {}", at.line));
            format!("@! {}{line}", kind(Said::from(&error)))
        }
    }
}

#[test]
fn each_example_reads_as_written_however_it_is_saved() {
    let mut failures = Vec::new();
    for (title, text, expected) in examples() {
        let options =
            Options { directed: title.contains("(directed: false)").then_some(false), ..Options::default() };
        let from_windows = format!("\u{feff}{}\r\n\r\n", text.replace('\n', " \r\n"));
        let indented = format!("  {}", text.replace('\n', "\n  "));
        for text in [text, &from_windows, &indented] {
            let found = outcome(text, &options, expected.contains("@notes"));
            if found != expected || is_graph(text) == title.contains("(not plain)") {
                failures.push(format!("{title}: is_graph {}\n{found}\n{expected}\n", is_graph(text)));
                break;
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn options_correct_what_is_assumed() {
    let pairs = "{1: [(2, 3)], 2: [(3, 1)], 3: []}";
    assert!(
        read(pairs, &Options::default())
            .unwrap()
            .notes
            .contains(&Note::AssumedPairOrder { cost_first: false })
    );
    let cost_first = Options { cost_first: Some(true), directed: Some(true), ..Options::default() };
    assert_eq!(outcome(pairs, &cost_first, true), "@= 1 -> 3 2; 2 -> 1 3\n@notes");
    let as_matrix = |matrix| Options { matrix: Some(matrix), ..Options::default() };
    assert_eq!(outcome("1,2\n3,4", &as_matrix(true), false), "@= 0 -> 0; 0 -> 1 2; 1 -> 0 3; 1 -> 1 4");
    assert_eq!(outcome("0,1\n2,0", &as_matrix(false), false), "@= 0 -> 1; 2 -> 0");
}

#[test]
fn mazes_that_resemble_graphs_are_left_alone() {
    for maze in [
        "S -> G\n# # # #\n# S G #\n# # # #",
        "S -> G\nS..\n.#G",
        "A: the start, A\nB: the goal, B\n#####\n#A B#\n#####",
        "Path from S to G\n0 1 0 0 0\n0 0 0 1 0",
        "Start to End\n0 1 0\n0 0 0",
        "o--o\n|S |\no  o\n|G |\no--o",
        "1: 0 1 0\n2: 0 0 1",
        "S,O,X\nX,O,G",
        "3 3\n1 2 3\n2 3 1\n3 1 2",
        "{0: [0, 1, 0], 1: [0, 0, 0]}",
        r#"{"maze": ["S..", ".#G"], "start": [0, 0], "goal": [1, 2]}"#,
        "[[{'isStart': true, 'isEnd': false}],\n[{'isStart': false, 'isEnd': true}]]",
        r#"{"a": ["SOX", "XOG"]}"#,
        r#"[["S", "O"], ["X", "G"]]"#,
        r#"{"(0, 0)": {"north": false, "east": true}, "(0, 1)": {"north": false, "west": true}}"#,
        "turns = {'N': ['E', 'W'], 'E': ['N', 'S']}\nmaze = [[0, 1, 0], [0, 0, 0]]",
        "turns = {'N': ['E', 'W'], 'E': ['N', 'S']}\nmaze = \"\"\"\nS..#\n.#.G\n\"\"\"",
        "struct graph { int n; };\nint maze[2][3] = {{0, 1, 0}, {0, 0, 0}};\nint f(struct graph *g) { return g->n--; }",
    ] {
        assert!(!is_graph(maze), "{maze}");
    }
}

#[test]
fn the_maze_reader_points_a_graph_to_network() {
    let error =
        Reading::of_text("{'A': ['B', 'C'], 'B': ['C'], 'C': []}", &ReadOptions::default()).unwrap_err();
    assert_eq!(error.problem(), Some(&Problem::GraphNotMaze));
    assert!(error.to_string().contains("Network"));
}
