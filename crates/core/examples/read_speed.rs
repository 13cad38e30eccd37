//! Times the readers at 1000×1000 and at ten times the cells: `cargo run --release --example read_speed`.

use std::time::Instant;

use mazewalk_core::{Format, Generator, Maze, Result};

/// The best of three runs, in nanoseconds a cell. Each must give back the walls of `maze`.
fn time(maze: &Maze, read: impl Fn() -> Result<Maze>) -> Result<f64> {
    let mut best = f64::MAX;
    for _ in 0..3 {
        let began = Instant::now();
        let copy = read()?;
        best = best.min(began.elapsed().as_secs_f64());
        assert!(copy.grid == maze.grid);
    }
    Ok(best * 1e9 / maze.grid.cell_count() as f64)
}

fn main() -> Result<()> {
    for side in [1000, 3163] {
        let maze = Maze::generate(Generator::Scatter, side, side, 1, 0.0)?;
        let report =
            |name: &str, nanoseconds: f64| println!("{side}×{side} {name}: {nanoseconds:.1} ns a cell");
        for format in [Format::Text, Format::Csv, Format::Json] {
            let text = maze.write(format);
            report(format.name(), time(&maze, || text.parse())?);
        }
        let walls: Vec<u16> = maze.grid.cells().map(|cell| u16::from(!maze.grid.is_open(cell))).collect();
        report("numbers", time(&maze, || Maze::from_numbers(side, side, &walls, None))?);
        let rgba: Vec<u8> =
            walls.iter().flat_map(|&wall| [[255; 4], [0, 0, 0, 255]][usize::from(wall)]).collect();
        report("picture", time(&maze, || Maze::from_image(side, side, &rgba))?);
    }
    Ok(())
}
