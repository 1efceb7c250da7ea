//! How a game ended.

use core::fmt;

use crate::seat::Seat;

/// How a game ended: who won, the places if it was played for them, and why.
///
/// ```
/// use tamarack_engine::{Camper, EndReason, Game, Level, Limit, Players, Position, Rules};
///
/// let mut game = Game::new(Position::start(Players::Four), Rules { teams: true, ..Rules::default() });
/// while let Some(chosen) = Camper::from(Level::Easy).choose_move(&game, 7, Limit::Depth(1)) {
///     game.play(chosen)?;
/// }
/// let outcome = game.outcome().expect("a camper has a move until the game is over");
/// assert_eq!(outcome.winners().len(), 2);
/// assert_eq!(outcome.reason(), EndReason::AllHome);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    /// The winners and the places are both prefixes of this. Unused entries are seat 0.
    seats: [Seat; 6],
    winner_count: u8,
    place_count: u8,
    reason: EndReason,
}

/// The rule that ended a game.
///
/// A game for places that ended because enough seats finished has the reason of the first to finish. A team has
/// `AllHome` only if that holds for both partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EndReason {
    /// All of the winner's marbles are home.
    AllHome,
    /// The winner's home is full, partly of rivals' marbles, under the 30-move rule.
    FullHome,
    /// Nobody made progress for [`STALL_ROUNDS`](crate::STALL_ROUNDS) rounds, so the distances decide.
    Stall,
    /// Everyone passed. That is a draw, except in a game for places.
    Passes,
}

impl Outcome {
    /// A game that `winners` won. With none, it is a draw.
    pub(crate) fn won_by(winners: &[Seat], reason: EndReason) -> Self {
        let mut seats = [Seat::default(); 6];
        seats[..winners.len()].copy_from_slice(winners);
        Self { seats, winner_count: winners.len() as u8, place_count: 0, reason }
    }

    /// A game for places.
    pub(crate) fn placed(places: &[Seat], reason: EndReason) -> Self {
        Self { winner_count: 1, place_count: places.len() as u8, ..Self::won_by(places, reason) }
    }

    /// The winner, or both partners of a team with the lower seat first. In a game for places it is the first-placed.
    /// Empty for a draw.
    pub fn winners(&self) -> &[Seat] {
        &self.seats[..self.winner_count.into()]
    }

    /// Every seat from first to last, if the game was played for places.
    pub fn places(&self) -> Option<&[Seat]> {
        (self.place_count > 0).then(|| &self.seats[..self.place_count.into()])
    }

    /// The rule that ended the game.
    pub fn reason(&self) -> EndReason {
        self.reason
    }

    /// Whether `seat` is among the [`winners`](Self::winners).
    pub fn is_winner(&self, seat: Seat) -> bool {
        self.winners().contains(&seat)
    }

    /// Whether nobody won. A game for places is never drawn.
    pub fn is_draw(&self) -> bool {
        self.winner_count == 0
    }
}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Outcome")
            .field("winners", &self.winners())
            .field("places", &self.places())
            .field("reason", &self.reason)
            .finish()
    }
}
