//! The list of moves, on a screen with no room for it beside the board.

use tamarack_play::app::Page;
use tamarack_play::say;

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::buttons::{self, row};
use crate::parts::moves;

pub fn markup(page: &Page) -> SheetMarkup {
    let tools = moves::TOOLS.map(|(tool, _)| buttons::tools(page).plain(tool));
    SheetMarkup::new(
        say!("moves"),
        [tag("section").label(say!("moves")).with([moves::list(page)]), row(tools).set("id", "move-tools")],
    )
}
