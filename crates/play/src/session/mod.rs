//! One game being played: a state machine from intents to what the player sees.

mod campers;
mod intent;
mod playback;
mod pointer;
mod seating;
mod taps;
mod typed;
mod undo;

pub use campers::{Answer, Question, Task};
pub use intent::{Intent, Remark};
pub use playback::Sound;
pub use pointer::Pointer;
use tamarack_engine::{Hole, Level, Move, Outcome, Players, Seat};
pub use typed::Query;

use crate::colour::Colour;
use crate::focus::{Focus, farthest_first};
use crate::geometry::View;
use crate::hand::Hand;
use crate::history::{History, Turn};
use crate::motion::{Motion, Speed};
use crate::setup::Setup;

/// How far a hint has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    /// Not asked for in this turn.
    #[default]
    None,
    /// Being worked out.
    Asked,
    /// On the board, with this route.
    Shown(Vec<Hole>),
}

/// What only the device's owner decides, and may change in mid-game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    /// How fast marbles move.
    pub speed: Speed,
    /// The player's own colour.
    pub colour: Colour,
    /// Whether a newcomer is being coached.
    pub gives_tips: bool,
}

/// A game, with the marble in hand and the marble in the air.
#[derive(Clone, Debug)]
pub struct Session {
    history: History,
    seating: seating::Seating,
    /// Whether the game is only being gone through.
    is_watched: bool,
    /// Whether it plays through by itself, and so needs animation at any speed.
    pub(crate) is_paced: bool,
    seed: u64,
    /// The campers' level from now on.
    pub level: Level,
    /// The lowest level at which a camper has moved.
    pub lowest_level: Option<Level>,
    /// Whether the player has had a hint, or undone a reply that they saw.
    pub assisted: bool,
    /// How the game looks.
    pub style: Style,
    view: View,
    hand: Option<Hand>,
    motion: Motion,
    press: Option<pointer::Press>,
    pointed: Option<Hole>,
    focus: Focus,
    hint: Hint,
    remark: Option<Remark>,
    repeated: Option<Remark>,
    camper_fault: Option<String>,
    paused: bool,
    held: bool,
    has_been_played: bool,
    sounds: Vec<Sound>,
}

impl Session {
    /// Begins or resumes a game.
    pub fn new(setup: &Setup, style: Style) -> Self {
        let mut session = Self {
            history: History::replay(&setup.record),
            seating: seating::Seating::Here(setup.friends.among(setup.record.start.players())),
            is_watched: false,
            is_paced: false,
            seed: setup.seed,
            level: setup.level,
            lowest_level: None,
            assisted: false,
            style,
            view: View::default(),
            hand: None,
            motion: Motion::RESTING,
            press: None,
            pointed: None,
            focus: Focus::on(Hole::from_index(Hole::COUNT / 2)),
            hint: Hint::None,
            remark: None,
            repeated: None,
            camper_fault: None,
            paused: false,
            held: false,
            has_been_played: false,
            sounds: Vec::new(),
        };
        session.settle();
        session
    }

    /// Applies an intent. One that makes no sense just now does nothing.
    pub fn handle(&mut self, intent: Intent) {
        match intent {
            Intent::Pointer(pointer) => self.handle_pointer(pointer),
            Intent::Tap(hole) => self.interrupting(|session| session.tap(hole)),
            Intent::Focus(hole) if hole == self.focus.hole() => {}
            Intent::Focus(hole) => self.move_focus(|focus| *focus = Focus::on(hole)),
            Intent::Walk(arrow) => {
                let view = self.view;
                self.move_focus(|focus| focus.walk(arrow, view));
            }
            Intent::Jump(order) => {
                let stops = self.stops();
                self.move_focus(|focus| focus.jump(&stops, order));
            }
            Intent::PutBack => self.interrupting(Self::put_back),
            Intent::Typed(text) => self.interrupting(|session| session.read_typed(&text)),
            Intent::EndTurn => self.interrupting(Self::end_turn),
            Intent::Undo => self.interrupting(Self::undo),
            Intent::Redo => self.interrupting(Self::redo),
            Intent::Hint => self.interrupting(Self::ask_for_hint),
            Intent::TogglePause => self.interrupting(Self::toggle_pause),
            Intent::Hold(held) if held == self.held => {}
            Intent::Hold(held) => self.interrupting(|session| session.held = held),
            Intent::TurnBoard => self.interrupting(Self::turn_board),
            Intent::Tick(ms) => self.play_back(self.speed().scale(ms.max(0.0))),
            Intent::Answer(question, answer) => self.hear(&question, answer),
            Intent::Retry => self.camper_fault = None,
        }
        self.settle();
    }

