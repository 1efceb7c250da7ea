//! A match with its board: moves go from the board into the match, and from there into flight.

use tamarack_engine::{Game, Hole, Move, Position, Seat};
use tamarack_table::{Colour, Ending, Event, Match, Turn, TurnKind};

use super::timeline::Timeline;
use super::viewer::{Company, Viewer};
use crate::board::geometry::Point;
use crate::board::hand::Hand;
use crate::board::motion::{Motion, Speed};
use crate::board::pointer::Pointer;
use crate::board::sound::Sound;
use crate::board::typed::{self, Query, Typed};
use crate::board::{Board, Handled, Input, Refusal};

/// How time passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Running(Speed),
    /// A sheet or another tab is in front.
    Held,
    /// By the player or the framing page. Nobody may move.
    Paused,
}

impl Pace {
    /// A line of moves that is there to be watched takes time, even where moves are instant.
    #[must_use]
    pub fn for_watching(self) -> Self {
        if self == Self::Running(Speed::Instant) { Self::Running(Speed::default()) } else { self }
    }
}

/// Whose marbles can be moved on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movers {
    /// Those of the viewer's seats.
    Viewer,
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
    TookBack { seat: Seat, played: Move, replies: usize },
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
    pub timeline: Timeline,
    pub viewer: Viewer,
    pub board: Board,
    pub movers: Movers,
    pub note: Option<Note>,
    /// Whether to add "As before" to the note. It alternates, since only a status that changes is spoken.
    pub is_repeating: bool,
    /// The turns from this one on have just been seen to happen, so they are celebrated and remarked on.
    pub fresh_from: usize,
    pace: Pace,
}

impl Session {
    pub fn new(table: Match, viewer: Viewer) -> Self {
        Self {
            fresh_from: table.turns().len(),
            timeline: Timeline::new(table),
            board: Board::facing(viewer.side),
            viewer,
            movers: Movers::Viewer,
            note: None,
            is_repeating: false,
            pace: Pace::Held,
        }
    }

    pub fn table(&self) -> &Match {
        self.timeline.table()
    }

