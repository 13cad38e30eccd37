//! Finds each place where code or prose gives the start or a goal.

use super::names::{Axis, Certainty, Name};
use super::values::{self, Axes, Coordinate, Point, Scalar, Value};
use crate::read::reading::End;
use crate::read::text::lexemes::{Lexeme, Lexemes};
use crate::read::text::source::Source;
use crate::{Result, memory};

/// More than a text with one maze in it has.
const MAX_MENTIONS: usize = 256;

/// How far a mention is trusted. Of those for one end, only the first rank counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Code,
    /// In a comment, as a parameter's default, or under a name that may mean something else.
    Remark,
    /// Bare numbers next to the maze.
    Judge,
    /// It counts only where the other end is named too.
    Weak,
    /// `sx = 0, sy = 0` or `(-1, -1)`, which a program often overwrites.
    Placeholder,
}

#[derive(Clone)]
pub struct Mention<'a> {
    pub end: End,
    pub rank: Rank,
    pub name: &'a str,
    /// The name and the value, as a part of the source.
    pub written: &'a str,
    /// None, if the value could not be worked out.
    pub points: Vec<Point>,
}

/// The mention that gives an end, and another as trusted that differs from it.
pub fn choose<'a>(mentions: &[Mention<'a>], end: End) -> Result<Option<(Mention<'a>, Option<Mention<'a>>)>> {
    let has_other_end = mentions.iter().any(|mention| mention.end != end);
    let usable =
        mentions.iter().filter(|mention| mention.end == end && (mention.rank != Rank::Weak || has_other_end));
    let standing = |mention: &&Mention| (mention.points.is_empty(), mention.rank);
    let Some(best) = usable.clone().min_by_key(standing) else { return Ok(None) };
    let mut rivals = usable.filter(|other| standing(other) == standing(&best) && other.points != best.points);
    let mut chosen = best.clone();
    if end == End::Start && chosen.points.len() > 1 {
        let others = chosen.points.split_off(1);
        return Ok(Some((chosen, Some(Mention { points: others, ..best.clone() }))));
    }
    // `exit1` and `exit2` are two goals, unless each has a start of its own.
    let is_numbered = |mention: &Mention| {
        mention.name.len() > 2 && mention.name.ends_with(|last: char| last.is_ascii_digit())
    };
    if is_numbered(best) && !mentions.iter().any(|other| other.end == End::Start && is_numbered(other)) {
        for &point in rivals.by_ref().filter(|other| is_numbered(other)).flat_map(|other| &other.points) {
            memory::push(&mut chosen.points, point)?;
        }
    }
    Ok(Some((chosen, rivals.next().cloned())))
}

pub fn find<'a>(source: &Source<'a>) -> Result<Vec<Mention<'a>>> {
    let mut finder = Finder { source, mentions: Vec::new(), halves: [None; 2], is_remark: false };
    for mut lexemes in source.surroundings().map(Lexemes) {
        finder.is_remark = false;
        while let Some(lexeme) = lexemes.next().filter(|_| finder.mentions.len() < MAX_MENTIONS) {
            match lexeme.text {
                "\n" => finder.is_remark = false,
                "#" => finder.is_remark |= !lexemes.sees("define"),
                "%" | "def" | "function" => finder.is_remark = true,
                "/" => finder.is_remark |= lexemes.sees("/ *"),
                "(" => finder.read_call(&lexemes)?,
                _ if lexeme.is_word() => finder.read_assignment(lexeme, &mut lexemes)?,
                _ => {}
            }
        }
    }
    for (end, half) in [End::Start, End::Goal].into_iter().zip(finder.halves) {
        if let Some(Half { written, name, rank: Rank::Code, .. }) = half.filter(|half| half.name.len() > 2) {
            finder.mentions.push(Mention { end, rank: Rank::Code, name, written, points: Vec::new() });
        }
    }
    Ok(finder.mentions)
}

/// One coordinate of an end, waiting for the other.
#[derive(Clone, Copy)]
struct Half<'a> {
    scalar: Scalar,
    rank: Rank,
    name: &'a str,
    written: &'a str,
}

