//! Where a review stands, and moving through the game.

use tamarack_engine::Seat;
use tamarack_table::{Event, HandOver, Match, TurnKind};

use super::findings::{Appraised, Findings};
use super::moments::{self, Moment};
use crate::advice::question::{Question, Reply};
use crate::board::focus::Way;
use crate::board::motion::Motion;
use crate::exercises::quiz::Problem;
use crate::profile::bookmark::TabReview;
use crate::profile::study::{Colours, Study};
use crate::profile::{Mode, Profile, Save};
use crate::session::{Movers, Pace, Session, Viewer};

/// A game that was given up sooner says little about the player.
const FEWEST_MOVES_FOR_INSIGHTS: usize = 5;

/// A key moment draws taps from this share of the graph's width, in percent: about half a fingertip on a phone.
const MOMENT_REACH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The game waits behind the review.
    GameOnBoard,
    FinishedGames,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appraising {
    Running,
    Cancelled,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Summary,
    /// The move that comes next on the board.
    Move,
    PlayingThrough,
}

pub struct Review {
    pub(super) save: Save,
    pub(super) origin: Origin,
    /// The save, replayed.
    pub(super) whole: Match,
    /// The game as far as the player has stepped.
    pub(super) session: Session,
    pub(super) showing: Showing,
    /// Whose moves are reviewed.
    pub(super) seat: Seat,
    pub(super) appraising: Appraising,
    /// By turn.
    appraisals: Vec<Option<Appraised>>,
    /// Until the player has tried to find them, the answers to a quiz are not shown.
    pub(super) has_quizzed: bool,
    is_noted: bool,
}

impl Review {
    /// Opens a game at its summary.
    pub fn new(save: Save, origin: Origin) -> Self {
        let whole = save.table_without_head_start();
        let mut session = Session::new(whole.as_it_stood(0), save.viewer.clone());
        session.movers = Movers::Nobody;
        Self {
            seat: save.viewer.side,
            appraisals: vec![None; whole.turns().len()],
            save,
            origin,
            whole,
            session,
            showing: Showing::Summary,
            appraising: Appraising::Running,
            has_quizzed: false,
            is_noted: false,
        }
    }

    /// Goes back to where the review was before a reload.
    pub fn restore(&mut self, bookmark: &TabReview) {
        self.sum_up(bookmark.seat.unwrap_or(self.seat));
        if let Some(cursor) = bookmark.cursor {
            self.seek(cursor);
        }
    }

