//! The start and goals that a text names beside its maze.
//!
//! People count rows or columns first, and from 0 or from 1. The likeliest way that puts every named end on an open
//! cell is taken. Where none does, or two do, the user is asked.

mod habits;
mod judge;
mod mentions;
mod names;
mod values;

use mazewalk_base::keyword::excerpt;

use super::note::Note;
use super::reading::{Doubt, End, Reading};
use super::text::source::{Source, line_breaks};
use crate::{Cell, Grid, Maze, ReadOptions, Result, Tile, memory};
use habits::Habits;
use mentions::{Mention, Rank};
use values::{Axes, Coordinate, Point};

/// One way of counting.
#[derive(Clone, Copy, PartialEq)]
struct Frame {
    is_column_first: bool,
    origin: u8,
    counts_rooms: bool,
}

const PLAIN: Frame = Frame { is_column_first: false, origin: 0, counts_rooms: false };

impl Frame {
    /// The cell, if it is in the grid.
    fn cell(self, point: Point, grid: &Grid) -> Option<Cell> {
        let [first, second] = point.coordinates;
        let (row, col) = if self.swaps(point) { (second, first) } else { (first, second) };
        let index = |coordinate, length: u32| {
            let length = if self.counts_rooms { length / 2 } else { length };
            let counted = match coordinate {
                Coordinate::At(value) => value,
                Coordinate::PastSize(offset) => i64::from(length) + offset,
            };
            let index =
                u32::try_from(counted - i64::from(self.origin)).ok().filter(|&index| index < length)?;
            Some(if self.counts_rooms { 2 * index + 1 } else { index })
        };
        Some(Cell::new(index(row, grid.rows())?, index(col, grid.cols())?))
    }

    fn swaps(self, point: Point) -> bool {
        self.is_column_first && point.axes != Axes::RowColumn
    }

    /// The cells, if all are open.
    fn open_cells(self, mention: &Mention, grid: &Grid) -> Option<Vec<Cell>> {
        let open = |&point| self.cell(point, grid).filter(|&cell| grid.is_open(cell));
        mention.points.iter().map(open).collect::<Option<Vec<_>>>().filter(|cells| !cells.is_empty())
    }
}

/// Gives the maze the ends that it does not mark itself.
pub fn place(source: &mut Source, reading: &mut Reading, options: &ReadOptions) -> Result<()> {
    let mut mentions = mentions::find(source)?;
    if mentions.iter().all(|mention| mention.rank >= Rank::Placeholder) {
        mentions.extend(judge::find(source, &reading.maze.grid));
    }
    let mut named = Vec::new();
    for (end, is_marked) in
        [(End::Start, reading.maze.start.is_some()), (End::Goal, !reading.maze.goals.is_empty())]
    {
        match mentions::choose(&mentions, end)? {
            Some((mention, _)) if is_marked && mention.rank == Rank::Code => {
                source.note(Note::EndAlreadyMarked { name: excerpt(mention.name) });
            }
            Some(chosen) if !is_marked => named.push(chosen),
            _ => {}
        }
    }
    if named.is_empty() {
        supply_own_ends(source, &mut reading.maze, options);
        return Ok(());
    }
    let Reading { maze, doubts, .. } = reading;
    let mentions: Vec<&Mention> = named.iter().map(|(mention, _)| mention).collect();
    let frames = likeliest_frames(&Habits::of(source, &mentions), &mentions, &maze.grid);
    let is_unset = matches!(mentions[..], [start, goal] if start.rank == Rank::Placeholder && start.points == goal.points);
    for (mention, rival) in &named {
        let (end, name, written) = (mention.end, excerpt(mention.name), excerpt(mention.written));
        if if end == End::Start { options.start.is_some() } else { options.goals.is_some() } {
            continue;
        }
        let Some(cells) = frames[0].open_cells(mention, &maze.grid).filter(|_| !is_unset) else {
            if frames[0] == PLAIN && !mention.points.is_empty() && !is_unset {
                source.note(Note::EndNotOpen { name });
            }
            doubts.push(Doubt::EndUnplaced { end, written });
            continue;
        };
        let Frame { origin, counts_rooms, .. } = frames[0];
        let is_column_first = frames[0].swaps(mention.points[0]);
        let note = Note::EndPlaced { name, is_column_first, origin, counts_rooms };
        // One line may hold both ends.
        if !source.notes.contains(&note) {
            source.note(note);
        }
        let other_frames = frames[1..].iter().map(|frame| frame.open_cells(mention, &maze.grid));
        let other_mention = rival.iter().map(|rival| frames[0].open_cells(rival, &maze.grid));
        let mut others =
            other_frames.chain(other_mention).flatten().flat_map(|others| cells.iter().copied().zip(others));
        if let Some((taken, other)) = others.find(|(taken, other)| taken != other) {
            doubts.push(Doubt::EndFitsTwoWays { end, written, taken, other });
        }
        match end {
            End::Start => maze.start = Some(cells[0]),
            End::Goal => maze.goals = memory::copied(&cells)?,
        }
    }
    unskip(source, &mentions);
    Ok(())
}

