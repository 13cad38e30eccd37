//! The picture reader, on one maze drawn in several ways.

use mazewalk_base::ErrorCode;
use mazewalk_formats::{Format, Reading, write};

const MAZE: &str = "#.#######\n#S..#...#\n###.#.###\n#...#...#\n#.#####.#\n#......G#\n#######.#";
const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];

/// Even rows and columns are `line` pixels wide, and odd ones `passage`.
fn draw(line: usize, passage: usize, margin: usize, wall: [u8; 4], floor: [u8; 4]) -> Reading {
    let rows: Vec<&[u8]> = MAZE.lines().map(str::as_bytes).collect();
    let axis = |cells: usize| -> Vec<Option<usize>> {
        let inside = (0..cells).flat_map(|cell| vec![Some(cell); [line, passage][cell % 2]]);
        [vec![None; margin], inside.collect(), vec![None; margin]].concat()
    };
    let (xs, ys) = (axis(rows[0].len()), axis(rows.len()));
    let color = |y: Option<usize>, x: Option<usize>| match y.zip(x).map(|(row, col)| rows[row][col]) {
        Some(b'#') => wall,
        Some(b'S') => [40, 190, 60, 255],
        Some(b'G') => [220, 30, 30, 255],
        _ => floor,
    };
    let rgba: Vec<u8> = ys.iter().flat_map(|&y| xs.iter().flat_map(move |&x| color(y, x))).collect();
    Reading::of_image(xs.len(), ys.len(), &rgba).unwrap()
}

#[test]
fn pixels_blocks_and_lines_give_the_same_maze() {
    for (line, passage) in [(1, 1), (3, 3), (16, 16), (1, 12), (4, 20)] {
        for (margin, floor) in [(0, WHITE), (7, WHITE), (7, [0; 4])] {
            let maze = draw(line, passage, margin, BLACK, floor);
            assert_eq!(text(&maze), MAZE, "{line} {passage} {margin}");
            assert_eq!(maze.notes.iter().any(|note| note.to_string().contains("two steps")), line < passage);
        }
    }
    assert_eq!(text(&draw(2, 14, 9, WHITE, BLACK)), MAZE);
}

#[test]
fn thick_walls_in_a_margin_are_not_read_in_negative() {
    for (line, passage, margin) in [(18, 6, 6), (18, 6, 15), (15, 4, 9)] {
        let maze = draw(line, passage, margin, BLACK, WHITE);
        assert_eq!(text(&maze), MAZE, "{line} {passage} {margin}");
    }
}

#[test]
fn a_picture_with_no_lattice_is_refused() {
    let code = |grey: fn(f64, f64) -> f64| {
        let greys = (0..200 * 200).map(|index| grey(f64::from(index % 200), f64::from(index / 200)) as u8);
        let rgba: Vec<u8> = greys.flat_map(|grey| [grey, grey, grey, 255]).collect();
        Reading::of_image(200, 200, &rgba).unwrap_err().code()
    };
    assert_eq!(
        code(|x, y| 128.0 + 120.0 * (x / 17.0).sin() * (y / 29.0 + x / 50.0).cos()),
        ErrorCode::InvalidGrid
    );
    assert_eq!(
        code(|x, y| if (x - 100.0).hypot(y - 100.0) % 20.0 < 3.0 { 0.0 } else { 255.0 }),
        ErrorCode::InvalidGrid
    );
}

#[test]
fn a_picture_that_only_claims_its_size_is_refused() {
    assert_eq!(Reading::of_image(usize::MAX, 3, &WHITE).unwrap_err().code(), ErrorCode::TooLarge);
    assert_eq!(Reading::of_image(2, 2, &WHITE).unwrap_err().code(), ErrorCode::InvalidGrid);
}

fn text(reading: &Reading) -> String {
    write((&reading.maze).into(), Format::Text)
}
