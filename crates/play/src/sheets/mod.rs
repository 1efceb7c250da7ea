//! The dialogs. Each is a folder with its own state, actions, offers, update and view, and knows no other.

pub mod campers;
pub mod confirm;
pub mod export;
pub mod friends;
pub mod games;
pub mod help;
pub mod house_rules;
pub mod import;
pub mod language;
pub mod learn;
pub mod make_room;
pub mod menu;
pub mod moves;
pub mod paste;
pub mod puzzles;
pub mod settings;
pub mod share;
pub mod share_daily;
mod sheet;
pub mod statistics;

pub use sheet::{News, Sheet};

use crate::context::{Behind, Context, SheetRoute, one_of};

one_of! {
    AnySheet, SheetAction, SheetView, dyn Sheet:
    Campers => campers,
    Confirm => confirm,
    Export => export,
    Friends => friends,
    Games => games,
    Help => help,
    HouseRules => house_rules,
    Import => import,
    Language => language,
    Learn => learn,
    MakeRoom => make_room,
    Menu => menu,
    Moves => moves,
    Paste => paste,
    Puzzles => puzzles,
    Settings => settings,
    Share => share,
    ShareDaily => share_daily,
    Statistics => statistics,
}

impl AnySheet {
    pub fn open(route: SheetRoute, behind: &Behind, context: &mut Context) -> Self {
        match route {
            SheetRoute::Campers => campers::Campers.into(),
            SheetRoute::Confirm(loss) => confirm::Confirm::new(loss).into(),
            SheetRoute::Export => export::Export::open(context).into(),
            SheetRoute::Friends => friends::Friends::open(context).into(),
            SheetRoute::Help => help::Help.into(),
            SheetRoute::HouseRules => house_rules::HouseRules::for_quick_game(behind, context).into(),
            SheetRoute::HouseRulesForTable => house_rules::HouseRules::ForTable.into(),
            SheetRoute::Import => import::Import::open(behind).into(),
            SheetRoute::Language => language::Language.into(),
            SheetRoute::Learn => learn::Learn.into(),
            SheetRoute::MakeRoom => make_room::MakeRoom::open(behind).into(),
            SheetRoute::Menu => menu::Menu::open(behind).into(),
            SheetRoute::Moves => moves::Moves.into(),
            SheetRoute::Paste => paste::Paste::default().into(),
            SheetRoute::Puzzles => puzzles::Puzzles::open(behind).into(),
            SheetRoute::Settings => settings::Settings::open(behind, context).into(),
            SheetRoute::Share(save) => share::Share::open(*save, context).into(),
            SheetRoute::ShareDaily(day) => share_daily::ShareDaily::open(day, context).into(),
            SheetRoute::Statistics => statistics::Statistics::open(behind, context).into(),
            SheetRoute::YourGames => games::Games::open(behind).into(),
        }
    }
}
