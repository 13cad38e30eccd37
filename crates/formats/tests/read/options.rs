//! What the caller can settle, and the account that lets a user do so.

use mazewalk_base::ErrorCode;
use mazewalk_formats::{Doubt, End, LegendEntry, Numbers, ReadOptions, Reading, Tile, legend_of};
use mazewalk_grid::Cell;

use crate::samples::samples;
use crate::{reading, shown, with_tiles};

const FLOOR: Option<Tile> = Some(Tile::Cost(1));
const WALL: Option<Tile> = Some(Tile::Wall);

fn entries(legend: &[LegendEntry]) -> Vec<(&str, u32, Option<Tile>)> {
    legend.iter().map(|entry| (&*entry.symbol, entry.count, entry.tile)).collect()
}

#[test]
fn the_legend_lists_each_symbol_once() {
    let legend = reading("[[0.0, \"1\"], [True, 0], ['S', false]]").unwrap().legend;
    assert_eq!(entries(&legend), [("0", 3, FLOOR), ("1", 2, WALL), ("S", 1, Some(Tile::Start))]);
    let legend = reading("S.#\n.5#").unwrap().legend;
    let cost = Some(Tile::Cost(5));
    assert_eq!(
        entries(&legend),
        [("S", 1, Some(Tile::Start)), (".", 2, FLOOR), ("#", 2, WALL), ("5", 1, cost)]
    );
}

#[test]
fn a_refusal_carries_the_legend() {
    let error = reading("####\n#k.#\n####").unwrap_err();
    assert_eq!(entries(legend_of(&error)), [("#", 10, WALL), ("k", 1, None), (".", 1, FLOOR)]);
    let error = reading("🌲🌲🌲\n🐭🟫🌲\n🌲🟫🌲").unwrap_err();
    assert_eq!(entries(legend_of(&error)), [("🌲", 6, None), ("🐭", 1, None), ("🟫", 2, None)]);
    let error = reading("0 1 7\n0 0 0").unwrap_err();
    assert_eq!(error.code(), ErrorCode::AmbiguousInput);
    assert_eq!(entries(legend_of(&error)), [("0", 4, None), ("1", 1, None), ("7", 1, None)]);
    assert_eq!(legend_of(&reading("[[0, 1], [0]]").unwrap_err()), []);
}

#[test]
fn a_reading_s_own_legend_gives_the_same_maze() {
    for sample in samples() {
        let Ok(first) = Reading::of_text(sample.text, &sample.options) else { continue };
        // Rooms that are given by their walls have no symbols to list.
        if first.legend.is_empty() {
            continue;
        }
        let tiles = first.legend.iter().map(|entry| (entry.symbol.clone(), entry.tile.unwrap())).collect();
        let again =
            Reading::of_text(sample.text, &ReadOptions { tiles: Some(tiles), ..ReadOptions::default() });
        assert_eq!(again.map(|again| shown(&again.maze)), Ok(shown(&first.maze)), "{}", sample.text);
    }
}

#[test]
fn a_chosen_end_settles_its_doubt() {
    let text = "maze = [[1, 1, 0], [0, 1, 1]]\nstart = (0, 0)\ngoal = (1, 2)";
    let ends = |reading: &Reading| reading.doubts.iter().map(Doubt::end).collect::<Vec<_>>();
    assert_eq!(ends(&reading(text).unwrap()), [End::Start, End::Goal]);
    let chosen =
        Reading::of_text(text, &ReadOptions { start: Some(Cell::new(1, 0)), ..ReadOptions::default() })
            .unwrap();
    assert_eq!((ends(&chosen), shown(&chosen.maze)), (vec![End::Goal], "##.\nS##".into()));
    let swapped = Reading::of_text(text, &Some(Numbers::ZeroIsWall).into()).unwrap();
    assert_eq!((ends(&swapped), shown(&swapped.maze)), (vec![], "S.#\n#.G".into()));
}

#[test]
fn the_caller_s_numbers_outweigh_a_comment() {
    let text = "# 0 = wall, 1 = open, 9 = exit\n0 1 1\n0 0 9";
    assert_eq!(shown(&Reading::of_text(text, &Some(Numbers::OneIsWall).into()).unwrap().maze), ".##\n..G");
}

#[test]
fn a_tile_costs_at_least_one() {
    assert_eq!(
        Reading::of_text("..", &with_tiles(r#"{".": 0}"#)).unwrap_err().code(),
        ErrorCode::InvalidOption
    );
}
