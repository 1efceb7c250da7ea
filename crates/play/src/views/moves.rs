//! The list of moves.

use tamarack_engine::Move;
use tamarack_table::{Colour, Match, Turn, TurnKind};

use super::picture::centres;
use crate::board::geometry::Point;
use crate::say;
use crate::session::{Company, Session};
use crate::words::Message;

/// The list holds at least this many rounds on either side of the present, however long the game.
const ROUNDS_AROUND: usize = 100;
/// Its start moves on by this many rounds at a time, since every row must then be written anew.
const ROUNDS_DROPPED: usize = 25;

#[derive(Clone, Debug, PartialEq)]
pub struct ListedMove {
    /// Its place in the game.
    pub turn: usize,
    /// Only the first of a round has one.
    pub number: Option<u32>,
    pub mover: Message,
    pub colour: Colour,
    /// As it lies on the board, whichever way up that is shown.
    pub route: Vec<Point>,
    pub notation: Message,
    /// How many hops, and which way.
    pub kind: Message,
    pub is_current: bool,
    pub is_ahead: bool,
}

/// The moves of the game on the board, and those that Redo would bring back.
pub fn of_game(session: &Session) -> Vec<ListedMove> {
    let timeline = &session.timeline;
    let shown = timeline.shown_game_turns();
    // A move that is decided but still in the air would give the game away, so it is left out.
    let ahead = if timeline.showing().is_some() { &[] } else { timeline.undone() };
    let turns: Vec<&Turn> = shown.iter().chain(ahead).collect();
    list(session, timeline.table(), &turns, shown.len())
}

/// Lists `turns`, which are those of the game at `table` after any head start, as they lie on the session's board.
/// The first `reached` lie behind.
pub fn list(session: &Session, table: &Match, turns: &[&Turn], reached: usize) -> Vec<ListedMove> {
    let resignations = table.resignations();
    let first_seating = table.first_seating();
    let players = table.players().count();
    let played_before = table.game_after(0).position().played() as usize;
    let is_listed = |turn: &&Turn| turn.kind != TurnKind::Skipped;
    let current = turns.get(..reached).and_then(|behind| behind.iter().rposition(is_listed));

    let first = (reached / players).saturating_sub(ROUNDS_AROUND) / ROUNDS_DROPPED * ROUNDS_DROPPED * players;
    let end = turns.len().min(reached + ROUNDS_AROUND * players);
    let mut listed = Vec::new();
    for place in (first..end).filter(|&place| is_listed(&turns[place])) {
        let turn = turns[place];
        let begins_round = !turns[place - place % players..place].iter().any(is_listed);
        let number = u32::try_from(played_before.saturating_add(place) / players + 1).unwrap_or(u32::MAX);
        let route = centres(session, &turn.route);
        let is_stand_ins = resignations.hand_over_of(turn.seat).is_some_and(|hand_over| hand_over.after <= place);
        let seating = if is_stand_ins { table.seating() } else { &first_seating };
        listed.push(ListedMove {
            turn: place,
            number: begins_round.then_some(number),
            mover: Company { seating, viewer: &session.viewer }.name_of(turn.seat),
            colour: session.colour_of(turn.seat),
            notation: say!("listed-move", played = Some(turn.played()).filter(|&played| played != Move::Pass)),
            kind: kind_of(turn, &route),
            route,
            is_current: Some(place) == current,
            is_ahead: place >= reached,
        });
    }
    listed
}

fn kind_of(turn: &Turn, route: &[Point]) -> Message {
    match *route {
        [from, .., to] => say!("kind-of-move", hops = turn.hops(), way = way_of(to - from)),
        _ => say!("listed-pass"),
    }
}

/// The nearest of eight ways across the screen.
fn way_of(journey: Point) -> &'static str {
    // The sine of 22.5°, halfway between two ways.
    let least = 0.383 * journey.length();
    let sign = |length: f64| i8::from(length > least) - i8::from(length < -least);
    match (sign(journey.x), sign(journey.y)) {
        (-1, -1) => "up-left",
        (0, -1) => "up",
        (1, -1) => "up-right",
        (-1, 0) => "left",
        (1, 0) => "right",
        (-1, 1) => "down-left",
        (1, 1) => "down-right",
        _ => "down",
    }
}
