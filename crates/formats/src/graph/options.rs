/// Corrections to what a reader would assume. Each assumption has a [`Note`](super::Note).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    /// For text that does not say. Without it, edges run one way.
    pub directed: Option<bool>,
    /// Whether a pair of numbers in a list of neighbours is (cost, node).
    pub cost_first: Option<bool>,
    /// Whether a square of two or three rows of numbers is an adjacency matrix, and not that many edges.
    pub matrix: Option<bool>,
}
