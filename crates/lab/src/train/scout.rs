//! A beam search across the empty board, far wider than a camper has time for.
//!
//! Self-play settles on one way across and never strays far enough to find a shorter one. Games that open with some of
//! the scout's moves show the net positions that it underrates.

use std::collections::HashSet;

use rayon::prelude::*;
use tamarack_engine::lab::{Inputs, Role, legal_moves};
use tamarack_engine::{Hops, Move, Net, Players, Position};

/// A net that needs more moves than this has nothing to show yet.
const LONGEST_CROSSING: usize = 60;

/// How many moves are kept for each place in the beam, since many lead to the same position.
const SPARES: usize = 6;

/// The shortest crossing that it finds by keeping the best `width` positions after each move. Empty if there is none.
pub fn crossing(net: &Net, hops: Hops, width: usize) -> Vec<Move> {
    let mut beam = vec![Position::start(Players::Solo)];
    // For each move and each position after it, the place of the position before and the move from there.
    let mut trail: Vec<Vec<(usize, Move)>> = Vec::new();
    while trail.len() < LONGEST_CROSSING {
        let (mut next, mut links, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for (_, place, play) in best_moves(net, hops, &beam, SPARES * width) {
            let mut position = beam[place];
            position.apply(play);
            if position.marbles(position.turn()) == position.turn().home() {
                return traced_back(&trail, place, play);
            }
            if next.len() < width && seen.insert(shape(&position)) {
                next.push(position);
                links.push((place, play));
            }
        }
        beam = next;
        trail.push(links);
    }
    Vec::new()
}

/// The `count` moves after which the fewest more are needed, best first, each with its position's place in `beam`.
fn best_moves(net: &Net, hops: Hops, beam: &[Position], count: usize) -> Vec<(i32, usize, Move)> {
    let judged = beam.par_iter().enumerate().flat_map_iter(|(place, position)| {
        let (seat, view) = (position.turn(), net.view(position, position.turn()));
        let onward = legal_moves(position, hops).into_iter().filter(move |play| play.advance(seat) >= 0);
        onward.map(move |play| (net.needed_after(&view, Role::Waiting, seat, play), place, play))
    });
    let mut moves: Vec<_> = judged.collect();
    if moves.len() > count {
        moves.select_nth_unstable(count);
        moves.truncate(count);
    }
    moves.sort_unstable();
    moves
}

/// The same number for a position and its mirror image, and for no other.
fn shape(position: &Position) -> u128 {
    let holes = || Inputs::OwnAndRivals.of(position, position.turn());
    let mirrored = holes().map(|hole| 1_u128 << Inputs::OwnAndRivals.mirrored(hole)).sum();
    holes().map(|hole| 1 << hole).sum::<u128>().min(mirrored)
}

fn traced_back(trail: &[Vec<(usize, Move)>], mut place: usize, last: Move) -> Vec<Move> {
    let mut moves = vec![last];
    for links in trail.iter().rev() {
        moves.push(links[place].1);
        place = links[place].0;
    }
    moves.reverse();
    moves
}

#[cfg(test)]
mod tests {
    use tamarack_engine::{Game, Rules};

    use super::*;

    #[test]
    fn the_scouts_moves_cross_the_board() {
        let mut game = Game::new(Position::start(Players::Solo), Rules::default());
        for play in crossing(&Net::built_in(&game), Hops::Classic, 8) {
            game.play(play).unwrap();
        }
        assert!(game.outcome().is_some(), "{}", game.position());
    }
}
