//! House rules in words: those that are on, and why some cannot be.

use tamarack_engine::{Conflict, HomeRule, Hops, Marbles, Players, Seat};
use tamarack_table::{Colour, Player, Variant};

use crate::profile::Save;
use crate::profile::settings::Settings;
use crate::say;
use crate::session::Company;
use crate::words::Message;

/// A word or two for each rule of the game that is not the usual one.
pub fn of_game(save: &Save) -> Vec<Message> {
    let mut names = of_variant(save.variant(), save.seating.has_two_colours_each());
    if save.head_start.is_some() || starts_after_head_start(save) {
        names.push(say!("rule-head-start"));
    }
    names
}

/// A link does not tell of a head start, but its start shows one: marbles have moved, and no move is counted.
fn starts_after_head_start(save: &Save) -> bool {
    let start = save.game.start;
    let has_friends_elsewhere = save.seating.people().any(|seat| !save.viewer.holds(seat));
    let opening = || save.variant().opening(start.players(), start.turn());
    has_friends_elsewhere && start.played() == 0 && *opening().position() != start
}

pub fn of_variant(Variant { rules, marbles }: Variant, has_two_colours_each: bool) -> Vec<Message> {
    let names = [
        (marbles != Marbles::Ten, say!("rule-marbles", marbles = marbles.count())),
        (rules.teams && !has_two_colours_each, say!("rule-teams")),
        (has_two_colours_each, say!("rule-two-colours")),
        (rules.places, say!("rule-places")),
        (rules.keep_out, say!("rule-keep-out")),
        (rules.hops == Hops::Long, say!("rule-long-hops")),
        (rules.home == HomeRule::AllTen, say!("rule-all-home", marbles = marbles.count())),
    ];
    names.into_iter().filter(|(is_on, _)| *is_on).map(|(_, name)| name).collect()
}

/// The names as one sentence, if there are any.
pub fn sentence(names: Vec<Message>) -> Option<Message> {
    if names.is_empty() { None } else { Some(say!("rules-on", rules = names)) }
}

pub fn conflict(conflict: Conflict) -> Message {
    match conflict {
        Conflict::PlacesNeedThree => say!("conflict-places"),
        Conflict::TeamsNeedFourOrSix => say!("conflict-teams"),
        Conflict::FifteenNeedsOneOrTwo => say!("conflict-fifteen"),
        _ => say!("conflict-teams-with-places"),
    }
}

/// Why some of the chosen rules will be left out of a game with these players.
pub fn left_out(variant: Variant, players: Players) -> Vec<Message> {
    let conflicts = variant.conflicts(players);
    conflicts.into_iter().map(|cause| say!("rule-left-out", cause = conflict(cause))).collect()
}

/// The house rules of the next game, and those that will be left out.
pub fn of_next_game(settings: &Settings) -> Vec<Message> {
    let mut names = of_variant(settings.variant().suited_to(settings.players), settings.has_two_colours_each());
    if settings.head_start > 0 {
        names.push(say!("rule-head-start"));
    }
    if !settings.chain_marks {
        names.push(say!("rule-no-chain-marks"));
    }
    sentence(names).into_iter().chain(left_out(settings.variant(), settings.players)).collect()
}

/// The player's rating, and that the next duel will not change it, if the house rules make it so.
pub fn rating(rating: Option<u32>, settings: &Settings) -> Vec<Message> {
    let is_rated = settings.variant().suited_to(Players::Two).is_classic() && settings.head_start == 0;
    let mut sentences = Vec::new();
    if is_rated || rating.is_some() {
        sentences.push(say!("your-rating", rating = rating));
    }
    if !is_rated {
        sentences.push(say!("rules-prevent-rating", rated = rating.is_some()));
    }
    sentences
}

/// Somebody who could have the head start.
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub seat: Seat,
    pub colour: Colour,
    pub name: Message,
    pub has_head_start: bool,
}

pub fn people(company: Company, favoured: Seat) -> Vec<Person> {
    let person = |player: &Player| Person {
        seat: player.seat,
        colour: player.colour,
        name: company.name_of(player.seat),
        has_head_start: player.seat == company.seating.first_seat(favoured),
    };
    company.seating.different_players().filter(|player| player.holder.camper().is_none()).map(person).collect()
}
