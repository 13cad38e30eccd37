use num_bigint::BigUint;

use super::all_paths::AllPaths;
use super::all_shortest::AllShortest;
use super::deepening::Deepening;
use super::flood::Closest;
use super::moves::{GridSearch, Moves};
use super::one_way::OneWay;
use super::two_way::TwoWay;
use super::{DONE, Event, MORE, Method, Observer, Progress, Side};
use crate::metric::Length;
use crate::plan::Plan;
use crate::{Algorithm, Cell, Grid, MAX_CELLS, Mode, Path, Solution, Stats, memory};
use crate::{Problem, Result};

/// Listing stops once the paths returned hold this many cells.
pub const MAX_LISTED_CELLS: usize = 10_000_000;
const LISTED_CELLS_PER_STEP: usize = 8;

/// Per-cell memory that one search leaves for the next. Each part is allocated when first needed.
#[derive(Default)]
pub(crate) struct Workspace {
    narrow: GridSearch<u64>,
    wide: GridSearch<u128>,
}

/// A [`Length`] with its own part of the workspace.
pub(crate) trait Stored: Length {
    fn search(workspace: &mut Workspace) -> &mut GridSearch<Self>;
}

impl Stored for u64 {
    fn search(workspace: &mut Workspace) -> &mut GridSearch<Self> {
        &mut workspace.narrow
    }
}

impl Stored for u128 {
    fn search(workspace: &mut Workspace) -> &mut GridSearch<Self> {
        &mut workspace.wide
    }
}

/// What a run has found so far.
pub(crate) struct Findings {
    pub solution: Solution,
    /// The number of shortest paths, if it was asked for. It starts at zero.
    pub count: Option<BigUint>,
    listed_cells: usize,
}

/// What a method works on and reports to.
pub(super) struct Context<'a, O> {
    pub grid: &'a Grid,
    pub plan: &'a Plan,
    pub findings: &'a mut Findings,
    pub observer: &'a mut O,
}

impl<'a, O: Observer> Context<'a, O> {
    pub fn moves<L: Length>(&self, side: Side) -> Moves<'a, L> {
        Moves::new(self.grid, self.plan, side)
    }

    /// Seeds one end. The forward one comes first, and begins a new search.
    pub fn begin<L: Length>(&mut self, side: Side, search: &mut GridSearch<L>) -> Result<()> {
        let moves = self.moves(side);
        if side == Side::Forward {
            moves.restart(search)?;
        }
        moves.seed(search)?;
        self.note_frontier(search.waiting);
        moves.sources().iter().try_for_each(|&source| self.observer.observe(Event::Offer(side, source, 0)))
    }

    /// Takes the next cell off a frontier.
    #[inline]
    pub fn take<L: Length>(&mut self, side: Side, search: &mut GridSearch<L>) -> Result<Option<Cell>> {
        let Some(cell) = search.take(&self.moves(side)) else { return Ok(None) };
        self.note_expanded(cell)?;
        self.observer.observe(Event::Take(side, cell))?;
        Ok(Some(cell))
    }

    /// Expands a cell. `meeting` keeps the cheapest whole route seen, and the cell where its halves meet.
    pub fn expand<L: Length>(
        &mut self,
        side: Side,
        search: &mut GridSearch<L>,
        cell: Cell,
        meeting: &mut Option<(L, Cell)>,
    ) -> Result<()> {
        search.expand(&self.moves(side), cell, &mut |next, cost, rest| {
            if let Some(rest) = rest
                && meeting.is_none_or(|(best, _)| cost + rest < best)
            {
                *meeting = Some((cost + rest, next));
            }
            self.observer.observe(Event::Offer(side, next, cost.into()))
        })?;
        self.note_frontier(search.waiting);
        Ok(())
    }

    /// Reports that the path of a backtracking search has grown to `depth` cells, ending at `cell`.
    pub fn advance(&mut self, cell: Cell, cost: u128, depth: usize) -> Result<()> {
        self.note_expanded(cell)?;
        self.note_frontier(depth as u32);
        self.observer.observe(Event::Advance(cell, cost))
    }

    #[inline]
    pub fn note_frontier(&mut self, size: u32) {
        let stats = &mut self.findings.solution.stats;
        stats.max_frontier = stats.max_frontier.max(size);
    }

    #[inline]
    fn note_expanded(&mut self, cell: Cell) -> Result<()> {
        let solution = &mut self.findings.solution;
        solution.stats.expanded += 1;
        match &mut solution.order {
            Some(order) if order.len() == MAX_CELLS => Err(Problem::OrderTooLong.into()),
            Some(order) => memory::push(order, cell),
            None => Ok(()),
        }
    }

    /// Adds a path to the solution or, if that is full, marks it truncated and ends the search.
    pub fn list(&mut self, cells: Vec<Cell>) -> Progress {
        let Findings { solution, listed_cells, .. } = self.findings;
        if solution.paths.len() >= self.plan.max_paths || *listed_cells >= MAX_LISTED_CELLS {
            solution.truncated = true;
            return DONE;
        }
        *listed_cells += cells.len();
        memory::push(&mut solution.paths, Path::new(self.grid, self.plan.move_cost, cells))?;
        self.observer.observe(Event::Found)?;
        MORE
    }
}

