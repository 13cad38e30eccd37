//! Marking the output of a student's own program.

use crate::answer::Answer;
use crate::{Fault, Flaw, judge_route};
use mazewalk_base::keywords;
use mazewalk_grid::{
    Algorithm, Cell, Diagonal, Direction, Maze, MazeRef, Mode, Path, Query, Result, Solver, TieBreak,
};

/// Other orders are tried only while this many expansions cover them all.
const EXPLANATION_BUDGET: usize = 500_000;

keywords! {
    /// What an answer was taken to be.
    pub enum Subject as "subject" {
        Path = "path",
        Order = "order",
        /// A length alone, or the claim that there is no route.
        Length = "length",
    }
}

/// A usual slip that accounts for a wrong answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    Swapped,
    FromOne,
    NeighborOrder(Vec<Direction>),
    TieBreak(TieBreak),
    CellsCounted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub subject: Subject,
    /// The answer's cells, beginning at the start.
    pub cells: Vec<Cell>,
    /// `None` for a right answer.
    pub fault: Option<Fault>,
    /// The cell that belongs where an order goes wrong.
    pub expected: Option<Cell>,
    pub causes: Vec<Slip>,
}

impl Marking {
    fn new(subject: Subject, cells: Vec<Cell>, fault: Option<Fault>) -> Self {
        Self { subject, cells, fault, expected: None, causes: Vec::new() }
    }

    /// How much of the answer makes sense, read this way.
    fn sound_cells(&self) -> usize {
        match self.fault {
            None => usize::MAX,
            Some(Fault { flaw: Flaw::Detour | Flaw::WrongLength, .. }) => self.cells.len() + 1,
            Some(fault) => fault.at,
        }
    }
}

/// Marks a path (as cells in either direction, or as moves), several paths, a visiting order or a length.
pub fn check(maze: &Maze, query: &Query, text: &str) -> Result<Marking> {
    let answer = Answer::read(text)?;
    let start = MazeRef::from(maze).start_for(query)?;
    let order = order_of(maze, query)?;
    let marker = Marker { maze, query, start, goals: MazeRef::from(maze).goals_for(query, start)?, order };
    if !answer.moves.is_empty() {
        let mut cells = vec![start];
        answer.moves.iter().for_each(|&direction| cells.push(cells[cells.len() - 1].neighbor(direction)));
        return marker.as_paths(cells, answer.length);
    }
    if answer.cells.is_empty() {
        return marker.as_length(answer.length);
    }

    let mut marking = marker.as_written(answer.cells.clone(), answer.length)?;
    for slips in [&[Slip::Swapped][..], &[Slip::FromOne], &[Slip::Swapped, Slip::FromOne]] {
        if marking.fault.is_none() || !marking.causes.is_empty() {
            break;
        }
        let undo = |cell: &Cell| {
            slips.iter().fold(*cell, |Cell { row, col }, slip| match slip {
                Slip::Swapped => Cell::new(col, row),
                _ => Cell::new(row.wrapping_sub(1), col.wrapping_sub(1)),
            })
        };
        let mended = marker.as_written(answer.cells.iter().map(undo).collect(), answer.length)?;
        if mended.sound_cells() > mended.cells.len() || !mended.causes.is_empty() {
            marking.causes = [slips, &mended.causes].concat();
        }
    }
    Ok(marking)
}

fn order_of(maze: &Maze, query: &Query) -> Result<Vec<Cell>> {
    Ok(Solver::default()
        .solve(maze, &Query { record_order: true, ..query.clone() })?
        .order
        .unwrap_or_default())
}

struct Marker<'a> {
    maze: &'a Maze,
    query: &'a Query,
    start: Cell,
    goals: Vec<Cell>,
    order: Vec<Cell>,
}

