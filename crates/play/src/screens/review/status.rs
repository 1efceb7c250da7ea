//! The status line in a review.

use tamarack_engine::MISTAKE;
use tamarack_table::Turn;
use tamarack_table::standings::move_number;

use super::findings::Appraised;
use super::moments::{self, MomentKind};
use super::state::Review;
use super::story;
use crate::advice::slip::{SMALLEST_SLIP, SOUND, whole_moves};
use crate::say;
use crate::views::status::{Status, Tone};
use crate::views::{lead, reasons};
use crate::words::Message;

pub fn of(review: &Review) -> Status {
    if !review.is_at_summary() {
        return of_move(review);
    }
    // A screen reader hears the story once, when all of it is known.
    if review.findings().pending().is_some() {
        return Status::new(say!("looking-back"));
    }
    story::of(review.findings(), review.session.company())
}

/// Who leads after this many turns, by the latest appraisal up to there.
pub fn standing(review: &Review, cursor: usize) -> Message {
    let findings = review.findings();
    match findings.all().rfind(|appraised| appraised.turn <= cursor).or(findings.all().next()) {
        Some(Appraised { turn, standing, .. }) => {
            lead::in_words(review.seat, findings.game_before(*turn), standing, review.session.company())
        }
        None => say!("nothing-to-review"),
    }
}

/// The move that comes next, and what it was worth.
fn of_move(review: &Review) -> Status {
    let session = &review.session;
    let Some(turn) = review.whole.turns().get(session.timeline.shown_turns().len()) else {
        return match review.whole.ending() {
            Some(ending) => Status::of_ending(session, ending),
            None => Status::new(say!("game-so-far")),
        };
    };
    let played = if turn.is_pass() { say!("passed") } else { say!("played").along(&turn.route) };
    let played = played.about(session.company(), turn.seat);
    let number = move_number(session.timeline.shown());
    let moment = review.moments().into_iter().find(|moment| moment.turn == review.cursor());
    let kind = moment.map(|moment| moment.kind).filter(|_| session.timeline.showing().is_none());
    let headline = match kind {
        Some(MomentKind::Best) => say!("moment-best"),
        Some(MomentKind::Good) => say!("moment-good").about(session.company(), turn.seat),
        Some(MomentKind::Mistake) => say!("moment-mistake"),
        Some(MomentKind::Worst) => say!("moment-worst"),
        None => say!("review-move"),
    };
    let status = Status::new(headline.with("number", number));
    let status = match (kind, review.upcoming()) {
        (Some(MomentKind::Best | MomentKind::Good), _) => status.detail([played]).detail(praise(turn)),
        (_, Some(appraised)) if appraised.cost >= SOUND => of_mistake(status.spoken([played]), review, appraised, kind),
        (_, Some(appraised)) if appraised.cost >= SMALLEST_SLIP => status.detail([played, say!("fair-move")]),
        (_, Some(_)) => status.detail([played, say!("good-move")]),
        (_, None) => return status.detail([played]),
    };
    status.spoken([say!("standing", standing = standing(review, review.cursor()))])
}

fn praise(turn: &Turn) -> Option<Message> {
    let steps = turn.played().advance(turn.seat);
    (steps > 0).then(|| say!("why-ground", steps = steps))
}

fn of_mistake(status: Status, review: &Review, appraised: &Appraised, kind: Option<MomentKind>) -> Status {
    let better = review.session.timeline.shown().route(appraised.better);
    let status =
        status.spoken((!better.is_empty() && !review.hides_answer()).then(|| say!("better-was").along(&better)));
    let why = reasons::of_mistake(appraised.reason.clone(), review.session.company());
    let [before, after] = moments::chances(review.findings(), appraised);
    let harm = if kind.is_some() && before > after {
        say!("chance-fell", before = before, after = after)
    } else if appraised.cost < MISTAKE {
        say!("small-mistake")
    } else {
        say!("mistake", moves = whole_moves(appraised.cost as i32))
    };
    let tone = if kind.is_some() || appraised.cost >= MISTAKE { Tone::Warning } else { Tone::Plain };
    status.detail([harm, why]).tone(tone)
}
