//! One thing does not change another.

use tamarack_engine::{Camper, Level, Players, Seat};
use tamarack_play::app::{Action, Event};
use tamarack_play::kinds::at_table;
use tamarack_play::profile::settings::Setting;
use tamarack_play::sheets::SheetView;
use tamarack_table::{Colour, Holder};

use super::scenes::*;
use crate::support::*;

fn holders(game: &Game) -> Vec<Holder> {
    game.table().seating().players().iter().map(|player| player.holder).collect()
}

fn names(game: &Game) -> Vec<String> {
    let players = game.table().seating().players().iter();
    players.map(|player| player.name.as_ref().map_or("", |name| name.as_str()).to_owned()).collect()
}

#[test]
fn a_level_seats_no_camper_in_a_game_by_link() {
    let tab = Tab::default();
    let mut game = new_game_by_link(&tab);
    game.write("N1-M5");
    game.choose(Setting::Camper(Level::Hard.into()));
    assert_eq!(game.question(), None);
    assert_eq!(holders(&tab.open("")), [Holder::Person; 2]);
}

#[test]
fn no_setting_changes_who_sits_at_the_table() {
    let mut game = open_at_table(
        &Tab::default(),
        &last_move_of_three(),
        &[Holder::Person, camper(Level::Hard), camper(Level::Easy)],
    );
    let seating = game.table().seating().clone();
    game.choose(Setting::Camper(Level::Medium.into()));
    game.choose(Setting::Colour(Colour::White));
    game.choose(Setting::Players(Players::Six));
    assert_eq!(*game.table().seating(), seating);
}

#[test]
fn undo_after_playing_on_leaves_a_game_with_a_head_start_whole() {
    let tab = Tab::default();
    tab.prefer(Setting::Players(Players::Three));
    tab.prefer(Setting::HeadStart(2));
    let mut game = new_game(&tab);
    win(&mut game);
    let moves = game.moves();
    game.press(InGame::PlayOn);
    assert!(!game.offers(Tool::Undo));
    game.try_press(Tool::Undo);
    assert_eq!(game.moves(), moves);
    assert_eq!(stored_moves(&tab), [moves]);
    assert_eq!(tab.open("").table().head_start_moves().len(), 2);
}

#[test]
fn trying_again_keeps_the_tables_campers_and_does_not_count_in_its_score() {
    let tab = Tab::default();
    let table = [Holder::Person, camper(Level::Hard), camper(Level::Easy)];
    let mut game = open_at_table(&tab, &last_move_of_three(), &table);
    game.write("E5-D1");
    let score = game.result().figures;
    game.press(Tool::Review);
    game.press(InReview::Seek(0));
    game.press(InReview::TryAgain);
    assert_eq!(holders(&game), table);
    game.write("E5-D1");
    assert_eq!(ids(&game.result().remarks), ["result-of-practice"]);
    assert_eq!(at_table::score(game.session().company(), &tab.profile()), score);
}

#[test]
fn three_friends_by_link_keep_their_seats_and_names() {
    let mut game = Tab::default().open("");
    set_table(&mut game, Players::Three, &["Ann", "Bo", "Cy"]);
    game.press(InSetup::PlayByLink);
    assert_eq!(names(&game), ["Ann", "Bo", "Cy"]);
    game.round();

    let second_tab = Tab::default();
    second_tab.prefer(Setting::Name("Bo".to_owned()));
    let mut second = second_tab.open(&game.share());
    assert_eq!(names(&second), ["Ann", "Bo", "Cy"]);
    second.round();
    let mut third = Tab::default().open(&second.share());
    assert_eq!(third.session().viewer.seats, [Seat::ALL[4]]);
    assert_eq!(names(&third)[..2], ["Ann", "Bo"]);
    third.round();
    game.navigate(&third.share());
    assert_eq!(names(&game), ["Ann", "Bo", "Cy"]);
    assert_eq!(game.record().moves.len(), 3);
}

#[test]
fn play_by_link_says_beforehand_that_friends_take_the_campers_seats() {
    let mut game = Tab::default().open("");
    set_table(&mut game, Players::Three, &[]);
    assert_eq!(ids(&sheet!(game, Setup).link_note), ["link-seats-friends"]);
    game.press(InSetup::PlayByLink);
    assert_eq!(holders(&game), [Holder::Person; 3]);
}

