//! By link, a resignation is sent like a move, and one device alone moves for the camper that takes the seat.

use tamarack_engine::{Level, Rules, Seat};
use tamarack_play::notation::link::Tag;
use tamarack_play::profile::settings::Setting;
use tamarack_play::profile::{Mode, Save};
use tamarack_play::session::Viewer;

use super::{make_move, make_moves, match_of, open_save, places};
use crate::support::*;

/// Each on a device of their own, after one round. It is the first one's turn.
fn friends<const N: usize>(names: [&str; N]) -> [Game; N] {
    let tabs = names.map(|name| {
        let tab = Tab::default();
        tab.prefer(Setting::Name(name.to_owned()));
        tab
    });
    let mode = Mode::ByLink { tag: Tag::of("a"), settled: 0 };
    let save = Save::new(&tabs[0], &match_of(&names, Rules::default()), Viewer::in_seat(Seat::default()), mode);
    let mut games =
        std::array::from_fn(|friend| if friend == 0 { open_save(&tabs[0], &save) } else { tabs[friend].open("") });
    for friend in 0..N {
        make_moves(&mut games[friend], 1);
        let link = games[friend].share();
        games[(friend + 1) % N].navigate(&link);
    }
    games
}

fn listed_turn(game: &mut Game) -> String {
    game.menu(InMenu::YourGames);
    let turn = english(sheet!(game, Games).unfinished.iter().flat_map(|listed| &listed.turn));
    game.close_sheets();
    turn
}

#[test]
fn a_duel_is_unsent_until_it_is_shared_and_then_the_friend_has_won() {
    let [mut ann, mut bo] = friends(["Ann", "Bo"]);
    ann.resign();
    ann.assert_status_starts("You gave up. Bo wins. Tap Share to tell your friends.");
    assert_eq!(listed_turn(&mut ann), "You gave up, and have not told your friends yet");
    assert!(!ann.offers(InGame::PlayAgain) && !ann.offers(Tool::Undo));

    let link = ann.share();
    assert_eq!((ann.unfinished_games().len(), ann.finished_games().len()), (0, 1));
    for _ in 0..2 {
        bo.navigate(&link);
        bo.assert_status_starts("You win! Ann gave up.");
        assert_eq!((bo.unfinished_games().len(), bo.finished_games().len()), (0, 1));
        assert_eq!(bo.notices(), [""; 0]);
    }
    assert!(bo.offers(InGame::Rematch));
}

#[test]
fn a_resignation_holds_when_it_crosses_a_move() {
    let [mut ann, mut bo] = friends(["Ann", "Bo"]);
    make_moves(&mut ann, 1);
    bo.resign();
    let (her_move, his_resignation) = (ann.share(), bo.share());
    bo.navigate(&her_move);
    bo.assert_status_starts("You gave up.");
    ann.navigate(&his_resignation);
    ann.assert_status_starts("You win! Bo gave up.");
    assert_eq!(ann.table().turns().len(), 3);
    for mut game in [ann, bo] {
        assert_eq!(game.notices(), [""; 0]);
        assert_eq!((game.unfinished_games().len(), game.finished_games().len()), (0, 1));
    }
}

#[test]
fn it_arrives_as_text_too_and_does_not_swallow_the_next_invitation() {
    let mut ann = Tab::default().open("");
    let mut bo = Tab::default().open("");
    let invite = |ann: &mut Game, bo: &mut Game| {
        make_moves(ann, 1);
        bo.paste(&ann.share_text());
        bo.assert_status_starts("Your move");
    };
    let begin = |ann: &mut Game, id: &str| {
        let tab = Tab { device: ann.device.clone(), ..Tab::default() };
        let mode = Mode::ByLink { tag: Tag::of(id), settled: 0 };
        let table = match_of(&["Ann", "Bo"], Rules::default());
        *ann = open_save(&tab, &Save::new(&tab, &table, Viewer::in_seat(Seat::default()), mode));
    };
    begin(&mut ann, "first");
    invite(&mut ann, &mut bo);
    bo.resign();
    ann.paste(&bo.share_text());
    ann.assert_status_starts("You win!");
    assert_eq!(ann.unfinished_games(), [""; 0]);

    begin(&mut ann, "second");
    invite(&mut ann, &mut bo);
}

#[test]
fn in_a_crowd_one_must_wait_for_ones_turn() {
    let [_, mut bo, _] = friends(["Ann", "Bo", "Cy"]);
    bo.menu(Tool::Resign);
    let asked = sheet!(bo, Confirm);
    assert_eq!((asked.question[0].id, asked.confirm), ("resign-on-turn", None));
    assert!(!bo.offers(InConfirm::Confirm));
}

