//! Looking for an opponent. If nobody comes, it offers a camper, as a camper.

use strum::{IntoStaticStr, VariantArray};
use tamarack_engine::{Camper, Level, Players};
use tamarack_protocol::{Clock, Command};
use tamarack_table::Colour;

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Route};
use crate::kinds;
use crate::profile::settings::{Rivals, Settings};
use crate::say;
use crate::session::animal_name;
use crate::views::online;
use crate::views::players::Face;
use crate::words::Message;

/// How long the player waits before a camper is offered.
const PATIENCE_MS: u64 = 8000;

pub struct Search;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    PlayAndKeepLooking,
    PlayCamperInstead,
    StopLooking,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub game: Message,
    /// How many are here, or what is wrong.
    pub news: Option<Message>,
    pub is_searching: bool,
    /// The camper on offer, with its name.
    pub camper: Option<(Face, Message)>,
}

impl Search {
    pub fn open(context: &mut Context) -> Self {
        context.online.begin_search(context.profile.host());
        Self
    }
}

/// The one whose rating is nearest to the player's.
fn camper_of_own_strength(context: &Context) -> Camper {
    let rating = context.profile.statistics().rating.value();
    let nearest = rating.and_then(|rating| Camper::all().min_by_key(|camper| rating.abs_diff(camper.rating().into())));
    nearest.unwrap_or(Level::Easy.into())
}

fn has_waited(context: &Context) -> bool {
    context.online.search().is_none_or(|search| context.online.now() >= search.began_at + PATIENCE_MS)
}

impl Interactive for Search {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        Offer::shown_if(match action {
            Action::PlayAndKeepLooking => has_waited(context) && context.online.search().is_some(),
            Action::PlayCamperInstead => has_waited(context),
            Action::StopLooking => true,
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::StopLooking => return Some(Route::CloseSheet),
            Action::PlayAndKeepLooking => context.online.search_in_background(),
            Action::PlayCamperInstead => {}
        }
        let duel = Settings {
            players: Players::Two,
            rivals: Rivals::Campers,
            camper: camper_of_own_strength(context),
            colour: context.settings().colour,
            badge: context.settings().badge,
            ..Settings::default()
        };
        Some(Route::new_game(kinds::next_game(&duel, context.profile.host())))
    }

    fn view(&self, context: &Context) -> View {
        let search = context.online.search();
        let camper = camper_of_own_strength(context);
        let others = search.and_then(|search| search.others).map(|others| say!("others-online", others = others));
        View {
            offers: self.offers(Action::VARIANTS.iter().copied(), context),
            game: say!("strangers-game", clock = online::clock_name(Some(Clock::USUAL))),
            news: online::trouble(context).or(others),
            is_searching: search.is_some(),
            camper: has_waited(context).then(|| (Face::of_camper(camper, Colour::Blue), animal_name(camper))),
        }
    }
}

impl Sheet for Search {
    fn awaits(&self, command: &Command) -> bool {
        *command == Command::Seek
    }
}
