//! The real searches are the correct programs here, and a plain enumeration says what is wrong.

use std::collections::{BTreeSet, VecDeque};

use mazewalk_formats::scene::{Scene, Subject};
use mazewalk_grid::{Cell, Query, Solver};
use mazewalk_teach::Cause;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::check;

fn maze(floors: &'static str) -> impl Strategy<Value = String> {
    let cells = |(rows, cols): (usize, usize)| {
        let symbols = prop::collection::vec(select(Vec::from_iter(floors.chars().chain(['#']))), rows * cols);
        (symbols, 0..rows * cols, 1..rows * cols).prop_map(move |(mut symbols, start, apart)| {
            symbols[start] = 'S';
            symbols[(start + apart) % (rows * cols)] = 'G';
            let rows: Vec<_> = symbols.chunks(cols).map(String::from_iter).collect();
            rows.join("\n")
        })
    };
    (2..6usize, 2..6usize).prop_flat_map(cells)
}

/// With loops, parallel edges and estimates that may mislead.
fn graph() -> impl Strategy<Value = String> {
    let edges = prop::collection::vec((0..6usize, 0..6usize, 1..5, select(vec!["->", "--"])), 4..12);
    (edges, prop::collection::vec(0..5, 5)).prop_map(|(edges, estimates)| {
        let name = |node: usize| &"SABCDG"[node..=node];
        let edges = edges
            .into_iter()
            .map(|(from, to, cost, way)| format!("{} {way} {} {cost}\n", name(from), name(to)));
        let estimates =
            estimates.into_iter().enumerate().map(|(node, h)| format!("h({}) = {h}\n", name(node)));
        format!("start: S\ngoals: G\nh(G) = 0\n{}", String::from_iter(edges.chain(estimates)))
    })
}

/// A scene and, for each choice that a program makes, a line and whether the scene states it.
fn scene_and_choices() -> impl Strategy<Value = (String, Vec<(String, bool)>)> {
    let line = |key: &'static str, words: &'static str| {
        (select(Vec::from_iter(words.split(','))), any::<bool>()).prop_map(move |(word, is_stated)| {
            (if word.is_empty() { String::new() } else { format!("{key}: {word}\n") }, is_stated)
        })
    };
    let subject = prop_oneof![
        (maze("..25"), line("neighbor-order", ",N S E W,W N E S,S W N E")),
        (maze("...").prop_map(|it| format!("diagonal: one-corner\n{it}")), line("heuristic", ",euclidean")),
        (graph(), line("neighbor-order", "listed,name")),
    ];
    let choices = [
        line("tie-break", "low-h,first-in,last-in,name"),
        line("repeats", ",,drop,replace,reopen,skip,path"),
        line("goal-test", ",expansion,generation"),
        line("dfs-order", ",first,last"),
    ];
    let algorithm = select(vec!["bfs", "dfs", "iddfs", "dijkstra", "greedy", "astar"]);
    (algorithm, subject, choices).prop_map(|(algorithm, (subject, own), choices)| {
        let mut choices = Vec::from(choices);
        choices.retain(|(line, _)| algorithm.ends_with("dfs") || !line.starts_with("dfs"));
        choices.push(own);
        (format!("algorithm: {algorithm}\n{subject}"), choices)
    })
}

struct Printed {
    order: Vec<String>,
    path: Vec<String>,
    cost: Option<f64>,
    is_optimal: bool,
}

fn solve(text: &str, name: impl Fn(Cell) -> String) -> Option<Printed> {
    let scene = Scene::read(text).unwrap();
    let query = Query { record_order: true, ..scene.queries().swap_remove(0) };
    Some(match &scene.subject {
        Subject::Maze(maze) => {
            let solution = Solver::default().solve(maze, &query).ok()?;
            let (path, names) =
                (solution.paths.first(), |cells: &[Cell]| cells.iter().copied().map(&name).collect());
            Printed {
                order: names(solution.order.as_ref()?),
                path: path.map(|path| names(&path.cells)).unwrap_or_default(),
                cost: path.map(|path| path.cost),
                is_optimal: solution.optimal,
            }
        }
        Subject::Graph(network) => {
            let solution =
                mazewalk_graph::search::Solver::default().solve(network, &scene.graph_query(&query)).ok()?;
            let (path, names) = (solution.paths.first(), |nodes: &[u32]| {
                nodes.iter().map(|&it| network.name(it).into()).collect()
            });
            Printed {
                order: names(solution.order.as_ref()?),
                path: path.map(|path| names(&path.nodes)).unwrap_or_default(),
                cost: path.map(|path| path.cost.to_f64()),
                is_optimal: solution.optimal,
            }
        }
    })
}

/// Every list that breadth-first search can print on a graph of the nodes 0 to 4, where 4 is the goal.
fn breadth_first_orders(
    edges: &[(u8, u8)],
    added: Vec<u8>,
    mut queue: VecDeque<u8>,
    all: &mut BTreeSet<Vec<u8>>,
) {
    let taken = &added[..added.len() - queue.len()];
    let Some(node) = queue.pop_front() else {
        all.insert(added);
        return;
    };
    if node == 4 {
        all.extend([taken.to_vec(), [taken, &[4]].concat(), added.clone()]);
        all.extend(added.strip_suffix(&[4]).map(<[u8]>::to_vec));
    }
    let fresh: BTreeSet<_> =
        edges.iter().filter(|edge| edge.0 == node && !added.contains(&edge.1)).map(|it| it.1).collect();
    for batch in permutations(&Vec::from_iter(fresh)) {
        if let Some(goal) = batch.iter().position(|&next| next == 4) {
            let stopped = [[taken, &[node]].concat(), [&added, &batch[..goal]].concat()];
            all.extend(stopped.into_iter().flat_map(|list| [[&list[..], &[4]].concat(), list]));
            // It may add the whole batch before it looks for the goal.
            all.extend((goal..batch.len()).map(|last| [&added, &batch[..=last]].concat()));
        }
        breadth_first_orders(
            edges,
            [&added[..], &batch].concat(),
            queue.iter().chain(&batch).copied().collect(),
            all,
        );
    }
}

