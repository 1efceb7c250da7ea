//! A game being played, in any mode: campers' turns, hints, Undo and typing.

use tamarack_engine::{Camper, Game, Hole, Level, Move};

use super::mode::Mode;
use super::replay::Replay;
use super::session::{Note, Pace, Session};
use super::solo::Pacemaker;
use crate::board::Input;
use crate::board::focus::Focus;
use crate::table::question::{Answer, CamperFault, Question, Task};
use crate::table::{Controller, Table};

/// How far this turn's hint has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Asked,
    Shown(Vec<Hole>),
}

pub struct Playing {
    pub session: Session,
    pub mode: Mode,
    pub seed: u64,
    /// The weakest camper that has moved.
    pub weakest: Option<Camper>,
    /// Whether the player has had advice, or has undone what the mode counts as help.
    pub assisted: bool,
    /// Whether a person has moved since the game was opened.
    pub was_played: bool,
    /// The turn at which the player last asked for the tips again.
    pub tips_from: Option<usize>,
    /// Whether the campers' remaining moves are not to be watched.
    pub is_skipping: bool,
    pub hint: Option<Hint>,
    /// Why the game waits for Retry.
    pub fault: Option<CamperFault>,
    pub pacemaker: Option<Pacemaker>,
    pub replay: Option<Replay>,
}

impl Playing {
    pub fn new(table: Table, mode: Mode, seed: u64) -> Self {
        Self {
            session: Session::new(table),
            mode,
            seed,
            weakest: None,
            assisted: false,
            was_played: false,
            tips_from: None,
            is_skipping: false,
            hint: None,
            fault: None,
            replay: None,
            pacemaker: (mode == Mode::Solo).then(Pacemaker::default),
        }
    }

    pub fn table(&self) -> &Table {
        &self.session.table
    }

    /// Lets `ms` pass, and makes the passes that are forced.
    pub fn advance(&mut self, ms: f64) {
        while self.session.table.history.decide(Move::Pass).is_ok() {}
        self.session.advance(ms);
        if let (Some(replay), Pace::Running(speed)) = (&mut self.replay, self.session.pace()) {
            match replay.advance(ms, speed) {
                Some(sounds) => self.session.board.sounds.extend(sounds),
                None => self.replay = None,
            }
        }
    }

    /// What the board shows in place of the game.
    pub fn replayed(&self) -> Option<&Session> {
        self.replay.as_ref()?.shown()
    }

    /// Shows the rivals' last moves again.
    pub fn replay_last_round(&mut self) {
        let (end, round) = (self.table().history.shown_turns().len(), self.table().last_round().len().max(1));
        self.replay = Some(Replay::new(&self.session, end.saturating_sub(round)..end, 0.0));
    }

    pub fn replay_best_chain(&mut self, wait_ms: f64) {
        self.replay = self.table().best_chain().map(|place| Replay::new(&self.session, place..place + 1, wait_ms));
    }

    /// Ends any replay or celebration, since the player has moved on.
    pub fn calm_down(&mut self) {
        (self.replay, self.session.fresh_from) = (None, self.table().history.shown_turns().len());
    }

    pub fn handle(&mut self, input: &Input) -> bool {
        let has_moved = self.session.handle(input);
        if has_moved {
            (self.was_played, self.hint) = (true, None);
        }
        has_moved
    }

    /// What a camper should be working on. Hard makes its own crossing whenever nothing else is asked.
    pub fn question(&self) -> Option<Question> {
        let (history, game) = (&self.table().history, self.table().history.decided());
        let camper = match self.table().seating.player(game.position().turn()).controller {
            _ if self.fault.is_some() || game.outcome().is_some() || history.is_full() => None,
            Controller::Camper(camper) => Some(camper),
            _ => (self.hint == Some(Hint::Asked)).then(|| Level::Hard.into()),
        };
        let own = camper.map(|camper| Question { game: history.record(), task: Task::Move(camper), seed: self.seed });
        own.or_else(|| self.pacemaker.as_ref()?.question()).filter(|_| self.session.is_running())
    }

