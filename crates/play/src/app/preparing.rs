//! The moves that a person makes alone before a game begins.

use tamarack_engine::Game;

use crate::modes::{Movers, Session};
use crate::profile::Save;
use crate::table::Table;
use crate::table::history::History;

pub struct Preparing {
    pub session: Session,
    /// The game to come, from its ordinary start.
    pub save: Save,
}

impl Preparing {
    /// `None` unless the game's head start has moves left.
    pub(super) fn of(save: &Save) -> Option<Self> {
        let head_start = save.head_start.as_ref().filter(|head_start| !head_start.is_over())?;
        let start = save.game.first_game();
        let mut history = History::alone(Game::new(start.position().with_turn(head_start.seat), start.rules()));
        let made = head_start.made.iter().take_while(|&&played| history.decide(played).is_ok()).count();
        let mut session = Session::new(Table { history, seating: save.seating.clone() });
        session.seek(made);
        Some(Self { session, save: save.clone() })
    }

    /// How many moves it has.
    pub fn length(&self) -> usize {
        self.save.head_start.as_ref().map_or(0, |head_start| head_start.moves.into())
    }

    pub(super) fn undo(&mut self) {
        self.session.take_back_move();
    }

    pub(super) fn advance(&mut self, ms: f64) {
        self.session.movers =
            if self.session.table.history.turns().len() < self.length() { Movers::People } else { Movers::Nobody };
        self.session.advance(ms);
    }
}
