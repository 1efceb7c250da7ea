//! The games that could go, when there is no room for more.

use tamarack_play::sheets::make_room::{Action, View};
use tamarack_play::views::listed_game::ListedGame;
use tamarack_play::words::Message;
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, row};
use crate::parts::listed_game::{listed_game, remove_button};

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let close = buttons::close().text(if view.is_short { say!("keep-all") } else { say!("done") }).first();
    let body = [
        tag("p").set("role", "status").text(&view.need),
        row([close, buttons.plain(Action::Export)]),
        buttons.plain(Action::RemoveOldest),
        games(say!("finished"), &view.finished, Action::RemoveFinished),
        games(say!("unfinished"), &view.unfinished, Action::RemoveUnfinished),
    ];
    SheetMarkup::new(say!("make-room"), body)
}

fn games(title: Message, games: &[ListedGame], remove: fn(String) -> Action) -> Tag {
    let item = |game: &ListedGame| {
        let remove = remove_button(game, app::Action::of_sheet(remove(game.id.clone())));
        tag("li").with([listed_game(tag("div.game"), game, None), remove])
    };
    tag("section").shown(!games.is_empty()).with([tag("h3").text(title), tag("ul.games").with(games.iter().map(item))])
}
