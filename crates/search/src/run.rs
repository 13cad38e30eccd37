use mazewalk_base::Result;

use crate::algorithm::Frontier;
use crate::best_first::BestFirst;
use crate::method::{AllPaths, AllShortest, Backtracking, Bidirectional, IdaStar, OneWay, TreeSearch};
use crate::method::{Context, Findings, Method};
use crate::observer::Observer;
use crate::options::{Mode, Strategy};
use crate::space::Space;

const LISTED_NODES_PER_STEP: usize = 8;

/// A search that can be paused.
pub struct Run<S: Space> {
    pub space: S,
    pub strategy: Strategy,
    pub findings: Findings<S>,
    /// `None` once the search is over.
    method: Option<AnyMethod<S>>,
    has_begun: bool,
}

enum AnyMethod<S: Space> {
    OneWay(OneWay),
    Bidirectional(Bidirectional),
    TreeSearch(TreeSearch<S>),
    Backtracking(Backtracking<S>),
    IdaStar(IdaStar<S>),
    AllShortest(AllShortest<S>),
    AllPaths(AllPaths<S>),
}

impl<S: Space> Run<S> {
    pub fn new(space: S, strategy: Strategy) -> Result<Self> {
        let method = match strategy.mode {
            _ if strategy.is_recursive => AnyMethod::Backtracking(Backtracking::new(&space, &strategy)?),
            _ if strategy.is_tree_search => AnyMethod::TreeSearch(TreeSearch::new(&space, &strategy)?),
            Mode::AllPaths => AnyMethod::AllPaths(AllPaths::new(&space)?),
            Mode::AllShortest => AnyMethod::AllShortest(AllShortest::new()),
            _ if strategy.frontier == Frontier::Path => AnyMethod::IdaStar(IdaStar::new(&space)?),
            _ if strategy.bidirectional => AnyMethod::Bidirectional(Bidirectional::new()),
            Mode::Shortest => AnyMethod::OneWay(OneWay::new(1)),
            Mode::AllExits => AnyMethod::OneWay(OneWay::new(space.goals().len())),
        };
        Ok(Self {
            space,
            strategy,
            findings: Findings::new(&strategy),
            method: Some(method),
            has_begun: false,
        })
    }

    /// Before its first step, tells a listing of all paths which nodes lie on any of them.
    pub fn restrict_to(&mut self, is_usable: &[bool]) {
        if let Some(AnyMethod::AllPaths(method)) = &mut self.method {
            method.restrict_to(is_usable);
        }
    }

    /// Makes up to `steps` steps, and returns whether the search is over, as it is after an error. Listing a long
    /// path counts as many steps. Each call must be given the same `search`, untouched since the last.
    pub fn advance<O: Observer>(
        &mut self,
        search: &mut BestFirst<S::Cost, S::Edge>,
        observer: &mut O,
        steps: u64,
    ) -> Result<bool> {
        let Self { space, strategy, findings, method, has_begun } = self;
        let context = &mut Context { space, strategy, search, findings, observer };
        let is_new = !std::mem::replace(has_begun, true);
        let outcome = match method {
            Some(AnyMethod::OneWay(method)) => drive(method, context, is_new, steps),
            Some(AnyMethod::Bidirectional(method)) => drive(method, context, is_new, steps),
            Some(AnyMethod::TreeSearch(method)) => drive(method, context, is_new, steps),
            Some(AnyMethod::Backtracking(method)) => drive(method, context, is_new, steps),
            Some(AnyMethod::IdaStar(method)) => drive(method, context, is_new, steps),
            Some(AnyMethod::AllShortest(method)) => drive(method, context, is_new, steps),
            Some(AnyMethod::AllPaths(method)) => drive(method, context, is_new, steps),
            None => Ok(true),
        };
        if !matches!(outcome, Ok(false)) {
            *method = None;
        }
        outcome
    }
}

fn drive<S: Space, O: Observer>(
    method: &mut impl Method<S>,
    context: &mut Context<S, O>,
    is_new: bool,
    steps: u64,
) -> Result<bool> {
    if is_new && method.begin(context)?.is_break() {
        return Ok(true);
    }
    let (listed_before, mut made) = (context.findings.listed_nodes, 0);
    while made + (((context.findings.listed_nodes - listed_before) / LISTED_NODES_PER_STEP) as u64) < steps {
        if method.step(context)?.is_break() {
            return Ok(true);
        }
        made += 1;
    }
    Ok(false)
}
