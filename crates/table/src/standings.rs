//! How the players stand, and what the end-of-game rules are about to do.

use std::cmp::Reverse;

use tamarack_engine::{Game, Hole, HoleSet, HomeRule, STALL_ROUNDS, Seat};

use crate::ending::Ending;
use crate::table::Match;

/// Marbles that will count for a rival are flagged this many turns ahead.
const FLAG_WARNING_TURNS: u32 = 6;
/// The stall rule is announced this many rounds ahead.
const STALL_WARNING_ROUNDS: u32 = 10;

/// How much of the way home the seat has come, in percent.
pub fn progress(game: &Game, seat: Seat) -> u32 {
    let marbles = game.position().marbles_each();
    let whole_way = marbles.start_distance() - marbles.home_distance();
    100 * whole_way.saturating_sub(steps_left(game, seat)) / whole_way
}

/// How many steps the seat's marbles are from a full home. One that has finished has none left.
fn steps_left(game: &Game, seat: Seat) -> u32 {
    if game.has_finished(seat) {
        return 0;
    }
    let position = game.position();
    position.distance(seat).saturating_sub(position.marbles_each().home_distance())
}

/// The round being played, from 1. In a finished game, the last one.
pub fn move_number(game: &Game) -> u32 {
    let played = game.position().played();
    let players = game.position().players().count() as u32;
    if game.outcome().is_some() { played.div_ceil(players) } else { (played / players).saturating_add(1) }
}

/// The marbles that fill a seat's home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HomeCount {
    /// The seat's own.
    pub own: usize,
    /// Rivals' marbles, once the 30-move rule counts them.
    pub counted: usize,
}

/// How full the seat's home is.
pub fn home_count(game: &Game, seat: Seat) -> HomeCount {
    let position = game.position();
    let marbles = position.marbles(seat);
    let own = (marbles & position.home_of(seat)).len();
    let is_partner_in_start = game.rules().teams && !(marbles & position.start_of(seat)).is_empty();
    let do_rivals_count = own > 0 && !is_partner_in_start && home_rule_applies(game);
    HomeCount { own, counted: if do_rivals_count { rivals_in_home(game, seat).len() } else { 0 } }
}

/// Whether the 30-move rule is in force, so that rivals' marbles help to fill a home.
pub fn home_rule_applies(game: &Game) -> bool {
    home_rule_applies_within(game, 0)
}

fn home_rule_applies_within(game: &Game, turns_ahead: u32) -> bool {
    let position = game.position();
    let turns = position.played() / position.players().count() as u32;
    game.rules().home == HomeRule::Thirty && turns >= position.marbles_each().home_rule_turns() - turns_ahead
}

fn rivals(game: &Game, seat: Seat) -> impl Iterator<Item = Seat> {
    game.position().players().seats().iter().copied().filter(move |&other| !game.rules().are_allies(seat, other))
}

fn rivals_in_home(game: &Game, seat: Seat) -> HoleSet {
    let position = game.position();
    rivals(game, seat).flat_map(|rival| position.marbles(rival) & position.home_of(seat)).collect()
}

/// The seat's marbles that count, or soon will, for a rival, each with that rival.
pub fn marbles_at_risk(game: &Game, seat: Seat) -> Vec<(Hole, Seat)> {
    let mut at_risk = Vec::new();
    if !home_rule_applies_within(game, FLAG_WARNING_TURNS) || game.outcome().is_some() || game.has_finished(seat) {
        return at_risk;
    }
    let position = game.position();
    for rival in rivals(game, seat).filter(|&rival| !game.has_finished(rival)) {
        for hole in position.marbles(seat) & position.home_of(rival) {
            at_risk.push((hole, rival));
        }
    }
    at_risk
}

/// The rivals' marbles that won the game under the 30-move rule.
pub fn marbles_that_counted(game: &Game) -> HoleSet {
    if game.rules().places {
        return HoleSet::EMPTY;
    }
    let winners = game.finished().filter(|&seat| game.outcome().is_some_and(|outcome| outcome.is_winner(seat)));
    winners.flat_map(|seat| rivals_in_home(game, seat)).collect()
}

/// The rounds until the stall rule ends the game, once they are few.
pub fn rounds_until_stall(game: &Game) -> Option<u32> {
    let players = game.position().players().count() as u32;
    let rounds = (STALL_ROUNDS * players).saturating_sub(game.idle_moves()).div_ceil(players);
    if players > 1 && rounds <= STALL_WARNING_ROUNDS { Some(rounds) } else { None }
}

/// A player's place at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// From 1. Partners, and players who are level, share a place.
    pub place: usize,
    /// Whose it is.
    pub seat: Seat,
    /// How many steps their marbles are from a full home.
    pub steps_left: u32,
    /// Whether it is the place of somebody who gave up. They are in the match's first seating.
    pub has_resigned: bool,
}

/// What a place is given for. The least comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Won,
    /// In a game for places, behind this many.
    Placed(usize),
    /// Those of the whole side.
    StepsLeft(u32),
    /// After this many moves. Whoever ended the match stayed longest.
    DroppedOut(Reverse<usize>),
}

/// Everybody from first to last: the winners, then the others by their steps left, then whoever dropped out.
/// A game for places has its own order. A camper that stands in is listed only if it has won, so its seat is then
/// listed twice.
pub fn ranking(table: &Match) -> Vec<Rank> {
    let game = table.game();
    let resignations = table.resignations();
    let mut entrants = Vec::new();
    for &seat in table.players().seats() {
        let Some(hand_over) = resignations.hand_over_of(seat) else {
            entrants.push((seat, merit(table, seat)));
            continue;
        };
        entrants.push((seat, Merit::DroppedOut(Reverse(hand_over.after))));
        if table.has_won(seat) {
            entrants.push((seat, Merit::Won));
        }
    }
    entrants.sort_by_key(|&(_, merit)| merit);

    // Partners count as one for the places behind them.
    let mut sides: Vec<(Seat, Merit)> = Vec::new();
    let mut ranks = Vec::new();
    for (seat, merit) in entrants {
        let place = 1 + sides.iter().filter(|&&(_, other)| other < merit).count();
        if !sides.iter().any(|&(ally, other)| other == merit && game.rules().are_allies(ally, seat)) {
            sides.push((seat, merit));
        }
        let has_resigned = resignations.has(table.seating().first_seat(seat)) && merit != Merit::Won;
        ranks.push(Rank { place, seat, steps_left: steps_left(game, seat), has_resigned });
    }
    ranks
}

fn merit(table: &Match, seat: Seat) -> Merit {
    let game = table.game();
    let rules = game.rules();
    if table.has_won(seat) {
        return Merit::Won;
    }
    let loser = table.ending().and_then(Ending::loser).filter(|&loser| !table.has_stand_in(loser));
    if loser.is_some_and(|loser| rules.are_allies(loser, seat)) {
        return Merit::DroppedOut(Reverse(table.game_turns().len() + 1));
    }
    let placed = match game.outcome().as_ref().and_then(|outcome| outcome.places()) {
        Some(places) => places.iter().position(|&other| other == seat),
        None => game.finished().position(|other| other == seat).filter(|_| rules.places),
    };
    let side = table.players().seats().iter().filter(|&&ally| rules.are_allies(seat, ally));
    placed.map_or_else(|| Merit::StepsLeft(side.map(|&ally| steps_left(game, ally)).sum()), Merit::Placed)
}
