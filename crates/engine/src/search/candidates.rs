//! The moves that any camper allows itself. Before the search, they are narrowed down in this order:
//!
//! 1. Win or finish at once. Otherwise do not lose at once, and do not let the next player win or finish by the
//!    30-move rule or the stall rule.
//! 2. Leave a way out for each marble that must leave the camper's home: a partner's, and under all-ten anyone's.
//! 3. Walk the last marbles out of the start before the 30-move rule applies, and out of a nearly full home that they
//!    block.
//! 4. In any game but teams and the classic duel, keep out of a home at the side once three of its owner's marbles
//!    are in.
//! 5. After six rounds without progress by anyone, make some.

use alloc::vec::Vec;

use super::dice::Dice;
use super::traps::Traps;
use super::verdict::verdict_for;
use crate::game::{Game, Verdict};
use crate::hole::Hole;
use crate::holeset::HoleSet;
use crate::movegen::MoveGenerator;
use crate::moves::Move;
use crate::outcome::EndReason;
use crate::rules::HomeRule;
use crate::seat::{Players, Seat};

/// After this many rounds without progress by anyone, a camper makes some if it can, even if that helps a rival.
const STANDOFF_ROUNDS: u32 = 6;

/// A move at the root of a search.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) play: Move,
    /// What the camper adds to the move's score, by taste or by mistake.
    pub(crate) liking: i32,
    luck: u32,
}

impl Candidate {
    /// A move for which there is no whim.
    pub(crate) fn plain(play: Move) -> Self {
        Self { play, liking: 0, luck: 0 }
    }

    /// The camper's seeded liking for this move, from 0 up to `range`. Added to scores, it varies the games.
    pub(crate) fn whim(self, range: i32) -> i32 {
        ((self.luck & 0xffff) as i32 * range) >> 16
    }

    /// A seeded number below 100 that has nothing to do with the whim.
    pub(crate) fn percentile(self) -> u32 {
        ((self.luck >> 16) * 100) >> 16
    }
}

/// The moves worth searching. There is always one, in a game that is not over.
pub(crate) fn candidates(game: &Game, seed: u64) -> Vec<Candidate> {
    let (seat, mut moves) = (game.position().turn(), game.legal_moves());
    keep_lowest(&mut moves, &|play| danger(game, play) as usize);
    if !intruders(game, seat).is_empty() {
        keep_lowest(&mut moves, &|play| marbles_shut_in(&game.after(play), seat));
    }
    let overdue = overdue_marbles(game, seat);
    let hurries =
        |play: Move| matches!(play, Move::Marble { from, .. } if overdue.contains(from) && play.advance(seat) > 0);
    keep_lowest(&mut moves, &|play| usize::from(!hurries(play)));
    let traps = Traps::at_the_side(game);
    keep_lowest(&mut moves, &|play| traps.depth_after(game, play));
    if game.idle_moves() >= STANDOFF_ROUNDS * game.position().players().count() as u32 {
        keep_lowest(&mut moves, &|play| usize::from(game.after(play).idle_moves() > 0));
    }
    let mut dice = Dice::new(seed, game.position().played().into());
    moves.into_iter().map(|play| Candidate { play, liking: 0, luck: dice.roll() as u32 }).collect()
}

/// Keeps those of `moves` with the least `fault`, so never none.
pub(crate) fn keep_lowest<T: Copy>(moves: &mut Vec<T>, fault: &dyn Fn(T) -> usize) {
    let faults: Vec<usize> = moves.iter().map(|&play| fault(play)).collect();
    let (lowest, mut faults) = (faults.iter().min(), faults.iter());
    moves.retain(|_| faults.next() == lowest);
}

/// What a move leads to at once, from the best to the worst.
enum Danger {
    Win,
    None,
    /// The next player can finish or win by the 30-move rule or the stall rule. Bringing every marble home is no gift,
    /// and preventing that by any means would be spoiling.
    Gift,
    /// A rival has finished, and the game goes on.
    Setback,
    Loss,
}