    pub fn company(&self) -> Company<'_> {
        Company { seating: self.table().seating(), viewer: &self.viewer }
    }

    pub fn colour_of(&self, seat: Seat) -> Colour {
        self.table().seating().player(seat).colour
    }

    // Whose turn it is, and what has happened.

    /// How the match ended, once its last move has been shown.
    pub fn ending(&self) -> Option<Ending> {
        self.table().ending().filter(|_| self.timeline.showing().is_none())
    }

    /// Whether the board is still in the head start, whose last move may be in the air.
    pub fn shows_head_start(&self) -> bool {
        self.timeline.shown_turns().len() < self.table().head_start_length()
    }

    /// The viewer's seat whose win has ended the game. In a game for places, that was celebrated long ago.
    pub fn winner_here(&self) -> Option<Seat> {
        let table = self.table();
        self.ending().filter(|_| !table.rules().places)?;
        self.viewer.seats.iter().copied().find(|&seat| table.has_won(seat) && self.plays_here(seat))
    }

    /// The seat whose turn it is, once everything before it has been shown.
    pub fn on_turn(&self) -> Option<Seat> {
        let is_open = self.timeline.showing().is_none() && self.ending().is_none() && !self.table().is_full();
        is_open.then(|| self.timeline.shown().position().turn())
    }

    /// Whether somebody at this device has the seat, and has not handed it to a camper.
    pub fn plays_here(&self, seat: Seat) -> bool {
        self.viewer.holds(seat) && !self.table().has_stand_in(seat)
    }

    pub fn viewer_on_turn(&self) -> Option<Seat> {
        self.on_turn().filter(|&seat| self.plays_here(seat))
    }

    /// The position in which a move can be made on the board right now.
    pub fn open_position(&self) -> Option<&Game> {
        let is_open = self.pace != Pace::Paused && self.can_move(self.on_turn()?);
        is_open.then(|| self.timeline.shown())
    }

    /// Whether somebody at this device chose the turn's move. A pass is forced.
    pub fn is_chosen_here(&self, turn: &Turn) -> bool {
        self.plays_here(turn.seat) && !turn.is_pass()
    }

    /// The turns that have been shown since the seat on turn had its last.
    pub fn last_round(&self) -> &[Turn] {
        let turns = self.timeline.shown_game_turns();
        &turns[turns.len().saturating_sub(self.table().players().count() - 1)..]
    }

    /// The turns that have been shown since whoever is next at this device last moved.
    pub fn recent_turns(&self) -> &[Turn] {
        let turns = self.timeline.shown_game_turns();
        let only_watches = turns.iter().any(|turn| turn.kind == TurnKind::Skipped && turn.seat == self.viewer.side);
        if self.viewer.is_shared() || only_watches || !self.plays_here(self.viewer.side) {
            return self.last_round();
        }
        turns.rsplit(|turn| self.is_chosen_here(turn)).next().unwrap_or_default()
    }

    fn can_move(&self, seat: Seat) -> bool {
        match self.movers {
            Movers::Viewer => self.plays_here(seat),
            Movers::Everyone => true,
            Movers::Nobody => false,
        }
    }

    // Input.

    pub fn handle(&mut self, input: &Input) {
        if self.skips_animation(input) {
            self.advance(f64::INFINITY);
        }
        let game = self.open_position().copied();
        let Some(handled) = self.board.handle(input, game.as_ref()) else { return };
        self.note = None;
        match handled {
            Handled::Done => {}
            Handled::Refused(refusal) => self.note = Some(Note::Refused(refusal)),
            Handled::Moved(route) if self.board.is_free => self.rearrange(route[0], route[route.len() - 1]),
            Handled::Moved(route) => {
                let seat = self.timeline.decided().position().turn();
                let made = self.timeline.apply(Event::MoveAlong { seat, route });
                debug_assert_eq!(made, Ok(()), "the board yields only legal moves");
            }
        }
    }

    /// Starts a match afresh from this position, with the marble on `from` in `to`.
    fn rearrange(&mut self, from: Hole, to: Hole) {
        let game = self.timeline.decided();
        let before = game.position();
        let seat_at = |hole| if hole == from { None } else { before.seat_at(if hole == to { from } else { hole }) };
        let after = Position::try_new(seat_at, before.turn(), before.played()).expect("it has the same marbles");
        let table = Match::going_on_from(Game::new(after, game.rules()), self.table().seating().clone());
        self.replace_table(table.expect("it has the same seats"));
    }

    /// A person who reaches for their own marble has seen enough.
    fn skips_animation(&self, input: &Input) -> bool {
        let hole = match *input {
            Input::Tap(hole) => Some(hole),
            Input::Pointer(_, Pointer::Down(at, _)) => self.board.orientation.hole_at(at),
            _ => None,
        };
        let Some(hole) = hole else { return false };
        let is_own = |game: &Game| game.position().seat_at(hole).is_some_and(|seat| self.can_move(seat));
        self.timeline.showing().is_some() && (is_own(self.timeline.shown()) || is_own(self.timeline.decided()))
    }

    /// Answers a typed question, or returns a typed move that can be tried.
    pub fn read_typed(&mut self, text: &str) -> Option<Input> {
        self.note = match typed::read(text) {
            Some(Typed::Move(holes)) if self.open_position().is_some() => return Some(Input::Path(holes)),
            Some(Typed::Move(_)) => Some(Note::NotYourTurn),
            Some(Typed::Query(query)) => Some(Note::Asked(query)),
            None if text.trim().is_empty() => None,
            None => Some(Note::NotUnderstood),
        };
        None
    }

    pub fn can_end_turn(&self) -> bool {
        self.pace != Pace::Paused && self.board.hand().is_some_and(|hand| hand.has_hopped() && hand.may_stay())
    }

    pub fn take_back_chain(&mut self) {
        self.board.put_back();
        self.note = Some(Note::TookBackChain);
    }

    pub fn turn_board(&mut self) {
        self.board.forget_press();
        self.board.orientation.bottom = self.table().players().after(self.board.orientation.bottom);
    }

    // Jumping to another position.

    /// Shows the decided game at once, with nothing in hand.
    pub fn show_all(&mut self) {
        self.timeline.show_up_to(usize::MAX);
        self.fresh_from = self.timeline.turns().len();
        self.board.put_back();
        self.board.motion = Motion::RESTING;
        self.note = None;
    }

    /// Puts another match on the board, and shows it at once.
    pub fn replace_table(&mut self, table: Match) {
        self.timeline = Timeline::new(table);
        self.show_all();
    }

    /// Goes over to a match that is decided elsewhere. New turns fly as usual, but of a long absence only the last
    /// round does. A marble in hand or in the air is left alone unless its position has gone.
    pub fn follow(&mut self, table: Match) {
        let before = self.timeline.turns();
        let after = table.turns();
        let common = before.iter().zip(after).take_while(|(ours, theirs)| ours == theirs).count();
        let shown = self.timeline.shown_turns().len();
        let is_same_position =
            common == before.len() && table.game() == self.table().game() && table.ending().is_none();
        let goes_on = common >= before.len().min(shown + 1) && self.board.hand().is_none();
        let round = table.players().count();
        let is_far_behind = after.len() > shown.min(common) + round;
        let first_to_fly = if is_far_behind { after.len() + 1 - round } else { shown.min(common) };
        if (is_same_position || goes_on) && !is_far_behind {
            self.timeline = Timeline::new(table);
            self.timeline.show_up_to(shown);
        } else {
            self.replace_table(table);
            self.show_again_from(first_to_fly);
        }
    }

    /// For a board that is only tried out on: goes back to where this many turns had been played.
    pub fn rewind(&mut self, turns: usize) {
        self.replace_table(self.table().as_it_stood(turns));
    }

    /// Lets the turns from this one on fly as if they had just been made.
    pub fn show_again_from(&mut self, turn: usize) {
        self.timeline.show_up_to(turn);
        self.fresh_from = turn;
    }

    /// For a game that has just arrived: the moves since the player's own last one fly again.
    pub fn show_others_last_turns_again(&mut self) {
        let unseen = self.last_round().iter().rev().take_while(|turn| !self.viewer.holds(turn.seat)).count();
        self.show_again_from(self.timeline.turns().len() - unseen);
    }

    // Time.

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn set_pace(&mut self, pace: Pace) {
        if self.pace != pace {
            self.pace = pace;
            self.board.forget_press();
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.pace, Pace::Running(_))
    }

    /// Whether it says "Paused". A game that is over cannot be.
    pub fn is_paused(&self) -> bool {
        self.pace == Pace::Paused && self.ending().is_none()
    }

    /// Lets the shown game catch up with the decided one for `ms`.
    pub fn advance(&mut self, ms: f64) {
        let Pace::Running(speed) = self.pace else { return };
        let was_over = self.ending().is_some();
        let mut ms_left = speed.scale(ms.max(0.0));
        // Only the last landing is heard, or skipping an animation would be a clatter.
        let mut last_landing = None;
        while let Some(route) = self.moving_route().map(<[Hole]>::to_vec) {
            let motion = &mut self.board.motion;
            let legs_before = motion.legs_done();
            ms_left = motion.advance(&route, ms_left);
            if motion.legs_done() > legs_before {
                last_landing = Some(Sound::of_landing(&route[..=motion.legs_done()]));
            }
            if !motion.has_arrived(&route) || self.timeline.showing().is_none() {
                break;
            }
            self.timeline.finish_showing();
            self.board.motion = Motion::RESTING;
            self.note = None;
        }
        self.board.sounds.extend(last_landing);
        if !was_over && self.ending().is_some() {
            let sound = if self.winner_here().is_some() { Sound::Win } else { Sound::End };
            self.board.sounds.push(sound);
        }
    }

    /// What the one moving marble follows: the turn being shown, or else the path of the marble in hand.
    fn moving_route(&self) -> Option<&[Hole]> {
        match self.timeline.showing() {
            Some(turn) => Some(&turn.route),
            None => self.board.hand().map(Hand::path),
        }
    }

    /// Whether time passing would change anything.
    pub fn is_animating(&self) -> bool {
        self.is_running() && self.moving_route().is_some_and(|route| !self.board.motion.has_arrived(route))
    }

    /// The place under the marble that is on its way, and its height.
    pub fn flight(&self) -> Option<(Point, f64)> {
        self.board.motion.in_flight(self.moving_route()?, self.board.orientation)
    }

    /// The holes that the moving marble has stood on so far.
    pub fn flown(&self) -> &[Hole] {
        let route = self.moving_route().unwrap_or_default();
        &route[..route.len().min(self.board.motion.legs_done() + 1)]
    }

    /// Whose marble the player sees in `hole`.
    pub fn seat_at(&self, hole: Hole) -> Option<Seat> {
        self.board.seat_at(hole, self.timeline.shown())
    }
}
