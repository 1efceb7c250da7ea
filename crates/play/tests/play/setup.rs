//! Setting a game up: named games, who sits where, and how players are told apart.

use std::collections::BTreeSet;

use strum::VariantArray;
use tamarack_engine::{Camper, Hops, Level, Marbles, Players, Seat};
use tamarack_play::app::Event;
use tamarack_play::profile::Mode;
use tamarack_play::profile::named_game::NamedGame;
use tamarack_play::profile::settings::Setting;
use tamarack_play::views::players::Portrait;
use tamarack_table::{Badge, Colour};

use crate::support::*;

fn in_setup(tab: &Tab) -> Game {
    let mut game = tab.open("");
    game.press(AtHome::Setup);
    game
}

fn seated(game: &Game) -> Vec<String> {
    sheet!(game, Setup).seats.iter().map(|seat| english([&seat.name])).collect()
}

#[test]
fn each_named_game_is_played_as_named_whatever_was_chosen_before() {
    for &before in NamedGame::VARIANTS {
        for (named, marbles, hops, teams) in [
            (NamedGame::Classic, Marbles::Ten, Hops::Classic, false),
            (NamedGame::Quick, Marbles::Six, Hops::Classic, false),
            (NamedGame::LongHops, Marbles::Ten, Hops::Long, false),
            (NamedGame::BigArmy, Marbles::Fifteen, Hops::Classic, false),
            (NamedGame::Teams, Marbles::Ten, Hops::Classic, true),
            (NamedGame::TwoColoursEach, Marbles::Ten, Hops::Classic, true),
        ] {
            let mut game = in_setup(&Tab::default());
            game.press(InSetup::Choose(Setting::Game(before)));
            game.press(InSetup::Choose(Setting::Game(named)));
            assert_eq!(sheet!(game, Setup).game, Some(named));
            game.press(InSetup::Play);
            let variant = game.table().variant();
            assert_eq!((variant.marbles, variant.rules.hops, variant.rules.teams), (marbles, hops, teams), "{named:?}");
            assert_eq!(game.table().seating().has_two_colours_each(), named == NamedGame::TwoColoursEach);
        }
    }
}

#[test]
fn with_two_colours_each_the_player_moves_for_both_and_is_still_you() {
    let tab = Tab::default();
    let mut game = in_setup(&tab);
    game.press(InSetup::Choose(Setting::Game(NamedGame::TwoColoursEach)));
    assert_eq!(seated(&game), ["You", "Chipmunk", "You", "Chipmunk"]);
    game.press(InSetup::Play);
    game.round();
    let game = tab.open("");
    game.assert_status_starts("Your move. ");
    assert_eq!(game.view().page.scene.on_turn, Some(Colour::Blue));
    assert!(game.table().seating().has_two_colours_each());
}

#[test]
fn with_two_colours_each_a_seat_is_changed_together_with_the_one_opposite() {
    let mut game = in_setup(&Tab::default());
    game.press(InSetup::Choose(Setting::Game(NamedGame::TwoColoursEach)));
    game.change_seat(4, InSeat::SetHolder(None));
    game.change_seat(4, InSeat::Rename("Bo".to_owned()));
    game.change_seat(0, InSeat::Rename("Ann".to_owned()));
    assert_eq!(seated(&game), ["Ann", "Bo", "Ann", "Bo"]);
    assert!(!game.offers(InSetup::PlayByLink));
    game.change_seat(3, InSeat::SetHolder(Some(Level::Hard.into())));
    assert_eq!(seated(&game), ["Loon", "You", "Loon", "You"]);
}

#[test]
fn everybody_has_a_name_and_a_face_of_their_own() {
    let mut dice = Dice::new(1);
    for _ in 0..50 {
        let mut game = in_setup(&Tab::default());
        game.press(InSetup::Choose(Setting::Players(Players::Six)));
        for seat in 1..dice.below(7) {
            let camper = dice.pick(&[None, None, Camper::from_number(1), Camper::from_number(2)]);
            game.change_seat(seat, InSeat::SetHolder(camper));
            if camper.is_none() && dice.one_in(2) {
                game.change_seat(seat, InSeat::SetBadge(dice.pick(Badge::VARIANTS)));
            }
        }
        game.press(InSetup::Play);
        let players = game.scoreboard().players;
        let names: BTreeSet<_> = players.iter().map(|player| english([&player.name])).collect();
        let portraits: BTreeSet<_> = players.iter().map(|player| format!("{:?}", player.face.portrait)).collect();
        assert_eq!((names.len(), portraits.len()), (6, 6), "{players:?}");
    }
}

#[test]
fn choosing_a_badge_or_another_camper_is_still_a_game_on_the_ladder() {
    let tab = Tab::default();
    let mut game = in_setup(&tab);
    game.change_seat(0, InSeat::SetBadge(Badge::Kite));
    game.change_seat(0, InSeat::SetColour(Colour::Blue));
    game.change_seat(0, InSeat::SetColour(Colour::Green));
    game.change_seat(3, InSeat::SetHolder(Some(Level::Hard.into())));
    game.press(InSetup::Play);
    game.round();
    let game = tab.open("");
    assert_eq!(game.save().mode, Mode::AgainstCampers);
    assert_eq!(game.scoreboard().players[0].face.portrait, Portrait::Person(Badge::Kite));
    assert_eq!(game.table().seating().camper_at(Seat::ALL[3]), Some(Level::Hard.into()));
}

