//! The secrets that links carry.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

/// Declares a kind of id, so that one cannot be passed for another.
macro_rules! kind_of_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub Id);

        impl $name {
            pub fn from_bytes(bytes: [u8; Id::LENGTH / 2]) -> Self {
                Self(Id::from_bytes(bytes))
            }

            pub fn read(text: &str) -> Option<Self> {
                Id::read(text).map(Self)
            }

            pub fn as_str(&self) -> &str {
                self.0.as_str()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(self.as_str())
            }
        }
    };
}

kind_of_id! {
    /// Whoever knows it can watch the table, and join while a seat is open.
    TableId
}

kind_of_id! {
    /// It carries a device's seats to another.
    PassId
}

/// 96 bits that nobody can guess, as hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Id([u8; Self::LENGTH]);

impl Id {
    pub const LENGTH: usize = 24;

    pub fn from_bytes(bytes: [u8; Self::LENGTH / 2]) -> Self {
        const DIGITS: &[u8; 16] = b"0123456789abcdef";
        Self(std::array::from_fn(|place| {
            let byte = bytes[place / 2];
            DIGITS[usize::from(if place % 2 == 0 { byte / 16 } else { byte % 16 })]
        }))
    }

    pub fn read(text: &str) -> Option<Self> {
        let digits: [u8; Self::LENGTH] = text.as_bytes().try_into().ok()?;
        digits.iter().all(u8::is_ascii_hexdigit).then(|| Self(digits.map(|digit| digit.to_ascii_lowercase())))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("digits are ASCII")
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("an id is 24 hexadecimal digits")
    }
}
