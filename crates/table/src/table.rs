//! A match, and what can be read from it. `referee.rs` has what changes it.

use tamarack_engine::{Game, Move, Players, Record, Rules, Seat};

use crate::ending::Ending;
use crate::event::MOST_MOVES;
use crate::seating::{Player, Seating};
use crate::turn::{Turn, TurnKind, hops_in};
use crate::variant::Variant;

/// The moves that one seat makes alone before the game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadStart {
    /// Who makes them.
    pub seat: Seat,
    /// How many there are.
    pub moves: u8,
}

/// Who moves when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Clockwise,
    /// Clockwise from the opener, once the head start has been made.
    AfterHeadStart {
        head_start: HeadStart,
        opener: Seat,
    },
    /// One seat makes every move, and nobody wins.
    Alone,
}

/// A hand-over as the match keeps it. The camper is in the seating.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Departure {
    pub after: usize,
    pub person: Player,
    pub is_out_of_time: bool,
}

/// The seats, the rules, the turns and the result. Only [`apply`](Self::apply) changes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub(crate) seating: Seating,
    /// Before the first turn, which may be one of a head start.
    pub(crate) opening: Game,
    pub(crate) order: Order,
    pub(crate) turns: Vec<Turn>,
    /// The people whose seats campers have taken, in the order that they gave up.
    pub(crate) departures: Vec<Departure>,
    /// An ending that the board does not show.
    pub(crate) stopped: Option<Ending>,
}

impl Match {
    /// A match with every marble in its start, under as much of `variant` as suits the players.
    pub fn new(variant: Variant, opener: Seat, seating: Seating) -> Self {
        let opening = variant.opening(seating.size(), opener);
        Self { seating, opening, order: Order::Clockwise, turns: Vec::new(), departures: Vec::new(), stopped: None }
    }

    /// Who holds each seat now.
    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// How many play.
    pub fn players(&self) -> Players {
        self.seating.size()
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.opening.rules()
    }

    /// The rules and the number of marbles.
    pub fn variant(&self) -> Variant {
        Variant { rules: self.rules(), marbles: self.opening.position().marbles_each() }
    }

    /// Who makes the game's first move, after any head start.
    pub fn opener(&self) -> Seat {
        match self.order {
            Order::AfterHeadStart { opener, .. } => opener,
            Order::Clockwise | Order::Alone => self.opening.position().turn(),
        }
    }

    /// The head start that was given, whether or not it has been made.
    pub fn head_start(&self) -> Option<HeadStart> {
        match self.order {
            Order::AfterHeadStart { head_start, .. } => Some(head_start),
            Order::Clockwise | Order::Alone => None,
        }
    }

    /// How many turns come before the game's first move.
    pub fn head_start_length(&self) -> usize {
        self.head_start().map_or(0, |head_start| head_start.moves.into())
    }

    /// Whether the game has yet to begin, because its head start has moves left.
    pub fn is_in_head_start(&self) -> bool {
        self.turns.len() < self.head_start_length()
    }

    /// Every turn, those of a head start first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The turns after the head start.
    pub fn game_turns(&self) -> &[Turn] {
        self.turns.get(self.head_start_length()..).unwrap_or_default()
    }

    /// The board after every turn.
    pub fn game(&self) -> &Game {
        self.game_after(self.turns.len())
    }

    /// The board after this many turns. Panics if there are fewer.
    pub fn game_after(&self, turns: usize) -> &Game {
        self.turns[..turns].last().map_or(&self.opening, |turn| &turn.after)
    }

    /// A copy of the match as it stood after this many turns, for looking back. The match itself goes back only by
    /// [`Event::TakeBack`](crate::Event::TakeBack).
    #[must_use]
    pub fn as_it_stood(&self, turns: usize) -> Self {
        let gone = self.departures.partition_point(|departure| self.head_start_length() + departure.after <= turns);
        let (earlier, later) = self.departures.split_at(gone);
        Self {
            seating: self.seating_without(later),
            opening: self.opening,
            order: self.order,
            turns: self.turns.iter().take(turns).cloned().collect(),
            departures: earlier.to_vec(),
            stopped: None,
        }
    }

    /// The game written down. It starts after a head start, or from the opening while that is still being made.
    pub fn record(&self) -> Record {
        self.record_until(self.turns.len())
    }

    /// The same, as it stood after this many turns.
    pub fn record_until(&self, turns: usize) -> Record {
        let first = self.head_start_length();
        if turns < first {
            let start = self.opening.position().with_turn(self.opener());
            return Record { start, rules: self.rules(), moves: Vec::new() };
        }
        let moves = self.turns[first..turns].iter().map(Turn::played).collect();
        Record { start: *self.game_after(first).position(), rules: self.rules(), moves }
    }

    /// The moves of the head start so far.
    pub fn head_start_moves(&self) -> Vec<Move> {
        self.turns.iter().take(self.head_start_length()).map(Turn::played).collect()
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.stopped.or(self.game().outcome().map(Ending::Played))
    }

    /// Who has won, if anybody has.
    pub fn winners(&self) -> Vec<Seat> {
        self.ending().map_or_else(Vec::new, |ending| ending.winners(self.game()))
    }

    /// Whether the match is over, and the seat has won it, alone or with its partner.
    pub fn has_won(&self, seat: Seat) -> bool {
        self.winners().contains(&seat)
    }

    /// Whether it has as many moves as a match may have.
    pub fn is_full(&self) -> bool {
        self.game_turns().len() >= MOST_MOVES
    }

    /// How many turns can never be taken back: those before anybody dropped out, and in a game for places, those up to
    /// the first finish.
    pub fn fixed_turns(&self) -> usize {
        if self.stopped.is_some() {
            return self.turns.len();
        }
        self.turns_before_last_hand_over().max(self.turns_to_first_place())
    }

    pub(crate) fn turns_before_last_hand_over(&self) -> usize {
        self.departures.last().map_or(0, |departure| self.head_start_length() + departure.after)
    }

    fn turns_to_first_place(&self) -> usize {
        if !self.rules().places {
            return 0;
        }
        let first_finish = self.turns.iter().position(|turn| turn.after.finished().len() > 0);
        first_finish.map_or(0, |place| place + 1)
    }

    /// How many turns the seat has had in the game, those before its starting position included.
    pub fn turns_of(&self, seat: Seat) -> u32 {
        let earlier = self.opening.position().played() / self.players().count() as u32;
        let here = self.turns.iter().filter(|turn| turn.seat == seat && turn.kind == TurnKind::Played).count();
        earlier.saturating_add(here as u32)
    }

    /// The most hops in one of the seat's moves of the game, each by its shortest route.
    pub fn longest_chain(&self, seat: Seat) -> usize {
        let mut longest = 0;
        for (place, turn) in self.turns.iter().enumerate() {
            if turn.seat == seat && turn.kind == TurnKind::Played {
                longest = longest.max(hops_in(&self.game_after(place).route(turn.played())));
            }
        }
        longest
    }
}
