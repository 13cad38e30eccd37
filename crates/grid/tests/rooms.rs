//! A search of rooms is checked against the search of the cells that they stand for.

use mazewalk_formats::{ReadOptions, Reading};
use mazewalk_grid::rooms::{are_rooms, cell_of, cells_of, rooms_of};
use mazewalk_grid::{Algorithm, Cell, Direction, Generator, Maze, Mode, Query, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(text: &str) -> Maze {
    Reading::of_text(text, &ReadOptions::default()).unwrap().maze
}

/// Its ends are in gaps of the outer wall, each half a move from its room.
fn generated() -> impl Strategy<Value = Maze> {
    (2..6usize, 2..6usize, any::<u64>(), 0.0..0.6).prop_map(|(rows, cols, seed, loops)| {
        Maze::generate(Generator::Kruskal, 2 * rows + 1, 2 * cols + 1, seed, loops).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_move_between_rooms_is_two_between_cells(cells in generated()) {
        let (rooms, mut solver) = (rooms_of(&cells).unwrap(), Solver::default());
        let by_cells = solver.solve(&cells, &Query::default()).unwrap().paths[0].steps();
        for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::Astar, Algorithm::IdaStar] {
            let path = &solver.solve(&rooms, &Query { algorithm, ..Query::default() }).unwrap().paths[0];
            prop_assert_eq!(2 * path.steps() + 2, by_cells);
            for pair in path.cells.windows(2) {
                prop_assert!(cells.grid.is_open(cell_of(pair[0]).neighbor(pair[0].direction_to(pair[1]).unwrap())));
            }
        }
    }

    #[test]
    fn both_forms_have_as_many_paths(cells in generated()) {
        let (rooms, mut solver) = (rooms_of(&cells).unwrap(), Solver::default());
        for mode in [Mode::AllShortest, Mode::AllPaths] {
            let query = Query { mode, ..Query::default() };
            prop_assert_eq!(solver.count(&rooms, &query).unwrap(), solver.count(&cells, &query).unwrap());
        }
    }

    #[test]
    fn rooms_give_their_cells_back(cells in generated()) {
        prop_assert!(are_rooms(&cells));
        prop_assert_eq!(cells_of(&rooms_of(&cells).unwrap(), &cells).unwrap(), cells);
    }
}

#[test]
fn only_a_gap_in_the_outer_wall_is_an_exit() {
    let rooms = rooms_of(&read("#.#####\n#.....#\n###.###\n#......\n#######")).unwrap();
    let query = Query { mode: Mode::AllExits, ..Query::default() };
    let paths = Solver::default().solve(&rooms, &query).unwrap().paths;
    let cells: Vec<_> = paths.iter().map(|path| path.cells.clone()).collect();
    assert_eq!(cells, [[(0, 0), (0, 1), (1, 1), (1, 2)].map(Cell::from)]);
}

#[test]
fn an_end_leaves_its_gap_when_that_is_walled_up() {
    let cells = read("#S###\n#...#\n###G#");
    let mut rooms = rooms_of(&cells).unwrap();
    rooms.grid.set_partition(Cell::new(0, 0), Direction::N, true).unwrap();
    assert_eq!(cells_of(&rooms, &cells).unwrap(), read("#####\n#S..#\n###G#"));
}

#[test]
fn cells_that_lines_would_misrepresent_are_no_rooms() {
    assert!(
        are_rooms(&read("#####\n#S..#\n#...#\n#..G#\n#####")),
        "a post with no wall at it may be missing"
    );
    for text in
        ["#####\n#S#.#\n#...#\n#.#G#\n#####", "#####\n#S5G#\n#####", "####\n#SG#\n####", "S..\n...\n..G"]
    {
        assert!(!are_rooms(&read(text)), "{text}");
    }
}
