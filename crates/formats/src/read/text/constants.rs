//! Names that the code around a maze gives to a number or a character.

use std::collections::HashMap;

use super::lexemes::{Lexeme, Lexemes};

/// More than any program with one maze in it has.
const MAX_CONSTANTS: usize = 4096;

/// The first value of each name.
#[derive(Default)]
pub struct Constants<'a>(HashMap<&'a str, Constant<'a>>);

pub struct Constant<'a> {
    /// A part of the source.
    pub name: &'a str,
    pub value: String,
    pub is_character: bool,
}

impl<'a> Constants<'a> {
    /// Finds `#define N 5`, `N = 5`, `"n": 5`, `W, P = 1, 0` and the members of an `enum`.
    pub fn find(texts: [&'a str; 2]) -> Self {
        let mut constants = Self::default();
        for mut lexemes in texts.map(Lexemes) {
            while let Some(name) = lexemes.next() {
                if name.text == "enum" {
                    lexemes.attempt(|ahead| constants.read_enum(ahead));
                } else if name.is_word() {
                    constants.read_definition(name, lexemes.clone());
                }
            }
        }
        constants
    }

    pub fn get(&self, name: &str) -> Option<&Constant<'a>> {
        self.0.get(name)
    }

    pub fn integer(&self, name: &str) -> Option<u64> {
        super::words::integer(&self.get(name)?.value)
    }

    pub fn all(&self) -> impl Iterator<Item = &Constant<'a>> {
        self.0.values()
    }

    fn add(&mut self, name: Lexeme<'a>, value: &str, is_character: bool) {
        if self.0.len() < MAX_CONSTANTS {
            let constant = || Constant { name: name.written, value: value.into(), is_character };
            self.0.entry(name.text).or_insert_with(constant);
        }
    }

    fn read_definition(&mut self, first: Lexeme<'a>, mut lexemes: Lexemes<'a>) -> Option<()> {
        let names = lexemes.eat_targets(first).unwrap_or_else(|| {
            lexemes.eat_assignment();
            vec![first]
        });
        let mut values = Vec::new();
        for _ in &names {
            values.push(lexemes.take_if(|value| value.is_number() || value.is_quoted() && !value.is(", :"))?);
            let is_comment =
                lexemes.0.trim_start().starts_with("//") || lexemes.0.trim_start().starts_with("/*");
            (is_comment || !lexemes.sees("+ - * /")).then_some(())?;
            lexemes.eat(",");
        }
        // A further number makes it a pair, or a sum such as `5 -1`.
        lexemes.peek().is_none_or(|next| !next.is_number()).then_some(())?;
        for (name, value) in names.into_iter().zip(values) {
            self.add(name, value.text, value.is_quoted());
        }
        Some(())
    }

    fn read_enum(&mut self, lexemes: &mut Lexemes<'a>) -> Option<()> {
        lexemes.take(6).find(|next| next.is("{"))?;
        let mut value = 0;
        loop {
            while lexemes.eat(", \n") {}
            let Some(name) = lexemes.take_if(Lexeme::is_word) else { return Some(()) };
            if lexemes.eat("=") {
                let given = lexemes.next()?;
                self.add(name, given.text, given.is_quoted());
                value = given.integer().unwrap_or(value);
            }
            self.add(name, &value.to_string(), false);
            value += 1;
        }
    }
}
