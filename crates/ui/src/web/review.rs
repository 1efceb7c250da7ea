//! The review's graph, moments and keys.

use gloo_events::EventListener;
use tamarack_play::app::Command;
use tamarack_play::focus::Order;
use tamarack_play::review::{Browse, MOVE, Review};
use tamarack_play::text::review as text;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::Page;
use super::dom::{by_id, focused, on, target_in};

/// The graph's `viewBox` is this wide, and reaches this far above and below its middle.
const WIDTH: usize = 1000;
const REACH: i32 = 100;
/// So that a close game looks close.
const SMALLEST_SCALE: i32 = 4 * MOVE;

pub fn listen() -> Vec<EventListener> {
    let slider = by_id("position");
    vec![on(&slider.0, "input", |page, _: &Event| {
        let turn = by_id("position").cast::<HtmlInputElement>().value_as_number();
        page.command(Command::Browse(Browse::Seek(turn as usize)));
    })]
}

pub fn show(review: &Review, can_try_again: bool) {
    let (turns, (done, all)) = (review.session().history().line().len(), review.progress());
    let across = |turn: usize| turn * WIDTH / turns.max(1);
    let scale =
        review.appraisals().fold(SMALLEST_SCALE, |most, (turn, found)| most.max(review.lead(turn, found).0.abs()));
    let (mut area, mut marks, moments) = ("M0 0".to_owned(), String::new(), review.moments());
    for (turn, appraisal) in review.appraisals() {
        let place = format!("{} {}", across(turn), -review.lead(turn, appraisal).0 * REACH / scale);
        area += &format!("L{place}");
        if moments.iter().any(|moment| moment.turn == turn) {
            marks += &format!("M{place}h0");
        }
    }
    by_id("graph-area").set("d", &(area + "V0"));
    by_id("graph-marks").set("d", &marks);
    by_id("graph-cursor").set("d", &format!("M{} -200V200", across(review.cursor())));
    by_id("lead-caption").text(&text::caption(review));
    by_id("position")
        .set("max", &turns.to_string())
        .cast::<HtmlInputElement>()
        .set_value_as_number(review.cursor() as f64);

    by_id("moments").list("moment-template", moments, |button, moment| {
        let [name, note] = text::moment(review, moment);
        button.set("data-turn", &moment.turn.to_string()).flag("data-mistake", moment.cost.is_some());
        button.state("aria-current", moment.turn == review.cursor()).part(".name").text(&name);
        button.part("small").text(&note);
    });
    if done == all && focused() == Some(by_id("analysis")) {
        by_id("position").focus();
    }
    by_id("analysis").show(done < all).text(text::analysis_button(review));
    by_id("play-through").set("aria-label", text::play_button(review)).flag("data-lit", review.is_playing());
    by_id("back").enable(review.cursor() > 0);
    by_id("forward").enable(review.cursor() < turns);
    by_id("try-again").enable(can_try_again);
}

impl Page {
    pub(super) fn press_key_in_review(&mut self, event: &KeyboardEvent, letter: Option<char>) {
        let browse = match (event.key().as_str(), letter) {
            ("ArrowLeft", _) => Browse::Step(Order::Previous),
            ("ArrowRight", _) => Browse::Step(Order::Next),
            ("Home", _) => Browse::Seek(0),
            ("End", _) => Browse::Seek(usize::MAX),
            (" ", _) if target_in(event, "button:not([data-hole])").is_none() => Browse::TogglePlaying,
            (_, Some('n')) => Browse::Jump(if event.shift_key() { Order::Previous } else { Order::Next }),
            ("Escape" | "Backspace", _) => return self.begin(Command::EndReview),
            _ => return,
        };
        event.prevent_default();
        self.command(Command::Browse(browse));
    }
}
