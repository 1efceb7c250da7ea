//! A game with its players, and whose turn it is or was.

use tamarack_engine::{Outcome, Players, Record, Seat};

use super::history::{History, Turn, hops_in};
use super::seating::Seating;

#[derive(Clone, Debug)]
pub struct Table {
    pub history: History,
    pub seating: Seating,
}

impl Table {
    pub fn new(record: &Record, seating: Seating) -> Self {
        Self { history: History::replay(record), seating }
    }

    pub fn players(&self) -> Players {
        self.history.start().position().players()
    }

    /// The result, once its last move has been shown.
    pub fn outcome(&self) -> Option<Outcome> {
        self.history.shown().outcome()
    }

    /// The person whose win has just ended the game. In a game for places, that was cheered long ago.
    pub fn cheered(&self) -> Option<Seat> {
        let game = self.history.shown();
        self.seating
            .people()
            .find(|&seat| game.outcome().is_some_and(|outcome| outcome.is_winner(seat)) && !game.rules().places)
    }

    /// The seat whose turn it is, once everything before it has been shown.
    pub fn on_turn(&self) -> Option<Seat> {
        let is_open = self.history.showing().is_none() && self.outcome().is_none() && !self.history.is_full();
        is_open.then(|| self.history.shown().position().turn())
    }

    pub fn person_on_turn(&self) -> Option<Seat> {
        self.on_turn().filter(|&seat| self.seating.is_person(seat))
    }

    /// Whether somebody at this device chose the turn's move. A pass is forced.
    pub fn is_chosen_here(&self, turn: &Turn) -> bool {
        self.seating.is_person(turn.seat) && !turn.is_pass()
    }

    /// The place of the last move that somebody at this device chose.
    pub fn last_chosen_here(&self) -> Option<usize> {
        self.history.turns().iter().rposition(|turn| self.is_chosen_here(turn))
    }

    /// Whether the rest of the game is the campers' alone.
    pub fn has_only_campers_left(&self) -> bool {
        let (game, mut players) = (self.history.shown(), self.seating.players.iter());
        game.outcome().is_none()
            && players.all(|player| player.controller.camper().is_some() || game.has_finished(player.seat))
    }

    /// The turns that have been shown since whoever is next at this device last moved.
    pub fn recent_turns(&self) -> &[Turn] {
        let turns = self.history.shown_turns();
        let is_watching =
            self.history.shown_turns().iter().any(|turn| turn.is_silent && turn.seat == self.seating.owner);
        match self.seating.has_friends() || is_watching {
            true => self.last_round(),
            false => turns.rsplit(|turn| self.is_chosen_here(turn)).next().unwrap_or_default(),
        }
    }

    /// The place of the game's longest chain. Of equals, it is the first that a person made.
    pub fn best_chain(&self) -> Option<usize> {
        let chains = self.history.turns().iter().enumerate().filter(|(_, turn)| hops_in(&turn.route) >= 2).rev();
        chains.max_by_key(|(_, turn)| (hops_in(&turn.route), self.is_chosen_here(turn))).map(|(place, _)| place)
    }

    /// The turns that have been shown since the seat on turn had its last.
    pub fn last_round(&self) -> &[Turn] {
        let turns = self.history.shown_turns();
        &turns[turns.len().saturating_sub(self.players().count() - 1)..]
    }
}
