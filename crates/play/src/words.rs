//! Values that are spelled as one word, alike in the address, the markup and storage.

/// Declares an enum whose first value is the default, with `ALL`, `Display` and a forgiving `FromStr`.
macro_rules! worded_enum {
    ($(#[$doc:meta])* $name:ident, $wanted:literal, { $first:ident = $first_word:literal, $($value:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name {
            #[doc = concat!("`", $first_word, "`")]
            #[default]
            $first,
            $(#[doc = concat!("`", $word, "`")] $value),+
        }

        impl $name {
            /// Every value.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$value),+];

            /// How the value is spelled.
            pub fn word(self) -> &'static str {
                match self { Self::$first => $first_word, $(Self::$value => $word),+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let found = Self::ALL.iter().find(|value| value.word().eq_ignore_ascii_case(text.trim()));
                found.copied().ok_or_else(|| $crate::text::notices::unexpected(text, $wanted))
            }
        }
    };
}

pub(crate) use worded_enum;

/// For `#[serde(with)]`: stores a value as its text.
pub(crate) mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&value.to_string())
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

/// For `#[serde(with)]`: stores the players of an ordinary game as their number.
pub(crate) mod as_count {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use tamarack_engine::Players;

    pub fn serialize<S: Serializer>(players: &Players, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(players.count() as u32)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Players, D::Error> {
        crate::settings::parse_players(&u32::deserialize(deserializer)?.to_string()).map_err(D::Error::custom)
    }
}
