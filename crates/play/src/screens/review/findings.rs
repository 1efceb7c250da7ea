//! What Hard's appraisals of one player's moves add up to.

use std::cmp::Reverse;

use strum::IntoStaticStr;
use tamarack_engine::{Game, MOST_MISTAKES, Seat};
use tamarack_table::{Match, Turn};

use crate::advice::question::Answer;
use crate::kinds::solo::FEWEST_MOVES;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MomentKind {
    Best,
    /// After it, the lead never changed hands again.
    TurningPoint,
    /// With its cost.
    Mistake(u16),
    /// The costliest of several mistakes.
    Worst(u16),
}

/// How the lead went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    /// Nobody led by a move at the end.
    Close,
    /// This seat led in the end, and always had.
    Led(Seat),
    Turned {
        leader: Seat,
        turn: usize,
    },
}

/// How far a seat is ahead before a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    pub turn: usize,
    /// It is negative for a seat that is behind.
    pub hundredths: i32,
    /// The nearest. A player who is alone is compared with the shortest crossing.
    pub rival: Option<Seat>,
}

impl Lead {
    /// The lead of `seat` in `game`, which stands before this `turn`.
    pub fn of(seat: Seat, game: &Game, turn: usize, appraisal: &Answer) -> Self {
        let rules = game.rules();
        let seats = game.position().players().seats().iter().copied();
        let needs: Vec<(Seat, i32)> = seats.zip(appraisal.needs.iter().map(|&need| i32::from(need))).collect();
        // A team needs as many moves as the slower of its two.
        let need_of = |seat: Seat| {
            let side = needs.iter().filter(|&&(ally, _)| rules.are_allies(seat, ally));
            side.map(|&(_, need)| need).max().unwrap_or(0)
        };
        // For places, the race is with those who have not finished.
        let rivals =
            needs.iter().filter(|&&(other, need)| !rules.are_allies(seat, other) && (need > 0 || !rules.places));
        let rival = rivals.map(|&(rival, _)| rival).min_by_key(|&rival| need_of(rival));

        // Being on turn is worth half a move.
        let tempo = if rules.are_allies(seat, game.position().turn()) { MOVE / 2 } else { -MOVE / 2 };
        let hundredths = match rival {
            Some(rival) => need_of(rival) - need_of(seat) + tempo,
            None => (FEWEST_MOVES as i32 - turn as i32) * MOVE - need_of(seat),
        };
        Self { turn, hundredths, rival }
    }
}

#[derive(Clone, Copy)]
pub struct Findings<'a> {
    pub table: &'a Match,
    pub seat: Seat,
    /// By turn, for as many as have been worked out.
    pub appraisals: &'a [Option<Answer>],
}

impl<'a> Findings<'a> {
    fn turn(self, place: usize) -> &'a Turn {
        &self.table.turns()[place]
    }

    /// The places of the player's moves.
    pub fn own_turns(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.table.turns().len())
            .filter(move |&place| self.turn(place).seat == self.seat && !self.turn(place).is_pass())
            .filter(move |&place| !self.table.is_stand_ins_turn(place))
    }

    /// The appraisals so far, each with the place of its turn.
    pub fn appraised(self) -> impl DoubleEndedIterator<Item = (usize, &'a Answer)> {
        self.own_turns().filter_map(move |turn| Some((turn, self.appraisals[turn].as_ref()?)))
    }

    /// The first of the player's moves that has yet to be appraised.
    pub fn pending(self) -> Option<usize> {
        self.own_turns().find(|&turn| self.appraisals[turn].is_none())
    }

    /// The player's lead before each appraised move.
    pub fn leads(self) -> Vec<Lead> {
        self.appraised()
            .map(|(turn, appraisal)| Lead::of(self.seat, self.table.game_after(turn), turn, appraisal))
            .collect()
    }

    pub fn accuracy(self) -> Option<u32> {
        tamarack_engine::accuracy(self.appraised().map(|(_, appraisal)| appraisal.cost.into()))
    }

    /// The moves that a quiz asks about. They are clearly worse than any that it would accept.
    pub fn questionable(self) -> impl Iterator<Item = (usize, &'a Answer)> {
        self.appraised().filter(|(_, appraisal)| appraisal.cost >= SOUND.midpoint(MISTAKE))
    }

    fn gain(self, turn: usize) -> i32 {
        self.turn(turn).played().advance(self.seat)
    }

    /// The place of the player's longest chain. Of equals, it is the first that gained most.
    pub fn best_chain(self) -> Option<usize> {
        let chains = self.own_turns().filter(|&turn| self.turn(turn).hops() >= 2);
        chains.rev().max_by_key(|&turn| (self.turn(turn).hops(), self.gain(turn)))
    }

    /// `None` without a rival.
    pub fn story(self) -> Option<Story> {
        let leads = self.leads();
        let last = leads.last()?;
        let rival = last.rival?;
        if last.hundredths.abs() < MOVE {
            return Some(Story::Close);
        }
        let leader = if last.hundredths > 0 { self.seat } else { rival };
        let last_open = leads.iter().rposition(|lead| lead.hundredths * last.hundredths.signum() < MOVE / 2);
        Some(match last_open {
            Some(place @ 1..) => Story::Turned { leader, turn: leads[place].turn },
            _ => Story::Led(leader),
        })
    }

    /// The costliest moves so far and, once no more will be appraised, the best one and the turning point.
    /// They are in the game's order.
    pub fn moments(self, is_final: bool) -> Vec<Moment> {
        let mut mistakes: Vec<_> = self.appraised().filter(|(_, appraisal)| appraisal.cost >= MISTAKE).collect();
        mistakes.sort_by_key(|(_, appraisal)| Reverse(appraisal.cost));
        let mut moments = Vec::new();
        for &(turn, appraisal) in mistakes.iter().take(MOST_MISTAKES) {
            let is_worst = moments.is_empty() && mistakes.len() > 1;
            let kind = if is_worst { MomentKind::Worst(appraisal.cost) } else { MomentKind::Mistake(appraisal.cost) };
            moments.push(Moment { turn, kind });
        }
        if is_final {
            moments.extend(self.best_move().map(|turn| Moment { turn, kind: MomentKind::Best }));
            if let Some(Story::Turned { turn, .. }) = self.story()
                && moments.iter().all(|moment| moment.turn != turn)
            {
                moments.push(Moment { turn, kind: MomentKind::TurningPoint });
            }
        }
        moments.sort_by_key(|moment| moment.turn);
        moments
    }

    /// The longest chain if it was sound, or else the sound move that gained most.
    fn best_move(self) -> Option<usize> {
        let best_chain = self.best_chain();
        let sound = self.appraised().filter(|(_, appraisal)| appraisal.cost < SOUND).map(|(turn, _)| turn);
        sound.max_by_key(|&turn| (Some(turn) == best_chain, self.gain(turn)))
    }
}
