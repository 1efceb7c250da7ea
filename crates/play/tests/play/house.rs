//! House rules as a player meets them. The rules themselves are tested in the engine.

use tamarack_engine::{Level, Marbles, Players, Seat};
use tamarack_play::context::Effect;
use tamarack_play::context::framing::ToHost;
use tamarack_play::kinds;
use tamarack_play::profile::settings::Setting;

use crate::support::{
    AtHome, Game, InGame, InSetup, Tab, Tool, english, ladder, last_moves, playing, position, screen,
};

/// Each of three seats is a move or two from home: by E5-D1, M9-M10, and M6-M5-M4.
fn three_nearly_home(rules: &str) -> String {
    let marbles = [
        ('0', "A1 B1 B2 C1 C2 C3 D2 D3 D4 E5"),
        ('2', "J10 K10 K11 L10 L11 L12 M9 M11 M12 M13"),
        ('4', "J1 K1 K2 L1 L2 L3 M1 M2 M3 M6"),
    ];
    format!("{} {rules}", position(&marbles, 0, 60))
}

fn rules_on(game: &Game) -> Vec<String> {
    game.view().page.scene.house_rules.iter().map(|rule| english([rule])).collect()
}

fn starts(game: &Game) -> usize {
    game.effects.iter().filter(|effect| **effect == Effect::Tell(ToHost::Start)).count()
}

fn addresses_with_every_combination() -> Vec<String> {
    let mut addresses = Vec::new();
    for players in [2, 3, 4, 6] {
        for marbles in [6, 10, 15] {
            addresses.push(format!("players={players}&marbles={marbles}"));
        }
    }
    for rule in ["keep-out=on", "teams=on", "hops=long", "home=all-ten"] {
        for without in addresses.clone() {
            addresses.push(format!("{without}&{rule}"));
        }
    }
    addresses
}

#[test]
fn the_address_chooses_rules_and_refuses_those_that_do_not_suit_the_players() {
    let game = Tab::default().open("players=4&marbles=6&keep-out=on&teams=on");
    assert_eq!(rules_on(&game), ["6 marbles", "Teams", "Keep out"]);
    assert_eq!(game.notices(), [""; 0]);
    game.assert_status_has("Get your six red marbles");
    game.assert_status_has("Bobble is your partner");
    for (address, cause) in [
        ("teams=on", "teams need four or six"),
        ("marbles=15&players=3", "fifteen marbles are for"),
        ("marbles=7", "6, 10 or 15"),
    ] {
        let game = Tab::default().open(address);
        assert!(game.notices()[0].contains(cause), "{:?}", game.notices());
        assert!(rules_on(&game).is_empty(), "{:?}", game.notices());
    }
}

#[test]
fn home_says_which_rule_will_be_left_out_and_why() {
    let mut game = Tab::default().open("");
    game.choose(Setting::Teams(true));
    game.choose(Setting::Marbles(Marbles::Fifteen));
    let unusual = |game: &Game| english(&screen!(game, Home).rival.unusual);
    assert_eq!(unusual(&game), "15 marbles. Left out: teams need four or six players.");
    game.choose(Setting::Players(Players::Six));
    assert_eq!(unusual(&game), "Teams. Left out: fifteen marbles are for one or two players.");
}

#[test]
fn every_combination_outlasts_a_reload_a_link_and_its_text() {
    for address in addresses_with_every_combination() {
        let tab = Tab::default();
        let mut game = tab.open(&address);
        game.round();
        let record = game.record();
        assert_eq!(tab.open(&address).record(), record, "{address}");
        for shared in [game.share(), game.share_text()] {
            let mut friend = Tab::default().open("");
            friend.paste(&format!("Your turn! {shared} See you."));
            assert_eq!(friend.record(), record, "{address}");
        }
    }
}

#[test]
fn under_keep_out_a_chain_passes_through_a_point_but_no_move_ends_there() {
    let start = format!("{} keep-out", position(&[('0', "G9 N1 N2 O1 O2 O3"), ('3', "F10 E10 A1 B1 B2 C1")], 0, 20));
    let mut game = playing(&start);
    for refused in ["G9 G10", "G9 E11"] {
        game.write(refused);
        assert!(game.status().contains("Keep out"), "{refused}: {}", game.status());
        assert!(game.moves().is_empty(), "{refused}: {}", game.status());
    }
    game.write("G9");
    game.assert_status_has("E9");
    assert!(!game.status().contains("E11"), "{}", game.status());
    game.tap("G9 G10");
    game.assert_status_has("Keep out");
    assert!(!game.view().picture.barred.is_empty());
    game.tap("E11");
    game.try_press(Tool::EndTurn);
    game.assert_status_has("Keep out");
    assert!(game.moves().is_empty());
    game.tap("E9");
    assert_eq!(game.moves(), "G9-E9");
}

