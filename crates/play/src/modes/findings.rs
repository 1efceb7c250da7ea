//! What Hard's appraisals of one player's moves add up to.

use tamarack_engine::{Game, MOST_MISTAKES, Seat};

use super::solo::FEWEST_MOVES;
use crate::table::history::{Turn, hops_in};
use crate::table::question::Answer;

/// Estimates are in hundredths of a move.
pub const MOVE: i32 = 100;
/// A move that costs this much is pointed out.
pub const MISTAKE: u16 = tamarack_engine::MISTAKE as u16;
/// A move that costs less is as good as any.
pub const SOUND: u16 = MISTAKE / 2;

/// A move that is worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Its place among the game's turns.
    pub turn: usize,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    Best,
    /// After it, the lead never changed hands again.
    TurningPoint,
    Mistake(u16),
    /// The costliest of several mistakes.
    Worst(u16),
}

/// How the lead went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Nobody led by a move at the end.
    Close,
    /// This seat led in the end, and always had.
    Led(Seat),
    /// This seat led from this turn on.
    Turned(Seat, usize),
}

/// The lead of `seat` while `mover` is to move, and over whom. Alone, it is over the shortest crossing, after `turn` moves.
/// A team needs as many moves as the slower of its two.
pub fn lead(game: &Game, [seat, mover]: [Seat; 2], turn: usize, appraisal: &Answer) -> (i32, Option<Seat>) {
    let needs =
        || game.position().players().seats().iter().copied().zip(appraisal.needs.iter().map(|&need| i32::from(need)));
    let need = |seat| {
        needs().filter(|&(ally, _)| game.rules().are_allies(seat, ally)).map(|(_, need)| need).max().unwrap_or(0)
    };
    // Being on turn is worth half a move.
    let tempo = if game.rules().are_allies(seat, mover) { MOVE / 2 } else { -MOVE / 2 };
    // For places, the race is with those who have not finished.
    let rivals =
        needs().filter(|&(other, need)| !game.rules().are_allies(seat, other) && (need > 0 || !game.rules().places));
    match rivals.map(|(rival, _)| (need(rival), rival)).min() {
        Some((rivals, rival)) => (rivals - need(seat) + tempo, Some(rival)),
        None => ((FEWEST_MOVES as i32 - turn as i32) * MOVE - need(seat), None),
    }
}

pub struct Findings<'a> {
    pub start: &'a Game,
    pub seat: Seat,
    pub line: &'a [Turn],
    /// By turn, for as many as have been worked out.
    pub appraisals: &'a [Option<Answer>],
}

impl<'a> Findings<'a> {
    /// The places of the player's moves.
    pub fn own_turns(&self) -> impl DoubleEndedIterator<Item = usize> + use<'a> {
        let (line, seat) = (self.line, self.seat);
        (0..line.len()).filter(move |&place| line[place].seat == seat && !line[place].is_pass())
    }

    /// The appraisals so far, each with the place of its turn.
    pub fn appraised(&self) -> impl DoubleEndedIterator<Item = (usize, &'a Answer)> + use<'a> {
        let appraisals = self.appraisals;
        self.own_turns().filter_map(move |turn| Some((turn, appraisals[turn].as_ref()?)))
    }

    /// How many moves have been appraised, and out of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.appraised().count(), self.own_turns().count())
    }

    /// The player's lead before each appraised move, and over whom.
    pub fn leads(&self) -> Vec<(usize, i32, Option<Seat>)> {
        let lead = |(turn, appraisal)| (turn, lead(self.start, [self.seat; 2], turn, appraisal));
        self.appraised().map(lead).map(|(turn, (lead, rival))| (turn, lead, rival)).collect()
    }

    pub fn accuracy(&self) -> Option<u32> {
        tamarack_engine::accuracy(self.appraised().map(|(_, appraisal)| appraisal.cost.into()))
    }

    fn mistakes(&self) -> impl Iterator<Item = (usize, &'a Answer)> + use<'a> {
        self.appraised().filter(|(_, appraisal)| appraisal.cost >= MISTAKE)
    }

    /// The moves that a quiz asks about. They are clearly worse than any that it would accept.
    pub fn questionable(&self) -> impl Iterator<Item = (usize, &'a Answer)> + use<'a> {
        self.appraised().filter(|(_, appraisal)| appraisal.cost >= SOUND.midpoint(MISTAKE))
    }

    /// The place of the player's longest chain. Of equals, it is the one that gained most.
    pub fn best_chain(&self) -> Option<usize> {
        let worth = |&turn: &usize| (hops_in(&self.line[turn].route), self.line[turn].played().advance(self.seat));
        self.own_turns().filter(|turn| worth(turn).0 >= 2).rev().max_by_key(worth)
    }

    /// `None` without a rival.
    pub fn course(&self) -> Option<Course> {
        let leads = self.leads();
        let &(_, last, rival) = leads.last()?;
        let leader = if last > 0 { rival.and(Some(self.seat))? } else { rival? };
        Some(match leads.iter().rposition(|&(_, lead, _)| lead * last.signum() < MOVE / 2) {
            _ if last.abs() < MOVE => Course::Close,
            Some(place @ 1..) => Course::Turned(leader, leads[place].0),
            _ => Course::Led(leader),
        })
    }

    /// The costliest moves so far and, once no more will be appraised, the best one and the turning point, in the game's order.
    pub fn moments(&self, is_final: bool) -> Vec<Moment> {
        let mut mistakes: Vec<_> = self.mistakes().map(|(turn, appraisal)| (appraisal.cost, turn)).collect();
        mistakes.sort_by_cached_key(|&(cost, _)| u64::from(u16::MAX - cost));
        let mistake = |(rank, &(cost, turn)): (usize, &(_, usize))| {
            let kind = if rank == 0 && mistakes.len() > 1 { MomentKind::Worst } else { MomentKind::Mistake };
            Moment { turn, kind: kind(cost) }
        };
        let mut moments: Vec<_> = mistakes.iter().take(MOST_MISTAKES).enumerate().map(mistake).collect();
        let sound = self.appraised().filter(|(_, appraisal)| appraisal.cost < SOUND).map(|(turn, _)| turn);
        let best =
            sound.max_by_key(|&turn| (Some(turn) == self.best_chain(), self.line[turn].played().advance(self.seat)));
        let turning_point = if let Some(Course::Turned(_, turn)) = self.course() { Some(turn) } else { None };
        for (turn, kind) in [(best, MomentKind::Best), (turning_point, MomentKind::TurningPoint)] {
            let is_new = |turn: &usize| is_final && moments.iter().all(|moment| moment.turn != *turn);
            moments.extend(turn.filter(is_new).map(|turn| Moment { turn, kind }));
        }
        self.own_turns().filter_map(|turn| moments.iter().copied().find(|moment| moment.turn == turn)).collect()
    }
}
