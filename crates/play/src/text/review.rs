//! What a review says.

use super::status::{Status, journey};
use super::{counted, is_you, player_name, result, sentences};
use crate::history::{Turn, hops_in};
use crate::review::{Appraisal, MISTAKE, MOVE, Moment, Review, SOUND, hundredths};
use crate::solo::FEWEST_MOVES;
use crate::standings::move_number;

fn whole_moves(hundredths: i32) -> i32 {
    (hundredths.abs() + MOVE / 2) / MOVE
}

/// The move that comes next, and what it was worth.
pub fn status(review: &Review) -> Status {
    let (session, history) = (review.session(), review.session().history());
    let place = history.shown_turns().len();
    let Some(turn) = history.line().get(place) else {
        return match session.outcome() {
            Some(outcome) => Status::plain(&result::headline(session, outcome), result::reason(session, outcome)),
            None => Status::plain("That is the game so far.", String::new()),
        };
    };
    let (name, verb) = (player_name(session, turn.seat), if turn.is_pass() { "passed" } else { "played " });
    let played = format!("{name} {verb}{}.", if turn.is_pass() { String::new() } else { journey(&turn.route) });
    let headline = format!("Move {}.", move_number(history.shown()));
    let Some(appraisal) = review.upcoming() else { return Status::plain(&headline, played) };

    let cost = hundredths(appraisal.cost);
    let better = history.shown().route(appraisal.best);
    let spoken =
        if cost < SOUND || better.is_empty() { String::new() } else { format!("Better was {}.", journey(&better)) };
    let (detail, spoken) = match cost {
        _ if review.moments().contains(&Moment { turn: place, cost: None }) => {
            (format!("Your best moment: {}.", journey(&turn.route)), spoken)
        }
        MISTAKE.. if !better.is_empty() => {
            let detail =
                format!("This cost about {}: {}.", counted(whole_moves(cost), "move"), chance(review, turn, &better));
            (detail, sentences([played, spoken]))
        }
        SOUND.. => (sentences([played.as_str(), "The white route is a little better."]), spoken),
        _ => (sentences([played.as_str(), "A good move."]), spoken),
    };
    Status {
        spoken: sentences([spoken, format!("{}.", standing(review))]),
        warns: cost >= MISTAKE,
        ..Status::plain(&headline, detail)
    }
}

/// What the better move had that the one played did not.
fn chance(review: &Review, played: &Turn, better: &[tamarack_engine::Hole]) -> String {
    let steps_left = |hole| review.session().you().steps_left(hole);
    match hops_in(better) {
        hops @ 2.. if hops > hops_in(&played.route) => format!("a chain of {hops} hops was open"),
        _ if steps_left(played.route[played.route.len() - 1]) >= steps_left(played.route[0]) => {
            format!("it gained no ground, and {} was better", journey(better))
        }
        _ if steps_left(better[0]) >= steps_left(played.route[0]) + 4 => format!("{} needed to catch up", better[0]),
        _ => format!("the white route, {}, was stronger", journey(better)),
    }
}

/// Who leads at the position on the board, by the latest appraisal up to it.
fn standing(review: &Review) -> String {
    let latest = review.appraisals().rfind(|&(turn, _)| turn <= review.cursor()).or(review.appraisals().next());
    latest.map_or("Nothing to review yet".to_owned(), |(turn, appraisal)| lead(review, turn, appraisal))
}

fn lead(review: &Review, turn: usize, appraisal: &Appraisal) -> String {
    let session = review.session();
    match review.lead(turn, appraisal) {
        (lead, None) => format!("On course for {} moves", FEWEST_MOVES as i32 + whole_moves(lead.min(0))),
        (lead, _) if whole_moves(lead) == 0 => "About level".to_owned(),
        (lead, Some(rival)) => {
            let leader = if lead > 0 { session.you() } else { rival };
            let verb = if is_you(session, leader) { "lead" } else { "leads" };
            format!("{} {verb} by {}", player_name(session, leader), counted(whole_moves(lead), "move"))
        }
    }
}

/// The graph's caption: how far the analysis has got, and then who leads.
pub fn caption(review: &Review) -> String {
    match review.progress() {
        _ if review.has_failed() => "The analysis failed".to_owned(),
        (done, all) if done < all && review.is_analysing() => format!("Analysing: {done} of {all}"),
        _ => standing(review),
    }
}

/// The button that cancels the analysis, or goes on with it.
pub fn analysis_button(review: &Review) -> &'static str {
    if review.is_analysing() { "Cancel" } else { "Analyse" }
}

/// The button that plays through the game, or stops.
pub fn play_button(review: &Review) -> &'static str {
    if review.is_playing() { "Stop" } else { "Play through" }
}

/// The two lines of a moment's button.
pub fn moment(review: &Review, moment: Moment) -> [String; 2] {
    let number = move_number(review.session().history().after(moment.turn));
    [format!("Move {number}"), moment.cost.map_or("best".to_owned(), |cost| format!("cost {}", whole_moves(cost)))]
}
