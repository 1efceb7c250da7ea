//! What makes a move feel like something: the count of hops, a glint at home, a celebration, and the campers' remarks.
//! All of it follows from the turns that have just been shown, and the style sheets animate it.

use tamarack_engine::{Hole, Outcome, Seat};

use super::names::Face;
use crate::board::geometry::Point;
use crate::modes::exercise::Exercise;
use crate::modes::{Playing, Session};
use crate::say;
use crate::table::history::{Turn, hops_in};
use crate::table::standings::home_count;
use crate::table::{Colour, Table};
use crate::words::Message;

/// A chain of this many hops is worth a remark.
const LONG_CHAIN: usize = 4;
/// The campers keep quiet for this many rounds after one.
const QUIET_ROUNDS: usize = 8;

/// Each thing has a number that changes when it should start again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Joy {
    pub hops: Option<(usize, Point, Message)>,
    pub glints: Vec<(usize, Point)>,
    /// In the winner's colour.
    pub celebration: Option<Colour>,
    pub remark: Option<(usize, Face, [Message; 2])>,
}

fn comes_home(table: &Table, turn: &Turn) -> bool {
    let home = table.history.start().position().home_of(turn.seat);
    matches!(turn.route[..], [from, .., to] if home.contains(to) && !home.contains(from))
}

impl Joy {
    pub(super) fn of(playing: &Playing, has_motion: bool, has_remarks: bool) -> Self {
        let (session, table) = (&playing.session, playing.table());
        let remark = has_remarks.then(|| remark(session)).flatten();
        if !has_motion {
            return Self { remark, ..Self::default() };
        }
        let fresh = || table.history.shown_turns().iter().enumerate().skip(session.fresh_from);
        let landing =
            |(place, turn): (usize, &Turn)| Some((place, session.board.orientation.centre(*turn.route.last()?)));
        let winner = table.cheered().filter(|_| fresh().len() > 0);
        Self {
            hops: hops(playing.replayed().unwrap_or(session)),
            glints: fresh().rev().take(2).filter(|(_, turn)| comes_home(table, turn)).filter_map(landing).collect(),
            celebration: winner.map(|seat| table.seating.player(seat).colour),
            remark,
        }
    }

    pub(super) fn of_exercise(exercise: &Exercise) -> Self {
        let (session, turns) = (&exercise.session, exercise.history().shown_turns());
        let last = turns.iter().enumerate().skip(session.fresh_from).next_back();
        let is_on_target = |to: &&Hole| exercise.task.unfilled(exercise.task.start.position()).contains(**to);
        let glint = last.and_then(|(place, turn)| {
            Some((place, session.board.orientation.centre(*turn.route.last().filter(is_on_target)?)))
        });
        let celebration =
            last.filter(|_| exercise.is_complete()).map(|(_, turn)| session.table.seating.player(turn.seat).colour);
        Self { hops: hops(session), glints: glint.into_iter().collect(), celebration, remark: None }
    }
}

/// The hops that the marble in the air has made, or else the one that has just landed.
fn hops(session: &Session) -> Option<(usize, Point, Message)> {
    let shown = session.table.history.shown_turns();
    let (turn, route) = match shown.last().filter(|_| shown.len() > session.fresh_from) {
        Some(last) if hops_in(session.flown()) < 2 => (shown.len() - 1, &last.route[..]),
        _ => (shown.len(), session.flown()),
    };
    let (hops, at) = (hops_in(route), session.board.orientation.centre(*route.last()?));
    (hops >= 2).then(|| (100 * turn + hops, at, say!("hop-count", hops = hops)))
}

/// What a camper says about the end, or about the last round.
fn remark(session: &Session) -> Option<(usize, Face, [Message; 2])> {
    let (table, turns) = (&session.table, session.table.history.shown_turns());
    let round = table.players().count();
    let (place, (speaker, id)) = match table.outcome().as_ref().map(Outcome::winners) {
        Some(&[winner, ..]) if !table.history.start().rules().places => {
            let speaker = camper_after(table, winner)?;
            (turns.len() - 1, (speaker, if table.outcome()?.is_winner(speaker) { "remark-won" } else { "remark-lost" }))
        }
        _ => {
            let occasions =
                turns.iter().enumerate().filter_map(|(place, turn)| Some((place, occasion(table, place, turn)?)));
            occasions.reduce(|last, next| if next.0 >= last.0 + QUIET_ROUNDS * round { next } else { last })?
        }
    };
    let said = say!(id, number = u32::from(table.seating.camper_at(speaker)?.number()));
    let is_news = place >= session.fresh_from && place + round >= turns.len();
    is_news.then(|| {
        (place, Face::of(table.seating.player(speaker)), [say!("remark").about(&table.seating, speaker), said])
    })
}

/// Who has something to say about a turn, and what.
fn occasion(table: &Table, place: usize, turn: &Turn) -> Option<(Seat, &'static str)> {
    let is_first_home = || home_count(table.history.after(place), turn.seat).own == 0;
    match (table.seating.camper_at(turn.seat), hops_in(&turn.route)) {
        (Some(_), LONG_CHAIN..) => Some((turn.seat, "remark-chain")),
        (None, LONG_CHAIN..) => Some((camper_after(table, turn.seat)?, "remark-praise")),
        (Some(_), _) if comes_home(table, turn) && is_first_home() => Some((turn.seat, "remark-home")),
        _ => None,
    }
}

fn camper_after(table: &Table, seat: Seat) -> Option<Seat> {
    table.players().round_from(seat).find(|&seat| table.seating.camper_at(seat).is_some())
}