impl Marker<'_> {
    /// Cells may be a path or an order. The reading that holds for longer is the one meant.
    fn as_written(&self, cells: Vec<Cell>, length: Option<f64>) -> Result<Marking> {
        let jumps = cells.windows(2).filter(|pair| pair[0].direction_to(pair[1]).is_none()).count();
        let is_scattered = jumps * 4 > cells.len();
        let path = self.as_paths(cells.clone(), length)?;
        if path.fault.is_none() || !path.causes.is_empty() {
            return Ok(path);
        }
        let order = self.as_order(cells);
        let is_order = !order.causes.is_empty() || is_scattered || order.sound_cells() > path.sound_cells();
        Ok(if is_order { order } else { path })
    }

    fn as_paths(&self, mut cells: Vec<Cell>, length: Option<f64>) -> Result<Marking> {
        if cells.first() != Some(&self.start) && cells.last() == Some(&self.start) {
            cells.reverse();
        }
        // A leap from a goal back to the start begins another path.
        let paths: Vec<_> =
            cells.chunk_by(|one, next| !(*next == self.start && self.goals.contains(one))).collect();
        for path in &paths {
            if let Some(fault) = judge_route(self.maze, self.query, path)? {
                return Ok(Marking::new(Subject::Path, path.to_vec(), Some(fault)));
            }
        }
        let path =
            Path::new(&self.maze.grid, self.query.move_cost, paths.first().unwrap_or(&&[][..]).to_vec());
        let (fault, causes) = judge_length(length.filter(|_| paths.len() == 1), &path, true);
        Ok(Marking { causes, ..Marking::new(Subject::Path, path.cells, fault) })
    }

    fn as_length(&self, length: Option<f64>) -> Result<Marking> {
        let optimal = Query {
            mode: Mode::Shortest,
            algorithm: Algorithm::Auto,
            conventions: Default::default(),
            ..self.query.clone()
        };
        let (fault, causes) = match (Solver::default().solve(self.maze, &optimal)?.paths.first(), length) {
            (None, None) => (None, Vec::new()),
            (None, Some(_)) => (Some(Fault::new(Flaw::Unfinished, 0)), Vec::new()),
            (Some(_), None) => (Some(Fault::new(Flaw::MissedRoute, 0)), Vec::new()),
            (Some(path), _) => judge_length(length, path, false),
        };
        Ok(Marking { causes, ..Marking::new(Subject::Length, Vec::new(), fault) })
    }

    fn as_order(&self, cells: Vec<Cell>) -> Marking {
        let at = cells.iter().zip(&self.order).take_while(|(given, right)| given == right).count();
        let flaw = match (cells.get(at), self.order.get(at)) {
            (None, None) => return Marking::new(Subject::Order, cells, None),
            (None, Some(_)) => Flaw::StopsEarly,
            (Some(_), None) => Flaw::RunsOn,
            (Some(_), Some(_)) => Flaw::OutOfOrder,
        };
        let causes = self.setting_that_gives(&cells).into_iter().collect();
        let expected = self.order.get(at).copied();
        Marking { expected, causes, ..Marking::new(Subject::Order, cells, Some(Fault::new(flaw, at))) }
    }

    /// Another tie-break or neighbour order under which `cells` would be right.
    fn setting_that_gives(&self, cells: &[Cell]) -> Option<Slip> {
        if cells.first() != Some(&self.start) {
            return None;
        }
        let tie_breaks = TieBreak::ALL.iter().map(|&tie_break| {
            (Slip::TieBreak(tie_break), Query { tie_break: Some(tie_break), ..self.query.clone() })
        });
        let orders = usual_orders(self.query.diagonal).into_iter().map(|order| {
            (Slip::NeighborOrder(order.clone()), Query { neighbor_order: order, ..self.query.clone() })
        });
        let mut settings = tie_breaks.chain(orders).take(EXPLANATION_BUDGET / self.maze.grid.cell_count());
        settings
            .find(|(_, query)| order_of(self.maze, query).is_ok_and(|order| order == cells))
            .map(|(cause, _)| cause)
    }
}

/// A length is the path's cost, to two decimals. Beside the path itself, it may also be its steps.
fn judge_length(length: Option<f64>, path: &Path, may_be_steps: bool) -> (Option<Fault>, Vec<Slip>) {
    let is_wrong =
        |given: &f64| (given - path.cost).abs() > 0.01 && !(may_be_steps && *given == path.steps() as f64);
    let Some(given) = length.filter(is_wrong) else { return (None, Vec::new()) };
    let counted_cells = given == path.cells.len() as f64;
    let right = if counted_cells { path.steps() as f64 } else { path.cost };
    let fault = Fault { figures: Some((given, right)), ..Fault::new(Flaw::WrongLength, path.cells.len()) };
    (Some(fault), if counted_cells { vec![Slip::CellsCounted] } else { Vec::new() })
}

/// Every order of the four straight directions and, with diagonals, the ways that programs list all eight:
/// round the compass from any point, or by two nested loops.
fn usual_orders(diagonal: Diagonal) -> Vec<Vec<Direction>> {
    use Direction::{E, N, NE, NW, S, SE, SW, W};
    let mut orders = Vec::new();
    if diagonal != Diagonal::Never {
        for (&first, way) in Direction::ALL.iter().flat_map(|first| [(first, 1), (first, -1)]) {
            orders.push((0..8).map(|eighths| first.turned(way * eighths)).collect());
        }
        orders.extend([vec![NW, N, NE, W, E, SW, S, SE], vec![NW, W, SW, N, S, NE, E, SE]]);
    }
    for mut number in 0..24usize {
        let mut left = vec![E, S, W, N];
        let pick = |choices: usize| {
            let choice = number % choices;
            number /= choices;
            left.remove(choice)
        };
        orders.push((1..=4).rev().map(pick).collect());
    }
    orders
}
