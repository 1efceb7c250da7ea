//! Opening a game from a pasted link or text.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Route};
use crate::notation::link::{Link, LinkFault};
use crate::online::OnlineLink;
use crate::views::faults;
use crate::words::Message;

#[derive(Default)]
pub struct Paste {
    text: String,
    fault: Option<LinkFault>,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// The text area now holds this.
    Write(String),
    OpenPasted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub fault: Option<Message>,
}

impl Interactive for Paste {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        match action {
            Action::Write(_) | Action::OpenPasted => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, _context: &mut Context) -> Option<Route> {
        match action {
            Action::Write(text) => self.text = text,
            Action::OpenPasted => match route_for(&self.text) {
                Ok(route) => return Some(route),
                Err(fault) => self.fault = Some(fault),
            },
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        View { offers: self.offers([Action::OpenPasted], context), fault: self.fault.as_ref().map(faults::link) }
    }
}

fn route_for(pasted: &str) -> Result<Route, LinkFault> {
    match OnlineLink::read(pasted) {
        Some(link) => link.map(Route::OnlineLink),
        None => Link::read_pasted(pasted).map(|link| Route::Link(link.into())),
    }
}

impl Sheet for Paste {}
