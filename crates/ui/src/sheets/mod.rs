//! A sheet's view in, its markup out. The files have the names of the folders in `tamarack_play::sheets`.

mod campers;
mod confirm;
mod export;
mod friends;
mod games;
mod help;
mod house_rules;
mod import;
mod language;
mod learn;
mod make_room;
mod markup;
mod menu;
mod moves;
mod paste;
mod puzzles;
mod settings;
mod share;
mod share_daily;
mod statistics;

use tamarack_play::app::Page;
use tamarack_play::context::Tool;
use tamarack_play::sheets::SheetView;

use crate::markup::{Tag, tag};

pub fn dialog(page: &Page, in_toolbar: &[Tool]) -> Tag {
    let Some(sheet) = &page.sheet else { return tag("dialog") };
    let markup = match sheet {
        SheetView::Campers(view) => campers::markup(view),
        SheetView::Confirm(view) => confirm::markup(view),
        SheetView::Export(view) => export::markup(view),
        SheetView::Friends(view) => friends::markup(view),
        SheetView::Games(view) => games::markup(view),
        SheetView::Help(view) => help::markup(view),
        SheetView::HouseRules(view) => house_rules::markup(view),
        SheetView::Import(view) => import::markup(view),
        SheetView::Language(view) => language::markup(view),
        SheetView::Learn(view) => learn::markup(view),
        SheetView::MakeRoom(view) => make_room::markup(view),
        SheetView::Menu(view) => menu::markup(page, view, in_toolbar),
        SheetView::Moves(_) => moves::markup(page),
        SheetView::Paste(view) => paste::markup(view),
        SheetView::Puzzles(view) => puzzles::markup(view),
        SheetView::Settings(view) => settings::markup(view),
        SheetView::Share(view) => share::markup(view),
        SheetView::ShareDaily(view) => share_daily::markup(view),
        SheetView::Statistics(view) => statistics::markup(view),
    };
    markup.into_dialog(sheet.into())
}
