//! The nodes that a written list stands for, under each way of naming cells.

use mazewalk_formats::scene::Coordinates;
use mazewalk_grid::{Cell, Grid};
use mazewalk_search::NodeId;

use super::nodes::NOWHERE;
use super::task::Task;
use crate::reading::Item;

#[derive(Clone, Debug)]
pub struct Walk {
    pub nodes: Vec<NodeId>,
    /// The name of each that is [`NOWHERE`], in turn.
    strays: Vec<String>,
    /// `None` where no cell was named.
    pub coordinates: Option<Coordinates>,
}

impl Walk {
    pub fn through(nodes: Vec<NodeId>) -> Self {
        Self { nodes, strays: Vec::new(), coordinates: None }
    }

    pub fn reverse(&mut self) {
        self.nodes.reverse();
        self.strays.reverse();
    }

    /// Other nodes under the same names. They must have the same first stray, if any.
    pub fn part(&self, nodes: &[NodeId]) -> Self {
        let strays = self.strays.iter().take(1).cloned().collect();
        Self { nodes: nodes.to_vec(), strays, coordinates: self.coordinates }
    }

    fn push(&mut self, node: Result<NodeId, String>) {
        self.nodes.push(*node.as_ref().unwrap_or(&NOWHERE));
        self.strays.extend(node.err());
    }

    pub fn on_board(&self) -> Vec<NodeId> {
        self.nodes.iter().copied().take_while(|&node| node != NOWHERE).collect()
    }
}

impl Task<'_> {
    /// The scene's own coordinates come first.
    pub(super) fn walks(&self, items: &[Item]) -> Vec<Walk> {
        let own = self.scene.coordinates();
        let mut ways = vec![own];
        if matches!(items[0], Item::Cell(..)) {
            for is_y_up in [own.is_y_up, false] {
                for (is_xy, is_from_one) in [(false, false), (true, false), (false, true), (true, true)] {
                    let way = Coordinates { is_xy, is_from_one, is_y_up };
                    ways.extend((!ways.contains(&way)).then_some(way));
                }
            }
        }
        ways.into_iter().map(|way| self.walk(items, way)).collect()
    }

    pub(super) fn walk(&self, items: &[Item], coordinates: Coordinates) -> Walk {
        let mut walk = Walk::through(Vec::new());
        let mut here = self.grid().map(|grid| grid.cell(self.start)).unwrap_or_default();
        match items[0] {
            Item::Cell(..) => walk.coordinates = Some(coordinates),
            Item::Move(_) => walk.push(Ok(self.start)),
            _ => {}
        }
        for item in items {
            let node = match (item, self.grid()) {
                (&Item::Cell(one, other), Some(grid)) => {
                    cell_at(one, other, coordinates, grid).ok_or_else(|| format!("({one},{other})"))
                }
                (&Item::Move(direction), Some(grid)) => {
                    here = here.neighbor(direction);
                    let beyond = || beyond(here, coordinates, grid);
                    grid.contains(here).then(|| grid.index(here)).ok_or_else(beyond)
                }
                (&Item::Node(node), _) => Ok(node),
                (Item::Unknown(name), _) => Err(mazewalk_base::keyword::excerpt(name)),
                _ => continue,
            };
            walk.push(node);
        }
        walk
    }

    /// A node, named as `walk` names them.
    pub(super) fn name_in(&self, walk: &Walk, node: NodeId) -> String {
        self.name(node, walk.coordinates.unwrap_or(self.scene.coordinates()))
    }

    pub(super) fn name_at(&self, walk: &Walk, at: usize) -> String {
        match walk.nodes[at] {
            NOWHERE => walk.strays[walk.nodes[..at].iter().filter(|&&node| node == NOWHERE).count()].clone(),
            node => self.name_in(walk, node),
        }
    }
}

fn cell_at(one: i64, other: i64, coordinates: Coordinates, grid: &Grid) -> Option<NodeId> {
    let (row, col) = if coordinates.is_xy { (other, one) } else { (one, other) };
    let from_zero = |number: i64| u32::try_from(number.checked_sub(coordinates.is_from_one.into())?).ok();
    let (row, col) = (from_zero(row)?, from_zero(col)?);
    let cell = Cell::new(if coordinates.is_y_up { (grid.rows() - 1).checked_sub(row)? } else { row }, col);
    grid.contains(cell).then(|| grid.index(cell))
}

/// The name of a cell that a move off the edge has led to. Its row or column has wrapped round, and stands for -1.
fn beyond(cell: Cell, coordinates: Coordinates, grid: &Grid) -> String {
    let (down, right) = (i64::from(cell.row as i32), i64::from(cell.col as i32));
    let row = coordinates.row_number(0, grid.rows()) + if coordinates.is_y_up { -down } else { down };
    let col = coordinates.col_number(0) + right;
    if coordinates.is_xy { format!("({col},{row})") } else { format!("({row},{col})") }
}
