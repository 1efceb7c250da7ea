//! Leaving a reviewed game's course: the player moves for every side, and Hard says what it would do.

use tamarack_engine::{Game, Move};

use crate::advice::question::{Answer, CamperFault, Question, Reply};
use crate::session::{Movers, Session};

/// Hard's line goes on until the same player has moved twice more, or in a crowd once.
const SHORTEST_LINE: usize = 4;

/// What Hard makes of one position.
struct Opinion {
    of: Game,
    choice: Result<Move, CamperFault>,
    /// It is asked for after the choice, and gives the lead.
    appraisal: Option<Reply>,
}

pub struct Exploration {
    pub session: Session,
    /// How many of its turns are the game's own.
    pub from: usize,
    /// How many more moves Hard makes by itself.
    moves_to_play: usize,
    /// How many turns there were when Hard last moved by itself.
    line_end: Option<usize>,
    opinion: Option<Opinion>,
}

impl Exploration {
    pub fn new(mut session: Session) -> Self {
        session.movers = Movers::Everyone;
        Self { from: session.timeline.turns().len(), session, moves_to_play: 0, line_end: None, opinion: None }
    }

    /// Plays `first`, and then Hard's moves for everybody.
    pub fn play_line(&mut self, first: Move) {
        if self.session.timeline.decide(first).is_ok() {
            self.moves_to_play = self.session.table().players().count().max(SHORTEST_LINE);
            self.session.movers = Movers::Nobody;
        }
    }

    /// Whether Hard's line is still being chosen or shown.
    pub fn is_on_line(&self) -> bool {
        self.session.movers == Movers::Nobody
    }

    /// Whether the last move on the board is Hard's, and not the player's.
    pub fn ends_with_line(&self) -> bool {
        self.line_end == Some(self.session.timeline.turns().len())
    }

    pub fn advance(&mut self, ms: f64) {
        self.session.timeline.make_forced_passes();
        if self.session.table().ending().is_some() {
            self.moves_to_play = 0;
        }
        self.session.advance(ms);
        if self.moves_to_play == 0 && self.session.timeline.showing().is_none() {
            self.session.movers = Movers::Everyone;
        }
    }

    fn opinion(&self) -> Option<&Opinion> {
        self.opinion.as_ref().filter(|opinion| opinion.of == *self.session.timeline.decided())
    }

    /// Hard's move in the position on the board, once it is known.
    pub fn choice(&self) -> Option<Result<Move, CamperFault>> {
        self.opinion().map(|opinion| opinion.choice)
    }

    pub fn appraisal(&self) -> Option<&Answer> {
        self.opinion()?.appraisal.as_ref()?.as_ref().ok()
    }

    pub fn question(&self) -> Option<Question> {
        let table = self.session.table();
        if table.ending().is_some() {
            return None;
        }
        match self.opinion() {
            None => Some(Question::best_move(table.record())),
            Some(Opinion { choice: Ok(choice), appraisal: None, .. }) => {
                Some(Question::cost_of(*choice, table.record()))
            }
            Some(_) => None,
        }
    }

    pub fn hear(&mut self, reply: Reply) {
        let game = *self.session.timeline.decided();
        if let Some(opinion) = self.opinion.as_mut().filter(|opinion| opinion.of == game) {
            opinion.appraisal = Some(reply);
            return;
        }
        let choice = reply.map(|answer| answer.best);
        self.opinion = Some(Opinion { of: game, choice, appraisal: None });
        if self.moves_to_play > 0 && choice.is_ok_and(|choice| self.session.timeline.decide(choice).is_ok()) {
            self.line_end = Some(self.session.timeline.turns().len());
            self.moves_to_play -= 1;
        } else {
            self.moves_to_play = 0;
        }
    }

    /// The place of the move that Undo would take back.
    pub fn undoable_turn(&self) -> Option<usize> {
        self.session.timeline.turns().iter().rposition(|turn| !turn.is_pass()).filter(|&place| place >= self.from)
    }

    pub fn undo(&mut self) {
        if let Some(place) = self.undoable_turn() {
            self.moves_to_play = 0;
            self.session.rewind(place);
        }
    }
}
