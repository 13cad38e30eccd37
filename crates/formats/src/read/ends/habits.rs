//! How a text is likely to count, from its language, its subscripts and its remarks.

use super::mentions::{Mention, Rank};
use super::values::Axes;
use crate::read::text::lexemes::{Lexeme, Lexemes};
use crate::read::text::source::{Counting, Source};

pub struct Habit<T> {
    pub likely: T,
    /// If not, the other way is as good where both fit, and the user is asked.
    pub is_firm: bool,
}

pub struct Habits {
    pub is_column_first: Habit<bool>,
    pub origin: Habit<u8>,
    /// The answers worth trying.
    pub counts_rooms: &'static [bool],
}

/// What the text lets slip.
#[derive(Default)]
struct Clues {
    /// From `maze[x][y]` or `maze[y][x]`.
    x_is_column: Option<bool>,
    /// From `(x, y)` in a comment.
    speaks_of_xy: bool,
    /// From `(column, row)` or `(row, column)` in a comment.
    is_column_first: Option<bool>,
    /// From "1-based" or "counted from 0".
    origin: Option<u8>,
}

impl Habits {
    pub fn of(source: &Source, mentions: &[&Mention]) -> Self {
        let clues = Clues::of(source);
        let is_bare =
            mentions.iter().all(|mention| mention.rank == Rank::Judge && !mention.written.contains('['));
        let has_xy = mentions.iter().flat_map(|mention| &mention.points).any(|point| point.axes == Axes::XY);
        let is_column_first = match (clues.is_column_first, clues.x_is_column) {
            (Some(likely), _) if !has_xy => Habit { likely, is_firm: true },
            _ if source.counting == Counting::RoomsByXY => Habit { likely: true, is_firm: true },
            (_, Some(likely)) if has_xy || clues.speaks_of_xy => Habit { likely, is_firm: true },
            _ => Habit { likely: has_xy || clues.speaks_of_xy, is_firm: !has_xy && !clues.speaks_of_xy },
        };
        let origin = match (clues.origin, source.counting) {
            (Some(likely), _) => Habit { likely, is_firm: true },
            (None, Counting::CellsFromOne | Counting::RoomsFromOne) => Habit { likely: 1, is_firm: true },
            (None, counting) => Habit { likely: 0, is_firm: !is_bare || counting == Counting::RoomsByXY },
        };
        let counts_rooms: &[bool] = match source.counting {
            Counting::Cells if source.has_thin_walls => &[false, true],
            Counting::Cells | Counting::CellsFromOne => &[false],
            Counting::Rooms | Counting::RoomsByXY | Counting::RoomsFromOne => &[true],
        };
        Self { is_column_first, origin, counts_rooms }
    }
}

impl Clues {
    fn of(source: &Source) -> Self {
        let mut clues = Self::default();
        for text in source.surroundings() {
            let (mut recent, mut is_comment) = ([Lexeme { written: "", text: "" }; 5], false);
            for lexeme in Lexemes(text) {
                recent.rotate_left(1);
                recent[4] = lexeme;
                is_comment = !lexeme.is("\n") && (is_comment || lexeme.is("# % /"));
                clues.notice(recent, is_comment);
            }
        }
        clues
    }

    /// Looks at the last five lexemes.
    fn notice(&mut self, [a, b, c, d, e]: [Lexeme; 5], is_comment: bool) {
        let ends_in = |name: Lexeme, axis: char| name.text.ends_with([axis, axis.to_ascii_uppercase()]);
        let is_subscripts = b.is("]") && c.is("[") && e.is("]");
        if is_subscripts && (ends_in(a, 'x') && ends_in(d, 'y') || ends_in(a, 'y') && ends_in(d, 'x')) {
            self.x_is_column.get_or_insert(ends_in(a, 'y'));
        }
        if d.is(",") && (is_comment || !b.is("( [") && a.is_word() && b.is_word() || a.is("as are is")) {
            self.speaks_of_xy |= is_comment && c.is("x") && e.is("y");
            if c.is("col column") && e.is("row") || c.is("row") && e.is("col column") {
                self.is_column_first.get_or_insert(e.is("row"));
            }
        }
        let counted = if d.is("-") { c } else { d };
        let is_from = c.is("from at") && e.is("onward")
            || c.is("from at") && b.is("count counts counted counting numbered indexed indexing indices");
        let origin = if e.is("based indexed") { counted } else { d };
        if (e.is("based indexed") || is_from) && origin.is("0 1 zero one") {
            self.origin.get_or_insert(u8::from(origin.is("1 one")));
        }
    }
}
