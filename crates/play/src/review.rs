//! Going through a game again, while a camper works out what each of one player's moves cost.

use tamarack_engine::internal::{self, MOST_MISTAKES};
use tamarack_engine::{Move, Record, Seat};

use crate::focus::Order;
use crate::history::{History, Turn};
use crate::json::json_object;
use crate::session::{Answer, Intent, Question, Session, Task};

/// Estimates are in hundredths of a move.
pub const MOVE: i32 = 100;
/// A move that costs this much is pointed out.
pub const MISTAKE: i32 = internal::MISTAKE as i32;
/// A move that costs less is as good as any.
pub const SOUND: i32 = MOVE / 2;

/// What a camper makes of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal {
    /// The move that it would have made.
    pub best: Move,
    /// How much worse the move that was made is.
    pub cost: u32,
    /// The moves that each player needed before it, in the order of the seats.
    pub needs: Vec<u32>,
}

json_object!(Appraisal { best: "move", cost: "cost", needs: "needs" });

/// A move that is worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Its place among the game's turns.
    pub turn: usize,
    /// What it cost, or `None` for the player's best moment.
    pub cost: Option<i32>,
}

/// Something that the player does in a review.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    /// Go one turn on or back.
    Step(Order),
    /// Go to the next or previous moment.
    Jump(Order),
    /// Go to the position before this turn.
    Seek(usize),
    /// Play through the game, or stop.
    TogglePlaying,
    /// Cancel the analysis, or go on with it.
    ToggleAnalysis,
}

/// A game under review.
#[derive(Clone, Debug)]
pub struct Review {
    /// Its decided moves end at the position on the board, and the rest wait as if undone.
    pub(crate) session: Session,
    /// The places of the reviewed player's moves.
    own_turns: Vec<usize>,
    /// For as many of those as have been worked out.
    appraisals: Vec<Appraisal>,
    is_analysing: bool,
    has_failed: bool,
    is_playing: bool,
}

impl Review {
    /// Opens a game at its start.
    pub fn new(mut session: Session) -> Self {
        session.watch();
        let is_own = |(_, turn): &(usize, &Turn)| turn.seat == session.you() && !turn.is_pass();
        let own_turns = session.history().line().iter().enumerate().filter(is_own).map(|(place, _)| place).collect();
        Self { session, own_turns, appraisals: Vec::new(), is_analysing: true, has_failed: false, is_playing: false }
    }

    /// The game as it is shown.
    pub fn session(&self) -> &Session {
        &self.session
    }

    fn history(&self) -> &History {
        self.session.history()
    }

    /// How many turns lie behind.
    pub fn cursor(&self) -> usize {
        self.history().turns().len()
    }

    /// Moves through the game, or steers the analysis.
    pub fn browse(&mut self, browse: Browse) {
        let (cursor, was_playing) = (self.cursor(), std::mem::take(&mut self.is_playing));
        let moments = self.moments().into_iter().map(|moment| moment.turn);
        match browse {
            Browse::Step(Order::Next) => self.session.show_next_turn(),
            Browse::Step(Order::Previous) => self.session.seek(cursor.saturating_sub(1)),
            Browse::Jump(Order::Next) => {
                self.session.seek(moments.clone().find(|&turn| turn > cursor).or(moments.min()).unwrap_or(cursor))
            }
            Browse::Jump(Order::Previous) => {
                self.session.seek(moments.clone().rfind(|&turn| turn < cursor).or(moments.max()).unwrap_or(cursor))
            }
            Browse::Seek(turn) => self.session.seek(turn),
            Browse::TogglePlaying if was_playing => {}
            Browse::TogglePlaying => {
                self.session.seek(if cursor == self.history().line().len() { 0 } else { cursor });
                self.is_playing = true;
            }
            Browse::ToggleAnalysis => {
                (self.is_analysing, self.has_failed, self.is_playing) = (!self.is_analysing, false, was_playing)
            }
        }
        self.session.is_paced = self.is_playing;
        self.handle(Intent::Tick(0.0));
    }

