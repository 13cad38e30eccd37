//! Any text is a maze or an error, and a maze reads back from every format.

#![no_main]

use mazewalk_core::{Format, Maze, Numbers};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let numbers = Numbers::ALL.get(text.len() % 8).copied();
    match Maze::read(text, numbers) {
        Ok(maze) if maze.grid.cell_count() <= 400 => {
            let format = Format::ALL[text.len() % Format::ALL.len()];
            let copy: Maze = maze.write(format).parse().expect("what is written can be read");
            let cells = |maze: &Maze| -> Vec<_> {
                maze.grid
                    .cells()
                    .map(|cell| (cell, maze.grid.is_open(cell).then(|| maze.grid.cost(cell))))
                    .collect()
            };
            assert_eq!(cells(&copy), cells(&maze), "{format}");
        }
        Ok(_) => {}
        Err(error) => assert!(error.position().is_none_or(|at| at.line as usize <= text.len() + 2)),
    }
});
