//! A figure's legend and caption, below its picture.

use mazewalk_base::keywords;
use mazewalk_graph::layout::text_width;
use mazewalk_search::trace::SHADES;

use super::outline::Outline;
use super::palette::{Color, Palette};
use super::picture::{Align, Layer, Pen, Picture, Type};
use crate::geometry::plane::{Point, Rect};

// In CSS pixels.
const TYPE_SIZE: f64 = 13.0;
const LINE_HEIGHT: f64 = 20.0;
const MARGIN: f64 = 8.0;
const SWATCH: f64 = 14.0;
const SWATCH_GAP: f64 = 6.0;
const ENTRY_GAP: f64 = 14.0;
/// A small picture is given this much paper, which holds the usual legend on one line.
const LEAST_WIDTH: f64 = 480.0;

keywords! {
    /// What a legend explains. The shell has the words.
    pub enum Swatch as "legend entry" {
        Start = "start",
        Goal = "goal",
        Exit = "exit",
        Wall = "wall",
        ThinWall = "thin-wall",
        Costly = "costly",
        Waiting = "waiting",
        Explored = "explored",
        Backward = "backward",
        Path = "path",
        Route = "route",
        AnyAngle = "any-angle",
    }
}

#[derive(Default)]
pub struct Annotations {
    pub legend: Vec<(Swatch, String)>,
    pub caption: String,
}

impl Annotations {
    /// Enlarges the picture to hold them. `ratio` is its pixels to a CSS pixel.
    pub fn add_to(&self, picture: &mut Picture, palette: &Palette, ratio: f64) {
        let width = picture.size[0] / ratio;
        let room = width - 2.0 * MARGIN;
        let style = |color, align| Type { color, size: TYPE_SIZE * ratio, weight: 400, align };
        let entry_width =
            |(_, name): &&(Swatch, String)| SWATCH + SWATCH_GAP + text_width(name, TYPE_SIZE) + ENTRY_GAP;
        let mut y = picture.size[1] / ratio + MARGIN / 2.0;
        let (mut names, mut lines) = (Vec::new(), Vec::new());
        for row in wrap(&self.legend, entry_width, room + ENTRY_GAP) {
            let mut x = (width + ENTRY_GAP - row.iter().map(entry_width).sum::<f64>()) / 2.0;
            for entry @ (swatch, name) in row {
                let origin = [x, y + (LINE_HEIGHT - SWATCH) / 2.0].map(|at| (at * ratio).round());
                picture.layers.extend(swatch.layers(
                    Rect { origin, size: [SWATCH * ratio; 2] },
                    palette,
                    ratio,
                ));
                names.push((
                    [x + SWATCH + SWATCH_GAP, y + LINE_HEIGHT / 2.0].map(|at| at * ratio),
                    name.clone(),
                ));
                x += entry_width(&entry);
            }
            y += LINE_HEIGHT;
        }
        for line in wrap(words(&self.caption, room), |word| text_width(word, TYPE_SIZE), room) {
            lines.push((
                [width / 2.0, y + LINE_HEIGHT / 2.0].map(|at| at * ratio),
                line.concat().trim().to_owned(),
            ));
            y += LINE_HEIGHT;
        }
        for (items, style) in
            [(names, style(palette.muted, Align::Start)), (lines, style(palette.ink, Align::Middle))]
        {
            if !items.is_empty() {
                picture.layers.push(Layer::Text(items, style));
                picture.size[1] = ((y + MARGIN / 2.0) * ratio).ceil();
            }
        }
    }

    pub fn least_width(&self) -> f64 {
        if self.legend.is_empty() && self.caption.is_empty() { 0.0 } else { LEAST_WIDTH }
    }
}

/// Fills each line before it begins the next.
fn wrap<T>(items: impl IntoIterator<Item = T>, width_of: impl Fn(&T) -> f64, room: f64) -> Vec<Vec<T>> {
    let (mut lines, mut used) = (Vec::<Vec<T>>::new(), 0.0);
    for item in items {
        let width = width_of(&item);
        used += width;
        match lines.last_mut() {
            Some(line) if used <= room => line.push(item),
            _ => {
                lines.push(vec![item]);
                used = width;
            }
        }
    }
    lines
}

/// The pieces between which a line may break: after a space, or anywhere in what is too long for a line, as
/// Chinese is.
fn words(text: &str, room: f64) -> impl Iterator<Item = &str> {
    text.split_inclusive([' ', '，', '。', '、', '：', '；']).flat_map(move |word| {
        let is_too_long = text_width(word, TYPE_SIZE) > room;
        word.split_inclusive(move |_| is_too_long)
    })
}

impl Swatch {
    fn layers(self, square: Rect, palette: &Palette, ratio: f64) -> Vec<Layer> {
        let data = |draw: &dyn Fn(&mut Outline)| {
            let mut outline = Outline::default();
            draw(&mut outline);
            outline.finish().unwrap_or_default()
        };
        let disc = |share: f64| data(&|outline| outline.circle(square.center(), share * square.size[0]));
        let block = |area: Rect| data(&|outline| outline.rect(area, 0.0));
        let across: [Point; 2] = [square.at([0.0, 0.5]), square.at([1.0, 0.5])];
        let line = |color: Color| {
            Layer::Line(data(&|outline| outline.line(&across, 0.0)), Pen::new(color, 3.5 * ratio))
        };
        let ramp = |first: u8| {
            let far = Rect { origin: square.at([0.5, 0.0]), size: [square.size[0] / 2.0, square.size[1]] };
            vec![
                Layer::Fill(block(square), palette.shade(first)),
                Layer::Fill(block(far), palette.shade(first + SHADES - 1)),
            ]
        };
        match self {
            Self::Start => vec![Layer::Fill(disc(0.5), palette.ink)],
            Self::Goal | Self::Exit => {
                vec![
                    Layer::Line(disc(0.45), Pen::new(palette.ink, 1.5 * ratio)),
                    Layer::Fill(disc(0.18), palette.ink),
                ]
            }
            Self::Wall => vec![Layer::Fill(block(square), palette.wall)],
            Self::ThinWall => vec![line(palette.wall)],
            Self::Costly => vec![Layer::Fill(block(square), palette.costly)],
            Self::Waiting => vec![
                Layer::Fill(block(square), palette.shade(1)),
                Layer::Line(block(square), palette.frontier_pen(1.5 * ratio)),
            ],
            Self::Explored => ramp(2),
            Self::Backward => ramp(2 + SHADES),
            Self::Path => vec![line(palette.path(0))],
            Self::Route => vec![line(palette.accent)],
            Self::AnyAngle => vec![line(palette.ink)],
        }
    }
}
