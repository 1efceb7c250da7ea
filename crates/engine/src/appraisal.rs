//! What a move cost, for the review of a game.
//!
//! Hard plays on for a few turns from that move and from its own choice, and the net judges where each line ends.
//! That works alike for any number of players. A line lasts two rounds, or one with three or more players. The cost
//! is the difference between the two lines: in the lead with two players, and otherwise in the moves the mover needs.

use alloc::vec::Vec;

use crate::eval::net::{Net, Role};
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::moves::Move;
use crate::search::{Limit, hard};
use crate::seat::{Players, Seat};

/// The positions that the page lets [`appraise`] evaluate for each move.
pub const REVIEW_NODES: u64 = 300_000;

/// A move that [costs](Appraisal::cost) this much is a mistake. A smaller cost is within the error of the estimate.
pub const MISTAKE: u32 = 100;
/// How many of the costliest moves a review picks out.
pub const MOST_MISTAKES: usize = 3;

/// A camper's view of one move. Estimates are in hundredths of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    /// The better of the move and Hard's choice.
    pub best: Move,
    /// How much worse the move is than that.
    pub cost: u32,
    /// The moves that each player needs before it, in the order of the seats. A finished seat needs none.
    pub needs: Vec<u32>,
}

/// Appraises `played` in about `nodes` positions, with [the game's](Net::name_for) `net`. `None` if it is not legal.
///
/// The strongest camper plays on for a few turns from that move and from its own choice, and the net judges where each
/// line ends. The same arguments always give the same answer.
pub fn appraise(game: &Game, played: Move, nodes: u64, net: &Net) -> Option<Appraisal> {
    { *game }.play(played).ok()?;
    // A third of the effort finds Hard's move, and a third goes to each line.
    let choice = hard(game, 0, Limit::Nodes(nodes / 3), net)?.best;
    let after_played = needs_after(game, played, net, nodes / 3);
    let after_choice = if choice == played { after_played } else { needs_after(game, choice, net, nodes / 3) };

    let (seat, players) = (game.position().turn(), game.position().players());
    // In a crowd, what one move does to the rivals is lost in what they do to each other. A partner's moves
    // count like the mover's own.
    let opposite = match players {
        Players::Two => -1,
        _ => game.rules().teams.into(),
    };
    let lag = |needs: &[i32; 6]| needs[seat.index()] + opposite * needs[seat.opposite().index()];
    let cost = lag(&after_played) - lag(&after_choice);
    let (best, needs) = if cost > 0 { (choice, after_choice) } else { (played, after_played) };
    let hundredths = |estimate: i32| (estimate.max(0) * 100 / MOVE) as u32;
    let needs = players.seats().iter().map(|seat| hundredths(needs[seat.index()])).collect();
    Some(Appraisal { best, cost: hundredths(cost), needs })
}

/// By seat, the moves needed from `start` if play begins with `first`.
fn needs_after(start: &Game, first: Move, net: &Net, nodes: u64) -> [i32; 6] {
    let players = start.position().players();
    // Each line ends with a move of the same player's.
    let replies = if players <= Players::Two { 4 } else { players.count() as u64 };
    let (mut game, mut needs) = (start.after(first), [0; 6]);
    let effort = |game: &Game| if game.has_finished(game.position().turn()) { 0 } else { MOVE };
    needs[start.position().turn().index()] = effort(start);
    for _ in 0..replies {
        let Some(reply) = hard(&game, 0, Limit::Nodes(nodes / replies), net) else { break };
        needs[game.position().turn().index()] += effort(&game);
        game = game.after(reply.best);
    }
    for &seat in players.seats() {
        needs[seat.index()] += still_needed(&game, seat, net);
    }
    needs
}

fn still_needed(game: &Game, seat: Seat, net: &Net) -> i32 {
    let position = game.position();
    let role = if position.players() == Players::Two && position.turn() == seat { Role::ToMove } else { Role::Waiting };
    if game.has_finished(seat) { 0 } else { net.needed(&net.view(position, seat), role).max(MOVE) }
}
