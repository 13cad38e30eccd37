//! Coordinates as code and prose spell them: `(0, 2)`, `{"row": 0, "col": 2}`, `new Point(n - 1, m - 1)`.

use super::names::Axis;
use crate::read::text::constants::Constants;
use crate::read::text::lexemes::{Lexeme, Lexemes};
use crate::read::text::vocabulary::is_among;
use crate::{Result, memory};

/// What may stand before the brackets of a pair, besides a type's name.
const MAKERS: &str = "new struct const make_pair pair mp array asarray tuple list vec vector c int of point np numpy std \
    dict maze grid";

#[derive(Clone, Copy, PartialEq)]
pub enum Coordinate {
    At(i64),
    /// The maze's size along the axis, plus this: `rows - 1`.
    PastSize(i64),
}

/// What a point's two coordinates are called.
#[derive(Clone, Copy, PartialEq)]
pub enum Axes {
    Unnamed,
    RowColumn,
    XY,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub coordinates: [Coordinate; 2],
    pub axes: Axes,
}

/// One coordinate, and its label.
pub type Scalar = (Option<Axis>, Coordinate);

impl Point {
    /// Joins two coordinates if they are along different axes.
    pub fn of(one: Scalar, other: Scalar) -> Option<Self> {
        use Axis::*;
        let in_order = |(first, one): Scalar, (second, other): Scalar| {
            let axes = match (first, second) {
                (None, None) | (Some(First), Some(Second)) => Axes::Unnamed,
                (Some(Row), Some(Column)) => Axes::RowColumn,
                (Some(X), Some(Y)) => Axes::XY,
                _ => return None,
            };
            Some(Self { coordinates: [one, other], axes })
        };
        in_order(one, other).or_else(|| in_order(other, one))
    }
}

pub enum Value {
    Scalars(Vec<Scalar>),
    /// Brackets with a number in them, and something that could not be worked out.
    Unreadable,
}

/// Reads a value of `wanted` coordinates, or of more if they are in brackets.
pub fn read(lexemes: &mut Lexemes, constants: &Constants, wanted: usize) -> Result<Value> {
    let (mut scalars, mut depth, mut label) = (Vec::new(), 0, None);
    // Each step that finds no coordinate is counted, so that no text is read many times over.
    let mut idle = 0;
    while idle < 24 && depth < 5 {
        idle += 1;
        if let Some(axis) = lexemes.attempt(axis_label) {
            label = Some(axis);
        } else if depth > 0 && skips_filler(lexemes) {
            continue;
        } else if let Some(coordinate) = lexemes.attempt(|ahead| coordinate(ahead, constants)) {
            memory::push(&mut scalars, (label.take(), coordinate))?;
            idle = 0;
            if depth == 0 && (scalars.len() >= wanted || !continues_bare(lexemes)) {
                break;
            }
        } else if lexemes.eat("( [ {") {
            depth += 1;
        } else if depth > 0 && lexemes.eat(") ] }") {
            depth -= 1;
            let is_subscript = scalars.len() % 2 == 1 && lexemes.sees("[");
            let another = |ahead: &mut Lexemes| {
                let is_joined = ahead.eat(",") | ahead.eat("and or");
                (is_joined && (ahead.sees("( [") || scalars.len() < wanted)).then_some(())
            };
            if depth == 0 && !is_subscript && lexemes.attempt(another).is_none() {
                break;
            }
        } else if lexemes.attempt(maker).is_none() {
            let has_number = !scalars.is_empty()
                || lexemes.clone().take(8).take_while(|next| !next.is(") ] } \n")).any(Lexeme::is_number);
            return Ok(if depth > 0 && has_number { Value::Unreadable } else { Value::Scalars(Vec::new()) });
        }
    }
    Ok(Value::Scalars(scalars))
}

/// Moves to the next coordinate of `0, 2`, `0 2` or `row 0, column 2`, if there is one.
fn continues_bare(lexemes: &mut Lexemes) -> bool {
    let next = |ahead: &mut Lexemes| {
        let has_comma = ahead.eat(", and");
        let is_next_line = ahead.eat("\n");
        let is_labelled = axis_label(&mut ahead.clone()).is_some();
        (is_labelled || !is_next_line && (has_comma || ahead.peek()?.is_number())).then_some(())
    };
    lexemes.attempt(next).is_some()
}

