//! Buttons for what is on offer. Each is labelled by the message that has its action's name.

use tamarack_play::app::{Action, NoticeAction, Page};
use tamarack_play::context::{Offer, Offers, Tool};
use tamarack_play::say;
use tamarack_play::screens::ScreenAction;
use tamarack_play::sheets::SheetAction;
use tamarack_play::views::entry::{Entry, State};
use tamarack_play::words::Message;

use super::pictures::icon;
use super::words::text;
use crate::markup::{Tag, tag};

/// Makes the buttons of one screen or sheet, in the states that its view offers.
pub struct Buttons<'a, A> {
    offers: &'a Offers<A>,
    for_app: fn(A) -> Action,
}

pub fn of_screen<A: Into<ScreenAction>>(offers: &Offers<A>) -> Buttons<'_, A> {
    Buttons { offers, for_app: Action::of_screen }
}

pub fn of_sheet<A: Into<SheetAction>>(offers: &Offers<A>) -> Buttons<'_, A> {
    Buttons { offers, for_app: Action::of_sheet }
}

pub fn tools(page: &Page) -> Buttons<'_, Tool> {
    Buttons { offers: &page.tools, for_app: Action::Tool }
}

pub fn of_notices(page: &Page) -> Buttons<'_, NoticeAction> {
    Buttons { offers: &page.notice_offers, for_app: Action::Notice }
}

impl<A: Clone + PartialEq + Into<&'static str>> Buttons<'_, A> {
    pub fn offer(&self, action: A) -> Offer {
        self.offers.get(&action)
    }

    /// With nothing on it yet.
    pub fn bare(&self, action: A) -> Tag {
        offered(action.clone().into(), self.offers.get(&action), (self.for_app)(action))
    }

    pub fn plain(&self, action: A) -> Tag {
        self.bare(action.clone()).text(say!(action.into()))
    }

    /// The style sheets know it by the name of its action.
    pub fn with_id(&self, action: A) -> Tag {
        self.plain(action.clone()).set("id", action.into())
    }

    pub fn icon(&self, action: A, picture: &str) -> Tag {
        with_only_icon(self.bare(action.clone()), action.into(), picture)
    }
}

/// Unlike a disabled button, it always keeps the focus.
fn offered(name: &'static str, offer: Offer, action: Action) -> Tag {
    let shortcut = if let Action::Tool(tool) = action { tool.key() } else { None };
    tag("button")
        .key(name)
        .on_click(action)
        .shown(offer.is_shown)
        .maybe("aria-keyshortcuts", shortcut.map(str::to_ascii_uppercase))
        .set("aria-disabled", !offer.is_enabled)
        .maybe("aria-pressed", offer.is_pressed)
}

pub fn with_only_icon(button: Tag, label: &'static str, picture: &str) -> Tag {
    button.label(say!(label)).set("title", say!(label)).with([icon(picture)])
}

/// Closes the sheet.
pub fn close() -> Tag {
    offered("close", Offer::OPEN, Action::Close)
}

pub fn cancel() -> Tag {
    close().text(say!("cancel")).first()
}

pub fn primary(button: Tag) -> Tag {
    button.set("class", "primary")
}

pub fn row(buttons: impl IntoIterator<Item = Tag>) -> Tag {
    tag("div.row").with(buttons)
}

/// A tool as the toolbar shows it.
pub fn tool_icon(page: &Page, tool: Tool) -> Tag {
    let picture = picture_of(page, tool);
    tools(page).icon(tool, picture).set("data-tool", picture)
}

/// The name of a tool's icon.
pub fn picture_of(page: &Page, tool: Tool) -> &'static str {
    match tool {
        Tool::MoveList => "list",
        Tool::TurnBoard => "turn",
        Tool::Table => "people",
        Tool::Home => "back",
        Tool::CallOff => "close",
        Tool::Language => "globe",
        Tool::ShowBestChain => "chain",
        Tool::Sound if page.tools.get(&tool).is_pressed == Some(false) => "muted",
        _ => tool.into(),
    }
}

/// Gives a button a name and a line of small print, which is no part of that name.
pub fn with_note(button: Tag, name: Message, note: Message) -> Tag {
    let small_print = tag("small").set("aria-hidden", true).text(&note);
    button.set("aria-description", note).with([tag("span").with([text(name), small_print])])
}

/// For a puzzle or a lesson in a list.
pub fn entry(entry: &Entry, open: Action) -> Tag {
    tag("button")
        .on_click(open)
        .set("data-state", <&str>::from(entry.state))
        .set("aria-disabled", entry.state == State::Closed)
        .maybe("aria-description", (entry.state == State::Solved).then(|| say!("is-solved")))
}
