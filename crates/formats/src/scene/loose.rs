//! Lines that are meant as settings but are not `key: value`, such as `algorithm = astar` or `algo: astar`. Left
//! alone they would pass for titles. Titles, prose and code must still pass, so each rule asks for evidence.

use super::keys::{Key, cells, letters, nearest};
use super::problem::Problem;
use super::settings::{is_valid, keywords_of, tidy};

/// Room for the longest label.
const MOST_BYTES: usize = 4100;
const SIGNS: [char; 4] = [':', '：', '=', '＝'];

/// What else a key gets called.
const SYNONYMS: &[(Key, &[&str])] = &[
    (Key::Algorithm, &["alg", "method", "search", "strategy", "算法"]),
    (Key::Exercise, &["quiz", "练习"]),
    (Key::Mode, &["模式"]),
    (Key::Heuristic, &["启发函数"]),
    (Key::HeuristicWeight, &["weight"]),
    (Key::NeighborOrder, &["order", "neighbors", "neighbours"]),
    (Key::TieBreak, &["tie", "ties"]),
    (Key::Label, &["caption"]),
    (Key::Coordinates, &["coords", "坐标"]),
];

pub(super) enum Meaning<'a> {
    /// The key is plain. Its value may yet be refused.
    Setting(Key, &'a str),
    Slip(Problem),
}

struct Line<'a> {
    name: &'a str,
    value: &'a str,
    /// Whether `:` or `=` parts the two, and not just a space.
    has_sign: bool,
}

/// `is_among_code` is for a text with a program in it, whose variables may be called anything.
pub(super) fn interpret(line: &str, is_among_code: bool) -> Option<Meaning<'_>> {
    let line = line.trim();
    if line.len() > MOST_BYTES || !line.starts_with(char::is_alphabetic) {
        return None;
    }
    let signed = line.split_once(SIGNS).map(|parts| (parts, true));
    // A name may be two words, as in `tie break last-in`.
    let gaps = line.match_indices(char::is_whitespace).take(2).map(|(at, _)| at).chain([line.len()]);
    let mut splits = signed.into_iter().chain(gaps.map(|at| (line.split_at(at), false)));
    splits.find_map(|((name, value), has_sign)| {
        let value = value.trim().trim_end_matches([';', ',']).trim_matches(['"', '\'', '“', '”']);
        Line { name: name.trim(), value, has_sign }.meaning(is_among_code)
    })
}

impl<'a> Line<'a> {
    fn meaning(&self, is_among_code: bool) -> Option<Meaning<'a>> {
        let Self { name, value, has_sign } = *self;
        let (key, is_exact) = self.key()?;
        let setting = Some(Meaning::Setting(key, value));
        if matches!(key, Key::Version | Key::Start | Key::Goals | Key::Walls) {
            // The readers find a start or a goal however it is spelled.
            let is_plain = match key {
                Key::Goals => value.eq_ignore_ascii_case("border"),
                Key::Walls => !is_among_code && value.contains(',') && cells(value).is_ok(),
                _ => false,
            };
            return setting.filter(|_| is_exact && is_plain);
        }
        let keywords = keywords_of(key);
        let is_valid = match key {
            Key::Numbers => keywords.contains(&tidy(key, value).as_str()),
            _ => is_valid(key, value),
        };
        // No title or variable has both a key's name and one of its words by chance.
        if is_valid && !keywords.is_empty() {
            return setting;
        }
        // `numbers` bears on the maze itself, which a stray line must not keep from being read.
        if is_among_code || key == Key::Numbers {
            return None;
        }
        if value.is_empty() {
            let is_flag = matches!(key, Key::Autoplay | Key::Readonly | Key::Bidirectional)
                || matches!(name, "loop" | "closest" | "backtracking" | "frontier-paths" | "any-angle");
            return (is_exact && is_flag).then_some(Meaning::Setting(key, "true"));
        }
        let is_heading = name.starts_with(char::is_uppercase);
        let word_count = value.split_whitespace().count();
        let is_intended = if is_valid {
            !is_heading || has_sign && is_exact
        } else {
            let is_one_word =
                word_count == 1 && !is_heading && (is_exact || has_sign && !keywords.is_empty());
            let was_a_title = is_heading && !key.is_in_first_version();
            is_one_word || !was_a_title && word_count <= 3 && begins_like(value, key, &keywords)
        };
        match (is_intended, is_exact) {
            (true, true) => setting,
            (true, false) if has_sign || key != Key::Label && key != Key::Lang => {
                Some(Meaning::Slip(Problem::UnknownKey { name: name.into(), nearest: key.name() }))
            }
            _ => None,
        }
    }

    /// The key that the name stands for, and whether it is that key's own.
    fn key(&self) -> Option<(Key, bool)> {
        let is_name = |symbol: char| symbol.is_alphabetic() || " -_".contains(symbol);
        if self.name.len() >= 20 || !self.name.chars().all(is_name) {
            return None;
        }
        let lowered = self.name.to_lowercase();
        if let Some(&(key, _)) = SYNONYMS.iter().find(|(_, names)| names.contains(&lowered.as_str())) {
            return Some((key, false));
        }
        let typed = Some(letters(self.name)).filter(|typed| self.name.is_ascii() && typed.len() >= 4)?;
        let mut keys = Key::ALL.iter().copied();
        if let Some(key) = keys.clone().find(|key| letters(key.name()) == typed) {
            return Some((key, true));
        }
        let shortened = keys.find(|key| !key.name().contains('-') && key.name().starts_with(&lowered));
        shortened
            .or_else(|| nearest(&typed).filter(|_| self.has_sign || !self.name.contains(' ')))
            .map(|key| (key, false))
    }
}

/// Whether a value opens as one of the keywords does, like `A* search` or `draw the path`.
fn begins_like(value: &str, key: Key, keywords: &[&str]) -> bool {
    let first = tidy(key, value.split_whitespace().next().unwrap_or_default());
    keywords.iter().any(|keyword| *keyword == first || keyword.split('-').next() == Some(&first))
}
