//! What has been drawn so far, in buckets, so that asking what is near a place looks at little else.

use crate::layout::{Capsule, Rect};
use crate::{EdgeId, NodeId, Point};

const LEAST_BUCKET: f64 = 56.0;
const MOST_BUCKETS_ACROSS: f64 = 64.0;
/// A fuller bucket is a thicket in which nothing will be clear, and looking further would only take time.
const MOST_IN_BUCKET: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Node(NodeId),
    Edge(EdgeId),
    Label,
}

pub struct Obstacles {
    shapes: Vec<(Capsule, Owner)>,
    /// Row by row. Those on the border also hold what lies beyond it.
    buckets: Vec<Vec<u32>>,
    origin: Point,
    side: f64,
    columns: usize,
    /// The last query that met each shape, which may be in several buckets.
    met_in: Vec<u32>,
    query: u32,
}

impl Obstacles {
    pub fn over(area: Rect) -> Self {
        let side = (area.width().max(area.height()) / MOST_BUCKETS_ACROSS).max(LEAST_BUCKET);
        let (columns, rows) = ((area.width() / side) as usize + 1, (area.height() / side) as usize + 1);
        let buckets = vec![Vec::new(); columns * rows];
        Self { shapes: Vec::new(), buckets, origin: area.min, side, columns, met_in: Vec::new(), query: 0 }
    }

    pub fn add(&mut self, shape: Capsule, owner: Owner) {
        for bucket in self.buckets_under(shape, 0.0) {
            if self.buckets[bucket].len() < MOST_IN_BUCKET || !matches!(owner, Owner::Edge(_)) {
                self.buckets[bucket].push(self.shapes.len() as u32);
            }
        }
        self.shapes.push((shape, owner));
        self.met_in.push(0);
    }

    /// The sum of `penalty`, given the owner and the gap, over everything within `reach` of `shape`.
    pub fn penalty(&mut self, shape: Capsule, reach: f64, penalty: impl Fn(Owner, f64) -> f64) -> f64 {
        self.query += 1;
        let mut sum = 0.0;
        for bucket in self.buckets_under(shape, reach) {
            for &index in self.buckets[bucket].iter().take(2 * MOST_IN_BUCKET) {
                if std::mem::replace(&mut self.met_in[index as usize], self.query) != self.query {
                    let (other, owner) = self.shapes[index as usize];
                    let shortfall = shape.shortfall(other, reach);
                    sum += if shortfall > 0.0 { penalty(owner, reach - shortfall) } else { 0.0 };
                }
            }
        }
        sum
    }

    pub fn bounds(&self) -> Rect {
        self.shapes.iter().map(|(shape, _)| shape.bounds()).reduce(Rect::union).unwrap_or_default()
    }

    /// In each row, only the columns that the shape passes through, so that a long diagonal is cheap.
    fn buckets_under(&self, shape: Capsule, margin: f64) -> impl Iterator<Item = usize> + use<> {
        let (columns, rows) = (self.columns, self.buckets.len() / self.columns);
        let (a, b) = ((shape.a - self.origin) / self.side, (shape.b - self.origin) / self.side);
        let reach = (shape.radius + margin) / self.side;
        let span = move |from: f64, to: f64, count: usize| {
            ((from.min(to) - reach) as usize).min(count - 1)
                ..((from.max(to) + reach) as usize).min(count - 1) + 1
        };
        span(a.y, b.y, rows).flat_map(move |row| {
            let x_at = |y: f64| a.lerp(b, ((y - a.y) / (b.y - a.y)).clamp(0.0, 1.0)).x;
            let is_whole = a.y == b.y || row == 0 || row + 1 == rows;
            let (from, to) = if is_whole {
                (a.x, b.x)
            } else {
                (x_at(row as f64 - reach), x_at(row as f64 + 1.0 + reach))
            };
            span(from, to, columns).map(move |column| row * columns + column)
        })
    }
}
