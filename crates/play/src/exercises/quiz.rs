//! One of the player's own mistakes as a puzzle. Any move that is about as good as Hard's solves it.

use tamarack_engine::{Game, Hole, Move};
use tamarack_table::{Match, Turn};

use super::help::Help;
use crate::advice::question::{Question, Reply};
use crate::advice::slip::SOUND;
use crate::board::sound::Sound;
use crate::session::{Movers, Session, Viewer};

/// What a quiz asks about.
#[derive(Clone, Debug)]
pub struct Problem {
    /// As it stood before the mistake.
    pub table: Match,
    pub viewer: Viewer,
    pub played: Move,
    pub better: Move,
    pub cost: u32,
    /// The id of the stored mistake, if that has come back as a puzzle.
    pub stored_as: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Solved,
    /// It is the move that was played in the game.
    Same,
    /// By this many hundredths of a move.
    Worse(u32),
    Failed,
}

/// The work on one problem.
pub struct Try {
    pub session: Session,
    pub problem: Problem,
    pub help: Help,
    judgement: Option<Judgement>,
    has_new_judgement: bool,
}

impl Try {
    pub fn new(problem: Problem) -> Self {
        let session = Session::new(problem.table.clone(), problem.viewer.clone());
        Self { session, problem, help: Help::None, judgement: None, has_new_judgement: false }
    }

    /// The place of the mistake among the game's turns.
    pub fn turn(&self) -> usize {
        self.problem.table.turns().len()
    }

    pub fn route_of_mistake(&self) -> Vec<Hole> {
        self.game().route(self.problem.played)
    }

    pub fn better_route(&self) -> Vec<Hole> {
        self.game().route(self.problem.better)
    }

    /// The position that it asks about.
    pub fn game(&self) -> &Game {
        self.problem.table.game()
    }

    pub fn tried(&self) -> Option<Move> {
        self.session.timeline.turns().get(self.turn()).map(Turn::played)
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
        if self.tried() == Some(self.problem.better) {
            self.judge(Judgement::Solved);
        } else if self.tried() == Some(self.problem.played) {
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
        Some(Question::cost_of(tried, self.problem.table.record()))
    }

    pub fn hear(&mut self, reply: Reply) {
        self.judge(match reply {
            Ok(answer) if answer.cost < SOUND.min(self.problem.cost / 2) => Judgement::Solved,
            Ok(answer) => Judgement::Worse(answer.cost),
            Err(_) => Judgement::Failed,
        });
    }

    pub fn try_again(&mut self) {
        self.session.rewind(self.turn());
        self.judgement = None;
    }

    pub fn ask_for_hint(&mut self) {
        self.try_again();
        self.help = self.help.next().min(Help::Move);
    }
}
