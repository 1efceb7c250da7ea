//! House rules: marbles, hops, the home rule, keep-out, teams, a head start and chain marks.

use strum::IntoStaticStr;
use tamarack_engine::Seat;
use tamarack_table::{Colour, LONGEST_HEAD_START};

use super::sheet::Sheet;
use crate::context::{Behind, Context, Interactive, Offer, Offers, Route};
use crate::kinds::{self, at_table};
use crate::profile::Save;
use crate::profile::settings::{Setting, Settings};
use crate::session::{Company, Viewer};
use crate::views::{house_rules, next_game};
use crate::words::Message;

/// The rules are the same for both, but each leads on to its own game.
pub enum HouseRules {
    ForQuickGame { on_board: Option<Box<Save>>, as_opened: Box<Settings> },
    ForTable,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Choose(Setting),
    StartNewGame,
    /// Back to the table.
    Friends,
    PlayAtTable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub values: Settings,
    /// Why some of the chosen rules do not suit the players.
    pub left_out: Vec<Message>,
    /// Those who could have the head start, if there is a choice.
    pub people: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub seat: Seat,
    pub colour: Colour,
    pub name: Message,
    pub has_head_start: bool,
}

impl HouseRules {
    pub fn for_quick_game(behind: &Behind, context: &Context) -> Self {
        Self::ForQuickGame { on_board: behind.save().cloned().map(Box::new), as_opened: context.settings().into() }
    }
}

impl Interactive for HouseRules {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let settings = context.settings();
        Offer::shown_if(match (action, self) {
            (&Action::Choose(Setting::HeadStart(moves)), _) => moves <= LONGEST_HEAD_START,
            (&Action::Choose(Setting::HeadStartFor(seat)), _) => {
                people(&settings).iter().any(|person| person.seat == seat)
            }
            (Action::Choose(setting), _) => matches!(
                setting,
                Setting::Marbles(_)
                    | Setting::Hops(_)
                    | Setting::Home(_)
                    | Setting::KeepOut(_)
                    | Setting::Teams(_)
                    | Setting::ChainMarks(_)
            ),
            (Action::StartNewGame, Self::ForQuickGame { on_board, as_opened }) => {
                next_game::is_needed(on_board.as_deref(), as_opened, &settings)
            }
            (Action::StartNewGame, Self::ForTable) => false,
            (Action::Friends | Action::PlayAtTable, _) => matches!(self, Self::ForTable),
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Choose(setting) => {
                context.choose(setting);
                None
            }
            Action::StartNewGame => {
                Some(Route::new_game(kinds::quick_game(&context.settings(), context.profile.host())))
            }
            Action::Friends => Some(Route::CloseSheet),
            Action::PlayAtTable => Some(Route::new_game(at_table::begin(&context.settings(), context.profile.host()))),
        }
    }

    fn view(&self, context: &Context) -> View {
        let settings = context.settings();
        let players = match self {
            Self::ForQuickGame { .. } => settings.players,
            Self::ForTable => settings.table().size(),
        };
        View {
            offers: self.offers([Action::StartNewGame, Action::Friends, Action::PlayAtTable], context),
            left_out: house_rules::left_out(&settings, players),
            people: people(&settings),
            values: settings,
        }
    }
}

impl Sheet for HouseRules {}

fn people(settings: &Settings) -> Vec<Person> {
    let seating = settings.table().seating();
    let viewer = Viewer::of_everybody(&seating);
    if settings.head_start == 0 || !viewer.is_shared() {
        return Vec::new();
    }
    let person = |seat| Person {
        seat,
        colour: seating.player(seat).colour,
        name: Company { seating: &seating, viewer: &viewer }.name_of(seat),
        has_head_start: seat == settings.favoured_at_table(),
    };
    seating.people().map(person).collect()
}
