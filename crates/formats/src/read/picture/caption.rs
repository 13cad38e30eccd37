//! Tells a maze from the captions round it, by cutting the picture along its blank rows and columns: the X-Y cut
//! of page layout analysis.

use std::ops::Range;

use super::shades::{Area, marker_color};
use crate::{Result, memory};

type Pixel = [u8; 4];

/// How far a channel may stray from the paper's, as JPEG makes it do round letters.
const PAPER_NOISE: u8 = 56;
/// Rows, columns, and both again take a paragraph beside the maze apart into letters.
const CUTS: [bool; 4] = [true, false, true, false];
/// A picture in more pieces than this is a pattern and no page.
const MAX_PIECES: usize = 4096;
/// A smoothed wall fades out over about this many pixels.
const FRINGE: usize = 2;

/// A picture, and the colour of what is taken to be its paper.
pub(super) struct Page<'a> {
    pixels: &'a [Pixel],
    width: usize,
    paper: Pixel,
}

impl<'a> Page<'a> {
    /// One page for each colour in the picture's corners, lightest first.
    pub fn candidates(pixels: &'a [Pixel], width: usize) -> Vec<Self> {
        let mut corners = [0, width - 1, pixels.len() - width, pixels.len() - 1].map(|at| pixels[at]);
        corners.sort_by_key(|&[_, green, _, alpha]| (alpha >= 128, u8::MAX - green));
        let mut pages = Vec::from(corners.map(|paper| Self { pixels, width, paper }));
        pages.dedup_by(|later, earlier| earlier.is_paper(later.paper));
        pages
    }

    /// The picture with paper in place of its captions, if it has any. Green and red stay, since a marker may
    /// stand outside the maze.
    pub fn without_captions(&self) -> Result<Option<Vec<Pixel>>> {
        let Some(Area { x, y }) = self.figure() else { return Ok(None) };
        let widen = |range: Range<usize>| range.start.saturating_sub(FRINGE)..range.end + FRINGE;
        let (x, y) = (widen(x), widen(y));
        let mut pixels = memory::copied(self.pixels)?;
        for (row, pixels) in pixels.chunks_mut(self.width).enumerate() {
            for (col, pixel) in pixels.iter_mut().enumerate() {
                if !(x.contains(&col) && y.contains(&row)) {
                    *pixel = marker_color(*pixel).unwrap_or(self.paper);
                }
            }
        }
        Ok(Some(pixels))
    }

    /// The area of the largest pieces, unless that is all there is.
    fn figure(&self) -> Option<Area> {
        let mut pieces = self.pieces(Area { x: 0..self.width, y: 0..self.pixels.len() / self.width })?;
        if let [border] = &pieces[..] {
            pieces = self.pieces(self.inside_border(border)?)?;
        }
        largest(&pieces).filter(|figure| pieces.iter().any(|piece| figure.union(piece) != *figure))
    }

    fn pieces(&self, area: Area) -> Option<Vec<Area>> {
        CUTS.iter().try_fold(vec![area], |pieces, &is_by_rows| {
            let parts = pieces.iter().flat_map(|piece| self.cut(piece, is_by_rows));
            Some(parts.take(MAX_PIECES).collect()).filter(|parts: &Vec<Area>| parts.len() < MAX_PIECES)
        })
    }

    /// The parts of an area between its blank rows, or its blank columns.
    fn cut(&self, area: &Area, is_by_rows: bool) -> impl Iterator<Item = Area> {
        let band = move |range| match is_by_rows {
            true => Area { x: area.x.clone(), y: range },
            false => Area { x: range, y: area.y.clone() },
        };
        let mut lines = if is_by_rows { area.y.clone() } else { area.x.clone() };
        let end = lines.end;
        std::iter::from_fn(move || {
            let first = lines.find(|&at| !self.is_blank(&band(at..at + 1)))?;
            Some(band(first..lines.find(|&at| self.is_blank(&band(at..at + 1))).unwrap_or(end)))
        })
    }

    /// What a thin border encloses, if blank paper parts the two all the way round.
    fn inside_border(&self, Area { x, y }: &Area) -> Option<Area> {
        (1..x.len().min(y.len()) / 30)
            .map(|depth| Area { x: x.start + depth..x.end - depth, y: y.start + depth..y.end - depth })
            .find(|inside| inside.rim().iter().all(|side| self.is_blank(side)))
    }

    fn is_blank(&self, area: &Area) -> bool {
        let row = |y: usize| &self.pixels[y * self.width..][area.x.clone()];
        area.y.clone().flat_map(row).all(|&pixel| self.is_paper(pixel))
    }

    fn is_paper(&self, pixel: Pixel) -> bool {
        pixel[3].max(self.paper[3]) < PAPER_NOISE
            || pixel.iter().zip(self.paper).all(|(channel, paper)| channel.abs_diff(paper) < PAPER_NOISE)
    }
}

/// The bounds of the pieces that are about as large as the largest. A line of text is long, but never wide too.
fn largest(pieces: &[Area]) -> Option<Area> {
    let breadth = |piece: &Area| piece.x.len().min(piece.y.len());
    let broadest = pieces.iter().map(breadth).max()?;
    pieces
        .iter()
        .filter(|piece| 5 * breadth(piece) > 2 * broadest)
        .cloned()
        .reduce(|all, one| all.union(&one))
}
