use mazewalk_formats::scene::Scene;
use mazewalk_grid::trace::{Reason, Trace};
use mazewalk_grid::{Cell, Direction, ErrorCode, TieBreak};
use mazewalk_teach::{Choice, Flaw, Marking, Slip, Subject, check, judge_choice, variant};

const EXITS: &str = "#S######\n#......#\n#.####.#\n#....#..\n####..##\n#####.##\n##....##\n##.#####";
const OPEN: &str = "#S..\n#...\n#..G";

fn mark(scene: &str, answer: &str) -> Marking {
    let scene = Scene::read(scene).unwrap();
    check(scene.maze().unwrap(), &scene.queries()[0], answer).unwrap()
}

fn fault(scene: &str, answer: &str) -> Option<(Flaw, usize)> {
    mark(scene, answer).fault.map(|fault| (fault.flaw, fault.at))
}

#[test]
fn a_wrong_next_cell_is_explained() {
    let scene = Scene::read("S..\n.#.\n..G").unwrap();
    let trace = Trace::record(scene.maze().unwrap(), &scene.queries()[0]).unwrap();
    let guess = |row, col| judge_choice(trace.at(1), Cell::new(row, col));
    assert!(matches!(guess(0, 1), Choice::Right));
    assert!(
        matches!(guess(1, 0), Choice::Later { reason: Reason::FrontOfQueue, first, .. } if first.cell() == Cell::new(0, 1))
    );
    assert!(matches!(guess(0, 0), Choice::AlreadyTaken(1)));
    assert!(matches!(guess(1, 1), Choice::Wall));
    assert!(matches!(guess(2, 2), Choice::NotReached));
}

#[test]
fn any_cheapest_path_is_right_in_any_usual_form() {
    for answer in [
        "(0,1) (0,2) (0,3) (1,3) (2,3)",
        "[(0, 1), (1, 1), (1, 2), (2, 2), (2, 3)]",
        "(2,3)<-(2,2)<-(2,1)<-(1,1)<-(0,1)",
        "4\r\n0 1\r\n1 1\r\n2 1\r\n2 2\r\n2 3\r\n",
        "1. 0,1\n2. 1,1\n3. 2,1\n4. 2,2\n5. 2,3",
        "Step 1: (0,1)\nStep 2: (1,1)\nStep 3: (2,1)\nStep 4: (2,2)\nStep 5: (2,3)",
        "[{row: 0, col: 1}, {row: 0, col: 2}, {row: 1, col: 2}, {row: 1, col: 3}, {row: 2, col: 3}]",
        "（0，1）→（1，1）→（2，1）→（2，2）→（2，3）",
        "YES\n4\nRDRD",
        "Path: down, down, right, right",
        "右下下右",
        "EESS",
        "Shortest path length: 4",
    ] {
        assert_eq!(fault(OPEN, answer), None, "{answer}");
    }
}

#[test]
fn the_first_fault_is_found() {
    assert_eq!(fault(OPEN, "(0,2) (0,3) (1,3) (2,3)"), Some((Flaw::WrongStart, 0)));
    assert_eq!(fault(OPEN, "DL"), Some((Flaw::Wall, 2)));
    assert_eq!(fault(OPEN, "RU"), Some((Flaw::Outside, 2)));
    assert_eq!(fault(OPEN, "(0,1) (1,1) (2,1) (2,3)"), Some((Flaw::NotAdjacent, 3)));
    assert_eq!(fault(OPEN, "(0,1) (1,2) (2,3)"), Some((Flaw::NoDiagonals, 1)));
    assert_eq!(fault("diagonal: no-corner-cutting\nS#\n.G", "(0,0) (1,1)"), Some((Flaw::CutsCorner, 1)));
    assert_eq!(fault(OPEN, "DD"), Some((Flaw::Unfinished, 3)));
    assert_eq!(fault(OPEN, "DRURDD"), Some((Flaw::Detour, 3)));
    assert_eq!(mark("S9G\n...", "RR").fault.unwrap().figures, Some((10.0, 4.0)));
    assert_eq!(fault(OPEN, "-1"), Some((Flaw::MissedRoute, 0)));
    assert_eq!(fault("S#G", "No path"), None);
}

