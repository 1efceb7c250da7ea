//! Settings. Some apply at once, and some wait for the next game.

use strum::IntoStaticStr;
use tamarack_engine::{Camper, Players};

use super::sheet::Sheet;
use crate::context::{Behind, Context, Interactive, Offer, Offers, Request, Route, SheetRoute};
use crate::kinds;
use crate::profile::Save;
use crate::profile::settings::{self, Setting};
use crate::say;
use crate::session::level_name;
use crate::views::{house_rules, next_game};
use crate::words::Message;

pub struct Settings {
    on_board: Option<Save>,
    /// The camper of the game on the board, if choosing a level changes it.
    camper_in_game: Option<Camper>,
    as_opened: settings::Settings,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Choose(Setting),
    Language,
    Export,
    Import,
    StartNewGame,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    /// What applies at once shows what is in force.
    pub values: settings::Settings,
    /// Whether choosing a level changes the game on the board.
    pub level_applies_now: bool,
    /// Why some of the chosen rules do not suit the players.
    pub left_out: Vec<Message>,
    /// The next game's level, if that is not the one shown.
    pub next_level: Option<Message>,
}

impl Settings {
    pub fn open(behind: &Behind, context: &Context) -> Self {
        let on_board = behind.save().cloned();
        let taking_level = on_board.as_ref().filter(|save| kinds::of(save).takes_level());
        let camper_in_game = taking_level.and_then(|save| save.seating.weakest_camper());
        Self { on_board, camper_in_game, as_opened: context.settings() }
    }
}

impl Interactive for Settings {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let settings = context.settings();
        Offer::shown_if(match action {
            &Action::Choose(Setting::Players(players)) => players != Players::Solo,
            Action::Choose(setting) => matches!(
                setting,
                Setting::Camper(_)
                    | Setting::Speed(_)
                    | Setting::Sound(_)
                    | Setting::Colour(_)
                    | Setting::EasyToSee(_)
                    | Setting::Remarks(_)
                    | Setting::ChainMarks(_)
                    | Setting::First(_)
                    | Setting::Home(_)
                    | Setting::Hops(_)
            ),
            Action::StartNewGame => next_game::is_needed(self.on_board.as_ref(), &self.as_opened, &settings),
            Action::Language | Action::Export | Action::Import => true,
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Choose(Setting::Camper(camper)) if self.camper_in_game.is_some() => {
                context.choose(Setting::Camper(camper));
                self.camper_in_game = Some(camper);
                Some(Route::Ask(Request::SeatCamper(camper)))
            }
            Action::Choose(setting) => {
                context.choose(setting);
                None
            }
            Action::Language => Some(Route::InnerSheet(SheetRoute::Language)),
            Action::Export => Some(Route::InnerSheet(SheetRoute::Export)),
            Action::Import => Some(Route::InnerSheet(SheetRoute::Import)),
            Action::StartNewGame => {
                Some(Route::new_game(kinds::next_game(&context.settings(), context.profile.host())))
            }
        }
    }

    fn view(&self, context: &Context) -> View {
        use Action::{Export, Import, Language, StartNewGame};
        let next = context.settings();
        let camper = self.camper_in_game.unwrap_or(next.camper);
        View {
            offers: self.offers([Language, Export, Import, StartNewGame], context),
            level_applies_now: self.camper_in_game.is_some(),
            left_out: house_rules::left_out(next.variant(), next.players),
            next_level: (camper != next.camper).then(|| say!("next-level-is", level = level_name(next.camper))),
            values: settings::Settings { camper, ..next },
        }
    }
}

impl Sheet for Settings {}