    /// Acts for a key or a button. That ends any press, whose release would mean something else by now.
    fn interrupting(&mut self, act: impl FnOnce(&mut Self)) {
        self.press = None;
        act(self);
    }

    /// Does what needs nobody's say: forced passes, and showing moves that take no time.
    fn settle(&mut self) {
        while !self.is_watched && self.history.decide(Move::Pass).is_ok() {}
        self.play_back(self.speed().scale(0.0));
    }

    fn speed(&self) -> Speed {
        if self.is_paced && self.style.speed == Speed::Instant { Speed::Normal } else { self.style.speed }
    }

    fn toggle_pause(&mut self) {
        self.paused = self.can_pause() && !self.paused;
        self.remark = None;
    }

    fn turn_board(&mut self) {
        self.view.bottom = self.players().after(self.view.bottom);
    }

    fn move_focus(&mut self, go: impl FnOnce(&mut Focus)) {
        go(&mut self.focus);
        self.pointed = Some(self.focus.hole());
    }

    /// Where a jump of the focus can land, farthest forward first.
    fn stops(&self) -> Vec<Hole> {
        let Some(seat) = self.person_to_move() else { return Vec::new() };
        farthest_first(seat, self.hand.as_ref().map_or_else(|| self.history.shown().movable(), Hand::destinations))
    }

    /// What it takes to resume this game.
    pub fn setup(&self) -> Setup {
        Setup { record: self.history.record(), friends: self.friends(), level: self.level, seed: self.seed }
    }

    /// The moves so far.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// How many play.
    pub fn players(&self) -> Players {
        self.history.start().position().players()
    }

    /// The result, once its last move has been shown.
    pub fn outcome(&self) -> Option<Outcome> {
        self.history.shown().outcome()
    }

    /// The person who may move right now.
    pub fn person_to_move(&self) -> Option<Seat> {
        let seat = self.history.shown().position().turn();
        let is_waiting =
            self.history.showing().is_none() && self.outcome().is_none() && !self.paused && !self.is_watched;
        (is_waiting && self.is_person(seat)).then_some(seat)
    }

    /// Whose marble the player sees in `hole`. That of an open chain is where it has hopped to.
    pub fn seat_at(&self, hole: Hole) -> Option<Seat> {
        let position = self.history.shown().position();
        match &self.hand {
            Some(hand) if hand.at() == hole => Some(position.turn()),
            Some(hand) if hand.origin() == hole => None,
            _ => position.seat_at(hole),
        }
    }

    /// The turns shown since the person now on turn last moved, or with no friends, since the player did.
    pub fn recent_turns(&self) -> &[Turn] {
        let turns = self.history.shown_turns();
        let since = if self.has_friends() || self.is_watched {
            turns.len().saturating_sub(self.players().count() - 1)
        } else {
            self.last_move_by_a_person(turns).map_or(0, |place| place + 1)
        };
        &turns[since..]
    }

    /// Whether a person has made a move in this game.
    pub fn is_under_way(&self) -> bool {
        self.last_move_by_a_person(self.history.turns()).is_some()
    }

    /// Whether a person has made a move since this session began.
    pub fn has_been_played(&self) -> bool {
        self.has_been_played
    }

    /// Whether the marble in hand has hopped and waits for more.
    pub fn has_open_chain(&self) -> bool {
        self.hand.as_ref().is_some_and(Hand::has_hopped)
    }

    /// Whether End turn would do anything.
    pub fn can_end_turn(&self) -> bool {
        self.has_open_chain() && !self.paused
    }

    /// Whether there is anything left to pause.
    pub fn can_pause(&self) -> bool {
        self.outcome().is_none()
    }

    /// Whether the player has paused the game.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Which way up the board is.
    pub fn view(&self) -> View {
        self.view
    }

    /// The lifted marble.
    pub fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    /// The hole in focus.
    pub fn focus(&self) -> Hole {
        self.focus.hole()
    }

    /// The hole that the pointer or the focus last came to.
    pub fn pointed(&self) -> Option<Hole> {
        self.pointed
    }

    /// This turn's hint.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// Why the last tap did nothing.
    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }
}
