//! Opening a game from a pasted link or text. One that is new to the device can be played or analysed.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Behind, Context, Interactive, Offer, Offers, Route};
use crate::kinds::received_links;
use crate::notation::link::{Link, LinkFault};
use crate::notation::study_link::StudyLink;
use crate::online::OnlineLink;
use crate::profile::Save;
use crate::profile::study::{Colours, Study};
use crate::views::faults;
use crate::words::Message;

pub struct Paste {
    on_board: Option<Save>,
    /// Where the text leads.
    route: Result<Route, LinkFault>,
    /// What was wrong when it was last opened.
    fault: Option<LinkFault>,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// The text area now holds this.
    Write(String),
    OpenPasted,
    Analyse,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub fault: Option<Message>,
}

impl Paste {
    pub fn open(behind: &Behind) -> Self {
        Self { on_board: behind.save().cloned(), route: route_for(""), fault: None }
    }

    /// The pasted game, unless it goes on with one of the player's.
    fn new_game(&self, context: &Context) -> Option<&Link> {
        let Ok(Route::Link(link)) = &self.route else { return None };
        (!received_links::is_reply(link, self.on_board.as_ref(), &context.profile)).then_some(link)
    }
}

impl Interactive for Paste {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        match action {
            Action::Write(_) | Action::OpenPasted => Offer::OPEN,
            Action::Analyse => Offer::shown_if(self.new_game(context).is_some()),
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Write(text) => self.route = route_for(&text),
            Action::OpenPasted => match self.route.clone() {
                Ok(route) => return Some(route),
                Err(fault) => self.fault = Some(fault),
            },
            Action::Analyse => {
                let Link { record, seat, .. } = self.new_game(context)?;
                return Some(Route::Analysis(
                    Study::of_game(record, record.moves.len(), *seat, Colours::default()).into(),
                ));
            }
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let fault = self.fault.as_ref().filter(|_| self.route.is_err());
        View { offers: self.offers([Action::OpenPasted, Action::Analyse], context), fault: fault.map(faults::link) }
    }
}

fn route_for(pasted: &str) -> Result<Route, LinkFault> {
    if let Some(link) = OnlineLink::read(pasted) {
        return link.map(Route::OnlineLink);
    }
    match StudyLink::read(pasted) {
        Some(link) => link.map(|link| Route::Analysis(Box::new(link.into()))),
        None => Link::read_pasted(pasted).map(|link| Route::Link(link.into())),
    }
}

impl Sheet for Paste {}
