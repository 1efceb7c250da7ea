//! What a seat in a crowd plays for: to get home before its average rival.
//!
//! That holds even where only the first place counts. Playing against the leader, or for the chance of winning, won no
//! more games.

use alloc::vec::Vec;

use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::seat::Seat;

/// The moves that each seat needs, in [`MOVE`]s, by its index.
pub(crate) type Needs = [i32; 6];

/// A partner that needs this much less than the other may yet turn out to be the slower.
const NEAR_PARTNER: i32 = 4 * MOVE;

/// Who races whom.
pub(crate) struct Stakes {
    /// The sides that still race. A side of one seat has that seat twice, and so has a team whose other seat is home.
    sides: Vec<[Seat; 2]>,
}

impl Stakes {
    pub(crate) fn of(game: &Game) -> Self {
        let has_partner = |seat: Seat| game.rules().teams && !game.has_finished(seat.opposite());
        let sides = game.unfinished().map(|seat| [seat, if has_partner(seat) { seat.opposite() } else { seat }]);
        Self { sides: sides.filter(|[one, other]| one <= other).collect() }
    }

    /// How far the side of `seat` trails the average of its rivals, in [`MOVE`]s, if each seat has these `needs`.
    #[inline]
    pub(crate) fn lag(&self, seat: Seat, needs: &Needs) -> i32 {
        let (mut own, mut rivals) = (0, 0);
        for &[one, other] in &self.sides {
            let needed =
                if one == other { needs[one.index()] } else { of_team(needs[one.index()], needs[other.index()]) };
            if seat == one || seat == other {
                own = needed;
            } else {
                rivals += needed;
            }
        }
        own - rivals / (self.sides.len() as i32 - 1).max(1)
    }
}

/// A team is as quick as the slower of its seats. Nobody knows yet which that will be, so a near second counts too.
fn of_team(one: i32, other: i32) -> i32 {
    one.max(other) + (NEAR_PARTNER - (one - other).abs()).max(0).pow(2) / (4 * NEAR_PARTNER)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hole::Hole;
    use crate::marbles::Marbles;
    use crate::position::Position;
    use crate::rules::Rules;
    use crate::seat::Players;

    fn teams() -> Rules {
        Rules { teams: true, ..Rules::default() }
    }

    /// For the seat to move, if the seats need so many `moves` in turn order from it.
    fn lag_in(game: &Game, moves: &[i32]) -> i32 {
        let (mover, mut needs) = (game.position().turn(), [0; 6]);
        for (seat, moves) in game.position().players().round_from(mover).zip(moves) {
            needs[seat.index()] = moves * MOVE;
        }
        Stakes::of(game).lag(mover, &needs)
    }

    fn start(players: Players, rules: Rules) -> Game {
        Game::new(Position::start(players), rules)
    }

    #[test]
    fn a_seat_races_the_average_of_its_rivals() {
        assert_eq!(lag_in(&start(Players::Solo, Rules::default()), &[7]), 7 * MOVE);
        assert_eq!(lag_in(&start(Players::Three, Rules::default()), &[10, 20, 8]), -4 * MOVE);
    }

    #[test]
    fn a_team_is_as_quick_as_its_slower_seat_and_minds_a_near_second() {
        let game = start(Players::Four, teams());
        assert_eq!(lag_in(&game, &[4, 9, 12, 15]), -3 * MOVE);
        assert!((-3 * MOVE + 1..-2 * MOVE).contains(&lag_in(&game, &[11, 9, 12, 15])));
    }

    #[test]
    fn a_finished_seat_counts_for_nothing() {
        let start = Position::start_with(Players::Four, Marbles::Six).unwrap();
        let [finisher, mover, _, partner, ..] = Seat::ALL;
        let centre = Hole::from_index(Hole::COUNT / 2);
        let seat_at = |hole: Hole| match start.seat_at(hole) {
            Some(seat) if seat == finisher => None,
            Some(seat) if seat == partner => Some(finisher),
            None if hole.steps_to(centre) == 1 => Some(partner),
            other => other,
        };
        let mut game = Game::new(Position::try_new(seat_at, mover, 0).unwrap(), teams());
        game.play(game.moves()[0]).unwrap();
        assert!(game.has_finished(finisher) && game.position().turn() == partner);
        assert_eq!(lag_in(&game, &[9, 6, 30, 2]), 3 * MOVE);
    }
}
