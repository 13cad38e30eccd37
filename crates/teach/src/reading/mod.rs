//! Reading what a student's program printed: which paths, orders and lengths it gives, and which words and numbers
//! are only chatter. Nothing here knows whether they are right.
//!
//! Text → [`drawing`] takes out pictures → [`lexer`] → [`numerals`] → [`statement`]s → [`lists`] and [`figures`].

mod clean;
mod drawing;
mod figures;
mod lexer;
mod lists;
mod names;
mod numerals;
mod statement;
mod token;
mod vocabulary;

use mazewalk_base::keywords;
use mazewalk_grid::{Algorithm, Cell, Grid};

pub use drawing::Drawing;
use lists::Lists;
pub use names::Names;
use statement::{Label, Statement, Value};
pub use token::Item;
use token::{Number, Token};
use vocabulary::{Sense, Senses};

keywords! {
    /// What a list of cells or nodes is.
    pub enum ListKind as "kind of list" {
        Path = "path",
        Order = "order",
    }
}

/// What the answer is about, as far as reading it takes.
pub enum Setting<'a> {
    Maze { grid: &'a Grid, has_diagonals: bool, is_end: &'a dyn Fn(Cell) -> bool },
    Graph(Names),
}

impl Setting<'_> {
    fn maze(&self) -> Option<&Grid> {
        if let Self::Maze { grid, .. } = self { Some(grid) } else { None }
    }

    fn names(&self) -> Option<&Names> {
        if let Self::Graph(names) = self { Some(names) } else { None }
    }

    fn has_diagonals(&self) -> bool {
        matches!(self, Self::Maze { has_diagonals: true, .. })
    }
}

/// How sure it is that something was meant as the answer. Whatever is right counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// It is never held against the student.
    Doubtful,
    /// It is held against the student when nothing else is right.
    Likely,
    Sure,
}

#[derive(Clone, Debug)]
pub struct List {
    /// Never empty.
    pub items: Vec<Item>,
    /// What its label calls it.
    pub kind: Option<ListKind>,
    pub confidence: Confidence,
    /// It was told a sentence at a time, as in "Move to (0,1)".
    pub is_account: bool,
    /// Whether its start, and its goal, may have been told in other words.
    pub may_omit: [bool; 2],
    pub is_abridged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// A cost, or else steps.
    Length,
    Cost,
    Steps,
    Nodes,
    /// It has no words. Beside a list it may be how many items that has.
    Bare,
}

#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub value: f64,
    pub decimals: usize,
    pub measure: Measure,
    pub confidence: Confidence,
}

#[derive(Debug, Default)]
pub struct Answer {
    /// Those with one label are together.
    pub lists: Vec<Vec<List>>,
    pub drawings: Vec<Drawing>,
    pub figures: Vec<Figure>,
    /// It says that there is no route.
    pub denies: bool,
    /// It has an empty list, which is no route or no moves.
    pub has_empty_list: bool,
    /// It has a None or the like with no label, which may be only what a function that prints its answer returned.
    pub has_bare_nothing: bool,
    /// It has a picture that does not fit the maze.
    pub has_misfit: bool,
    pub has_crashed: bool,
}

impl Answer {
    pub fn read(text: &str, setting: &Setting, algorithm: Algorithm) -> Self {
        let text = clean::without_other_searches(clean::clean(text), algorithm);
        let before_crash = clean::before_crash(&text);
        let mut answer = Self { has_crashed: before_crash.is_some(), ..Self::default() };
        let text = before_crash.unwrap_or(&text);
        let mut lines = match setting {
            Setting::Maze { grid, is_end, .. } => {
                let found = drawing::take_drawings(text, grid, is_end);
                (answer.drawings, answer.has_misfit) = (found.drawings, found.has_misfit);
                lexer::lines(&found.rest, setting)
            }
            Setting::Graph(_) => lexer::lines(text, setting),
        };
        lines.iter_mut().for_each(numerals::drop_numbering);
        match setting {
            Setting::Maze { .. } => {
                lines.iter_mut().for_each(numerals::find_cells);
                lines.iter_mut().for_each(numerals::repeat_moves);
            }
            Setting::Graph(names) if names.has_numbers => numerals::find_nodes(&mut lines, names),
            Setting::Graph(_) => {}
        }
        answer.gather(&lines, setting);
        answer
    }

