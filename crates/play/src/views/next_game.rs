//! Telling the player that a setting waits for the next game.

use tamarack_engine::{Record, Seat};
use tamarack_table::Match;

use crate::profile::Save;
use crate::profile::settings::Settings;

/// What a game under way cannot change: its rules, its start, and which seats people have.
#[derive(PartialEq)]
struct Setup {
    record: Record,
    people: Vec<Seat>,
    head_start: usize,
}

impl Setup {
    fn of(table: &Match) -> Self {
        let people = table.seating().people().collect();
        Self { record: table.record_until(0), people, head_start: table.head_start_length() }
    }

    fn of_next_game(settings: &Settings) -> Self {
        Self::of(&settings.next_match())
    }
}

/// Whether the settings have changed since `before` in a way that the game on the board cannot follow.
pub fn is_needed(on_board: Option<&Save>, before: &Settings, now: &Settings) -> bool {
    let next = Setup::of_next_game(now);
    on_board.is_some_and(|save| next != Setup::of_next_game(before) && next != Setup::of(&save.table()))
}
