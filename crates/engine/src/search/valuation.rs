//! What one move is worth, as the moves that each seat then needs. Values of the same effort can be compared.

use alloc::vec::Vec;

use super::candidates::Candidate;
use super::limit::{Budget, Stopped};
use super::memory::Memory;
use super::outlook::Outlook;
use super::phase::Phase;
use super::{beam, crowd, duel, score};
use crate::eval::distance::is_finishing;
use crate::eval::net::{Net, Role};
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::moves::Move;
use crate::seat::{Players, Seat};

/// A race is planned this many moves ahead, and the net judges the rest. Plans to the very end vary by whole moves.
const RACE_HORIZON: u32 = 6;

/// In percent of a cost, and of the way home. Both are fitted to `tamarack-lab costs`.
const MOST_UNDERRATING: i32 = 20;
const ARMIES_MEET: i32 = 30;

/// By seat, the moves needed from the position before the move, in [`MOVE`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Valuation([i32; 6]);

impl Valuation {
    /// How far the mover's side trails its average rival. Only the difference between two moves' means anything.
    ///
    /// A team's seats are added up, so that a wasted move costs as much whichever partner wastes it.
    pub(crate) fn lag(self, game: &Game) -> i32 {
        let is_ally = |&seat: &Seat| game.rules().are_allies(game.position().turn(), seat);
        let (allies, rivals): (Vec<Seat>, Vec<Seat>) = game.unfinished().partition(is_ally);
        let total = |seats: &[Seat]| seats.iter().map(|seat| self.0[seat.index()]).sum::<i32>();
        // The last moves in a crowd are counted exactly, and guesses about the rivals would only blur them.
        if Method::of(game) == Method::Tree && is_finishing(game.position(), game.position().turn()) {
            return total(&allies);
        }
        total(&allies) - total(&rivals) * allies.len() as i32 / rivals.len().max(1) as i32
    }

    /// The hundredths of a move by which this is worse than `better`.
    pub(crate) fn cost_beside(self, better: Self, game: &Game) -> u32 {
        ((self.lag(game) - better.lag(game)).max(0) * (100 + underrating(game)) / MOVE) as u32
    }

    /// In the order of the seats.
    pub(crate) fn in_hundredths(self, game: &Game) -> Vec<u32> {
        let seats = game.position().players().seats().iter();
        seats.map(|seat| (self.0[seat.index()].max(0) * 100 / MOVE) as u32).collect()
    }
}

/// By how many percent a lost tempo costs more here than the net thinks.
///
/// A net learns from games in which everybody has had as many moves, so it credits a seat with some of its rivals'
/// progress. That shows in a duel, until the armies have met.
fn underrating(game: &Game) -> i32 {
    if game.position().players() != Players::Two {
        return 0;
    }
    let marbles = game.position().marbles_each();
    let come = marbles.start_distance() as i32 - game.distance(game.position().turn()) as i32;
    let percent_of_way = 100 * come / (marbles.start_distance() - marbles.home_distance()) as i32;
    (2 * MOST_UNDERRATING * (ARMIES_MEET - percent_of_way) / ARMIES_MEET).clamp(0, MOST_UNDERRATING)
}

/// How the moves of a position are valued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// A duel's search, a ply deeper for each step of effort.
    Search,
    /// Each seat's own best plan, from a beam that is twice as wide for each step.
    Race,
    /// A crowd's search, with twice as many visits for each step.
    Tree,
}

impl Method {
    pub(crate) fn of(game: &Game) -> Self {
        match game.position().players() {
            Players::Solo => Self::Race,
            Players::Two if Phase::of(game) == Phase::Alone => Self::Race,
            Players::Two => Self::Search,
            _ => Self::Tree,
        }
    }

    /// Only a search can be interrupted and taken up again, so the others stop at about a third of a million nodes.
    pub(crate) fn most_effort(self) -> u32 {
        match self {
            Self::Search => 30,
            Self::Race | Self::Tree => 9,
        }
    }

    /// `play` is legal.
    pub(crate) fn value(
        self,
        game: &Game,
        play: Move,
        effort: u32,
        net: &Net,
        memory: &mut Memory,
        budget: &mut Budget,
    ) -> Result<Valuation, Stopped> {
        match self {
            Self::Search => by_search(game, play, effort + 2, net, memory, budget),
            Self::Race => by_race(game, play, 1 << effort, net, budget),
            Self::Tree => crowd::forecast(game, play, 4 << effort, net, budget).map(Valuation),
        }
    }
}

fn by_search(
    game: &Game,
    play: Move,
    depth: u32,
    net: &Net,
    memory: &mut Memory,
    budget: &mut Budget,
) -> Result<Valuation, Stopped> {
    let (seat, rival) = (game.position().turn(), game.position().turn().opposite());
    let lead = duel::score_of(game, play, depth, net, memory, budget)?;
    let mut needs = [0; 6];
    if score::is_decided(lead) {
        // The search knows who wins, but not by how much.
        needs = by_race(game, play, 8, net, budget)?.0;
        let (own, rivals) = (needs[seat.index()], needs[rival.index()]);
        if lead > 0 {
            needs[rival.index()] = rivals.max(own);
        } else {
            needs[seat.index()] = own.max(rivals + MOVE);
        }
        return Ok(Valuation(needs));
    }
    let guess = |seat: Seat, role| net.needed(&net.view(game.position(), seat), role);
    let mean = guess(seat, Role::ToMove).midpoint(guess(rival, Role::Waiting));
    // With equal needs, the mover leads by half a move.
    let gap = lead - MOVE / 2;
    needs[seat.index()] = (mean - gap / 2).max(MOVE).max(MOVE - gap);
    needs[rival.index()] = needs[seat.index()] + gap;
    Ok(Valuation(needs))
}

fn by_race(game: &Game, play: Move, width: usize, net: &Net, budget: &mut Budget) -> Result<Valuation, Stopped> {
    let seat = game.position().turn();
    let mut needs = [0; 6];
    needs[seat.index()] = needed_alone(game, &[play], width, net, budget)?;
    if game.position().players() == Players::Two {
        let rivals = Game::new(game.position().with_turn(seat.opposite()), game.rules());
        needs[seat.opposite().index()] = needed_alone(&rivals, &rivals.legal_moves(), width.min(16), net, budget)?;
    }
    Ok(Valuation(needs))
}

/// What the seat to move needs if it begins with one of `firsts`, and the others stand still.
fn needed_alone(game: &Game, firsts: &[Move], width: usize, net: &Net, budget: &mut Budget) -> Result<i32, Stopped> {
    let outlook = Outlook::new(game, net);
    let firsts: Vec<Candidate> = firsts.iter().map(|&play| Candidate::plain(play)).collect();
    let planned = beam::needed(&outlook, &firsts, width, RACE_HORIZON, budget)?;
    Ok(planned.unwrap_or_else(|| MOVE + outlook.needed_after(firsts[0].play).max(MOVE)))
}
