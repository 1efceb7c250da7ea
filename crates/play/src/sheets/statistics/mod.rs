//! The rating, and the results against each camper.

use strum::IntoStaticStr;
use tamarack_engine::{Camper, Players};

use super::sheet::Sheet;
use crate::context::{Behind, Context, Interactive, Loss, Offer, Offers, Route, SheetRoute};
use crate::profile::statistics::Tally;
use crate::views::house_rules;
use crate::words::Message;

pub struct Statistics {
    /// The size of the games that are shown.
    players: Players,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Show(Players),
    Reset,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub players: Players,
    /// Those of the three levels, and of any other camper that has been played.
    pub tallies: Vec<Tally>,
    pub solo: Option<u32>,
    pub rating: Vec<Message>,
    /// Before the first rated duel, and after each.
    pub ratings: Vec<u32>,
}

impl Statistics {
    pub fn open(behind: &Behind, context: &Context) -> Self {
        Self { players: behind.players.unwrap_or(context.profile.settings().players).max(Players::Two) }
    }
}

impl Interactive for Statistics {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        match *action {
            Action::Show(players) => Offer::shown_if(players != Players::Solo),
            Action::Reset => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, _context: &mut Context) -> Option<Route> {
        match action {
            Action::Show(players) => {
                self.players = players;
                None
            }
            Action::Reset => Some(Route::InnerSheet(SheetRoute::Confirm(Loss::Statistics))),
        }
    }

    fn view(&self, context: &Context) -> View {
        let statistics = context.profile.statistics();
        let tallies = Camper::all().map(|camper| statistics.tally(self.players, camper));
        View {
            offers: self.offers([Action::Reset], context),
            players: self.players,
            tallies: tallies.filter(|tally| tally.games() > 0 || tally.camper.level().is_some()).collect(),
            solo: statistics.solo,
            rating: house_rules::rating(statistics.rating.value(), context.profile.settings()),
            ratings: statistics.rating.history.clone(),
        }
    }
}

impl Sheet for Statistics {}
