//! The list of moves beside the board.

use tamarack_engine::Move;
use tamarack_play::session::Session;
use tamarack_play::standings::move_number;

use super::dom::{all, by_id};

/// The list holds this many rounds on either side of the present, however long the game.
const ROUNDS_AROUND: usize = 100;

#[derive(Default)]
pub struct MoveList {
    pub is_open: bool,
    /// The moves that are listed, and how many of them have been shown.
    listed: (Vec<Move>, usize),
}

impl MoveList {
    pub fn show(&mut self, session: &Session, is_reviewing: bool) {
        by_id("game").flag("data-moves", self.is_open);
        if !self.is_open {
            return;
        }
        let (history, players) = (session.history(), session.players().count());
        let (line, shown) = (history.line(), history.shown_turns().len());
        // A move that is decided but still in the air would give the game away.
        let end = if history.showing().is_some() && !is_reviewing { shown } else { line.len() };
        let listed = (history.record_until(end).moves, shown + usize::from(is_reviewing));
        if std::mem::replace(&mut self.listed, listed) == self.listed {
            return;
        }
        let places =
            (shown / players).saturating_sub(ROUNDS_AROUND) * players..end.min(shown + ROUNDS_AROUND * players);
        by_id("move-list").list("move-template", places, |item, place| {
            let number = (place % players == 0).then(|| move_number(history.after(place)).to_string());
            item.set_optional("data-number", number.as_deref()).set("data-turn", &place.to_string());
            item.state("aria-current", place + 1 == self.listed.1).flag("data-ahead", place >= self.listed.1);
            item.part(".marble").marble(session.colour(line[place].seat));
            item.part(".name").text(&line[place].played().to_string());
        });
        let list = by_id("move-list").0;
        for current in all("#move-list [aria-current=true]") {
            list.set_scroll_top(current.0.offset_top() - list.client_height() / 2);
        }
    }
}
