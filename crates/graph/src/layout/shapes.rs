//! The three shapes that a drawing is made of.

use crate::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    /// The smallest that holds them all. With no points it is the origin.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        points
            .into_iter()
            .map(|point| Self { min: point, max: point })
            .reduce(Self::union)
            .unwrap_or_default()
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub fn grown(self, margin: f64) -> Self {
        let corner = Point::new(margin, margin);
        Self { min: self.min - corner, max: self.max + corner }
    }

    pub fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    pub fn center(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }
}

/// Everything within `radius` of the segment from `a` to `b`: a circle, a pill, or a stretch of line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    pub a: Point,
    pub b: Point,
    pub radius: f64,
}

impl Capsule {
    pub fn line(a: Point, b: Point) -> Self {
        Self { a, b, radius: 0.0 }
    }

    pub fn circle(center: Point, radius: f64) -> Self {
        Self { a: center, b: center, radius }
    }

    /// A horizontal pill.
    pub fn level(center: Point, half_width: f64, radius: f64) -> Self {
        let reach = Point::new((half_width - radius).max(0.0), 0.0);
        Self { a: center - reach, b: center + reach, radius }
    }

    pub fn center(self) -> Point {
        self.a.lerp(self.b, 0.5)
    }

    pub fn bounds(self) -> Rect {
        Rect::around([self.a, self.b]).grown(self.radius)
    }

    pub fn moved(self, by: Point) -> Self {
        Self { a: self.a + by, b: self.b + by, ..self }
    }

    /// How far it reaches from its centre along a unit `direction`.
    pub fn reach(self, direction: Point) -> f64 {
        (self.b - self.a).dot(direction).abs() / 2.0 + self.radius
    }

    /// Negative inside.
    pub fn distance_to(self, point: Point) -> f64 {
        self.squared_from_spine(point).sqrt() - self.radius
    }

    /// The space between the two. Negative where they overlap.
    pub fn gap(self, other: Self) -> f64 {
        let squared = if self.crosses(other) {
            0.0
        } else {
            let ours = self.squared_from_spine(other.a).min(self.squared_from_spine(other.b));
            ours.min(other.squared_from_spine(self.a)).min(other.squared_from_spine(self.b))
        };
        squared.sqrt() - self.radius - other.radius
    }

    /// How much less than `wanted` the gap is, or 0. Quick for shapes that are far apart, as most are.
    #[inline]
    pub fn shortfall(self, other: Self, wanted: f64) -> f64 {
        let reach = self.radius + other.radius + wanted;
        // The sum of two ends is twice the centre, and their difference twice the half-extent.
        let apart = self.a + self.b - other.a - other.b;
        let (ours, theirs) = (self.b - self.a, other.b - other.a);
        if apart.x.abs() > ours.x.abs() + theirs.x.abs() + 2.0 * reach
            || apart.y.abs() > ours.y.abs() + theirs.y.abs() + 2.0 * reach
        {
            return 0.0;
        }
        (wanted - self.gap(other)).max(0.0)
    }

    /// Whether the two spines cross. Touching at an end is not crossing.
    #[inline]
    pub fn crosses(self, other: Self) -> bool {
        let parts = |line: Self, ends: Self| {
            let normal = (line.b - line.a).left();
            normal.dot(ends.a - line.a) * normal.dot(ends.b - line.a) < 0.0
        };
        parts(self, other) && parts(other, self)
    }

    #[inline]
    fn squared_from_spine(self, point: Point) -> f64 {
        let (spine, offset) = (self.b - self.a, point - self.a);
        let (along, whole) = (offset.dot(spine), spine.dot(spine));
        let away = if along <= 0.0 {
            offset
        } else if along >= whole {
            point - self.b
        } else {
            offset - spine * (along / whole)
        };
        away.dot(away)
    }
}

/// A cubic Bézier curve: its start, two control points and its end. A straight edge is one too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve(pub [Point; 4]);

impl Curve {
    pub fn straight(from: Point, to: Point) -> Self {
        Self([from, from.lerp(to, 1.0 / 3.0), from.lerp(to, 2.0 / 3.0), to])
    }

    pub fn is_straight(self) -> bool {
        let [from, first, second, to] = self.0;
        [first, second].into_iter().all(|control| Capsule::line(from, to).distance_to(control) < 0.01)
    }

    /// The point at `t`, from 0 to 1.
    pub fn at(self, t: f64) -> Point {
        self.blossom(t, t, t)
    }

    /// The unit direction of travel at `t`.
    pub fn direction(self, t: f64) -> Point {
        (self.blossom(t, t, 1.0) - self.blossom(t, t, 0.0)).unit()
    }

    /// The same curve from `from` to `to` only.
    pub fn part(self, from: f64, to: f64) -> Self {
        Self([self.at(from), self.blossom(from, from, to), self.blossom(from, to, to), self.at(to)])
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// Short lines that follow it closely.
    pub fn segments(self) -> impl Iterator<Item = Capsule> {
        let count = if self.is_straight() { 1 } else { 12 };
        let at = move |step: u32| self.at(f64::from(step) / f64::from(count));
        (0..count).map(move |step| Capsule::line(at(step), at(step + 1)))
    }

    pub fn distance_to(self, point: Point) -> f64 {
        self.segments().map(|segment| segment.distance_to(point)).fold(f64::INFINITY, f64::min)
    }

    /// De Casteljau's construction, with a parameter for each level.
    fn blossom(self, r: f64, s: f64, t: f64) -> Point {
        let [a, b, c, d] = self.0;
        let (a, b, c) = (a.lerp(b, r), b.lerp(c, r), c.lerp(d, r));
        a.lerp(b, s).lerp(b.lerp(c, s), t)
    }
}

/// `point` turned about the origin by the angle of the unit vector `by`.
pub(super) fn turned(point: Point, by: Point) -> Point {
    point * by.x - point.left() * by.y
}

/// Sixteen unit vectors, clockwise from straight up.
pub(super) fn compass() -> impl Iterator<Item = Point> + Clone {
    const SIXTEENTH: Point = Point::new(0.923_879_532_511_286_7, 0.382_683_432_365_089_8);
    std::iter::successors(Some(Point::new(0.0, -1.0)), |&last| Some(turned(last, SIXTEENTH))).take(16)
}

/// The first item of the lowest score. It looks no further once one scores 0.
pub(super) fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f64) -> Option<T> {
    let mut best: Option<(f64, T)> = None;
    for item in items {
        let score = score(&item);
        if score <= 0.0 {
            return Some(item);
        }
        if best.as_ref().is_none_or(|(lowest, _)| score < *lowest) {
            best = Some((score, item));
        }
    }
    best.map(|(_, item)| item)
}
