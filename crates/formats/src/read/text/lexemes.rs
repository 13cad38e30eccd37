//! The words, numbers and signs of the code and prose around a maze, in no particular language.

use super::vocabulary::is_among;
use super::words::{is_name_part, number, split_digits};

/// Chinese phrases, each before any that it begins with, and the English that the readers know them by.
const CHINESE: [(&str, &str); 14] = [
    ("墙壁 障碍物 障碍 墙 不通", "wall"),
    ("不可以 不可 不能 无法 没有 无 非 不", "not"),
    ("通路 通道 道路 空地 可通行 可通过 可以走 可走 能走 可行 通行 通过 路 走", "floor"),
    ("起始点 起点 入口", "start"),
    ("终点 出口 目标", "goal"),
    ("表示 代表 为 是", "is"),
    ("坐标 位置 在", "at"),
    ("可以 有 的", "a"),
    ("行", "row"),
    ("列", "column"),
    ("从", "from"),
    ("到", "to"),
    ("输出 返回", "output"),
    ("开始", "onward"),
];

#[derive(Clone, Copy)]
pub struct Lexeme<'a> {
    /// A part of the source.
    pub written: &'a str,
    /// The same without quotes, and in English.
    pub text: &'a str,
}

impl Lexeme<'_> {
    /// Whether it is one of the `words` that spaces part, in either case.
    pub fn is(self, words: &str) -> bool {
        is_among(self.text, words)
    }

    pub fn is_word(self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
    }

    pub fn is_quoted(self) -> bool {
        self.written.starts_with(['"', '\''])
    }

    pub fn is_number(self) -> bool {
        number(self.text).is_some()
    }

    pub fn integer(self) -> Option<i64> {
        number(self.text).filter(|value| value.fract() == 0.0).map(|value| i64::from(value as i32))
    }
}

/// Quotes are passed over, so that keys and values read alike in JSON and in code. Only around one character are
/// they kept, which makes a lexeme of a space too.
#[derive(Clone)]
pub struct Lexemes<'a>(pub &'a str);

impl<'a> Iterator for Lexemes<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        loop {
            let rest = self.0.trim_start_matches([' ', '\t']);
            let mut symbols = rest.chars();
            let first = symbols.next()?;
            let whole = |len: usize| (len, &rest[..len]);
            let (len, text) = match first {
                '"' | '\'' => match (symbols.next(), symbols.next()) {
                    (Some(inside), Some(last)) if last == first && inside != first => {
                        (inside.len_utf8() + 2, &rest[1..=inside.len_utf8()])
                    }
                    _ => {
                        self.0 = &rest[1..];
                        continue;
                    }
                },
                '0'..='9' => whole(number_len(rest)),
                '-' if symbols.next().is_some_and(|next| next.is_ascii_digit()) => {
                    whole(1 + number_len(&rest[1..]))
                }
                _ if is_name_part(first) => {
                    whole(rest.find(|symbol| !is_name_part(symbol)).unwrap_or(rest.len()))
                }
                '一'..='龥' if let Some(phrase) = translate(rest) => phrase,
                _ => whole(first.len_utf8()),
            };
            self.0 = &rest[len..];
            return Some(Lexeme { written: &rest[..len], text });
        }
    }
}

fn number_len(text: &str) -> usize {
    let (whole, rest) = split_digits(text);
    let fraction = rest.strip_prefix('.').map_or("", |rest| split_digits(rest).0);
    whole.len() + if fraction.is_empty() { 0 } else { 1 + fraction.len() }
}

fn translate(text: &str) -> Option<(usize, &'static str)> {
    CHINESE.iter().find_map(|&(phrases, english)| {
        phrases.split(' ').find(|phrase| text.starts_with(phrase)).map(|phrase| (phrase.len(), english))
    })
}

impl<'a> Lexemes<'a> {
    pub fn peek(&self) -> Option<Lexeme<'a>> {
        self.clone().next()
    }

    /// Whether the next lexeme is one of `words`.
    pub fn sees(&self, words: &str) -> bool {
        self.peek().is_some_and(|next| next.is(words))
    }

    /// Moves on only if `read` finds something.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = self.clone();
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    pub fn take_if(&mut self, is_wanted: impl FnOnce(Lexeme<'a>) -> bool) -> Option<Lexeme<'a>> {
        self.attempt(|ahead| ahead.next().filter(|&next| is_wanted(next)))
    }

    /// Moves past the next lexeme if it is one of `words`.
    pub fn eat(&mut self, words: &str) -> bool {
        self.take_if(|next| next.is(words)).is_some()
    }

    /// Moves past a short pair of brackets that opens with one of `openers`, and all inside it.
    pub fn eat_group(&mut self, openers: &str) -> bool {
        let group = |ahead: &mut Self| {
            let mut depth = i32::from(ahead.eat(openers));
            for _ in 0..16 {
                if depth == 0 {
                    break;
                }
                let next = ahead.next()?;
                depth += i32::from(next.is("( [ { <")) - i32::from(next.is(") ] } >"));
                if depth == 0 {
                    return Some(());
                }
            }
            None
        };
        self.attempt(group).is_some()
    }

    /// Moves past `=`, `:`, `:=` or `<-`, and past a type as in `start: tuple[int, int] =`.
    pub fn eat_assignment(&mut self) -> bool {
        let typed = |ahead: &mut Self| {
            ahead.take_if(Lexeme::is_word);
            ahead.eat_group("( [ <");
            ahead.eat("=").then_some(())
        };
        if self.eat(":") {
            self.attempt(typed);
            return true;
        }
        let sign = |ahead: &mut Self| {
            let is_assignment =
                if ahead.eat("=") { !ahead.sees("=") } else { ahead.eat("<") && ahead.eat("-") };
            is_assignment.then_some(())
        };
        self.attempt(sign).is_some()
    }

    /// Reads the further names in `a, b = …` or `[a, b] = …`, and the `=`. `first` has been read.
    pub fn eat_targets(&mut self, first: Lexeme<'a>) -> Option<Vec<Lexeme<'a>>> {
        self.attempt(|ahead| {
            ahead.sees(",").then_some(())?;
            let mut names = vec![first];
            while names.len() < 8 && ahead.eat(",") {
                ahead.eat("(");
                ahead.attempt(|ahead| (ahead.eat("self this") && ahead.eat(".")).then_some(()));
                names.push(ahead.take_if(Lexeme::is_word)?);
                ahead.eat(") ]");
            }
            (!ahead.sees("<") && ahead.eat_assignment()).then_some(names)
        })
    }
}
