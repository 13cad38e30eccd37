//! Files as students and teachers have them. They belong to their authors, so they live beside the repository.

use std::fs;
use std::path::{Path, PathBuf};

use mazewalk_core::{Cell, Maze, Mode, Numbers, Query};
use serde_json::Value;

fn folder(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    if !folder.is_dir() {
        println!("skipped: ../shared/data/{name} is absent");
    }
    Some(folder).filter(|folder| folder.is_dir())
}

fn read(path: &Path, numbers: Option<Numbers>) -> mazewalk_core::Result<Maze> {
    if image::ImageFormat::from_path(path).is_err() {
        return Maze::read(&fs::read_to_string(path).unwrap(), numbers);
    }
    let picture = image::open(path).unwrap().into_rgba8();
    Maze::from_image(picture.width() as usize, picture.height() as usize, &picture)
}

fn cell(pair: &Value) -> Cell {
    Cell::new(pair[0].as_u64().unwrap() as u32, pair[1].as_u64().unwrap() as u32)
}

#[test]
fn each_file_gives_its_expected_answer() {
    let Some(folder) = folder("mazes") else { return };
    let entries: Vec<Value> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(!entries.is_empty());
    for entry in entries {
        let name = entry["file"].as_str().unwrap();
        let path = folder.join(name);
        if let Some(code) = entry["errorWithoutRead"].as_str() {
            assert_eq!(read(&path, None).unwrap_err().code().name(), code, "{name}");
        }
        let numbers = entry["read"]["numbers"].as_str().map(|word| word.parse().unwrap());
        let mut maze = read(&path, numbers).unwrap_or_else(|error| panic!("{name}: {error}"));
        if let Some(size) = entry.get("size") {
            assert_eq!(Cell::new(maze.grid.rows(), maze.grid.cols()), cell(size), "{name}");
        }
        maze.start = entry.get("start").map(cell).or(maze.start);
        if let Some(goals) = entry["goals"].as_array() {
            maze.goals = goals.iter().map(cell).collect();
        }
        let mut query = Query::default();
        if let Some(options) = entry.get("options") {
            query.diagonal = options["diagonal"].as_str().unwrap().parse().unwrap();
            query.move_cost = options["moveCost"].as_str().unwrap().parse().unwrap();
        }
        let cost = maze.solve(&query).unwrap().paths.first().map(|path| path.cost);
        assert_eq!(cost, entry["cost"].as_f64(), "{name}");
        for (key, mode) in [("shortestPaths", Mode::AllShortest), ("allPaths", Mode::AllPaths)] {
            if let Some(count) = entry[key].as_str() {
                assert_eq!(
                    maze.count(&Query { mode, ..query.clone() }).unwrap().to_string(),
                    count,
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn a_moving_ai_map_is_open_where_its_text_has_a_dot() {
    let Some(folder) = folder("movingai") else { return };
    for name in ["arena.map", "Berlin_0_512.map", "brc202d.map"] {
        let text = fs::read_to_string(folder.join(name)).unwrap();
        let dots = text.lines().skip(4).flat_map(str::bytes).map(|byte| byte == b'.');
        let grid = text.parse::<Maze>().unwrap().grid;
        assert!(grid.cells().map(|cell| grid.is_open(cell)).eq(dots), "{name}");
    }
}
