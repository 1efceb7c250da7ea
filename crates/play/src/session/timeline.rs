//! A match with a second cursor: besides what has been decided, what has been shown.

use tamarack_engine::{Game, Move};
use tamarack_table::{Event, Match, Refusal, Turn, TurnKind};

/// Campers and saves follow the decided game, so campers think while marbles still fly. Everything that the player
/// sees and hears follows the shown game.
#[derive(Clone, Debug)]
pub struct Timeline {
    table: Match,
    /// The turns that Undo has taken back, in their order, until another move is made.
    undone: Vec<Turn>,
    shown: usize,
}

impl Timeline {
    /// With everything shown.
    pub fn new(table: Match) -> Self {
        Self { shown: table.turns().len(), undone: Vec::new(), table }
    }

    pub fn table(&self) -> &Match {
        &self.table
    }

    /// The game after every decided turn.
    pub fn decided(&self) -> &Game {
        self.table.game()
    }

    /// The game as the player sees it.
    pub fn shown(&self) -> &Game {
        self.table.game_after(self.shown)
    }

    pub fn turns(&self) -> &[Turn] {
        self.table.turns()
    }

    pub fn shown_turns(&self) -> &[Turn] {
        &self.turns()[..self.shown]
    }

    /// The shown turns that come after any head start.
    pub fn shown_game_turns(&self) -> &[Turn] {
        self.shown_turns().get(self.table.head_start_length()..).unwrap_or_default()
    }

    /// The turn being shown, if the shown game is behind.
    pub fn showing(&self) -> Option<&Turn> {
        self.turns().get(self.shown)
    }

    pub fn undone(&self) -> &[Turn] {
        &self.undone
    }

    /// Applies an event to the match, and keeps the cursor and the undone turns in step with it.
    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        let undone = match event {
            Event::Sit(_) => self.undone.clone(),
            Event::TakeBack { keep } => [self.turns().get(keep..).unwrap_or_default(), &self.undone].concat(),
            _ => Vec::new(),
        };
        self.table.apply(event)?;
        self.undone = undone;
        self.show_up_to(self.shown);
        Ok(())
    }

    /// Makes a move for whoever is on turn, by a shortest route.
    pub fn decide(&mut self, played: Move) -> Result<(), Refusal> {
        self.apply(self.table.move_event(played))
    }

    /// Makes a move that was made before, by the same route.
    pub fn repeat(&mut self, turn: &Turn) -> Result<(), Refusal> {
        self.apply(Event::MoveAlong { seat: turn.seat, route: turn.route.clone() })
    }

    /// Passes for each player in turn who cannot move.
    pub fn make_forced_passes(&mut self) {
        while self.decide(Move::Pass).is_ok() {}
    }

    /// Brings back this many of the undone turns.
    pub fn redo(&mut self, turns: usize) {
        let undone = std::mem::take(&mut self.undone);
        let redone = undone.iter().take(turns).take_while(|turn| self.repeat(turn).is_ok()).count();
        self.undone = undone[redone..].to_vec();
    }

    /// Counts the turn being shown as seen.
    pub fn finish_showing(&mut self) {
        self.show_up_to(self.shown + 1);
    }

    /// Counts this many turns as seen, and no more.
    pub fn show_up_to(&mut self, turns: usize) {
        self.shown = turns.min(self.turns().len());
        while self.showing().is_some_and(|turn| turn.kind == TurnKind::Skipped) {
            self.shown += 1;
        }
    }
}
