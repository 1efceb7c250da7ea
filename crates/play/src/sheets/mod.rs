//! The dialogs. Each is a folder with its own state, actions, offers, update and view, and knows no other.

pub mod campers;
pub mod chair;
pub mod confirm;
pub mod export;
pub mod friends;
pub mod games;
pub mod help;
pub mod import;
pub mod language;
pub mod learn;
pub mod make_pass;
pub mod make_room;
pub mod menu;
pub mod more;
pub mod moves;
pub mod pack;
pub mod paste;
pub mod play_on;
pub mod position_rules;
pub mod puzzles;
pub mod say;
pub mod search;
pub mod seat;
pub mod settings;
pub mod setup;
pub mod share;
pub mod share_daily;
mod sheet;
pub mod statistics;
pub mod table;
pub mod table_rules;
pub mod use_pass;

pub use sheet::{News, Sheet};

use crate::context::{Behind, Context, SheetRoute, one_of};

one_of! {
    AnySheet, SheetAction, SheetView, dyn Sheet:
    Campers => campers,
    Chair => chair,
    Confirm => confirm,
    Export => export,
    Friends => friends,
    Games => games,
    Help => help,
    Import => import,
    Language => language,
    Learn => learn,
    MakePass => make_pass,
    MakeRoom => make_room,
    Menu => menu,
    More => more,
    Moves => moves,
    Pack => pack,
    Paste => paste,
    PlayOn => play_on,
    PositionRules => position_rules,
    Puzzles => puzzles,
    Say => say,
    Search => search,
    Seat => seat,
    Settings => settings,
    Setup => setup,
    Share => share,
    ShareDaily => share_daily,
    Statistics => statistics,
    Table => table,
    TableRules => table_rules,
    UsePass => use_pass,
}

impl AnySheet {
    pub fn open(route: SheetRoute, behind: &Behind, context: &mut Context) -> Self {
        match route {
            SheetRoute::Campers => campers::Campers.into(),
            SheetRoute::Chair(table, seat) => chair::Chair::open(table, seat, context).into(),
            SheetRoute::Confirm(loss) => confirm::Confirm::new(loss).into(),
            SheetRoute::Export => export::Export::open(context).into(),
            SheetRoute::Friends => friends::Friends::open(context).into(),
            SheetRoute::Help => help::Help.into(),
            SheetRoute::Import => import::Import::open(behind).into(),
            SheetRoute::Language => language::Language.into(),
            SheetRoute::Learn => learn::Learn.into(),
            SheetRoute::MakePass => make_pass::MakePass::open(context).into(),
            SheetRoute::MakeRoom => make_room::MakeRoom::open(behind).into(),
            SheetRoute::Menu => menu::Menu::open(behind).into(),
            SheetRoute::More => more::More.into(),
            SheetRoute::Moves => moves::Moves.into(),
            SheetRoute::Pack(pack) => pack::Pack::open(pack, behind).into(),
            SheetRoute::Paste => paste::Paste::open(behind).into(),
            SheetRoute::PlayOn(study) => play_on::PlayOn::open(*study, context).into(),
            SheetRoute::PositionRules(players, variant) => position_rules::PositionRules::new(players, variant).into(),
            SheetRoute::Puzzles => puzzles::Puzzles.into(),
            SheetRoute::Say(table) => say::Say::new(table).into(),
            SheetRoute::Search => search::Search::open(context).into(),
            SheetRoute::Seat(seat) => seat::Seat::new(seat).into(),
            SheetRoute::Settings => settings::Settings::open(behind, context).into(),
            SheetRoute::Setup => setup::Setup::open(context).into(),
            SheetRoute::SetupForFriends => setup::Setup::for_friends(context).into(),
            SheetRoute::Share(save) => share::Share::open(share::Parcel::Game(save), context).into(),
            SheetRoute::ShareStudy(study) => share::Share::open(share::Parcel::Study(study), context).into(),
            SheetRoute::ShareDaily { day, marbles } => share_daily::ShareDaily::new(day, marbles).into(),
            SheetRoute::Statistics => statistics::Statistics::open(behind, context).into(),
            SheetRoute::Table(table) => table::Table::new(table).into(),
            SheetRoute::TableRules(table) => table_rules::TableRules::new(table).into(),
            SheetRoute::UsePass(pass) => use_pass::UsePass::open(pass, context).into(),
            SheetRoute::YourGames => games::Games::open(behind).into(),
        }
    }
}
