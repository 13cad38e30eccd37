//! Parting a line into values, each with the words that introduce it.

use super::token::{Item, Number, Token};
use super::vocabulary::{Sense, Senses};

/// The longest bracketed remark, in tokens, that a list may carry between two items.
const LONGEST_REMARK: usize = 24;
/// So many bytes of a label are enough to tell lines apart.
const LONGEST_LABEL: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Label {
    /// Its words. Lines of one kind have the same.
    pub text: String,
    pub senses: Senses,
    /// Those of its last word.
    pub last: Senses,
    /// It ends in a colon, or in a word such as "is".
    pub introduces: bool,
}

impl Label {
    fn add(&mut self, word: &str, senses: Senses) {
        let is_of_search = self.last.has(Sense::Search) && senses.has_any(&[Sense::Steps, Sense::Cost]);
        self.senses = self.senses.and(if is_of_search { senses.with(Sense::Statistic) } else { senses });
        if self.text.len() < LONGEST_LABEL {
            self.text.push_str(word);
        }
        (self.last, self.introduces) = (senses, senses.has(Sense::Is));
    }
}

#[derive(Debug, Default)]
pub struct Run {
    pub items: Vec<Item>,
    /// It is part of a sentence, as the ends are in "from S to G".
    pub is_mention: bool,
    /// It stands in braces, as a set does.
    pub is_in_braces: bool,
    /// Some of it was left out with "...".
    pub is_abridged: bool,
    /// Words stand for its ends: `S -> (0,1) -> G`.
    pub has_named_ends: bool,
    /// Nothing closes it, so the next line may go on with it.
    pub runs_on: bool,
}

#[derive(Debug)]
pub enum Value {
    Run(Run),
    /// With the senses of the word after it, and of all the words after it.
    Number(Number, [Senses; 2]),
    /// None, infinity or the like.
    Nothing,
    EmptyList,
    /// The label ends the line, so it heads what follows.
    Below,
}

#[derive(Debug)]
pub struct Statement {
    pub label: Label,
    pub value: Value,
}

pub fn statements(line: &[Token]) -> Vec<Statement> {
    let (mut found, mut label, mut at) = (Vec::new(), Label::default(), 0);
    while let Some(token) = line.get(at) {
        let (value, length) = match (token, &line[at + 1..]) {
            (Token::Item(_), _) => {
                let (run, length) = run(line, at, &label);
                (Some(Value::Run(run)), length)
            }
            (_, [next, ..]) if next.has(Sense::If) && !label.introduces && !token.is_word() => (None, 1),
            (Token::Number(number), after) => (Some(Value::Number(*number, unit(after))), 1),
            (Token::Word(_, senses), _) if senses.has(Sense::Nothing) => (Some(Value::Nothing), 1),
            (Token::Open('['), [Token::Close, ..]) => (Some(Value::EmptyList), 2),
            (Token::Open('{'), inside) if is_mapping(inside) => {
                label = Label::default();
                (None, group_length(&line[at..], line.len()).unwrap_or(line.len()))
            }
            _ => {
                match token {
                    Token::Word(word, senses) => label.add(word, *senses),
                    Token::Colon | Token::Arrow => label.introduces = true,
                    Token::Comma | Token::Stop if !label.introduces => label = Label::default(),
                    _ => {}
                }
                (None, 1)
            }
        };
        at += length;
        match value {
            // The sentence goes on after it.
            Some(Value::Run(run)) if run.is_mention && !label.introduces => {
                let mut own = label.clone();
                // In "Done, G" the comma has ended the label, but the line is no bare list.
                if let Some(Token::Word(word, _)) = line.first().filter(|_| own.text.is_empty()) {
                    own.text.clone_from(word);
                }
                found.push(Statement { label: own, value: Value::Run(run) });
                label.last = Senses::default();
            }
            Some(value) => found.push(Statement { label: std::mem::take(&mut label), value }),
            None => {}
        }
    }
    if label.introduces && !label.text.is_empty() {
        found.push(Statement { label, value: Value::Below });
    }
    found
}

/// A table from nodes to their parents or distances.
fn is_mapping(inside: &[Token]) -> bool {
    matches!(inside, [Token::Item(_) | Token::Number(_), Token::Colon | Token::Arrow, ..])
}

/// The words after a number, unless they are the label of the next.
fn unit(after: &[Token]) -> [Senses; 2] {
    let words = after.iter().take(4).take_while(|token| token.is_word()).count();
    if words == 0 || matches!(after[words..], [Token::Colon, Token::Number(_), ..]) {
        return Default::default();
    }
    // 个 counts the noun that follows it.
    let first = after.iter().find(|word| !matches!(word, Token::Word(word, _) if word == "个"));
    let all = after[..words].iter().fold(Senses::default(), |all, word| all.and(word.senses()));
    [first.map(Token::senses).unwrap_or_default(), all]
}

