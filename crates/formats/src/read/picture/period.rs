//! The period of a picture whose edges are blurred. No single edge can then be trusted, but together they keep time.

use std::f32::consts::TAU;
use std::ops::Range;

use super::shades::{Area, FULL, Shades};

/// How many lines of pixels are looked along, and about how many of the places found on them are kept.
const LINES: usize = 97;
const PLACES: usize = 1000;
/// The most periods that are looked for along an axis, and the fewest that show one.
const MAX_PERIODS: usize = 2048;
const MIN_PERIODS: usize = 3;
const MIN_PITCH: f32 = 1.4;
/// Frequencies are tried this many times between one whole number of periods and the next.
const OVERSAMPLING: usize = 8;

/// Evenly spaced places: `origin`, and every `pitch` from it.
pub(super) struct Period {
    pub origin: f32,
    pub pitch: f32,
}

impl Period {
    /// The longest period that most of `places` keep. They lie from 0 to `length`. Their coherence is the mean
    /// resultant length of circular statistics: 1 if all are in step, and near 0 at random.
    pub fn of(places: &[f32], length: usize, min_coherence: f32) -> Option<Self> {
        // An even stride would keep only the edges on one side of the walls.
        let places: Vec<f32> = places.iter().copied().step_by((places.len() / PLACES) | 1).collect();
        let step = 1.0 / (OVERSAMPLING * length) as f32;
        // A Fourier transform: at each next frequency, a place's phasor has turned by an angle of its own.
        let turns: Vec<(f32, f32)> = places.iter().map(|place| (TAU * place * step).sin_cos()).collect();
        let mut phasors = vec![(0.0, 1.0); places.len()];
        let mut spectrum = Vec::new();
        for _ in 0..OVERSAMPLING * MAX_PERIODS.min((length as f32 / MIN_PITCH) as usize) {
            let (mut sines, mut cosines) = (0.0, 0.0);
            for ((sin, cos), (turn_sin, turn_cos)) in phasors.iter_mut().zip(&turns) {
                (*sin, *cos) = (*sin * turn_cos + *cos * turn_sin, *cos * turn_cos - *sin * turn_sin);
                (sines, cosines) = (sines + *sin, cosines + *cos);
            }
            spectrum
                .push((f32::hypot(sines, cosines) / places.len().max(1) as f32, f32::atan2(sines, cosines)));
        }
        let coherence = |index: usize| spectrum.get(index).map_or(0.0, |&(coherence, _)| coherence);
        let mut indices = OVERSAMPLING * MIN_PERIODS..spectrum.len();
        // Sharp edges keep each fraction of their period about as well as the whole.
        let enough = min_coherence.max(0.8 * indices.clone().map(coherence).fold(0.0, f32::max));
        let peak = indices.find(|&index| coherence(index) >= enough.max(coherence(index + 1)))?;
        let pitch = 1.0 / ((peak + 1) as f32 * step);
        Some(Self { origin: spectrum[peak].1 / TAU * pitch, pitch })
    }

    /// Its places from `from` to `to`.
    pub fn places(&self, from: f32, to: f32) -> impl Iterator<Item = f32> {
        let first = ((from - self.origin) / self.pitch).ceil();
        (0..)
            .map(move |index| self.origin + (first + index as f32) * self.pitch)
            .take_while(move |&at| at <= to)
    }
}

/// The runs of wall on some rows of an area, or some columns, to a fraction of a pixel from the area's edge. Runs
/// that touch a marker are left out.
pub(super) fn wall_runs(shades: &Shades, area: &Area, is_vertical: bool, threshold: u8) -> Vec<Range<f32>> {
    let (along, across) = if is_vertical { (&area.y, &area.x) } else { (&area.x, &area.y) };
    let mut runs = Vec::new();
    let lines = LINES.min(across.len());
    for line in (0..lines).map(|index| across.start + (2 * index + 1) * across.len() / (2 * lines)) {
        let shade = |place| if is_vertical { shades.at(line, place) } else { shades.at(place, line) };
        let mut start = (threshold..=FULL).contains(&shade(along.start)).then_some(0.0);
        for (index, place) in along.clone().enumerate().skip(1).take(16 * MAX_PERIODS) {
            let (before, after) = (shade(place - 1), shade(place));
            if before.max(after) > FULL {
                start = None;
            } else if (before >= threshold) != (after >= threshold) {
                let [before, after, threshold] = [before, after, threshold].map(f32::from);
                let at = index as f32 - 0.5 + (threshold - before) / (after - before);
                match start.take() {
                    Some(from) => runs.push(from..at),
                    None => start = (after > before).then_some(at),
                }
            }
        }
        runs.extend(start.map(|from| from..along.len() as f32));
    }
    runs
}
