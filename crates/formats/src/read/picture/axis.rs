//! Where the cells begin and end along one axis of a picture.

use super::shades::{Area, FULL, Shades};
use crate::{Result, memory};

/// A place where many lines of pixels change between wall and floor.
#[derive(Clone, Copy)]
struct Edge {
    at: f32,
    begins_wall: bool,
}

/// The edges along an axis, measured from the start of the area.
pub(super) struct Axis {
    length: f32,
    edges: Vec<Edge>,
    /// The width of the thinnest walls that are common.
    thickness: f32,
}

/// The longest run of wall that counts towards the thickness.
const MAX_THICKNESS: usize = 255;

impl Axis {
    /// Finds nothing where the edges are smeared, as a curve or a slope leaves them. `is_lenient` drops the edges
    /// of small marks.
    pub fn scan(
        shades: &Shades,
        area: &Area,
        is_vertical: bool,
        threshold: u8,
        is_lenient: bool,
    ) -> Result<Option<Self>> {
        let (along, across, step, stride) = if is_vertical {
            (&area.y, &area.x, shades.width, 1)
        } else {
            (&area.x, &area.y, 1, shades.width)
        };
        let mut changes = memory::filled(along.len() + 1, [0u32; 2])?;
        let mut runs = [0u32; MAX_THICKNESS + 2];
        for line in across.clone() {
            let (mut previous, mut run) = (FULL + 1, 0);
            for (index, place) in along.clone().enumerate() {
                let shade = shades.values[line * stride + place * step];
                let is_wall = shade >= threshold;
                if shade.max(previous) <= FULL && is_wall != (previous >= threshold) {
                    changes[index][usize::from(is_wall)] += 1;
                    if let Some(count) = runs[..=MAX_THICKNESS].get_mut(run).filter(|_| !is_wall) {
                        *count += 1;
                    }
                }
                (previous, run) = (shade, if is_wall && shade <= FULL { run + 1 } else { 0 });
            }
        }
        let strongest = changes.iter().map(|counts| counts[0].max(counts[1])).max().unwrap_or(0);
        let faint = if is_lenient { strongest / 8 } else { 0 };
        let (mut edges, mut open) = (Vec::new(), [[0f32; 3]; 2]);
        for (index, counts) in changes.iter().enumerate() {
            for kind in 0..2 {
                let [mass, moment, peak] = open[kind];
                let count = counts[kind] as f32;
                if counts[kind] > faint {
                    // Distances are kept from the current place, where they stay small and exact.
                    open[kind] = [mass + count, moment + mass + count, peak.max(count)];
                } else if mass > 3.0 * peak {
                    return Ok(None);
                } else if mass > 0.0 {
                    memory::push(
                        &mut edges,
                        Edge { at: index as f32 - moment / mass, begins_wall: kind == 1 },
                    )?;
                    open[kind] = [0.0; 3];
                    if let [.., earlier, later] = &mut edges[..]
                        && earlier.at > later.at
                    {
                        std::mem::swap(earlier, later);
                    }
                }
            }
        }
        let commonest = runs.iter().copied().max().unwrap_or(0);
        let thinnest = runs.iter().position(|&count| count > commonest / 4).unwrap_or(0);
        let (short, long) = (runs[thinnest] as f32, runs[thinnest + 1] as f32);
        let thickness = thinnest as f32 + long / (short + long).max(1.0);
        Ok(Some(Self { length: along.len() as f32, edges, thickness }))
    }

    /// The middle of each group of edges no wider than `reach`, with the two ends of the axis.
    fn groups(&self, from: f32, to: f32, reach: f32) -> Result<Vec<[f32; 2]>> {
        let mut groups: Vec<[f32; 2]> = Vec::new();
        for edge in self.edges.iter().filter(|edge| from < edge.at && edge.at < to) {
            match groups.last_mut() {
                Some([first, last]) if edge.at - *first <= reach => *last = edge.at.max(*last),
                _ => memory::push(&mut groups, [edge.at; 2])?,
            }
        }
        Ok(groups)
    }

