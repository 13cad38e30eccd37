//! Any picture is a maze or an error. The input is a width, then runs of a few colours.

#![no_main]

use mazewalk_core::Maze;

const COLORS: [[u8; 4]; 8] = [
    [255, 255, 255, 255],
    [0, 0, 0, 255],
    [120, 120, 120, 255],
    [170, 170, 170, 255],
    [0, 200, 0, 255],
    [220, 0, 0, 255],
    [0, 0, 220, 255],
    [0, 0, 0, 0],
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [width, runs @ ..] = data else { return };
    let width = usize::from(width % 64) + 1;
    let run = |&byte: &u8| std::iter::repeat_n(COLORS[usize::from(byte % 8)], usize::from(byte / 8) + 1);
    let pixels: Vec<[u8; 4]> = runs.iter().flat_map(run).collect();
    let height = pixels.len() / width;
    if let Ok(maze) = Maze::from_image(width, height, pixels[..width * height].as_flattened()) {
        assert!(maze.start.iter().chain(&maze.goals).all(|&cell| maze.grid.is_open(cell)));
    }
});
