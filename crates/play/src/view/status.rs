//! The status line.

use tamarack_engine::{Game, Outcome, Players, Seat};

use super::answers::{answer, before_that};
use super::ending::verdict;
use super::names::report;
use super::reasons;
use crate::app::{Action, App};
use crate::board::hand::Hand;
use crate::modes::tips::{self, Tip};
use crate::modes::{Hint, Mode, Pace, Playing, Session};
use crate::profile::settings::Tips;
use crate::say;
use crate::table::history::move_along;
use crate::table::notation::MOST_MOVES;
use crate::table::question::CamperFault;
use crate::table::reason::reason;
use crate::table::{Controller, Table, standings};
use crate::words::Message;

/// The messages that name holes, which is for the ear, each with the one that is shown in its place.
const FOR_THE_EYE: [(&str, &str); 10] = [
    ("moved", "moved-seen"),
    ("preview", "preview-seen"),
    ("hint-shown", "hint-shown-seen"),
    ("hint-marble", "hint-marble-seen"),
    ("hard-would-play", "hard-would-play-seen"),
    ("took-back", "took-back-seen"),
    ("played", "moved-seen"),
    ("best-moment", "best-moment-seen"),
    ("a-little-better", "a-little-better-seen"),
    ("quiz-task", "quiz-task-seen"),
];

/// What is shown in place of a message of the detail, if that names holes.
pub fn for_the_eye(message: &Message) -> Option<Message> {
    FOR_THE_EYE.iter().find(|(id, _)| *id == message.id).map(|&(_, id)| Message { id, ..message.clone() })
}

/// What is going on, in three parts that read as one line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// Whose turn it is, or the result.
    pub headline: Vec<Message>,
    /// The one thing most worth knowing.
    pub detail: Vec<Message>,
    /// What the detail has no room for. The board shows it, so it is only spoken.
    pub spoken: Vec<Message>,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Warning,
    /// It can be dismissed.
    Tip,
}

impl Status {
    pub(super) fn new(headline: Message, detail: impl IntoIterator<Item = Message>) -> Self {
        Self { headline: vec![headline], detail: detail.into_iter().collect(), ..Self::default() }
    }

    /// A pause, or an answer to what the player last did, comes before what the screen would say.
    pub(super) fn answering(self, session: &Session) -> Self {
        let is_paused = session.pace() == Pace::Paused && session.table.outcome().is_none();
        let status = if is_paused { Self::new(say!("paused"), None) } else { self };
        let Some(note) = session.note else { return status };
        let (written, mut spoken) = answer(session, note);
        spoken.extend(session.is_repeating.then(|| say!("as-before")));
        let reminder = (!is_paused && session.board.hand().is_some_and(|hand| hand.has_hopped() && hand.may_stay()))
            .then(|| say!("open-chain"));
        Self { detail: [written].into_iter().chain(reminder).collect(), spoken, tone: Tone::Plain, ..status }
    }

    /// Outside a game: `advice` under the headline, unless a marble is on its way.
    pub(super) fn of_mover(session: &Session, headline: Message, advice: impl FnOnce() -> Self) -> Self {
        match session.open_position() {
            None => Self::new(say!("moving"), None),
            Some(_) if session.board.has_open_chain() => Self::new(headline, [open_chain(session)]),
            Some(_) => Self { headline: vec![headline], ..advice() },
        }
    }

    pub(super) fn of_outcome(table: &Table, outcome: Outcome) -> Self {
        let [headline, reason] = verdict(table, outcome);
        Self::new(headline, [reason])
    }

    pub(super) fn of_game(app: &App, playing: &Playing) -> Self {
        let table = playing.table();
        let (seating, seat) = (&table.seating, table.history.shown().position().turn());
        let unsent = (playing.has_unsent_move() && app.offer(Action::Share).is_shown).then(|| say!("unsent"));
        if let Some(outcome) = table.outcome() {
            let last_round = table.history.turns().iter().rev().take(table.players().count()).rev();
            let mut status = Self::of_outcome(table, outcome);
            status.detail.extend(unsent);
            return Self {
                spoken: last_round.filter(|turn| !turn.is_silent).map(|turn| report(seating, turn)).collect(),
                ..status
            };
        }
        let (headline, last) = (
            |id| say!(id).about(seating, seat),
            table.history.shown_turns().iter().rfind(|turn| !turn.is_silent).map(|turn| report(seating, turn)),
        );
        match (table.history.showing(), seating.player(seat).controller, playing.fault) {
            (.., None) if playing.is_skipping => Self::new(say!("skipping"), None),
            (.., None) if table.has_only_campers_left() => {
                Self::new(say!("you-are-home", you = !seating.has_friends()), [say!("campers-play-on")])
            }
            (Some(turn), ..) if turn.is_pass() => Self::new(headline("cannot-move"), last),
            (Some(_), Controller::Person, _) => Self::new(say!("moving"), None),
            (Some(_), ..) => Self::new(headline("is-moving"), last),
            _ if table.history.is_full() => Self::new(say!("game-is-full", moves = MOST_MOVES), None),
            (None, _, Some(fault)) => {
                Self { tone: Tone::Warning, ..Self::new(headline("could-not-move"), [camper_fault(fault)]) }
            }
            (None, Controller::Camper(_), _) => Self::new(headline("is-thinking"), last),
            (None, Controller::Remote, _) => Self::new(headline("is-next"), [unsent.unwrap_or(say!("await-reply"))]),
            (None, Controller::Person, _) => {
                Self { headline: vec![headline("your-move")], ..advice(app, playing, seat) }
            }
        }
    }
}

