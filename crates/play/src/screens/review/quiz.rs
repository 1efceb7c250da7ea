//! One of the player's own mistakes as a puzzle. Any move that is about as good as Hard's solves it.

use tamarack_engine::{Game, Hole, Move};
use tamarack_table::{Turn, move_along};

use super::findings::SOUND;
use crate::advice::question::{Question, Reply};
use crate::board::sound::Sound;
use crate::exercises::Help;
use crate::session::{Movers, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Solved,
    /// It is the move that was played in the game.
    Same,
    /// By this many hundredths of a move.
    Worse(u16),
    Failed,
}

pub struct Quiz {
    pub session: Session,
    /// The place of the mistake among the game's turns.
    pub turn: usize,
    pub mistake: Vec<Hole>,
    pub better: Move,
    pub help: Help,
    judgement: Option<Judgement>,
    has_new_judgement: bool,
}

impl Quiz {
    /// `session` stands before the `mistake`.
    pub fn new(session: Session, mistake: &Turn, better: Move) -> Self {
        Self {
            turn: session.timeline.turns().len(),
            session,
            mistake: mistake.route.clone(),
            better,
            help: Help::None,
            judgement: None,
            has_new_judgement: false,
        }
    }

    /// The position that it asks about.
    pub fn game(&self) -> &Game {
        self.session.table().game_after(self.turn)
    }

    pub fn tried(&self) -> Option<Move> {
        self.session.timeline.turns().get(self.turn).map(Turn::played)
    }

    /// Once the move has landed.
    pub fn judgement(&self) -> Option<Judgement> {
        self.judgement.filter(|_| self.session.timeline.showing().is_none())
    }

    /// Whether a judgement has appeared since the last call.
    pub fn take_new_judgement(&mut self) -> bool {
        self.judgement().is_some() && std::mem::take(&mut self.has_new_judgement)
    }

    pub fn advance(&mut self, ms: f64) {
        self.session.movers = if self.tried().is_some() { Movers::Nobody } else { Movers::Everyone };
        self.session.advance(ms);
        if self.judgement.is_some() {
            return;
        }
        if self.tried() == Some(self.better) {
            self.judge(Judgement::Solved);
        } else if self.tried() == Some(move_along(&self.mistake)) {
            self.judge(Judgement::Same);
        }
    }

    fn judge(&mut self, judgement: Judgement) {
        self.judgement = Some(judgement);
        self.has_new_judgement = true;
        if judgement == Judgement::Solved {
            self.session.board.sounds.push(Sound::Win);
        }
    }

    pub fn question(&self) -> Option<Question> {
        let tried = self.tried().filter(|_| self.judgement.is_none())?;
        Some(Question::cost_of(tried, self.session.table().record_until(self.turn)))
    }

    pub fn hear(&mut self, reply: Reply) {
        self.judge(match reply {
            Ok(answer) if answer.cost < SOUND => Judgement::Solved,
            Ok(answer) => Judgement::Worse(answer.cost),
            Err(_) => Judgement::Failed,
        });
    }

    pub fn try_again(&mut self) {
        self.session.rewind(self.turn);
        self.judgement = None;
    }

    pub fn ask_for_hint(&mut self) {
        self.try_again();
        self.help = self.help.next().min(Help::Move);
    }
}
