//! Between JSON and types, with errors that name the field.
//!
//! The page and the tests share this, so the tests prove what the page does. Serde's derived readers would add a tenth
//! to the page's download, so serde only writes the one type [`Json`].

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Serialize, Serializer};
use tamarack_engine::{HomeRule, Hops, Level, Move, Players, Record, Rules};

use crate::settings::parse_players;
use crate::text::notices;

/// Nothing of ours nests deeper. A host puts [`Json::Null`] in place of what does.
pub const DEEPEST: usize = 8;

/// A value as the host parsed it.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "these are JSON's own types")]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// The value as a `T`, or where and why it is none.
    pub fn read<T: InJson>(&self) -> Result<T, String> {
        T::read(self).map_err(|fault| fault.to_string())
    }

    /// A field of an object. Null if there is none.
    pub fn field(&self, name: &str) -> &Self {
        let Self::Object(fields) = self else { return &Self::Null };
        fields.iter().find(|(key, _)| key == name).map_or(&Self::Null, |(_, value)| value)
    }

    /// The text, if it is text.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The number, if it is a whole one that JSON holds exactly.
    pub fn whole(&self) -> Option<u64> {
        let &Self::Number(number) = self else { return None };
        Some(number as u64).filter(|&whole| whole as f64 == number && whole < 1 << 53)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Bool(value) => serializer.serialize_bool(*value),
            // The game writes whole numbers only.
            Self::Number(number) => serializer.serialize_u64(*number as u64),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(fields) => serializer.collect_map(fields.iter().map(|(key, value)| (key, value))),
        }
    }
}

/// What is wrong, and in which field.
#[derive(Debug)]
pub struct Fault {
    field: Option<&'static str>,
    cause: String,
}

impl Fault {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self { field: None, cause: cause.to_string() }
    }

    fn wanted(what: &str) -> Self {
        Self::new(notices::must_be(what))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.field.iter().try_for_each(|field| write!(f, "{field}: "))?;
        f.write_str(&self.cause)
    }
}

/// A type with a form in JSON.
pub trait InJson: Sized {
    /// Reads that form.
    fn read(json: &Json) -> Result<Self, Fault>;

    /// Writes it.
    fn write(&self) -> Json;
}

/// Reads one field of an object. A fault keeps the innermost field's name, which says most.
pub(crate) fn read_field<T: InJson>(object: &Json, name: &'static str) -> Result<T, Fault> {
    if !matches!(object, Json::Object(_)) {
        return Err(Fault::wanted("an object"));
    }
    T::read(object.field(name)).map_err(|fault| Fault { field: fault.field.or(Some(name)), ..fault })
}

/// An object with these fields.
pub fn object(fields: Vec<(&str, Json)>) -> Json {
    Json::Object(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
}

/// Makes a struct an object, given each field's name in it. Other fields are ignored.
macro_rules! json_object {
    ($name:ty { $($field:ident: $key:literal),+ $(,)? }) => {
        impl $crate::json::InJson for $name {
            fn read(json: &$crate::json::Json) -> Result<Self, $crate::json::Fault> {
                Ok(Self { $($field: $crate::json::read_field(json, $key)?),+ })
            }

            fn write(&self) -> $crate::json::Json {
                $crate::json::object(vec![$(($key, $crate::json::InJson::write(&self.$field))),+])
            }
        }
    };
}

pub(crate) fn read_text<T: FromStr<Err: Display>>(json: &Json) -> Result<T, Fault> {
    json.text().ok_or_else(|| Fault::wanted("text"))?.parse().map_err(Fault::new)
}

/// Makes types text, as they are displayed and parsed.
macro_rules! json_text {
    ($($name:ty),+) => {
        $(impl $crate::json::InJson for $name {
            fn read(json: &$crate::json::Json) -> Result<Self, $crate::json::Fault> {
                $crate::json::read_text(json)
            }

            fn write(&self) -> $crate::json::Json {
                $crate::json::Json::Text(self.to_string())
            }
        })+
    };
}

pub(crate) use {json_object, json_text};

// JSON's numbers do not hold 64 bits.
json_text!(String, u64, Level, HomeRule, Hops, Move);

/// Gives a type its form by two functions.
macro_rules! json_by {
    ($name:ty, |$json:ident| $read:expr, |$value:ident| $write:expr) => {
        impl InJson for $name {
            fn read($json: &Json) -> Result<Self, Fault> {
                $read
            }

            fn write(&self) -> Json {
                let $value = self;
                $write
            }
        }
    };
}

json_by!(
    bool,
    |json| if let Json::Bool(value) = json { Ok(*value) } else { Err(Fault::wanted("true or false")) },
    |value| Json::Bool(*value)
);
json_by!(
    f64,
    |json| json.whole().map(|whole| whole as f64).ok_or_else(|| Fault::wanted("a whole number, 0 or more")),
    |number| Json::Number(*number)
);
json_by!(
    u32,
    |json| (f64::read(json)? as u64).try_into().map_err(|_| Fault::wanted("smaller")),
    |number| Json::Number((*number).into())
);
json_by!(Players, |json| parse_players(&u32::read(json)?.to_string()).map_err(Fault::new), |players| (players.count()
    as u32)
    .write());
json_by!(
    Record,
    |json| Record::parse(&String::read(json)?, Rules::default()).map_err(Fault::new),
    |record| Json::Text(record.to_string())
);

impl<T: InJson> InJson for Option<T> {
    fn read(json: &Json) -> Result<Self, Fault> {
        if matches!(json, Json::Null) { Ok(None) } else { T::read(json).map(Some) }
    }

    fn write(&self) -> Json {
        self.as_ref().map_or(Json::Null, T::write)
    }
}

impl<T: InJson> InJson for Vec<T> {
    fn read(json: &Json) -> Result<Self, Fault> {
        let Json::List(items) = json else { return Err(Fault::wanted("a list")) };
        let mut list = Self::new();
        items.iter().try_for_each(|item| T::read(item).map(|item| list.push(item)))?;
        Ok(list)
    }

    fn write(&self) -> Json {
        Json::List(self.iter().map(T::write).collect())
    }
}
