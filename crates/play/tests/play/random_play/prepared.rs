//! Games of every kind that are a few moves from their end.

use tamarack_engine::{Marbles, Players, Seat};
use tamarack_play::kinds::{self, at_table, by_link, solo};
use tamarack_play::profile::settings::{Setting, Settings};
use tamarack_play::profile::{Host, Mode, Save, SavedHeadStart};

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
    match dice.below(8) {
        0 => solo::begin(host),
        1 | 2 => at_table::begin(&settings, host),
        3 | 4 => by_link::begin_at_table(&settings, host),
        5 => {
            settings.set(Setting::Friend { seat: settings.players.after(Seat::default()), is_friend: true });
            kinds::quick_game(&settings, host)
        }
        _ => kinds::quick_game(&settings, host),
    }
}
