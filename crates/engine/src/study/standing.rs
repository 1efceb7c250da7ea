//! Who leads, by how much, and with what chance of winning.

use crate::game::Game;
use crate::seat::Seat;

/// Estimates are in hundredths of a move.
const MOVE: i32 = 100;
/// In a duel, a lead of this much makes the odds e to 1: at the very end, and with far to go. Both are fitted to
/// campers' games.
const NARROWEST_SPREAD: i32 = 16;
const WIDEST_SPREAD: i32 = 58;

/// The race as an [`Appraisal`](crate::Appraisal) or a [`Line`](crate::Line) sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    game: Game,
    needs: [i32; 6],
}

impl Standing {
    /// `needs` are the hundredths of a move that each player needs in `game`, in the order of the seats.
    pub fn new(game: &Game, needs: &[u32]) -> Self {
        let mut by_seat = [0; 6];
        for (seat, &need) in game.position().players().seats().iter().zip(needs) {
            by_seat[seat.index()] = need.min(1000 * MOVE as u32) as i32;
        }
        Self { game: *game, needs: by_seat }
    }

    /// The same after a move that [cost](crate::Appraisal::cost) this much, instead of the best.
    #[must_use]
    pub fn after_losing(mut self, cost: u32) -> Self {
        self.needs[self.game.position().turn().index()] += cost.min(1000 * MOVE as u32) as i32;
        self
    }

    /// The hundredths of a move that the seat needs. A team needs as many as the slower of its two.
    pub fn needed(&self, seat: Seat) -> u32 {
        self.side_of(seat).map(|ally| self.needs[ally.index()]).max().unwrap_or(0) as u32
    }

    /// The rival that is furthest ahead. For places, those who have finished are out of the race.
    pub fn best_rival(&self, seat: Seat) -> Option<Seat> {
        self.racers()
            .filter(|&other| !self.game.rules().are_allies(seat, other))
            .min_by_key(|&rival| self.arrival(rival))
    }

    /// The hundredths of a move by which the seat is ahead of its [best rival](Self::best_rival), or if negative
    /// behind. In a duel, being on turn is worth half a move.
    pub fn lead(&self, seat: Seat) -> Option<i32> {
        Some(self.arrival(self.best_rival(seat)?) - self.arrival(seat))
    }

    /// The seat's chance, in percent, of being the next home. It is for players of unknown and unequal strength, whose
    /// lead so far says something about how they will go on. `tamarack-lab reviews` checks it.
    pub fn chance(&self, seat: Seat) -> u32 {
        let Some(first) = self.racers().map(|racer| self.arrival(racer)).min() else { return 0 };
        // The further there is to go, and the more players are in the way, the more can happen.
        let in_duel = WIDEST_SPREAD.min(NARROWEST_SPREAD + 2 * first / MOVE);
        let spread = in_duel * self.game.position().players().count() as i32 / 2;
        let weight = |racer: Seat| decay((self.arrival(racer) - first) as f32 / spread as f32);
        let all: f32 = self.racers().map(weight).sum();
        let own: f32 = self.racers().filter(|&racer| self.game.rules().are_allies(seat, racer)).map(weight).sum();
        (100.0 * own / all + 0.5) as u32
    }

    fn side_of(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let seats = self.game.position().players().seats().iter().copied();
        seats.filter(move |&other| self.game.rules().are_allies(seat, other))
    }

    fn racers(&self) -> impl Iterator<Item = Seat> {
        let seats = self.game.position().players().seats().iter().copied();
        seats.filter(|&seat| !(self.game.rules().places && self.game.has_finished(seat)))
    }

    /// When the seat's side will be home, in rounds from now.
    fn arrival(&self, seat: Seat) -> i32 {
        let (players, turn) = (self.game.position().players(), self.game.position().turn());
        let of_seat = |ally: Seat| {
            let wait = players.round_from(turn).position(|other| other == ally).unwrap_or(0);
            self.needs[ally.index()] + MOVE * wait as i32 / players.count() as i32
        };
        self.side_of(seat).map(of_seat).max().unwrap_or(0)
    }
}

/// Nearly e to the power of `-x`, which `core` lacks.
fn decay(x: f32) -> f32 {
    (0..8).fold(1.0 / (1.0 + x / 256.0), |power, _| power * power)
}
