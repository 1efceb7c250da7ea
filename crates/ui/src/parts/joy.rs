//! Counts, glints, confetti and remarks. Each is a new element when it should play, and its style does the rest.

use tamarack_play::say;
use tamarack_play::views::joy::{Joy, Remark};

use super::pictures::{face, medal, placed};
use super::words::nothing;
use crate::markup::{Tag, tag};

const LEAVES: u32 = 36;

pub fn on_board(joy: &Joy) -> Tag {
    let hop_count = match joy.hop_count {
        Some(count) => placed(tag("b.hops"), count.at)
            .key(format!("{} {}", count.turn, count.hops))
            .text(say!("hop-count", hops = count.hops)),
        None => nothing(),
    };
    // A glint keeps its place among the children for as long as it lasts.
    let glints = [0, 1].map(|parity| match joy.glints.iter().find(|glint| glint.turn % 2 == parity) {
        Some(glint) => placed(tag("i.glint"), glint.at).key(glint.turn),
        None => nothing(),
    });
    tag("div.group")
        .set("aria-hidden", true)
        .with(glints)
        .with([hop_count, if joy.has_medal { medal() } else { nothing() }])
}

pub fn celebration(joy: &Joy) -> Tag {
    let Some(colour) = joy.celebration else { return nothing() };
    // Multiples of the golden ratio's fraction spread evenly, and look like chance.
    let spread = |leaf: u32, step: f64| (f64::from(leaf) * step).fract();
    let leaf = |leaf| tag("i").set_all([("--across", spread(leaf, 0.618)), ("--late", spread(leaf, 0.382 * 2.1))]);
    tag("div#confetti").set("aria-hidden", true).set("data-colour", colour.word()).with((0..LEAVES).map(leaf))
}

pub fn remark(joy: &Joy) -> Tag {
    let bubble = |remark: &Remark| {
        tag("p#remark").key(remark.turn).with([
            face(remark.face),
            tag("span").flag("data-unseen", true).text(&remark.speaker),
            tag("span").text(&remark.words),
        ])
    };
    tag("div#remark-place").with(joy.remark.iter().map(bubble))
}
