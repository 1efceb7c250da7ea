//! The family's table, as it was set up: each seat has its own person or camper, name and colour.

use tamarack_table::{Event, Seating};

use super::kind::Kind;
use crate::profile::settings::Settings;
use crate::profile::{Mode, Profile, Save};
use crate::say;
use crate::session::Company;
use crate::words::Message;

pub struct AtTable;

impl Kind for AtTable {
    fn mode(&self) -> Mode {
        Mode::AtTable
    }

    fn follow_settings(&self, _company: Company, _settings: &Settings) -> Vec<Event> {
        Vec::new()
    }

    fn counts_in_statistics(&self, company: Company) -> bool {
        !company.viewer.is_shared()
    }

    fn counts_for_table(&self) -> bool {
        true
    }

    fn score(&self, company: Company, profile: &Profile) -> Option<Message> {
        score(company, profile)
    }
}

/// Each player's wins in the games of these same people and campers. As everywhere, a game's first ending counts.
pub fn score(company: Company, profile: &Profile) -> Option<Message> {
    let counts = |save: &&Save| {
        save.mode == Mode::AtTable && save.id == save.first_id && are_same_players(&save.seating, company.seating)
    };
    let games = profile.games().finished().into_iter().filter(counts);
    let winners_of_each: Vec<_> = games.map(Save::winners).collect();
    if winners_of_each.is_empty() {
        return None;
    }
    let mut scores = Vec::new();
    for player in company.seating.different_players() {
        let wins = winners_of_each.iter().filter(|winners| winners.contains(&player.seat)).count();
        scores.push(say!("table-wins", wins = wins).about(company, player.seat));
    }
    Some(say!("table-score", scores = scores))
}

/// Their colours make no difference.
fn are_same_players(one: &Seating, other: &Seating) -> bool {
    let mut pairs = one.players().iter().zip(other.players());
    one.size() == other.size()
        && one.has_two_colours_each() == other.has_two_colours_each()
        && pairs.all(|(one, other)| one.holder == other.holder && one.name == other.name)
}
