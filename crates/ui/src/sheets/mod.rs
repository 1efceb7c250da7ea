//! A sheet's view in, its markup out. The files have the names of the folders in `tamarack_play::sheets`.

mod campers;
mod chair;
mod confirm;
mod export;
mod friends;
mod games;
mod help;
mod import;
mod language;
mod learn;
mod make_pass;
mod make_room;
mod markup;
mod menu;
mod more;
mod moves;
mod pack;
mod paste;
mod play_on;
mod position_rules;
mod puzzles;
mod say;
mod search;
mod seat;
mod settings;
mod setup;
mod share;
mod share_daily;
mod statistics;
mod table;
mod table_rules;
mod use_pass;

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
use tamarack_play::sheets::SheetView;

use crate::markup::{Tag, tag};
use crate::parts::loading;

pub fn dialog(page: &Page, in_toolbar: &[Tool]) -> Tag {
    let Some(sheet) = &page.sheet else { return tag("dialog") };
    let markup = match sheet {
        SheetView::Campers(view) => campers::markup(view),
        SheetView::Chair(view) => chair::markup(view),
        SheetView::Confirm(view) => confirm::markup(view),
        SheetView::Export(view) => export::markup(view),
        SheetView::Friends(view) => friends::markup(view),
        SheetView::Games(view) => games::markup(view),
        SheetView::Help(view) => help::markup(view),
        SheetView::Import(view) => import::markup(view),
        SheetView::Language(view) => language::markup(view),
        SheetView::Learn(view) => learn::markup(view),
        SheetView::MakePass(view) => make_pass::markup(view),
        SheetView::MakeRoom(view) => make_room::markup(view),
        SheetView::Menu(view) => menu::markup(page, view, in_toolbar),
        SheetView::More(_) => more::markup(page),
        SheetView::Moves(_) => moves::markup(page),
        SheetView::Pack(view) => pack::markup(view),
        SheetView::Paste(view) => paste::markup(view),
        SheetView::PlayOn(view) => play_on::markup(view),
        SheetView::PositionRules(view) => position_rules::markup(view),
        SheetView::Puzzles(view) => puzzles::markup(view),
        SheetView::Say(view) => say::markup(view),
        SheetView::Search(view) => search::markup(view),
        SheetView::Seat(view) => seat::markup(view),
        SheetView::Settings(view) => settings::markup(view),
        SheetView::Setup(view) => setup::markup(view),
        SheetView::Share(view) => share::markup(view),
        SheetView::ShareDaily(view) => share_daily::markup(view),
        SheetView::Statistics(view) => statistics::markup(view),
        SheetView::Table(view) => table::markup(view),
        SheetView::TableRules(view) => table_rules::markup(view),
        SheetView::UsePass(view) => use_pass::markup(view),
    };
    markup.into_dialog(sheet.into()).with([loading::sign(page.loading.as_ref())])
}