struct Finder<'s, 'a> {
    source: &'s Source<'a>,
    mentions: Vec<Mention<'a>>,
    /// By end.
    halves: [Option<Half<'a>>; 2],
    is_remark: bool,
}

impl<'a> Finder<'_, 'a> {
    /// `start = (0, 0)`, `start.x = 0`, `#define END_ROW 4`, `start, goal = (0, 0), (4, 4)`, `the exit is at (4, 4)`.
    fn read_assignment(&mut self, word: Lexeme<'a>, lexemes: &mut Lexemes<'a>) -> Result<()> {
        let Some(mut name) = Name::of(word.text) else { return Ok(()) };
        let mut ahead = lexemes.clone();
        let targets = ahead.eat_targets(word).and_then(|words| {
            words.into_iter().map(|word| Some((word, Name::of(word.text)?))).collect::<Option<Vec<_>>>()
        });
        let mut axes = None;
        let targets = targets.unwrap_or_else(|| {
            ahead = lexemes.clone();
            axes = read_link(word, &mut name, &mut ahead);
            vec![(word, name)]
        });
        let width = |name: &Name| if name.axis.is_some() { 1 } else { 2 };
        let wanted = targets.iter().map(|(_, name)| width(name)).sum();
        let is_assigned = self.source.between(word.written, ahead.0).contains(['=', ':']);
        let value = values::read(&mut ahead, &self.source.constants, wanted)?;
        let written = self.source.spanning(word.written, &ahead.0[..0]).trim_ascii_end();
        // More values than names: the statement sets other things too.
        let goes_on = ahead
            .clone()
            .attempt(|ahead| ahead.eat(",").then(|| ahead.next())?)
            .is_some_and(|next| next.is_number() || next.is("( ["));
        let is_mixed = targets.len() > 1
            && (goes_on || matches!(&value, Value::Scalars(scalars) if scalars.len() > wanted));
        let mut scalars = match if is_mixed { Value::Unreadable } else { value } {
            Value::Scalars(scalars) if scalars.len() >= wanted => scalars,
            Value::Unreadable if is_assigned && name.certainty == Certainty::Plain => {
                let line = self.source.rest_of_line(word.written);
                targets.iter().for_each(|&(word, name)| self.add(name, word.written, line, Vec::new()));
                return Ok(());
            }
            // In `start, end = 0, 11` the last name does not take both numbers.
            _ if targets.len() > 1 && !written.contains(['(', '[']) => Vec::new(),
            _ => return Ok(()),
        };
        *lexemes = ahead;
        if scalars.is_empty() {
            return Ok(());
        }
        // A node's third field is its distance so far. Three larger numbers are a colour.
        if let [(_, Coordinate::At(0..100)), (_, Coordinate::At(0..100)), (None, Coordinate::At(0 | 1))] =
            scalars[..]
        {
            scalars.truncate(wanted.max(2));
        }
        if let Some(axes) = axes {
            scalars
                .iter_mut()
                .zip(axes.into_iter().cycle())
                .for_each(|(scalar, axis)| scalar.0 = scalar.0.or(Some(axis)));
        }
        let mut rest = &scalars[..];
        for &(word, name) in &targets {
            let own;
            (own, rest) = rest.split_at(if targets.len() == 1 { rest.len() } else { width(&name) });
            if let (Some(axis), &[(_, coordinate)]) = (name.axis, own) {
                self.add_half(
                    name,
                    Half {
                        scalar: (Some(axis), coordinate),
                        rank: self.rank(name),
                        name: word.written,
                        written,
                    },
                );
            } else if let (None, (pairs, [])) = (name.axis, own.as_chunks()) {
                let points = pairs.iter().map(|&[one, other]| Point::of(one, other)).collect::<Option<_>>();
                self.add(name, word.written, written, points.unwrap_or_default());
            }
        }
        Ok(())
    }

