//! The phrases.

use strum::VariantArray;
use tamarack_play::sheets::say::{Action, View};
use tamarack_play::{app, say};
use tamarack_protocol::Phrase;

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::choices::switch;

pub fn markup(view: &View) -> SheetMarkup {
    let phrase = |&phrase: &Phrase| {
        let button = tag("button").on_click(app::Action::of_sheet(Action::Say(phrase)));
        button.flag("data-first", phrase == Phrase::Hello).text(say!("phrase", phrase = <&str>::from(phrase)))
    };
    let toggle = app::Action::of_sheet(Action::ShowPhrases(!view.shows_phrases));
    let body = [
        tag("div#phrases").with(Phrase::VARIANTS.iter().map(phrase)),
        switch(say!("show-phrases"), view.shows_phrases, toggle),
    ];
    SheetMarkup::new(say!("say"), body)
}
