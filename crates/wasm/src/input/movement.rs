//! `Movement` and `RouteOptions`.

use mazewalk_grid::game::{Movement, Moves, RouteOptions, Unit};

use super::Misuse;
use super::cell::CellList;
use super::options::Options;
use super::query::read_diagonal;
use super::value::Argument;
use crate::error::Result;

pub(crate) const MOVES: &[&str] = &["diagonal", "moveCost"];
pub(crate) const UNIT: &[&str] = &["avoid", "size"];
pub(crate) const ROUTE_OPTIONS: &[&str] = &["closest", "anyAngle"];

pub(crate) fn read_moves(options: &Options) -> Result<Moves> {
    Ok(Moves {
        diagonal: read_diagonal(options)?,
        move_cost: options.keyword("moveCost")?.unwrap_or_default(),
    })
}

pub(crate) fn read_unit(options: &Options) -> Result<Unit> {
    const AVOID: CellList = CellList { expected: "an array of cells", one: "cell", role: "A cell to avoid" };
    // The cast saturates, and no grid has room for a unit that large.
    let size = |size: Argument<_>| size.integer("a positive integer", 1.0..=f64::MAX).map(|size| size as u32);
    Ok(Unit {
        size: options.get("size").map_or(Ok(1), size)?,
        avoid: options.get("avoid").map_or(Ok(Vec::new()), |cells| AVOID.read(&cells))?,
    })
}

pub(crate) fn read_movement(options: &Options) -> Result<Movement> {
    Ok(Movement { moves: read_moves(options)?, unit: read_unit(options)? })
}

pub(crate) fn read_route_options(options: &Options) -> Result<RouteOptions> {
    let (movement, any_angle) = (read_movement(options)?, options.flag("anyAngle")?.unwrap_or_default());
    if any_angle && let Some(option) = MOVES.iter().find(|option| options.get(option).is_some()) {
        return Err(Misuse::BesideAnyAngle { option }.into());
    }
    Ok(RouteOptions { movement, any_angle, closest: options.flag("closest")?.unwrap_or_default() })
}
