//! Games and steps that the tests in this folder share.

use tamarack_engine::{Level, Players, Record, Rules, Seat};
use tamarack_play::app::Event;
use tamarack_play::notation::link::{Link, Tag};
use tamarack_play::notation::text;
use tamarack_play::profile::settings::Setting;
use tamarack_play::profile::{Mode, Save};
use tamarack_play::session::Viewer;
use tamarack_play::views::listed_game::ListedGame;
use tamarack_play::words::Message;
use tamarack_table::{Holder, Match, Seating};

use crate::support::*;

pub const RED: Seat = Seat::ALL[0];
pub const BLUE: Seat = Seat::ALL[3];

pub fn camper(level: Level) -> Holder {
    Holder::Camper(level.into())
}

pub fn record(game: &str) -> Record {
    text::read(game, Rules::default()).unwrap()
}

/// Red, to move, wins by E5-D1. The other two have not left their start.
pub fn last_move_of_three() -> String {
    let start_of = |seat: usize| {
        let holes: Vec<String> = Seat::ALL[seat].opposite().home().iter().map(|hole| hole.to_string()).collect();
        holes.join(" ")
    };
    position(&[('0', "A1 B1 B2 C1 C2 C3 D2 D3 D4 E5"), ('2', &start_of(2)), ('4', &start_of(4))], 0, 60)
}

/// Stores a game at the family's table, and returns its id.
pub fn store_at_table(tab: &Tab, game: &str, holders: &[Holder]) -> String {
    let record = record(game);
    let players = record.start.players();
    let holder_of = |seat| holders[players.seats().iter().position(|&known| known == seat).unwrap()];
    let table = Match::from_record(&record, Seating::new(players, holder_of)).unwrap();
    let save = Save::new(tab, &table, Viewer::of_everybody(table.seating()), Mode::AtTable);
    tab.profile().keep_unfinished(save.clone());
    save.id
}

pub fn open_at_table(tab: &Tab, game: &str, holders: &[Holder]) -> Game {
    let id = store_at_table(tab, game, holders);
    let mut game = tab.open("");
    game.continue_game(&id);
    game
}

/// A friend's link to this position, for whoever is on turn.
pub fn link_to(game: &str) -> String {
    let record = record(game);
    let link = Link {
        seat: record.start.turn(),
        record,
        resignations: Default::default(),
        has_two_colours_each: false,
        tag: Some(Tag::of("a")),
        names: Vec::new(),
    };
    format!("#{}", link.fragment())
}

pub fn read_link(link: &str) -> Link {
    Link::read(link).unwrap().unwrap()
}

pub fn new_game(tab: &Tab) -> Game {
    let mut game = tab.open("");
    game.press(AtHome::Play);
    game
}

pub fn new_game_by_link(tab: &Tab) -> Game {
    let mut game = tab.open("");
    game.play_by_link();
    game
}

/// What a friend sends back after making this move.
pub fn reply(link: &str, played: &str) -> String {
    let mut friend = Tab::default().open(link);
    friend.write(played);
    friend.share()
}

/// Opens Friends, and seats this many people with these names.
pub fn set_table(game: &mut Game, players: Players, names: &[&str]) {
    game.press(AtHome::Friends);
    game.press(InSetup::Choose(Setting::Players(players)));
    for (seat, &name) in players.seats().iter().zip(names) {
        game.change_seat(seat.index(), InSeat::SetHolder(None));
        game.change_seat(seat.index(), InSeat::Rename(name.to_owned()));
    }
}

/// The player races home, while the campers get nowhere.
pub fn win(game: &mut Game) {
    let mut dice = Dice::new(1);
    while game.table().ending().is_none() {
        let position = *game.table().game();
        if game.question().is_some() {
            let seat = position.position().turn();
            game.answer(&position.moves().into_iter().min_by_key(|played| played.advance(seat)).unwrap().to_string());
        } else {
            game.write(&good_move(&position, &mut dice).to_string());
        }
    }
}

pub fn hear_news(game: &mut Game) {
    game.send(Event::StorageChanged(None));
}

/// The unfinished games of Your games, and then the finished ones.
pub fn listed(game: &mut Game) -> (Vec<ListedGame>, Vec<ListedGame>) {
    game.menu(InMenu::YourGames);
    let view = sheet!(game, Games);
    game.close_sheets();
    (view.unfinished, view.finished)
}

pub fn ids<'a>(messages: impl IntoIterator<Item = &'a Message>) -> Vec<&'static str> {
    messages.into_iter().map(|message| message.id).collect()
}

pub fn notice_ids(game: &Game) -> Vec<&'static str> {
    ids(&game.view().page.notices)
}

/// The moves of each unfinished game that a new tab would find, in alphabetical order.
pub fn stored_moves(tab: &Tab) -> Vec<String> {
    let moves_of = |save: &Save| save.game.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    let mut games: Vec<String> = tab.profile().games().unfinished().into_iter().map(moves_of).collect();
    games.sort();
    games
}

/// A new device that has imported this file.
pub fn imported(file: &str) -> Tab {
    let tab = Tab::default();
    assert_eq!(tab.open("").import(file), "Imported.");
    tab
}