fn permutations(items: &[u8]) -> Vec<Vec<u8>> {
    let Some((first, rest)) = items.split_first() else { return vec![Vec::new()] };
    let insertions = |it: Vec<u8>| (0..=it.len()).map(move |at| [&it[..at], &[*first], &it[at..]].concat());
    permutations(rest).into_iter().flat_map(insertions).collect()
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn whatever_a_correct_search_prints_is_right(
        (scene, choices) in scene_and_choices(),
        (is_xy, first) in (any::<bool>(), 0..2u32),
    ) {
        let with = |is_kept: fn(bool) -> bool| {
            choices
                .iter()
                .filter(|it| is_kept(it.1))
                .map(|it| it.0.clone())
                .chain([scene.clone()])
                .collect::<String>()
        };
        let (asked, program) = (with(|is_stated| is_stated), with(|_| true));
        let name = |Cell { row, col }| {
            format!("{:?}", if is_xy { (col + first, row + first) } else { (row + first, col + first) })
        };
        let (Some(own), Some(printed)) = (solve(&asked, name), solve(&program, name)) else { return Ok(()) };
        // A choice that loses the scene's guarantee makes an incorrect program.
        let is_guaranteed = !["m: dfs", "m: greedy", "m: bfs"].iter().any(|name| scene.contains(name));
        let is_shortcut = |(line, is_stated): &(String, bool)| {
            !is_stated
                && ["drop", "generation"]
                    .iter()
                    .chain(["skip", "replace", "reopen"].iter().filter(|_| scene.contains("iddfs")))
                    .any(|word| line.contains(word))
        };
        if is_guaranteed && choices.iter().any(is_shortcut) && !(own.is_optimal && own.cost == printed.cost)
            || printed.order.len() > 2000
        {
            return Ok(());
        }
        let length = printed.cost.map_or("-1".into(), |cost| format!("Cost: {cost:.3}"));
        let order = format!("Order: [{}]", printed.order.join(", "));
        let path = format!("Path: [{}]", printed.path.join(", "));
        for answer in [format!("{order}\n{path}\n{length}"), order, length] {
            let verdict = check(&asked, &answer);
            prop_assert!(verdict.is_correct(), "{asked}\n{answer}\n{verdict:?}");
        }
    }

    #[test]
    fn only_the_true_length_is_right(maze in maze("..."), length in -3..12i32) {
        let cost = solve(&maze, |cell| cell.to_string()).unwrap().cost.unwrap_or(-1.0);
        let verdict = check(&maze, &format!("Expanded 7 nodes\nLength: {length}\nTime: 3 ms"));
        prop_assert_eq!(verdict.is_wrong(), f64::from(length) != cost);
    }

    #[test]
    fn no_text_makes_it_panic(
        scene in prop_oneof![maze("..2"), graph(), Just("start: 1\ngoals: 3\n1 -> 2\n2 -> 3".to_owned())],
        pieces in prop::collection::vec(select(Vec::from_iter(
            "(|)|[|]|{|}|,|:|->|\n|\n| |0|1|2|-1|3.5|1e999|99999999999999999999|(0,0)|(1,1)|S|A|G|R|D|x|y|row|path|order|length|no|下|→|路径|é|#|*|.|...|'|\x1b[|np.int64(".split('|')
        )), 0..40),
    ) {
        let verdict = check(&scene, &pieces.concat());
        prop_assert_eq!(verdict.cause, verdict.finding.cause());
    }
}

proptest! {
    // Each case marks all 64 lists.
    #![proptest_config(config(40))]

    #[test]
    fn an_order_is_right_exactly_when_some_run_gives_it(
        edges in prop::collection::vec((0..5u8, 0..5u8), 3..10),
    ) {
        let name = |node: &u8| &"SABCG"[*node as usize..][..1];
        let lines = edges.iter().map(|(from, to)| format!("{} -> {}\n", name(from), name(to)));
        let scene = format!("S\nA\nB\nC\nG\n{}start: S\ngoals: G", String::from_iter(lines));
        let mut right = BTreeSet::new();
        breadth_first_orders(&edges, vec![0], [0].into(), &mut right);
        let lists: BTreeSet<_> = permutations(&[1, 2, 3, 4])
            .iter()
            .flat_map(|rest| (1..=4).map(|end| [&[0], &rest[..end]].concat()))
            .collect();
        for list in lists {
            let verdict = check(&scene, &format!("Order: {:?}", Vec::from_iter(list.iter().map(name))));
            prop_assert_eq!(
                verdict.cause,
                (!right.contains(&list)).then_some(Cause::WrongOrder),
                "{:?}",
                list
            );
            // What it is replayed beside is itself right.
            prop_assert!(
                right.contains(
                    &verdict.replay.unwrap().right.iter().map(|&node| node as u8).collect::<Vec<_>>()
                ),
                "{:?}",
                list
            );
        }
    }
}
