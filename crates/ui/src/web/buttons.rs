//! What each button does. The markup says which is which, in `data-do`, `data-open` and `data-setting`.

use gloo_events::EventListener;
use tamarack_play::app::Command;
use tamarack_play::focus::Order;
use tamarack_play::review::Browse;
use tamarack_play::session::{Intent, Sound};
use tamarack_play::settings::{Choice, Switch, Tips};
use web_sys::{Event, MouseEvent};

use super::dialogs::Dialog;
use super::dom::{Node, by_id, document, focused, on, target_in};
use super::{Page, sharing};

pub fn listen() -> Vec<EventListener> {
    vec![on(&document(), "click", Page::click), on(&document(), "fullscreenchange", |page, _: &Event| page.refresh())]
}

/// The choice that a button stands for.
pub fn choice_of(button: &Node) -> Option<Choice> {
    Choice::parse(&button.attribute("data-setting")?, &button.attribute("data-value")?)?.ok()
}

impl Page {
    fn click(&mut self, event: &MouseEvent) {
        let Some(button) = target_in(event, "button:not([aria-disabled=true], [data-hole]), [data-turn]") else {
            return;
        };
        // Elsewhere a stray press only opens or chooses something, and shows that it did.
        if target_in(event, "main [data-do], .question [data-do]").is_some() && self.input.is_slip(event, &button) {
            return;
        }
        self.input.note_press(&button, event);
        if let Some(choice) = choice_of(&button) {
            self.choose(choice);
        } else if let Some(dialog) = button.attribute("data-open").and_then(|id| Dialog::named(&id)) {
            self.open(dialog);
        } else if let Some(players) = button.attribute("data-tallies") {
            self.show_tallies_for(&players);
        } else if let Some(turn) = button.attribute("data-turn").and_then(|turn| turn.parse().ok()) {
            self.command(Command::Browse(Browse::Seek(turn)));
        } else if let Some(action) = button.attribute("data-do") {
            self.act(&action, &button);
        }
        // A script that clicks may look at once.
        if event.detail() == 0 {
            self.finish_chores();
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
            "solo" => self.begin(Command::PlaySolo),
            "play-by-link" => self.begin(Command::PlayByLink),
            "open-pasted" => self.open_pasted_game(),
            "copy-link" => self.share(false),
            "copy-text" => self.share(true),
            "review" => self.begin(Command::Review(button.attribute("data-game"))),
            "back" => self.command(Command::Browse(Browse::Step(Order::Previous))),
            "forward" => self.command(Command::Browse(Browse::Step(Order::Next))),
            "play-through" => self.command(Command::Browse(Browse::TogglePlaying)),
            "analysis" => self.command(Command::Browse(Browse::ToggleAnalysis)),
            "try-again" => self.begin(Command::TryAgain),
            "end-review" => self.begin(Command::EndReview),
            "tips-on" => self.begin(Command::Choose(Choice::Tips(Tips::On))),
            "tips-off" => self.begin(Command::Choose(Choice::Tips(Tips::Off))),
            "redo" => self.leave_dialog_for(Intent::Redo),
            "move-list" => {
                self.moves.is_open = !self.moves.is_open;
                self.close_dialog();
            }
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
            "copy" => sharing::copy("exported"),
            "check-import" => self.check_pasted_import(),
            "confirm-import" => self.confirm_import(),
            _ => {}
        }
    }

    /// For a command whose button goes away: the focus moves on to what comes next.
    pub(super) fn begin(&mut self, command: Command) {
        self.app.handle(command);
        self.close_dialog();
        self.pass_focus_on();
    }

    /// Does the same for a button that has gone away with the focus, which would otherwise be lost.
    pub(super) fn rescue_focus(&mut self) {
        let is_gone = |node: Node| node.attribute("data-do").is_some() && node.0.offset_width() == 0;
        if !self.dialogs.is_open() && focused().is_some_and(is_gone) {
            self.pass_focus_on();
        }
    }

    fn pass_focus_on(&mut self) {
        match self.app.review() {
            Some(_) => by_id("position").focus(),
            None if self.app.is_playing() => self.focus_board(),
            None => by_id("play").focus(),
        }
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
