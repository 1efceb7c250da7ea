//! Something to say, in no language yet.

use tamarack_engine::{Hole, Move};
use tamarack_table::hops_in;

/// A catalogue's message, with the values of its variables.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(f64),
    /// A word that selects a variant, a hole's name, or somebody's own text.
    Text(String),
    Message(Message),
    List(Vec<Argument>),
}

/// Makes a [`Message`]: `say!("moves-left", moves = 3)`.
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

impl Message {
    pub fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Gives a message about a move `$from`, `$to` and `$hops`. The route is not empty.
    #[must_use]
    pub fn along(self, route: &[Hole]) -> Self {
        self.with("from", route[0]).with("to", route[route.len() - 1]).with("hops", hops_in(route))
    }
}

macro_rules! arguments {
    ($($($kind:ty),+ => |$value:ident| $argument:expr;)+) => {
        $($(impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        })+)+
    };
}

arguments! {
    u32, u64, usize, i32 => |number| Self::Number(number as f64);
    f64 => |number| Self::Number(number);
    &str, String, char, Hole, Move => |text| Self::Text(text.to_string());
    bool => |is_so| Self::from(if is_so { "yes" } else { "no" });
    Message => |message| Self::Message(message);
}

impl<T: Into<Self>> From<Vec<T>> for Argument {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(T::into).collect())
    }
}

/// A catalogue picks its `[none]` variant for a value that is missing.
impl<T: Into<Self>> From<Option<T>> for Argument {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(|| "none".into(), T::into)
    }
}
