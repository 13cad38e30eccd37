//! Prints the maze in each file, and how it was read: `cargo run --example read FILE…`.

use mazewalk_formats::{MazeText, ReadOptions, Reading};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for path in std::env::args().skip(1) {
        let text = std::fs::read(path)?;
        let reading = Reading::of_text(&String::from_utf8_lossy(&text), &ReadOptions::default())?;
        println!("{}", MazeText((&reading.maze).into()));
        reading.notes.iter().for_each(|note| eprintln!("{note}"));
    }
    Ok(())
}
