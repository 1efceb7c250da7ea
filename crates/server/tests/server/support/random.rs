//! Anything that a device might ask at a table, sensible or not.

use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use strum::VariantArray;
use tamarack_engine::{Level, Marbles, Players, Seat};
use tamarack_protocol::{Act, Clock, HouseRules, Introduction, Occupant, Path, Phrase, Table};
use tamarack_table::Badge;

use super::bot;

pub fn one_of<T: Copy>(chance: &mut StdRng, all: &[T]) -> T {
    *all.choose(chance).unwrap()
}

pub fn rules(chance: &mut StdRng) -> HouseRules {
    let teams = chance.random_bool(0.3);
    let clocks = [None, None, Some(Clock::Quick { minutes: 1, seconds: 2 }), Some(Clock::Days(1))];
    HouseRules {
        players: one_of(chance, &Players::ALL),
        marbles: one_of(chance, &[Marbles::Six, Marbles::Six, Marbles::Ten, Marbles::Fifteen]),
        keep_out: chance.random_bool(0.2),
        teams,
        two_colours_each: teams && chance.random(),
        head_start: one_of(chance, &[0, 0, 0, 1, 3, 4]),
        head_start_for: Seat::ALL[one_of(chance, &[0, 0, 0, 1, 3])],
        clock: one_of(chance, &clocks),
        ..HouseRules::default()
    }
}

pub fn act(chance: &mut StdRng, table: &Table) -> Act {
    let seats = if chance.random_bool(0.9) { table.rules.players.seats() } else { &Seat::ALL };
    let seat = one_of(chance, seats);
    let step = table.step.saturating_sub(chance.random_bool(0.1).into());
    let round = table.round + one_of(chance, &[1, 1, 1, 1, 1, 1, 0, 2]) - 1;
    let who = Introduction {
        name: one_of(chance, &[None, Some("Kim"), Some(" \u{202e}")]).map(str::to_owned),
        badge: one_of(chance, &[None, Some(Badge::Hat), Some(Badge::Mug)]),
    };
    let occupants = [Occupant::Open, Occupant::Companion, Occupant::Camper(Level::Easy.into())];
    match chance.random_range(0..30) {
        0..4 => Act::Join { who },
        4 => Act::Rename { seat, who },
        5 if chance.random_bool(0.4) => Act::Leave,
        6 => Act::Arrange { rules: rules(chance) },
        7 => Act::Seat { step, seat, occupant: one_of(chance, &occupants) },
        8 | 9 => Act::Start,
        10 => Act::Move { step, path: Path::read(one_of(chance, &["N1-M5", "pass", "N1-N1", "O1-M3-K5"])).unwrap() },
        11 | 12 => Act::AskTakeback { step },
        13..17 => Act::AnswerTakeback { step, agree: chance.random_bool(0.8) },
        17 => Act::Resign { round, seat },
        18 => Act::CallOff { round },
        19..22 => Act::Rematch { round },
        22 => Act::GiveToCamper { seat },
        23 => Act::Reopen { seat },
        24 => Act::TakeSeatBack,
        25.. if table.turn.is_some() => bot::next_move(table),
        _ => Act::Say { phrase: one_of(chance, Phrase::VARIANTS) },
    }
}
