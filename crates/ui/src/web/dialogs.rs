//! Opening, filling and closing the dialogs. One is open at a time, so closing it always leads back to the game.

use gloo_events::EventListener;
use tamarack_play::host::Host;
use tamarack_play::settings::{Choice, Switch};
use tamarack_play::store::{Export, Save};
use tamarack_play::text::{self, menu};
use web_sys::{Event, HtmlDialogElement, KeyboardEvent};

use super::browser::Browser;
use super::dom::{Node, all, by_id, focused, on, target_in, text_area};
use super::{Page, panels};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Settings,
    Statistics,
    Help,
    Export,
    Import,
    Restart,
    Reset,
    Finished,
    Share,
    Paste,
}

/// Each dialog's id in the markup, in the order of `Dialog`.
const IDS: [(Dialog, &str); 11] = [
    (Dialog::Menu, "menu"),
    (Dialog::Settings, "settings"),
    (Dialog::Statistics, "statistics"),
    (Dialog::Help, "help"),
    (Dialog::Export, "export"),
    (Dialog::Import, "import"),
    (Dialog::Restart, "restart"),
    (Dialog::Reset, "reset"),
    (Dialog::Finished, "finished"),
    (Dialog::Share, "share"),
    (Dialog::Paste, "paste"),
];

impl Dialog {
    pub fn named(id: &str) -> Option<Self> {
        IDS.into_iter().find(|&(_, known)| known == id).map(|(dialog, _)| dialog)
    }

    fn element(self) -> HtmlDialogElement {
        by_id(IDS[self as usize].1).cast::<HtmlDialogElement>().clone()
    }
}

#[derive(Default)]
pub struct Dialogs {
    open: Option<Dialog>,
    /// What had the focus before the first of a run of dialogs.
    opener: Option<Node>,
    /// Whether the present press began outside the dialog. One that only ends there is a selection of text.
    pressed_backdrop: bool,
    /// Whether Share has already brought up the system's share sheet. Its buttons then only copy.
    pub has_offered_sheet: bool,
    /// A file that has been checked, and waits for the player's word.
    pub import: Option<Export>,
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }
}

fn is_on_backdrop(event: &Event) -> bool {
    target_in(event, "dialog > *").is_none()
}

pub fn listen() -> Vec<EventListener> {
    let listeners = |(dialog, _): (Dialog, &str)| {
        let node = dialog.element();
        [
            on(&node, "close", |page, _: &Event| {
                // The event comes late, when another dialog may have been opened.
                if page.dialogs.open.is_some_and(|open| !open.element().open()) {
                    page.close_dialog();
                }
            }),
            on(&node, "pointerdown", |page, event: &Event| page.dialogs.pressed_backdrop = is_on_backdrop(event)),
            on(&node, "click", |page, event: &Event| {
                if page.dialogs.pressed_backdrop && is_on_backdrop(event) {
                    page.close_dialog();
                }
            }),
        ]
    };
    IDS.into_iter().flat_map(listeners).collect()
}

impl Page {
    pub(super) fn open(&mut self, dialog: Dialog) {
        let previous = self.dialogs.open.replace(dialog);
        if previous.is_none() {
            self.dialogs.opener = focused();
        }
        self.hold_if_unattended();
        match dialog {
            Dialog::Menu => {
                let games = self.app.unfinished_games();
                by_id("unfinished").show(!games.is_empty());
                show_games("unfinished-games", "continue", &games);
            }
            Dialog::Finished => show_games("finished-games", "review", &self.app.finished_games()),
            Dialog::Paste => {
                text_area("pasted").set_value("");
                by_id("pasted-message").text("");
            }
            Dialog::Settings => self.show_settings(None),
            Dialog::Statistics => self.show_tallies(self.app.session().players()),
            Dialog::Help => {
                for canvas in all("[data-diagram]:not([data-painted])") {
                    self.studio.illustrate(&canvas.flag("data-painted", true).0);
                }
            }
            Dialog::Export => self.export(),
            Dialog::Import => self.reset_import(),
            Dialog::Restart => {
                _ = by_id("restart-question").text(&menu::restart_question(self.app.restart_stake().unwrap_or(0)));
            }
            Dialog::Reset | Dialog::Share => {}
        }
        let _ = dialog.element().show_modal();
        // Closing it first would wake the page behind, only for it to be styled as inert again.
        if let Some(previous) = previous.filter(|&previous| previous != dialog) {
            previous.element().close();
        }
        // `autofocus` would do the same, but log an error in every portal's console.
        all("dialog[open] [data-first]").for_each(|first| first.focus());
        if dialog == Dialog::Share {
            self.dialogs.has_offered_sheet = false;
            self.share(false);
        }
    }

    /// Closes any dialog, lets the game go on, and gives the focus back.
    pub(super) fn close_dialog(&mut self) {
        if let Some(dialog) = self.dialogs.open.take() {
            dialog.element().close();
        }
        self.hold_if_unattended();
        if let Some(opener) = self.dialogs.opener.take() {
            opener.focus();
        }
    }

    /// Portals keep Escape for themselves, so Backspace closes a dialog too.
    pub(super) fn press_key_in_dialog(&mut self, event: &KeyboardEvent) {
        let is_typing = target_in(event, "textarea:not([readonly])").is_some();
        if event.key() == "Escape" || (event.key() == "Backspace" && !is_typing) {
            event.prevent_default();
            self.close_dialog();
        }
    }

    /// Shows the settings after `changed`, or with `None` as they are when the dialog opens.
    pub(super) fn show_settings(&self, changed: Option<Choice>) {
        let settings = self.app.settings();
        by_id("friends").list("friend-template", &settings.players.seats()[1..], |button, &seat| {
            let (colour, is_friend) = (settings.colour.dealt_to(seat), settings.friends.have(seat));
            button.set("data-setting", &format!("friend-{}", seat.index()));
            button.set("data-value", Switch::from(!is_friend).word()).state("aria-pressed", is_friend);
            button.part(".marble").marble(colour);
            button.part(".name").text(text::colour_name(colour));
            button.part("small").text(menu::seat_holder(is_friend));
        });
        panels::show_choices(&self.app);
        if changed.is_none_or(Choice::waits_for_next_game) {
            by_id("next-game").show(changed.is_some() && self.app.settings_await_new_game());
        }
    }
}

/// Lists saved games as buttons that do `action`.
fn show_games(list: &str, action: &str, games: &[Save]) {
    by_id(list).list("saved-game-template", games, |button, save| {
        button.set("data-do", action).set("data-game", &save.id).part(".name").text(&menu::saved_game(save));
        button.part("small").text(&menu::age(save.saved_at, Browser.now()));
    });
}
