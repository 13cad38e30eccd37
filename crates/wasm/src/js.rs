//! What is imported from JavaScript. Whatever can run the caller's code or allocate is declared `catch`, because
//! an exception thrown through wasm would skip its destructors.

use js_sys::{Array, JsString, Object, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/js/loops.mjs")]
extern "C" {
    #[wasm_bindgen(catch, js_name = kindOf)]
    pub fn kind_of(value: &JsValue) -> Result<String, JsValue>;

    #[wasm_bindgen(catch, js_name = isRecord)]
    pub fn is_record(value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(js_name = packCell)]
    pub fn pack_cell(cell: &JsValue) -> f64;

    #[wasm_bindgen(catch, js_name = packCellAt)]
    pub fn pack_cell_at(cells: &JsValue, at: usize) -> Result<f64, JsValue>;

    #[wasm_bindgen(catch, js_name = arrayLength)]
    pub fn array_length(value: &JsValue) -> Result<Option<usize>, JsValue>;

    #[wasm_bindgen(js_name = wordIn)]
    pub fn word_in(value: &JsValue, longest: u32) -> Option<String>;

    #[wasm_bindgen(catch, js_name = copyRows)]
    pub fn copy_rows(grid: &JsValue, to: &JsValue, cols: usize) -> Result<usize, JsValue>;

    #[wasm_bindgen(catch, js_name = isSquareOfNumbers)]
    pub fn is_square_of_numbers(value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_name = numberGraph)]
    pub fn number_graph(
        graph: &JsValue,
        sources: &Array,
        least_cost: f64,
        most_nodes: usize,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = optionsIn)]
    pub fn options_in(options: &JsValue, known: &Array) -> Result<Option<FoundOptions>, JsValue>;

    #[wasm_bindgen(catch, js_name = copyNumbers)]
    pub fn copy_numbers(
        from: &JsValue,
        to: &JsValue,
        offset: usize,
        count: usize,
        mask: u16,
        with_flags: bool,
    ) -> Result<usize, JsValue>;

    #[wasm_bindgen(catch, js_name = copySymbols)]
    pub fn copy_symbols(
        from: &JsValue,
        to: &Uint32Array,
        offset: usize,
        count: usize,
    ) -> Result<usize, JsValue>;

    /// It cannot throw. But for two imports that need no glue, wasm-bindgen writes one key twice, and bundlers warn.
    #[wasm_bindgen(catch, js_name = utf8Length)]
    pub fn utf8_length(text: &JsString) -> Result<usize, JsValue>;

    #[wasm_bindgen(catch, js_name = newFloats)]
    pub fn new_floats(floats: &[f64]) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = newNames)]
    pub fn new_names(text: &str, lengths: &[u32]) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = addNetworkPath)]
    pub fn add_network_path(solution: &Object, nodes: &JsValue, cost: f64) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = newCells)]
    pub fn new_cells(pairs: &[u32]) -> Array;

    #[wasm_bindgen(js_name = newPath)]
    pub fn new_path(pairs: &[u32], cost: f64) -> JsValue;

    #[wasm_bindgen(js_name = newSolution)]
    pub fn new_solution(
        truncated: bool,
        optimal: bool,
        algorithm: &JsValue,
        expanded: f64,
        max_frontier: u32,
    ) -> Object;

    #[wasm_bindgen(js_name = newRoute)]
    pub fn new_route(pairs: &[u32], cost: f64, arrived: bool) -> JsValue;

    #[wasm_bindgen(catch, js_name = newRange)]
    pub fn new_range(pairs: &[u32], costs: &[f64]) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = newField)]
    pub fn new_field(costs: &[f64], headings: &[u8], offsets: &[i32]) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = addPath)]
    pub fn add_path(solution: &Object, pairs: &[u32], cost: f64);
}

#[wasm_bindgen]
extern "C" {
    /// Any object, for the properties that every query reads. `Reflect::get` would decode the name each time.
    pub type Fields;

    #[wasm_bindgen(catch, method, getter)]
    pub fn row(this: &Fields) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, method, getter)]
    pub fn col(this: &Fields) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, method, getter)]
    pub fn x(this: &Fields) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, method, getter)]
    pub fn y(this: &Fields) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, method, getter)]
    pub fn length(this: &Fields) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, method, indexing_getter)]
    pub fn at(this: &Fields, index: usize) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Object)]
    pub fn keys(record: &JsValue) -> Result<Array, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["Array", "prototype", "join"], js_name = call)]
    pub fn join(lines: &JsValue, separator: &str) -> Result<JsString, JsValue>;

    pub type FoundOptions;

    #[wasm_bindgen(method, indexing_getter)]
    pub fn place(this: &FoundOptions, index: usize) -> Option<i32>;

    #[wasm_bindgen(method, indexing_getter)]
    pub fn value(this: &FoundOptions, index: usize) -> JsValue;

    pub type TextEncoder;

    #[wasm_bindgen(constructor)]
    pub fn new() -> TextEncoder;

    #[wasm_bindgen(catch, method)]
    pub fn encode(this: &TextEncoder, text: &JsString) -> Result<Uint8Array, JsValue>;
}
