//! The picture reader, on mazes that the tests draw and then spoil as people's tools do.

use std::collections::{HashMap, VecDeque};

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, Rgba, RgbaImage};
use mazewalk_base::{ErrorCode, Result};
use mazewalk_formats::{MazeText, PictureNote, Reading};
use mazewalk_grid::{Cell, Direction, Maze};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

const MAZE: &str = "\
#.###########
#S..#.....#.#
###.#.###.#.#
#...#.#...#.#
#.###.#.###.#
#.....#.....#
#.#########.#
#...#.....#.#
###.#.###.#.#
#.....#....G#
###########.#";
const WHITE: Rgba<u8> = Rgba([255; 4]);
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const GREEN: Rgba<u8> = Rgba([40, 190, 60, 255]);
const RED: Rgba<u8> = Rgba([220, 30, 30, 255]);
const FILTERS: [FilterType; 3] = [FilterType::Triangle, FilterType::CatmullRom, FilterType::Lanczos3];

/// Even rows and columns are `line` pixels wide, and odd ones `passage`.
fn draw(line: usize, passage: usize, margin: usize, wall: Rgba<u8>, floor: Rgba<u8>) -> RgbaImage {
    let rows: Vec<&[u8]> = MAZE.lines().map(str::as_bytes).collect();
    let axis = |cells: usize| -> Vec<Option<usize>> {
        let inside = (0..cells).flat_map(|cell| vec![Some(cell); [line, passage][cell % 2]]);
        [vec![None; margin], inside.collect(), vec![None; margin]].concat()
    };
    let (xs, ys) = (axis(rows[0].len()), axis(rows.len()));
    RgbaImage::from_fn(xs.len() as u32, ys.len() as u32, |x, y| {
        match ys[y as usize].zip(xs[x as usize]).map(|(row, col)| rows[row][col]) {
            Some(b'#') => wall,
            Some(b'S') => GREEN,
            Some(b'G') => RED,
            _ => floor,
        }
    })
}

fn paint(picture: &mut RgbaImage, color: Rgba<u8>, is_inside: impl Fn(f64, f64) -> bool) {
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if is_inside(x.into(), y.into()) {
            *pixel = color;
        }
    }
}

fn as_jpeg(picture: RgbaImage) -> RgbaImage {
    let mut bytes = Vec::new();
    let colors = DynamicImage::from(picture).into_rgb8();
    colors.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 80)).unwrap();
    image::load_from_memory(&bytes).unwrap().into_rgba8()
}

fn read(picture: &RgbaImage) -> Result<Reading> {
    Reading::of_image(picture.width() as usize, picture.height() as usize, picture)
}

fn text(picture: &RgbaImage) -> String {
    read(picture)
        .map_or_else(|error| error.to_string(), |reading| MazeText((&reading.maze).into()).to_string())
}

fn says(reading: &Reading, note: PictureNote) -> bool {
    reading.notes.iter().any(|said| said.to_string() == note.to_string())
}

/// The steps from the start to the only goal, by breadth-first search.
fn steps(Maze { grid, start, goals }: &Maze) -> Option<u32> {
    assert_eq!(goals.len(), 1);
    let mut queue = VecDeque::from([start.unwrap()]);
    let mut distances = HashMap::from([(queue[0], 0)]);
    while let Some(cell) = queue.pop_front() {
        for next in [Direction::N, Direction::E, Direction::S, Direction::W].map(|way| cell.neighbor(way)) {
            if grid.is_open(next) && !distances.contains_key(&next) {
                distances.insert(next, distances[&cell] + 1);
                queue.push_back(next);
            }
        }
    }
    distances.get(&goals[0]).copied()
}

#[test]
fn pixels_blocks_and_lines_give_the_same_maze() {
    for (line, passage) in [(1, 1), (3, 3), (16, 16), (1, 12), (4, 20)] {
        for (margin, floor) in [(0, WHITE), (7, WHITE), (7, Rgba([0; 4]))] {
            let picture = draw(line, passage, margin, BLACK, floor);
            assert_eq!(text(&picture), MAZE, "{line} {passage} {margin}");
            let reading = read(&picture).unwrap();
            assert_eq!(reading.has_thin_walls, line < passage);
            assert_eq!(
                reading.notes.iter().any(|note| note.to_string().contains("two steps")),
                line < passage
            );
        }
    }
    assert_eq!(text(&draw(2, 14, 9, WHITE, BLACK)), MAZE);
}

