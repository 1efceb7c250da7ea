//! A table with its board: moves go from the board into the history, and from there into flight. Every mode has one.

use tamarack_engine::{Game, Hole, Move, Seat};

use crate::board::geometry::Point;
use crate::board::hand::Hand;
use crate::board::motion::{Motion, Speed};
use crate::board::pointer::Pointer;
use crate::board::sound::Sound;
use crate::board::typed::{self, Query, Typed};
use crate::board::{Board, Handled, Input, Refusal};
use crate::table::Table;

/// How time passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Running(Speed),
    /// A sheet or another tab is in front.
    Held,
    /// By the player or the framing page. Nobody may move.
    Paused,
}

/// Whose marbles can be moved at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movers {
    People,
    Everyone,
    Nobody,
}

/// An answer to what the player last did. It stands until the board changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Refused(Refusal),
    Asked(Query),
    NotUnderstood,
    NotYourTurn,
    HintFailed,
    FinishMoveFirst,
    TookBackChain,
    /// Undo took back this seat's move, and this many turns after it.
    TookBack(Seat, Move, usize),
}

impl Note {
    /// Whether it answers something typed, and so names holes.
    pub fn is_about_typing(self) -> bool {
        use Refusal::{CannotGo, GoesOnAfterStep, NoMarbleOn};
        matches!(
            self,
            Self::Asked(_) | Self::NotUnderstood | Self::Refused(NoMarbleOn(_) | CannotGo(..) | GoesOnAfterStep(..))
        )
    }
}

#[derive(Clone, Debug)]
pub struct Session {
    pub table: Table,
    pub board: Board,
    pub movers: Movers,
    pub note: Option<Note>,
    /// Whether the note repeats the last one. It alternates, since only a status that changes is spoken.
    pub is_repeating: bool,
    /// The turns from here on were seen to happen, and nobody has moved on from them.
    pub fresh_from: usize,
    pace: Pace,
}

