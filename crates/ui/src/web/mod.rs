//! Thin adapters around the game: events in, and canvas, markup, sound and storage out.

mod browser;
mod buttons;
mod camper;
mod chores;
mod dialogs;
mod dom;
mod frame;
mod holes;
mod input;
mod moves;
mod panels;
mod review;
mod sharing;
mod sound;
mod stage;
mod studio;
mod tallies;
mod toolbar;
mod transfer;

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};

use tamarack_play::app::{App, Command};
use tamarack_play::session::Intent;

pub use browser::Browser;
pub use studio::Studio;

/// The game and everything that shows it.
struct Page {
    app: App<Browser>,
    stage: stage::Stage,
    studio: Studio,
    holes: holes::Holes,
    toolbar: toolbar::Toolbar,
    camper: camper::Camper,
    speaker: sound::Speaker,
    dialogs: dialogs::Dialogs,
    input: input::Input,
    moves: moves::MoveList,
    /// Those of the game by link that the address was last given.
    fragments: Option<(String, String)>,
    frame: Option<AnimationFrame>,
    chores: chores::Chores,
    new_screen: Option<panels::NewScreen>,
    /// The time up to which the running animation has been played.
    played_until: Option<f64>,
    _listeners: Vec<EventListener>,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Runs an event's handler. Events that the page itself sets off in mid-update, by moving the focus, are echoes,
/// and are skipped.
fn with_page(handle: impl FnOnce(&mut Page)) {
    PAGE.with(|page| {
        if let Some(page) = page.try_borrow_mut().ok().as_mut().and_then(|page| page.as_mut()) {
            handle(page);
        }
    });
}

pub fn start(start_camper: js_sys::Function, studio: Studio) {
    let listeners = [
        input::listen(),
        buttons::listen(),
        dialogs::listen(),
        transfer::listen(),
        stage::listen(),
        frame::listen(),
        review::listen(),
        sharing::listen(),
    ];
    PAGE.set(Some(Page {
        camper: camper::Camper::new(start_camper),
        app: App::new(Browser, browser::visit()),
        stage: stage::Stage::new(),
        studio,
        holes: holes::Holes::new(),
        toolbar: toolbar::Toolbar::default(),
        speaker: sound::Speaker::default(),
        dialogs: dialogs::Dialogs::default(),
        input: input::Input::default(),
        moves: moves::MoveList::default(),
        fragments: None,
        frame: None,
        chores: chores::Chores::new(),
        new_screen: None,
        played_until: None,
        _listeners: listeners.into_iter().flatten().collect(),
    }));
    with_page(Page::hold_if_unattended);
}

impl Page {
    fn command(&mut self, command: Command) {
        self.app.handle(command);
        self.refresh();
    }

    /// For a key or a button. A script that pressed it may look at once, while Chromium still holds the chores back.
    fn intend(&mut self, intent: Intent) {
        self.follow(intent);
        self.settle();
        self.write_markup();
    }

    /// The same for the end of a gesture, except that the focus waits: a quick tap's press and release share a task.
    fn end_gesture(&mut self, intent: Intent) {
        self.follow(intent);
        self.settle();
        self.write_words();
    }

    /// For a gesture under way, or a camper's answer. The picture follows at once, and the rest in a moment.
    fn follow(&mut self, intent: Intent) {
        self.app.apply(intent);
        self.show_board();
        self.start_chores();
    }

    /// Stops the game while a dialog or another tab is in front of it.
    fn hold_if_unattended(&mut self) {
        self.command(Command::Game(Intent::Hold(self.dialogs.is_open() || dom::document().hidden())));
    }

    /// Brings the whole page up to date at once.
    fn refresh(&mut self) {
        self.camper.follow(self.app.question());
        self.write_markup();
        self.fit_board();
        self.show_board();
    }

    fn settle(&mut self) {
        self.app.settle();
        self.camper.follow(self.app.question());
    }

    fn write_markup(&mut self) {
        self.holes.move_cursor(self.app.session().focus(), self.input.take_claim_to_focus());
        self.write_words();
    }

    fn write_words(&mut self) {
        self.stage.make_room_for_notice(!self.app.notices().is_empty());
        self.toolbar.show(&self.app);
        self.new_screen = panels::show(&mut self.app, self.stage.layout()).or(self.new_screen.take());
        self.holes.show(&self.app);
        self.moves.show(self.app.session(), self.app.review().is_some());
        self.follow_with_address();
        frame::tell_host(&self.app.take_news());
    }

    fn fit_board(&mut self) {
        if let Some(screen) = self.new_screen.take() {
            self.stage.note_new_screen();
            if screen.result_takes_focus {
                dom::by_id("news-card").focus();
            }
        }
        self.rescue_focus();
        if self.stage.fit() {
            self.show_board();
        }
    }

    /// Brings the picture and the sound up to date. No frame is asked for while nothing moves.
    fn show_board(&mut self) {
        self.stage.show(&self.app, &self.studio);
        self.speaker.play(self.app.take_sounds());
        let is_animating = self.app.session().is_animating();
        self.played_until = is_animating.then(|| self.played_until.unwrap_or_else(browser::elapsed_ms));
        if is_animating {
            self.frame.get_or_insert_with(|| request_animation_frame(|now| with_page(|page| page.animate(now))));
        }
    }

    fn animate(&mut self, now: f64) {
        self.frame = None;
        let Some(before) = self.played_until else { return };
        self.played_until = Some(now.max(before));
        let progress =
            |page: &Self| (page.app.session().history().shown_turns().len(), page.app.session().is_animating());
        let earlier = progress(self);
        self.app.apply(Intent::Tick(now - before));
        self.show_board();
        // Between landings, only the picture and the sound have news.
        if progress(self) != earlier {
            self.start_chores();
        }
    }
}
