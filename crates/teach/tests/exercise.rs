use mazewalk_formats::scene::Scene;
use mazewalk_grid::trace::{Reason, Trace};
use mazewalk_teach::{Choice, judge_choice, variant};

const EXITS: &str = "#S######\n#......#\n#.####.#\n#....#..\n####..##\n#####.##\n##....##\n##.#####";

#[test]
fn a_wrong_next_cell_is_explained() {
    let scene = Scene::read("S..\n.#.\n..G").unwrap();
    let trace = Trace::record(scene.maze().unwrap(), &scene.queries()[0]).unwrap();
    let guess = |row: u32, col: u32| judge_choice((*trace).at(1), 3 * row + col, (row, col) == (1, 1));
    assert!(matches!(guess(0, 1), Choice::Right));
    assert!(
        matches!(guess(1, 0), Choice::Later { reason: Reason::FrontOfQueue, first, .. } if first.node() == 1)
    );
    assert!(matches!(guess(0, 0), Choice::AlreadyTaken(1)));
    assert!(matches!(guess(1, 1), Choice::Wall));
    assert!(matches!(guess(2, 2), Choice::NotReached));
}

#[test]
fn each_seed_gives_another_maze_of_similar_difficulty() {
    let scene = Scene::read(EXITS).unwrap();
    let query = &scene.queries()[0];
    let mut seen = vec![scene.maze().unwrap().clone()];
    for seed in 1..=30 {
        let maze = variant(scene.maze().unwrap(), query, seed).unwrap();
        let solution = mazewalk_grid::Solver::default().solve(&maze, query).unwrap();
        assert_eq!((maze.grid.open_count(), solution.paths.len()), (23, 2));
        assert!((20..=26).contains(&solution.stats.expanded));
        assert_eq!(maze, variant(scene.maze().unwrap(), query, seed).unwrap());
        assert!(!seen.contains(&maze), "seed {seed} repeats a maze");
        seen.push(maze);
    }
}