/// `row:`, `.x =`, or in prose `column` before a number.
fn axis_label(lexemes: &mut Lexemes) -> Option<Axis> {
    lexemes.eat(".");
    let axis = Axis::named(lexemes.next()?.text)?;
    (lexemes.eat(": =") || lexemes.peek()?.integer()? >= 0).then_some(axis)
}

/// Passes a separator, a number's suffix, or a field such as `"name": "door"`.
fn skips_filler(lexemes: &mut Lexemes) -> bool {
    let field = |ahead: &mut Lexemes| {
        ahead.take_if(Lexeme::is_word)?;
        (ahead.eat(": =") && !ahead.sees(":")).then_some(())?;
        ahead.take_if(|value| value.is_word() || value.is_number());
        Some(())
    };
    lexemes.eat(", ; \n . f u l None null nullptr") || lexemes.attempt(field).is_some()
}

/// `new Point`, `std::make_pair`, `np.array`, `int[]`.
fn maker(lexemes: &mut Lexemes) -> Option<()> {
    lexemes.take_if(|word| {
        word.is(MAKERS) || word.text.len() > 1 && word.text.starts_with(char::is_uppercase)
    })?;
    lexemes.eat_group("<");
    lexemes.attempt(|ahead| (ahead.eat("[") && ahead.eat("]")).then_some(()));
    lexemes.eat(". : !");
    lexemes.eat(":");
    Some(())
}

/// A number, a constant or a size, perhaps with a number added or taken away.
fn coordinate(lexemes: &mut Lexemes, constants: &Constants) -> Option<Coordinate> {
    let first = lexemes.next()?;
    let base = match first.integer() {
        Some(value) => Coordinate::At(value),
        None if first.is_word() => named_value(first, lexemes, constants)?,
        None => return None,
    };
    let offset = lexemes.attempt(|ahead| match ahead.next()? {
        sign if sign.is("+") => ahead.next()?.integer(),
        sign if sign.is("-") => Some(-ahead.next()?.integer()?),
        number => number.integer().filter(|&value| value < 0 && !first.is_number()),
    });
    let rest = lexemes.0.trim_start_matches(' ');
    let is_comment = rest.starts_with("/*")
        || rest.strip_prefix("//").is_some_and(|rest| !rest.trim_start().starts_with('2'));
    if lexemes.sees("* / +") && !is_comment {
        return None;
    }
    Some(match base {
        Coordinate::At(value) => Coordinate::At(value + offset.unwrap_or(0)),
        Coordinate::PastSize(_) => Coordinate::PastSize(offset.unwrap_or(0)),
    })
}

/// `N`, `rows`, `len(maze[0])`, `maze[0].length`, `maze.shape[1]`.
fn named_value(first: Lexeme, lexemes: &mut Lexemes, constants: &Constants) -> Option<Coordinate> {
    let (mut last, mut is_size) = (first, names_size(first.text));
    for _ in 0..6 {
        if lexemes.eat_group("( [") {
            continue;
        }
        let Some(member) = lexemes.attempt(|ahead| ahead.eat(".").then(|| ahead.take_if(Lexeme::is_word))?)
        else {
            break;
        };
        (last, is_size) = (member, is_size || names_size(member.text));
    }
    // A size of 0 is yet to be read, and a variable such as `x` or `row` changes.
    let constant = constants.integer(last.text).filter(|&value| {
        if is_size {
            value > 0
        } else {
            last.text.len() > 3
                || last.text.starts_with(char::is_uppercase)
                || super::names::Name::of(last.text).is_some()
        }
    });
    match constant {
        Some(value) => Some(Coordinate::At(i64::from(u32::try_from(value).ok()?))),
        None => is_size.then_some(Coordinate::PastSize(0)),
    }
}

fn names_size(name: &str) -> bool {
    let lower = name.get(..name.len().min(32)).unwrap_or("").to_ascii_lowercase();
    is_among(name, "n m h w len shape dim nrow ncol")
        || matches!(name, "R" | "C" | "ROW" | "COL")
        || ["rows", "cols", "columns", "width", "height", "size", "length"]
            .iter()
            .any(|word| lower.ends_with(word))
}