#[test]
fn a_rematch_by_link_is_not_sent_before_its_head_start_is_made() {
    let tab = Tab::default();
    tab.prefer(Setting::HeadStart(1));
    let mut game = new_game_by_link(&tab);
    game.write("N1-M5");
    let mut friend = Tab::default().open("");
    let mut dice = Dice::new(1);
    let mut take_turn = |mover: &mut Game, other: &mut Game| {
        if let Some(&position) = mover.session().open_position() {
            mover.write(&good_move(&position, &mut dice).to_string());
            other.navigate(&mover.share());
        }
    };
    while game.table().ending().is_none() {
        take_turn(&mut game, &mut friend);
        take_turn(&mut friend, &mut game);
    }
    game.press(InGame::Rematch);
    assert!(game.table().is_in_head_start());
    assert_eq!(game.sheet(), None);
}

#[test]
fn friends_forgets_no_name_and_shuffles_no_seat() {
    let mut game = Tab::default().open("");
    set_table(&mut game, Players::Four, &["Ann", "Bo", "Cy", "Di"]);
    let seats = sheet!(game, Setup).seats;
    game.change_seat(3, InSeat::SetHolder(Some(Level::Hard.into())));
    game.change_seat(3, InSeat::SetHolder(None));
    assert_eq!(sheet!(game, Setup).seats, seats);
    for sizes in [&[Players::Two][..], &[Players::Six, Players::Three], &[]] {
        for &players in sizes.iter().chain([&Players::Four]) {
            game.press(InSetup::Choose(Setting::Players(players)));
        }
        assert_eq!(sheet!(game, Setup).seats, seats, "after {sizes:?}");
    }
}

#[test]
fn continuing_an_older_game_leaves_the_chosen_level_for_the_next() {
    let tab = Tab::default();
    tab.save("a", &last_moves());
    let mut game = tab.open("");
    game.press(AtHome::ChooseRival(Level::Hard.into()));
    game.continue_game("a");
    assert_eq!(holders(&game), [Holder::Person, camper(Level::Easy)]);
    game.menu(InMenu::Settings);
    game.press(InSettings::Choose(Setting::Players(Players::Three)));
    game.press(InSettings::StartNewGame);
    assert_eq!(holders(&game), [Holder::Person, camper(Level::Hard), camper(Level::Hard)]);
    assert_eq!(tab.profile().settings().camper, Camper::from(Level::Hard));
}

#[test]
fn restart_asks_before_it_drops_the_moves_that_redo_holds() {
    let mut game = new_game(&Tab::default());
    game.rounds(2);
    let moves = game.moves();
    game.press(Tool::Undo);
    game.press(Tool::Undo);
    game.press(Tool::Restart);
    assert_eq!(sheet!(game, Confirm).title.id, "restart-title");
    game.press(Action::Close);
    game.press(Tool::Redo);
    game.press(Tool::Redo);
    assert_eq!(game.moves(), moves);
}

#[test]
fn closing_a_sheet_that_settings_has_opened_leads_back_to_settings() {
    for inner in [InSettings::Language, InSettings::Export, InSettings::Import] {
        for close in [Event::Act(Action::Close), Event::Back] {
            let mut game = Tab::default().open("");
            game.menu(InMenu::Settings);
            game.press(inner.clone());
            game.send(close);
            assert!(matches!(game.sheet(), Some(SheetView::Settings(_))), "after {inner:?}");
        }
    }
}

#[test]
fn a_look_at_the_link_for_the_next_player_does_not_cost_the_third_their_seat() {
    let mut first = Tab::default().open("");
    set_table(&mut first, Players::Three, &["Ann", "Bo", "Cy"]);
    first.press(InSetup::PlayByLink);
    first.round();
    let in_chat = first.share();
    let mut third = Tab::default().open(&in_chat);
    let mut second = Tab::default().open(&in_chat);
    second.round();
    third.navigate(&second.share());
    assert_eq!(third.session().viewer.seats, [Seat::ALL[4]]);
    assert_eq!(third.notices(), [""; 0]);
    third.assert_status_starts("Your move.");
}