    fn gather(&mut self, lines: &[Vec<Token>], setting: &Setting) {
        let (mut lists, mut figures, mut heading) = (Lists::default(), Vec::new(), None::<Label>);
        for line in lines.iter().filter(|line| !line.is_empty()) {
            let senses = line.iter().fold(Senses::default(), |all, token| all.and(token.senses()));
            let (denies, mut above) = (is_denial(line), heading.take());
            let (mut series, first_figure) = (None, figures.len());
            self.denies |= denies;
            // In a table of distances, the goal's line is the answer.
            let last_node = line.iter().rev().find_map(|token| match token {
                Token::Item(Item::Node(node)) => Some(*node),
                _ => None,
            });
            let is_on_goal = last_node.zip(setting.names()).is_some_and(|(node, names)| names.is_goal(node));
            let is_elsewhere = last_node.is_some() && !is_on_goal;
            for Statement { label, value } in without_later_mentions(statement::statements(line)) {
                let above = above.take().filter(|_| label.text.is_empty());
                let headed = above.as_ref().unwrap_or(&label);
                match value {
                    Value::Run(run) => _ = series.get_or_insert(lists.add(&label, run)),
                    Value::Nothing | Value::Number(Number { value: -1.0, .. }, _) if is_elsewhere => {}
                    Value::Number(number, _) if number.value == -1.0 => {
                        self.denies |= figures::is_about_route(headed)
                    }
                    Value::Number(number, unit) if !denies => {
                        figures.extend(figures::figure(number, headed, unit, senses).map(|it| (it, None)));
                        // The number was all that its heading headed.
                        if above.is_some() && !headed.senses.has(Sense::Path) {
                            lists.end_heading();
                        }
                    }
                    Value::Number(..) => {}
                    Value::Nothing if headed.text.is_empty() => self.has_bare_nothing = true,
                    Value::Nothing => self.denies |= figures::is_about_route(headed),
                    Value::EmptyList => self.has_empty_list |= figures::is_about_route(headed),
                    Value::Below => {
                        lists.head(&label);
                        heading = Some(label);
                    }
                }
            }
            figures[first_figure..]
                .iter_mut()
                .for_each(|(_, beside)| *beside = series.map(|series| (series, is_on_goal)));
        }
        let of_answer = |(figure, beside): (Figure, Option<(usize, bool)>)| match beside {
            Some((series, is_on_goal)) if lists.is_account(series) => {
                is_on_goal.then(|| Figure { confidence: figure.confidence.min(Confidence::Likely), ..figure })
            }
            _ => Some(figure),
        };
        self.figures = figures.into_iter().filter_map(of_answer).collect();
        self.lists = lists.finish();
    }
}

/// Of the nodes that a line mentions, only the first can be its kind: "Visit B from A".
fn without_later_mentions(statements: Vec<Statement>) -> impl Iterator<Item = Statement> {
    let mut has_run = statements.iter().any(
        |it| matches!(&it.value, Value::Run(run) if !run.is_mention && !it.label.senses.has(Sense::Working)),
    );
    statements.into_iter().filter(move |statement| match &statement.value {
        Value::Run(run) => !std::mem::replace(&mut has_run, true) || !run.is_mention,
        _ => true,
    })
}

/// "No path found", "unreachable", or "NO" alone.
fn is_denial(line: &[Token]) -> bool {
    let denies = |clause: &[Token]| {
        let senses = clause.iter().fold(Senses::default(), |all, token| all.and(token.senses()));
        let is_negative = senses.has(Sense::Impossible) && !senses.has(Sense::Nodes)
            || senses.has(Sense::Not) && senses.has_any(&[Sense::Path, Sense::Reach]);
        is_negative && !senses.has(Sense::If)
    };
    let is_plain_no = match line {
        [no] | [no, Token::Stop] => no.has(Sense::Not),
        [label @ .., Token::Colon | Token::Stop, no] => {
            no.has(Sense::Not)
                && label.iter().any(|word| word.senses().has_any(&[Sense::Result, Sense::Path]))
        }
        _ => false,
    };
    is_plain_no || line.split(|token| matches!(token, Token::Stop | Token::Comma)).any(denies)
}
