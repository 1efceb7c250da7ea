//! What is shown, and what a framing page is told, is what holds.

use tamarack_engine::{Level, Players};
use tamarack_play::app::Event;
use tamarack_play::context::Effect;
use tamarack_play::context::framing::{FromHost, ToHost};
use tamarack_play::notation::link::Link;
use tamarack_play::notation::text;
use tamarack_play::profile::settings::Setting;
use tamarack_play::profile::statistics::Verdict;

use crate::support::{Game, InMenu, InPuzzles, InSettings, Tab, Tool, english, ladder, last_moves, playing, sheet};

#[test]
fn the_next_game_has_the_level_that_settings_names() {
    let openings: [fn(&Tab) -> Game; 3] = [
        |tab| tab.open("level=medium"),
        |tab| tab.continue_from("a", &ladder()),
        |tab| {
            let mut game = tab.open("");
            game.menu(InMenu::Puzzles);
            game.press(InPuzzles::PlaySolo);
            game
        },
    ];
    let levels = [(Level::Medium, Level::Medium), (Level::Easy, Level::Hard), (Level::Hard, Level::Hard)];
    for (open, (shown, next)) in openings.into_iter().zip(levels) {
        let tab = Tab::default();
        tab.another().open("").choose(Setting::Camper(Level::Hard.into()));
        let mut game = open(&tab);
        game.menu(InMenu::Settings);
        game.press(InSettings::Choose(Setting::Players(Players::Four)));
        let settings = sheet!(game, Settings);
        assert_eq!(settings.values.camper, shown.into());
        assert_eq!(english(&settings.next_level).contains("Hard"), shown != next);
        game.press(InSettings::StartNewGame);
        assert_eq!(game.table().seating().weakest_camper(), Some(next.into()));
    }
}

#[test]
fn undo_says_what_it_took_back() {
    let mut game = playing(&ladder());
    game.tap("I1 H1");
    game.answer("C1-D1");
    game.tap("L1 L3");
    for said in ["Took back your move L1 to L3.", "Took back your move I1 to H1 and the reply."] {
        game.press(Tool::Undo);
        assert_eq!(game.status(), format!("Your move. {said}"));
    }
}

#[test]
fn the_result_has_no_resume_but_the_hosts_pause_outlasts_it() {
    let mut game = playing(&last_moves());
    game.tap("E5 D1");
    game.press(Tool::Undo);
    game.press(Tool::Pause);
    game.press(Tool::Redo);
    game.assert_status_starts("You win!");
    assert!(!game.offers(Tool::Resume));
    game.send(Event::Obey(FromHost::Pause));
    assert!(game.effects.contains(&Effect::StopSounds));
    assert!(!game.offers(Tool::Resume));
    game.press(Tool::Undo);
    game.assert_status_starts("Paused.");
    game.press(Tool::Resume);
    game.assert_status_starts("Your move.");
}

#[test]
fn the_host_is_told_the_players_result_wherever_they_sit() {
    let record = text::read(&format!("{} ; E5-E4", last_moves()), Default::default()).unwrap();
    let link = Link {
        seat: record.start.turn().opposite(),
        record,
        resignations: Default::default(),
        has_two_colours_each: false,
        tag: None,
        names: Vec::new(),
    };
    let mut game = Tab::default().open(&format!("#{}", link.fragment()));
    game.tap("M5 N1");
    game.assert_status_starts("You win!");
    game.effects.retain(|effect| matches!(effect, Effect::Tell(ToHost::Ready | ToHost::Start | ToHost::End { .. })));
    assert_eq!(game.effects, [ToHost::Ready, ToHost::Start, ToHost::End { result: Verdict::Won }].map(Effect::Tell));
}
