//! Games of every kind that are a few moves from their end.

use tamarack_engine::{Marbles, Players, Seat};
use tamarack_play::kinds::{self, by_link, solo};
use tamarack_play::profile::Seats;
use tamarack_play::profile::settings::{Rivals, Settings};
use tamarack_play::profile::{Host, Mode, Save, SavedHeadStart};
use tamarack_play::session::Viewer;

use super::controls::some_setting;
use crate::support::{Dice, good_move};

pub fn nearly_finished_game(host: &dyn Host, dice: &mut Dice) -> Save {
    let mut save = new_game(host, dice);
    let mut table = save.table();
    while table.ending().is_none() {
        table.apply(table.move_event(good_move(table.game(), dice))).unwrap();
    }
    let table = table.as_it_stood(table.turns().len() - 1 - dice.below(5));
    save.game = table.record();
    save.head_start = SavedHeadStart::of(&table);
    save.weakest = save.seating.weakest_camper();
    if let Mode::ByLink { settled, .. } = &mut save.mode {
        *settled = save.game.moves.len();
    }
    save
}

fn new_game(host: &dyn Host, dice: &mut Dice) -> Save {
    let mut settings = Settings::default();
    for _ in 0..dice.below(4) {
        settings.set(some_setting(dice));
    }
    if dice.one_in(4) {
        settings.head_start = 2;
    }
    settings.players = dice.pick(&[Players::Two, Players::Three]);
    if settings.players == Players::Three {
        settings.marbles = Marbles::Six;
    }
    let mut table = settings.table();
    table.resize(settings.players, settings.camper);
    table.rename(Seat::default(), "Åsa");
    settings.table = Some(table);
    let at_table = Settings { rivals: Rivals::Friends, ..settings.clone() };
    match dice.below(8) {
        0 => solo::begin(host),
        1 | 2 => kinds::next_game(&at_table, host),
        3 | 4 => by_link::begin(&at_table, host),
        5 => {
            let table = at_table.next_match();
            kinds::ordinary_game(&table, Viewer::of_everybody(table.seating()), Seats::FromSettings, host)
        }
        _ => kinds::next_game(&settings, host),
    }
}
