//! The question before anything is lost for good.

use tamarack_play::app;
use tamarack_play::sheets::confirm::{Action, View};

use super::markup::{SheetMarkup, Style};
use crate::markup::tag;
use crate::parts::buttons::{cancel, primary, row};

pub fn markup(view: &View) -> SheetMarkup {
    let question = tag("p#question").text(&view.question);
    let Some(label) = &view.confirm else { return SheetMarkup::new(view.title.clone(), [question]) };
    let confirm = tag("button").on_click(app::Action::of_sheet(Action::Confirm)).text(label);
    SheetMarkup::new(view.title.clone(), [question, row([cancel(), primary(confirm)])]).style(Style::Question)
}
