//! Five ways to open doors until the rooms form a spanning tree.

use mazewalk_base::Dice;

use super::{Pace, RoomGraph};
use crate::{Cell, Direction, Directions, Grid, Result, memory};

/// A value for each room.
struct PerRoom<T> {
    values: Vec<T>,
    cols: usize,
}

impl<T: Clone> PerRoom<T> {
    fn new(rooms: &Grid, value: T) -> Result<Self> {
        Ok(Self { values: memory::filled(rooms.cell_count(), value)?, cols: rooms.cols() as usize })
    }
}

impl<T> std::ops::Index<Cell> for PerRoom<T> {
    type Output = T;

    fn index(&self, room: Cell) -> &T {
        &self.values[room.row as usize * self.cols + room.col as usize]
    }
}

impl<T> std::ops::IndexMut<Cell> for PerRoom<T> {
    fn index_mut(&mut self, room: Cell) -> &mut T {
        &mut self.values[room.row as usize * self.cols + room.col as usize]
    }
}

fn any_side(dice: &mut Dice, mut among: Directions) -> Option<Direction> {
    among.nth(dice.below(among.0.count_ones()) as usize)
}

fn any_room(graph: &RoomGraph, dice: &mut Dice) -> Cell {
    graph.rooms.cell(dice.below(graph.rooms.cell_count() as u32))
}

pub(super) async fn backtracker(mut graph: RoomGraph, dice: &mut Dice) -> Result<RoomGraph> {
    let mut pace = Pace::default();
    let mut joined = PerRoom::new(&graph.rooms, false)?;
    let mut room = any_room(&graph, dice);
    let mut way_back = Vec::new();
    loop {
        pace.step().await;
        joined[room] = true;
        if let Some(side) = any_side(dice, graph.sides(room, |next| !joined[next])) {
            graph.open_door(room, side);
            memory::push(&mut way_back, side.opposite())?;
            room = room.neighbor(side);
        } else if let Some(side) = way_back.pop() {
            room = room.neighbor(side);
        } else {
            return Ok(graph);
        }
    }
}

pub(super) async fn prim(mut graph: RoomGraph, dice: &mut Dice) -> Result<RoomGraph> {
    let mut pace = Pace::default();
    let mut joined = PerRoom::new(&graph.rooms, false)?;
    let mut queued = PerRoom::new(&graph.rooms, false)?;
    let first = any_room(&graph, dice);
    queued[first] = true;
    let mut frontier = vec![graph.rooms.index(first)];
    while let Some(index) = dice.take(&mut frontier) {
        pace.step().await;
        let room = graph.rooms.cell(index);
        joined[room] = true;
        if let Some(side) = any_side(dice, graph.sides(room, |next| joined[next])) {
            graph.open_door(room, side);
        }
        for side in graph.sides(room, |next| !queued[next]) {
            queued[room.neighbor(side)] = true;
            memory::push(&mut frontier, graph.rooms.index(room.neighbor(side)))?;
        }
    }
    Ok(graph)
}

pub(super) async fn kruskal(mut graph: RoomGraph, dice: &mut Dice) -> Result<RoomGraph> {
    let mut pace = Pace::default();
    let mut leaders = memory::with_capacity(graph.rooms.cell_count())?;
    leaders.extend(0..graph.rooms.cell_count() as u32);
    let mut walls = graph.closed_walls()?;
    while let Some(wall) = dice.take(&mut walls) {
        pace.step().await;
        let (room, side) = graph.place_of(wall);
        let one = leader_of(&mut leaders, graph.rooms.index(room));
        let other = leader_of(&mut leaders, graph.rooms.index(room.neighbor(side)));
        if one != other {
            leaders[one.max(other) as usize] = one.min(other);
            graph.open_door(room, side);
        }
    }
    Ok(graph)
}

/// The "find" of union-find, which halves the path as it goes.
#[inline(always)]
fn leader_of(leaders: &mut [u32], mut room: u32) -> u32 {
    while leaders[room as usize] != room {
        leaders[room as usize] = leaders[leaders[room as usize] as usize];
        room = leaders[room as usize];
    }
    room
}

/// Walks start from one end of the longer side onwards. Along a strip they would take quadratic time, so one
/// turns back when it is several widths ahead, where nearly all that it does would be erased anyway.
pub(super) async fn wilson(mut graph: RoomGraph, dice: &mut Dice) -> Result<RoomGraph> {
    let mut pace = Pace::default();
    let (rows, cols) = (graph.rooms.rows(), graph.rooms.cols());
    let width = rows.min(cols);
    let turned = |cell: Cell| if cols > rows { Cell::new(cell.col, cell.row) } else { cell };
    let mut joined = PerRoom::new(&graph.rooms, false)?;
    let mut left_by = PerRoom::new(&graph.rooms, Direction::E)?;
    joined[Cell::new(0, 0)] = true;
    for index in 0..rows * cols {
        let first = turned(Cell::new(index / width, index % width));
        let limit = index / width + 4 * width + 4;
        let mut room = first;
        // Keeping only the last way out of each room is what erases the loops.
        while !joined[room] {
            pace.step().await;
            let side = Direction::from_index(dice.below(4) as u8);
            let next = room.neighbor(side);
            if graph.rooms.contains(next) && turned(next).row <= limit {
                left_by[room] = side;
                room = next;
            }
        }
        room = first;
        while !std::mem::replace(&mut joined[room], true) {
            graph.open_door(room, left_by[room]);
            room = room.neighbor(left_by[room]);
        }
    }
    Ok(graph)
}

/// Each dividing line gets one door. The walls are there from the outset.
pub(super) async fn division(mut graph: RoomGraph, dice: &mut Dice) -> Result<RoomGraph> {
    let mut pace = Pace::default();
    let mut chambers = vec![(Cell::new(0, 0), graph.rooms.rows(), graph.rooms.cols())];
    while let Some((corner, rows, cols)) = chambers.pop() {
        pace.step().await;
        let at = |down, right| Cell::new(corner.row + down, corner.col + right);
        if rows > cols || rows == cols && rows > 1 && dice.percent(50) {
            let above = 1 + dice.below(rows - 1);
            graph.open_door(at(above, dice.below(cols)), Direction::N);
            chambers.extend([(corner, above, cols), (at(above, 0), rows - above, cols)]);
        } else if cols > 1 {
            let before = 1 + dice.below(cols - 1);
            graph.open_door(at(dice.below(rows), before), Direction::W);
            chambers.extend([(corner, rows, before), (at(0, before), rows, cols - before)]);
        }
    }
    Ok(graph)
}
