//! Counts the paths across open squares, checks them against OEIS A007764, and shows what that costs.
//!
//! Run it with `cargo run --release --example counting`.

use std::time::{Duration, Instant};

use mazewalk_core::{Cell, ErrorCode, Goals, Grid, Maze, Mode, Query, Result};

const PUBLISHED: [(u32, Option<&str>); 4] = [
    (10, Some("41044208702632496804")),
    (11, Some("1568758030464750013214100")),
    (12, Some("182413291514248049241470885236")),
    (16, None),
];

/// Processor time and peak memory, where Linux reports them. Other programs disturb neither.
fn usage() -> Option<(Duration, String)> {
    let read = |name| std::fs::read_to_string(format!("/proc/self/{name}")).ok();
    let nanoseconds = read("schedstat")?.split(' ').next()?.parse().ok()?;
    let peak = read("status")?.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned();
    Some((Duration::from_nanos(nanoseconds), peak))
}

fn main() -> Result<()> {
    for (side, published) in PUBLISHED {
        let maze = Maze::from(Grid::new(side as usize, side as usize)?);
        let goals = Goals::Cells(vec![Cell::new(side - 1, side - 1)]);
        let (began, before) = (Instant::now(), usage());
        let count = maze.count(&Query { goals, mode: Mode::AllPaths, ..Query::default() });
        let cost = match before.zip(usage()) {
            Some(((before, _), (after, peak))) => format!("{:.2?} of CPU, peak {peak}", after - before),
            None => format!("{:.2?}", began.elapsed()),
        };
        let count = count.map(|count| count.to_string()).map_err(|error| error.code());
        assert_eq!(count, published.map(String::from).ok_or(ErrorCode::TooLarge));
        println!("{side}×{side}: {} in {cost}", published.unwrap_or("refused"));
    }
    Ok(())
}
