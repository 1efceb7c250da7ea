//! Marbles on the board, and whose turn it is.

use crate::hole::Hole;
use crate::holeset::HoleSet;
use crate::marbles::Marbles;
use crate::moves::Move;
use crate::notation_error::{Cause, NotationError};
use crate::rules::Conflict;
use crate::seat::{Players, Seat};

/// A position: the seats of a game with the same number of [`Marbles`] each, one of them to move.
///
/// It is written as the 17 rows joined by `/`, the seat to move, and the number of moves played.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    marbles: [HoleSet; 6],
    occupied: HoleSet,
    each: Marbles,
    players: Players,
    turn: Seat,
    played: u32,
}

impl Position {
    /// Every player in their own point with ten marbles, and seat 0 to move.
    pub fn start(players: Players) -> Self {
        Self::set_up(players, Marbles::Ten)
    }

    /// The start with any number of marbles that suits the players.
    pub fn start_with(players: Players, each: Marbles) -> Result<Self, Conflict> {
        each.check(players).map(|()| Self::set_up(players, each))
    }

    fn set_up(players: Players, each: Marbles) -> Self {
        let start =
            |seat: Seat| if players.seats().contains(&seat) { each.home(seat.opposite()) } else { HoleSet::EMPTY };
        Self::assemble(Seat::ALL.map(start), each, players, Seat::ALL[0], 0)
    }

    /// The same position with `seat` to move. It is unchanged if that seat does not play.
    #[must_use]
    pub fn with_turn(self, seat: Seat) -> Self {
        if self.players.seats().contains(&seat) { Self { turn: seat, ..self } } else { self }
    }

    /// The same marbles as the start of a game: no move is counted, and `opener` is to move if it plays.
    #[must_use]
    pub fn as_start(self, opener: Seat) -> Self {
        Self { played: 0, ..self.with_turn(opener) }
    }

    /// A board for a lesson or a diagram: `own` for seat 0, which is to move, and `others` for the seat opposite. A
    /// hole in both sets goes to seat 0.
    ///
    /// The marbles are not counted, and the position is taken for one of two players with ten each. With any other
    /// number its moves are right, but its text cannot be read back, and a game from it may not end as it should.
    pub fn arranged(own: HoleSet, others: HoleSet) -> Self {
        let mut marbles = [HoleSet::EMPTY; 6];
        (marbles[0], marbles[3]) = (own, others - own);
        Self::assemble(marbles, Marbles::Ten, Players::Two, Seat::ALL[0], 0)
    }

    /// Any position, from the seat whose marble is in each hole. It is checked as a written one is.
    pub fn try_new(seat_at: impl Fn(Hole) -> Option<Seat>, turn: Seat, played: u32) -> Result<Self, NotationError> {
        let marbles = Seat::ALL.map(|seat| Hole::all().filter(|&hole| seat_at(hole) == Some(seat)).collect());
        Self::checked(marbles, turn, played)
    }

    /// The one way in for unchecked input. The sets must not overlap.
    pub(crate) fn checked(marbles: [HoleSet; 6], turn: Seat, played: u32) -> Result<Self, NotationError> {
        let seated = || Seat::ALL.into_iter().filter(|seat| !marbles[seat.index()].is_empty());
        let count = |seat: Seat| marbles[seat.index()].len();
        // Where the seats differ, the mistake is taken to be in those that do not have the usual number.
        let is_usual = seated().any(|seat| count(seat) == Marbles::Ten.count());
        let each = seated().find_map(|seat| Marbles::from_count(count(seat))).filter(|_| !is_usual).unwrap_or_default();
        if let Some(seat) = seated().find(|&seat| count(seat) != each.count()) {
            return Err(NotationError(Cause::MarbleCount { seat, expected: each, found: count(seat) }));
        }
        let Some(players) = Players::ALL.into_iter().find(|players| seated().eq(players.seats().iter().copied()))
        else {
            return Err(NotationError(Cause::Seating));
        };
        if !players.seats().contains(&turn) {
            return Err(NotationError(Cause::EmptySeatToMove(turn)));
        }
        each.check(players)?;
        Ok(Self::assemble(marbles, each, players, turn, played))
    }

    fn assemble(marbles: [HoleSet; 6], each: Marbles, players: Players, turn: Seat, played: u32) -> Self {
        let occupied = marbles.into_iter().fold(HoleSet::EMPTY, |all, set| all | set);
        Self { marbles, occupied, each, players, turn, played }
    }

    /// How many play.
    #[inline]
    pub fn players(&self) -> Players {
        self.players
    }

    /// How many marbles each of them has.
    #[inline]
    pub fn marbles_each(&self) -> Marbles {
        self.each
    }

    /// The seat to move.
    #[inline]
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// The moves played so far by all players together, passes included.
    #[inline]
    pub fn played(&self) -> u32 {
        self.played
    }

    /// Whose marble is in `hole`, if anyone's.
    pub fn seat_at(&self, hole: Hole) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.marbles(seat).contains(hole))
    }

    /// The sum, over the seat's marbles, of the steps to the tip of its home on an empty board.
    pub fn distance(&self, seat: Seat) -> u32 {
        self.marbles(seat).iter().map(|hole| seat.steps_left(hole)).sum()
    }

    /// The holes with the seat's marbles. Empty if it does not play.
    #[inline]
    pub fn marbles(&self, seat: Seat) -> HoleSet {
        self.marbles[seat.index()]
    }

    /// The holes with anyone's marbles.
    #[inline]
    pub fn occupied(&self) -> HoleSet {
        self.occupied
    }

    /// The holes where the seat starts.
    #[inline]
    pub fn start_of(&self, seat: Seat) -> HoleSet {
        self.each.home(seat.opposite())
    }

    /// The holes that the seat must fill.
    #[inline]
    pub fn home_of(&self, seat: Seat) -> HoleSet {
        self.each.home(seat)
    }

    /// Makes a move that is known to be legal, and passes the turn on. [`Game::play`](crate::Game::play) checks first.
    ///
    /// The origin must hold a marble of the seat to move, and the destination must be empty. Nothing tests that, and
    /// any other move leaves a position that is not valid.
    #[inline]
    pub fn apply(&mut self, legal: Move) {
        if let Move::Marble { from, to } = legal {
            for set in [&mut self.marbles[self.turn.index()], &mut self.occupied] {
                set.remove(from);
                set.insert(to);
            }
        }
        self.turn = self.players.after(self.turn);
        self.played = self.played.saturating_add(1);
    }
}
