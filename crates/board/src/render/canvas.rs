//! Paints a picture on a 2D canvas.

use wasm_bindgen::{Clamped, JsValue};
use web_sys::js_sys::Array;
use web_sys::{CanvasRenderingContext2d as Context, ImageData, Path2d};

use super::picture::{Align, Layer, Picture, Raster, VEIL_OPACITY, rounded};
use crate::geometry::plane::Rect;

type Result = std::result::Result<(), JsValue>;

pub struct Painter<'a> {
    pub context: &'a Context,
    /// A canvas to hold the cells' pixels, since only a canvas can be stretched onto another.
    pub scratch: &'a Context,
    pub font: &'a str,
}

impl Painter<'_> {
    pub fn paint(&self, picture: &Picture) -> Result {
        resize(self.context, picture.size.map(|length| length as u32));
        self.context.clear_rect(0.0, 0.0, picture.size[0], picture.size[1]);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        picture.layers.iter().try_for_each(|layer| self.paint_layer(layer))
    }

    fn paint_layer(&self, layer: &Layer) -> Result {
        let context = self.context;
        match layer {
            Layer::Clipped(Rect { origin: [x, y], size: [width, height] }, layers) => {
                context.save();
                context.begin_path();
                context.rect(*x, *y, *width, *height);
                context.clip();
                let painted = layers.iter().try_for_each(|layer| self.paint_layer(layer));
                context.restore();
                painted?;
            }
            Layer::Raster(raster) => self.paint_raster(raster)?,
            Layer::Fill(data, color) | Layer::Veil(data, color) => {
                context.set_global_alpha(if matches!(layer, Layer::Veil(..)) { VEIL_OPACITY } else { 1.0 });
                context.set_fill_style_str(&color.to_string());
                context.fill_with_path_2d(&Path2d::new_with_path_string(data)?);
                context.set_global_alpha(1.0);
            }
            Layer::Line(data, pen) => {
                let dashes: Array = pen.dashes().into_iter().flatten().map(JsValue::from).collect();
                context.set_line_dash(&dashes)?;
                context.set_line_width(pen.width);
                context.set_stroke_style_str(&pen.color.to_string());
                context.stroke_with_path(&Path2d::new_with_path_string(data)?);
            }
            Layer::Text(items, style) => {
                context.set_font(&format!("{} {}px {}", style.weight, rounded(style.size), self.font));
                context.set_fill_style_str(&style.color.to_string());
                context.set_text_align(match style.align {
                    Align::Start => "left",
                    Align::Middle => "center",
                    Align::End => "right",
                });
                items.iter().try_for_each(|([x, y], text)| context.fill_text(text, *x, y + style.drop()))?;
            }
        }
        Ok(())
    }

    fn paint_raster(&self, raster: &Raster) -> Result {
        let Some(source) = self.scratch.canvas().filter(|_| !raster.pixels.is_empty()) else { return Ok(()) };
        let (pixels, width) = (Clamped(raster.pixels.as_flattened()), raster.width as u32);
        resize(self.scratch, [width, raster.height() as u32]);
        self.scratch.put_image_data(&ImageData::new_with_u8_clamped_array(pixels, width)?, 0.0, 0.0)?;
        let Rect { origin: [x, y], size: [width, height] } = raster.area;
        self.context.set_image_smoothing_enabled(!raster.is_crisp);
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(&source, x, y, width, height)
    }
}

/// Setting a canvas's size reallocates it, even to the size it has.
fn resize(context: &Context, [width, height]: [u32; 2]) {
    if let Some(canvas) =
        context.canvas().filter(|canvas| (canvas.width(), canvas.height()) != (width, height))
    {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}