#[test]
fn a_look_behind_the_friends_door_changes_nothing() {
    let tab = Tab::default();
    let mut game = tab.open("");
    game.press(AtHome::Friends);
    assert_eq!(seated(&game), ["Red", "Blue"]);
    game.close_sheets();
    game.press(AtHome::Play);
    assert_eq!(game.save().mode, Mode::AgainstCampers);
}

#[test]
fn the_family_waits_at_its_table_while_somebody_plays_a_camper() {
    let mut game = Tab::default().open("");
    game.press(AtHome::Friends);
    game.press(InSetup::Choose(Setting::Players(Players::Three)));
    game.close_sheets();
    game.press(AtHome::Friends);
    game.change_seat(2, InSeat::Rename("Bo".to_owned()));
    let family = sheet!(game, Setup).seats;
    game.close_sheets();
    assert_eq!(english([&screen!(game, Home).rival.name]), "Red, Bo, Chipmunk");

    game.press(AtHome::ChooseRival(Level::Hard.into()));
    game.press(AtHome::ChoosePlayers(Players::Two));
    game.press(AtHome::Setup);
    game.change_seat(0, InSeat::SetBadge(Badge::Mug));
    game.press(InSetup::Play);
    assert_eq!(game.save().mode, Mode::AgainstCampers);

    game.go_home();
    game.press(AtHome::ChoosePlayers(Players::Three));
    game.press(AtHome::Setup);
    game.change_seat(2, InSeat::SetHolder(Camper::from_number(2)));
    assert_eq!(seated(&game), ["You", "Frog", "Loon"]);

    game.go_home();
    game.press(AtHome::Friends);
    assert_eq!(sheet!(game, Setup).seats, family);
}

#[test]
fn a_result_has_one_natural_step_and_at_most_three_quiet_ones() {
    let steps = |game: &Game| {
        let steps = game.result().next_steps;
        [steps.natural].iter().chain(&steps.quiet).map(|step| english([&step.label])).collect::<Vec<_>>()
    };
    let mut won = Tab::default().continue_from("a", &last_moves());
    won.write("E5-D1");
    assert_eq!(steps(&won), ["Try Frog", "Play again", "Review", "Share"]);

    let mut lost = Tab::default().open("players=2");
    let mut dice = Dice::new(1);
    while lost.table().ending().is_none() {
        let position = *lost.table().game();
        let worst = position.moves().into_iter().min_by_key(|played| played.advance(Seat::default())).unwrap();
        match lost.question() {
            Some(_) => lost.answer(&good_move(&position, &mut dice).to_string()),
            None => lost.write(&worst.to_string()),
        }
    }
    assert_eq!(steps(&lost), ["Play again", "Play second", "Review", "Share"]);
}

#[test]
fn looking_through_the_named_games_unseats_nobody_and_adds_nobody() {
    for (players, friend) in [(Players::Two, 3), (Players::Three, 4), (Players::Four, 3), (Players::Six, 5)] {
        let mut game = in_setup(&Tab::default());
        game.press(InSetup::Choose(Setting::Players(players)));
        game.change_seat(friend, InSeat::SetHolder(None));
        let seats = sheet!(game, Setup).seats;
        for &named in NamedGame::VARIANTS.iter().chain([&NamedGame::Classic]) {
            game.press(InSetup::Choose(Setting::Game(named)));
        }
        assert_eq!(sheet!(game, Setup).seats, seats);
    }
}

#[test]
fn by_link_the_sender_does_not_get_a_friends_head_start() {
    let mut game = Tab::default().open("");
    game.choose(Setting::HeadStart(2));
    game.press(AtHome::Friends);
    game.press(InSetup::MoreRules);
    game.press(InSetup::Choose(Setting::HeadStartFor(Seat::ALL[3])));
    assert_eq!(sheet!(game, Setup).link_note[0].id, "link-opens");
    game.press(InSetup::PlayByLink);
    assert_eq!(game.table().head_start(), None);
}

#[test]
fn a_shared_game_of_two_colours_each_goes_back_and_forth() {
    let mut own = in_setup(&Tab::default());
    own.press(InSetup::Choose(Setting::Game(NamedGame::TwoColoursEach)));
    own.change_seat(1, InSeat::SetHolder(None));
    own.press(InSetup::Play);
    own.round();
    let mut friend = Tab::default().open("");
    for _ in 0..3 {
        friend.navigate(&own.share());
        friend.assert_status_starts("Your move.");
        friend.round();
        own.navigate(&friend.share());
        own.assert_status_starts("Your move.");
        own.round();
    }
    assert_eq!(own.record().moves.len(), 7);
}

#[test]
fn the_set_up_shows_and_keeps_a_name_that_another_tab_has_changed() {
    let tab = Tab::default();
    let [mut first, mut second] = [tab.open(""), tab.another().open("")];
    first.press(AtHome::Friends);
    second.press(AtHome::Friends);
    first.change_seat(0, InSeat::Rename("Anna".to_owned()));
    second.send(Event::StorageChanged(None));
    second.change_seat(3, InSeat::Rename("Bobby".to_owned()));
    assert_eq!(seated(&second), ["Anna", "Bobby"]);
}
