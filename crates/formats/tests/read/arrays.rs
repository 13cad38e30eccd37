//! Grids that come as arrays.

use mazewalk_base::ErrorCode;
use mazewalk_formats::{Numbers, Reading};

use crate::{shown, with_tiles};

#[test]
fn arrays_of_numbers_follow_the_documented_defaults() {
    let read = |values: [u16; 4], numbers: Option<Numbers>| {
        Reading::of_numbers(2, 2, &values, &numbers.into())
            .map(|reading| shown(&reading.maze))
            .map_err(|error| error.code())
    };
    assert_eq!(read([0, 1, 0, 0], None).unwrap(), ".#\n..");
    assert_eq!(read([1, 9, 1, 1], None).unwrap(), ".9\n..");
    assert_eq!(read([0, 9, 1, 1], Some(Numbers::Costs)).unwrap(), "#9\n..");
    assert_eq!(read([2, 0, 1, 3], Some(Numbers::ZeroIsWall)).unwrap(), "S#\n.G");
    assert_eq!(read([2, 0, 1, 3], None), Err(ErrorCode::AmbiguousInput));
    assert_eq!(read([2, 2, 1, 3], Some(Numbers::OneIsWall)), Err(ErrorCode::InvalidGrid));
    assert_eq!(
        Reading::of_numbers(usize::MAX, 2, &[], &None.into()).unwrap_err().code(),
        ErrorCode::TooLarge
    );
}

#[test]
fn arrays_of_symbols_are_taken_as_they_are() {
    assert_eq!(
        Reading::of_symbols(2, 2, &[' ', 'X', ' ', ' '], &None.into())
            .map(|reading| shown(&reading.maze))
            .unwrap(),
        ".#\n.."
    );
    assert_eq!(
        Reading::of_symbols(1, 3, &['0', '1', 'E'], &None.into())
            .map(|reading| shown(&reading.maze))
            .unwrap(),
        ".#G"
    );
    let error = Reading::of_symbols(2, 2, &['.', '.', '?', '.'], &None.into()).unwrap_err();
    assert!(error.to_string().starts_with("Cell (1,0): \"?\""), "{error}");
}

#[test]
fn arrays_take_a_legend() {
    let options = with_tiles(r#"{"0": 1, "17": "wall", "-1": "start", "~": 5, "exit": "goal"}"#);
    assert_eq!(shown(&Reading::of_numbers(1, 2, &[0, 17], &options).unwrap().maze), ".#");
    assert_eq!(shown(&Reading::of_symbols(1, 2, &['0', '~'], &options).unwrap().maze), ".5");
    assert_eq!(shown(&Reading::of_entries(1, 3, ["-1", "0", "exit"].iter(), &options).unwrap().maze), "S.G");
    let error = Reading::of_numbers(1, 2, &[0, 1], &options).unwrap_err();
    assert!(error.to_string().starts_with("Cell (0,1): \"1\" is not in tiles"), "{error}");
}
