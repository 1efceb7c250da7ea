//! The play itself: people's and campers' moves, hints, Undo and Redo.

use tamarack_engine::{Camper, Hole, Level, Seat};
use tamarack_table::{Event, Holder, Match, Player, Turn};

use crate::advice::question::{CamperFault, Question, Reply, Seed, Task};
use crate::board::Input;
use crate::board::focus::Focus;
use crate::board::motion::Speed;
use crate::board::sound::Sound;
use crate::kinds::{self, Kind, Resignation, Source};
use crate::profile::Save;
use crate::profile::settings::Settings;
use crate::session::{Note, Pace, Replay, Session};

/// How far this turn's hint has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Asked,
    Shown(Vec<Hole>),
}

pub struct Playing {
    pub session: Session,
    pub kind: Box<dyn Kind>,
    pub seed: Seed,
    /// The weakest camper that has moved.
    pub weakest: Option<Camper>,
    /// Whether the player has had advice, or has undone what the kind counts as help.
    pub assisted: bool,
    /// Whether a person has moved since the game was opened.
    pub was_played: bool,
    /// The turn at which the player last asked for the tips again.
    pub tips_from: Option<usize>,
    /// Whether the campers' remaining moves are not to be watched.
    pub is_skipping: bool,
    pub hint: Option<Hint>,
    /// Why the game waits for Try again.
    pub fault: Option<CamperFault>,
    pub replay: Option<Replay>,
}

impl Playing {
    pub fn new(save: &Save) -> Self {
        Self {
            session: Session::new(save.table(), save.viewer.clone()),
            kind: kinds::of(save),
            seed: save.seed,
            weakest: save.weakest,
            assisted: save.assisted,
            was_played: false,
            tips_from: None,
            is_skipping: false,
            hint: None,
            fault: None,
            replay: None,
        }
    }

    pub fn table(&self) -> &Match {
        self.session.table()
    }

    /// Where the next decided move comes from.
    pub fn next_source(&self) -> Source {
        self.source(self.table().game().position().turn())
    }

    pub fn source(&self, seat: Seat) -> Source {
        self.kind.source(self.table(), &self.session.viewer, seat)
    }

    /// Whether the rest of the game is the campers' alone, and they play it here.
    pub fn has_only_campers_left(&self) -> bool {
        let game = self.session.timeline.shown();
        self.session.ending().is_none()
            && self.table().seating().people().all(|seat| game.has_finished(seat))
            && self.source(game.position().turn()) != Source::Link
    }

    /// Takes over what another tab has made of the game. Moves that are new here fly as usual.
    pub fn adopt(&mut self, save: &Save) {
        self.weakest = save.weakest;
        self.assisted = save.assisted;
        let table = save.table();
        if table.record() == self.table().record()
            && table.turns().len() == self.table().turns().len()
            && save.resignations == self.table().resignations()
            && save.mode == self.kind.mode()
        {
            self.seat_all(table.seating().players().iter().cloned().map(Event::Sit).collect());
            return;
        }
        if save.mode != self.kind.mode() {
            self.kind = kinds::of(save);
        }
        let seen: Vec<_> = self.session.timeline.shown_turns().iter().map(Turn::played).collect();
        let goes_on = table.turns().iter().take(seen.len()).map(Turn::played).eq(seen.iter().copied());
        self.session.replace_table(table);
        if goes_on {
            self.session.show_again_from(seen.len());
        }
        self.forget_turn();
    }

    pub fn follow_settings(&mut self, settings: &Settings) {
        self.session.board.hides_chains = !settings.chain_marks;
        self.seat_all(self.kind.follow_settings(self.session.company(), settings));
    }

    /// Gives every camper's seat to this one.
    pub fn seat_camper(&mut self, camper: Camper) {
        let campers = self.table().seating().players().iter().filter(|player| player.holder.camper().is_some());
        self.seat_all(
            campers.map(|player| Event::Sit(Player { holder: Holder::Camper(camper), ..player.clone() })).collect(),
        );
    }

    fn seat_all(&mut self, events: Vec<Event>) {
        for event in events {
            self.session.timeline.apply(event).expect("the seats are the match's own");
        }
    }

    pub fn handle(&mut self, input: &Input) {
        let turns_before = self.table().turns().len();
        self.session.handle(input);
        if self.table().turns().len() > turns_before {
            self.was_played = true;
            self.hint = None;
        }
    }

    /// The result stands, and the others race for the places behind it.
    pub fn play_on(&mut self) {
        self.session.timeline.apply(Event::PlayOn).expect("it is offered only where the match allows it");
        self.was_played = true;
    }

    /// Moves that are still in the air land at once.
    pub fn resign(&mut self, resignation: Resignation) {
        for event in resignation.events() {
            self.session.timeline.apply(event).expect("it is offered only where the match allows it");
        }
        self.session.show_all();
        self.forget_turn();
        self.was_played = true;
        if self.session.ending().is_some() && self.session.pace() != Pace::Paused {
            self.session.board.sounds.push(Sound::End);
        }
    }

    // Time.

    pub fn advance(&mut self, ms: f64, pace: Pace) {
        let is_skipped = self.is_skipping && matches!(pace, Pace::Running(_));
        self.session.set_pace(if is_skipped { Pace::Running(Speed::Instant) } else { self.kind.pace(pace) });
        self.session.timeline.make_forced_passes();
        self.session.advance(ms);
        self.replay = self.replay.take().and_then(|replay| replay.advance(ms, &mut self.session));
    }

