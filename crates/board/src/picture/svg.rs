//! A picture as a standalone SVG. It uses attributes only, so it also shows under a strict CSP.

use std::fmt::{self, Write};

use super::{Align, Color, Layer, Picture, Raster, VEIL_OPACITY};
use crate::viewport::Rect;

/// Text as XML shows it. XML has no way to hold most control characters, so they are dropped.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|symbol| match symbol {
            '&' | '<' | '>' | '"' | '\'' => write!(out, "&#{};", u32::from(symbol)),
            ..' ' | '\u{fffe}' | '\u{ffff}' => Ok(()),
            _ => out.write_char(symbol),
        })
    }
}

impl Picture {
    pub fn to_svg(&self, title: &str, font: &str) -> String {
        let ([width, height], mut svg) = (self.size, String::new());
        _ = writeln!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{}" stroke-linecap="round" stroke-linejoin="round">"#,
            Escaped(font)
        );
        _ = writeln!(svg, "<title>{}</title>", Escaped(title));
        _ = write_layers(&self.layers, &mut svg);
        svg + "</svg>\n"
    }
}

fn write_layers(layers: &[Layer], out: &mut String) -> fmt::Result {
    layers.iter().try_for_each(|layer| match layer {
        // A nested <svg> clips with no id that could clash with another figure's.
        Layer::Clipped(Rect { origin: [x, y], size: [width, height] }, inner) => {
            writeln!(out, r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}">"#)?;
            write_layers(inner, out)?;
            writeln!(out, "</svg>")
        }
        Layer::Cells(raster) => write_raster(raster, out),
        Layer::Fill(data, color) => writeln!(out, r#"<path fill="{color}" d="{data}"/>"#),
        Layer::Veil(data, color) => writeln!(out, r#"<path fill="{color}" opacity="{VEIL_OPACITY}" d="{data}"/>"#),
        Layer::Line(data, pen) => {
            write!(out, r#"<path fill="none" stroke="{}" stroke-width="{:.1}" "#, pen.color, pen.width)?;
            if pen.is_dotted {
                write!(out, r#"stroke-dasharray="0 {:.1}" "#, pen.dot_pitch())?;
            }
            writeln!(out, r#"d="{data}"/>"#)
        }
        Layer::Text(items, style) => {
            let anchor = match style.align {
                Align::Start => "start",
                Align::Middle => "middle",
                Align::End => "end",
            };
            let (color, size, weight) = (style.color, style.size, style.weight);
            write!(out, r#"<g fill="{color}" font-size="{size:.1}" font-weight="{weight}" text-anchor="{anchor}">"#)?;
            for ([x, y], text) in items {
                write!(out, r#"<text x="{x:.1}" y="{:.1}">{}</text>"#, y + style.drop(), Escaped(text))?;
            }
            writeln!(out, "</g>")
        }
    })
}

/// One path for each colour, made of runs along the rows.
fn write_raster(raster: &Raster, out: &mut String) -> fmt::Result {
    let mut runs: Vec<(Color, String)> = Vec::new();
    for (y, row) in raster.pixels.chunks(raster.width).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let color = Color(u32::from_be_bytes(run[0]) >> 8);
            write!(color.among(&mut runs), "M{x} {y}h{0}v1h-{0}z", run.len())?;
            x += run.len();
        }
    }
    let Rect { origin: [x, y], size: [width, height] } = raster.area;
    let scale = [width / raster.width as f64, height / raster.height() as f64];
    writeln!(
        out,
        r#"<g shape-rendering="crispEdges" transform="matrix({} 0 0 {} {x} {y})">"#,
        scale[0], scale[1]
    )?;
    runs.iter().try_for_each(|(color, data)| writeln!(out, r#"<path fill="{color}" d="{data}"/>"#))?;
    writeln!(out, "</g>")
}
