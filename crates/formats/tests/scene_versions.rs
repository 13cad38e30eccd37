//! What version 2 added to scenes, and that version 1 is none the worse for it.

use mazewalk_formats::scene::{Key, Scene};
use mazewalk_formats::{ReadOptions, Reading};
use mazewalk_grid::{Cell, Conventions, Course, DfsOrder, ErrorCode, Mode, Repeats};

fn scene(keys: &str) -> Scene {
    Scene::read(&format!("{keys}\nS..\n..G")).unwrap()
}

#[test]
fn a_scene_is_written_in_the_oldest_version_that_can_say_it() {
    let version = |scene: &Scene| scene.to_string().lines().next().unwrap().to_owned();
    for keys in ["", "version: 2", "algorithm: dfs\ntie-break: last-in\npanels: all", "label: iddfs by name"]
    {
        assert_eq!(version(&scene(keys)), "version: 1", "{keys}");
    }
    let later = [
        "course: cs50",
        "repeats: tree",
        "goal-test: generation",
        "dfs-order: last",
        "depth-limit: 0",
        "backtracking: true",
        "frontier-paths: true",
        "any-angle: true",
        "coordinates: x-y",
        "algorithm: iddfs",
        "compare: bfs iddfs",
        "tie-break: name",
        "panels: code tree",
    ];
    for keys in later {
        let mut read = scene(keys);
        assert_eq!(read.to_string(), format!("version: 2\n{keys}\nS..\n..G\n"));
        assert_eq!(Scene::read(&read.to_string()).unwrap(), read);
        read.set(keys.split_once(':').unwrap().0.parse().unwrap(), "").unwrap();
        assert_eq!(version(&read), "version: 1", "{keys}");
    }
}

#[test]
fn a_title_stays_a_title_when_its_word_becomes_a_key() {
    let titles = [
        "Course: CS101",
        "Course: CS50 AI",
        "Course: Data structures",
        "Courses: 2",
        "Backtracking",
        "Repeats: none allowed",
        "Coordinates: counted from the top",
    ];
    for title in titles {
        assert_eq!(scene(title).values().count(), 0, "{title}");
    }
    for slip in ["course: cs101", "cuorse: cs50x", "depth-limit: deep", "coordinates: x-y row-col"] {
        let text = format!("{slip}\nS.G");
        assert_eq!(Scene::read(&text).unwrap_err().code(), ErrorCode::InvalidOption, "{slip}");
        assert!(Reading::of_text(&text, &ReadOptions::default()).is_ok(), "{slip}");
    }
}

#[test]
fn conventions_are_read_however_they_are_typed() {
    for (typed, clean) in [
        ("Course: CS 188", "course: cs188"),
        ("goal test = generation", "goal-test: generation"),
        ("depthLimit: 3", "depth-limit: 3"),
        ("backtracking", "backtracking: true"),
        ("coordinates: (x, y), from 1, y up", "coordinates: x-y from-1 y-up"),
    ] {
        assert_eq!(scene(typed).to_string(), format!("version: 2\n{clean}\nS..\n..G\n"));
    }
}

#[test]
fn each_search_of_a_comparison_takes_the_conventions_that_it_can() {
    let queries = scene("compare: bfs dfs jps\ncourse: cs50\nrepeats: skip\ndfs-order: first").queries();
    let general =
        Conventions { course: Some(Course::Cs50), repeats: Some(Repeats::Skip), ..Default::default() };
    let taken: Vec<_> = queries.iter().map(|query| query.conventions).collect();
    assert_eq!(
        taken,
        [general, Conventions { dfs_order: Some(DfsOrder::First), ..general }, Default::default()]
    );
    // It is left for the search to refuse, so that the author hears of it.
    assert_eq!(scene("algorithm: bfs\ndepth-limit: 2").queries()[0].conventions.depth_limit, Some(2));
    assert_eq!(Scene::read("course: aima\nS..").unwrap().queries()[0].mode, Mode::Shortest);
}

#[test]
fn coordinates_rename_cells_for_the_reader_alone() {
    for (words, name) in [
        ("", "(1,4)"),
        ("x-y", "(4,1)"),
        ("from-1", "(2,5)"),
        ("y-up", "(6,4)"),
        ("y-up from-1 x-y", "(5,7)"),
    ] {
        let mut scene = scene("start: 0,1");
        scene.set(Key::Coordinates, words).unwrap();
        assert_eq!(scene.coordinates().name(Cell::new(1, 4), 8), name);
        assert!(scene.to_string().ends_with(".S.\n..G\n"));
    }
}