#[test]
fn steps_are_no_answer_where_costs_decide() {
    assert_eq!(fault("S5G", "6"), None);
    assert_eq!(fault("S5G", "2"), Some((Flaw::WrongLength, 3)));
}

#[test]
fn any_exit_will_do_only_when_every_exit_is_asked_for() {
    let far = "DDDRRRDRDDLLLD";
    assert_eq!(fault(EXITS, far), None);
    assert_eq!(fault(&format!("mode: shortest\n{EXITS}"), far), Some((Flaw::Detour, 2)));
    assert_eq!(fault("#S#\n...\n###", "(0,1) (1,1) (1,2)\n(0,1) (1,1) (1,0)"), None);
}

#[test]
fn the_usual_causes_are_recognised() {
    let causes = |answer| mark(OPEN, answer).causes;
    assert_eq!(causes("(1,0) (2,0) (3,0) (3,1) (3,2)"), [Slip::Swapped]);
    assert_eq!(causes("(1,2) (1,3) (1,4) (2,4) (3,4)"), [Slip::FromOne]);
    assert_eq!(causes("(2,1) (3,1) (4,1) (4,2) (4,3)"), [Slip::Swapped, Slip::FromOne]);
    assert_eq!(causes("5\nRRDD"), [Slip::CellsCounted]);
    assert_eq!(causes("5"), [Slip::CellsCounted]);
    assert_eq!(causes("7"), []);
}

#[test]
fn a_visiting_order_is_compared_cell_by_cell() {
    let right = mark(OPEN, "(0,1) (0,2) (1,1) (0,3) (1,2) (2,1) (1,3) (2,2) (2,3)");
    assert_eq!((right.subject, right.fault), (Subject::Order, None));

    let down_first = mark(OPEN, "(0,1) (1,1) (0,2) (2,1) (1,2) (0,3) (2,2) (1,3) (2,3)");
    assert_eq!((down_first.fault.unwrap().at, down_first.expected), (1, Some(Cell::new(0, 2))));
    assert!(matches!(&down_first.causes[..], [Slip::NeighborOrder(order)] if order[0] == Direction::S));

    assert_eq!(fault(OPEN, "(0,1) (0,2) (1,1) (0,3)"), Some((Flaw::StopsEarly, 4)));
    let by_arrival = mark("algorithm: astar\nS..\n..G", "(0,0) (0,1) (1,0) (0,2) (1,1) (1,2)");
    assert_eq!(by_arrival.causes, [Slip::TieBreak(TieBreak::FirstIn)]);
}

#[test]
fn text_with_no_answer_in_it_is_an_error() {
    let scene = Scene::read(OPEN).unwrap();
    for text in ["", "Segmentation fault"] {
        assert_eq!(
            check(scene.maze().unwrap(), &scene.queries()[0], text).unwrap_err().code(),
            ErrorCode::InvalidCell
        );
    }
}

#[test]
fn a_drawn_path_is_refused_rather_than_read_as_cells_or_moves() {
    let scene = Scene::read(OPEN).unwrap();
    for text in ["#S**\n#..*\n#..G", "1 * * *\n1 0 0 *\n1 0 0 *", "Solution:\n█A**\n█  *\n█  B"] {
        let error = check(scene.maze().unwrap(), &scene.queries()[0], text).unwrap_err();
        assert!(error.to_string().contains("drawing"), "{text}");
    }
    assert_eq!(fault("S.\n.G", "* 0 0\n* 0 1\n* 1 1"), None);
    assert_eq!(fault(OPEN, "#S**\n#..*\n#..G\n(0,1) (0,2) (0,3) (1,3) (2,3)"), None);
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
