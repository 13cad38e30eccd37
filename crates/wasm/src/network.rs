use std::cell::{Cell, RefCell};

use mazewalk_base::memory;
use mazewalk_formats::graph::Reading;
use mazewalk_graph::search::{Query, Solution, Solver};
use mazewalk_graph::{Network, NodeId};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::headroom::with_headroom;
use crate::input::network::{
    NETWORK_OPTIONS, read_cost, read_estimates, read_goals, read_name, read_network, read_query, read_start,
};
use crate::input::options::{Keys, Options};
use crate::input::query::CONVENTIONS;
use crate::input::value::{content, place, setting};
use crate::js;
use crate::output::{new_solution, set};

thread_local! {
    static READ_KEYS: Keys = Keys::new(&[&["directed", "estimates"]]);
    static SOLVE_KEYS: Keys = Keys::new(&[NETWORK_OPTIONS, CONVENTIONS]);
}

/// What the package's `Network` holds. Its methods are documented there.
#[wasm_bindgen]
pub struct NetworkHandle {
    /// Borrowed only once the arguments are read, since a getter among them may use this network.
    network: RefCell<Network>,
    solver: Cell<Option<Box<Solver>>>,
    notes: Vec<String>,
}

#[wasm_bindgen]
impl NetworkHandle {
    pub fn read(graph: &JsValue, options: &JsValue) -> Result<Self> {
        let options = Options::read(options, &READ_KEYS)?;
        let Reading { network, notes, .. } = read_network(graph, options.flag("directed")?)?;
        Self::keep(network, notes.iter().map(ToString::to_string).collect(), &options)
    }

    pub fn copy(&self, options: &JsValue) -> Result<Self> {
        let options = Options::read(options, &READ_KEYS)?;
        options.flag("directed")?;
        let network = self.network.borrow().clone();
        Self::keep(network, self.notes.clone(), &options)
    }

    pub fn nodes(&self) -> Result<JsValue> {
        let network = self.network.borrow();
        names_to_js(&network, network.nodes())
    }

    pub fn start(&self) -> JsValue {
        let network = self.network.borrow();
        network.start().map_or(JsValue::NULL, |start| network.name(start).into())
    }

    pub fn goals(&self) -> Result<JsValue> {
        let network = self.network.borrow();
        names_to_js(&network, network.goals().iter().copied())
    }

    pub fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }

    pub fn text(&self) -> String {
        mazewalk_formats::graph::write(&self.network.borrow())
    }

    #[wasm_bindgen(js_name = setEdge)]
    pub fn set_edge(&self, from: &JsValue, to: &JsValue, cost: &JsValue) -> Result<()> {
        let (from, to) = (read_name(&place(from, "from"))?, read_name(&place(to, "to"))?);
        let cost = if cost.is_null() { None } else { Some(read_cost(&content(cost, "The cost"))?) };
        Ok(self.network.borrow_mut().set_edge(&from, &to, cost)?)
    }

    pub fn solve(&self, start: &JsValue, mode: &JsValue, options: &JsValue) -> Result<JsValue> {
        let options = Options::read(options, &SOLVE_KEYS)?;
        let query = read_query(mode, &options)?;
        let start = self.start_id(start)?;
        let goals = options.get("goals").map(|goals| self.ids(&read_goals(&goals)?)).transpose()?;
        let solution =
            self.with_solver(|solver, network| solver.solve(network, &Query { start, goals, ..query }))?;
        network_solution_to_js(&self.network.borrow(), &solution)
    }

    pub fn distances(&self, start: &JsValue) -> Result<JsValue> {
        let start = self.start_id(start)?;
        Ok(js::new_floats(&self.with_solver(|solver, network| solver.distances(network, start))?)?)
    }

    #[wasm_bindgen(js_name = checkEstimates)]
    pub fn check_estimates(&self, goals: &JsValue) -> Result<JsValue> {
        #[derive(Serialize)]
        struct Faults<'a> {
            overestimated: Vec<&'a str>,
            inconsistent: Vec<[&'a str; 2]>,
        }

        let goals =
            if goals.is_undefined() { None } else { Some(self.ids(&read_goals(&setting(goals, "goals"))?)?) };
        let faults = self.with_solver(|solver, network| solver.check_estimates(network, goals.as_deref()))?;
        let network = self.network.borrow();
        let ends = faults.inconsistent.iter().map(|&(from, to, _)| [from, to].map(|node| network.name(node)));
        Ok(to_js(&Faults {
            overestimated: faults.overestimated.iter().map(|&(node, _)| network.name(node)).collect(),
            inconsistent: ends.collect(),
        }))
    }
}

impl NetworkHandle {
    fn keep(mut network: Network, notes: Vec<String>, options: &Options) -> Result<Self> {
        if let Some(estimates) = options.get("estimates") {
            read_estimates(&estimates, &mut network)?;
        }
        Ok(Self { network: with_headroom(network)?.into(), solver: Cell::default(), notes })
    }

    fn start_id(&self, start: &JsValue) -> Result<Option<NodeId>> {
        Ok(read_start(start)?.map(|name| self.network.borrow().node(&name)).transpose()?)
    }

    fn ids(&self, names: &[String]) -> Result<Vec<NodeId>> {
        let (network, mut ids) = (self.network.borrow(), memory::with_capacity(names.len())?);
        for name in names {
            ids.push(network.node(name)?);
        }
        Ok(ids)
    }

    /// The solver is taken out while in use, and a search that fails lets go of its memory.
    fn with_solver<T>(
        &self,
        ask: impl FnOnce(&mut Solver, &Network) -> mazewalk_base::Result<T>,
    ) -> Result<T> {
        let mut solver = self.solver.take().unwrap_or_default();
        let answer = ask(&mut solver, &self.network.borrow())?;
        self.solver.set(Some(solver));
        Ok(answer)
    }
}

/// The package's `NetworkSolution`.
pub fn network_solution_to_js(network: &Network, solution: &Solution) -> Result<JsValue> {
    let Solution { truncated, optimal, algorithm, stats, .. } = *solution;
    let object = new_solution(truncated, optimal, algorithm, stats);
    for path in &solution.paths {
        js::add_network_path(
            &object,
            &names_to_js(network, path.nodes.iter().copied())?,
            path.cost.to_f64(),
        )?;
    }
    if let Some(order) = &solution.order {
        set(&object, "order", &names_to_js(network, order.iter().copied())?);
    }
    Ok(object.into())
}

/// They cross as one text, since decoding each by itself would take as long as a short search.
fn names_to_js(network: &Network, nodes: impl ExactSizeIterator<Item = NodeId>) -> Result<JsValue> {
    let (mut text, mut lengths) = (String::new(), memory::with_capacity(nodes.len())?);
    for name in nodes.map(|node| network.name(node)) {
        memory::check(text.try_reserve(name.len()))?;
        text.push_str(name);
        lengths.push(name.encode_utf16().count() as u32);
    }
    Ok(js::new_names(&text, &lengths)?)
}

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("names, counts and doubles always convert")
}