impl Session {
    pub fn new(table: Table) -> Self {
        let fresh_from = table.history.turns().len();
        let (board, movers) = (Board::facing(table.seating.owner), Movers::People);
        Self { board, movers, fresh_from, table, note: None, is_repeating: false, pace: Pace::Held }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn set_pace(&mut self, pace: Pace) {
        if std::mem::replace(&mut self.pace, pace) != pace {
            self.board.let_go();
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.pace, Pace::Running(_))
    }

    /// The position in which a person may move right now.
    pub fn open_position(&self) -> Option<&Game> {
        let seat = self.table.on_turn().filter(|_| self.pace != Pace::Paused)?;
        self.can_move(seat).then(|| self.table.history.shown())
    }

    fn can_move(&self, seat: Seat) -> bool {
        self.movers == Movers::Everyone || (self.movers == Movers::People && self.table.seating.is_person(seat))
    }

    /// Follows an input. Returns whether it made a move.
    pub fn handle(&mut self, input: &Input) -> bool {
        if self.skips_animation(input) {
            self.advance(f64::INFINITY);
        }
        let game = self.open_position().copied();
        let Some(handled) = self.board.handle(input, game.as_ref()) else { return false };
        self.note = if let Handled::Refused(refusal) = handled { Some(Note::Refused(refusal)) } else { None };
        matches!(handled, Handled::Moved(route) if self.table.history.decide_along(&route).is_ok())
    }

    /// Answers a typed question, or returns a typed move that can be tried.
    pub fn read_typed(&mut self, text: &str) -> Option<Input> {
        self.note = match typed::read(text) {
            Some(Typed::Move(holes)) if self.open_position().is_some() => return Some(Input::Path(holes)),
            Some(Typed::Move(_)) => Some(Note::NotYourTurn),
            Some(Typed::Query(query)) => Some(Note::Asked(query)),
            None => (!text.trim().is_empty()).then_some(Note::NotUnderstood),
        };
        None
    }

    /// Returns whether there was an open chain.
    pub fn take_back_chain(&mut self) -> bool {
        let is_open = self.board.has_open_chain();
        if is_open {
            self.board.put_back();
            self.note = Some(Note::TookBackChain);
        }
        is_open
    }

    /// Where one seat makes every move: takes back an open chain, or else the last move. Returns whether it was a move.
    pub fn take_back_move(&mut self) -> bool {
        let last = self.table.history.turns().last().cloned();
        let Some(turn) = last.filter(|_| !self.board.has_open_chain()) else {
            self.take_back_chain();
            return false;
        };
        self.seek(self.table.history.turns().len() - 1);
        self.note = Some(Note::TookBack(turn.seat, turn.played(), 0));
        true
    }

    /// A person who reaches for their own marble has seen enough.
    fn skips_animation(&self, input: &Input) -> bool {
        let hole = match *input {
            Input::Tap(hole) => Some(hole),
            Input::Pointer(_, Pointer::Down(at, _)) => self.board.orientation.hole_at(at),
            _ => None,
        };
        let history = &self.table.history;
        let is_own = |game: &Game| game.position().seat_at(hole?).filter(|&seat| self.can_move(seat));
        history.showing().is_some() && is_own(history.shown()).or(is_own(history.decided())).is_some()
    }

    /// Lets the shown game catch up with the decided one for `ms`.
    pub fn advance(&mut self, ms: f64) {
        let Pace::Running(speed) = self.pace else { return };
        let (mut ms, was_over) = (speed.scale(ms.max(0.0)), self.table.outcome().is_some());
        // Only the last landing is heard, or skipping an animation would be a clatter.
        let mut landing = None;
        while let Some(route) = self.route().map(<[Hole]>::to_vec) {
            let motion = &mut self.board.motion;
            let legs_before = motion.legs_done();
            ms = motion.advance(&route, ms);
            if motion.legs_done() > legs_before {
                landing = Some(Sound::of_landing(&route[..=motion.legs_done()]));
            }
            if !motion.has_arrived(&route) || self.table.history.showing().is_none() {
                break;
            }
            self.table.history.finish_showing();
            (self.board.motion, self.note) = (Motion::RESTING, None);
        }
        let ending =
            self.table.outcome().filter(|_| !was_over).map(|_| self.table.cheered().map_or(Sound::End, |_| Sound::Win));
        self.board.sounds.extend(landing.into_iter().chain(ending));
    }

    /// Undoes or redoes until this many turns are decided, and shows them all at once.
    pub fn seek(&mut self, turns: usize) {
        self.table.history.seek(turns);
        self.table.history.show_again_from(turns);
        self.board.put_back();
        self.fresh_from = self.table.history.turns().len();
        (self.board.motion, self.note) = (Motion::RESTING, None);
    }

    pub fn turn_board(&mut self) {
        let bottom = &mut self.board.let_go().orientation.bottom;
        *bottom = self.table.players().after(*bottom);
    }

    /// What the one moving marble follows: the turn being shown, or else the path of the marble in hand.
    fn route(&self) -> Option<&[Hole]> {
        self.table.history.showing().map(|turn| &turn.route[..]).or(self.board.hand().map(Hand::path))
    }

    /// Whether time passing would change anything.
    pub fn is_animating(&self) -> bool {
        self.is_running() && self.route().is_some_and(|route| !self.board.motion.has_arrived(route))
    }

    /// The place under the marble that is on its way, and its height.
    pub fn flight(&self) -> Option<(Point, f64)> {
        self.board.motion.in_flight(self.route()?, self.board.orientation)
    }

    /// The holes that the moving marble has stood on so far.
    pub fn flown(&self) -> &[Hole] {
        let route = self.route().unwrap_or_default();
        &route[..route.len().min(self.board.motion.legs_done() + 1)]
    }

    /// Whose marble the player sees in `hole`.
    pub fn seat_at(&self, hole: Hole) -> Option<Seat> {
        self.board.seat_at(hole, self.table.history.shown())
    }
}
