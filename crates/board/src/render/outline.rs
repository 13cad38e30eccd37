//! Shapes as SVG path data, which a canvas reads too.

use std::fmt::Write;

use super::picture::rounded;
use crate::geometry::plane::{Point, Rect};

#[derive(Clone, Default)]
pub struct Outline(String);

impl Outline {
    /// `None` if nothing was drawn.
    pub fn finish(self) -> Option<String> {
        Some(self.0).filter(|data| !data.is_empty())
    }

    fn command(&mut self, letter: char, numbers: &[f64]) {
        self.0.push(letter);
        for (at, &number) in numbers.iter().enumerate() {
            _ = write!(self.0, "{}{}", if at > 0 { " " } else { "" }, rounded(number));
        }
    }

    pub fn rect(&mut self, Rect { origin: [x, y], size: [width, height] }: Rect, radius: f64) {
        self.command('M', &[x + radius, y]);
        let (across, down) = (width - 2.0 * radius, height - 2.0 * radius);
        for (letter, side, [right, below]) in [
            ('h', across, [1., 1.]),
            ('v', down, [-1., 1.]),
            ('h', -across, [-1., -1.]),
            ('v', -down, [1., -1.]),
        ] {
            self.command(letter, &[side]);
            if radius > 0.0 {
                self.command('a', &[radius, radius, 0.0, 0.0, 1.0, right * radius, below * radius]);
            }
        }
        self.0.push('z');
    }

    pub fn circle(&mut self, [x, y]: Point, radius: f64) {
        let radius = rounded(radius);
        self.command('M', &[x - radius, y]);
        for across in [2.0 * radius, -2.0 * radius] {
            self.command('a', &[radius, radius, 0.0, 1.0, 1.0, across, 0.0]);
        }
    }

    /// All within `radius` of a level line that runs `length` to the right of a point.
    pub fn pill(&mut self, [x, y]: Point, length: f64, radius: f64) {
        let radius = rounded(radius);
        self.command('M', &[x, y - radius]);
        for way in [1.0, -1.0] {
            self.command('h', &[way * rounded(length)]);
            self.command('a', &[radius, radius, 0.0, 0.0, 1.0, 0.0, way * 2.0 * radius]);
        }
        self.0.push('z');
    }

    /// A cubic Bézier curve: its start, two control points and its end.
    pub fn curve(&mut self, [from, rest @ ..]: [Point; 4]) {
        self.command('M', &from);
        self.command('C', rest.as_flattened());
    }

    /// A line through the points, with each corner rounded from `radius` before it to as far after.
    pub fn line(&mut self, points: &[Point], radius: f64) {
        let [first, .., last] = points else { return };
        self.command('M', first);
        for window in points.windows(3) {
            let corner = window[1];
            let offset = |other: Point| [other[0] - corner[0], other[1] - corner[1]];
            let (back, on) = (offset(window[0]), offset(window[2]));
            if back[0] * on[1] == back[1] * on[0] && back[0] * on[0] + back[1] * on[1] <= 0.0 {
                continue;
            }
            if radius == 0.0 {
                self.command('L', &corner);
                continue;
            }
            let [from, to] = [back, on].map(|[x, y]| {
                let share = (radius / (x * x + y * y).sqrt()).min(0.5);
                [corner[0] + x * share, corner[1] + y * share]
            });
            self.command('L', &from);
            self.command('Q', [corner, to].as_flattened());
        }
        self.command('L', last);
    }
}
