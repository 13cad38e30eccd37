//! Marking what a student's program printed. Right is whatever a correct program could print, and what is not known
//! to be wrong is unreadable.

mod distances;
mod drawn;
mod length;
mod list;
mod nodes;
mod order;
mod path;
mod task;
mod verdict;
mod walk;

use mazewalk_formats::scene::{Coordinates, Key, Subject};
use mazewalk_grid::Diagonal;

pub use task::Task;
pub use verdict::{Finding, Hint, Reading, Replay, Verdict};

pub use crate::reading::ListKind;
use crate::reading::{Answer, Confidence, Figure, Measure, Names, Setting};

const MAX_ANSWER_BYTES: usize = 1 << 20;
/// An output with more differently labelled lists, pictures or lengths than this is a trace. Its last are marked.
const MOST_PARTS: usize = 16;

/// A verdict on one part of an answer, and how sure it is that the part was meant as one.
type Part = (Verdict, Confidence);

impl Task<'_> {
    /// `kind` is what the student says that their list is.
    pub fn check(&self, text: &str, kind: Option<ListKind>) -> Verdict {
        if text.len() > MAX_ANSWER_BYTES {
            return self.about_scene(Verdict::new(Finding::TooLong));
        }
        let verdict = self.judge(text, kind);
        self.about_scene(if verdict.is_correct() {
            verdict
        } else {
            self.judge_in_blocks(text, kind).unwrap_or(verdict)
        })
    }

    /// A program may have read a maze with thin walls as the grid of blocks that its text is.
    fn judge_in_blocks(&self, text: &str, kind: Option<ListKind>) -> Option<Verdict> {
        self.scene.get(Key::WallStyle)?;
        let mut blocks = self.scene.try_clone().ok()?;
        blocks.set(Key::WallStyle, "").ok()?;
        let mut verdict = Some(Task::new(&blocks).ok()?.judge(text, kind)).filter(Verdict::is_correct)?;
        verdict.read.push(Reading::InBlocks);
        Some(Verdict { replay: None, ..verdict })
    }

    fn judge(&self, text: &str, kind: Option<ListKind>) -> Verdict {
        let mut answer = self.read(text);
        let is_alone = answer.lists.len() == 1;
        for list in answer.lists.iter_mut().flatten().filter(|list| is_alone || list.kind.is_none()) {
            list.kind = kind.or(list.kind);
        }
        let verdict = conclude(self.mark_parts(&answer), &answer);
        // What a program printed before it crashed may be only the beginning.
        let is_cut_short = answer.has_crashed && !verdict.is_correct();
        if is_cut_short { Verdict::new(Finding::Crashed) } else { verdict }
    }

    /// Marks a path as (row, col) from 0, or a length, where that is known to be what the text is.
    pub fn check_as_written(&self, text: &str) -> Verdict {
        match self.read(text).lists.iter().flatten().next() {
            Some(list) => {
                let walk = self.walk(&list.items, Coordinates::default());
                self.about_scene(self.mark_path(walk))
            }
            None => self.check(text, None),
        }
    }

    fn about_scene(&self, verdict: Verdict) -> Verdict {
        Verdict { is_graph: self.scene.graph().is_some(), ..verdict }
    }

    fn read(&self, text: &str) -> Answer {
        match &self.scene.subject {
            Subject::Graph(network) => {
                Answer::read(text, &Setting::Graph(Names::new(network)), self.strategy.algorithm)
            }
            Subject::Maze(maze) => {
                let grid = &maze.grid;
                let is_end = |cell| grid.index(cell) == self.start || self.is_goal(grid.index(cell));
                let has_diagonals = self.query.diagonal != Diagonal::Never;
                Answer::read(
                    text,
                    &Setting::Maze { grid, has_diagonals, is_end: &is_end },
                    self.strategy.algorithm,
                )
            }
        }
    }

    fn mark_parts(&self, answer: &Answer) -> Vec<Part> {
        let mut parts: Vec<Part> =
            last(&answer.lists).iter().flat_map(|lists| self.mark_lists(lists)).collect();
        if let Some(grid) = self.grid() {
            // Pictures may show the search as it goes, or what it visited.
            parts.extend(
                last(&answer.drawings)
                    .iter()
                    .rev()
                    .map(|it| (self.mark_drawing(it, grid), Confidence::Likely)),
            );
            let is_only_path = answer.lists.is_empty() && answer.drawings.len() == 1;
            if let Some((_, confidence)) = parts.last_mut().filter(|_| is_only_path) {
                *confidence = Confidence::Sure;
            }
        }
        let denies = answer.denies || answer.has_empty_list || answer.has_bare_nothing;
        let lengths = self.mark_figures(answer, &parts, denies);
        parts.extend(lengths);
        // Beside a route that is right, "no path" is about some other goal or an earlier round.
        let has_route =
            parts.iter().any(|(verdict, _)| verdict.is_correct() && verdict.finding != Finding::RightOrder);
        if answer.has_empty_list && !answer.denies && self.is_goal(self.start) {
            let read = vec![Reading::Moves { count: 0 }];
            parts.push((Verdict { read, ..Verdict::new(Finding::Cheapest) }, Confidence::Sure));
        } else if denies && !has_route {
            let is_plain = answer.denies || answer.has_empty_list;
            parts.push((self.mark_denial(), if is_plain { Confidence::Sure } else { Confidence::Likely }));
        }
        parts
    }

    fn mark_figures(&self, answer: &Answer, lists: &[Part], denies: bool) -> Vec<Part> {
        let right_lists =
            || lists.iter().filter(|(it, _)| it.is_correct()).filter_map(|(it, _)| it.replay.as_ref());
        let paths: Vec<_> =
            right_lists().filter(|it| it.kind == ListKind::Path && !it.theirs.is_empty()).collect();
        let counts: Vec<_> = answer.lists.iter().flatten().map(|list| list.items.len() as f64).collect();
        let is_meant = |figure: &&Figure| match figure.measure {
            _ if denies && figure.value == 0.0 && !self.is_goal(self.start) => false,
            _ if answer.denies && figure.confidence < Confidence::Sure => false,
            // The steps of the search.
            Measure::Steps => {
                !right_lists().any(|it| it.kind == ListKind::Order && it.theirs.len() as f64 == figure.value)
            }
            // A fraction of a second, or how many items a list has.
            Measure::Bare if figure.value.fract() == figure.value && figure.value > 0.0 => {
                answer.figures.len() == 1 && lists.is_empty()
            }
            Measure::Bare => !counts.contains(&figure.value),
            _ => true,
        };
        let figures: Vec<_> = answer.figures.iter().filter(is_meant).copied().collect();
        let figures = last(&figures);
        let mark = |&figure: &Figure| {
            let mut beside = paths.iter().map(|path| self.mark_length_of(&path.theirs, figure));
            let Some(first) = beside.next() else { return (self.mark_length(figure), figure.confidence) };
            let is_lone_number = figure.measure == Measure::Bare && figures.len() == 1;
            let verdict =
                if first.is_correct() { first } else { beside.find(Verdict::is_correct).unwrap_or(first) };
            (verdict, if is_lone_number { Confidence::Sure } else { figure.confidence })
        };
        let mut parts: Vec<Part> = figures.iter().map(mark).collect();
        for (place, figure) in figures.iter().enumerate() {
            let is_rival = |(other, (verdict, _)): (&Figure, &Part)| {
                (other.measure, other.confidence) == (figure.measure, figure.confidence)
                    && verdict.is_correct()
            };
            if !parts[place].0.is_wrong() || !figures.iter().zip(&parts).any(is_rival) {
                continue;
            }
            if self.is_length_to_exit(*figure) {
                parts[place].1 = Confidence::Doubtful;
            } else if figure.confidence == Confidence::Sure || lists.is_empty() {
                return vec![(Verdict::new(Finding::Conflicting), Confidence::Sure)];
            }
        }
        parts
    }
}