#[test]
fn thick_walls_in_a_margin_are_not_read_in_negative() {
    for (line, passage, margin) in [(18, 6, 6), (18, 6, 15), (15, 4, 9)] {
        assert_eq!(text(&draw(line, passage, margin, BLACK, WHITE)), MAZE, "{line} {passage} {margin}");
    }
}

#[test]
fn a_smoothly_resized_maze_is_the_same_maze() {
    for (line, passage, scale) in [(1, 1, 7.3), (1, 1, 12.2), (8, 8, 0.8), (1, 9, 2.3), (4, 20, 0.7)] {
        for filter in FILTERS {
            let sharp = draw(line, passage, 3, BLACK, WHITE);
            let [width, height] =
                [sharp.width(), sharp.height()].map(|side| (f64::from(side) * scale) as u32);
            let picture = imageops::resize(&sharp, width, height, filter);
            assert_eq!(text(&picture), MAZE, "{line} {passage} {scale} {filter:?}");
            assert_eq!(read(&picture).unwrap().has_thin_walls, line < passage);
            assert_eq!(text(&as_jpeg(picture)), MAZE, "{line} {passage} {scale} {filter:?} as JPEG");
        }
    }
}

#[test]
fn a_caption_is_skipped_on_any_side_and_in_any_colour() {
    for (line, passage, wall) in [(6, 6, BLACK), (1, 12, BLACK), (2, 12, Rgba([40, 80, 160, 255]))] {
        for (left, top, letters) in [(4.0, 6.0, 20.0), (30.0, 122.0, 9.0), (130.0, 60.0, 9.0)] {
            for color in [BLACK, RED] {
                let mut page = RgbaImage::from_pixel(260, 150, WHITE);
                imageops::replace(&mut page, &draw(line, passage, 0, wall, WHITE), 30, 30);
                // Rings, 11 pixels apart, stand for letters.
                paint(&mut page, color, |x, y| {
                    let radius = f64::hypot((x - left) % 11.0 - 5.0, (y - top - 8.0) * 0.6);
                    (left..left + 11.0 * letters).contains(&x) && (2.0..4.5).contains(&radius)
                });
                assert_eq!(text(&page), MAZE, "{line} {passage} at {left},{top} in {color:?}");
            }
        }
    }
}

/// The maze with rooms 8 pixels apart, on paper that is warped and dusty. Blocked, it has
/// only the way round the outside.
fn scan(has_markers: bool, is_blocked: bool) -> RgbaImage {
    let mut flat = draw(2, 6, 12, BLACK, WHITE);
    paint(&mut flat, BLACK, |x, y| is_blocked && (20.0..22.0).contains(&x) && (20.0..28.0).contains(&y));
    for pixel in flat.pixels_mut().filter(|pixel| **pixel != BLACK && !has_markers) {
        *pixel = WHITE;
    }
    RgbaImage::from_fn(flat.width(), flat.height(), |x, y| {
        let shift = |along: u32| (2.4 * (f64::from(along) / 7.0).sin()).round() as i32;
        let (x, y) = (x.saturating_add_signed(shift(y)), y);
        let y = y.saturating_add_signed(shift(x + 9));
        let is_dust = x % 3 == 2 && y % 2 == 1 && x.min(y) < 8;
        if is_dust { BLACK } else { flat.get_pixel_checked(x, y).copied().unwrap_or(WHITE) }
    })
}

#[test]
fn a_scan_has_one_cell_for_each_end_and_its_route_stays_inside() {
    for has_markers in [true, false] {
        let reading = read(&scan(has_markers, false)).unwrap();
        assert!(says(&reading, PictureNote::PixelsAsCells));
        assert_eq!(says(&reading, PictureNote::GapsAsEnds), !has_markers);
        let Maze { start, goals, .. } = &reading.maze;
        let (start, goal) = (start.unwrap(), goals[0]);
        assert!(start.row.max(start.col) < 12 && goal.row > 30 && goal.col > 40, "{start} {goal}");
        assert!(steps(&reading.maze).is_some());
    }
    assert_eq!(steps(&read(&scan(true, true)).unwrap().maze), None);
}

