//! Random mazes, written out in each form and read back.

use mazewalk_formats::{Format, write};
use mazewalk_grid::{Cell, Generator, Grid, Maze};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{read, reading, shown};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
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
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_format_reads_back(maze in any_maze()) {
        for &format in Format::ALL {
            let text = write((&maze).into(), format);
            let expected = if format == Format::Json { Maze::from(maze.grid.clone()) } else { maze.clone() };
            prop_assert_eq!(read(&text), shown(&expected), "{}", text);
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
                prop_assert_eq!(read(&text), shown(&expected.clone().into()), "{}", text);
            }
        }
    }
}

#[test]
fn costs_that_count_up_are_not_read_back_as_labels() {
    for rows in [".23\n#..", ".#.\n2..\n3.#", "2#.\n3..\n4.#", ".,2,3\n10,.,."] {
        let maze = reading(&format!("version: 1\n{rows}")).unwrap().maze;
        for &format in Format::ALL {
            assert_eq!(read(&write((&maze).into(), format)), shown(&maze), "{rows} as {format}");
        }
    }
}

/// `A`, `B`, `C` and `D` stand for the start's row and column and the goal's.
const SPELLINGS: [&str; 12] = [
    "start = (A, B)\ngoal = (C, D)",
    "start, end = (A, B), (C, D)",
    "sr, sc, er, ec = A, B, C, D",
    "int startRow = A, startCol = B;\nint endRow = C, endCol = D;",
    "#define START_ROW A\n#define START_COL B\n#define EXIT_ROW C\n#define EXIT_COL D",
    "const start = { row: A, col: B }, target = { col: D, row: C };",
    "const start = { x: B, y: A };\nconst end = { x: D, y: C };\nlet cell = maze[y][x];",
    "int sx = A, sy = B, ex = C, ey = D;\nint cell = maze[x][y];",
    "pair<int, int> src = make_pair(A, B);\npair<int, int> dest = make_pair(C, D);",
    "int[] entrance = new int[]{A, B};\nint[] exit = new int[]{C, D};",
    "\"start\": [A.0, B.0], \"goal\": [\"C\", \"D\"]",
    "The start is at (A, B) and the exit is at (C, D).",
];

/// `W` and `F` stand for the wall's number and the floor's.
const LEGENDS: [&str; 7] = [
    "# W = wall, F = path",
    "// F: open, W: blocked",
    "/* W is a wall and F is free */",
    "# walls are W",
    "% F means that you can walk there",
    "// W表示墙，F表示通路",
    "const int WALL = W;",
];

fn rows_of(grid: &Grid, cell: impl Fn(Cell) -> String, separator: &str) -> Vec<String> {
    let row = |row| (0..grid.cols()).map(|col| cell(Cell::new(row, col))).collect::<Vec<_>>().join(separator);
    (0..grid.rows()).map(row).collect()
}

/// The walls of each room of a carved maze, as north, east, south and west.
fn rooms_of(grid: &Grid) -> Vec<Vec<[bool; 4]>> {
    let room = |row: u32, col: u32| {
        [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
            .map(|side| !grid.is_open(side.into()))
    };
    let odd = |length| (1..length).step_by(2);
    odd(grid.rows()).map(|row| odd(grid.cols()).map(|col| room(row, col)).collect()).collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn named_ends_and_a_stated_legend_are_used(
        (rows, cols, seed) in (5..12usize, 5..12usize, any::<u64>()),
        legend in prop::sample::select(&LEGENDS),
        wall in 0..2u8,
        comes_first: bool,
    ) {
        let maze = Maze::generate(Generator::Wilson, rows, cols, seed, 0.2)?;
        let (start, goal) = (maze.start.unwrap(), maze.goals[0]);
        let legend = legend.replace("F", &(1 - wall).to_string()).replace("WALL", "*#").replace("W", &wall.to_string()).replace("*#", "WALL");
        let number = |cell| (wall ^ u8::from(maze.grid.is_open(cell))).to_string();
        let array = format!("{legend}\nmaze = [[{}]]", rows_of(&maze.grid, number, ", ").join("],\n  ["));
        for spelling in SPELLINGS {
            let value = |word: &str| match word.split_at(word.len().min(1)) {
                (letter @ ("A" | "B" | "C" | "D"), rest) if !rest.starts_with(char::is_alphabetic) => {
                    let values = [start.row, start.col, goal.row, goal.col];
                    format!("{}{rest}", values[usize::from(letter.as_bytes()[0] - b'A')])
                }
                _ => word.into(),
            };
            let ends: String = spelling.split_inclusive([' ', '(', '[', '{', '"']).map(value).collect();
            let text = if comes_first { format!("{ends}\n{array}") } else { format!("{array}\n{ends}") };
            prop_assert_eq!(read(&text), shown(&maze), "{}", text);
            prop_assert_eq!(reading(&text)?.doubts, [], "{}", text);
        }
    }

    #[test]
    fn rooms_read_back(
        (rows, cols, seed) in (2..7usize, 3..7usize, any::<u64>()),
        bits in Just([1u8, 2, 4, 8]).prop_shuffle(),
    ) {
        let carved = Maze::generate(Generator::Kruskal, 2 * rows + 1, 2 * cols + 1, seed, 0.0)?.grid;
        let is_rim = |cell: Cell| cell.row.is_multiple_of(carved.rows() - 1) || cell.col.is_multiple_of(carved.cols() - 1);
        let grid = Grid::from_fn(2 * rows + 1, 2 * cols + 1, |cell| is_rim(cell) || !carved.is_open(cell))?;
        let rooms = rooms_of(&grid);
        let table = |room: &dyn Fn(usize, usize, [bool; 4]) -> String, between: &str, line_break: &str| {
            let row = |(row, rooms): (usize, &Vec<_>)| {
                rooms.iter().enumerate().map(|(col, &walls)| room(row, col, walls)).collect::<Vec<_>>().join(between)
            };
            rooms.iter().enumerate().map(row).collect::<Vec<_>>().join(line_break)
        };
        let sum = |walls: [bool; 4]| (0..4).map(|side| u8::from(walls[side]) * bits[side]).sum::<u8>();
        let pyamaze = |row, col, walls: [bool; 4]| {
            let [n, e, s, w] = walls.map(|is_wall| u8::from(!is_wall));
            format!("\"({}, {})\",{e},{w},{n},{s}", row + 1, col + 1)
        };
        let mut texts = vec![
            format!("[[{}]]", table(&|_, _, [n, e, s, w]| format!(r#"{{"top":{n},"right":{e},"bottom":{s},"left":{w}}}"#), ",", "],[")),
            format!("[[{}]]", table(&|_, _, [n, e, s, w]| format!("{{N: {}, S: {}, E: {}, W: {}}}", !n, !s, !e, !w), ",", "],[")),
            format!("[{}]", table(&|y, x, walls| format!(r#"{{"x":{x},"y":{y},"walls":{walls:?}}}"#), ",", ",")),
            format!("cell,E,W,N,S\n{}", table(&pyamaze, "\n", "\n")),
        ];
        // Numbers below 10 alone would be costs.
        if rooms.iter().flatten().any(|&walls| sum(walls) > 9) {
            texts.push(table(&|_, _, walls| format!("{:x}", sum(walls)), "", "\n"));
            texts.push(table(&|_, _, walls| sum(walls).to_string(), " ", "\n"));
        }
        for text in texts {
            let found = reading(&text)?;
            prop_assert!(found.has_thin_walls, "{}", text);
            prop_assert_eq!(shown(&found.maze.grid.into()), shown(&grid.clone().into()), "{}", text);
        }
    }
}
