//! Friends, where there is a server.

use tamarack_play::sheets::friends::{Action, View};
use tamarack_play::views::listed_game::ListedGame;
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::fields;
use crate::parts::listed_game::listed_game;
use crate::parts::pictures::icon;
use crate::parts::words::{two_lines, warning};

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let other_way = |action: Action, picture, note| {
        buttons.bare(action.clone()).with([icon(picture), tag("span").with(two_lines(say!(action.into()), note))])
    };
    let body = [
        fields::name(say!("optional-name"), &view.name, |name| act(Action::Rename(name))),
        primary(buttons.with_id(Action::Invite)).first(),
        tag("div#join-by-code").with([code_field(&view.code), buttons.plain(Action::Join)]),
        warning(&view.warning),
        tag("div.ways").with([
            other_way(Action::FindOpponent, "globe", say!("find-opponent-note")),
            other_way(Action::AtThisDevice, "people", say!("at-this-device-note")),
        ]),
        tag("section")
            .shown(!view.tables.is_empty())
            .with([tag("h3").text(say!("online-games")), tag("ul.games").with(view.tables.iter().map(table))]),
    ];
    let footer = tag("footer.quiet").with([buttons.plain(Action::OtherDevice), buttons.plain(Action::ForgetMe)]);
    SheetMarkup::new(say!("friends"), body).footer(footer.shown(buttons.offer(Action::ForgetMe).is_shown))
}

fn act(action: Action) -> app::Action {
    app::Action::of_sheet(action)
}

fn code_field(code: &str) -> Tag {
    let field = tag("input")
        .set_all([("type", "text"), ("autocomplete", "off"), ("autocapitalize", "characters"), ("spellcheck", "false")])
        .set_all([("enterkeyhint", "go"), ("value", code)])
        .on_input(|code| act(Action::WriteCode(code)));
    tag("label.field").with([tag("span.name").text(say!("friends-code")), field])
}

fn table(game: &ListedGame) -> Tag {
    tag("li").with([listed_game(tag("button.game").on_click(act(Action::Continue(game.id.clone()))), game, None)])
}
