//! Taking over the seats of another device. It waits for a press, so that a look at the link does not use it up.

use strum::IntoStaticStr;
use tamarack_protocol::{Command, PassId};

use super::sheet::{News, Sheet};
use crate::context::{Context, Interactive, Offer, Offers, Route, SheetRoute};
use crate::views::online;
use crate::words::Message;

pub struct UsePass {
    pass: PassId,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    BringSeats,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub warning: Option<Message>,
}

impl UsePass {
    pub fn open(pass: PassId, context: &mut Context) -> Self {
        context.online.make_key(context.profile.host());
        Self { pass }
    }
}

impl Interactive for UsePass {
    type Action = Action;
    type View = View;

    fn offer(&self, Action::BringSeats: &Action, context: &Context) -> Offer {
        Offer::OPEN.enabled_if(!context.online.is_asking(|command| self.awaits(command)))
    }

    fn update(&mut self, Action::BringSeats: Action, context: &mut Context) -> Option<Route> {
        context.online.ask(Command::UsePass { pass: self.pass });
        None
    }

    fn view(&self, context: &Context) -> View {
        View {
            offers: self.offers([Action::BringSeats], context),
            warning: online::trouble(context).or_else(|| online::storage_warning(context)),
        }
    }
}

impl Sheet for UsePass {
    fn awaits(&self, command: &Command) -> bool {
        *command == Command::UsePass { pass: self.pass }
    }

    fn hear(&mut self, news: News, _context: &mut Context) -> Option<Route> {
        match news {
            News::Granted(Command::UsePass { .. }, tables) => Some(match tables[..] {
                [table] => Route::Table(table),
                _ => Route::Sheet(SheetRoute::YourGames),
            }),
            _ => None,
        }
    }
}
