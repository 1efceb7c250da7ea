//! Hard among several rivals: it plays each promising move out for a few rounds, many times, and takes the one that
//! on average leaves it needing the fewest moves, and gives its rivals the least.
//!
//! So many rivals change the board too much for any one line to hold. A search for the best line trusts ladders that
//! will be gone; an average over plausible rivals does not.

use alloc::vec::Vec;

use super::candidates::Candidate;
use super::dice::Dice;
use super::limit::{Budget, Stopped};
use super::onward::for_each_planned_move;
use super::outlook::Outlook;
use crate::eval::distance::{STEP, cost, gain};
use crate::eval::weights::MOVE;
use crate::game::{Game, Outcome};
use crate::movegen::Move;
use crate::position::Position;

/// How many of its own moves the camper makes in a playout.
const ROUNDS: u32 = 4;

/// How many moves get playouts at first. Each time the playouts have doubled, the worst third drops out.
const FIRST_FIELD: usize = 16;
const LAST_FIELD: usize = 3;

/// With a limit of depth, how many playouts a move may get for each ply.
const PLAYOUTS_PER_PLY: u32 = 64;

/// A rival may play a move that seems this much worse than their best.
const VAGUENESS: i32 = 4 * STEP;

/// What the ground that the rivals gain counts for, against the camper's own, in percent.
const RIVALRY: i32 = 75;

/// A rival this far behind the leading one is no threat.
const OUT_OF_IT: i32 = 24 * STEP;

const WHIM: i32 = MOVE / 16;

/// A move in the running.
#[derive(Clone, Copy)]
struct Runner {
    candidate: Candidate,
    /// The moves needed after it: first by the net's opinion, and then by each playout's.
    total: i32,
}

pub(crate) fn choose(start: &Outlook, candidates: &[Candidate], budget: &mut Budget) -> Move {
    let total = |candidate: Candidate| start.needed_after(candidate.play) - candidate.whim(WHIM);
    let mut field: Vec<Runner> =
        candidates.iter().map(|&candidate| Runner { candidate, total: total(candidate) }).collect();
    keep_best(&mut field, FIRST_FIELD);
    let playouts =
        Playouts { start, rounds: ROUNDS.min(budget.max_depth()) as i32, threats: threats(start.game.position()) };
    for number in 1..=PLAYOUTS_PER_PLY * budget.max_depth() {
        // Every move meets the same luck, and a turn counts only if every move has had it.
        let run = |runner: &Runner| {
            let needed = playouts.run(runner.candidate.play, Dice::new(number.into(), 0), budget)?;
            Ok(Runner { total: runner.total + needed - runner.candidate.whim(WHIM), ..*runner })
        };
        let Ok(updated) = field.iter().map(run).collect::<Result<_, Stopped>>() else { break };
        field = updated;
        if number.is_power_of_two() && number >= 4 {
            let count = (field.len() * 2 / 3).max(LAST_FIELD);
            keep_best(&mut field, count);
        }
    }
    keep_best(&mut field, 1);
    field[0].candidate.play
}

fn keep_best(field: &mut Vec<Runner>, count: usize) {
    for place in 0..count.min(field.len()) {
        let best = (place..field.len()).min_by_key(|&index| field[index].total).unwrap_or(place);
        field.swap(place, best);
    }
    field.truncate(count);
}

/// Shares [`RIVALRY`] out by seat: the further ahead a rival is, the more it matters what the camper gives them.
fn threats(position: &Position) -> [i32; 6] {
    let rivals = || position.players().round_from(position.turn()).skip(1);
    let leading = rivals().map(|rival| cost(position, rival)).min().unwrap_or(0);
    let mut threats = [0; 6];
    rivals().for_each(|rival| threats[rival.index()] = (OUT_OF_IT + leading - cost(position, rival)).max(0));
    let total = threats.iter().sum::<i32>().max(1);
    threats.map(|threat| RIVALRY * threat / total)
}

struct Playouts<'a> {
    start: &'a Outlook<'a>,
    rounds: i32,
    threats: [i32; 6],
}

impl Playouts<'_> {
    /// The moves that the camper needs after `first`, if the game goes on in one plausible way, plus what its rivals gain.
    /// The table's units happen to be about the net's.
    fn run(&self, first: Move, mut dice: Dice, budget: &mut Budget) -> Result<i32, Stopped> {
        let (mut outlook, camper) = (self.start.clone(), self.start.game.position().turn());
        let (mut play, mut needed, mut given) = (first, self.start.needed_after(first), 0);
        for made in 0..self.rounds {
            if made > 0 {
                let (best, least) = cheapest(&outlook.game, budget, |play| outlook.needed_after(play))?;
                (play, needed) = (best, least.map_or(needed + MOVE, |least| least + made * MOVE));
            }
            outlook.play(play);
            while outlook.game.outcome().is_none() && outlook.game.position().turn() != camper && made + 1 < self.rounds
            {
                // The net would guess a rival's move no better than the table does, and at several times the price.
                let (rival, luck) = (outlook.game.position().turn(), dice.roll() | 1);
                let fancy = |play: Move| (u64::from(play.to_bits()).wrapping_mul(luck) >> 56) as i32 * VAGUENESS / 256;
                let (reply, _) = cheapest(&outlook.game, budget, |play| fancy(play) - gain(rival, play))?;
                given += gain(rival, reply) * self.threats[rival.index()];
                outlook.play(reply);
            }
            match outlook.game.outcome() {
                Some(Outcome::Win(winner, _)) if winner == camper => return Ok(made * MOVE),
                // Losing early must not look like a way to give less.
                Some(_) => return Ok(needed + MOVE + given * self.rounds / (made + 1) / 100),
                None => {}
            }
        }
        Ok(needed + given / 100)
    }
}

/// The move with the lowest `cost` and that cost, or a pass if no move leads onward.
#[inline]
fn cheapest(game: &Game, budget: &mut Budget, cost: impl Fn(Move) -> i32) -> Result<(Move, Option<i32>), Stopped> {
    let (mut best, mut judged) = (i64::MAX, 0);
    for_each_planned_move(game, |play| {
        best = best.min(i64::from(cost(play)) << 16 | i64::from(play.to_bits()));
        judged += 1;
    });
    budget.spend(judged + 1)?;
    Ok(if judged == 0 { (Move::Pass, None) } else { (Move::from_bits(best as u16), Some((best >> 16) as i32)) })
}
