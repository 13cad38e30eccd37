//! What only a graph has. Those that return a flag say whether the scene changed.

use mazewalk_base::Error;
use mazewalk_formats::scene::Problem;
use mazewalk_graph::Network;
use mazewalk_wasm::network_solution_to_js;
use wasm_bindgen::prelude::*;

use super::input::tool;
use super::{BoardHandle, Result};
use crate::geometry::layout::Geometry;
use crate::geometry::plane::Rect;

#[wasm_bindgen]
impl BoardHandle {
    /// The first lane's solution, or null.
    #[wasm_bindgen(js_name = graphSolution)]
    pub fn graph_solution(&self) -> Result<JsValue> {
        let recording = self.0.searches.lanes[0].graph_recording();
        let solved =
            self.0.scene.graph().zip(recording.filter(|recording| recording.trace.stopped().is_none()));
        solved.map_or(Ok(JsValue::NULL), |(network, recording)| {
            network_solution_to_js(network, &recording.solution)
        })
    }

    /// As x, y, width and height, in the pane that has the focus.
    #[wasm_bindgen(js_name = nodeBox)]
    pub fn node_box(&self, name: &str) -> Result<Vec<f64>> {
        let diagram = self.0.diagram.as_ref().ok_or(Error::from(Problem::NeedsGraph))?;
        let node = diagram.network.node(name)?;
        diagram.undrawn.clone().map_or(Ok(()), Err)?;
        let Rect { origin, size } =
            self.0.panes()[self.0.attention.lane].project_rect(diagram.chart().bounds(node));
        Ok([origin, size].concat())
    }

    #[wasm_bindgen(js_name = changePart)]
    pub fn change_part(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "import('#rust/Part.ts').Part")] part: JsValue,
        #[wasm_bindgen(unchecked_param_type = "import('#rust/Change.ts').Change")] change: JsValue,
    ) -> Result<bool> {
        let request =
            serde_wasm_bindgen::from_value(part).ok().zip(serde_wasm_bindgen::from_value(change).ok());
        Ok(request.map_or(Ok(false), |(part, change)| self.0.change_part(part, change))?)
    }

    #[wasm_bindgen(js_name = beginEdge)]
    pub fn begin_edge(&mut self, tail: u32) {
        self.0.begin_edge(tail);
    }

    /// Lets go of what is selected, and of an edge that is being drawn.
    pub fn deselect(&mut self) {
        (self.0.editor.selected, self.0.editor.tail) = (None, None);
    }

    #[wasm_bindgen(js_name = arrangeGraph)]
    pub fn arrange_graph(&mut self) -> Result<bool> {
        Ok(self.0.arrange_graph()?)
    }

    #[wasm_bindgen(js_name = rewriteGraph)]
    pub fn rewrite_graph(&mut self, text: &str) -> Result<bool> {
        Ok(self.0.rewrite_graph(text)?)
    }

    #[wasm_bindgen(js_name = clearGraph)]
    pub fn clear_graph(&mut self) -> Result<bool> {
        Ok(self.0.replace(|scene| scene.set_subject(Network::new()))?)
    }

    /// Shows the cursor, and gives the name of its node.
    #[wasm_bindgen(js_name = graphCursor)]
    pub fn graph_cursor(&mut self) -> Option<String> {
        let node = self.0.graph_cursor()?;
        Some(self.0.scene.graph()?.name(node).into())
    }

    #[wasm_bindgen(js_name = moveGraphCursor)]
    pub fn move_graph_cursor(&mut self, down: i32, right: i32) {
        self.0.move_graph_cursor(down, right);
    }

    #[wasm_bindgen(js_name = turnToNode)]
    pub fn turn_to_node(&mut self, by: i32) {
        self.0.turn_to_node(by);
    }

    #[wasm_bindgen(js_name = turnToEdge)]
    pub fn turn_to_edge(&mut self, by: i32) {
        self.0.turn_to_edge(by);
    }

    #[wasm_bindgen(js_name = useToolAtCursor)]
    pub fn use_tool_at_cursor(&mut self, name: &str) -> Result<bool> {
        Ok(self.0.use_tool_at_cursor(tool(name, 1))?)
    }

    #[wasm_bindgen(js_name = nudgeNode)]
    pub fn nudge_node(&mut self, down: i32, right: i32) -> Result<bool> {
        Ok(self.0.nudge_node(down, right)?)
    }
}