fn danger(game: &Game, play: Move) -> Danger {
    let (seat, mut after) = (game.position().turn(), game.after(play));
    let is_rival = |other: Seat| !game.rules().are_allies(seat, other);
    // The rivals that have finished since the move was made, and why.
    let finishes = |later: &Game| later.finishes().skip(game.finishes().len()).filter(|&(other, _)| is_rival(other));
    while !after.is_over() && after.has_finished(after.position().turn()) {
        after.play_unchecked(Move::Pass);
    }
    // Nobody needs to be kept from filling a third player's home.
    let is_next_side = |other: Seat| game.rules().are_allies(after.position().turn(), other);
    let is_gift = |reply| {
        let later = after.after(reply);
        matches!(verdict_for(&later, seat), Some(Verdict::Win(winner, EndReason::Stall)) if winner != seat)
            || finishes(&later).any(|(other, reason)| reason == EndReason::FullHome && is_next_side(other))
    };
    match (after.verdict(), verdict_for(&after, seat)) {
        // To finish is no use if the partner has not, and the same move ends the game for the rivals.
        (Some(Verdict::Win(winner, _)), _) if game.rules().teams && is_rival(winner) => Danger::Loss,
        (_, Some(Verdict::Win(winner, _))) if winner == seat => Danger::Win,
        (_, Some(Verdict::Win(..))) => Danger::Loss,
        _ if finishes(&after).next().is_some() => Danger::Setback,
        (None, _) if after.may_end_next_move() && after.legal_moves().into_iter().any(is_gift) => Danger::Gift,
        _ => Danger::None,
    }
}

/// The marbles that must leave the home of `owner` before it can finish: a partner's, and under all-ten anyone's.
fn intruders(game: &Game, owner: Seat) -> HoleSet {
    let position = game.position();
    let unwanted = match game.rules().home {
        HomeRule::AllTen => position.occupied() - position.marbles(owner),
        HomeRule::Thirty if game.rules().teams => position.marbles(owner.opposite()),
        HomeRule::Thirty => HoleSet::EMPTY,
    };
    unwanted & position.home_of(owner)
}

/// The intruders in `seat`'s home that could move outwards if its own marbles were not in the way.
fn marbles_shut_in(game: &Game, seat: Seat) -> usize {
    let others = game.position().occupied() - game.position().marbles(seat);
    let (actual, unhindered) = (game.generator(), MoveGenerator::new(others, game.rules().hops));
    let open = *game.rules().open_to(seat);
    let leads_out = |from: Hole, to: HoleSet| (to & open).iter().any(|to| seat.steps_left(to) > seat.steps_left(from));
    let is_shut_in =
        |&hole: &Hole| leads_out(hole, unhindered.steps(hole)) && !leads_out(hole, actual.destinations(hole));
    intruders(game, seat).iter().filter(is_shut_in).count()
}

/// The marbles in others' homes that must get going: those still in the start once there are only just enough moves to
/// walk them out before the 30-move rule applies, and those that keep the owner from finishing.
fn overdue_marbles(game: &Game, seat: Seat) -> HoleSet {
    let (position, players, each) = (game.position(), game.position().players(), game.position().marbles_each());
    let in_start = position.marbles(seat) & position.start_of(seat);
    let steps_out: u32 = in_start.iter().map(|hole| each.reach() + 1 - hole.steps_to(seat.tip())).sum();
    let is_late = position.played() / players.count() as u32 >= each.home_rule_turns().saturating_sub(steps_out);
    let mut overdue = if is_late && players != Players::Solo { in_start } else { HoleSet::EMPTY };
    for other in players.round_from(seat).skip(1) {
        if (position.home_of(other) - position.marbles(other)).len() <= 3 {
            overdue = overdue | (position.marbles(seat) & intruders(game, other));
        }
    }
    overdue
}
