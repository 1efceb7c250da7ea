//! The players and the rules of a position that is being set up. They take effect together, at Done.

use strum::IntoStaticStr;
use tamarack_engine::{Players, Rules};
use tamarack_table::Variant;

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Request, Route};
use crate::profile::settings::{Setting, Settings};
use crate::say;
use crate::views::house_rules;
use crate::words::Message;

pub struct PositionRules {
    /// The rules, in the form that their controls take.
    values: Settings,
    places: bool,
    /// The players and the marbles that are on the board.
    on_board: (Players, Variant),
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Choose(Setting),
    PlayForPlaces(bool),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub values: Settings,
    pub places: bool,
    /// What does not go together, and whether the marbles will go back to their start.
    pub warnings: Vec<Message>,
}

impl PositionRules {
    pub fn new(players: Players, variant: Variant) -> Self {
        let Variant { rules: Rules { home, hops, places, keep_out, teams }, marbles } = variant;
        let values = Settings { players, marbles, home, hops, keep_out, teams, ..Settings::default() };
        Self { values, places, on_board: (players, variant) }
    }

    fn variant(&self) -> Variant {
        let variant = self.values.variant();
        Variant { rules: Rules { places: self.places, ..variant.rules }, ..variant }
    }
}

impl Interactive for PositionRules {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        use Setting::{Home, Hops, KeepOut, Marbles, Players, Teams};
        Offer::shown_if(match action {
            Action::Choose(setting) => {
                matches!(setting, Players(_) | Marbles(_) | Home(_) | Hops(_) | KeepOut(_) | Teams(_))
            }
            Action::PlayForPlaces(_) | Action::Done => true,
        })
    }

    fn update(&mut self, action: Action, _context: &mut Context) -> Option<Route> {
        match action {
            Action::Choose(setting) => self.values.set(setting),
            Action::PlayForPlaces(places) => self.places = places,
            Action::Done => return Some(Route::CloseAndAsk(Request::Arrange(self.values.players, self.variant()))),
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let (players, variant) = (self.values.players, self.variant());
        let mut warnings = house_rules::left_out(variant, players);
        if (players, variant.suited_to(players).marbles) != (self.on_board.0, self.on_board.1.marbles) {
            warnings.push(say!("marbles-go-back"));
        }
        View {
            offers: self.offers([Action::Done], context),
            values: self.values.clone(),
            places: self.places,
            warnings,
        }
    }
}

impl Sheet for PositionRules {}
