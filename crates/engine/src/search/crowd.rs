//! Among several rivals: each promising move is played out for a few rounds, many times, and the one that costs least
//! on average is taken.
//!
//! So many rivals change the board too much for any one line to hold. A search for the best line trusts ladders that
//! will be gone; an average over plausible rivals does not.
//!
//! A playout lasts three rounds. The camper follows the net, and the rivals do so roughly. Ground gained at once earns
//! a little extra, since a crowd spoils plans. The worse half of the moves drops out each time the playouts
//! double, and the contest is repeated more thoroughly while there is time.

use alloc::vec;
use alloc::vec::Vec;

use super::candidates::Candidate;
use super::dice::Dice;
use super::limit::{Budget, Stopped};
use super::playout::Playouts;
use crate::eval::net::Net;
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::moves::Move;

/// How many of its own moves the camper makes in a playout.
const ROUNDS: u32 = 3;

/// How many moves enter each contest, and how many playouts each gets before the worse half drops out and the playouts
/// double. Nobody knows how much time there is, so each contest is more thorough than the last, and builds on it.
const CONTESTS: [(usize, usize); 9] =
    [(8, 2), (10, 4), (12, 8), (12, 16), (12, 32), (16, 64), (16, 128), (16, 256), (16, 512)];

/// How many playouts the net's first opinion of a move counts as.
const FIRST_OPINION: i32 = 2;

const WHIM: i32 = MOVE / 16;

/// What each step gained now is worth on top of its merit. Playouts count on chains that a crowd often spoils first.
const STEP_IN_HAND: i32 = 20;

/// A move in the running.
struct Entrant {
    play: Move,
    liking: i32,
    /// Its total cost after no playout, after one, and so on.
    totals: Vec<i32>,
}

impl Entrant {
    /// Every move meets the same luck in its first playout, in its second, and so on.
    fn catch_up(&mut self, count: usize, playouts: &mut Playouts, budget: &mut Budget) -> Result<(), Stopped> {
        for number in self.totals.len()..=count {
            let cost = playouts.run(self.play, Dice::new(number as u64, 0), budget)?;
            self.totals.push(self.totals[number - 1] + cost - self.liking);
        }
        Ok(())
    }
}

pub(crate) fn choose(game: &Game, candidates: &[Candidate], net: &Net, budget: &mut Budget) -> Move {
    let mut playouts = Playouts::new(game, net, ROUNDS.min(budget.max_depth()));
    let enter = |candidate: &Candidate| {
        let in_hand = STEP_IN_HAND * candidate.play.advance(game.position().turn());
        let (play, liking) = (candidate.play, candidate.liking + candidate.whim(WHIM) + in_hand);
        Entrant { play, liking, totals: vec![FIRST_OPINION * (playouts.first_opinion(play) - liking)] }
    };
    let mut entrants: Vec<Entrant> = candidates.iter().map(enter).collect();
    entrants.sort_by_key(|entrant| entrant.totals[0]);
    let (mut best, mut most_playouts) = (entrants[0].play, 0);
    // With a limit of depth, there is a contest for every two plies.
    for (size, mut count) in CONTESTS.into_iter().take(budget.max_depth().div_ceil(2) as usize) {
        let mut field: Vec<&mut Entrant> = entrants.iter_mut().take(size).collect();
        while field.len() > 1 {
            if field.iter_mut().try_for_each(|entrant| entrant.catch_up(count, &mut playouts, budget)).is_err() {
                return best;
            }
            field.sort_by_key(|entrant| entrant.totals[count]);
            if count >= most_playouts {
                (best, most_playouts) = (field[0].play, count);
            }
            field.truncate(field.len() / 2);
            count *= 2;
        }
    }
    best
}
