//! Where a review stands, and moving through the game.

use tamarack_engine::Seat;
use tamarack_table::{Event, HandOver, Match, TurnKind};

use super::explore::Exploration;
use super::findings::{Findings, Moment};
use super::quiz::Quiz;
use crate::advice::question::{Answer, Question, Reply};
use crate::board::focus::Way;
use crate::board::motion::Motion;
use crate::profile::Save;
use crate::profile::bookmark::TabReview;
use crate::session::{Movers, Pace, Session};

/// A key moment draws taps from this share of the graph's width, in percent: about half a fingertip on a phone.
const MOMENT_REACH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The game waits behind the review.
    GameOnBoard,
    FinishedGames,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Analysis {
    Running,
    Cancelled,
    Failed,
}

pub enum Showing {
    Summary,
    /// The move that comes next on the board.
    Move,
    PlayingThrough,
    Exploration(Box<Exploration>),
    Quiz(Box<Quiz>),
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
    pub(super) analysis: Analysis,
    /// By turn.
    appraisals: Vec<Option<Answer>>,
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
            analysis: Analysis::Running,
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

    /// Whether the board shows the game's own course, and not an exploration or a quiz.
    pub(super) fn is_on_course(&self) -> bool {
        matches!(self.showing, Showing::Summary | Showing::Move | Showing::PlayingThrough)
    }

    pub(super) fn is_at_summary(&self) -> bool {
        matches!(self.showing, Showing::Summary)
    }

    pub(super) fn on_board(&self) -> &Session {
        match &self.showing {
            Showing::Exploration(exploration) => &exploration.session,
            Showing::Quiz(quiz) => &quiz.session,
            Showing::Summary | Showing::Move | Showing::PlayingThrough => &self.session,
        }
    }

    pub(super) fn on_board_mut(&mut self) -> &mut Session {
        match &mut self.showing {
            Showing::Exploration(exploration) => &mut exploration.session,
            Showing::Quiz(quiz) => &mut quiz.session,
            Showing::Summary | Showing::Move | Showing::PlayingThrough => &mut self.session,
        }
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
            self.analysis = Analysis::Running;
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

    pub(super) fn pass_time(&mut self, ms: f64, pace: Pace) {
        let is_showing_line = match &self.showing {
            Showing::PlayingThrough => true,
            Showing::Exploration(exploration) => exploration.is_on_line(),
            Showing::Summary | Showing::Move | Showing::Quiz(_) => false,
        };
        self.on_board_mut().set_pace(if is_showing_line { pace.for_watching() } else { pace });
        match &mut self.showing {
            Showing::Exploration(exploration) => exploration.advance(ms),
            Showing::Quiz(quiz) => quiz.advance(ms),
            Showing::Summary | Showing::Move | Showing::PlayingThrough => self.session.advance(ms),
        }
        if matches!(self.showing, Showing::PlayingThrough) && self.session.timeline.showing().is_none() {
            if self.is_at_end() {
                self.showing = Showing::Move;
            } else {
                self.launch_next_move();
            }
        }
    }

    // Leaving the game's course.

    /// Hands the position on the board to the player.
    pub(super) fn explore(&mut self) {
        self.seek(self.cursor());
        self.showing = Showing::Exploration(Exploration::new(self.session.clone()).into());
    }

    /// The same, once Hard has played on from the better move.
    pub(super) fn show_better_line(&mut self) {
        let better = self.upcoming().map(|appraisal| appraisal.best);
        self.explore();
        if let (Showing::Exploration(exploration), Some(better)) = (&mut self.showing, better) {
            exploration.play_line(better);
        }
    }

    /// The mistake that a quiz would be about next.
    pub(super) fn next_mistake(&self) -> Option<(usize, &Answer)> {
        let first = if let Showing::Quiz(quiz) = &self.showing { quiz.turn + 1 } else { 0 };
        self.findings().questionable().find(|&(turn, _)| turn >= first)
    }

    pub(super) fn ask_about_next_mistake(&mut self) {
        let Some((turn, better)) = self.next_mistake().map(|(turn, appraisal)| (turn, appraisal.best)) else { return };
        self.seek(turn);
        self.showing = Showing::Quiz(Quiz::new(self.session.clone(), &self.whole.turns()[turn], better).into());
    }

    // The analysis.

    pub(super) fn is_analysing(&self) -> bool {
        self.analysis == Analysis::Running && self.findings().pending().is_some()
    }

    fn question_off_course(&self) -> Option<Question> {
        match &self.showing {
            Showing::Exploration(exploration) => exploration.question(),
            Showing::Quiz(quiz) => quiz.question(),
            Showing::Summary | Showing::Move | Showing::PlayingThrough => None,
        }
    }

    /// The analysis goes on whenever nothing else is asked.
    pub(super) fn next_question(&self) -> Option<Question> {
        self.question_off_course().or_else(|| {
            let turn = self.findings().pending().filter(|_| self.analysis == Analysis::Running)?;
            Some(Question::cost_of(self.whole.turns()[turn].played(), self.whole.record_until(turn)))
        })
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        let is_off_course = self.question_off_course().is_some();
        match &mut self.showing {
            Showing::Exploration(exploration) if is_off_course => return exploration.hear(reply),
            Showing::Quiz(quiz) if is_off_course => return quiz.hear(reply),
            _ => {}
        }
        let appraisal = reply.ok().filter(|appraisal| appraisal.needs.len() == self.whole.players().count());
        match (appraisal, self.findings().pending()) {
            (Some(appraisal), Some(turn)) => self.appraisals[turn] = Some(appraisal),
            _ => self.analysis = Analysis::Failed,
        }
    }

    /// The appraisal of the move that comes next on the board, if that is the player's.
    pub(super) fn upcoming(&self) -> Option<&Answer> {
        if self.session.timeline.showing().is_some() || self.is_at_summary() {
            return None;
        }
        self.findings().appraised().find(|&(turn, _)| turn == self.cursor()).map(|(_, appraisal)| appraisal)
    }

    pub fn moments(&self) -> Vec<Moment> {
        self.findings().moments(!self.is_analysing())
    }
}