#[test]
fn in_a_crowd_the_next_person_moves_for_the_camper_and_all_devices_agree() {
    let [mut ann, mut bo, mut cy] = friends(["Ann", "Bo", "Cy"]);
    ann.resign();
    assert_eq!(ann.question(), None);
    ann.assert_status_has("Tap Share");
    ann.press(Tool::Share);
    assert_eq!(sheet!(ann, Share).contents.id, "share-hand-over");
    let resignation = ann.finish_sharing();
    assert_eq!(places(&ann)[2], "3. You gave up");
    assert_eq!(ann.unfinished_games(), [""; 0]);

    // All three read the same chat.
    bo.navigate(&resignation);
    cy.navigate(&resignation);
    assert_eq!(cy.question(), None);
    assert_eq!(listed_turn(&mut cy), "Waiting for Bo");
    assert_eq!(bo.table().seating().camper_at(Seat::default()), Some(Level::Medium.into()));
    make_moves(&mut bo, 1);
    bo.assert_status_has("Ann gave up");
    assert_eq!(listed_turn(&mut bo), "Your move");
    make_moves(&mut bo, 1);
    cy.navigate(&bo.share());
    make_moves(&mut cy, 1);
    assert_eq!(cy.question(), None);
    cy.assert_status_starts("Bo is next. Tap Share");

    let link = cy.share();
    bo.navigate(&link);
    ann.navigate(&link);
    assert!(bo.question().is_some() && bo.save().has_course_of(&cy.save()));
    ann.assert_status_starts("You gave up.");
    assert!([ann, bo, cy].iter().all(|game| game.notices().is_empty()));
}

#[test]
fn a_win_by_the_camper_is_sent_by_whoever_saw_it() {
    let [mut ann, mut bo, mut cy] = friends(["Ann", "Bo", "Cy"]);
    ann.resign();
    bo.navigate(&ann.share());
    let mut dice = Dice::new(1);
    loop {
        make_move(&mut bo, Some(Seat::default()), &mut dice);
        if bo.table().ending().is_some() {
            break;
        }
        make_move(&mut bo, None, &mut dice);
        cy.navigate(&bo.share());
        make_move(&mut cy, None, &mut dice);
        bo.navigate(&cy.share());
    }
    bo.assert_status_has("Tap Share");
    cy.navigate(&bo.share());
    assert_eq!(places(&cy).last().unwrap(), "4. Ann gave up");
    assert_eq!((bo.unfinished_games().len(), cy.unfinished_games().len()), (0, 0));
}

#[test]
fn a_resignation_while_playing_on_for_places_is_sent_once() {
    let mut games = friends(["Ann", "Bo", "Cy"]);
    let mut dice = Dice::new(1);
    for friend in (0..3).cycle() {
        make_move(&mut games[friend], Some(Seat::default()), &mut dice);
        let link = games[friend].share();
        games[(friend + 1) % 3].navigate(&link);
        if games[friend].table().ending().is_some() {
            break;
        }
    }
    let [_, mut bo, _] = games;
    bo.press(InGame::PlayOn);
    bo.resign();
    bo.assert_status_has("Tap Share");
    bo.share();
    assert!(!bo.status().contains("Tap Share") && bo.offers(InGame::PlayAgain), "{}", bo.status());
}

#[test]
fn whoever_resigns_before_their_first_move_stays_out_and_an_onlooker_gets_the_next_seat() {
    let tab = Tab::default();
    let mode = Mode::ByLink { tag: Tag::of("a"), settled: 0 };
    let table = match_of(&["Ann", "Bo", "Cy"], Rules::default());
    let mut ann = open_save(&tab, &Save::new(&tab, &table, Viewer::in_seat(Seat::default()), mode));
    make_moves(&mut ann, 1);
    let invitation = ann.share();
    let [mut bo, mut cy] = [(); 2].map(|()| Tab::default().open(""));
    bo.navigate(&invitation);
    cy.navigate(&invitation);
    bo.resign();
    cy.navigate(&bo.share());
    make_moves(&mut cy, 1);
    cy.assert_status_starts("Your move");
    bo.navigate(&cy.share());
    assert_eq!(bo.session().viewer.side, Seat::ALL[2]);
}

#[test]
fn the_last_person_plays_on_alone_with_nothing_to_send() {
    let [mut ann, mut bo, mut cy] = friends(["Ann", "Bo", "Cy"]);
    ann.resign();
    bo.navigate(&ann.share());
    make_moves(&mut bo, 1);
    bo.resign();
    cy.navigate(&bo.share());
    make_moves(&mut cy, 4);
    assert_eq!(listed_turn(&mut cy), "Your move");
    assert!(cy.resign().contains("The game ends here."));
}
