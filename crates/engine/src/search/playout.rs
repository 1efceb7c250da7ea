//! One plausible way for a game to go on for a few rounds, and what it costs the camper.
//!
//! A cost is the moves that the camper's side needs less those that its rivals need, in [`MOVE`]s.

use alloc::vec::Vec;

use super::dice::Dice;
use super::limit::{Budget, Stopped};
use super::onward::for_each_onward_move;
use super::stakes::{has_won, shares};
use crate::eval::net::{Net, Role, View};
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::moves::Move;

/// A rival may play a move that seems this much worse than their best.
const VAGUENESS: i32 = MOVE / 2;

/// Playouts from one position. Every list is in turn order, starting with the camper.
pub(crate) struct Playouts<'a> {
    game: &'a Game,
    net: &'a Net,
    /// How many moves the camper makes in each.
    rounds: u32,
    start: Vec<View>,
    /// Where the playout under way has got to.
    views: Vec<View>,
    /// What each seat's needs count for, in percent.
    shares: Vec<i32>,
}

impl<'a> Playouts<'a> {
    /// The camper is the seat to move.
    pub(crate) fn new(game: &'a Game, net: &'a Net, rounds: u32) -> Self {
        let position = game.position();
        let start: Vec<View> =
            position.players().round_from(position.turn()).map(|seat| net.view(position, seat)).collect();
        let needs: Vec<i32> = start.iter().map(|view| net.needed(view, Role::Waiting)).collect();
        let shares = shares(game, &needs);
        Self { game, net, rounds, views: start.clone(), start, shares }
    }

    /// The cost of a move without any playout.
    pub(crate) fn first_opinion(&self, play: Move) -> i32 {
        let camper = self.game.position().turn();
        self.cost(self.start.iter().map(|view| self.net.needed_after(view, Role::Waiting, camper, play)))
    }

    /// The cost of `first`, if everyone then plays what the net likes for them, the rivals only roughly.
    pub(crate) fn run(&mut self, first: Move, dice: Dice, budget: &mut Budget) -> Result<i32, Stopped> {
        let needs = self.needs_after(first, dice, budget)?;
        Ok(self.cost(needs))
    }

    /// The moves that each seat needs after `first`, by one playout.
    pub(crate) fn needs_after(
        &mut self,
        first: Move,
        mut dice: Dice,
        budget: &mut Budget,
    ) -> Result<[i32; 6], Stopped> {
        let (mut game, net, players, mut needs) = (self.game.after(first), self.net, self.start.len(), [0; 6]);
        for ((start, view), needed) in self.start.iter().zip(&mut self.views).zip(&mut needs) {
            net.play_into(start, view, self.game.position().turn(), first);
            *needed = net.needed(view, Role::Waiting);
        }
        for turn in 1..=(self.rounds as usize - 1) * players {
            if game.is_over() {
                break;
            }
            let (place, round, seat) = (turn % players, (turn / players) as i32, game.position().turn());
            if game.has_finished(seat) {
                game.play_unchecked(Move::Pass);
                continue;
            }
            let (view, luck) = (&self.views[place], if place == 0 { 0 } else { dice.roll() | 1 });
            let error = |play: Move| (u64::from(play.to_bits()).wrapping_mul(luck) >> 56) as i32 * VAGUENESS / 256;
            let play = cheapest(&game, budget, |play| net.needed_after(view, Role::Waiting, seat, play) + error(play))?;
            self.views.iter_mut().for_each(|view| net.play(view, seat, play));
            game.play_unchecked(play);
            // Being first is worth a move more than being home.
            let left =
                if has_won(&game, seat) { -MOVE } else { net.needed(&self.views[place], Role::Waiting).max(MOVE) };
            needs[place] = round * MOVE + left;
        }
        Ok(needs)
    }

    fn cost(&self, needs: impl IntoIterator<Item = i32>) -> i32 {
        needs.into_iter().zip(&self.shares).map(|(needed, share)| needed * share).sum::<i32>() / 100
    }
}

/// The move with the lowest `cost`, or a pass if no move leads onward.
#[inline]
fn cheapest(game: &Game, budget: &mut Budget, cost: impl Fn(Move) -> i32) -> Result<Move, Stopped> {
    let (mut best, mut judged) = (i64::MAX, 0);
    for_each_onward_move(game, game.position().turn(), |play| {
        best = best.min(i64::from(cost(play)) << 16 | i64::from(play.to_bits()));
        judged += 1;
    });
    budget.spend(judged + 1)?;
    Ok(if judged == 0 { Move::Pass } else { Move::from_bits(best as u16) })
}
