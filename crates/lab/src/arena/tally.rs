//! What a match came to.

use std::fmt;
use std::ops::Add;

use tamarack_engine::{EndReason, Game, Seat};

#[derive(Clone, Copy, Default)]
pub struct Tally {
    won: u64,
    drawn: u64,
    lost: u64,
    /// Games that the stall rule ended, whoever won.
    stalled: u64,
    /// The moves of whoever won, over all games.
    winners_moves: u64,
    /// The sum of the challenger's places, in games for places.
    places: u64,
}

impl Tally {
    /// The games won and the games lost, with a draw as half of each.
    pub fn points(&self) -> (f64, f64) {
        (self.won as f64 + self.drawn as f64 / 2.0, self.lost as f64 + self.drawn as f64 / 2.0)
    }

    /// One game, from the side of `challenger`.
    pub fn of(game: &Game, challenger: Seat) -> Self {
        let Some(outcome) = game.outcome().filter(|outcome| !outcome.is_draw()) else {
            return Self { drawn: 1, stalled: 1, ..Self::default() };
        };
        let has_won = outcome.is_winner(challenger);
        let place = outcome.places().and_then(|places| places.iter().position(|&seat| seat == challenger));
        Self {
            won: has_won.into(),
            drawn: 0,
            lost: (!has_won).into(),
            stalled: matches!(outcome.reason(), EndReason::Stall | EndReason::Passes).into(),
            places: place.map_or(0, |place| place as u64 + 1),
            winners_moves: game.position().played().div_ceil(game.position().players().count() as u32).into(),
        }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            won: self.won + other.won,
            drawn: self.drawn + other.drawn,
            lost: self.lost + other.lost,
            stalled: self.stalled + other.stalled,
            winners_moves: self.winners_moves + other.winners_moves,
            places: self.places + other.places,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { won, drawn, lost, stalled, winners_moves, places } = *self;
        let games = won + drawn + lost;
        let share = won as f64 / games as f64;
        let (low, high) = wilson_interval(share, games as f64);
        write!(
            f,
            "won {won} of {games}: {:.1}% (95% interval {:.1} to {:.1}); ",
            100.0 * share,
            100.0 * low,
            100.0 * high
        )?;
        write!(f, "{drawn} drawn; {stalled} stalled")?;
        if places > 0 {
            write!(f, "; mean place {:.2}", places as f64 / games as f64)?;
        } else if won + lost > 0 {
            write!(f, "; winners took {:.1} moves", winners_moves as f64 / (won + lost) as f64)?;
        }
        Ok(())
    }
}

/// Unlike the usual plus or minus, this stays honest when a player wins every game.
fn wilson_interval(share: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let pull = Z * Z / games;
    let (centre, reach) = (share + pull / 2.0, Z * ((share * (1.0 - share) + pull / 4.0) / games).sqrt());
    (((centre - reach) / (1.0 + pull)).max(0.0), (centre + reach) / (1.0 + pull))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_shows_its_wilson_interval() {
        let tally = Tally { won: 81, drawn: 2, lost: 17, stalled: 3, winners_moves: 3920, places: 0 };
        let expected = "won 81 of 100: 81.0% (95% interval 72.2 to 87.5); 2 drawn; 3 stalled; winners took 40.0 moves";
        assert_eq!(tally.to_string(), expected);
    }
}