    /// Takes the intents that mean something here: time, dialogs, the board's turning, and the camper's answers.
    pub fn handle(&mut self, intent: Intent) {
        match intent {
            Intent::Answer(question, answer) if self.question().as_ref() == Some(&question) => match answer {
                Ok(Answer::Appraisal(appraisal)) if appraisal.needs.len() == self.session.players().count() => {
                    self.appraisals.push(appraisal);
                }
                _ => (self.is_analysing, self.has_failed) = (false, true),
            },
            Intent::Tick(_) | Intent::Hold(_) | Intent::TurnBoard | Intent::Focus(_) => self.session.handle(intent),
            _ => {}
        }
        if self.is_playing && self.history().showing().is_none() {
            self.is_playing = self.cursor() < self.history().line().len();
            self.session.show_next_turn();
        }
    }

    /// The next move to be appraised.
    pub fn question(&self) -> Option<Question> {
        let &place = self.own_turns.get(self.appraisals.len()).filter(|_| self.is_analysing)?;
        let task = Task::Appraise(self.history().line()[place].played());
        Some(Question { record: self.history().record_until(place), task, seed: 0 })
    }

    /// The game up to the position on the board.
    pub fn record(&self) -> Record {
        self.history().record()
    }

    /// How many moves have been appraised, and out of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.appraisals.len(), self.own_turns.len())
    }

    /// Whether the analysis goes on, unless it is done.
    pub fn is_analysing(&self) -> bool {
        self.is_analysing
    }

    /// Whether the analysis stopped because the camper failed.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether the game is playing through by itself.
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// The appraisals so far, each with the place of its turn.
    pub fn appraisals(&self) -> impl DoubleEndedIterator<Item = (usize, &Appraisal)> {
        self.own_turns.iter().copied().zip(&self.appraisals)
    }

    /// The appraisal of the move that comes next on the board.
    pub fn upcoming(&self) -> Option<&Appraisal> {
        let is_still = self.history().showing().is_none();
        self.appraisals().find(|&(turn, _)| turn == self.cursor() && is_still).map(|(_, appraisal)| appraisal)
    }

    /// The reviewed player's lead in `appraisal`, and over whom. Alone, it is the lead over the shortest crossing.
    pub fn lead(&self, turn: usize, appraisal: &Appraisal) -> (i32, Option<Seat>) {
        let needs = || {
            self.session.players().seats().iter().zip(&appraisal.needs).map(|(&seat, &need)| (hundredths(need), seat))
        };
        let own = needs().find(|&(_, seat)| seat == self.session.you()).map_or(0, |(need, _)| need);
        match needs().filter(|&(_, seat)| seat != self.session.you()).min() {
            // Being on turn is worth half a move.
            Some((need, rival)) => (need - own + MOVE / 2, Some(rival)),
            None => ((crate::solo::FEWEST_MOVES as i32 - turn as i32) * MOVE - own, None),
        }
    }

    /// The costliest moves so far and, once the analysis has stopped, the best moment, in the order of the game.
    pub fn moments(&self) -> Vec<Moment> {
        let costlier = |a: &Appraisal, turn: usize| {
            self.appraisals().filter(|&(other, b)| (b.cost, turn) > (a.cost, other)).count()
        };
        let ground_gained = |&(turn, _): &(usize, &Appraisal)| {
            let distance = |turns| i64::from(self.history().after(turns).position().distance(self.session.you()));
            distance(turn) - distance(turn + 1)
        };
        let (done, all) = self.progress();
        let sound = self.appraisals().filter(|(_, appraisal)| hundredths(appraisal.cost) < SOUND);
        let best =
            sound.max_by_key(ground_gained).map(|(turn, _)| turn).filter(|_| done == all || !self.is_analysing());
        let moment = |(turn, appraisal): (usize, &Appraisal)| {
            let cost = Some(hundredths(appraisal.cost))
                .filter(|&cost| cost >= MISTAKE && costlier(appraisal, turn) < MOST_MISTAKES);
            (cost.is_some() || best == Some(turn)).then_some(Moment { turn, cost })
        };
        self.appraisals().filter_map(moment).collect()
    }
}

/// An estimate that is safe to add up, whatever the camper said.
pub fn hundredths(estimate: u32) -> i32 {
    estimate.min(1_000_000) as i32
}
