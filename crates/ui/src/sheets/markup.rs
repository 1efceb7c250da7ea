//! What a sheet puts into the dialog that all of them share.

use tamarack_play::words::Message;

use crate::markup::{Tag, tag};
use crate::parts::buttons;
use crate::parts::words::nothing;

pub struct SheetMarkup {
    title: Message,
    body: Vec<Tag>,
    footer: Tag,
    style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Controls,
    /// Keys must be able to scroll it.
    Reading,
    /// It has `#question`, and its own Cancel.
    Question,
}

impl SheetMarkup {
    pub fn new(title: Message, body: impl IntoIterator<Item = Tag>) -> Self {
        Self { title, body: body.into_iter().collect(), footer: nothing(), style: Style::Controls }
    }

    pub fn footer(self, footer: Tag) -> Self {
        Self { footer, ..self }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn into_dialog(self, name: &'static str) -> Tag {
        let is_question = self.style == Style::Question;
        let is_reading = self.style == Style::Reading;
        let close = buttons::with_only_icon(buttons::close(), "close", "close").shown(!is_question);
        let mut dialog = tag("dialog").set("data-sheet", name).set("aria-labelledby", "sheet-title");
        if is_question {
            dialog = dialog.set_all([("class", "question"), ("aria-describedby", "question")]);
        }
        dialog.with([
            tag("header").key(name).with([tag("h2#sheet-title").text(self.title), close]),
            tag("div.sheet")
                .key(name)
                .maybe("tabindex", is_reading.then_some("0"))
                .flag("data-first", is_reading)
                .with(self.body),
            self.footer.key(name),
        ])
    }
}