#[test]
fn playing_on_adds_places_and_leaves_the_result_standing() {
    let tab = Tab::default();
    let mut game = tab.continue_from("a", &three_nearly_home(""));
    game.write("E5 D1");
    game.press(InGame::PlayOn);
    assert_eq!(starts(&game), 2);
    assert!(!game.offers(Tool::Undo));
    assert_eq!(rules_on(&game), ["For places"]);
    assert_eq!(game.status(), "You are home! The campers play on.");
    game.answer("M9-L9");
    let mut game = tab.open("");
    game.press(InGame::SkipToEnd);
    for played in ["M6-M5", "L9-M9", "M5-M4"] {
        game.answer(played);
    }
    let result = game.result();
    assert_eq!(english(result.ranking.iter().map(|(_, standing)| &standing.name)), "You Bobble Chipmunk");
    game.assert_status_starts("You win! Everybody has a place.");
    assert!(!game.status().contains("passed"), "{}", game.status());
    game.press(Tool::MoveList);
    assert_eq!(game.view().page.moves.len(), 5);
    let games = game.profile().games();
    let tally = game.profile().statistics().tally(Players::Three, Level::Easy.into());
    assert_eq!(tally.played(), 1);
    assert_eq!(games.finished()[0].game.moves.len(), 6);
    assert_eq!(games.unfinished().len(), 0);
    assert_eq!(game.finished_games(), ["3 players, Easy, won in 21 moves"]);
    assert!(game.view().picture.trails.len() <= 2);
    game.press(InGame::PlayAgain);
    assert!(rules_on(&game).is_empty());
}

#[test]
fn a_player_who_was_beaten_can_race_for_second_place() {
    let mut game = Tab::default().continue_from("a", &three_nearly_home("; E5-E4 M9-M10"));
    game.assert_status_has("wins");
    assert!(!playing(&last_moves()).offers(InGame::PlayOn));
    game.press(InGame::PlayOn);
    game.answer("M6-M7");
    game.write("E4 E5");
    game.answer("M7-M6");
    assert_eq!(game.status(), "Your move. Bobble moved M7 to M6. Before that: You moved E4 to E5.");
    game.write("E5 D1");
    game.assert_status_starts("You came 2nd.");
}

#[test]
fn a_team_wins_together_and_the_statistics_are_left_alone() {
    let marbles = [
        ('0', "A1 B1 B2 C1 C2 D2"),
        ('3', "Q1 P1 P2 O1 O2 N3"),
        ('1', "I1 I2 I3 I4 I5 I6"),
        ('4', "H1 H2 H3 H4 H5 H6"),
    ];
    let tab = Tab::default();
    let mut game = tab.continue_from("a", &format!("{} teams", position(&marbles, 0, 40)));
    game.write("D2 D3");
    for played in ["I1-J1", "N3-O3", "H1-G1"] {
        game.answer(played);
    }
    game.assert_status_starts("Your move. Bobble is home!");
    game.write("D3 C3");
    game.assert_status_starts("You win, with your partner!");
    assert!(!game.offers(InGame::PlayOn), "{}", game.status());
    let result = game.result();
    assert_eq!(english(result.ranking.iter().map(|(place, _)| place)), "1. 1. 2. 2.");
    assert_eq!(game.profile().statistics().played(), 0);
    assert_eq!(game.finished_games().len(), 1);
}

#[test]
fn a_head_start_makes_the_games_start_and_can_be_taken_back() {
    let tab = Tab::default();
    let mut game = tab.open("");
    game.choose(Setting::HeadStart(2));
    game.press(AtHome::PlaySecond);
    game.write("N1 M5");
    assert_eq!(tab.another().open("").unfinished_games().len(), 1);
    let mut game = tab.open("");
    assert_eq!(game.status(), "Your move. One more move, and the game begins.");
    game.write("P1 L4");
    game.answer("D1-E5");
    assert_eq!(game.unfinished_games().len(), 1);
    game.press(Tool::Undo);
    game.write("N2 M6");
    let start = game.record().start;
    assert_eq!(start.played(), 0);
    assert_eq!(start.turn(), Seat::ALL[3]);
    assert_eq!(start.distance(Seat::default()), 138);
    assert_eq!(rules_on(&game), ["Head start"]);
    assert!(!kinds::will_count(&game.save()));
    game.round();
    game.round();
    game.restart();
    assert_eq!(game.record().start, start);
}

#[test]
fn at_the_table_the_head_start_is_the_chosen_persons() {
    let mut game = Tab::default().open("");
    game.choose(Setting::HeadStart(1));
    game.press(AtHome::Friends);
    game.press(InSetup::MoreRules);
    game.press(InSetup::Choose(Setting::HeadStartFor(Seat::ALL[3])));
    game.press(InSetup::Play);
    game.assert_status_starts("Your move, Blue.");
    game.tap("D1 E5");
    game.assert_status_starts("Your move, Red.");
}

#[test]
fn chain_marks_can_be_switched_off_in_the_middle_of_a_game() {
    let mut game = playing(&ladder());
    game.tap("I1");
    let marks = game.view().picture.marks.len();
    game.choose(Setting::ChainMarks(false));
    assert_eq!(game.view().picture.marks.len(), marks - 2);
    assert_eq!(rules_on(&game), ["Chains hidden"]);
}

#[test]
fn a_friend_by_link_is_told_of_a_head_start() {
    let mut game = Tab::default().open("");
    game.choose(Setting::HeadStart(1));
    game.play_by_link();
    game.tap("N1 M5 N2 M6");
    let mut friend = Tab::default().open("");
    friend.paste(&game.share());
    assert_eq!(rules_on(&friend), ["Head start"]);
    assert_eq!(friend.moves(), "N2-M6");
}
