//! Moves that lead to an end, and games of every kind that are nearly there.

use tamarack_engine::{Game, Hole, Marbles, Move, Players, Seat};
use tamarack_play::kinds::{self, at_table, by_link, solo};
use tamarack_play::profile::settings::{Setting, Settings};
use tamarack_play::profile::{Host, Mode, Save, SavedHeadStart};

use super::controls::some_setting;
use super::dice::Dice;

/// A move that brings a marble well forward, and a rear one first.
pub fn good_move(game: &Game, dice: &mut Dice) -> Move {
    let centre = Hole::from_index(Hole::COUNT / 2);
    let home = game.position().home_of(game.position().turn());
    let tip = home.iter().max_by_key(|hole| hole.steps_to(centre)).unwrap();
    let cost = |hole: Hole| (hole.steps_to(tip) as i64).pow(2);
    let gain = |played: Move| match played {
        Move::Marble { from, to } => cost(from) - cost(to),
        Move::Pass => 0,
    };
    game.moves().into_iter().max_by_key(|&played| (gain(played), dice.below(100))).unwrap()
}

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