    /// The cuts between blocks of one size, which may be ruled with lines up to `ruling` wide.
    pub fn blocks(&self, ruling: f32) -> Result<Option<Vec<f32>>> {
        let mut groups = vec![[0.0; 2]];
        groups.extend(self.groups(ruling, self.length - ruling, ruling)?);
        groups.push([self.length; 2]);
        let slack = |pitch: f32| (0.5 + ruling / 2.0 + pitch / 20.0).min(pitch * 0.3);
        let Some(spans) = (1..=4).find_map(|parts| fill_in(&groups, parts, 0.0, &slack)) else {
            return Ok(None);
        };
        Ok(Some(spans.iter().map(middle).collect()))
    }

    /// The cuts on both sides of evenly spaced lines, of which the outer two may be thicker.
    pub fn lines(&self, are_thin: bool) -> Result<Option<Vec<f32>>> {
        let (Some(first), Some(last)) = (self.edges.first(), self.edges.last()) else { return Ok(None) };
        let reach = if are_thin { 1.25 * self.thickness + 2.0 } else { self.thickness + 1.2 };
        let limit = 4.0 * reach;
        // An opening in the frame may end anywhere in its width.
        let near = self
            .edges
            .iter()
            .find(|edge| !edge.begins_wall && edge.at + 1.2 >= self.thickness)
            .unwrap_or(first)
            .at;
        let far = self
            .edges
            .iter()
            .rfind(|edge| edge.begins_wall && self.length - edge.at + 1.2 >= self.thickness)
            .unwrap_or(last)
            .at;
        if near > limit || self.length - far > limit || near >= far {
            return Ok(None);
        }
        let mut groups = vec![[0.0, near]];
        groups.extend(self.groups(near + 1.0, far - 1.0, reach)?);
        groups.push([far, self.length]);
        let slack = |pitch: f32| (1.0 + pitch / 8.0).min(pitch / 4.0);
        let spans = fill_in(&groups, 1, self.thickness, &slack);
        Ok(spans.map(Vec::into_flattened))
    }
}

fn middle(&[from, to]: &[f32; 2]) -> f32 {
    (from + to) / 2.0
}

/// Completes spans to an evenly spaced series, whose pitch is the closest spacing cut in `parts`. Spans that are
/// added, or were seen from one side only, get `width`.
fn fill_in(spans: &[[f32; 2]], parts: u8, width: f32, slack: &dyn Fn(f32) -> f32) -> Option<Vec<[f32; 2]>> {
    let gaps = || spans.windows(2).map(|pair| middle(&pair[1]) - middle(&pair[0]));
    let closest = gaps().fold(f32::MAX, f32::min);
    let (sum, count) = gaps()
        .filter(|&gap| gap <= closest * 1.4 || gap <= closest + 1.0)
        .fold((0.0, 0.0), |(sum, count), gap| (sum + f64::from(gap), count + 1.0));
    let guess = (sum / count) as f32 / f32::from(parts);
    if guess < if parts == 1 { 1.9 } else { 4.0 } {
        return None;
    }
    let (origin, end) = (middle(&spans[0]), middle(&spans[spans.len() - 1]));
    let steps: usize = gaps().map(|gap| f32::round(gap / guess) as usize).sum();
    let pitch = (end - origin) / steps.max(1) as f32;
    let mut series = memory::with_capacity(steps + 1).ok()?;
    for span in spans {
        let step = f32::round((middle(span) - origin) / pitch) as usize;
        let expected = |step: usize| [-0.5, 0.5].map(|side| origin + step as f32 * pitch + side * width);
        let is_whole = span[1] - span[0] >= width - 1.2 && (width == 0.0 || span[1] > span[0]);
        let allowed = slack(pitch) / f32::from(parts) + if is_whole { 0.0 } else { width / 2.0 };
        if step < series.len() || step > steps || (middle(span) - middle(&expected(step))).abs() > allowed {
            return None;
        }
        series.extend((series.len()..step).map(expected));
        series.push(if is_whole { *span } else { expected(step) });
    }
    Some(series)
}
