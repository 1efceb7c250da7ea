//! Where an analysis stands, moving through its variations, and keeping them.

use tamarack_engine::{Move, Seat};
use tamarack_table::Turn;

use super::thought::Thought;
use crate::advice::question::{Question, Reply};
use crate::notation::variations::Variations;
use crate::profile::Profile;
use crate::profile::study::Study;
use crate::session::{Movers, Pace, Session};

pub struct Analysis {
    pub(super) study: Study,
    pub(super) session: Session,
    /// The variations as they were last stored, or as it was opened.
    stored: Variations,
    /// It may be of an earlier position.
    pub(super) thought: Option<Thought>,
    /// Whether the camper has failed in this position.
    pub(super) has_failed: bool,
    /// The place of the line that is drawn on the board.
    pub(super) pointed: Option<usize>,
    /// Whether the last move was taken back, since it would have made one variation too many.
    pub(super) is_full: bool,
}

impl Analysis {
    pub fn new(study: Study) -> Self {
        let mut session = Session::new(study.table(), study.viewer());
        session.movers = Movers::Everyone;
        let stored = study.board.variations.clone();
        Self { study, session, stored, thought: None, has_failed: false, pointed: None, is_full: false }
    }

    pub(super) fn side(&self) -> Seat {
        self.session.board.orientation.bottom
    }

    /// The whole line in view, beyond the position on the board too.
    pub(super) fn line(&self) -> &[Move] {
        &self.study.board.variations.lines()[self.study.board.line]
    }

    pub(super) fn made(&self) -> usize {
        self.study.board.made
    }

    /// What is known of the position on the board.
    pub(super) fn present_thought(&self) -> Option<&Thought> {
        self.thought.as_ref().filter(|thought| thought.of == *self.session.timeline.decided())
    }

    // Moving through the variations.

    /// Shows a line with this many of its moves made.
    pub(super) fn go_to(&mut self, line: usize, made: usize) {
        self.study.board.line = line;
        self.study.board.made = made.min(self.line().len());
        self.session.replace_table(self.study.table());
        self.has_failed = false;
    }

    /// Passes are forced, so they go back along with the move before them.
    pub(super) fn last_choice(&self) -> Option<usize> {
        self.line()[..self.made()].iter().rposition(|&played| played != Move::Pass)
    }

    pub(super) fn play(&mut self, played: Move) {
        self.session.show_all();
        self.session.timeline.decide(played).ok();
    }

    pub(super) fn remove_variation(&mut self) {
        let board = &mut self.study.board;
        let (line, fork) = (board.line, board.variations.fork_of(board.line));
        board.variations.remove(line);
        self.go_to(line.saturating_sub(1), fork);
    }

    pub(super) fn pass_time(&mut self, ms: f64, pace: Pace) {
        self.session.timeline.make_forced_passes();
        self.follow_board();
        self.session.set_pace(pace);
        self.session.advance(ms);
    }

    /// Takes the moves that have been made on the board into the variations.
    fn follow_board(&mut self) {
        self.study.board.side = self.side();
        if self.session.timeline.turns().len() == self.made() {
            return;
        }
        let moves: Vec<Move> = self.session.timeline.turns().iter().map(Turn::played).collect();
        let stays_on_line = self.line().starts_with(&moves);
        let board = &mut self.study.board;
        let line = if stays_on_line { Some(board.line) } else { board.variations.add(&moves) };
        self.is_full = line.is_none();
        self.has_failed = false;
        match line {
            Some(line) => (board.line, board.made) = (line, moves.len()),
            None => self.go_to(self.study.board.line, self.made()),
        }
    }

    // Hard's opinion.

    pub(super) fn next_question(&self) -> Option<Question> {
        let table = self.session.table();
        let thought = self.present_thought();
        let is_open =
            table.ending().is_none() && !self.has_failed && thought.is_none_or(|thought| thought.can_think_on);
        is_open.then(|| Question::best_lines(table.record(), thought.map_or(0, |thought| thought.answers)))
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        let answers = self.present_thought().map_or(0, |thought| thought.answers) + 1;
        match reply.ok().and_then(|answer| Thought::new(self.session.timeline.decided(), answers, &answer)) {
            Some(thought) => self.thought = Some(thought),
            None => self.has_failed = true,
        }
    }

    // Storage.

    pub(super) fn store(&mut self, profile: &mut Profile) {
        profile.store_study(&mut self.study);
        self.stored = self.study.board.variations.clone();
    }

    /// Follows what other tabs have done to the analysis, and stores what this one has.
    pub(super) fn keep_in_step(&mut self, profile: &mut Profile) {
        let has_changed = self.study.board.variations != self.stored;
        if let Some(id) = &self.study.id {
            match if has_changed { profile.latest_study(id) } else { profile.study(id) } {
                None => self.study.id = None,
                Some(theirs) if theirs.board.variations != self.stored => self.merge_with(theirs.board.variations),
                Some(_) => {}
            }
        }
        if has_changed {
            self.store(profile);
        }
    }

    /// Takes another tab's variations, and adds the lines that are new in this one.
    fn merge_with(&mut self, theirs: Variations) {
        let in_view = self.line()[..self.made()].to_vec();
        let mut merged = theirs.clone();
        for line in self.study.board.variations.lines().iter().filter(|line| self.stored.find(line).is_none()) {
            self.is_full |= merged.add(line).is_none();
        }
        let (line, made) = merged.find(&in_view).map_or((0, 0), |line| (line, in_view.len()));
        self.stored = theirs;
        self.study.board.variations = merged;
        self.go_to(line, made);
    }
}
