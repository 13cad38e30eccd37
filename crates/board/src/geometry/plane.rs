/// Rightwards, then downwards.
pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub origin: Point,
    pub size: Point,
}

impl Rect {
    pub fn contains(&self, point: Point) -> bool {
        (0..2).all(|axis| (0.0..self.size[axis]).contains(&(point[axis] - self.origin[axis])))
    }

    pub fn grown(self, by: f64) -> Self {
        Self { origin: self.origin.map(|at| at - by), size: self.size.map(|length| length + 2.0 * by) }
    }

    /// The point that is these shares of the way across and down.
    pub fn at(self, shares: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + shares[axis] * self.size[axis])
    }

    pub fn center(self) -> Point {
        self.at([0.5; 2])
    }
}
