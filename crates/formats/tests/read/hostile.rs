//! Text that is no maze, or a damaged one.

use mazewalk_base::ErrorCode;
use mazewalk_formats::{MAX_TEXT_BYTES, Reading};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::generated::seeded;
use crate::samples::samples;
use crate::{read, reading};

#[test]
fn what_only_claims_to_be_a_maze_is_refused() {
    let code = |text: &str| reading(text).unwrap_err().code();
    assert_eq!(code(""), ErrorCode::InvalidGrid);
    assert_eq!(code(" \n,,\n"), ErrorCode::InvalidGrid);
    assert_eq!(code("[[]]"), ErrorCode::InvalidGrid);
    assert!(read(&"[".repeat(1_000_000)).starts_with("Line 1, column 65: The brackets are nested"));
    // One long row would pad all the others.
    assert_eq!(code(&format!("{}{}", "# ".repeat(5000), "\n##".repeat(5000))), ErrorCode::TooLarge);
    assert_eq!(code(&" ".repeat(MAX_TEXT_BYTES + 1)), ErrorCode::TooLarge);
    assert!(read("#\0.\0\n\0#\0.\0").contains("UTF-8"));
    assert!(read("#.\u{fffd}.\n#...").contains("UTF-8"));
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn samples_cut_and_spliced_give_a_maze_or_an_error(picks in any::<[Index; 6]>()) {
        let all: Vec<_> = samples().collect();
        let (one, other) = (picks[0].get(&all), picks[1].get(&all));
        let place = |text: &str, pick: Index| text.floor_char_boundary(pick.index(text.len() + 1));
        let span = |text, picks: [Index; 2]| {
            let [from, to] = picks.map(|pick| place(text, pick));
            (from.min(to), from.max(to))
        };
        let (from, to) = span(one.text, [picks[2], picks[3]]);
        let (first, last) = span(other.text, [picks[4], picks[5]]);
        let text = [&one.text[..from], &other.text[first..last], &one.text[to..]].concat();
        if let Ok(Reading { maze, legend, .. }) = Reading::of_text(&text, &one.options) {
            prop_assert!(legend.iter().all(|entry| entry.tile.is_some()), "{}", text);
            prop_assert!(legend.iter().map(|entry| entry.count as usize).sum::<usize>() <= maze.grid.cell_count());
        }
    }
}
