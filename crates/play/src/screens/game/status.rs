//! The status line in a game.

use tamarack_engine::{Players, Seat};
use tamarack_table::{MOST_MOVES, Turn, TurnKind, move_along, standings};

use super::playing::{Hint, Playing};
use super::replay::Replay;
use super::tips;
use crate::advice::question::CamperFault;
use crate::advice::reason::reason;
use crate::board::hand::Hand;
use crate::context::Context;
use crate::kinds::{Due, Source};
use crate::say;
use crate::session::{Company, Session, animal_name};
use crate::views::players::report;
use crate::views::reasons;
use crate::views::status::{Status, Tone, before_that, last_turn_of_each, open_chain};
use crate::words::Message;

pub fn of(playing: &Playing, due: Option<Due>, context: &Context) -> Status {
    let session = &playing.session;
    let has_resigned = session.table().resignations().has(session.viewer.side);
    let unsent = if has_resigned { say!("unsent-resignation") } else { say!("unsent") };
    let unsent = (due == Some(Due::Sending) && context.can_share()).then_some(unsent);
    if let Some(ending) = session.ending() {
        return Status::of_ending(session, ending).detail(unsent).spoken(last_turn_of_each(session));
    }
    if let Some(status) = playing.replay.as_ref().and_then(Replay::status) {
        return status;
    }
    let seat = session.timeline.shown().position().turn();
    let about_seat = |id| Status::new(say!(id).about(session.company(), seat));
    if playing.shows_head_start() {
        return of_head_start(session, seat);
    }
    if playing.fault.is_none() && playing.is_skipping {
        return Status::new(say!("skipping"));
    }
    if playing.fault.is_none() && playing.has_only_campers_left() {
        return Status::new(say!("you-are-home", you = !session.company().has_friends_here()))
            .detail([say!("campers-play-on")]);
    }

    let source = playing.source(seat);
    let last_turn = session.timeline.shown_game_turns().iter().rfind(|turn| turn.kind != TurnKind::Skipped);
    let last_turn = last_turn.map(|turn| report(session.company(), turn));
    match session.timeline.showing() {
        Some(turn) if turn.is_pass() => return about_seat("cannot-move").detail(last_turn),
        Some(_) if source == Source::Board => return Status::new(say!("moving")),
        Some(_) => return about_seat("is-moving").detail(new_hand_over(session).or(last_turn)),
        None => {}
    }
    if playing.table().is_full() {
        return Status::new(say!("game-is-full", moves = MOST_MOVES));
    }
    if let Some(fault) = playing.fault {
        return about_seat("could-not-move").detail([camper_fault(fault)]).tone(Tone::Warning);
    }
    match source {
        Source::Worker => about_seat("is-thinking").detail(new_hand_over(session).or(last_turn)),
        Source::Link => {
            // The link goes to a person, also when a camper moves before them.
            let friend = session.table().people_racing_from(seat).next().unwrap_or(seat);
            Status::new(say!("is-next").about(session.company(), friend))
                .detail([unsent.or(new_hand_over(session)).unwrap_or(say!("await-reply"))])
        }
        Source::Board if due.is_some() && context.can_share() && is_untouched(session) => {
            about_seat("your-move").detail([goal(session, seat), say!("open-by-link")])
        }
        Source::Board => advise(about_seat("your-move"), playing, seat, context),
    }
}

fn is_untouched(session: &Session) -> bool {
    session.table().game().position().played() == 0 && session.board.hand().is_none()
}

fn of_head_start(session: &Session, seat: Seat) -> Status {
    let headline = say!("your-move").about(session.company(), seat);
    let left = session.table().head_start_length() - session.timeline.shown_turns().len();
    Status::of_move_under_way(session, &headline)
        .unwrap_or_else(|| Status::new(headline).detail([say!("head-start-left", moves = left)]))
}

fn camper_fault(fault: CamperFault) -> Message {
    match fault {
        CamperFault::Failed => say!("camper-failed"),
        CamperFault::Silent => say!("camper-silent"),
        CamperFault::Illegal(played) => say!("camper-illegal", played = played),
    }
}

/// Adds what the person on turn should know, most urgent first.
fn advise(status: Status, playing: &Playing, seat: Seat, context: &Context) -> Status {
    let session = &playing.session;
    if session.board.has_open_chain() {
        return status.detail([open_chain(session)]);
    }
    if playing.hint == Some(Hint::Asked) {
        return status.detail([say!("hint-asked")]);
    }
    if let Some(route) = playing.rest_of_hint() {
        let why = reason(session.timeline.shown(), move_along(playing.hint_route()), None);
        let why = why.and_then(|why| reasons::of_hint(why, session.company()));
        return status.detail([say!("hint-shown").along(route)]).detail(why);
    }
    let warning = warning(session, seat);
    let tip = tips::tip(playing, &context.profile).filter(|_| warning.is_none());
    match (session.board.hand(), tip) {
        (Some(_), Some(tip)) => status.detail([tip]).tone(Tone::Tip),
        (None, Some(tip)) => {
            let reports = recent_turns(session).into_iter().map(|turn| report(session.company(), turn));
            status.detail([tip]).spoken(reports).tone(Tone::Tip)
        }
        (Some(_), None) if warning.is_some() => status.detail(warning).tone(Tone::Warning),
        (Some(hand), None) => status.detail([guide(session, hand)]),
        (None, None) => begin_turn(status, session, seat, warning),
    }
}

fn recent_turns(session: &Session) -> Vec<&Turn> {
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
fn new_hand_over(session: &Session) -> Option<Message> {
    let table = session.table();
    let hand_over = table.resignations().hand_overs.pop()?;
    let turns_since = session.timeline.shown_game_turns().len().saturating_sub(hand_over.after);
    (turns_since < table.players().count()).then(|| {
        let first_company = Company { seating: &table.first_seating(), viewer: &session.viewer };
        say!("handed-over", camper = animal_name(hand_over.camper)).about(first_company, hand_over.seat)
    })
}

/// Whoever has finished since the player's last move.
fn newly_home(session: &Session) -> Option<Seat> {
    let before = session.table().game_after(session.timeline.shown_turns().len() - session.recent_turns().len());
    session.timeline.shown().finished().filter(|&seat| !before.has_finished(seat)).last()
}

fn goal(session: &Session, seat: Seat) -> Message {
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

fn warning(session: &Session, seat: Seat) -> Option<Message> {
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
