//! What a portal or a framing page is told.

use tamarack_play::app::{Action, Event};
use tamarack_play::context::Effect;
use tamarack_play::context::framing::{FromHost, ToHost};
use tamarack_play::profile::statistics::Verdict;

use crate::support::{Game, InConfirm, Tab, Tool, last_moves};

/// What the host has heard since the last call.
fn news(game: &mut Game) -> Vec<ToHost> {
    let mut news = Vec::new();
    for effect in game.effects.drain(..) {
        if let Effect::Tell(message) = effect {
            news.push(message);
        }
    }
    news
}

#[test]
fn play_stops_for_sheets_and_pauses_but_not_for_a_hidden_tab() {
    let mut game = Tab::default().open("players=2");
    assert_eq!(news(&mut game), [ToHost::Ready, ToHost::Start, ToHost::Playing]);
    for (stop, go_on) in [
        (Event::Act(Tool::Menu.into()), Event::Act(Action::Close)),
        (Event::Act(Tool::Pause.into()), Event::Act(Tool::Resume.into())),
        (Event::Obey(FromHost::Pause), Event::Obey(FromHost::Resume)),
    ] {
        game.send(stop);
        assert_eq!(news(&mut game), [ToHost::Idle]);
        game.send(go_on);
        assert_eq!(news(&mut game), [ToHost::Playing]);
    }
    game.send(Event::Visible(false));
    assert_eq!(news(&mut game), []);
}

#[test]
fn a_result_has_its_details_and_only_another_game_allows_a_break() {
    let mut game = Tab::default().open(&format!("camper=4&game={}", last_moves()));
    news(&mut game);
    game.tap("E5 D1");
    let result = Verdict::Won;
    let moves = game.record().start.played() / 2 + 1;
    let details = ToHost::Result { result, camper: Some(4), moves, place: 1 };
    assert_eq!(news(&mut game), [ToHost::End { result }, details, ToHost::Idle]);
    game.press(Tool::Undo);
    assert_eq!(news(&mut game), [ToHost::Start, ToHost::Playing]);
    game.press(Tool::Restart);
    assert_eq!(news(&mut game), [ToHost::Idle]);
    game.press(InConfirm::Confirm);
    let left = ToHost::End { result: Verdict::Left };
    assert_eq!(news(&mut game), [left, ToHost::BetweenGames, ToHost::Start, ToHost::Playing]);
}
