//! Undoes what editors, input methods and chat windows do to a graph's text, keeping every line's number.

use mazewalk_base::{Result, memory};

use super::Problem;
use super::words::quoted_length;

/// The text with `\n` ending its lines and plain punctuation. What is in straight quotes is a name, and is kept.
/// Where there are Markdown fences, only what is inside them is.
pub fn clean(text: &str) -> Result<String> {
    if text.contains('\0') {
        return Err(Problem::GraphNotText.into());
    }
    let lines = || lines(text);
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    // One fence alone is left over from copying, and does not say which side is wanted.
    let is_fenced = lines().filter(|line| is_fence(line)).nth(1).is_some();
    let mut is_wanted = !is_fenced;
    let mut clean = String::new();
    // No replacement is longer in bytes than what it replaces.
    memory::check(clean.try_reserve(text.len() + 1))?;
    for line in lines() {
        if is_fence(line) {
            is_wanted ^= is_fenced;
        } else if is_wanted || ["start:", "goals:"].iter().any(|key| line.trim_start().starts_with(key)) {
            push_line(line, &mut clean);
        }
        clean.push('\n');
    }
    Ok(clean)
}

/// The lines as an error counts them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}

fn push_line(line: &str, clean: &mut String) {
    if line.is_ascii() {
        return clean.push_str(line.trim_end_matches('\u{1a}'));
    }
    let (mut rest, mut previous) = (line, ' ');
    while let Some(symbol) = rest.chars().next() {
        let quoted = if previous == '\\' { None } else { quoted_length(rest) };
        let (taken, after) = rest.split_at(quoted.unwrap_or(symbol.len_utf8()));
        let is_in_word = previous.is_alphabetic() && after.starts_with(char::is_alphabetic);
        match symbol {
            _ if quoted.is_some() => clean.push_str(taken),
            '’' | '–' if is_in_word => clean.push(symbol),
            '→' | '⟶' => clean.push_str("->"),
            '↔' => clean.push_str("--"),
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ => clean.push(plain(symbol)),
        }
        (rest, previous) = (after, if previous == '\\' { ' ' } else { symbol });
    }
}

pub fn plain(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - 0xfee0) as u8),
        '、' => ',',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        '【' => '[',
        '】' => ']',
        _ if symbol.is_whitespace() && symbol != '\t' => ' ',
        _ => symbol,
    }
}