    /// Takes the answer to the present question.
    pub fn hear(&mut self, answer: Result<Answer, CamperFault>) {
        let (chosen, table) = (answer.map(|answer| answer.best), &mut self.session.table);
        if self.hint == Some(Hint::Asked) {
            let route = chosen.map(|chosen| table.history.decided().route(chosen)).unwrap_or_default();
            self.assisted |= !route.is_empty();
            self.session.note = route.is_empty().then_some(Note::HintFailed);
            self.hint = (!route.is_empty()).then_some(Hint::Shown(route));
        } else if let Some(pacemaker) = &mut self.pacemaker {
            pacemaker.hear(chosen.ok());
        } else {
            self.fault =
                chosen.and_then(|chosen| table.history.decide(chosen).or(Err(CamperFault::Illegal(chosen)))).err();
            if self.fault.is_none() {
                self.weakest = self.weakest.into_iter().chain(table.seating.camper()).min();
            }
        }
    }

    pub fn ask_for_hint(&mut self) {
        self.handle(&Input::PutBack);
        self.hint.get_or_insert(Hint::Asked);
    }

    /// The route of this turn's hint. It is empty without one.
    pub fn hint_route(&self) -> &[Hole] {
        if let Some(Hint::Shown(route)) = &self.hint { route } else { &[] }
    }

    /// What is left of it, unless the player has taken up another idea.
    pub fn hinted_route(&self) -> Option<&[Hole]> {
        self.session.board.rest_of(self.hint_route())
    }

    /// The place of the move that Undo would take back, once there is no open chain.
    pub fn undoable_turn(&self) -> Option<usize> {
        // The first finish of a game for places stands.
        let is_open = |game: &Game| {
            !game.rules().places || game.finished().len() > 0 || self.table().history.decided().finished().len() == 0
        };
        self.table()
            .last_chosen_here()
            .filter(|&place| place >= self.mode.allows().fixed_turns && is_open(self.table().history.after(place)))
    }

    pub fn undo(&mut self) {
        if let (false, Some(place)) = (self.session.take_back_chain(), self.undoable_turn()) {
            let Table { history, seating } = self.table();
            let (turn, seen) =
                (history.turns()[place].clone(), history.shown_turns().get(place + 1..).unwrap_or_default());
            let (replies, saw_reply) = (seen.len(), seen.iter().any(|turn| !seating.is_person(turn.seat)));
            self.assisted |= saw_reply || self.mode.allows().undo_is_help;
            self.go_to(place);
            self.session.board.focus = Focus::on(turn.route[0]);
            self.session.note = Some(Note::TookBack(turn.seat, turn.played(), replies));
        }
    }

    pub fn can_redo(&self) -> bool {
        self.table().history.line().len() > self.table().history.turns().len()
    }

    /// Restores the move that was last undone, with the replies to it.
    pub fn redo(&mut self) {
        let (line, next) = (self.table().history.line(), self.table().history.turns().len() + 1);
        self.go_to((next..line.len()).find(|&place| self.table().is_chosen_here(&line[place])).unwrap_or(line.len()));
    }

    fn go_to(&mut self, turns: usize) {
        self.session.seek(turns);
        (self.hint, self.fault, self.is_skipping) = (None, None, false);
    }

    /// Whether a move has been made that the friends elsewhere have not been sent.
    pub fn has_unsent_move(&self) -> bool {
        self.mode.is_by_link() && self.undoable_turn().is_some()
    }

    /// The link has gone out, so its last move stands.
    pub fn mark_sent(&mut self) {
        if let Mode::ByLink { settled, .. } = &mut self.mode {
            (*settled, self.was_played) = (self.session.table.history.turns().len(), true);
            self.session.table.history.forget_undone();
        }
    }
}