fn supply_own_ends(source: &mut Source, maze: &mut Maze, options: &ReadOptions) {
    let (ends, note) = std::mem::take(&mut source.own_ends);
    let cells = |end| ends.iter().filter(move |&&(tile, _)| tile == end).map(|&(_, cell)| cell);
    maze.start = maze.start.or_else(|| cells(Tile::Start).find(|&cell| maze.grid.is_open(cell)));
    if maze.goals.is_empty() {
        maze.goals = cells(Tile::Goal).filter(|&cell| maze.grid.is_open(cell)).collect();
    }
    source.notes.extend(note.filter(|_| options.start.is_none() && options.goals.is_none()));
}

/// Those that fit and depart least from the text's habits, or else the habitual one alone.
fn likeliest_frames(habits: &Habits, mentions: &[&Mention], grid: &Grid) -> Vec<Frame> {
    let Habits { is_column_first, origin, counts_rooms } = habits;
    let usual = Frame {
        is_column_first: is_column_first.likely,
        origin: origin.likely,
        counts_rooms: counts_rooms[0],
    };
    let is_outside =
        mentions.iter().flat_map(|mention| &mention.points).any(|&point| usual.cell(point, grid).is_none());
    let has_both_ends = mentions.len() == 2;
    let mut fitting = Vec::new();
    for (swaps, shifts) in [(false, false), (false, true), (true, false), (true, true)] {
        // One end on a wall is more often a slip, or walls read as floor, than another way of counting.
        let departs = [swaps && is_column_first.is_firm, shifts && origin.is_firm];
        if departs[0] && !(has_both_ends || is_outside) || departs[1] && !(has_both_ends && is_outside) {
            continue;
        }
        for &counts_rooms in *counts_rooms {
            let frame = Frame {
                is_column_first: usual.is_column_first != swaps,
                origin: usual.origin ^ u8::from(shifts),
                counts_rooms,
            };
            if mentions.iter().all(|mention| frame.open_cells(mention, grid).is_some()) {
                fitting.push((departs.iter().filter(|&&departs| departs).count(), frame));
            }
        }
    }
    let Some(fewest) = fitting.iter().map(|&(departures, _)| departures).min() else { return vec![usual] };
    fitting.into_iter().filter(|&(departures, _)| departures == fewest).map(|(_, frame)| frame).collect()
}

/// Lines that gave an end were not skipped after all.
fn unskip(source: &mut Source, mentions: &[&Mention]) {
    let lines: Vec<_> =
        (mentions.iter().map(|mention| (source.line(mention.written), line_breaks(mention.written))))
            .map(|(first, more)| first..=first + more)
            .collect();
    let is_used = |line: usize| lines.iter().any(|lines| lines.contains(&line));
    source.notes.retain(|note| match *note {
        Note::SkippedLine { line, .. } => !is_used(line),
        Note::SkippedLines { from, to, .. } => !(from..=to).all(is_used),
        _ => true,
    });
}
