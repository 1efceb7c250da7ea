//! How seats finish and games end: the home rule, the stall rule, places and teams.

use alloc::vec::Vec;

use super::state::{Game, Verdict};
use crate::holeset::HoleSet;
use crate::outcome::{EndReason, Outcome};
use crate::rules::HomeRule;
use crate::seat::{Players, Seat};

/// The rounds of [idle moves](Game::idle_moves) that end a game of several players.
pub const STALL_ROUNDS: u32 = 30;

impl Game {
    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let verdict = self.verdict?;
        let reason = match self.won_at_home() {
            Some(Verdict::Win(_, reason)) => reason,
            _ if self.has_everyone_passed() => EndReason::Passes,
            _ => EndReason::Stall,
        };
        Some(match verdict {
            Verdict::Win(..) if self.rules.places => Outcome::placed(&self.places(), reason),
            Verdict::Win(seat, _) if self.rules.teams => Outcome::won_by(&[seat, seat.opposite()], reason),
            Verdict::Win(seat, _) => Outcome::won_by(&[seat], reason),
            Verdict::Draw => Outcome::won_by(&[], reason),
        })
    }

    /// The finished seats in order, then the others by distance.
    fn places(&self) -> Vec<Seat> {
        let mut rest: Vec<Seat> = self.unfinished().collect();
        rest.sort_unstable_by_key(|&seat| (self.distance(seat), seat));
        self.finished().chain(rest).collect()
    }

    /// Whether enough seats have finished to end the game.
    pub(crate) fn has_ended_at_home(&self) -> bool {
        self.won_at_home().is_some()
    }

    /// The seats that are still racing, lowest first.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = Seat> + Clone {
        self.position.players().seats().iter().copied().filter(|&seat| !self.has_finished(seat))
    }

    /// The one of them who would be placed first if the game ended now.
    pub(crate) fn nearest_unfinished(&self) -> Option<Seat> {
        self.unfinished().min_by_key(|&seat| self.distance(seat))
    }

    /// How many more idle moves would end a game of several players.
    #[inline]
    pub(crate) fn idle_moves_left(&self) -> u32 {
        (STALL_ROUNDS * self.position.players().count() as u32).saturating_sub(self.idle_moves())
    }

    /// False if no marble's move can finish a seat or end the game, which spares a search from trying each.
    #[inline]
    pub(crate) fn may_end_next_move(&self) -> bool {
        let position = &self.position;
        let is_nearly_won = |&seat: &Seat| {
            let counted = if self.any_marble_counts(1) { position.occupied() } else { position.marbles(seat) };
            !(position.home_of(seat) - counted).has_several() && !self.has_finished(seat)
        };
        self.idle_moves_left() <= 1 || position.players().seats().iter().any(is_nearly_won)
    }

    /// Applies these rules after a move or a pass by `mover`.
    #[inline]
    pub(super) fn settle(&mut self, mover: Seat) {
        let (position, seats) = (&self.position, self.position.players().seats());
        let is_full = |&seat: &Seat| (position.home_of(seat) - position.occupied()).is_empty();
        if seats.iter().any(is_full) {
            self.note_finishes(mover);
        }
        if self.verdict.is_none() && (self.has_everyone_passed() || self.idle_moves_left() == 0) {
            self.verdict = self.stalemate();
        }
    }

    /// Whether the 30-move rule is in force `moves_on` from now.
    #[inline]
    fn any_marble_counts(&self, moves_on: u32) -> bool {
        let (turns, players) = (self.position.marbles_each().home_rule_turns(), self.position.players());
        self.rules.home == HomeRule::Thirty && self.position.played() >= turns * players.count() as u32 - moves_on
    }

    #[inline]
    fn has_everyone_passed(&self) -> bool {
        usize::from(self.passes) >= self.position.players().count()
    }

    fn note_finishes(&mut self, mover: Seat) {
        for seat in self.position.players().round_from(mover) {
            if let Some(reason) = self.meets_home_rule(seat)
                && !self.has_finished(seat)
            {
                self.finishes.push(seat, reason);
                if !self.rules.plays_on() {
                    break;
                }
            }
        }
        self.verdict = self.won_at_home();
    }

    #[inline]
    fn meets_home_rule(&self, seat: Seat) -> Option<EndReason> {
        let (position, home) = (&self.position, self.position.home_of(seat));
        if !(home - position.occupied()).is_empty() {
            return None;
        }
        let own = position.marbles(seat) & home;
        if own == home {
            return Some(EndReason::AllHome);
        }
        let spoilers = if self.rules.teams {
            (position.marbles(seat.opposite()) & home) | (position.marbles(seat) & position.start_of(seat))
        } else {
            HoleSet::EMPTY
        };
        (self.any_marble_counts(0) && !own.is_empty() && spoilers.is_empty()).then_some(EndReason::FullHome)
    }

    /// The verdict, if enough seats have finished.
    fn won_at_home(&self) -> Option<Verdict> {
        let mut finished = self.finishes();
        if self.rules.teams {
            return finished.enumerate().find_map(|(place, (seat, reason))| {
                let (partner, earlier) = self.finishes().take(place).find(|&(other, _)| other == seat.opposite())?;
                Some(Verdict::Win(seat.min(partner), if earlier == reason { reason } else { EndReason::FullHome }))
            });
        }
        let goes_on = self.rules.places && finished.len() + 1 < self.position.players().count();
        finished.next().filter(|_| !goes_on).map(|(seat, reason)| Verdict::Win(seat, reason))
    }

    /// The verdict after a round of passes, or 30 rounds of idle moves.
    #[cold]
    fn stalemate(&self) -> Option<Verdict> {
        let players = self.position.players();
        if self.rules.places {
            let leader = self.nearest_unfinished().map(|seat| (seat, EndReason::Stall));
            return self.finishes().next().or(leader).map(|(seat, reason)| Verdict::Win(seat, reason));
        }
        if self.has_everyone_passed() {
            return Some(Verdict::Draw);
        }
        if players == Players::Solo {
            return None;
        }
        let home = self.position.marbles_each().home_distance();
        let left = |seat: Seat| if self.has_finished(seat) { home } else { self.distance(seat) };
        let total = |seat: Seat| left(seat) + if self.rules.teams { left(seat.opposite()) } else { 0 };
        // The lower seat stands for its team.
        let sides = players.seats().iter().copied().filter(|&seat| !self.rules.teams || seat < seat.opposite());
        let lowest = sides.clone().map(total).min()?;
        let mut leaders = sides.filter(|&seat| total(seat) == lowest);
        match (leaders.next(), leaders.next()) {
            (Some(leader), None) => Some(Verdict::Win(leader, EndReason::Stall)),
            _ => Some(Verdict::Draw),
        }
    }
}