fn last<T>(all: &[T]) -> &[T] {
    &all[all.len().saturating_sub(MOST_PARTS)..]
}

fn conclude(mut parts: Vec<Part>, answer: &Answer) -> Verdict {
    let first_where = |is_wanted: &dyn Fn(&Verdict, Confidence) -> bool| {
        parts.iter().position(|(it, how)| is_wanted(it, *how))
    };
    let deciding = first_where(&|it, how| it.is_wrong() && how == Confidence::Sure)
        .or_else(|| first_where(&|it, _| it.finding == Finding::Conflicting))
        .or_else(|| first_where(&|it, _| it.is_correct()))
        .or_else(|| first_where(&|it, how| it.is_wrong() && how == Confidence::Likely))
        .or_else(|| first_where(&|it, _| !it.is_wrong()));
    let Some(deciding) = deciding else {
        return Verdict::new(match parts.first().and_then(|(verdict, _)| verdict.read.first()) {
            Some(&Reading::Length { value }) => Finding::UnclearNumber { given: value },
            Some(_) => Finding::UnclearList,
            None if answer.has_misfit => Finding::UnclearDrawing,
            None => Finding::NothingRead,
        });
    };
    let mut verdict = parts[deciding].0.clone();
    // Whatever else is right is shown as read, and a length that is wrong is shown with its path.
    verdict.read.clear();
    for (place, (part, _)) in
        parts.drain(..).enumerate().filter(|(place, it)| *place == deciding || it.0.is_correct())
    {
        let is_told = |reading: &Reading| verdict.read.iter().any(|told| is_alike(told, reading));
        if place == deciding || !part.read.iter().any(is_told) {
            verdict.read.extend(part.read);
        }
        verdict.coordinates = verdict.coordinates.or(part.coordinates);
        verdict.replay = verdict.replay.or(part.replay);
    }
    verdict
}

fn is_alike(one: &Reading, other: &Reading) -> bool {
    one == other || matches!((one, other), (Reading::Path { .. }, Reading::Path { .. }))
}
