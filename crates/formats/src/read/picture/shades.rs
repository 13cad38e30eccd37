//! Pixels as shades between the picture's two main colours.

use std::ops::Range;

use crate::{Result, memory};

/// A shade is the percentage of the wall colour in a mix with the floor colour.
pub(super) const FULL: u8 = 100;
/// Colours that are no mix of wall and floor.
pub(super) const GREEN: u8 = 253;
pub(super) const RED: u8 = 254;
pub(super) const OTHER_INK: u8 = 255;

/// How far a colour may be from every mix of wall and floor and still be one, as JPEG leaves it.
const NOISE: i32 = 45;

type Color = [i32; 3];

#[derive(Clone, PartialEq)]
pub(super) struct Area {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

impl Area {
    pub fn len(&self) -> usize {
        self.x.len() * self.y.len()
    }

    pub fn at([x, y]: [usize; 2]) -> Self {
        Self { x: x..x + 1, y: y..y + 1 }
    }

    /// The smallest area that holds both.
    pub fn union(&self, other: &Self) -> Self {
        let span =
            |one: &Range<usize>, other: &Range<usize>| one.start.min(other.start)..one.end.max(other.end);
        Self { x: span(&self.x, &other.x), y: span(&self.y, &other.y) }
    }

    /// Its outermost columns and rows.
    pub fn rim(&self) -> [Self; 4] {
        let Self { x, y } = self;
        let [left, right] = [x.start, x.end - 1].map(|x| Self { x: x..x + 1, y: y.clone() });
        let [top, bottom] = [y.start, y.end - 1].map(|y| Self { x: x.clone(), y: y..y + 1 });
        [left, right, top, bottom]
    }
}

pub(super) struct Shades {
    pub width: usize,
    pub height: usize,
    pub values: Vec<u8>,
}

fn difference(one: Color, other: Color) -> Color {
    [one[0] - other[0], one[1] - other[1], one[2] - other[2]]
}

fn dot(one: Color, other: Color) -> i32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

fn squared_distance(one: Color, other: Color) -> i32 {
    dot(difference(one, other), difference(one, other))
}

fn lightness(color: Color) -> i32 {
    dot(color, [3, 6, 1]) / 10
}

fn ink([red, green, blue]: Color) -> u8 {
    if green > red + 30 && green > blue + 30 {
        GREEN
    } else if red > green.max(blue) + 50 && 2 * (green - blue).abs() < red - green.min(blue) {
        RED
    } else {
        OTHER_INK
    }
}

/// Plain green or red, for a pixel that is strongly one of them.
pub(super) fn marker_color([red, green, blue, alpha]: [u8; 4]) -> Option<[u8; 4]> {
    match ink([red, green, blue].map(i32::from)) {
        _ if alpha < 128 || red.abs_diff(green) < 80 => None,
        GREEN => Some([30, 180, 30, 255]),
        RED => Some([220, 30, 30, 255]),
        _ => None,
    }
}

/// The smallest area that holds every pixel of a kind.
pub(super) fn bounds<T>(pixels: &[T], width: usize, is_wanted: impl Fn(&T) -> bool) -> Option<Area> {
    let mut found: Option<Area> = None;
    for (y, row) in pixels.chunks(width).enumerate() {
        let Some(left) = row.iter().position(&is_wanted) else { continue };
        let right = row.iter().rposition(&is_wanted).unwrap_or(left) + 1;
        let Area { x, y: rows } = found.unwrap_or(Area { x: left..right, y: y..y });
        found = Some(Area { x: x.start.min(left)..x.end.max(right), y: rows.start..y + 1 });
    }
    found
}

impl Shades {
    pub fn new(width: usize, height: usize, pixels: &[[u8; 4]]) -> Result<Self> {
        // What is transparent is floor, so it has to differ from whatever is drawn on it.
        let is_dark = |&[red, green, blue, alpha]: &[u8; 4]| {
            let color = [red, green, blue].map(i32::from);
            alpha >= 128 && lightness(color) < 200 && ink(color) == OTHER_INK
        };
        let is_light = |pixel: &[u8; 4]| pixel.iter().all(|&channel| channel >= 200);
        let is_light_on_clear = pixels.iter().any(|pixel| pixel[3] < 128)
            && !pixels.iter().any(is_dark)
            && pixels.iter().any(is_light);
        let backdrop = if is_light_on_clear { 0 } else { 255 };
        let color = |&[red, green, blue, alpha]: &[u8; 4]| {
            [red, green, blue]
                .map(|channel| backdrop + (i32::from(channel) - backdrop) * i32::from(alpha) / 255)
        };

        let corner = color(&pixels[0]);
        let inside = bounds(pixels, width, |pixel| squared_distance(color(pixel), corner) > NOISE * NOISE);
        let inside = inside.unwrap_or(Area { x: 0..width, y: 0..height });
        let rows = pixels.chunks(width).take(inside.y.end).skip(inside.y.start);
        let [mut floor, mut wall] =
            main_colors(&mut rows.flat_map(|row| &row[inside.x.clone()]).map(color), corner);
        if (lightness(floor) < lightness(wall)) != is_light_on_clear {
            (floor, wall) = (wall, floor);
        }

        let axis = difference(wall, floor);
        let length = dot(axis, axis).max(1) as f32;
        let shade = |color: Color| {
            let offset = difference(color, floor);
            let along = dot(offset, axis) as f32 / length;
            let is_mix = dot(offset, offset) as f32 - along * along * length <= (NOISE * NOISE) as f32;
            let is_grey = color.iter().all(|channel| (channel - color[1]).abs() < 24);
            if is_mix || is_grey { (along.clamp(0.0, 1.0) * f32::from(FULL)) as u8 } else { ink(color) }
        };
        let mut values = memory::with_capacity(pixels.len())?;
        let mut last = (pixels[0], shade(corner));
        let is_third_color = (20..75).contains(&last.1) || last.1 == OTHER_INK;
        values.extend(pixels.iter().map(|pixel| {
            if *pixel != last.0 {
                last = (*pixel, shade(color(pixel)));
            }
            last.1
        }));
        clear_rims(&mut values, |at| color(&pixels[at]), floor, wall);
        if is_third_color {
            for (y, row) in values.chunks_mut(width).enumerate() {
                let kept = if inside.y.contains(&y) { inside.x.clone() } else { 0..0 };
                row[..kept.start].fill(0);
                row[kept.end..].fill(0);
            }
        }
        Ok(Self { width, height, values })
    }