    pub fn findings(&self) -> Findings<'_> {
        Findings { table: &self.whole, seat: self.seat, appraisals: &self.appraisals }
    }

    pub(super) fn is_at_summary(&self) -> bool {
        matches!(self.showing, Showing::Summary)
    }

    // Moving through the game. The passes of seats that have finished are stepped over.

    /// How many turns lie behind.
    pub fn cursor(&self) -> usize {
        self.session.timeline.turns().len()
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.cursor() == self.whole.turns().len()
    }

    fn first_stop_from(&self, turn: usize) -> usize {
        let turns = self.whole.turns();
        (turn..turns.len()).find(|&place| turns[place].kind != TurnKind::Skipped).unwrap_or(turns.len())
    }

    /// Goes to the position before this turn.
    pub(super) fn seek(&mut self, turn: usize) {
        self.showing = Showing::Move;
        self.session.replace_table(self.whole.as_it_stood(self.first_stop_from(turn)));
    }

    /// Goes to a key moment near this turn, or else to the turn.
    pub(super) fn seek_near(&mut self, turn: usize) {
        let reach = self.whole.turns().len() * MOMENT_REACH / 100;
        let nearest = self.moments().into_iter().map(|moment| moment.turn).min_by_key(|key| key.abs_diff(turn));
        self.seek(nearest.filter(|key| key.abs_diff(turn) <= reach).unwrap_or(turn));
    }

    /// Shows the summary of this seat's moves, from its side of the board.
    pub(super) fn sum_up(&mut self, seat: Seat) {
        self.seek(0);
        if seat != self.seat && self.whole.seating().has(seat) {
            self.seat = seat;
            self.session.board.orientation.bottom = seat;
            self.appraising = Appraising::Running;
        }
        self.showing = Showing::Summary;
    }

    /// The summary comes before the first move.
    pub(super) fn step_back(&mut self) {
        let behind = &self.whole.turns()[..self.cursor()];
        match behind.iter().rposition(|turn| turn.kind != TurnKind::Skipped) {
            Some(turn) => self.seek(turn),
            None => self.sum_up(self.seat),
        }
    }

    pub(super) fn step_on(&mut self) {
        if self.is_at_summary() {
            return self.seek(0);
        }
        self.seek(self.cursor());
        self.launch_next_move();
        // The player has asked for this move, so it needs no rest before it.
        self.session.board.motion = Motion::at_end_of(&[]);
    }

    fn launch_next_move(&mut self) {
        let cursor = self.cursor();
        for turn in &self.whole.turns()[cursor..self.first_stop_from(cursor + 1)] {
            self.session.timeline.repeat(turn).expect("the turn is the game's own");
        }
        for HandOver { seat, after, camper } in self.whole.resignations().hand_overs {
            if after <= self.cursor() && !self.session.table().has_stand_in(seat) {
                self.session.timeline.apply(Event::HandOver { seat, camper }).expect("it is the game's own");
            }
        }
    }

    /// Goes round the key moments.
    pub(super) fn jump(&mut self, way: Way) {
        let cursor = self.cursor();
        let turns: Vec<usize> = self.moments().iter().map(|moment| moment.turn).collect();
        let found = match way {
            Way::Next => turns.iter().find(|&&turn| turn > cursor || self.is_at_summary()).or(turns.first()),
            Way::Previous => turns.iter().rfind(|&&turn| turn < cursor).or(turns.last()),
        };
        self.seek(found.copied().unwrap_or(cursor));
    }

    pub(super) fn toggle_playing(&mut self) {
        if matches!(self.showing, Showing::PlayingThrough) {
            self.showing = Showing::Move;
        } else {
            self.seek(if self.is_at_end() { 0 } else { self.cursor() });
            self.showing = Showing::PlayingThrough;
        }
    }

    pub(super) fn stop_playing(&mut self) {
        if !self.is_at_summary() {
            self.seek(self.cursor());
        }
    }

    pub(super) fn pass_time(&mut self, ms: f64, pace: Pace) {
        self.session.set_pace(if self.showing == Showing::PlayingThrough { pace.for_watching() } else { pace });
        self.session.advance(ms);
        if matches!(self.showing, Showing::PlayingThrough) && self.session.timeline.showing().is_none() {
            if self.is_at_end() {
                self.showing = Showing::Move;
            } else {
                self.launch_next_move();
            }
        }
    }

    // Leaving the game's course.

    /// The whole game, at the position on the board.
    pub(super) fn study(&self) -> Study {
        let side = self.session.board.orientation.bottom;
        Study::of_game(&self.whole.record(), self.cursor(), side, Colours::of(self.whole.seating()))
    }

    /// The mistakes to ask about, from the move in view on, and then those before it.
    pub(super) fn problems(&self) -> Vec<Problem> {
        let mut mistakes = self.questions();
        mistakes.sort_by_key(|mistake| mistake.turn < self.cursor());
        mistakes.into_iter().map(|mistake| self.problem(mistake)).collect()
    }

    pub(super) fn questions(&self) -> Vec<&Appraised> {
        if self.findings().knows_own_moves() { moments::questions(self.findings()) } else { Vec::new() }
    }

    fn problem(&self, mistake: &Appraised) -> Problem {
        Problem {
            table: self.whole.as_it_stood(mistake.turn),
            viewer: Viewer { side: self.seat, ..self.save.viewer.clone() },
            played: self.whole.turns()[mistake.turn].played(),
            better: mistake.better,
            cost: mistake.cost,
            stored_as: None,
        }
    }

    pub(super) fn hides_answer(&self) -> bool {
        !self.has_quizzed && self.questions().iter().any(|mistake| mistake.turn == self.cursor())
    }

    // The analysis.

    pub(super) fn is_analysing(&self) -> bool {
        self.appraising == Appraising::Running && self.findings().pending().is_some()
    }

    pub(super) fn next_question(&self) -> Option<Question> {
        let turn = self.findings().pending().filter(|_| self.appraising == Appraising::Running)?;
        Some(Question::cost_of(self.whole.turns()[turn].played(), self.whole.record_until(turn)))
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        let Some(turn) = self.findings().pending() else { return };
        self.appraisals[turn] = reply.ok().and_then(|answer| Appraised::new(&self.whole, turn, &answer));
        if self.appraisals[turn].is_none() {
            self.appraising = Appraising::Failed;
        }
    }

    /// Keeps what the player's own moves in a finished game have shown, for their insights and their puzzles.
    pub(super) fn note_findings(&mut self, profile: &mut Profile) {
        let findings = self.findings();
        let is_own = self.seat == self.save.viewer.side && self.save.company().is_you(self.seat);
        if self.is_noted || !is_own || self.whole.ending().is_none() || !findings.knows_own_moves() {
            return;
        }
        let played_at = profile.games().finished_game(&self.save.id).map_or(self.save.saved_at, |save| save.saved_at);
        let is_whole_game = !matches!(self.save.mode, Mode::Practice { .. } | Mode::Solo)
            && findings.own().count() >= FEWEST_MOVES_FOR_INSIGHTS;
        if let Some(summary) = findings.summary(played_at).filter(|_| is_whole_game) {
            profile.note_review(&self.save.first_id, summary);
        }
        for mistake in self.questions() {
            profile.note_mistake(&self.save.first_id, &self.problem(mistake));
        }
        self.is_noted = true;
    }

    /// The appraisal of the move that comes next on the board, if that is the player's.
    pub(super) fn upcoming(&self) -> Option<&Appraised> {
        if self.session.timeline.showing().is_some() || self.is_at_summary() {
            return None;
        }
        self.findings().own().find(|appraised| appraised.turn == self.cursor())
    }

    pub fn moments(&self) -> Vec<Moment> {
        moments::of(self.findings())
    }
}
