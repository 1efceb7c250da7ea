//! Among several rivals: each promising move is played out for a few rounds, many times, and the one that leaves the
//! camper furthest ahead on average is taken.
//!
//! So many rivals change the board too much for any one line to hold. A search for the best line trusts ladders that
//! will be gone; an average over plausible rivals does not.
//!
//! The worse half of the moves drops out each time the playouts double, and the contest is repeated more thoroughly
//! while there is time. The first playouts last three rounds, and later ones up to five.

use alloc::vec;
use alloc::vec::Vec;

use super::candidates::Candidate;
use super::limit::{Budget, Stopped};
use super::playout::Playouts;
use super::stakes::lag;
use crate::eval::net::Net;
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::moves::Move;

/// How many moves enter each contest, and how many playouts each gets before the worse half drops out and the playouts
/// double. Nobody knows how much time there is, so each contest is more thorough than the last, and builds on it.
const CONTESTS: [(usize, usize); 9] =
    [(8, 2), (10, 4), (12, 8), (12, 16), (12, 32), (16, 64), (16, 128), (16, 256), (16, 512)];

/// How many playouts the net's first opinion of a move counts as.
const FIRST_OPINION: i32 = 4;

const WHIM: i32 = MOVE / 16;

/// A move in the running.
struct Entrant {
    play: Move,
    liking: i32,
    /// Its total lag after no playout, after one, and so on.
    totals: Vec<i32>,
}

impl Entrant {
    fn catch_up(
        &mut self,
        count: usize,
        game: &Game,
        playouts: &mut Playouts,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        for number in self.totals.len()..=count {
            let rounds = rounds_of(number).min(budget.max_depth());
            let needs = playouts.run(self.play, number as u64, rounds, budget)?;
            self.totals.push(self.totals[number - 1] + lag(game, &needs) - self.liking);
        }
        Ok(())
    }
}

/// How many moves the camper makes in its playout with this `number`. Longer ones see more, but it takes many to even
/// out their luck.
fn rounds_of(number: usize) -> u32 {
    match number {
        ..=32 => 3,
        33..=128 => 4,
        _ => 5,
    }
}

pub(crate) fn choose(game: &Game, candidates: &[Candidate], net: &Net, budget: &mut Budget) -> Move {
    let mut playouts = Playouts::new(game, net);
    let enter = |candidate: &Candidate| {
        let (play, liking) = (candidate.play, candidate.liking + candidate.whim(WHIM));
        Entrant { play, liking, totals: vec![FIRST_OPINION * (lag(game, &playouts.first_opinion(play)) - liking)] }
    };
    let mut entrants: Vec<Entrant> = candidates.iter().map(enter).collect();
    entrants.sort_by_key(|entrant| entrant.totals[0]);
    let (mut best, mut most_playouts) = (entrants[0].play, 0);
    // With a limit of depth, there is a contest for every two plies.
    for (size, mut count) in CONTESTS.into_iter().take(budget.max_depth().div_ceil(2) as usize) {
        let mut field: Vec<&mut Entrant> = entrants.iter_mut().take(size).collect();
        while field.len() > 1 {
            let heat = field.iter_mut().try_for_each(|entrant| entrant.catch_up(count, game, &mut playouts, budget));
            // A heat that was cut short counts too, if the best move so far got through it.
            field.retain(|entrant| entrant.totals.len() > count);
            field.sort_by_key(|entrant| entrant.totals[count]);
            if count >= most_playouts && (heat.is_ok() || field.iter().any(|entrant| entrant.play == best)) {
                (best, most_playouts) = (field[0].play, count);
            }
            if heat.is_err() {
                return best;
            }
            field.truncate(field.len() / 2);
            count *= 2;
        }
    }
    best
}
