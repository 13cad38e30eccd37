//! A picture as a standalone SVG. It uses attributes only, so it also shows under a strict CSP.

use std::fmt::{self, Write};

use super::palette::Color;
use super::picture::{Align, Layer, Picture, Raster, VEIL_OPACITY, rounded};
use crate::geometry::plane::Rect;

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
        let ([width, height], mut svg) = (self.size.map(rounded), String::new());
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
        Layer::Clipped(area, inner) => {
            open_viewport(*area, *area, out)?;
            write_layers(inner, out)?;
            writeln!(out, "</svg>")
        }
        Layer::Raster(raster) => write_raster(raster, out),
        Layer::Fill(data, color) => writeln!(out, r#"<path fill="{color}" d="{data}"/>"#),
        Layer::Veil(data, color) => {
            writeln!(out, r#"<path fill="{color}" opacity="{}" d="{data}"/>"#, VEIL_OPACITY)
        }
        Layer::Line(data, pen) => {
            write!(
                out,
                r#"<path fill="none" stroke="{}" stroke-width="{}" "#,
                pen.color,
                rounded(pen.width)
            )?;
            if let Some([dash, gap]) = pen.dashes() {
                write!(out, r#"stroke-dasharray="{dash} {gap}" "#)?;
            }
            writeln!(out, r#"d="{data}"/>"#)
        }
        Layer::Text(items, style) => {
            let anchor = match style.align {
                Align::Start => "start",
                Align::Middle => "middle",
                Align::End => "end",
            };
            let (color, size, weight) = (style.color, rounded(style.size), style.weight);
            write!(
                out,
                r#"<g fill="{color}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}">"#
            )?;
            for ([x, y], text) in items {
                write!(
                    out,
                    r#"<text x="{}" y="{}">{}</text>"#,
                    rounded(*x),
                    rounded(y + style.drop()),
                    Escaped(text)
                )?;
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
    open_viewport(
        raster.area,
        Rect { origin: [0.0; 2], size: [raster.width, raster.height()].map(|side| side as f64) },
        out,
    )?;
    for (color, data) in runs {
        writeln!(out, r#"<path shape-rendering="crispEdges" fill="{color}" d="{data}"/>"#)?;
    }
    writeln!(out, "</svg>")
}

/// A nested `<svg>` stretches `content` over `area` and clips to it, with no id to clash with another figure's.
fn open_viewport(area: Rect, content: Rect, out: &mut String) -> fmt::Result {
    let [[x, y], [width, height]] = [area.origin, area.size].map(|pair| pair.map(rounded));
    let [[left, top], [across, down]] = [content.origin, content.size].map(|pair| pair.map(rounded));
    writeln!(
        out,
        r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{left} {top} {across} {down}" preserveAspectRatio="none">"#
    )
}
