//! The phrases that can be said at an online table, and muting those of the others.

use tamarack_protocol::{Act, Phrase, TableId};

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Route};
use crate::online::Followed;
use crate::profile::settings::Setting;

pub struct Say {
    table: TableId,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Say(Phrase),
    ShowPhrases(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub shows_phrases: bool,
}

impl Say {
    pub fn new(table: TableId) -> Self {
        Self { table }
    }
}

impl Interactive for Say {
    type Action = Action;
    type View = View;

    fn offer(&self, _action: &Action, _context: &Context) -> Offer {
        Offer::OPEN
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Say(phrase) => {
                context.online.act(self.table, Act::Say { phrase });
                Some(Route::CloseSheet)
            }
            Action::ShowPhrases(is_on) => {
                context.choose(Setting::Phrases(is_on));
                None
            }
        }
    }

    fn view(&self, context: &Context) -> View {
        View { shows_phrases: context.profile.settings().phrases }
    }
}

impl Sheet for Say {
    fn is_still_possible(&self, context: &Context) -> bool {
        context.online.table(self.table).is_some_and(Followed::is_seated)
    }
}
