//! How the players stand, and what the end-of-game rules are about to do.

use tamarack_engine::{Game, Hole, HoleSet, HomeRule, Outcome, STALL_ROUNDS, Seat};

/// Marbles that will count for a rival are flagged this many turns ahead.
const FLAG_WARNING_TURNS: u32 = 6;
/// The stall rule is announced this many rounds ahead.
const STALL_WARNING_ROUNDS: u32 = 10;

/// How much of the way home the seat has come, in percent.
pub fn progress(game: &Game, seat: Seat) -> u32 {
    let marbles = game.position().marbles_each();
    let way = marbles.start_distance() - marbles.home_distance();
    100 * way.saturating_sub(steps_left(game, seat)) / way
}

/// How much farther than a full home the seat's distance is. One that has finished has none left.
fn steps_left(game: &Game, seat: Seat) -> u32 {
    let position = game.position();
    if game.has_finished(seat) {
        0
    } else {
        position.distance(seat).saturating_sub(position.marbles_each().home_distance())
    }
}

/// The round being played, from 1. In a finished game, the last one.
pub fn move_number(game: &Game) -> u32 {
    let position = game.position();
    let (played, players) = (position.played(), position.players().count() as u32);
    if game.outcome().is_some() { played.div_ceil(players) } else { (played / players).saturating_add(1) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HomeCount {
    pub own: usize,
    /// Rivals' marbles, once the 30-move rule counts them.
    pub counted: usize,
}

pub fn home_count(game: &Game, seat: Seat) -> HomeCount {
    let (position, marbles) = (game.position(), game.position().marbles(seat));
    let own = (marbles & position.home_of(seat)).len();
    // They count for nothing in a home that has none of its owner's, nor for a partner who has not left the start.
    let is_barred = own == 0 || (game.rules().teams && !(marbles & position.start_of(seat)).is_empty());
    HomeCount { own, counted: if !is_barred && rivals_count(game, 0) { lodgers(game, seat).len() } else { 0 } }
}

/// Whether the game has the 30-move rule, and that applies within this many turns of everybody's.
pub fn rivals_count(game: &Game, within: u32) -> bool {
    let position = game.position();
    let turns = position.played() / position.players().count() as u32;
    game.rules().home == HomeRule::Thirty && turns >= position.marbles_each().home_rule_turns() - within
}

fn rivals(game: &Game, seat: Seat) -> impl Iterator<Item = Seat> {
    game.position().players().seats().iter().copied().filter(move |&other| !game.rules().are_allies(seat, other))
}

/// Rivals' marbles in the seat's home.
fn lodgers(game: &Game, seat: Seat) -> HoleSet {
    rivals(game, seat).flat_map(|rival| game.position().marbles(rival) & game.position().home_of(seat)).collect()
}

/// The seat's marbles that count, or soon will, for a rival, each with that rival.
pub fn marbles_at_risk(game: &Game, seat: Seat) -> Vec<(Hole, Seat)> {
    if !rivals_count(game, FLAG_WARNING_TURNS) || game.outcome().is_some() || game.has_finished(seat) {
        return Vec::new();
    }
    let (position, racing) = (game.position(), rivals(game, seat).filter(|&rival| !game.has_finished(rival)));
    racing
        .flat_map(|rival| (position.marbles(seat) & position.home_of(rival)).iter().map(move |hole| (hole, rival)))
        .collect()
}

/// The rivals' marbles that won the game under the 30-move rule.
pub fn marbles_that_counted(game: &Game) -> HoleSet {
    let winners = game
        .finished()
        .filter(|&seat| game.outcome().is_some_and(|outcome| outcome.is_winner(seat)) && !game.rules().places);
    winners.flat_map(|seat| lodgers(game, seat)).collect()
}

/// The rounds until the stall rule ends the game, once they are few.
pub fn rounds_until_stall(game: &Game) -> Option<u32> {
    let players = game.position().players().count() as u32;
    let rounds = (STALL_ROUNDS * players).saturating_sub(game.idle_moves()).div_ceil(players);
    (players > 1 && rounds <= STALL_WARNING_ROUNDS).then_some(rounds)
}

/// A player's place at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// From 1. Players who are level share a place.
    pub place: usize,
    pub seat: Seat,
    /// How much farther than a full home their distance is.
    pub steps_left: u32,
}

/// The winners, then the others by distance, and partners by the sum of theirs. A game for places has its own order.
pub fn ranking(game: &Game) -> Vec<Rank> {
    let (seats, outcome) = (game.position().players().seats(), game.outcome());
    let places = outcome.as_ref().and_then(Outcome::places);
    let behind = |seat: Seat| match places {
        Some(places) => places.iter().take_while(|&&other| other != seat).count() as u32,
        None if game.outcome().is_some_and(|outcome| outcome.is_winner(seat)) => 0,
        None => {
            1 + seats
                .iter()
                .filter(|&&ally| game.rules().are_allies(seat, ally))
                .map(|&ally| steps_left(game, ally))
                .sum::<u32>()
        }
    };
    let sides = seats.iter().filter(|seat| !game.rules().teams || **seat < seat.opposite());
    let rank = |&seat: &Seat| Rank {
        place: 1 + sides.clone().filter(|&&other| behind(other) < behind(seat)).count(),
        seat,
        steps_left: steps_left(game, seat),
    };
    (1..=seats.len()).flat_map(|place| seats.iter().map(rank).filter(move |rank| rank.place == place)).collect()
}
