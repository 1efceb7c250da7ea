//! The ladder of campers.

use strum::IntoStaticStr;
use tamarack_engine::{Camper, Players};

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Route};
use crate::kinds;
use crate::profile::settings::{Setting, Settings};
use crate::views::house_rules;
use crate::views::players::CamperCard;
use crate::words::Message;

pub struct Campers;

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Choose(Camper),
    /// A duel with the chosen one.
    Challenge,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    /// Weakest first.
    pub campers: Vec<CamperCard>,
    pub chosen: Camper,
    pub rating: Vec<Message>,
}

impl Interactive for Campers {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        match action {
            Action::Choose(_) | Action::Challenge => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Choose(camper) => {
                context.choose(Setting::Rival(camper));
                None
            }
            Action::Challenge => {
                context.choose(Setting::Rival(context.settings().camper));
                let duel = Settings { players: Players::Two, ..context.settings() };
                Some(Route::new_game(kinds::next_game(&duel, context.profile.host())))
            }
        }
    }

    fn view(&self, context: &Context) -> View {
        let statistics = context.profile.statistics();
        let settings = context.settings();
        View {
            offers: self.offers([Action::Challenge], context),
            campers: Camper::all().map(|camper| CamperCard::of(camper, statistics)).collect(),
            chosen: settings.camper,
            rating: house_rules::rating(statistics.rating.value(), &settings),
        }
    }
}

impl Sheet for Campers {}
