//! A key that was pressed, and where.

use tamarack_engine::Hole;

use super::tool::Tool;

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// As the browser names it, with letters in lower case: `Enter`, `ArrowUp`, `n`.
    pub name: String,
    pub has_shift: bool,
    /// Whether it is being held down.
    pub is_repeat: bool,
    pub on: Focused,
}

/// What has the focus.
#[derive(Clone, Debug, PartialEq)]
pub enum Focused {
    Hole(Hole),
    /// With its text.
    MoveField(String),
    TextArea,
    Button,
    /// A row of a list that keys walk through.
    List,
    Slider,
    Other,
}

impl Key {
    /// A key that is held a moment too long must not act twice. Only moving around and writing repeat.
    pub fn is_held_too_long(&self) -> bool {
        let is_writing = match self.on {
            Focused::MoveField(_) => self.name != "Enter",
            _ => self.on == Focused::TextArea,
        };
        let acts =
            matches!(&*self.name, "Enter" | " " | "Escape" | "Backspace") || Tool::with_key(&self.name).is_some();
        self.is_repeat && acts && !is_writing
    }

    /// Portals keep Escape for themselves, so Backspace goes back too.
    pub fn is_back(&self) -> bool {
        match (&*self.name, &self.on) {
            (_, Focused::MoveField(_)) | ("Backspace", Focused::TextArea) => false,
            (name, _) => name == "Escape" || name == "Backspace",
        }
    }
}
