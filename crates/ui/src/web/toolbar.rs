//! The buttons that stand in the toolbar, in the menu, or in both.

use tamarack_play::app::App;
use tamarack_play::settings::Switch;

use super::browser::Browser;
use super::dom::{all, document};

/// How the buttons that match a selector look.
#[derive(Clone, Copy, PartialEq)]
struct Tool {
    selector: &'static str,
    is_shown: bool,
    is_enabled: Option<bool>,
    is_pressed: Option<bool>,
}

/// Remembers what is shown, since finding the buttons is slow and they seldom change.
#[derive(Default)]
pub struct Toolbar(Vec<Tool>);

impl Toolbar {
    pub fn show(&mut self, app: &App<Browser>) {
        let tools = tools(app);
        for tool in tools.iter().filter(|tool| !self.0.contains(tool)) {
            for button in all(tool.selector) {
                button.show(tool.is_shown);
                tool.is_enabled.map(|is_enabled| button.enable(is_enabled));
                tool.is_pressed.map(|is_pressed| button.state("aria-pressed", is_pressed));
            }
        }
        self.0 = tools;
    }
}

fn tools(app: &App<Browser>) -> Vec<Tool> {
    let (session, address, document) = (app.session(), app.address(), document());
    let is_live = app.is_playing() && app.review().is_none();
    let has_board = app.is_playing() || app.review().is_some();
    let tool = |selector, is_shown| Tool { selector, is_shown, is_enabled: None, is_pressed: None };
    vec![
        tool("[data-do=restart]", is_live && !session.is_by_link()),
        Tool {
            is_enabled: Some(session.can_pause()),
            is_pressed: Some(session.is_paused()),
            ..tool("[data-do=pause]:not(#resume)", is_live)
        },
        Tool { is_enabled: Some(session.can_redo()), ..tool("[data-do=redo]", is_live) },
        tool("[data-do=type]", is_live && session.outcome().is_none()),
        tool("[data-do=review]:not([data-game])", is_live && !session.history().turns().is_empty()),
        tool("[data-do=turn-board], [data-do=move-list]", has_board),
        tool("#menu [data-open=share]", has_board && !address.hides_share),
        tool("[data-do=play-by-link]", !address.hides_share),
        Tool {
            is_enabled: Some(!app.is_muted()),
            is_pressed: Some(app.settings().sound == Switch::On && !app.is_muted()),
            ..tool("[data-do=sound]", true)
        },
        Tool {
            is_pressed: Some(document.fullscreen_element().is_some()),
            ..tool("[data-do=fullscreen]", document.fullscreen_enabled() && !address.hides_fullscreen)
        },
    ]
}
