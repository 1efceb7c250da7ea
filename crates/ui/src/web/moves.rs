//! The list of moves beside the board.

use tamarack_engine::Move;
use tamarack_play::colour::Colour;
use tamarack_play::session::Session;
use tamarack_play::standings::move_number;

use super::dom::{all, by_id};

/// The list holds this many rounds on either side of the present, however long the game.
const ROUNDS_AROUND: usize = 100;

/// What one item of the list says.
#[derive(PartialEq)]
struct Item {
    turn: usize,
    /// Only the first of a round has one.
    number: Option<u32>,
    played: Move,
    colour: Colour,
    is_current: bool,
    is_ahead: bool,
}

#[derive(Default)]
pub struct MoveList {
    pub is_open: bool,
    /// Remembered, so that a move late in a game rewrites two items and not hundreds.
    listed: Vec<Item>,
}

impl MoveList {
    pub fn show(&mut self, session: &Session, is_reviewing: bool) {
        by_id("game").flag("data-moves", self.is_open);
        if !self.is_open {
            return;
        }
        let before = std::mem::replace(&mut self.listed, items(session, is_reviewing));
        if before == self.listed {
            return;
        }
        let list = by_id("move-list");
        list.list("move-template", self.listed.iter().enumerate(), |node, (place, item)| {
            if before.get(place) != Some(item) {
                node.set_optional("data-number", item.number.map(|number| number.to_string()).as_deref());
                node.set("data-turn", &item.turn.to_string());
                node.state("aria-current", item.is_current).flag("data-ahead", item.is_ahead);
                node.part(".marble").marble(item.colour);
                node.part(".name").text(&item.played.to_string());
            }
        });
        for current in all("#move-list [aria-current=true]") {
            list.0.set_scroll_top(current.0.offset_top() - list.0.client_height() / 2);
        }
    }
}

fn items(session: &Session, is_reviewing: bool) -> Vec<Item> {
    let (history, players) = (session.history(), session.players().count());
    let (line, shown) = (history.line(), history.shown_turns().len());
    // A move that is decided but still in the air would give the game away.
    let end = if history.showing().is_some() && !is_reviewing { shown } else { line.len() };
    let first_ahead = shown + usize::from(is_reviewing);
    let item = |turn: usize| Item {
        turn,
        number: turn.is_multiple_of(players).then(|| move_number(history.after(turn))),
        played: line[turn].played(),
        colour: session.colour(line[turn].seat),
        is_current: turn + 1 == first_ahead,
        is_ahead: turn >= first_ahead,
    };
    let first = (shown / players).saturating_sub(ROUNDS_AROUND) * players;
    (first..end.min(shown + ROUNDS_AROUND * players)).map(item).collect()
}
