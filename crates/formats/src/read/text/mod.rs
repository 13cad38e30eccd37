//! What every reader takes a text apart with.

pub mod constants;
pub mod lexemes;
pub mod source;
pub mod symbol;
pub mod vocabulary;
pub mod words;
