//! The list of moves.

use tamarack_engine::Move;
use tamarack_table::{Colour, Match, Turn, TurnKind};

use crate::say;
use crate::words::Message;

/// The list holds this many rounds on either side of the present, however long the game.
const ROUNDS_AROUND: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct ListedMove {
    /// Its place in the game.
    pub turn: usize,
    /// Only the first of a round has one.
    pub number: Option<u32>,
    pub notation: Message,
    pub kind: Message,
    pub colour: Colour,
    pub is_current: bool,
    pub is_ahead: bool,
}

/// Lists `turns`, which are those of the game at `table` after any head start. The first `reached` lie behind.
pub fn list(table: &Match, turns: &[&Turn], reached: usize) -> Vec<ListedMove> {
    let players = table.players().count();
    let played_before = table.game_after(0).position().played() as usize;
    let is_listed = |turn: &&Turn| turn.kind != TurnKind::Skipped;
    let current = turns.get(..reached).and_then(|behind| behind.iter().rposition(is_listed));

    let first = (reached / players).saturating_sub(ROUNDS_AROUND) * players;
    let end = turns.len().min(reached + ROUNDS_AROUND * players);
    let mut listed = Vec::new();
    for place in (first..end).filter(|&place| is_listed(&turns[place])) {
        let turn = turns[place];
        let begins_round = !turns[place - place % players..place].iter().any(is_listed);
        let number = u32::try_from(played_before.saturating_add(place) / players + 1).unwrap_or(u32::MAX);
        listed.push(ListedMove {
            turn: place,
            number: begins_round.then_some(number),
            notation: say!("listed-move", played = Some(turn.played()).filter(|&played| played != Move::Pass)),
            kind: say!("kind-of-move", hops = (!turn.is_pass()).then(|| turn.hops())),
            colour: table.seating().player(turn.seat).colour,
            is_current: Some(place) == current,
            is_ahead: place >= reached,
        });
    }
    listed
}
