//! Settings that are one word from a fixed list, spelled the same in JavaScript, scenes and attributes.

use crate::{Error, ErrorCode};

/// Declares an enum together with its spellings, `Display`, `FromStr`, `Serialize` and its TypeScript type.
#[macro_export]
macro_rules! keywords {
    (
        $(#[$meta:meta])*
        pub enum $name:ident as $label:literal { $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+ }
    ) => {
        $crate::with_typescript! {
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, $crate::serde::Serialize)]
            #[serde(crate = "mazewalk_base::serde")]
            $(#[$meta])*
            pub enum $name {
                $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)+
            }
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

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(word: &str) -> $crate::Result<Self> {
                $crate::keyword::find(word, Self::WORDS, $label).map(|index| Self::ALL[index])
            }
        }
    };
}

/// Derives `ts_rs::TS` under this crate's feature. A `cfg_attr` in [`keywords`] would test the caller's.
#[cfg(feature = "typescript")]
#[doc(hidden)]
#[macro_export]
macro_rules! with_typescript {
    ($($item:tt)*) => { #[derive($crate::ts_rs::TS)] #[ts(crate = "mazewalk_base::ts_rs")] $($item)* };
}

#[cfg(not(feature = "typescript"))]
#[doc(hidden)]
#[macro_export]
macro_rules! with_typescript {
    ($($item:tt)*) => { $($item)* };
}

/// A word that is none of those that its setting takes.
#[derive(Clone, Debug, thiserror::Error, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "UnknownKeyword"))]
#[serde(tag = "kind", rename = "unknown-keyword")]
#[error("Unknown {setting} \"{word}\". Use one of: {}.", known.join(", "))]
pub struct UnknownKeyword {
    pub setting: &'static str,
    pub word: String,
    pub known: Vec<&'static str>,
}

pub fn find(word: &str, words: &[&'static str], setting: &'static str) -> Result<usize, Error> {
    let unknown = || UnknownKeyword { setting, word: excerpt(word), known: words.to_vec() };
    words
        .iter()
        .position(|known| *known == word)
        .ok_or_else(|| Error::of(ErrorCode::InvalidOption, unknown()))
}

/// A user's text, cut short for a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A user's text as a message shows it: in quotes, and cut short.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}
