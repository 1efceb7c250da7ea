//! Your games.

use tamarack_play::profile::MOST_UNFINISHED;
use tamarack_play::sheets::games::{Action, Tab, View};
use tamarack_play::views::listed_game::ListedGame;
use tamarack_play::words::Message;
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons;
use crate::parts::listed_game::{listed_game, remove_button};
use crate::parts::words::aside;

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let unfinished_note = say!("unfinished-help", games = view.unfinished.len(), most = MOST_UNFINISHED);
    let unfinished_games =
        view.unfinished.iter().map(|game| unfinished(game, view.on_board.as_ref() == Some(&game.id)));
    let finished_note = say!("finished-help", games = view.finished.len());
    let body = [
        tag("div.choices").with([buttons.plain(Action::AllGames), buttons.plain(Action::FinishedGames)]),
        tag("section").shown(!view.online.is_empty()).with([
            tag("h3").text(say!("online-games")),
            tag("ul.games").with(view.online.iter().map(|game| unfinished(game, false))),
        ]),
        part(say!("unfinished"), unfinished_note, unfinished_games).shown(view.tab == Tab::All),
        tag("section")
            .shown(!view.studies.is_empty())
            .with([tag("h3").text(say!("kept-analyses")), tag("ul.games").with(view.studies.iter().map(study))]),
        part(say!("finished"), finished_note, view.finished.iter().map(finished)),
        tag("div.row.quiet")
            .with([Action::ShowOlder, Action::Paste, Action::Export].map(|action| buttons.plain(action))),
    ];
    SheetMarkup::new(say!("your-games"), body)
}

fn part(title: Message, note: Message, games: impl Iterator<Item = Tag>) -> Tag {
    tag("section").with([tag("h3").text(title), aside(note), tag("ul.games").with(games)])
}

fn unfinished(game: &ListedGame, is_on_board: bool) -> Tag {
    let button = tag("button.game").on_click(app::Action::of_sheet(Action::Continue(game.id.clone())));
    tag("li").with([
        listed_game(button, game, is_on_board.then(|| say!("listed-on-board"))),
        remove_button(game, app::Action::of_sheet(Action::Remove(game.id.clone()))).shown(!is_on_board),
    ])
}

fn study(study: &ListedGame) -> Tag {
    let button = tag("button.game").on_click(app::Action::of_sheet(Action::OpenStudy(study.id.clone())));
    let remove = app::Action::of_sheet(Action::RemoveStudy(study.id.clone()));
    tag("li").with([listed_game(button, study, None), remove_button(study, remove)])
}

fn finished(game: &ListedGame) -> Tag {
    let button = tag("button.game").on_click(app::Action::of_sheet(Action::Review(game.id.clone())));
    tag("li").with([listed_game(button, game, None)])
}
