//! Settings that are one word from a fixed list, spelled the same in JavaScript, scenes and attributes.

use alloc::string::String;

use crate::error::{Error, error};

/// Declares an enum together with its spellings, `Display` and `FromStr`.
macro_rules! keywords {
    (
        $(#[$meta:meta])*
        pub enum $name:ident as $label:literal { $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+ }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $(#[$meta])*
        pub enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $name {
            /// Every value, in declaration order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            const WORDS: &[&str] = &[$($word),+];

            /// How the value is spelled in text.
            pub fn name(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                formatter.write_str(self.name())
            }
        }

        impl core::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(word: &str) -> $crate::Result<Self> {
                $crate::keyword::find(word, Self::WORDS, $label).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use keywords;

pub(crate) fn find(word: &str, words: &[&str], label: &str) -> Result<usize, Error> {
    words.iter().position(|known| *known == word).ok_or_else(|| {
        error!(InvalidOption, "Unknown {label} {}. Use one of: {}.", quoted(word), words.join(", "))
    })
}

/// A user's text as a message shows it: in quotes, and cut short.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
