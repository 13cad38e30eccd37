//! Mazes that are each built to expose one classic mistake.

use mazewalk_base::keywords;
use mazewalk_grid::Cell;

use super::Puzzle;
use super::puzzle::{FLOOR, WALL};

keywords! {
    pub enum Trap as "trap" {
        /// Counting cells for steps, counting the cells taken, and a missing direction.
        Corridor = "corridor",
        /// Testing for the goal only among neighbours.
        StartIsGoal = "start-is-goal",
        /// No answer for an empty frontier, or never marking cells.
        NoRoute = "no-route",
        /// Rows and columns swapped.
        Oblong = "oblong",
        /// A negative index that wraps round to the far edge.
        FarEdge = "far-edge",
        /// A bound off by one.
        Rim = "rim",
        /// Cutting a corner, or refusing to.
        Corner = "corner",
        /// A stack for a queue.
        Room = "room",
        /// Ignoring costs.
        Mud = "mud",
        /// Charging for the start, or for the cell left.
        DearEnds = "dear-ends",
        /// Stopping when the goal is added.
        LastMove = "last-move",
        /// Never improving a waiting cell.
        SecondWay = "second-way",
        /// An estimate that overestimates.
        Lure = "lure",
    }
}

/// Rows are separated by spaces. With no `G`, the start is the goal.
const DRAWINGS: &[(Trap, &str)] = &[
    (Trap::Corridor, "S.G"),
    (Trap::Corridor, "SG"),
    (Trap::Corridor, "..S..G"),
    (Trap::StartIsGoal, "S"),
    (Trap::StartIsGoal, "S."),
    (Trap::NoRoute, "S#G"),
    (Trap::NoRoute, "S.#G"),
    (Trap::NoRoute, "S.#. ..#G"),
    (Trap::Oblong, "S#G ..."),
    (Trap::FarEdge, "S...G"),
    (Trap::FarEdge, "S#G ### ..."),
    (Trap::Rim, "... S#G ###"),
    (Trap::Corner, "S. .G"),
    (Trap::Corner, "S# .G"),
    (Trap::Corner, "S# #G"),
    (Trap::Room, "... S.G"),
    (Trap::Room, "S.G ... ..."),
    (Trap::Room, "..... S...G ....."),
    (Trap::Mud, "S9G ..."),
    (Trap::Mud, "S99G .... ...."),
    (Trap::DearEnds, "S.G"),
    (Trap::DearEnds, "S. .G"),
    // A cell's cost is the same from every side, so only diagonals can make the last move matter.
    (Trap::LastMove, "..#... ..#.#G S#..#. ......"),
    (Trap::LastMove, "...... S.#... #.#... .....G"),
    // Whether the worse way arrives first depends on ties and on the moves allowed, so it takes several.
    (Trap::SecondWay, "S2#G ...."),
    (Trap::SecondWay, "..... S#.#. ...#G"),
    (Trap::SecondWay, "S...#. ..#.#G ......"),
    (Trap::SecondWay, "S..#. .#.#. ..##G ....."),
    (Trap::SecondWay, "...#.. ..#.#G S#..#. ......"),
    (Trap::SecondWay, "....... S..#... ..#.... .#..... ......G"),
    (Trap::SecondWay, "...... S#.... .#.... ...#.. ..#... ..#... .....G"),
    (Trap::SecondWay, "....... S.#.... #...... ..#.... .....#. ......G"),
    // These tell it from stopping when the goal is added, which fails most of the same mazes.
    (Trap::SecondWay, "S..... ...#.. ...#.. ....#G"),
    (Trap::SecondWay, "....... S.#.... .#..... ....... ......G"),
    (Trap::Lure, "S.. .#. ... ..G"),
    // The better way sets off away from a goal so distant that an estimate one tenth too high hides it.
    (
        Trap::Lure,
        "........................... \
         .#########################. \
         S........................#G \
         ########################.#. \
         ########################.#. \
         ########################...",
    ),
];

/// Each drawing in each of its reflections, so that no order of neighbours gets through by luck.
pub(super) fn traps(has_costs: bool) -> Vec<(Trap, Puzzle)> {
    let mut all = Vec::new();
    for &(trap, drawing) in DRAWINGS {
        let mut puzzle = read(drawing);
        if trap == Trap::DearEnds {
            puzzle.set_cost(puzzle.start, 2);
            puzzle.set_cost(puzzle.goal, 4);
        }
        if !has_costs && puzzle.cells().any(|cell| puzzle.cost(cell) > FLOOR) {
            continue;
        }
        for reflection in 0..8 {
            if !all.contains(&(trap, puzzle.clone())) {
                all.push((trap, puzzle.clone()));
            }
            puzzle = if reflection % 2 == 0 { puzzle.transposed() } else { puzzle.upside_down() };
        }
    }
    all
}

fn read(drawing: &str) -> Puzzle {
    let cost = |symbol| match symbol {
        b'#' => WALL,
        b'2'..=b'9' => u16::from(symbol - b'0'),
        _ => FLOOR,
    };
    let find = |marker| {
        (0..).zip(drawing.split(' ')).find_map(|(row, line)| Some(Cell::new(row, line.find(marker)? as u32)))
    };
    let start = find('S').unwrap_or_default();
    let costs = drawing.split(' ').map(|line| line.bytes().map(cost).collect()).collect();
    Puzzle { costs, start, goal: find('G').unwrap_or(start) }
}
