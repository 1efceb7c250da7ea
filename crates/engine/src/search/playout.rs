//! One plausible way for a game to go on for a few rounds, and the moves that each seat then turns out to need.

use alloc::vec;
use alloc::vec::Vec;

use super::dice::Dice;
use super::limit::{Budget, Stopped};
use super::stakes::Needs;
use super::stand_in::{Luck, StandIn};
use crate::eval::net::{Net, Role, View};
use crate::eval::weights::MOVE;
use crate::game::Game;
use crate::moves::Move;

/// Playouts from one position. Every list is in turn order, starting with the camper.
pub(crate) struct Playouts<'a> {
    game: &'a Game,
    net: &'a Net,
    start: Vec<View>,
    /// Where the playout under way has got to.
    views: Vec<View>,
    stand_ins: Vec<StandIn>,
}

impl<'a> Playouts<'a> {
    /// The camper is the seat to move.
    pub(crate) fn new(game: &'a Game, net: &'a Net) -> Self {
        let position = game.position();
        let start: Vec<View> =
            position.players().round_from(position.turn()).map(|seat| net.view(position, seat)).collect();
        let mut stand_ins = vec![StandIn::for_camper()];
        stand_ins.resize_with(start.len(), StandIn::for_other);
        Self { game, net, views: start.clone(), start, stand_ins }
    }

    /// What the net says straight after the camper's move, without any playout.
    pub(crate) fn first_opinion(&self, play: Move) -> Needs {
        let camper = self.game.position().turn();
        let mut needs = [0; 6];
        for (place, view) in self.start.iter().enumerate() {
            let still_to_move = if place == 0 { 0 } else { MOVE };
            needs[place] = self.net.needed_after(view, Role::Waiting, camper, play) - still_to_move;
        }
        needs
    }

    /// Plays `first`, and goes on until the camper has moved in so many `rounds`. The same `number` brings the same
    /// luck, whatever the first move.
    pub(crate) fn run(&mut self, first: Move, number: u64, rounds: u32, budget: &mut Budget) -> Result<Needs, Stopped> {
        let net = self.net;
        let players = self.start.len();
        let mut game = self.game.after(first);
        let mut needs = self.first_opinion(first);
        let mut dice = Dice::new(number, 0);
        for (start, view) in self.start.iter().zip(&mut self.views) {
            net.play_into(start, view, self.game.position().turn(), first);
        }
        let turns = (rounds as usize - 1) * players;
        for turn in 1..=turns {
            if game.is_over() {
                break;
            }
            let (place, round, seat) = (turn % players, (turn / players) as i32, game.position().turn());
            if game.has_finished(seat) {
                game.play_unchecked(Move::Pass);
                continue;
            }
            // Nobody can come between the camper's move and the next player's.
            let luck = Luck { roll: dice.roll(), cuts_chains: players > 2 && turn > 1 };
            let (play, needed) = self.stand_ins[place].choose(&game, net, &self.views[place], luck, budget)?;
            needs[place] = round * MOVE + needed;
            game.play_unchecked(play);
            // Only the seats that will move again need to know.
            let to_move_again = players.min(turns - turn);
            for later in 1..=to_move_again {
                net.play(&mut self.views[(place + later) % players], seat, play);
            }
            budget.spend(to_move_again)?;
        }
        Ok(needs)
    }
}
