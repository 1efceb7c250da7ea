//! What a camper is fond of, and the figures of a move that show it.

use core::fmt;

use super::onward::for_each_onward_move;
use crate::game::Game;
use crate::moves::Move;
use crate::seat::Seat;

/// A camper's way of playing. It displays as one English word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Has no favourite kind of move.
    AllRound,
    /// Likes chains of many hops.
    Jumper,
    /// Keeps its marbles together.
    Huddler,
    /// Runs ahead with its front marbles.
    Runner,
    /// Sets up ladders for its next move.
    Builder,
    /// Spoils the next player's best chain.
    Blocker,
}

impl Style {
    /// How well a legal move suits the style, in tenths of a hop or of a step.
    pub(crate) fn fit(self, game: &Game, play: Move) -> i32 {
        match self {
            Self::AllRound => 0,
            Self::Jumper => 10 * hops(game, play),
            Self::Huddler => -gap(game, play),
            Self::Runner => gap(game, play),
            // Only a longer ladder counts, or it would put off using the one that it has.
            Self::Builder => 10 * (prepared(game, play) - longest_advance(game, game.position().turn())).max(0),
            // In a crowd, the next player is only one of those to beat.
            Self::Blocker => 10 * spoiled(game, play) / (game.position().players().count() as i32 - 1).max(1),
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::AllRound => "all-round",
            Self::Jumper => "jumper",
            Self::Huddler => "huddler",
            Self::Runner => "runner",
            Self::Builder => "builder",
            Self::Blocker => "blocker",
        })
    }
}

/// The fewest hops that make a legal move. A step has none.
pub fn hops(game: &Game, play: Move) -> i32 {
    match play {
        Move::Marble { from, to } if from.steps_to(to) > 1 => game.route(play).len() as i32 - 1,
        _ => 0,
    }
}

/// How far the mover's last marble is behind the average of its marbles after a legal move, in tenths of a step.
pub fn gap(game: &Game, play: Move) -> i32 {
    let (seat, after) = (game.position().turn(), game.after(play));
    let last = after.position().marbles(seat).iter().map(|hole| seat.steps_left(hole)).max().unwrap_or(0);
    (10 * last - 10 * after.distance(seat) / game.position().marbles_each().count() as u32) as i32
}

/// The most steps that the mover could gain with another move straight after a legal one.
pub fn prepared(game: &Game, play: Move) -> i32 {
    longest_advance(&game.after(play), game.position().turn())
}

/// How many steps a legal move takes off the longest advance of the next rival who still races. It is negative if the
/// move adds some.
pub fn spoiled(game: &Game, play: Move) -> i32 {
    let (seat, players) = (game.position().turn(), game.position().players());
    let is_rival = |&other: &Seat| !game.rules().are_allies(seat, other) && !game.has_finished(other);
    players.round_from(seat).find(is_rival).map_or(0, |rival| -lengthened(game, play, rival))
}

/// How many steps a legal move adds to the longest advance of the mover's partner, if one still races.
pub(crate) fn helped(game: &Game, play: Move) -> i32 {
    let partner = game.position().turn().opposite();
    if game.rules().teams && !game.has_finished(partner) { lengthened(game, play, partner) } else { 0 }
}

fn lengthened(game: &Game, play: Move, seat: Seat) -> i32 {
    longest_advance(&game.after(play), seat) - longest_advance(game, seat)
}

fn longest_advance(game: &Game, seat: Seat) -> i32 {
    let mut longest = 0;
    for_each_onward_move(game, seat, |play| longest = longest.max(play.advance(seat)));
    longest
}