/// How many tokens the bracket that `tokens` begin with takes, if it closes within `most`.
fn group_length(tokens: &[Token], most: usize) -> Option<usize> {
    let mut depth = 0;
    let close = tokens.iter().take(most).position(|token| {
        depth += i32::from(matches!(token, Token::Open(_))) - i32::from(*token == Token::Close);
        depth == 0
    });
    close.map(|close| close + 1)
}

/// The length of a figure that goes with an item: `A 3`, `A(3)` or `A (g=3, h=1)`.
fn remark_length(tokens: &[Token]) -> Option<usize> {
    match tokens.first()? {
        Token::Number(_) => Some(1),
        Token::Open(_) => {
            group_length(tokens, LONGEST_REMARK).filter(|&end| !tokens[..end].iter().any(Token::is_item))
        }
        _ => None,
    }
}

/// The list that begins at `from`, and how many tokens it takes.
fn run(line: &[Token], from: usize, label: &Label) -> (Run, usize) {
    let mut run = Run::default();
    let (mut at, mut end, mut has_remarks) = (from, from, false);
    while let Some(token) = line.get(at) {
        let gap = &line[end..at];
        match token {
            Token::Item(item) => {
                let begins_again =
                    run.items.len() > 1 && *item == run.items[0] && gap.contains(&Token::Open('['));
                if begins_again && gap.contains(&Token::Close) {
                    break;
                }
                has_remarks |= gap.iter().any(|token| matches!(token, Token::Number(_)));
                run.is_abridged |= gap.contains(&Token::Ellipsis);
                run.items.push(item.clone());
                end = at + 1;
            }
            Token::Word(name, _) if is_stranger(gap, &line[at + 1..]) => {
                run.items.push(Item::Unknown(name.clone()));
                end = at + 1;
            }
            Token::Word(..) if !token.has(Sense::Link) => break,
            Token::Colon => break,
            _ => at += remark_length(&line[at..]).map_or(0, |length| length - 1),
        }
        at += 1;
    }
    let (before, after) = (&line[..from], &line[end..]);
    run.is_abridged |= matches!(after, [Token::Comma | Token::Arrow, Token::Ellipsis, ..]);
    run.runs_on = matches!(after, [Token::Comma | Token::Arrow]) || after.is_empty() && run.items.len() > 2;
    run.has_named_ends = matches!(run.items[0], Item::Cell(..))
        && matches!(before, [.., Token::Word(..), Token::Arrow])
        && label.last.has(Sense::End);
    run.is_in_braces = before.last() == Some(&Token::Open('{'));
    // Moves beside cells only repeat them.
    if run.items.iter().any(|item| matches!(item, Item::Cell(..))) {
        run.has_named_ends |= matches!(line[from..], [Token::Item(Item::Move(_)), Token::Arrow, ..]);
        run.items.retain(|item| !matches!(item, Item::Move(_)));
    }
    let is_from_to = run.items.len() == 2 && line[from..end].iter().any(|word| word.has(Sense::Toward));
    run.is_mention = is_from_to || is_mention(&run, label, before, after);
    if has_remarks {
        let comma = usize::from(after.first() == Some(&Token::Comma));
        end += remark_length(&after[comma..]).map_or(0, |length| comma + length);
    }
    (run, end - from)
}

/// A word in the place of a node: `S -> X -> G`.
fn is_stranger(gap: &[Token], after: &[Token]) -> bool {
    matches!((gap, after), ([one], [other, Token::Item(Item::Node(_)), ..]) if one.is_separator() && one == other)
}

fn is_mention(run: &Run, label: &Label, before: &[Token], after: &[Token]) -> bool {
    let is_moves = matches!(run.items[0], Item::Move(_));
    let is_in_sentence = after.first().is_some_and(|next| next.is_word() || *next == Token::Colon)
        || label.last.has(Sense::Toward) && !label.introduces;
    let names_list = label.senses.has_any(&[Sense::Path, Sense::Order, Sense::Steps]);
    match run.items.len() {
        _ if before.last() == Some(&Token::Open('[')) => false,
        // "See" and "new" are spelled with the points of the compass.
        _ if is_moves && !label.introduces && (is_in_sentence || !label.text.is_empty() && !names_list) => {
            run.items.len() < 5
        }
        1 => {
            is_in_sentence
                || before.iter().take(LONGEST_REMARK).any(Token::is_word) && !(label.introduces && names_list)
        }
        2 => is_in_sentence || !label.text.is_empty() && !label.introduces && !names_list,
        _ => false,
    }
}
