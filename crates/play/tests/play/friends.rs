//! The family's table, and names in games by link.

use proptest::prelude::*;
use strum::VariantArray;
use tamarack_engine::{Camper, Level, Players, Seat};
use tamarack_play::app::{Action, Event};
use tamarack_play::context::ShareResult;
use tamarack_play::notation::link::Link;
use tamarack_play::profile::settings::Setting;
use tamarack_table::{Badge, Colour, Name};
use unicode_segmentation::UnicodeSegmentation;

use crate::support::{AtHome, Game, InGame, InMenu, InSeat, InSetup, InShare, Tab, Tool, english, seeded, sheet};

fn open_friends(game: &mut Game) {
    game.go_home();
    game.press(AtHome::Friends);
}

fn name(name: &str) -> InSeat {
    InSeat::Rename(name.to_owned())
}

/// Seat 0 makes progress and the other only goes to and fro, until the stall rule ends the game.
fn play_until_stall(game: &mut Game, mut turn: impl FnMut(&mut Game, &str)) {
    let moves = ["N2 M6", "D1 E5"].into_iter().chain(["N1 M5", "E5 D1", "M5 N1", "D1 E5"].into_iter().cycle());
    for played in moves {
        if game.session().ending().is_some() {
            return;
        }
        turn(game, played);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_table_that_can_be_set_is_remembered_and_played(
        changes in prop::collection::vec((0..6_usize, 0..6_u8, 0..12_usize, "\\PC{0,30}|[\\n\\u{202e}a ]{0,4}"), 0..20),
    ) {
        let tab = Tab::default();
        let mut game = tab.open("");
        open_friends(&mut game);
        for (seat, kind, pick, text) in changes {
            let change = match kind {
                0 => {
                    game.press(InSetup::Choose(Setting::Players(Players::ALL[1 + pick % 4])));
                    continue;
                }
                1 => InSeat::SetHolder(None),
                2 => InSeat::SetHolder(Camper::all().nth(pick)),
                3 => InSeat::SetColour(Colour::VARIANTS[pick % 6]),
                4 => InSeat::SetBadge(Badge::VARIANTS[pick]),
                _ => InSeat::Rename(text),
            };
            if game.offers(InSetup::ChangeSeat(Seat::ALL[seat])) {
                game.press(InSetup::ChangeSeat(Seat::ALL[seat]));
                game.try_press(change);
                game.press(Action::Close);
            }
        }
        let seating = game.profile().settings().seating();
        for &colour in Colour::VARIANTS {
            prop_assert!(seating.players().iter().filter(|player| player.colour == colour).count() <= 1);
        }
        for name in seating.players().iter().flat_map(|player| &player.name) {
            prop_assert!(name.as_str().graphemes(true).count() <= Name::MOST_LETTERS);
            prop_assert!(!name.as_str().contains(['\n', '\u{202e}']), "{name:?}");
        }

        let mut tomorrow = tab.another().open("");
        tomorrow.press(AtHome::Play);
        tomorrow.round();
        prop_assert!(tomorrow.notices().is_empty());
        prop_assert!(tomorrow.status().starts_with("Your move"));
        prop_assert_eq!(tomorrow.table().seating(), &seating);
}
}

#[test]
fn the_table_keeps_its_score_and_the_board_turns_to_each_player() {
    let mut game = Tab::default().open("");
    open_friends(&mut game);
    game.change_seat(0, name("Ann"));
    game.change_seat(3, name("小明"));
    game.press(InSetup::MoreRules);
    game.press(InSetup::Choose(Setting::TurnsBoard(true)));
    for wins in 1..=2 {
        game.press(InSetup::Play);
        play_until_stall(&mut game, |game, played| {
            let (name, colour, bottom) =
                if played < "M" { ("小明", Colour::Blue, 3) } else { ("Ann", Colour::Red, 0) };
            game.assert_status_starts(&format!("Your move, {name}."));
            assert_eq!(game.view().page.scene.on_turn, Some(colour));
            assert_eq!(game.session().board.orientation.bottom.index(), bottom);
            game.tap(played);
        });
        open_friends(&mut game);
        assert_eq!(english(&sheet!(game, Setup).score), format!("Wins at this table: Ann {wins}, 小明 0"));
    }
    game.change_seat(3, name("Bo"));
    assert_eq!(sheet!(game, Setup).score, None);
}

#[test]
fn links_carry_names_say_whose_move_it_is_and_lead_to_a_rematch() {
    let [mut ann, mut bo] = ["Ann", "Bö 🦆"].map(|name| {
        let tab = Tab::default();
        tab.prefer(Setting::Name(name.to_owned()));
        tab.open("")
    });
    ann.play_by_link();
    play_until_stall(&mut ann, |ann, played| {
        let (sender, receiver) = if played < "M" { (&mut bo, ann) } else { (ann, &mut bo) };
        sender.tap(played);
        receiver.navigate(&format!("{}, see you", sender.share()));
    });
    bo.assert_status_starts("Ann wins.");

    ann.press(InGame::Rematch);
    let invitation = ann.finish_sharing();
    ann.go_home();
    ann.menu(InMenu::YourGames);
    let games = sheet!(ann, Games).unfinished;
    assert_eq!(english([&games[0].rivals, games[0].turn.as_ref().unwrap()]), "Bö 🦆 Waiting for Bö 🦆");
    bo.navigate(&invitation);
    bo.assert_status_starts("Your move. Get your ten blue marbles");
}

#[test]
fn a_name_from_the_table_goes_into_a_link_and_a_new_name_is_yet_to_be_copied() {
    let mut game = Tab::default().open("");
    open_friends(&mut game);
    game.change_seat(0, name("Ann"));
    game.press(InSetup::PlayByLink);
    game.assert_status_has("Then tap Share to send it");
    game.tap("N1 M5");
    let names = |text: &str| Link::read(text).unwrap().unwrap().names;
    assert_eq!(names(&game.share()), ["Ann", ""]);

    game.press(Tool::Share);
    game.send(Event::Shared(ShareResult::Copied));
    assert!(sheet!(game, Share).result.is_some());
    game.press(InShare::Rename("Anna".to_owned()));
    let share = sheet!(game, Share);
    assert_eq!(share.result, None);
    assert_eq!(names(&share.text)[0], "Anna");
}

#[test]
fn the_level_leaves_the_campers_of_a_set_table_alone() {
    let mut game = Tab::default().open("");
    let fox = Camper::from_number(9).unwrap();
    game.press(AtHome::Friends);
    game.change_seat(3, InSeat::SetColour(Colour::Green));
    game.change_seat(3, InSeat::SetHolder(Some(fox)));
    game.press(InSetup::Play);
    game.choose(Setting::Camper(Level::Easy.into()));
    assert_eq!(game.table().seating().weakest_camper(), Some(fox));
}
