//! What is shown.

use mazewalk_grid::Cell;
use mazewalk_grid::trace::Side;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::BoardHandle;
use crate::geometry::viewport::Viewport;
use crate::render::annotations::Annotations;
use crate::render::canvas::Painter;
use crate::render::{Look, Palette};
use crate::state::graph::diagram::Diagram;

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

#[wasm_bindgen]
pub struct LookHandle(Look);

#[wasm_bindgen]
impl LookHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(colors: &[u32], font: String, titles: Vec<String>) -> Self {
        Self(Look {
            palette: Palette::new(colors.try_into().unwrap_or_default()),
            font,
            titles,
            annotations: Annotations::default(),
        })
    }

    /// For a figure: its caption, and its legend as each entry's name followed by its words.
    pub fn annotate(&mut self, caption: String, legend: Vec<String>) -> super::Result {
        let entries = legend.as_chunks().0.iter().map(|[name, words]| Ok((name.parse()?, words.clone())));
        self.0.annotations = Annotations { caption, legend: entries.collect::<super::Result<_>>()? };
        Ok(())
    }
}

#[wasm_bindgen]
impl BoardHandle {
    #[wasm_bindgen(js_name = setCanvas)]
    pub fn set_canvas(&mut self, width: f64, height: f64, ratio: f64, fills: bool) {
        let viewport = &mut self.0.viewport;
        (viewport.size, viewport.ratio, viewport.fills) = ([width, height], ratio, fills);
        self.0.keep_graph_in_view();
    }

    /// How large a node would be on a canvas of this size, if it filled it.
    #[wasm_bindgen(js_name = fittedUnit)]
    pub fn fitted_unit(&self, width: f64, height: f64) -> f64 {
        let mut viewport = Viewport::new([width, height], 1.0);
        viewport.fills = true;
        viewport.panes(self.0.extent())[0].unit
    }

    #[wasm_bindgen(js_name = preferredHeight)]
    pub fn preferred_height(&self, css_width: f64) -> f64 {
        self.0.extent().preferred_size(css_width)[1]
    }

    pub fn zoom(&mut self, factor: f64, x: Option<f64>, y: Option<f64>) {
        self.0.diagram.iter_mut().for_each(Diagram::trim_frame);
        self.0.viewport.zoom(self.0.extent(), factor, x.zip(y).map(Into::into));
    }

    pub fn pan(&mut self, x: f64, y: f64) -> bool {
        self.0.viewport.pan(self.0.extent(), [x, y])
    }

    pub fn paint(&self, context: &Context, scratch: &Context, look: &LookHandle) -> Result<(), JsValue> {
        Painter { context, scratch, font: &look.0.font }.paint(&self.0.picture(&look.0))
    }

    #[wasm_bindgen(js_name = paintFigure)]
    pub fn paint_figure(
        &self,
        context: &Context,
        scratch: &Context,
        look: &LookHandle,
        width: f64,
        ratio: f64,
    ) -> Result<(), JsValue> {
        Painter { context, scratch, font: &look.0.font }.paint(&self.0.figure(width, ratio, &look.0))
    }

    pub fn svg(&self, look: &LookHandle, width: f64, title: &str) -> String {
        self.0.figure(width, 1.0, &look.0).to_svg(title, &look.0.font)
    }

    #[wasm_bindgen(unchecked_return_type = "import('#rust/View.ts').View")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    #[wasm_bindgen(unchecked_return_type = "import('#rust/CellView.ts').CellView")]
    pub fn describe(&self, place: JsValue) -> JsValue {
        to_js(&self.node(place).map(|node| self.0.describe(node)))
    }

    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(&self, row: u32, col: u32) -> String {
        self.0.naming().name(Cell::new(row, col))
    }

    #[wasm_bindgen(js_name = frontierRows, unchecked_return_type = "import('#rust/FrontierRows.ts').FrontierRows")]
    pub fn frontier_rows(&self, is_backward: bool, from: usize, count: usize) -> JsValue {
        to_js(&self.0.frontier_rows(if is_backward { Side::Backward } else { Side::Forward }, from, count))
    }

    #[wasm_bindgen(unchecked_return_type = "import('#rust/TreeView.ts').TreeView")]
    pub fn tree(&self) -> JsValue {
        to_js(&self.0.tree())
    }

    #[wasm_bindgen(js_name = pathRows, unchecked_return_type = "import('#rust/PathView.ts').PathView[]")]
    pub fn path_rows(&self, from: usize, count: usize) -> JsValue {
        to_js(&self.0.path_rows(from, count))
    }

    #[wasm_bindgen(js_name = pathText)]
    pub fn path_text(&self, number: usize) -> super::Result<String> {
        Ok(self.0.path_text(number)?)
    }

    #[wasm_bindgen(unchecked_return_type = "import('#rust/CodeLine.ts').CodeLine[]")]
    pub fn code(&self) -> JsValue {
        to_js(&self.0.code())
    }

    #[wasm_bindgen(unchecked_return_type = "import('#rust/TableRow.ts').TableRow[]")]
    pub fn table(&self, most_steps: u32, most_ancestors: usize) -> JsValue {
        to_js(&self.0.table(most_steps, most_ancestors))
    }

    #[wasm_bindgen(js_name = successorLists, unchecked_return_type = "string[][]")]
    pub fn successor_lists(&self) -> super::Result<JsValue> {
        Ok(to_js(&self.0.successor_lists()?))
    }
}
