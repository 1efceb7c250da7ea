//! What Hard's appraisals of a game's moves add up to, for one player.

use std::collections::BTreeMap;

use tamarack_engine::{Game, Move, Players, Reason, Seat, Standing, reason};
use tamarack_table::{Match, Turn};

use crate::advice::question::Answer;
use crate::advice::slip::{Part, SMALLEST_SLIP, SlipKind};
use crate::profile::insights::Reviewed;

/// What Hard makes of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Appraised {
    /// Its place among the game's turns.
    pub turn: usize,
    pub better: Move,
    /// In hundredths of a move.
    pub cost: u32,
    /// Before the move.
    pub standing: Standing,
    /// Only a slip has one.
    pub reason: Option<Reason>,
}

impl Appraised {
    /// `None` if the answer does not fit the game.
    pub fn new(table: &Match, turn: usize, answer: &Answer) -> Option<Self> {
        let game = table.game_after(turn);
        let why = || reason(game, answer.best, Some(table.turns()[turn].played()));
        (answer.needs.len() == table.players().count()).then(|| Self {
            turn,
            better: answer.best,
            cost: answer.cost,
            standing: Standing::new(game, &answer.needs),
            reason: if answer.cost >= SMALLEST_SLIP && !game.route(answer.best).is_empty() { why() } else { None },
        })
    }

    pub fn standing_after(&self) -> Standing {
        self.standing.after_losing(self.cost)
    }
}

#[derive(Clone, Copy)]
pub struct Findings<'a> {
    pub table: &'a Match,
    pub seat: Seat,
    /// By turn, for as many as have been worked out.
    pub appraisals: &'a [Option<Appraised>],
}

impl<'a> Findings<'a> {
    pub fn turn(self, place: usize) -> &'a Turn {
        &self.table.turns()[place]
    }

    pub fn game_before(self, place: usize) -> &'a Game {
        self.table.game_after(place)
    }

    /// The other seat whose moves are appraised: the rival in a duel, or whoever has beaten the player in a crowd.
    pub fn other(self) -> Option<Seat> {
        match self.table.players() {
            Players::Two => Some(self.seat.opposite()),
            _ if self.table.has_won(self.seat) => None,
            _ => self.table.winners().first().copied(),
        }
    }

    /// The places of a seat's moves. Those of a camper that stood in for the player are not theirs.
    pub fn turns_of(self, seat: Seat) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.table.turns().len())
            .filter(move |&place| self.turn(place).seat == seat && !self.turn(place).is_pass())
            .filter(move |&place| seat != self.seat || !self.table.is_stand_ins_turn(place))
    }

    /// The turns to appraise, the player's first.
    pub fn wanted(self) -> impl Iterator<Item = usize> {
        [self.seat].into_iter().chain(self.other()).flat_map(move |seat| self.turns_of(seat))
    }

    pub fn pending(self) -> Option<usize> {
        self.wanted().find(|&turn| self.appraisals[turn].is_none())
    }

    pub fn knows_own_moves(self) -> bool {
        self.turns_of(self.seat).all(|turn| self.appraisals[turn].is_some())
    }

    /// The appraisals so far of a seat's moves.
    pub fn of(self, seat: Seat) -> impl DoubleEndedIterator<Item = &'a Appraised> {
        self.turns_of(seat).filter_map(move |turn| self.appraisals[turn].as_ref())
    }

    pub fn own(self) -> impl DoubleEndedIterator<Item = &'a Appraised> {
        self.of(self.seat)
    }

    /// Everybody's, in the game's order.
    pub fn all(self) -> impl DoubleEndedIterator<Item = &'a Appraised> {
        self.appraisals.iter().flatten()
    }

    pub fn accuracy(self) -> Option<u32> {
        tamarack_engine::accuracy(self.own().map(|appraised| appraised.cost))
    }

    /// In hundredths of a move.
    pub fn wasted_by(self, seat: Seat) -> i32 {
        self.of(seat).map(|appraised| appraised.cost as i32).sum()
    }

    pub fn slips(self) -> impl Iterator<Item = &'a Appraised> {
        self.own().filter(|appraised| appraised.cost >= SMALLEST_SLIP)
    }

    pub fn slips_by_kind(self) -> BTreeMap<SlipKind, u32> {
        let mut counts = BTreeMap::new();
        for reason in self.slips().filter_map(|slip| slip.reason.as_ref()) {
            *counts.entry(SlipKind::of(reason)).or_default() += 1;
        }
        counts
    }

    /// For the statistics, of a game that was played `at` this time.
    pub fn summary(self, at: u64) -> Option<Reviewed> {
        let mut losses = BTreeMap::new();
        for appraised in self.own() {
            *losses.entry(Part::of(self.game_before(appraised.turn))).or_default() += appraised.cost;
        }
        Some(Reviewed { at, accuracy: self.accuracy()? as u8, losses, slips: self.slips_by_kind() })
    }

    /// The place of the player's longest chain. Of equals, it is the first that gained most.
    pub fn best_chain(self) -> Option<usize> {
        let chains = self.turns_of(self.seat).filter(|&turn| self.turn(turn).hops() >= 2);
        chains.rev().max_by_key(|&turn| (self.turn(turn).hops(), self.turn(turn).played().advance(self.seat)))
    }
}
