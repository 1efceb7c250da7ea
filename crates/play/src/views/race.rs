//! What the board shows in a game, wherever its moves come from.

use tamarack_engine::{Hole, reason};
use tamarack_table::{Match, Turn, move_along, standings};

use super::joy::{Glint, HopCount, Joy};
use super::picture::Picture;
use crate::session::{Replay, Session};

/// The route of the `hint` is empty without one.
pub fn picture(session: &Session, replay: Option<&Replay>, hint: &[Hole]) -> Picture {
    if let Some(copy) = replay.map(Replay::shown) {
        return Picture::moving(copy, &copy.timeline.shown_turns()[copy.fresh_from..]);
    }
    if session.shows_head_start() {
        return Picture::open(session, session.timeline.shown_turns(), &[]);
    }
    let is_own_move_flying = session.timeline.showing().is_some_and(|turn| session.is_chosen_here(turn));
    let rest_of_hint = session.board.rest_of(hint).filter(|_| session.open_position().is_some());
    let trails = if is_own_move_flying || rest_of_hint.is_some() { &[] } else { session.recent_turns() };
    let mut picture = Picture::open(session, trails, hint);
    if let Some(route) = rest_of_hint
        && session.board.hand().is_none()
    {
        picture.explain(session, reason(session.timeline.shown(), move_along(route), None).as_ref());
    }
    if let Some(game) = session.open_position()
        && standings::move_number(game) == 1
    {
        picture.labelled_home = Some(session.board.orientation.home_bearing(game.position().turn()));
    }
    picture
}

pub fn joy(session: &Session, replay: Option<&Replay>) -> Joy {
    let shown = session.timeline.shown_turns();
    let fresh = session.fresh_from..shown.len();
    let homecomings = fresh.clone().rev().take(2).filter(|&turn| comes_home(session.table(), &shown[turn]));
    let winner = session.winner_here().filter(|_| !fresh.is_empty());
    Joy {
        has_medal: false,
        hop_count: HopCount::of(replay.map_or(session, Replay::shown)),
        glints: homecomings.filter_map(|turn| Glint::of_turn(session, turn)).collect(),
        celebration: winner.map(|seat| session.colour_of(seat)),
        remark: None,
    }
}

pub fn comes_home(table: &Match, turn: &Turn) -> bool {
    let home = table.game().position().home_of(turn.seat);
    matches!(turn.route[..], [from, .., to] if home.contains(to) && !home.contains(from))
}
