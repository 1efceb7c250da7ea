//! Resigning, in each kind of game.

mod against_campers;
mod at_one_device;
mod by_link;
mod formats;

use tamarack_engine::{Level, Players, Rules, Seat};
use tamarack_play::profile::{Mode, Save};
use tamarack_play::session::Viewer;
use tamarack_table::{Holder, Match, Name, Player, Seating, Variant};

use crate::support::{Dice, Game, Tab, english, good_move};

/// A new match with these players. "Easy" is that camper, and any other name is a person's.
fn match_of(names: &[&str], rules: Rules) -> Match {
    let size = Players::ALL.into_iter().find(|size| size.count() == names.len()).unwrap();
    let mut seating = Seating::new(size, |_| Holder::Camper(Level::Easy.into()));
    for (&seat, &name) in size.seats().iter().zip(names).filter(|(_, name)| **name != "Easy") {
        seating.seat(Player { holder: Holder::Person, name: Name::new(name), ..seating.player(seat).clone() });
    }
    Match::new(Variant { rules, ..Variant::default() }, Seat::default(), seating)
}

fn open_save(tab: &Tab, save: &Save) -> Game {
    tab.profile().keep_unfinished(save.clone());
    let mut game = tab.open("");
    game.continue_game(&save.id);
    game
}

fn at_table(tab: &Tab, table: &Match) -> Game {
    open_save(tab, &Save::new(tab, table, Viewer::of_everybody(table.seating()), Mode::AtTable))
}

/// Makes the next move, be it a person's or a camper's. Only the `racer` makes for home.
fn make_move(game: &mut Game, racer: Option<Seat>, dice: &mut Dice) {
    let position = *game.table().game();
    let seat = position.position().turn();
    let played = if racer == Some(seat) {
        good_move(&position, dice)
    } else {
        position.moves().into_iter().min_by_key(|played| played.advance(seat)).unwrap()
    };
    if game.question().is_some() { game.answer(&played.to_string()) } else { game.write(&played.to_string()) }
}

fn make_moves(game: &mut Game, moves: usize) {
    let expected = game.table().turns().len() + moves;
    for _ in 0..moves {
        make_move(game, Some(game.table().game().position().turn()), &mut Dice::new(1));
    }
    assert_eq!(game.table().turns().len(), expected, "{}", game.status());
}

fn race_to_end(game: &mut Game, racer: Seat) {
    let mut dice = Dice::new(1);
    while game.table().ending().is_none() {
        let turns = game.table().turns().len();
        make_move(game, Some(racer), &mut dice);
        assert!(game.table().turns().len() > turns, "{}", game.status());
    }
}

/// As in "1. Bo", with "gave up" where it says so.
fn places(game: &Game) -> Vec<String> {
    let mut places = Vec::new();
    for (place, standing) in &game.result().ranking {
        let gave_up = Some(&standing.figure).filter(|figure| figure.id == "rank-gave-up");
        places.push(english([place, &standing.name].into_iter().chain(gave_up)));
    }
    places
}
