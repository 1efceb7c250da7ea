//! Who is at an online table, and its link.

use tamarack_play::sheets::table::{Action, View};
use tamarack_play::views::online::{Invitation, Sitter};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::pictures::icon;
use crate::parts::words::{aside, nothing, share_result, two_lines, warning};
use crate::parts::{buttons, invitation};

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let body = [
        warning(&view.warning),
        tag("ul#sitters").label(say!("seats")).with(view.sitters.iter().map(|sitter| row(view, sitter))),
        buttons.plain(Action::TableRules),
        buttons.plain(Action::TellMeMyTurn).set("class", "switch"),
        aside(&view.push_note).shown(view.push_note.is_some()),
        view.invitation.as_ref().map_or_else(nothing, |invitation| invite(view, invitation)),
    ];
    let footer = tag("footer.quiet").with([buttons.plain(Action::OtherDevice), buttons.plain(Action::LeaveTable)]);
    SheetMarkup::new(say!("table"), body).footer(footer.shown(buttons.offer(Action::LeaveTable).is_shown))
}

fn row(view: &View, sitter: &Sitter) -> Tag {
    let action = Action::ChangeSeat(sitter.seat);
    let who = [invitation::face_of(sitter), tag("span").with(two_lines(&sitter.name, &sitter.state))];
    let row = if view.offers.get(&action).is_shown {
        tag("button").on_click(app::Action::of_sheet(action)).with(who).with([icon("forward")])
    } else {
        tag("div").with(who)
    };
    tag("li").with([row])
}

fn invite(view: &View, invitation: &Invitation) -> Tag {
    tag("div.group").with([
        tag("div.invitation").with([
            invitation::qr_code(&invitation.qr),
            tag("div").with([
                aside(&view.invitation_help),
                invitation::code(invitation),
                buttons::of_sheet(&view.offers).plain(Action::SendLink),
            ]),
        ]),
        invitation::link(invitation),
        invitation::note(invitation),
        share_result(&view.result),
    ])
}
