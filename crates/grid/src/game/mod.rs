//! What a game asks of a grid: routes, ranges, flow fields and sight, for units of any size among other units.

mod any_angle;
mod clearance;
mod flood;
mod level;
mod movement;
mod range;
mod regions;
mod route;
mod sight;
mod sum;

pub use flood::Field;
pub(crate) use flood::distances;
pub use level::Level;
pub use movement::{Movement, Moves, Unit};
pub use route::{Route, RouteOptions};
pub use sight::line_of_sight;

/// What these searches keep from one query to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    any_angle: any_angle::ThetaStar,
    range: range::RangeSearch,
}