    /// `solve(maze, (0, 0), (4, 4))`, after its bracket.
    fn read_call(&mut self, lexemes: &Lexemes<'a>) -> Result<()> {
        let mut ahead = lexemes.clone();
        let Some(maze) = ahead.next().filter(|first| first.text == self.source.maze_name && ahead.eat(","))
        else {
            return Ok(());
        };
        let Value::Scalars(scalars) = values::read(&mut ahead, &self.source.constants, 4)? else {
            return Ok(());
        };
        if let (&[start, goal], [], true) =
            (scalars.as_chunks().0, scalars.as_chunks::<2>().1, ahead.sees(")"))
        {
            let written = self.source.spanning(maze.written, &ahead.0[..0]);
            for (end, [one, other]) in [(End::Start, start), (End::Goal, goal)] {
                let points = Point::of(one, other).into_iter().collect();
                self.mentions.push(Mention { end, rank: Rank::Weak, name: written, written, points });
            }
        }
        Ok(())
    }

    fn rank(&self, name: Name) -> Rank {
        match name.certainty {
            Certainty::Plain if !self.is_remark => Rank::Code,
            Certainty::Plain | Certainty::Loose => Rank::Remark,
            Certainty::Weak => Rank::Weak,
        }
    }

    fn add(&mut self, name: Name, word: &'a str, written: &'a str, points: Vec<Point>) {
        let is_unset = points == [Point { coordinates: [Coordinate::At(-1); 2], axes: Axes::Unnamed }];
        let rank =
            if is_unset && name.certainty != Certainty::Weak { Rank::Placeholder } else { self.rank(name) };
        self.mentions.push(Mention { end: name.end, rank, name: word, written, points });
    }

    fn add_half(&mut self, name: Name, half: Half<'a>) {
        let slot = &mut self.halves[name.end as usize];
        let Some((first, point)) =
            slot.and_then(|first| Some((first, Point::of(first.scalar, half.scalar)?)))
        else {
            *slot = Some(half);
            return;
        };
        *slot = None;
        let is_unset = matches!(
            point.coordinates,
            [Coordinate::At(0), Coordinate::At(0)] | [Coordinate::At(-1), Coordinate::At(-1)]
        );
        let rank = first.rank.max(half.rank);
        let rank = if is_unset && rank == Rank::Code { Rank::Placeholder } else { rank };
        let written = self.source.spanning(first.written, half.written);
        self.mentions.push(Mention { end: name.end, rank, name: first.name, written, points: vec![point] });
    }
}

/// Moves from a name to its value. It may find the name's axis on the way, or both axes as in `Start (x, y): 0, 2`.
fn read_link(word: Lexeme, name: &mut Name, lexemes: &mut Lexemes) -> Option<[Axis; 2]> {
    let member = |ahead: &mut Lexemes| {
        let axis = match ahead.next()?.text {
            "." => Axis::named(ahead.next()?.text)?,
            "[" => match ahead.next()? {
                index if index.is("0") => Axis::First,
                index if index.is("1") => Axis::Second,
                key => Axis::named(key.text)?,
            },
            word => Axis::named(word).filter(|_| word.len() > 2)?,
        };
        ahead.eat("]");
        ahead.sees("= :").then_some(axis)
    };
    name.axis = name.axis.or_else(|| lexemes.attempt(member));
    // The sizes in `int goals[2][2] =`.
    lexemes.attempt(|ahead| {
        (ahead.eat_group("[") && (ahead.eat_group("[") | true) && ahead.sees("= {")).then_some(())
    });
    let pass_words = |lexemes: &mut Lexemes| {
        let words = "is are at in on the cell cells position point square located coordinates";
        (0..5).take_while(|_| word.text.len() > 1 && lexemes.eat(words)).count()
    };
    pass_words(lexemes);
    let axes = lexemes.attempt(|ahead| {
        let [open, first, comma, second, close] = [(); 5].map(|()| ahead.next().map_or("", |next| next.text));
        ([open, comma, close] == ["(", ",", ")"]).then_some([Axis::named(first)?, Axis::named(second)?])
    });
    let arrow = |ahead: &mut Lexemes| (ahead.eat("-") | ahead.eat("> →")).then_some(());
    if lexemes.eat_assignment() || lexemes.attempt(arrow).is_some() {
        lexemes.eat("\n");
    }
    axes
}
