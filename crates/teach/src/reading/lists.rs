//! Putting paths and orders together from the runs of items on each line.

use std::collections::HashMap;

use super::statement::{Label, Run};
use super::token::Item;
use super::vocabulary::{Sense, Senses};
use super::{Confidence, List, ListKind};

/// The runs that have one label, or stand under one heading.
#[derive(Default)]
struct Series {
    senses: Senses,
    has_words: bool,
    /// Each with whether its own line names it.
    runs: Vec<(Run, bool)>,
    /// A later line mentions a node in other words, which may be the goal.
    is_followed: bool,
}

#[derive(Default)]
pub struct Lists {
    series: Vec<Series>,
    by_label: HashMap<String, usize>,
    /// What the last heading said, until a list with a name of its own ends it.
    heading: Senses,
    /// The series that a line with no words goes on with.
    open: Option<usize>,
    latest: usize,
}

impl Lists {
    pub fn head(&mut self, label: &Label) {
        // "Level 2:" goes on with what "Level 1:" began.
        if label.senses.has_any(&[Sense::Path, Sense::Order]) || !label.senses.has(Sense::Numbered) {
            (self.heading, self.open) = (label.senses, None);
        }
    }

    pub fn end_heading(&mut self) {
        (self.heading, self.open) = (Senses::default(), None);
    }

    /// Returns the number of the series that the run joins.
    pub fn add(&mut self, label: &Label, run: Run) -> usize {
        let has_words = !label.text.is_empty();
        let has_name = label.senses.has_any(&[Sense::Path, Sense::Order, Sense::Working, Sense::End]);
        let known = if has_words { self.by_label.get(&label.text).copied() } else { self.open };
        let number = known.unwrap_or_else(|| {
            let senses = if has_name { label.senses } else { label.senses.and(self.heading) };
            self.series.push(Series { senses, has_words, ..Series::default() });
            self.series.len() - 1
        });
        if has_words {
            self.by_label.insert(label.text.clone(), number);
        }
        if has_words && has_name && !run.is_mention {
            self.end_heading();
        }
        if !has_words || run.runs_on && !label.senses.has(Sense::Working) {
            self.open = Some(number);
        }
        self.series[self.latest].is_followed = run.is_mention;
        (self.series[number].is_followed, self.latest) = (false, number);
        self.series[number].runs.push((run, has_words));
        number
    }

    /// Whether a series is a running account, a line for each step, whose figures are not the answer's.
    pub fn is_account(&self, series: usize) -> bool {
        self.series[series].runs.len() > 1
    }

    /// The lists of each series that may be an answer.
    pub fn finish(self) -> Vec<Vec<List>> {
        let mut found: Vec<_> = self.series.into_iter().filter_map(Series::lists).collect();
        // A running account beside anything else is likely a trace, of which only a part was meant as the answer.
        if found.len() > 1 {
            for list in found.iter_mut().flatten().filter(|list| list.is_account) {
                list.confidence = list.confidence.min(Confidence::Likely);
            }
        }
        found
    }
}

impl Series {
    fn lists(self) -> Option<Vec<List>> {
        let Self { senses, has_words, mut runs, is_followed } = self;
        let kind = match (senses.has(Sense::Path), senses.has(Sense::Order)) {
            (true, false) => Some(ListKind::Path),
            (false, true) => Some(ListKind::Order),
            _ => None,
        };
        let is_account =
            has_words && runs.len() > 1 && runs.iter().all(|(run, _)| run.is_mention || run.items.len() == 1);
        if !is_account {
            runs.retain(|(run, _)| !(run.is_mention && matches!(run.items[0], Item::Move(_))));
        }
        let any = |is_so: fn(&Run) -> bool| runs.iter().any(|(run, _)| is_so(run));
        let is_table = is_account && senses.has_any(&[Sense::Length, Sense::Cost]);
        let is_only_mentioned = !is_account && !any(|run| !run.is_mention);
        // "Visit (0,0)" is the whole order of a start that is walled in.
        if is_table || is_only_mentioned && (kind != Some(ListKind::Order) || runs.is_empty()) {
            return None;
        }
        let is_named = senses.has_any(&[Sense::Path, Sense::Order]);
        let (is_abridged, has_named_ends) = (any(|run| run.is_abridged), any(|run| run.has_named_ends));
        let is_aside =
            !is_named && !has_named_ends && senses.has_any(&[Sense::Working, Sense::End, Sense::Statistic]);
        let is_set = any(|run| run.is_in_braces) && kind != Some(ListKind::Path);
        let confidence = match () {
            _ if is_only_mentioned || is_aside || is_set || is_abridged => Confidence::Doubtful,
            _ if is_account && !is_named && !senses.has(Sense::Numbered) => Confidence::Likely,
            _ => Confidence::Sure,
        };
        let list = |(place, (items, is_labelled)): (usize, (Vec<Item>, bool))| {
            let is_sorted_set = senses.has(Sense::Visited) && is_sorted(&items);
            List {
                items: unchained(items),
                // A heading names only the first list under it.
                kind: kind.filter(|_| is_labelled || place == 0),
                confidence: if is_sorted_set { Confidence::Doubtful } else { confidence },
                is_account,
                may_omit: [has_named_ends || is_account, has_named_ends || is_account && is_followed],
                is_abridged,
            }
        };
        Some(joined(runs, is_account).into_iter().enumerate().map(list).collect())
    }
}

/// A run begins another list if it begins as the last did, or is a whole path of another kind.
fn joined(runs: Vec<(Run, bool)>, is_account: bool) -> Vec<(Vec<Item>, bool)> {
    let is_move = |item: &Item| matches!(item, Item::Move(_));
    let mut lists: Vec<(Vec<Item>, bool)> = Vec::new();
    for (Run { items, .. }, is_labelled) in runs {
        let is_fresh = |list: &[Item]| match (is_move(&list[0]), is_move(&items[0])) {
            (false, false) => items.len() > 1 && items[0] == list[0],
            (true, true) => items.len() > 2 && is_labelled,
            _ => true,
        };
        match lists.last_mut().filter(|(list, _)| is_account || !is_fresh(list)) {
            Some((list, _)) => list.extend(items),
            None => lists.push((items, is_labelled)),
        }
    }
    lists
}

/// A path given as its edges names each inner node twice.
fn unchained(mut items: Vec<Item>) -> Vec<Item> {
    let is_chain = items.len() >= 4
        && items.len().is_multiple_of(2)
        && !matches!(items[0], Item::Move(_))
        && items[1..items.len() - 1].chunks(2).all(|pair| pair[0] == pair[1]);
    if is_chain {
        items.dedup();
    }
    items
}

fn is_sorted(items: &[Item]) -> bool {
    items.is_sorted_by(|one, next| match (one, next) {
        (Item::Cell(a, b), Item::Cell(c, d)) => (a, b) < (c, d),
        (Item::Node(one), Item::Node(next)) => one < next,
        _ => false,
    })
}
