//! A screen's view in, its markup out. The files have the names of the folders in `tamarack_play::screens`.

mod analysis;
mod editor;
mod exercise;
mod game;
mod home;
mod markup;
mod online;
mod quiz;
mod review;

use tamarack_play::app::Page;
use tamarack_play::screens::ScreenView;

pub use markup::{ScreenMarkup, Toolbar};

pub fn markup(page: &Page) -> ScreenMarkup {
    match &page.screen {
        ScreenView::Home(view) => home::markup(page, view),
        ScreenView::Game(view) => game::markup(page, view),
        ScreenView::Online(view) => online::markup(page, view),
        ScreenView::Review(view) => review::markup(page, view),
        ScreenView::Quiz(view) => quiz::markup(page, view),
        ScreenView::Analysis(view) => analysis::markup(page, view),
        ScreenView::Editor(view) => editor::markup(view),
        ScreenView::Exercise(view) => exercise::markup(page, view),
    }
}
