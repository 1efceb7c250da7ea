//! Values that are spelled as one word, alike in the address, the markup and storage.

/// Declares an enum whose first value is the default, with `ALL`, `Display`, a forgiving `FromStr`, and that word in JSON.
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

        $crate::json::json_text!($name);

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

/// `str::contains`, whose search would add 3 KB to the download.
pub(crate) fn mentions(text: &str, part: &str) -> bool {
    text.as_bytes().windows(part.len()).any(|window| window == part.as_bytes())
}
