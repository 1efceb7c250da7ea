//! The status line.

use tamarack_engine::internal::HOME_RULE_ROUNDS;
use tamarack_engine::{Hole, Hops, Seat};

use super::answers::answer;
use super::{colour_name, counted, player_name, result, sentences};
use crate::coach::{self, Tip};
use crate::hand::{Hand, Obstacle};
use crate::history::{Turn, hops_in};
use crate::picture::{hinted_route, previewed_route};
use crate::session::{Hint, Remark, Session};
use crate::standings::{marbles_at_risk, move_number, rounds_until_stall};

const UNSENT: &str = "Tap Share to send your move.";
const OPEN_CHAIN: &str = "Hop again, or tap End turn.";

/// What is going on, in three parts that read as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// Whose turn it is, or the result.
    pub headline: String,
    /// The one thing most worth knowing.
    pub detail: String,
    /// The recent moves that the detail has no room for. The board shows them as trails, so they are only spoken.
    pub spoken: String,
    /// Whether the detail is a warning.
    pub warns: bool,
    /// Whether it is a tip, which can be dismissed.
    pub is_tip: bool,
}

impl Status {
    /// The status of the game as it is shown now.
    pub fn of(session: &Session) -> Self {
        let status = Self::unremarked(session);
        let Some(remark) = session.remark() else { return status };
        let (detail, spoken) = explain(session, remark);
        let spoken = sentences([spoken.as_str(), if session.is_repeating() { "As before." } else { "" }]);
        let reminder = if session.can_end_turn() { OPEN_CHAIN } else { "" };
        Self { detail: sentences([&detail, reminder]), spoken, warns: false, is_tip: false, ..status }
    }

    pub(super) fn plain(headline: &str, detail: String) -> Self {
        Self { headline: headline.to_owned(), detail, ..Self::default() }
    }

    fn unremarked(session: &Session) -> Self {
        let plain = Self::plain;
        if let Some(outcome) = session.outcome() {
            let last_round = session.history().turns().iter().rev().take(session.players().count()).rev();
            let reminder = if session.has_unsent_move() { UNSENT } else { "" };
            let result =
                plain(&result::headline(session, outcome), sentences([&result::reason(session, outcome), reminder]));
            return Self { spoken: sentences(last_round.map(|turn| report(session, turn))), ..result };
        }
        if session.is_paused() {
            return plain("Paused.", String::new());
        }
        let seat = session.history().shown().position().turn();
        let name = player_name(session, seat);
        if let Some(cause) = session.camper_fault() {
            return Self { warns: true, ..plain(&format!("{name} could not move."), format!("{cause}.")) };
        }
        let headline = match session.history().showing() {
            Some(turn) if turn.is_pass() => format!("{name} cannot move."),
            Some(_) if session.is_person(seat) => return plain("Moving…", String::new()),
            Some(_) => format!("{name} is moving…"),
            None if !session.is_person(seat) && session.is_by_link() => {
                let advice = if session.has_unsent_move() { UNSENT } else { "Open their reply when it comes." };
                return plain(&format!("{name} is next."), advice.to_owned());
            }
            None if !session.is_person(seat) => format!("{name} is thinking…"),
            None if session.has_friends() => format!("Your move, {name}."),
            None => "Your move.".to_owned(),
        };
        match session.person_to_move() {
            Some(seat) => Self { headline, ..advice(session, seat) },
            None => {
                let last = session.history().shown_turns().last();
                plain(&headline, last.map(|turn| report(session, turn)).unwrap_or_default())
            }
        }
    }
}

/// What to tell the person on turn, most urgent first.
fn advice(session: &Session, seat: Seat) -> Status {
    let says = |detail: String| Status { detail, ..Status::default() };
    if session.has_open_chain() {
        return says(OPEN_CHAIN.to_owned());
    }
    if let Some(detail) = hint(session) {
        return says(detail);
    }
    let warning = warning(session, seat);
    if let Some(tip) = coach::tip(session).filter(|_| warning.is_none() && previewed_route(session).is_none()) {
        let news = session.recent_turns().iter().filter(|_| session.hand().is_none()).map(|turn| report(session, turn));
        return Status { is_tip: true, spoken: sentences(news), ..says(teach(tip)) };
    }
    if let Some(hand) = session.hand() {
        return Status { warns: warning.is_some(), ..says(warning.unwrap_or_else(|| guide(session, hand))) };
    }

    let recent = session.recent_turns();
    let has_moved = move_number(session.history().shown()) > 1;
    let own_pass = recent.iter().rposition(|turn| turn.is_pass() && session.is_person(turn.seat));
    let written = own_pass.or(recent.len().checked_sub(1).filter(|_| has_moved && warning.is_none()));
    let news = match written {
        Some(place) => report(session, &recent[place]),
        None if warning.is_some() => String::new(),
        None if has_moved => "Pick up a ringed marble.".to_owned(),
        None => goal(session, seat),
    };
    // A quick reply may cut the report of the player's own move short, so it is spoken again.
    let own = session.history().turns().iter().rev().nth(recent.len()).filter(|turn| turn.seat == seat);
    let unwritten = recent.iter().enumerate().filter(|&(place, _)| Some(place) != written).map(|(_, turn)| turn);
    let earlier = sentences(own.into_iter().chain(unwritten).map(|turn| report(session, turn)));
    Status {
        spoken: if written.is_some() && !earlier.is_empty() { format!("Before that: {earlier}") } else { earlier },
        warns: warning.is_some(),
        ..says(sentences([news, warning.unwrap_or_default()]))
    }
}

