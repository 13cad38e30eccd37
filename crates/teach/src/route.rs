use mazewalk_base::keywords;
use mazewalk_grid::plan::Plan;
use mazewalk_grid::search::{GridSearch, GridSpace, Side};
use mazewalk_grid::{Algorithm, Cell, Diagonal, Goals, Maze, Mode, Path, Query, Result};

keywords! {
    /// What can be wrong with a route.
    pub enum Flaw as "flaw" {
        WrongStart = "wrong-start",
        Outside = "outside",
        Wall = "wall",
        NotAdjacent = "not-adjacent",
        NoDiagonals = "no-diagonals",
        CutsCorner = "cuts-corner",
        /// It ends before reaching a goal.
        Unfinished = "unfinished",
        /// It is legal, but from this cell on it cannot be a cheapest route.
        Detour = "detour",
    }
}

/// Where an answer first goes wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub flaw: Flaw,
    /// How many of the answer's cells come before the fault.
    pub at: usize,
    /// For a detour: the answer's figure and the right one.
    pub figures: Option<(f64, f64)>,
}

impl Fault {
    pub(super) fn new(flaw: Flaw, at: usize) -> Self {
        Self { flaw, at, figures: None }
    }
}

/// The first fault in a route, or `None` for any cheapest one. An illegal move outranks an earlier detour.
/// In mode all-exits the route may go to whichever goal it likes; otherwise it must go to a nearest.
pub fn judge_route(maze: &Maze, query: &Query, cells: &[Cell]) -> Result<Option<Fault>> {
    let exact = Query {
        mode: Mode::Shortest,
        algorithm: Algorithm::Dijkstra,
        conventions: Default::default(),
        ..query.clone()
    };
    let plan = Plan::new(maze.into(), &exact)?;
    if let Some(fault) = first_illegal(maze, &plan, cells) {
        return Ok(Some(fault));
    }
    let Some(&end) = cells.last().filter(|&&end| plan.goals.contains(end)) else {
        return Ok(Some(Fault::new(Flaw::Unfinished, cells.len())));
    };
    let plan = match query.mode {
        Mode::AllExits => Plan::new(maze.into(), &Query { goals: Goals::Cells(vec![end]), ..exact })?,
        _ => plan,
    };
    first_detour(maze, &plan, cells)
}

fn first_illegal(maze: &Maze, plan: &Plan, cells: &[Cell]) -> Option<Fault> {
    if cells.first() != Some(&plan.start) {
        return Some(Fault::new(Flaw::WrongStart, 0));
    }
    (1..).zip(cells.windows(2)).find_map(|(at, pair)| {
        let flaw = match pair[0].direction_to(pair[1]) {
            _ if !maze.grid.contains(pair[1]) => Flaw::Outside,
            _ if !maze.grid.is_open(pair[1]) => Flaw::Wall,
            None => Flaw::NotAdjacent,
            Some(direction) if maze.grid.moves(pair[0], plan.diagonal).contains(direction) => return None,
            Some(_) if plan.diagonal == Diagonal::Never => Flaw::NoDiagonals,
            Some(_) => Flaw::CutsCorner,
        };
        Some(Fault::new(flaw, at))
    })
}

/// A move is on a cheapest route exactly when it lowers the cost left by its own cost.
fn first_detour(maze: &Maze, plan: &Plan, cells: &[Cell]) -> Result<Option<Fault>> {
    let grid = &maze.grid;
    let (space, mut search) = (GridSpace::<_, u128>::new(grid, plan.clone()), GridSearch::default());
    search.flood(&space, Side::Backward, plan.strategy.rules.tie_break)?;
    // Every cell of a cheapest route is settled before the start is.
    while search.settle_next(&space, Side::Backward)?.is_some_and(|cell| cell != plan.start) {}
    let left = |cell| search.settled(Side::Backward, grid.index(cell));
    let keeps_pace = |pair: &[Cell]| {
        let cost = space.cost(pair[0].direction_to(pair[1])?, pair[1]);
        Some(left(pair[0])? == left(pair[1])? + cost)
    };
    Ok(cells.windows(2).position(|pair| keeps_pace(pair) != Some(true)).map(|moves_before| {
        let own = Path::new(grid, plan.move_cost, cells.to_vec()).cost;
        let cheapest = plan.metric.path_cost(left(plan.start).unwrap_or_default());
        Fault { figures: Some((own, cheapest)), ..Fault::new(Flaw::Detour, moves_before + 1) }
    }))
}
