//! What a seat plays for: a win, its team's win, or the best place that is left.

use crate::eval::weights::MOVE;
use crate::game::{Game, Verdict};
use crate::outcome::EndReason;
use crate::seat::Seat;

/// The moves that each seat needs after its next one, in [`MOVE`]s, in turn order from the seat to move.
pub(crate) type Needs = [i32; 6];

/// The verdict on the seat's own race. Where the game goes on after a finish, to finish is to win.
#[inline]
pub(crate) fn verdict_for(game: &Game, seat: Seat) -> Option<Verdict> {
    if game.rules().plays_on() { verdict_among_finishers(game, seat) } else { game.verdict() }
}

/// Whether the seat has won its own race.
#[inline]
pub(crate) fn has_won(game: &Game, seat: Seat) -> bool {
    matches!(verdict_for(game, seat), Some(Verdict::Win(winner, _)) if winner == seat)
}

fn verdict_among_finishers(game: &Game, seat: Seat) -> Option<Verdict> {
    if let Some((_, reason)) = game.finishes().find(|&(finished, _)| finished == seat) {
        return Some(Verdict::Win(seat, reason));
    }
    match game.verdict()? {
        Verdict::Win(winner, reason) if game.rules().are_allies(winner, seat) => Some(Verdict::Win(seat, reason)),
        _ if game.rules().places && !game.has_ended_at_home() => {
            game.nearest_unfinished().map(|leader| Verdict::Win(leader, EndReason::Stall))
        }
        verdict => Some(verdict),
    }
}

/// How far the side of the seat to move trails those whom it must beat, in [`MOVE`]s, if each seat has these `needs`.
///
/// A team is as quick as the slower of its seats. To win, a side must beat the quickest of the others, and for places
/// each rival counts alike. Nobody knows yet who will be quickest or slowest, so a near second counts too.
pub(crate) fn lag(game: &Game, needs: &Needs) -> i32 {
    let rules = game.rules();
    let racing = of_those_racing(game, needs);
    let doubt = doubt(racing.iter().flatten().copied().min().unwrap_or(0));
    let sides = game.position().players().count() / if rules.teams { 2 } else { 1 };
    let side = |place: usize| {
        let partner = if rules.teams { racing[place + sides] } else { None };
        racing[place].into_iter().chain(partner).reduce(|one, other| soft_max(one, other, doubt))
    };
    let rivals = (1..sides).filter_map(side);
    let to_beat = if rules.places {
        rivals.clone().sum::<i32>().checked_div(rivals.count() as i32)
    } else {
        rivals.reduce(|one, other| soft_min(one, other, doubt))
    };
    side(0).unwrap_or(0) - to_beat.unwrap_or(0)
}

fn of_those_racing(game: &Game, needs: &Needs) -> [Option<i32>; 6] {
    let mut racing = [None; 6];
    for (place, seat) in game.position().players().round_from(game.position().turn()).enumerate() {
        if !game.has_finished(seat) {
            racing[place] = Some(needs[place]);
        }
    }
    racing
}

/// How far luck may yet move an estimate. It adds up as the square root of the moves that are `left`.
fn doubt(left: i32) -> i32 {
    (left.max(MOVE) * MOVE).isqrt()
}

/// The lesser of two estimates, and a little less if they are within `doubt` of each other.
fn soft_min(one: i32, other: i32, doubt: i32) -> i32 {
    one.min(other) - (doubt - (one - other).abs()).max(0).pow(2) / (4 * doubt)
}

fn soft_max(one: i32, other: i32, doubt: i32) -> i32 {
    -soft_min(-one, -other, doubt)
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

    fn lag_in(game: &Game, moves: &[i32]) -> i32 {
        lag(game, &core::array::from_fn(|place| moves.get(place).map_or(0, |moves| moves * MOVE)))
    }

    fn start(players: Players, rules: Rules) -> Game {
        Game::new(Position::start(players), rules)
    }

    #[test]
    fn a_seat_races_its_quickest_rival_and_minds_a_near_second() {
        let three = start(Players::Three, Rules::default());
        assert_eq!(lag_in(&start(Players::Solo, Rules::default()), &[7]), 7 * MOVE);
        assert_eq!(lag_in(&three, &[10, 20, 8]), 2 * MOVE);
        assert!((2 * MOVE + 1..3 * MOVE).contains(&lag_in(&three, &[10, 9, 8])));
    }

    #[test]
    fn for_places_each_rival_counts_alike() {
        let game = start(Players::Three, Rules { places: true, ..Rules::default() });
        assert_eq!(lag_in(&game, &[10, 20, 8]), -4 * MOVE);
    }

    #[test]
    fn a_team_is_as_quick_as_its_slower_seat() {
        assert_eq!(lag_in(&start(Players::Four, teams()), &[4, 9, 12, 15]), -3 * MOVE);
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
        assert_eq!(lag_in(&game, &[9, 5, 30, 2]), 4 * MOVE);
    }
}
