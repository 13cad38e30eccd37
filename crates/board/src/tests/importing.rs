use mazewalk_formats::Tile;

use crate::state::import::{Corrections, GoalChoice, Preview};

fn rows(preview: &Preview) -> &str {
    preview.scene.as_deref().unwrap().trim_start_matches("version: 1\n").trim_end()
}

fn notes(preview: &Preview) -> Vec<String> {
    preview.notes.iter().map(ToString::to_string).collect()
}

#[test]
fn an_end_that_cannot_be_placed_is_refused_and_the_maze_stays() {
    for (start, reason) in
        [("0,1", "on a wall"), ("5 5", "outside"), ("0,0 1,1", "one start"), ("x", "row,col")]
    {
        let preview = Preview::of("S#\n.G", &Corrections { start: Some(start.into()), ..Default::default() });
        assert_eq!(rows(&preview), "S#\n.G");
        assert!(preview.refusal.unwrap().to_string().contains(reason), "{start}");
    }
}

#[test]
fn an_end_that_leaves_its_corner_says_so() {
    let corner = Corrections { goals: Some(GoalChoice::Corner), ..Default::default() };
    assert_eq!(notes(&Preview::of("...\n.#.", &corner)), [""; 0]);
    let preview = Preview::of("#..\n...\n.##", &corner);
    assert_eq!(rows(&preview), "#S.\n..G\n.##");
    assert_eq!(
        notes(&preview),
        [
            "No start is marked and the corner (0,0) is a wall, so the start is (0,1).",
            "The corner (2,2) is a wall, so the goal is the nearest open cell, (1,2)."
        ]
    );
}

#[test]
fn a_chosen_end_is_checked_against_the_inverted_maze() {
    let inverted = |start: &str| {
        let corrections =
            Corrections { is_inverted: Some(true), start: Some(start.into()), ..Default::default() };
        Preview::of("version: 1\n.#G", &corrections)
    };
    assert_eq!(rows(&inverted("0,1")), "#SG");
    assert!(inverted("0,0").refusal.is_some());
}

#[test]
fn an_unknown_symbol_leaves_a_legend_that_settles_it() {
    let preview = Preview::of("S.§\n#.G", &Corrections::default());
    let meaning = |tile: Option<Tile>| tile.unwrap_or(Tile::Cost(7));
    let tiles = preview.legend.iter().map(|entry| (entry.symbol.clone(), meaning(entry.tile))).collect();
    assert!(preview.scene.is_none());
    assert_eq!(
        rows(&Preview::of("S.§\n#.G", &Corrections { tiles: Some(tiles), ..Default::default() })),
        "S.7\n#.G"
    );
}
