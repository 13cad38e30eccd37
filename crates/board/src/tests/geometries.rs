//! The viewport, routes and markers work on a geometry that is no grid.

use crate::geometry::layout::{Geometry, Window};
use crate::geometry::plane::{Point, Rect};
use crate::geometry::viewport::{Extent, Viewport};
use crate::render::Palette;
use crate::render::picture::Layer;
use crate::render::routes::Route;
use crate::render::sheet::Sheet;

/// Two nodes at opposite corners, and an edge that goes round by a third corner.
struct Elbow;

impl Geometry for Elbow {
    type Node = bool;
    type Window = Self;

    fn size(&self) -> Point {
        [5.0; 2]
    }

    fn gutter(&self) -> Point {
        [0.0; 2]
    }

    fn bounds(&self, is_far: bool) -> Rect {
        Rect { origin: [if is_far { 4.0 } else { 0.0 }; 2], size: [1.0; 2] }
    }

    fn node_at(&self, place: Point) -> Option<bool> {
        [false, true].into_iter().find(|&node| self.bounds(node).contains(place))
    }

    fn node_toward(&self, from: bool, _: [i32; 2]) -> bool {
        !from
    }

    fn bends(&self, _: bool, _: bool) -> impl Iterator<Item = Point> {
        [[4.5, 0.5]].into_iter()
    }

    fn window(&self, _: [Point; 2]) -> Self {
        Self
    }
}

impl Window<bool> for Elbow {
    fn node_slots(&self) -> usize {
        2
    }

    fn node_slot(&self, node: bool) -> Option<usize> {
        Some(node.into())
    }

    fn edge_slots(&self) -> usize {
        1
    }

    fn edge_slot(&self, _: bool, _: bool) -> Option<usize> {
        Some(0)
    }

    fn may_show(&self, _: bool, _: bool) -> bool {
        true
    }
}

#[test]
fn a_route_follows_the_bends_of_its_edges() {
    // Five units of 40 pixels, and the margin.
    let pane = Viewport::new([206.0; 2], 1.0).panes(Extent::new(&Elbow, 1))[0];
    assert_eq!(
        [[20.0; 2], [100.0; 2], [180.0; 2]].map(|point| Elbow.node_at(pane.locate(point))),
        [Some(false), None, Some(true)]
    );

    let palette = Palette::new(Default::default());
    let mut sheet = Sheet::new(Elbow, pane, &palette);
    sheet.routes(&[Route { nodes: &[false, true], color: palette.ink, moves: 1.0 }]);
    sheet.start(Some(false));
    let [Layer::Line(route, _), .., Layer::Text(letter, _)] = &sheet.layers[..] else {
        panic!("no route or no start")
    };
    assert_eq!(route, "M20 20L170 20Q180 20 180 30L180 180");
    assert_eq!(letter[0].0, [20.0; 2]);
}
