//! The status line in a game.

use tamarack_engine::Seat;
use tamarack_engine::reason;
use tamarack_table::{MOST_MOVES, move_along};

use super::playing::{Hint, Playing};
use super::tips;
use crate::advice::question::CamperFault;
use crate::context::Context;
use crate::kinds::{Due, Source};
use crate::say;
use crate::session::Session;
use crate::views::players::report;
use crate::views::status::{Status, Tone, last_turn_of_each};
use crate::views::{reasons, turn};
use crate::words::Message;

pub fn of(playing: &Playing, due: Option<Due>, context: &Context) -> Status {
    let session = &playing.session;
    let has_resigned = session.table().resignations().has(session.viewer.side);
    let unsent = if has_resigned { say!("unsent-resignation") } else { say!("unsent") };
    let unsent = (due == Some(Due::Sending) && context.can_share()).then_some(unsent);
    if let Some(ending) = session.ending() {
        return Status::of_ending(session, ending).detail(unsent).spoken(last_turn_of_each(session));
    }
    if let Some(status) = playing.replay.as_ref().and_then(turn::of_replay) {
        return status;
    }
    let seat = session.timeline.shown().position().turn();
    let about_seat = |id| Status::new(say!(id).about(session.company(), seat));
    if playing.session.shows_head_start() {
        return turn::of_head_start(session, seat);
    }
    if playing.fault.is_none() && playing.is_skipping {
        return Status::new(say!("skipping"));
    }
    if playing.fault.is_none() && playing.has_only_campers_left() {
        return Status::new(say!("you-are-home", you = !session.company().has_friends_here()))
            .detail([say!("campers-play-on")]);
    }

    if let Some(status) = turn::of_move_in_air(session) {
        return status;
    }
    if playing.table().is_full() {
        return Status::new(say!("game-is-full", moves = MOST_MOVES));
    }
    if let Some(fault) = playing.fault {
        return about_seat("could-not-move").detail([camper_fault(fault)]).tone(Tone::Warning);
    }
    match playing.source(seat) {
        Source::Worker => about_seat("is-thinking").detail(turn::latest_news(session)),
        Source::Link => {
            // The link goes to a person, also when a camper moves before them.
            let friend = session.table().people_racing_from(seat).next().unwrap_or(seat);
            Status::new(say!("is-next").about(session.company(), friend))
                .detail([unsent.or(turn::new_hand_over(session)).unwrap_or(say!("await-reply"))])
        }
        Source::Board if due.is_some() && context.can_share() && is_untouched(session) => {
            about_seat("your-move").detail([turn::goal(session, seat), say!("open-by-link")])
        }
        Source::Board => advice(playing, seat, context).unwrap_or_else(|| turn::of_own_turn(session, seat)),
    }
}

fn is_untouched(session: &Session) -> bool {
    session.table().game().position().played() == 0 && session.board.hand().is_none()
}

fn camper_fault(fault: CamperFault) -> Message {
    match fault {
        CamperFault::Failed => say!("camper-failed"),
        CamperFault::Silent => say!("camper-silent"),
        CamperFault::Illegal(played) => say!("camper-illegal", played = played),
    }
}

/// A hint or a tip, which comes before what the turn's usual status would say.
fn advice(playing: &Playing, seat: Seat, context: &Context) -> Option<Status> {
    let session = &playing.session;
    let status = Status::new(say!("your-move").about(session.company(), seat));
    if session.board.has_open_chain() {
        return None;
    }
    if playing.hint == Some(Hint::Asked) {
        return Some(status.detail([say!("hint-asked")]));
    }
    if let Some(route) = playing.rest_of_hint() {
        let why = reason(session.timeline.shown(), move_along(playing.hint_route()), None);
        let why = why.and_then(|why| reasons::of_hint(why, session.company()));
        return Some(status.detail([say!("hint-shown").along(route)]).detail(why));
    }
    let tip = tips::tip(playing, &context.profile).filter(|_| turn::warning(session, seat).is_none())?;
    let status = status.detail([tip]).tone(Tone::Tip);
    if session.board.hand().is_some() {
        return Some(status);
    }
    Some(status.spoken(turn::recent_turns(session).into_iter().map(|turn| report(session.company(), turn))))
}
