//! The dialogs. Each is a folder with its own state, actions, offers, update and view, and knows no other.

pub mod campers;
pub mod confirm;
pub mod export;
pub mod games;
pub mod help;
pub mod import;
pub mod language;
pub mod learn;
pub mod make_room;
pub mod menu;
pub mod more;
pub mod moves;
pub mod pack;
pub mod paste;
pub mod puzzles;
pub mod seat;
pub mod settings;
pub mod setup;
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
    Games => games,
    Help => help,
    Import => import,
    Language => language,
    Learn => learn,
    MakeRoom => make_room,
    Menu => menu,
    More => more,
    Moves => moves,
    Pack => pack,
    Paste => paste,
    Puzzles => puzzles,
    Seat => seat,
    Settings => settings,
    Setup => setup,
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
            SheetRoute::Help => help::Help.into(),
            SheetRoute::Import => import::Import::open(behind).into(),
            SheetRoute::Language => language::Language.into(),
            SheetRoute::Learn => learn::Learn.into(),
            SheetRoute::MakeRoom => make_room::MakeRoom::open(behind).into(),
            SheetRoute::Menu => menu::Menu::open(behind).into(),
            SheetRoute::More => more::More.into(),
            SheetRoute::Moves => moves::Moves.into(),
            SheetRoute::Pack(pack) => pack::Pack::open(pack, behind).into(),
            SheetRoute::Paste => paste::Paste::default().into(),
            SheetRoute::Puzzles => puzzles::Puzzles.into(),
            SheetRoute::Seat(seat) => seat::Seat::new(seat).into(),
            SheetRoute::Settings => settings::Settings::open(behind, context).into(),
            SheetRoute::Setup => setup::Setup::open(context).into(),
            SheetRoute::SetupForFriends => setup::Setup::for_friends(context).into(),
            SheetRoute::Share(save) => share::Share::open(*save, context).into(),
            SheetRoute::ShareDaily { day, marbles } => share_daily::ShareDaily::new(day, marbles).into(),
            SheetRoute::Statistics => statistics::Statistics::open(behind, context).into(),
            SheetRoute::YourGames => games::Games::open(behind).into(),
        }
    }
}
