//! From parsed JSON to types, with errors that name the field.
//!
//! The page and the tests share this reader, so the tests prove what the page does. Serde's stock errors would also
//! cost the download a printer of floating-point numbers.

use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};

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
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        T::deserialize(self).map_err(|fault| fault.to_string())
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

/// What is wrong, and in which field.
#[derive(Debug)]
pub struct Fault {
    field: Option<String>,
    cause: String,
}

fn wanted(what: &str) -> Fault {
    Fault { field: None, cause: notices::must_be(what) }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.field.iter().try_for_each(|field| write!(f, "{field}: "))?;
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self { field: None, cause: cause.to_string() }
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        wanted("of another type")
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        wanted("smaller")
    }

    fn missing_field(field: &'static str) -> Self {
        Self { field: Some(field.to_owned()), ..wanted("present") }
    }
}

impl<'de> de::Deserializer<'de> for &'de Json {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.text().ok_or_else(|| wanted("text"))?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let &Json::Bool(value) = self else { return Err(wanted("true or false")) };
        visitor.visit_bool(value)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_u64(visitor)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u64(self.whole().ok_or_else(|| wanted("a whole number, 0 or more"))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if matches!(self, Json::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Json::List(items) = self else { return Err(wanted("a list")) };
        visitor.visit_seq(Items(items))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Fault> {
        let Json::Object(fields) = self else { return Err(wanted("an object")) };
        visitor.visit_map(Fields(fields))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    // The formats use only text besides the types above.
    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct tuple
        tuple_struct map enum identifier
    }
}

struct Items<'de>(&'de [Json]);

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Fault> {
        self.0.split_off_first().map(|item| seed.deserialize(item)).transpose()
    }
}

struct Fields<'de>(&'de [(String, Json)]);

impl<'de> de::MapAccess<'de> for Fields<'de> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Fault> {
        self.0.first().map(|(key, _)| seed.deserialize(de::value::StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Fault> {
        let (key, value) = self.0.split_off_first().ok_or_else(|| wanted("present"))?;
        seed.deserialize(value).map_err(|fault| in_field(key, fault))
    }
}

/// The innermost field says most.
fn in_field(key: &str, fault: Fault) -> Fault {
    Fault { field: fault.field.or_else(|| Some(key.to_owned())), cause: fault.cause }
}