fn teach(tip: Tip) -> String {
    match tip {
        Tip::Step => "Tip: tap a white dot to step there.".to_owned(),
        Tip::Hop => "Tip: tap a gold ring to hop over a marble.".to_owned(),
        Tip::Chain => "Tip: a dashed ring is a chain of hops, all in one turn.".to_owned(),
        Tip::Straggler(hole) => format!("Tip: your rearmost marble, {hole}, is being left behind."),
    }
}

fn goal(session: &Session, seat: Seat) -> String {
    if session.players().count() == 1 {
        return "Get all ten to the top in as few moves as you can.".to_owned();
    }
    let places = ["top", "top right", "bottom right", "bottom", "bottom left", "top left"];
    format!("Get your ten {} marbles to the {}.", session.colour(seat), places[session.view().home_bearing(seat)])
}

fn guide(session: &Session, hand: &Hand) -> String {
    let (game, route) = (session.history().shown(), previewed_route(session).unwrap_or_default());
    match (route.last(), hops_in(&route)) {
        (None, _) if game.generator().steps(hand.at()).is_empty() => "Tap a ring to hop.".to_owned(),
        (None, _) if hand.can_hop_on() => "Tap a dot to step, or a ring to hop.".to_owned(),
        (None, _) => "Tap a dot to step.".to_owned(),
        (Some(to), 0) => format!("Step to {to}."),
        (Some(to), 1) => format!("Hop to {to}."),
        (Some(to), hops) => format!("Make all {hops} hops to {to}."),
    }
}

fn hint(session: &Session) -> Option<String> {
    match session.hint() {
        Hint::Asked => Some("Looking for a good move…".to_owned()),
        _ => hinted_route(session).map(|route| format!("Hint: {}, as drawn.", journey(route))),
    }
}

fn warning(session: &Session, seat: Seat) -> Option<String> {
    let game = session.history().shown();
    if let Some(rounds) = rounds_until_stall(game) {
        return Some(format!("No progress: in {} the stall rule ends the game.", counted(rounds, "round")));
    }
    let at_risk = marbles_at_risk(game, seat);
    let &(_, rival) = at_risk.first()?;
    let is_one_rival = at_risk.iter().all(|&(_, other)| other == rival);
    let whom = if is_one_rival { colour_name(session.colour(rival)) } else { "your rivals" };
    let marbles_count = if at_risk.len() == 1 { "this marble counts" } else { "these marbles count" };
    Some(match move_number(game) < HOME_RULE_ROUNDS {
        true => format!("From move {HOME_RULE_ROUNDS} {marbles_count} for {whom}."),
        false => format!("Since move {HOME_RULE_ROUNDS} {marbles_count} for {whom}."),
    })
}

/// What is written, and what is only spoken.
fn explain(session: &Session, remark: Remark) -> (String, String) {
    let written = match remark {
        Remark::Asked(query) => return answer(session, query),
        Remark::NotUnderstood => "Type a move such as n1 m5, or marbles, moves, last or board.",
        Remark::NotYourTurn if session.is_paused() => "Press Resume to go on.",
        Remark::NotYourTurn => "No move can be made just now.",
        Remark::CannotGo(from, to) => &cannot_go(session, from, to),
        Remark::NothingInHand => "Pick up one of your ringed marbles first.",
        Remark::NotYours(seat) => &format!("That marble is {}'s. Yours are ringed.", colour_name(session.colour(seat))),
        Remark::HemmedIn => "That marble has nowhere to go.",
        Remark::HintFailed => "No hint came. Tap Hint to try again.",
        Remark::Obstacle(Obstacle::Taken) => "That hole is taken.",
        Remark::Obstacle(Obstacle::StepAfterHop) => "A step cannot follow a hop.",
        Remark::Obstacle(Obstacle::NotOneMarble) => "A hop needs exactly one marble to jump over.",
        Remark::Obstacle(Obstacle::WrongDistance(Hops::Classic)) => "A hop clears a neighbour and lands just beyond.",
        Remark::Obstacle(Obstacle::WrongDistance(Hops::Long)) => "A hop needs the same gap on both sides.",
        Remark::Obstacle(Obstacle::OutOfReach) => "No step or straight hop leads there.",
    };
    (written.to_owned(), String::new())
}

fn cannot_go(session: &Session, from: Hole, to: Hole) -> String {
    let game = session.history().shown();
    if game.position().seat_at(from) != session.person_to_move() {
        return format!("You have no marble on {from}.");
    }
    let obstacle = if from == to { Obstacle::Taken } else { Hand::lift(game, from).obstacle(to) };
    format!("{from} cannot go to {to}. {}", explain(session, Remark::Obstacle(obstacle)).0)
}

pub(super) fn report(session: &Session, turn: &Turn) -> String {
    let name = player_name(session, turn.seat);
    match turn.is_pass() {
        true => format!("{name} had no move and passed."),
        false => format!("{name} moved {}.", journey(&turn.route)),
    }
}

/// `N1 to M5`, or `O1 to I3 in 3 hops`. The route is not empty.
pub(super) fn journey(route: &[Hole]) -> String {
    let (from, to) = (route[0], route[route.len() - 1]);
    match hops_in(route) {
        0 | 1 => format!("{from} to {to}"),
        hops => format!("{from} to {to} in {hops} hops"),
    }
}
