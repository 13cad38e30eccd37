//! Files as students and teachers have them. They belong to their authors, so they live beside the repository.

use std::fs;
use std::path::{Path, PathBuf};

use mazewalk_base::Result;
use mazewalk_formats::{ReadOptions, Reading};
use mazewalk_grid::{Cell, Maze, Mode, Query, Solver};
use serde_json::Value;

use crate::reading;

fn shared(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    if !path.exists() {
        println!("skipped: ../shared/data/{name} is absent");
    }
    Some(path).filter(|path| path.exists())
}

fn entries(path: &Path) -> Vec<Value> {
    let entries: Vec<Value> = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert!(!entries.is_empty());
    entries
}

fn cell(pair: &Value) -> Cell {
    Cell::new(pair[0].as_u64().unwrap() as u32, pair[1].as_u64().unwrap() as u32)
}

fn options(entry: &Value) -> ReadOptions {
    ReadOptions {
        numbers: entry["read"]["numbers"].as_str().map(|word| word.parse().unwrap()),
        tiles: serde_json::from_value(entry["read"]["tiles"].clone()).unwrap(),
        start: entry.get("start").map(cell),
        goals: entry["goals"].as_array().map(|goals| goals.iter().map(cell).collect()),
    }
}

fn read(path: &Path, options: &ReadOptions) -> Result<Maze> {
    if image::ImageFormat::from_path(path).is_err() {
        return Ok(Reading::of_text(&fs::read_to_string(path).unwrap(), options)?.maze);
    }
    let picture = image::open(path).unwrap().into_rgba8();
    let maze = Reading::of_image(picture.width() as usize, picture.height() as usize, &picture)?.maze;
    Ok(Maze {
        start: options.start.or(maze.start),
        goals: options.goals.clone().unwrap_or(maze.goals),
        ..maze
    })
}

fn check(maze: &Maze, query: &Query, expected: &Value, name: &str) {
    if let Some(size) = expected.get("size") {
        assert_eq!(Cell::new(maze.grid.rows(), maze.grid.cols()), cell(size), "{name}");
    }
    let mut solver = Solver::default();
    let cost = solver.solve(maze, query).unwrap().paths.first().map(|path| path.cost);
    assert_eq!(cost, expected["cost"].as_f64(), "{name}");
    for (key, mode) in [("shortestPaths", Mode::AllShortest), ("allPaths", Mode::AllPaths)] {
        if let Some(count) = expected[key].as_str() {
            assert_eq!(
                solver.count(maze, &Query { mode, ..query.clone() }).unwrap().to_string(),
                count,
                "{name}"
            );
        }
    }
}

#[test]
fn each_file_gives_its_expected_answer() {
    let Some(folder) = shared("mazes") else { return };
    for entry in entries(&folder.join("expected.json")) {
        let name = entry["file"].as_str().unwrap();
        let path = folder.join(name);
        if let Some(code) = entry["errorWithoutRead"].as_str() {
            assert_eq!(read(&path, &ReadOptions::default()).unwrap_err().code().name(), code, "{name}");
        }
        let maze = read(&path, &options(&entry)).unwrap_or_else(|error| panic!("{name}: {error}"));
        let mut query = Query::default();
        if let Some(options) = entry.get("options") {
            query.diagonal = options["diagonal"].as_str().unwrap().parse().unwrap();
            query.move_cost = options["moveCost"].as_str().unwrap().parse().unwrap();
        }
        check(&maze, &query, &entry, name);
    }
}

#[test]
fn each_text_that_was_misread_gives_its_expected_answer() {
    let Some(path) = shared("misreads.json") else { return };
    for entry in entries(&path) {
        let name = entry["kind"].as_str().unwrap();
        match Reading::of_text(entry["text"].as_str().unwrap(), &options(&entry)) {
            Ok(reading) => check(&reading.maze, &Query::default(), &entry["expect"], name),
            Err(error) => assert_eq!(entry["expect"]["error"], error.code().name(), "{name}: {error}"),
        }
    }
}

#[test]
fn a_moving_ai_map_is_open_where_its_text_has_a_dot() {
    let Some(folder) = shared("movingai") else { return };
    for name in ["arena.map", "Berlin_0_512.map", "brc202d.map"] {
        let text = fs::read_to_string(folder.join(name)).unwrap();
        let dots = text.lines().skip(4).flat_map(str::bytes).map(|byte| byte == b'.');
        let grid = reading(&text).unwrap().maze.grid;
        assert!(grid.cells().map(|cell| grid.is_open(cell)).eq(dots), "{name}");
    }
}
