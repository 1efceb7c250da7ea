//! An element as a screen wants it.

use tamarack_play::app::Action;
use tamarack_play::views::holes::HoleLabel;
use tamarack_play::words::Message;

/// Messages are put into words only when they have changed.
#[derive(Clone, PartialEq)]
pub enum Content {
    Plain(String),
    /// As text it follows the player's locale. As an attribute it is for the browser, and does not.
    Number(f64),
    Words(Vec<Message>),
    Hole(HoleLabel),
    /// What stands between stars goes into an element of this name.
    Marked(Message, &'static str),
    /// In milliseconds since 1970.
    Date(u64, DateStyle),
}

/// All but the first are of a calendar date, given as its start in UTC.
#[derive(Clone, Copy, PartialEq)]
pub enum DateStyle {
    Moment,
    Day,
    Month,
    Weekday,
}

#[derive(Default)]
pub struct Tag {
    /// As in `section#start.card`. It is empty for a bare text.
    pub(super) selector: &'static str,
    /// An element is replaced, and not changed, when this or its selector differs.
    pub(super) key: String,
    pub(super) attributes: Vec<(&'static str, Content)>,
    pub(super) text: Option<Content>,
    pub(super) children: Vec<Tag>,
    pub(super) on_click: Option<Action>,
    /// For the mouse or the keyboard's focus coming to it.
    pub(super) on_point: Option<Action>,
    /// Takes what has been written in a field.
    pub(super) on_input: Option<fn(String) -> Action>,
    /// Takes a slider's value in place of `on_input`, when a finger or the mouse has set it.
    pub(super) on_slide: Option<fn(String) -> Action>,
}

pub fn tag(selector: &'static str) -> Tag {
    Tag { selector, ..Tag::default() }
}

impl Tag {
    pub fn key(self, key: impl ToString) -> Self {
        Self { key: key.to_string(), ..self }
    }

    /// Sets an attribute. `value` sets that property, and a name that starts with `--` a style.
    pub fn set(self, name: &'static str, value: impl Into<Content>) -> Self {
        self.set_content(name, value.into())
    }

    /// Not generic, so that the page holds only one copy of it.
    fn set_content(self, name: &'static str, value: Content) -> Self {
        let mut tag = self.without(name);
        tag.attributes.push((name, value));
        tag
    }

    pub fn without(mut self, name: &str) -> Self {
        self.attributes.retain(|&(earlier, _)| earlier != name);
        self
    }

    pub fn set_all<const N: usize>(self, attributes: [(&'static str, impl Into<Content>); N]) -> Self {
        let mut tag = self;
        for (name, value) in attributes {
            tag = tag.set(name, value);
        }
        tag
    }

    pub fn maybe(self, name: &'static str, value: Option<impl Into<Content>>) -> Self {
        match value {
            Some(value) => self.set(name, value),
            None => self,
        }
    }

    /// Sets an attribute whose presence is its meaning.
    pub fn flag(self, name: &'static str, is_set: bool) -> Self {
        self.maybe(name, is_set.then_some(""))
    }

    pub fn label(self, label: Message) -> Self {
        self.set("aria-label", label)
    }

    pub fn shown(self, is_shown: bool) -> Self {
        self.flag("hidden", !is_shown)
    }

    /// Where the focus goes when its screen or sheet appears. `autofocus` would log an error in a portal's console.
    pub fn first(self) -> Self {
        self.flag("data-first", true)
    }

    pub fn text(self, text: impl Into<Content>) -> Self {
        Self { text: Some(text.into()), ..self }
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn on_input(self, action: fn(String) -> Action) -> Self {
        Self { on_input: Some(action), ..self }
    }

    pub fn on_slide(self, action: fn(String) -> Action) -> Self {
        Self { on_slide: Some(action), ..self }
    }

    pub fn on_point(self, action: Action) -> Self {
        Self { on_point: Some(action), ..self.flag("data-points", true) }
    }

    pub fn on_click(self, action: impl Into<Action>) -> Self {
        Self { on_click: Some(action.into()), ..self }
    }

    /// Whether this tag's node can be changed to match `other`. If not, it is replaced.
    pub(super) fn can_become(&self, other: &Self) -> bool {
        self.selector == other.selector && self.key == other.key && self.text.is_some() == other.text.is_some()
    }
}

impl From<&str> for Content {
    fn from(text: &str) -> Self {
        Self::Plain(text.to_owned())
    }
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl From<bool> for Content {
    fn from(is_so: bool) -> Self {
        Self::Plain(is_so.to_string())
    }
}

impl From<u32> for Content {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Content {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<f64> for Content {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Message> for Content {
    fn from(message: Message) -> Self {
        Self::Words(vec![message])
    }
}

impl From<&Message> for Content {
    fn from(message: &Message) -> Self {
        Self::Words(vec![message.clone()])
    }
}

impl From<&HoleLabel> for Content {
    fn from(label: &HoleLabel) -> Self {
        Self::Hole(label.clone())
    }
}

impl From<&Option<Message>> for Content {
    fn from(message: &Option<Message>) -> Self {
        Self::Words(message.as_slice().to_vec())
    }
}

impl From<&Vec<Message>> for Content {
    fn from(messages: &Vec<Message>) -> Self {
        Self::Words(messages.clone())
    }
}