    pub fn whole(&self) -> Area {
        Area { x: 0..self.width, y: 0..self.height }
    }

    pub fn at(&self, x: usize, y: usize) -> u8 {
        self.values[y * self.width + x]
    }

    /// The shade of the pixel in an area that is nearest a point.
    pub fn nearest(&self, area: &Area, x: f32, y: f32) -> u8 {
        let within = |at: f32, range: &Range<usize>| (at as usize).clamp(range.start, range.end - 1);
        self.at(within(x, &area.x), within(y, &area.y))
    }

    /// The shade at a point, by bilinear interpolation within an area. Markers are floor.
    pub fn between(&self, area: &Area, x: f32, y: f32) -> f32 {
        let weights = |at: f32| {
            let (before, share) = ((at - 0.5).floor(), (at - 0.5).rem_euclid(1.0));
            [(before, 1.0 - share), (before + 1.0, share)]
        };
        let shade =
            |x, y| Some(self.nearest(area, x, y)).filter(|&shade| shade <= FULL).map_or(0.0, f32::from);
        let row = |y| weights(x).into_iter().map(|(x, weight)| weight * shade(x, y)).sum::<f32>();
        weights(y).into_iter().map(|(y, weight)| weight * row(y)).sum()
    }

    /// Exchanges wall and floor.
    pub fn invert(&mut self) {
        self.values.iter_mut().for_each(|shade| *shade = FULL.checked_sub(*shade).unwrap_or(*shade));
    }

    /// How many pixels of an area have a shade from `low` to `high`.
    pub fn count(&self, area: &Area, low: u8, high: u8) -> usize {
        let row = |y| &self.values[y * self.width..][area.x.clone()];
        area.y
            .clone()
            .map(|y| row(y).iter().filter(|&&shade| shade.wrapping_sub(low) <= high - low).count())
            .sum()
    }

    /// Whether nearly every pixel is plainly wall or floor.
    pub fn is_crisp(&self, area: &Area) -> bool {
        self.count(area, 20, 80) <= area.len() / 500
    }

    pub fn bounds(&self, low: u8, high: u8) -> Option<Area> {
        bounds(&self.values, self.width, |shade| (low..=high).contains(shade))
    }
}

/// Smoothing and JPEG bleed a colour into what lies beside it. A pixel that is more like the wall or the floor than
/// like its ink goes back to them.
fn clear_rims(values: &mut [u8], color: impl Fn(usize) -> Color, floor: Color, wall: Color) {
    let inked = |values: &[u8], ink| -> Option<Color> {
        let colors = (0..values.len()).filter(|&at| values[at] == ink).map(&color);
        let (sum, count) = colors.fold(([0i64; 3], 0), |(sum, count), color| {
            ([0, 1, 2].map(|channel| sum[channel] + i64::from(color[channel])), count + 1)
        });
        (count > 0).then(|| sum.map(|sum| (sum / count) as i32))
    };
    let [green, red] = [GREEN, RED].map(|ink| inked(values, ink));
    for (at, shade) in values.iter_mut().enumerate().filter(|(_, shade)| **shade > FULL) {
        let from = |other| squared_distance(color(at), other);
        let marker = match *shade {
            GREEN => green,
            RED => red,
            _ => None,
        };
        // Other inks have no one colour, so only the nearest quarter of the way to them is taken back.
        let reach = marker.map_or(squared_distance(floor, wall) / 16, from);
        if from(wall).min(from(floor)) < reach {
            *shade = if from(wall) < from(floor) { FULL } else { 0 };
        }
    }
}

/// The commonest colour, and the one that stands out most against it.
fn main_colors(colors: &mut dyn Iterator<Item = Color>, corner: Color) -> [Color; 2] {
    let mut bins = vec![(0u64, [0; 3]); 1 << 12];
    let mut total = 0;
    for color in colors {
        let bin = &mut bins[(color[0] >> 4 << 8 | color[1] >> 4 << 4 | color[2] >> 4) as usize];
        (*bin, total) = ((bin.0 + 1, color), total + 1);
    }
    // Red and green are markers, unless there is too much of them.
    bins.retain(|&(count, color)| count > 0 && (ink(color) == OTHER_INK || count > 8 && count * 25 > total));
    let best = |score: &dyn Fn(Color) -> i32| {
        let weighted = |&(count, color): &(u64, Color)| {
            count * score(color) as u64 / if ink(color) == OTHER_INK { 1 } else { 4 }
        };
        bins.iter().filter(|bin| weighted(bin) > 0).max_by_key(|bin| weighted(bin)).map(|bin| bin.1)
    };
    let common = best(&|_| 4).unwrap_or([255; 3]);
    let contrast =
        |color| Some(squared_distance(color, common)).filter(|&far| far > NOISE * NOISE).unwrap_or(0);
    let opposite = [if lightness(common) < 128 { 255 } else { 0 }; 3];
    [
        common,
        best(&contrast).unwrap_or(if contrast(corner) > 0 && ink(corner) == OTHER_INK {
            corner
        } else {
            opposite
        }),
    ]
}
