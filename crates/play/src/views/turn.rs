//! The status line during a game, wherever its moves come from.

use tamarack_engine::{Players, Seat};
use tamarack_table::{Turn, TurnKind, standings};

use super::players::report;
use super::status::{Status, Tone, before_that, open_chain};
use crate::board::hand::Hand;
use crate::say;
use crate::session::{Company, Replay, Session, animal_name};
use crate::words::Message;

/// Says which move the board shows, if it was picked from the list.
pub fn of_replay(replay: &Replay) -> Option<Status> {
    let place = replay.picked()?;
    let table = replay.shown().table();
    let headline = say!("earlier-move", number = standings::move_number(table.game_after(place)));
    Some(Status::new(headline).detail([report(replay.shown().company(), &table.turns()[place])]))
}

pub fn of_head_start(session: &Session, seat: Seat) -> Status {
    let headline = say!("your-move").about(session.company(), seat);
    let left = session.table().head_start_length() - session.timeline.shown_turns().len();
    Status::of_move_under_way(session, &headline)
        .unwrap_or_else(|| Status::new(headline).detail([say!("head-start-left", moves = left)]))
}

/// While a turn is being shown.
pub fn of_move_in_air(session: &Session) -> Option<Status> {
    let turn = session.timeline.showing()?;
    let about_mover = |id| Status::new(say!(id).about(session.company(), turn.seat));
    Some(if turn.is_pass() {
        about_mover("cannot-move").detail(last_turn(session))
    } else if session.plays_here(turn.seat) {
        Status::new(say!("moving"))
    } else {
        about_mover("is-moving").detail(latest_news(session))
    })
}

/// A hand-over that is still news, or else the last turn.
pub fn latest_news(session: &Session) -> Option<Message> {
    new_hand_over(session).or_else(|| last_turn(session))
}

fn last_turn(session: &Session) -> Option<Message> {
    let turn = session.timeline.shown_game_turns().iter().rfind(|turn| turn.kind != TurnKind::Skipped)?;
    Some(report(session.company(), turn))
}

/// For the person on turn at this device, with what they should know most.
pub fn of_own_turn(session: &Session, seat: Seat) -> Status {
    let status = Status::new(say!("your-move").about(session.company(), seat));
    match (session.board.hand(), warning(session, seat)) {
        _ if session.board.has_open_chain() => status.detail([open_chain(session)]),
        (Some(_), Some(warning)) => status.detail([warning]).tone(Tone::Warning),
        (Some(hand), None) => status.detail([guide(session, hand)]),
        (None, warning) => begin_turn(status, session, seat, warning),
    }
}

pub fn recent_turns(session: &Session) -> Vec<&Turn> {
    session.recent_turns().iter().filter(|turn| turn.kind != TurnKind::Skipped).collect()
}

/// With nothing in hand: one piece of news is written, and the other moves since the player's last are spoken.
fn begin_turn(status: Status, session: &Session, seat: Seat, warning: Option<Message>) -> Status {
    let company = session.company();
    let game = session.timeline.shown();
    let is_first_round = standings::move_number(game) == 1;
    let mut recent = recent_turns(session);
    let own_pass = recent.iter().rposition(|turn| turn.is_pass() && session.plays_here(turn.seat));
    let latest = recent.len().checked_sub(1).filter(|_| !is_first_round && warning.is_none());
    let big_news = new_hand_over(session).or_else(|| Some(say!("got-home").about(company, newly_home(session)?)));
    let written_turn = own_pass.or(latest).filter(|_| big_news.is_none()).map(|place| recent.remove(place));

    let news = if big_news.is_some() {
        big_news
    } else if let Some(turn) = written_turn {
        Some(report(company, turn))
    } else if warning.is_some() {
        None
    } else if is_first_round {
        Some(goal(session, seat))
    } else {
        Some(say!("pick-up"))
    };
    let has_partner = game.rules().teams && !company.seating.has_two_colours_each();
    let partner = (has_partner && is_first_round).then(|| say!("partner").about(company, seat.opposite()));

    // A quick reply may cut the report of the player's own move short, so it is spoken again.
    let own_last = session.table().game_turns().iter().rev().nth(session.recent_turns().len());
    let own_last = own_last.filter(|turn| turn.seat == seat);
    let unwritten: Vec<Message> = own_last.into_iter().chain(recent).map(|turn| report(company, turn)).collect();
    let spoken = if written_turn.is_some() { before_that(unwritten) } else { unwritten };
    let tone = if warning.is_some() { Tone::Warning } else { Tone::Plain };
    status.detail(news).detail(partner).detail(warning).spoken(spoken).tone(tone)
}

/// Who has given up, and which camper took their seat, until everybody has had a turn since.
pub fn new_hand_over(session: &Session) -> Option<Message> {
    let table = session.table();
    let hand_over = table.resignations().hand_overs.pop()?;
    let turns_since = session.timeline.shown_game_turns().len().saturating_sub(hand_over.after);
    (turns_since < table.players().count()).then(|| {
        let first_company = Company { seating: &table.first_seating(), viewer: &session.viewer };
        let is_out_of_time = table.resignations().out_of_time.contains(&hand_over.seat);
        let news = if is_out_of_time { say!("handed-over-on-time") } else { say!("handed-over") };
        news.with("camper", animal_name(hand_over.camper)).about(first_company, hand_over.seat)
    })
}

/// Whoever has finished since the player's last move.
fn newly_home(session: &Session) -> Option<Seat> {
    let before = session.table().game_after(session.timeline.shown_turns().len() - session.recent_turns().len());
    session.timeline.shown().finished().filter(|&seat| !before.has_finished(seat)).last()
}

pub fn goal(session: &Session, seat: Seat) -> Message {
    let marbles = session.table().variant().marbles.count();
    if session.table().players() == Players::Solo {
        return say!("goal-solo", marbles = marbles);
    }
    let bearing = session.board.orientation.home_bearing(seat);
    say!("goal", marbles = marbles, bearing = bearing).about(session.company(), seat)
}

fn guide(session: &Session, hand: &Hand) -> Message {
    if let Some(route) = session.board.previewed_route() {
        return say!("preview").along(&route);
    }
    let steps = session.timeline.shown().generator().steps(hand.at()) & hand.destinations();
    if steps.is_empty() {
        say!("guide-hop")
    } else if hand.can_hop_on() {
        say!("guide-step-or-hop")
    } else {
        say!("guide-step")
    }
}

pub fn warning(session: &Session, seat: Seat) -> Option<Message> {
    let game = session.timeline.shown();
    if let Some(rounds) = standings::rounds_until_stall(game) {
        return Some(say!("stall-warning", rounds = rounds));
    }
    let at_risk = standings::marbles_at_risk(game, seat);
    let &(_, rival) = at_risk.first()?;
    let warning = say!(
        "home-warning",
        turns = game.position().marbles_each().home_rule_turns(),
        applies = standings::home_rule_applies(game),
        marbles = at_risk.len(),
        alone = at_risk.iter().all(|&(_, other)| other == rival)
    );
    Some(warning.about(session.company(), rival))
}
