//! Every convention against a plain oracle.

mod oracle;
mod world;

use mazewalk_search::trace::{Action, Log, MAX_STOPPED_STEPS, Trace, Visit};
use mazewalk_search::{
    Algorithm, BestFirst, Conventions, Course, DfsOrder, Findings, GoalTest, Mode, NodeId,
};
use mazewalk_search::{Problem, Repeats, Request, Run, Side, Space, Strategy as Plan, TieBreak};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use world::{World, any_world};

fn any_request(algorithms: &'static [Algorithm]) -> impl Strategy<Value = Request> {
    use prop::option::{of, weighted};
    let singles = (of(select(Repeats::ALL)), weighted(0.3, select(GoalTest::ALL)), of(select(DfsOrder::ALL)));
    let conventions = (singles, weighted(0.3, 0..4u32), weighted(0.3, select(Course::ALL))).prop_map(
        |((repeats, goal_test, dfs_order), depth_limit, course)| Conventions {
            repeats,
            goal_test,
            dfs_order,
            depth_limit,
            course,
        },
    );
    (select(algorithms), conventions, of(select(TieBreak::ALL))).prop_map(
        |(algorithm, conventions, tie_break)| {
            let conventions = conventions.applicable(algorithm, Mode::Shortest, false);
            Request { algorithm, conventions, tie_break, ..plain() }
        },
    )
}

fn plain() -> Request {
    Request { max_paths: usize::MAX, record_order: true, ..Request::default() }
}

const TEXTBOOK: &[Algorithm] = &[
    Algorithm::Bfs,
    Algorithm::Dfs,
    Algorithm::Iddfs,
    Algorithm::Dijkstra,
    Algorithm::Greedy,
    Algorithm::Astar,
];

fn plan(world: &World, request: &Request) -> Plan {
    Plan::new(request, request.algorithm, world.has_equal_moves(), world.assess()).unwrap()
}

/// Runs in slices, as a page does. The flag says whether the search is over.
fn record(world: &World, plan: Plan, most_steps: usize) -> (Findings<World>, Trace, bool) {
    let (mut run, mut search) = (Run::new(world.clone(), plan).unwrap(), BestFirst::default());
    let mut log = Log::new(world.node_count(), 0, &plan).unwrap();
    log.prepare(usize::MAX);
    let is_over = (0..most_steps).any(|_| run.advance(&mut search, &mut log, 1).unwrap());
    (run.findings, Trace::new(log, run.space, plan), is_over)
}

fn nodes_to(visit: Visit) -> Vec<NodeId> {
    let mut nodes: Vec<_> = visit.way_back().map(Visit::node).collect();
    nodes.reverse();
    nodes
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_order_the_frontier_and_the_path_are_the_oracles(world in any_world(), request in any_request(TEXTBOOK)) {
        let plan = plan(&world, &request);
        let expected = oracle::search(&world, request.algorithm, plan.rules);
        let (found, trace, is_over) = record(&world, plan, 2 * oracle::MOST_STEPS);
        let order = found.order.unwrap();
        if expected.is_over {
            prop_assert!(is_over);
            prop_assert_eq!(&order, &expected.order);
            prop_assert_eq!(found.paths.first(), expected.path.as_ref());
        }
        prop_assert!(order.starts_with(&expected.order));
        // With no convention, a stack holds each node once.
        if plan.is_tree_search || request.algorithm != Algorithm::Dfs {
            for (step, waiting) in (1..trace.step_count()).zip(&expected.frontiers) {
                let shown: Vec<_> = trace.at(step).frontier(Side::Forward).into_iter().map(nodes_to).collect();
                prop_assert_eq!(&shown, waiting, "after step {}", step);
                let (size, head) = trace.at(step).frontier_head(Side::Forward, 3);
                prop_assert_eq!(size, shown.len());
                prop_assert_eq!(head.into_iter().map(nodes_to).collect::<Vec<_>>(), &shown[..size.min(3)]);
            }
        }
    }

    #[test]
    fn a_search_that_claims_the_cheapest_path_has_it(world in any_world(), request in any_request(TEXTBOOK)) {
        let plan = plan(&world, &request);
        let (found, _, is_over) = record(&world, plan, 2 * oracle::MOST_STEPS);
        if plan.risk.is_none() && is_over {
            prop_assert_eq!(found.paths.first().map(|path| path.1), world.cheapest_from(0));
        }
    }

    #[test]
    fn the_recursion_enters_what_the_stack_takes_and_steps_back_one_node_at_a_time(
        world in any_world(),
        request in any_request(&[Algorithm::Dfs, Algorithm::Iddfs]),
    ) {
        let plan = plan(&world, &request).backtracking();
        let expected = oracle::search(&world, request.algorithm, plan.rules);
        if !plan.is_recursive || !expected.is_over {
            return Ok(());
        }
        let (found, trace, _) = record(&world, plan, usize::MAX);
        prop_assert_eq!((found.order.unwrap(), found.paths.first()), (expected.order, expected.path.as_ref()));
        let mut path = Vec::new();
        for now in (1..=trace.step_count()).map(|step| trace.at(step)) {
            match now.action() {
                Action::Advance(visit) => path.push(visit.node()),
                Action::Retreat(visit) => prop_assert_eq!(path.pop(), Some(visit.node())),
                Action::Begin | Action::Take(_) => prop_assert!(false, "neither an advance nor a retreat"),
            }
            prop_assert_eq!(&now.current().map(nodes_to).unwrap_or_default(), &path);
        }
    }

    #[test]
    fn walking_into_dead_ends_lists_the_same_paths(world in any_world()) {
        let pruned = plan(&world, &Request { mode: Mode::AllPaths, algorithm: Algorithm::Dfs, ..plain() });
        for plan in [pruned, pruned.backtracking()] {
            prop_assert_eq!(record(&world, plan, usize::MAX).0.paths, world.paths_after((vec![0], 0)));
        }
    }
}

#[test]
fn a_search_that_goes_round_for_ever_is_stopped_and_keeps_its_first_steps() {
    let world = World { edges: vec![(0, 1, 1), (1, 0, 1), (1, 2, 1)], estimates: vec![0; 3], goals: vec![2] };
    let conventions = Conventions { repeats: Some(Repeats::Tree), ..Conventions::default() };
    let plan = plan(&world, &Request { algorithm: Algorithm::Dfs, conventions, ..plain() });
    let mut log = Log::new(3, 0, &plan).unwrap();
    log.prepare(usize::MAX);
    let outcome =
        Run::new(world.clone(), plan).unwrap().advance(&mut BestFirst::default(), &mut log, u64::MAX);
    assert!(log.forgive_repeats(outcome).unwrap());
    let trace = Trace::new(log, world, plan);
    assert_eq!(trace.stopped().unwrap().problem(), Some(&Problem::TooManyRepeats));
    assert_eq!(trace.at(5).current().map(nodes_to), Some(vec![0, 1, 0, 1, 0]));
    assert_eq!((trace.step_count(), trace.is_cut_short()), (MAX_STOPPED_STEPS, true));
    // Each visit to node 1 leaves the goal waiting under the way back.
    let waiting: Vec<_> = trace.at(u32::MAX).frontier(Side::Forward).into_iter().map(Visit::node).collect();
    assert_eq!(waiting, [vec![0], vec![2; MAX_STOPPED_STEPS as usize / 2]].concat());
}
