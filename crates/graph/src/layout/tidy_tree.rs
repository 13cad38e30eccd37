//! Tidy trees, after Reingold and Tilford: subtrees as close as their outlines allow, parents centred above.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TreePlace {
    /// The node's centre. The leftmost node's left side is at 0.
    pub x: f64,
    /// 0 for a root.
    pub depth: u32,
}

/// Places a tree, or several side by side, in linear time and without recursion.
///
/// Each node is its parent's index and its own width. A parent comes before its children, which run left to
/// right in the order given; a node whose parent does not is a root. Neighbours are at least `gap` apart.
pub fn tidy_tree(nodes: &[(Option<u32>, f64)], gap: f64) -> Vec<TreePlace> {
    // One more node stands above the roots.
    let top = nodes.len();
    let parent = |node: usize| nodes[node].0.map(|at| at as usize).filter(|&at| at < node).unwrap_or(top);
    let mut children = vec![Vec::new(); top + 1];
    (0..top).for_each(|node| children[parent(node)].push(node));

    let mut contours = vec![Contour::default(); top + 1];
    let mut offsets = vec![0.0; top];
    for node in (0..top).rev().chain([top]) {
        let mut contour = Contour::default();
        for &child in &children[node] {
            offsets[child] = contour.append(std::mem::take(&mut contours[child]), gap);
        }
        let least_step = |left: usize, right: usize| (nodes[left].1 + nodes[right].1) / 2.0 + gap;
        spread_leaves(&children[node], |child| children[child].is_empty(), least_step, &mut offsets);
        let middle = children[node].last().map_or(0.0, |&last| offsets[last] / 2.0);
        children[node].iter().for_each(|&child| offsets[child] -= middle);
        contour.shift -= middle;
        let half_width = nodes.get(node).map_or(0.0, |&(_, width)| width / 2.0);
        contour.levels.push((-half_width - contour.shift, half_width - contour.shift));
        contours[node] = contour;
    }

    let mut places: Vec<TreePlace> = Vec::with_capacity(top);
    for (node, &offset) in offsets.iter().enumerate() {
        let above = places.get(parent(node));
        places.push(TreePlace {
            x: above.map_or(0.0, |above| above.x) + offset,
            depth: above.map_or(0, |above| above.depth + 1),
        });
    }
    let left = places.iter().zip(nodes).map(|(place, node)| place.x - node.1 / 2.0).fold(f64::MAX, f64::min);
    places.iter_mut().for_each(|place| place.x -= left);
    places
}

/// Leaves between two wide subtrees are packed against the left one. This shares the spare room among them.
fn spread_leaves(
    siblings: &[usize],
    is_leaf: impl Fn(usize) -> bool,
    least_step: impl Fn(usize, usize) -> f64,
    offsets: &mut [f64],
) {
    let mut from = 0;
    for to in (1..siblings.len()).filter(|&at| !is_leaf(siblings[at])) {
        let (last, next) = (siblings[to - 1], siblings[to]);
        let share = (offsets[next] - offsets[last] - least_step(last, next)) / (to - from) as f64;
        (from + 1..to).for_each(|at| offsets[siblings[at]] += share * (at - from) as f64);
        from = to;
    }
}

/// The left and right edge of a forest at each depth, the deepest first. `shift` is added to them all.
#[derive(Clone, Default)]
struct Contour {
    levels: Vec<(f64, f64)>,
    shift: f64,
}

impl Contour {
    /// Sets `next` as close to the right as it goes, and says how far it moved. The work is in the levels that
    /// both have, which is what keeps the whole linear.
    fn append(&mut self, mut next: Self, gap: f64) -> f64 {
        let shared = self.levels.iter().rev().zip(next.levels.iter().rev());
        let needs = shared.map(|(ours, theirs)| ours.1 + self.shift + gap - theirs.0 - next.shift);
        let offset = needs.reduce(f64::max).unwrap_or(0.0);
        next.shift += offset;
        let shared = self.levels.iter_mut().rev().zip(next.levels.iter_mut().rev());
        for (ours, theirs) in shared {
            ours.1 = theirs.1 + next.shift - self.shift;
            theirs.0 = ours.0 + self.shift - next.shift;
        }
        if next.levels.len() > self.levels.len() {
            *self = next;
        }
        offset
    }
}