fn open_chain(session: &Session) -> Message {
    say!(if session.board.hand().is_some_and(Hand::may_stay) { "open-chain" } else { "must-hop-on" })
}

fn camper_fault(fault: CamperFault) -> Message {
    match fault {
        CamperFault::Failed => say!("camper-failed"),
        CamperFault::Silent => say!("camper-silent"),
        CamperFault::Illegal(played) => say!("camper-illegal", played = played),
    }
}

/// What to tell the person on turn, most urgent first.
fn advice(app: &App, playing: &Playing, seat: Seat) -> Status {
    let (session, table) = (&playing.session, playing.table());
    let says = |detail, tone| Status { detail: vec![detail], tone, ..Status::default() };
    let (recent, warning) =
        (Vec::from_iter(table.recent_turns().iter().filter(|turn| !turn.is_silent)), warning(table, seat));
    let gives_tips = match app.profile.settings().tips {
        Tips::FirstGame => app.profile.is_newcomer() && matches!(playing.mode, Mode::Live | Mode::Friends | Mode::Solo),
        tips => tips == Tips::On,
    };
    let tip = tips::tip(playing).filter(|_| gives_tips && session.board.previewed_route().is_none());
    let report = |turn| report(&table.seating, turn);
    match (session.board.hand(), playing.hinted_route(), tip, warning.clone()) {
        (Some(hand), ..) if hand.has_hopped() => return says(open_chain(session), Tone::Plain),
        _ if playing.hint == Some(Hint::Asked) => return says(say!("hint-asked"), Tone::Plain),
        (_, Some(route), ..) => {
            let why = reason(table.history.shown(), move_along(playing.hint_route()), None);
            let why = why.and_then(|why| reasons::of_hint(why, &table.seating));
            return Status {
                detail: [say!("hint-shown").along(route)].into_iter().chain(why).collect(),
                ..Status::default()
            };
        }
        (Some(_), _, Some(tip), None) => return says(teach(tip), Tone::Tip),
        (None, _, Some(tip), None) => {
            return Status { spoken: recent.iter().copied().map(report).collect(), ..says(teach(tip), Tone::Tip) };
        }
        (Some(_), .., Some(warning)) => return says(warning, Tone::Warning),
        (Some(hand), ..) => return says(guide(session, hand, table.history.shown()), Tone::Plain),
        (None, ..) => {}
    }
    let marbles = table.history.start().position().marbles_each().count();
    let partner = (table.history.start().rules().teams && standings::move_number(table.history.shown()) == 1)
        .then(|| say!("partner").about(&table.seating, seat.opposite()));
    let has_moved = standings::move_number(table.history.shown()) > 1;
    let own_pass = recent.iter().rposition(|turn| turn.is_pass() && table.seating.is_person(turn.seat));
    let written = own_pass.or(recent.len().checked_sub(1).filter(|_| has_moved && warning.is_none()));
    let before = table.history.after(table.history.shown_turns().len() - table.recent_turns().len());
    let arrived = table.history.shown().finished().filter(|&seat| !before.has_finished(seat)).last();
    let written = written.filter(|_| arrived.is_none());
    let news = match written {
        None if arrived.is_some() => arrived.map(|seat| say!("got-home").about(&table.seating, seat)),
        Some(place) => Some(report(recent[place])),
        None if warning.is_some() => None,
        None if has_moved => Some(say!("pick-up")),
        None if table.players() == Players::Solo => Some(say!("goal-solo", marbles = marbles)),
        None => Some(
            say!("goal", marbles = marbles, bearing = session.board.orientation.home_bearing(seat))
                .about(&table.seating, seat),
        ),
    };
    // A quick reply may cut the report of the player's own move short, so it is spoken again.
    let own = table.history.turns().iter().rev().nth(table.recent_turns().len()).filter(|turn| turn.seat == seat);
    let unwritten = recent.iter().enumerate().filter(|&(place, _)| Some(place) != written).map(|(_, turn)| *turn);
    let earlier = own.into_iter().chain(unwritten).map(report).collect();
    Status {
        spoken: if written.is_some() { before_that(earlier) } else { earlier },
        tone: if warning.is_some() { Tone::Warning } else { Tone::Plain },
        detail: news.into_iter().chain(partner).chain(warning).collect(),
        ..Status::default()
    }
}

fn teach(tip: Tip) -> Message {
    match tip {
        Tip::PickUp => say!("tip-pick-up"),
        Tip::Step => say!("tip-step"),
        Tip::Hop => say!("tip-hop"),
        Tip::Chain => say!("tip-chain"),
    }
}

fn guide(session: &Session, hand: &Hand, game: &Game) -> Message {
    match session.board.previewed_route() {
        Some(route) => say!("preview").along(&route),
        None if (game.generator().steps(hand.at()) & hand.destinations()).is_empty() => say!("guide-hop"),
        None if hand.can_hop_on() => say!("guide-step-or-hop"),
        None => say!("guide-step"),
    }
}

fn warning(table: &Table, seat: Seat) -> Option<Message> {
    let game = table.history.shown();
    if let Some(rounds) = standings::rounds_until_stall(game) {
        return Some(say!("stall-warning", rounds = rounds));
    }
    let at_risk = standings::marbles_at_risk(game, seat);
    let &(_, rival) = at_risk.first()?;
    let (applies, is_one_rival) = (standings::rivals_count(game, 0), at_risk.iter().all(|&(_, other)| other == rival));
    let warning = say!(
        "home-warning",
        turns = game.position().marbles_each().home_rule_turns(),
        applies = applies,
        marbles = at_risk.len(),
        alone = is_one_rival
    );
    Some(warning.about(&table.seating, rival))
}