#[test]
fn a_round_maze_is_entered_by_its_gaps() {
    // Rings of radius 20, 40 and 60, whose gaps are to the east, the west and the east.
    let mut picture = RgbaImage::from_pixel(160, 160, WHITE);
    paint(&mut picture, BLACK, |x, y| {
        let (radius, is_east) = (f64::hypot(x - 80.0, y - 80.0), x > 80.0);
        let is_gap = (y - 80.0).abs() < 7.0 && is_east != (40.0..43.0).contains(&radius);
        (20.0..63.0).contains(&radius) && radius % 20.0 < 3.0 && !is_gap
    });
    assert_eq!(read(&picture).unwrap_err().code(), ErrorCode::InvalidGrid);
    paint(&mut picture, GREEN, |x, y| f64::hypot(x - 151.0, y - 80.0) < 5.0);
    paint(&mut picture, RED, |x, y| f64::hypot(x - 80.0, y - 80.0) < 5.0);
    // Across, 62 + 43 out to the far side, then 43 + 23 back and 23 in. Up and down, 2 × 43 and 2 × 23, less the gaps.
    let steps = steps(&read(&picture).unwrap().maze).unwrap();
    assert!((290..330).contains(&steps), "{steps}");
}

#[test]
fn a_patch_over_many_blocks_is_one_marker() {
    let mut picture = RgbaImage::from_pixel(40, 30, WHITE);
    paint(&mut picture, BLACK, |x, y| x % 13.0 == 0.0 && y % 4.0 != 1.0);
    paint(&mut picture, GREEN, |x, y| (3.0..8.0).contains(&x) && (3.0..8.0).contains(&y));
    paint(&mut picture, RED, |x, y| (30.0..33.0).contains(&x) && (20.0..23.0).contains(&y));
    let Maze { start, goals, .. } = read(&picture).unwrap().maze;
    assert_eq!((start, goals), (Some(Cell::new(5, 5)), vec![Cell::new(21, 31)]));
}

#[test]
fn shading_and_noise_are_refused() {
    let grey = |grey: fn(f64, f64) -> f64| {
        RgbaImage::from_fn(200, 200, |x, y| {
            let grey = grey(x.into(), y.into()) as u8;
            Rgba([grey, grey, grey, 255])
        })
    };
    let mut pictures = vec![
        grey(|x, y| 128.0 + 120.0 * (x / 17.0).sin() * (y / 29.0 + x / 50.0).cos()),
        grey(|x, y| if (x - 100.0).hypot(y - 100.0) % 20.0 < 3.0 { 0.0 } else { 255.0 }),
        grey(|x, y| 400.0 - 9.0 * (x - 130.0).hypot(y - 120.0)),
    ];
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for (side, filter) in [12, 40, 200].into_iter().zip(FILTERS) {
        let noise =
            RgbaImage::from_fn(side, side, |_, _| Rgba((random.next_u32() | 0xff << 24).to_le_bytes()));
        let noise = imageops::resize(&noise, 200, 200, filter);
        pictures.extend([DynamicImage::from(noise.clone()).grayscale().into_rgba8(), noise]);
    }
    for (index, picture) in pictures.iter().enumerate() {
        assert_eq!(read(picture).map(|_| index).unwrap_err().code(), ErrorCode::InvalidGrid);
    }
}

#[test]
fn a_picture_that_only_claims_its_size_is_refused() {
    assert_eq!(Reading::of_image(usize::MAX, 3, &WHITE.0).unwrap_err().code(), ErrorCode::TooLarge);
    assert_eq!(Reading::of_image(2, 2, &WHITE.0).unwrap_err().code(), ErrorCode::InvalidGrid);
}

#[test]
fn no_small_picture_panics() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let colors = [BLACK, BLACK, BLACK, Rgba([128, 128, 128, 255]), GREEN, RED, Rgba([0; 4])];
    for _ in 0..400 {
        let mut below = |limit: u32| random.next_u32() % limit;
        let mut picture = RgbaImage::from_pixel(1 + below(90), 1 + below(90), WHITE);
        for _ in 0..below(30) {
            let (long, short, color) = (1 + below(70), 1 + below(5), colors[below(7) as usize]);
            let (width, height) = if below(2) == 0 { (long, short) } else { (short, long) };
            let [x, y] = [below(90), below(90)].map(|at| i64::from(at) - 10);
            imageops::replace(&mut picture, &RgbaImage::from_pixel(width, height, color), x, y);
        }
        if let Ok(Reading { maze, .. }) = read(&picture) {
            assert!(maze.start.iter().chain(&maze.goals).all(|&cell| maze.grid.is_open(cell)));
        }
    }
}
