//! What is shown, and what a framing page is told, is what holds.

use tamarack_engine::{Level, Players};
use tamarack_play::app::frame::{FromHost, ToHost};
use tamarack_play::app::{Action, Command, Effect};
use tamarack_play::profile::settings::Setting;
use tamarack_play::profile::statistics::Verdict;
use tamarack_play::table::link::Link;
use tamarack_play::table::notation;

use crate::support::{Game, Tab, ladder, last_moves, playing};

#[test]
fn the_next_game_has_the_level_that_settings_shows() {
    let openings: [fn(&Tab) -> Game; 3] = [
        |tab| tab.open("level=medium"),
        |tab| tab.continue_from("a", &ladder()),
        |tab| {
            let mut game = tab.open("");
            game.send(Action::PlaySolo);
            game
        },
    ];
    for (open, level) in openings.into_iter().zip([Level::Medium, Level::Easy, Level::Hard]) {
        let tab = Tab::default();
        tab.another().open("").choose(Setting::Camper(Level::Hard.into()));
        let mut game = open(&tab);
        game.send(Action::Settings);
        game.choose(Setting::Players(Players::Four));
        assert_eq!(game.app.view().page.settings.camper, level.into());
        game.send(Action::Play);
        assert_eq!(game.session().table.seating.camper(), Some(level.into()));
    }
}

#[test]
fn undo_says_what_it_took_back() {
    let mut game = playing(&ladder());
    game.tap("I1 H1");
    game.answer("C1-D1");
    game.tap("L1 L3");
    for said in ["Took back your move L1 to L3.", "Took back your move I1 to H1 and the reply."] {
        game.send(Action::Undo);
        assert_eq!(game.status(), format!("Your move. {said}"));
    }
}

#[test]
fn the_result_has_no_resume_but_the_hosts_pause_outlasts_it() {
    let mut game = playing(&last_moves());
    game.tap("E5 D1");
    game.press([Action::Undo, Action::Pause, Action::Redo]);
    assert!(game.status().starts_with("You win!") && !game.offers(Action::Resume));
    game.send(Command::Obey(FromHost::Pause));
    assert!(game.effects.contains(&Effect::Hush) && !game.offers(Action::Resume));
    game.send(Action::Undo);
    assert!(game.status().starts_with("Paused."));
    game.send(Action::Resume);
    assert!(game.status().starts_with("Your move."));
}

#[test]
fn the_host_is_told_seat_0s_result_whoever_plays_here() {
    let record = notation::read(&format!("{} ; E5-E4", last_moves()), Default::default()).unwrap();
    let link = Link { seat: record.start.turn().opposite(), record, tag: None, names: Vec::new() };
    let mut game = Tab::default().open(&format!("#{}", link.fragment()));
    game.tap("M5 N1");
    assert!(game.status().starts_with("You win!"));
    game.effects.retain(|effect| matches!(effect, Effect::Tell(ToHost::Ready | ToHost::Start | ToHost::End { .. })));
    assert_eq!(game.effects, [ToHost::Ready, ToHost::Start, ToHost::End { result: Verdict::Lost }].map(Effect::Tell));
}