    // Replays.

    /// Shows a row of the list of moves, which begins after any head start.
    pub fn replay_listed(&mut self, turn: usize) {
        self.replay = Replay::of_picked(&self.session, self.table().head_start_length() + turn);
    }

    /// The place of the game's longest chain. Of equals, it is the first that was made here.
    pub fn best_chain(&self) -> Option<usize> {
        let turns = self.table().turns().iter().enumerate().skip(self.table().head_start_length());
        let chains = turns.filter(|(_, turn)| turn.hops() >= 2);
        let (place, _) = chains.rev().max_by_key(|(_, turn)| (turn.hops(), self.session.is_chosen_here(turn)))?;
        Some(place)
    }

    pub fn replay_best_chain(&mut self) {
        self.replay = self.best_chain().map(|place| Replay::new(&self.session, place..place + 1));
    }

    /// Ends any replay, celebration or remark, since the player has moved on.
    pub fn stop_celebration(&mut self) {
        self.replay = None;
        self.session.fresh_from = self.session.timeline.shown_turns().len();
    }

    // Campers and hints.

    pub fn question(&self) -> Option<Question> {
        if !self.session.is_running() {
            return None;
        }
        match self.camper_to_ask() {
            Some(camper) => Some(Question { game: self.table().record(), task: Task::Move(camper), seed: self.seed }),
            None => self.kind.question(),
        }
    }

    fn camper_to_ask(&self) -> Option<Camper> {
        let table = self.table();
        if self.fault.is_some() || table.ending().is_some() || table.is_full() {
            return None;
        }
        if self.next_source() == Source::Worker {
            return table.seating().camper_at(table.game().position().turn());
        }
        if self.hint == Some(Hint::Asked) { Some(Level::Hard.into()) } else { None }
    }

    pub fn hear(&mut self, reply: Reply) {
        if self.camper_to_ask().is_none() {
            self.kind.hear(reply);
        } else if self.next_source() == Source::Worker {
            self.fault = self.make_campers_move(reply).err();
        } else {
            self.show_hint(reply);
        }
    }

    fn make_campers_move(&mut self, reply: Reply) -> Result<(), CamperFault> {
        let played = reply?.best;
        self.session.timeline.decide(played).or(Err(CamperFault::Illegal(played)))?;
        self.weakest = self.weakest.into_iter().chain(self.table().seating().weakest_camper()).min();
        Ok(())
    }

    fn show_hint(&mut self, reply: Reply) {
        let route = reply.map(|answer| self.table().game().route(answer.best)).unwrap_or_default();
        if route.is_empty() {
            self.hint = None;
            self.session.note = Some(Note::HintFailed);
        } else {
            self.hint = Some(Hint::Shown(route));
            self.session.note = None;
            self.assisted = true;
        }
    }

    pub fn ask_for_hint(&mut self) {
        self.session.handle(&Input::PutBack);
        self.hint.get_or_insert(Hint::Asked);
    }

    /// The route of this turn's hint. It is empty without one.
    pub fn hint_route(&self) -> &[Hole] {
        match &self.hint {
            Some(Hint::Shown(route)) => route,
            Some(Hint::Asked) | None => &[],
        }
    }

    /// What is left of it, unless the player has taken up another idea.
    pub fn rest_of_hint(&self) -> Option<&[Hole]> {
        self.session.board.rest_of(self.hint_route())
    }

    // Undo and Redo.

    /// The place of the move that Undo would take back, once there is no open chain.
    pub fn undoable_turn(&self) -> Option<usize> {
        let table = self.table();
        let last_own = table.turns().iter().rposition(|turn| self.session.is_chosen_here(turn))?;
        let fixed = table.fixed_turns().max(self.kind.fixed_turns(table));
        (last_own >= fixed).then_some(last_own)
    }

    pub fn undo(&mut self) {
        if self.session.board.has_open_chain() {
            return self.session.take_back_chain();
        }
        let Some(place) = self.undoable_turn() else { return };
        let turn = self.table().turns()[place].clone();
        let replies_seen = self.session.timeline.shown_turns().get(place + 1..).unwrap_or_default();
        let has_seen_reply = replies_seen.iter().any(|reply| !self.session.plays_here(reply.seat));
        let note = Note::TookBack { seat: turn.seat, played: turn.played(), replies: replies_seen.len() };
        self.assisted |= self.kind.is_undo_help(has_seen_reply);
        let had_begun = !self.table().is_in_head_start();

        self.session.timeline.apply(Event::TakeBack { keep: place }).expect("the turn is not a fixed one");
        self.session.show_all();
        self.forget_turn();
        self.session.board.focus = Focus::on(turn.route[0]);

        // The note would hide the bigger news, that the head start is open again.
        let reopens_head_start = had_begun && self.table().is_in_head_start();
        if !reopens_head_start {
            self.session.note = Some(note);
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.session.timeline.undone().is_empty()
    }

    /// Restores the move that was last undone, with the replies to it.
    pub fn redo(&mut self) {
        let undone = self.session.timeline.undone();
        let replies = undone.iter().skip(1).take_while(|turn| !self.session.is_chosen_here(turn)).count();
        self.session.timeline.redo(1 + replies);
        self.session.show_all();
        self.forget_turn();
    }

    /// Drops what belonged to the turn that is no longer on the board.
    fn forget_turn(&mut self) {
        self.hint = None;
        self.fault = None;
        self.replay = None;
        self.is_skipping = false;
    }
}