/// A search that can be paused. It must be given the same grid, workspace and observer each time.
pub(crate) struct Run<O> {
    pub plan: Plan,
    pub findings: Findings,
    /// What is left to do, last first.
    methods: Vec<Box<dyn Method<O>>>,
}

impl<O: Observer> Run<O> {
    pub fn new(grid: &Grid, plan: Plan, workspace: &mut Workspace, observer: &mut O) -> Result<Self> {
        let solution = Solution {
            paths: Vec::new(),
            truncated: false,
            optimal: plan.risk.is_none(),
            algorithm: plan.algorithm,
            stats: Stats::default(),
            closest: None,
            order: plan.record_order.then(Vec::new),
        };
        let mut findings = Findings { solution, count: None, listed_cells: 0 };
        let context = &mut Context { grid, plan: &plan, findings: &mut findings, observer };
        let methods = match plan.metric.is_wide {
            false => methods::<u64, O>(context, workspace)?,
            true => methods::<u128, O>(context, workspace)?,
        };
        Ok(Self { plan, findings, methods })
    }

    /// Makes a run in mode all-shortest count its paths as well.
    pub fn counting(mut self) -> Self {
        self.findings.count = (self.plan.mode == Mode::AllShortest).then_some(BigUint::ZERO);
        self
    }

    /// Makes up to `steps` steps, and returns whether the search is over. Listing a long path counts as many.
    pub fn advance(
        &mut self,
        grid: &Grid,
        workspace: &mut Workspace,
        observer: &mut O,
        steps: u64,
    ) -> Result<bool> {
        let context = &mut Context { grid, plan: &self.plan, findings: &mut self.findings, observer };
        let listed_before = context.findings.listed_cells;
        for made in 0..steps {
            let listing = (context.findings.listed_cells - listed_before) / LISTED_CELLS_PER_STEP;
            let Some(method) = self.methods.last_mut().filter(|_| made + (listing as u64) < steps) else {
                break;
            };
            if method.step(context, workspace)?.is_break() {
                self.methods.pop();
            }
        }
        Ok(self.methods.is_empty())
    }
}

fn methods<L: Stored, O: Observer>(
    context: &mut Context<O>,
    workspace: &mut Workspace,
) -> Result<Vec<Box<dyn Method<O>>>> {
    let plan = context.plan;
    let search = L::search(workspace);
    let method: Box<dyn Method<O>> = match plan.mode {
        Mode::AllPaths => Box::new(AllPaths::new(context.grid, plan)?),
        Mode::AllShortest => Box::new(AllShortest::new(context, search)?),
        _ if plan.algorithm == Algorithm::IdaStar => Box::new(Deepening::<L>::new(context)?),
        _ if plan.bidirectional => Box::new(TwoWay::new(context, search)?),
        _ => Box::new(OneWay::new(context, search)?),
    };
    Ok(if plan.closest { vec![Box::new(Closest::<L>::new(plan)), method] } else { vec![method] })
}
