//! The ways to a table, and those who sit at it.

use tamarack_play::say;
use tamarack_play::views::online::{Invitation, Sitter};
use tamarack_play::views::qr::Qr;

use super::fields;
use super::pictures::{face, icon};
use super::words::text;
use crate::markup::{Tag, tag};

/// The squares of white that a scanner needs around a code. The paper adds to them.
const MARGIN: usize = 2;

pub fn qr_code(qr: &Qr) -> Tag {
    let whole = qr.size + 2 * MARGIN;
    tag("svg.qr")
        .set("role", "img")
        .label(say!("qr-code"))
        .set("viewBox", format!("-{MARGIN} -{MARGIN} {whole} {whole}"))
        .with([tag("path").set("d", &*qr.path)])
}

pub fn code(invitation: &Invitation) -> Tag {
    tag("p.table-code").shown(invitation.code.is_some()).with([
        tag("span").flag("data-unseen", true).text(say!("table-code")),
        text(" "),
        tag("b").set("translate", "no").text(invitation.code.clone().unwrap_or_default()),
    ])
}

pub fn link(invitation: &Invitation) -> Tag {
    fields::text_to_copy(say!("the-link"), &*invitation.link).set_all([
        ("class", "link"),
        ("rows", "1"),
        ("wrap", "off"),
    ])
}

pub fn note(invitation: &Invitation) -> Tag {
    tag("p.private-note").text(&invitation.note)
}

/// An open seat has a plus.
pub fn face_of(sitter: &Sitter) -> Tag {
    match sitter.face {
        Some(picture) => face(picture).flag("data-away", sitter.is_away),
        None => tag("i.open-seat").with([icon("plus")]),
    }
}
