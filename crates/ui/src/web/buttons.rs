//! What each button does. The markup says which is which, in `data-do`, `data-open` and `data-setting`.

use gloo_events::EventListener;
use tamarack_play::app::Command;
use tamarack_play::session::{Intent, Sound};
use tamarack_play::settings::{Choice, Switch};
use web_sys::Event;

use super::Page;
use super::dialogs::Dialog;
use super::dom::{Node, by_id, document, on, target_in};

pub fn listen() -> Vec<EventListener> {
    vec![on(&document(), "click", Page::click), on(&document(), "fullscreenchange", |page, _: &Event| page.refresh())]
}

/// The choice that a button stands for.
pub fn choice_of(button: &Node) -> Option<Choice> {
    Choice::parse(&button.attribute("data-setting")?, &button.attribute("data-value")?)?.ok()
}

impl Page {
    fn click(&mut self, event: &Event) {
        let Some(button) = target_in(event, "button:not([aria-disabled=true])") else { return };
        if let Some(choice) = choice_of(&button) {
            self.choose(choice);
        } else if let Some(dialog) = button.attribute("data-open").and_then(|id| Dialog::named(&id)) {
            self.open(dialog);
        } else if let Some(players) = button.attribute("data-tallies") {
            self.show_tallies_for(&players);
        } else if let Some(action) = button.attribute("data-do") {
            self.act(&action, &button);
        }
    }

    fn act(&mut self, action: &str, button: &Node) {
        match action {
            "play" => self.begin(Command::Play),
            "play-second" => self.begin(Command::PlaySecond),
            "play-again" => self.begin(Command::PlayAgain),
            "swap-sides" => self.begin(Command::SwapSides),
            "next-level" => self.begin(Command::NextLevel),
            "continue" => self.begin(Command::Continue(button.attribute("data-game").unwrap_or_default())),
            "new-game" => self.begin(Command::NewGame),
            "restart" if self.app.restart_stake().is_some() => self.open(Dialog::Restart),
            "restart" | "confirm-restart" => self.begin(Command::Restart),
            "undo" => self.intend(Intent::Undo),
            "hint" => self.intend(Intent::Hint),
            "end-turn" => self.intend(Intent::EndTurn),
            "retry" => {
                self.camper.dismiss();
                self.begin(Command::Game(Intent::Retry));
            }
            "type" => {
                self.close_dialog();
                by_id("typed").focus();
            }
            "pause" => self.leave_dialog_for(Intent::TogglePause),
            "turn-board" => self.leave_dialog_for(Intent::TurnBoard),
            "sound" => self.choose(Choice::Sound(Switch::from(self.app.settings().sound == Switch::Off))),
            "fullscreen" if document().fullscreen_element().is_some() => document().exit_fullscreen(),
            "fullscreen" => {
                self.close_dialog();
                document().document_element().iter().for_each(|page| _ = page.request_fullscreen());
            }
            "dismiss" => self.begin(Command::DismissNotices),
            "close" => self.close_dialog(),
            "confirm-reset" => {
                self.command(Command::ResetStatistics);
                self.open(Dialog::Statistics);
            }
            "copy" => self.copy_export(),
            "check-import" => self.check_pasted_import(),
            "confirm-import" => self.confirm_import(),
            _ => {}
        }
    }

    /// For a command whose button goes away: the focus moves on to what comes next.
    fn begin(&mut self, command: Command) {
        self.app.handle(command);
        self.close_dialog();
        if self.app.is_playing() { self.focus_board() } else { by_id("play").focus() }
    }

    fn leave_dialog_for(&mut self, intent: Intent) {
        self.app.handle(Command::Game(intent));
        self.close_dialog();
    }

    fn choose(&mut self, choice: Choice) {
        self.command(Command::Choose(choice));
        self.show_settings(Some(choice));
        if choice == Choice::Sound(Switch::On) && !self.app.is_muted() {
            self.wake_speaker();
            self.speaker.play(vec![Sound::Hop(1)]);
        }
    }
}
