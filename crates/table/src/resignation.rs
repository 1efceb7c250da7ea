//! Giving up: either that ends the match, or a camper takes the seat and the others play on.

use tamarack_engine::{Camper, Move, Seat};

use crate::ending::Ending;
use crate::event::{Event, Refusal};
use crate::seating::{Holder, Player, Seating};
use crate::table::{Departure, Match};

/// A person has given up, and a camper stands in for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandOver {
    /// The seat that they had.
    pub seat: Seat,
    /// How many moves the game had then, after any head start.
    pub after: usize,
    /// Who has the seat now.
    pub camper: Camper,
}

/// Who has given up. With a record and the first seating, this is all it takes to replay a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Resignations {
    /// Those that play went on after, in their order.
    pub hand_overs: Vec<HandOver>,
    /// The seat whose resignation ended the match, after its last move.
    pub ended_by: Option<Seat>,
    /// The seats among those whose players did not choose to give up: their time ran out.
    pub out_of_time: Vec<Seat>,
}

impl Resignations {
    /// Whether nobody has given up.
    pub fn is_empty(&self) -> bool {
        self.hand_overs.is_empty() && self.ended_by.is_none()
    }

    /// Whether the person who began in this seat has given up.
    pub fn has(&self, seat: Seat) -> bool {
        self.ended_by == Some(seat) || self.hand_over_of(seat).is_some()
    }

    /// How the match was ended, if that was by giving up.
    pub fn ending(&self) -> Option<Ending> {
        let seat = self.ended_by?;
        Some(if self.out_of_time.contains(&seat) { Ending::TimedOut(seat) } else { Ending::Resigned(seat) })
    }

    /// How a camper came to have this seat, if one stands in there.
    pub fn hand_over_of(&self, seat: Seat) -> Option<HandOver> {
        self.hand_overs.iter().copied().find(|hand_over| hand_over.seat == seat)
    }

    /// Whether a game with these, at move `moves`, can have come from one with the `earlier` at `earlier_moves`.
    /// Which campers stand in makes no difference.
    pub fn go_on_from(&self, moves: usize, earlier: &Self, earlier_moves: usize) -> bool {
        let Some((known, new)) = self.hand_overs.split_at_checked(earlier.hand_overs.len()) else { return false };
        let mut pairs = known.iter().zip(&earlier.hand_overs);
        if !pairs.all(|(ours, theirs)| (ours.seat, ours.after) == (theirs.seat, theirs.after)) {
            return false;
        }
        if earlier.ended_by.is_some() {
            return self.ended_by == earlier.ended_by && moves == earlier_moves && new.is_empty();
        }
        new.iter().all(|hand_over| hand_over.after >= earlier_moves)
    }
}

impl Match {
    /// Who has given up.
    pub fn resignations(&self) -> Resignations {
        let hand_over = |Departure { after, person, .. }: &Departure| {
            Some(HandOver { seat: person.seat, after: *after, camper: self.seating.camper_at(person.seat)? })
        };
        let late = self.departures.iter().filter(|departure| departure.is_out_of_time);
        let mut out_of_time: Vec<Seat> = late.map(|departure| departure.person.seat).collect();
        if let Some(Ending::TimedOut(seat)) = self.stopped {
            out_of_time.push(seat);
        }
        Resignations {
            hand_overs: self.departures.iter().filter_map(hand_over).collect(),
            ended_by: self.stopped.and_then(Ending::loser),
            out_of_time,
        }
    }

    /// Whether a camper has taken this seat from a person who gave up.
    pub fn has_stand_in(&self, seat: Seat) -> bool {
        self.departures.iter().any(|departure| departure.person.seat == seat)
    }

    /// Whether the turn at this place was that of a camper who stood in.
    pub fn is_stand_ins_turn(&self, place: usize) -> bool {
        let has_left = |departure: &Departure| self.head_start_length() + departure.after <= place;
        self.departures.iter().any(|departure| departure.person.seat == self.turns[place].seat && has_left(departure))
    }

    /// The players who began the match, with those who have given up still in their seats.
    pub fn first_seating(&self) -> Seating {
        self.seating_without(&self.departures)
    }

    pub(crate) fn seating_without(&self, departures: &[Departure]) -> Seating {
        let mut seating = self.seating.clone();
        for Departure { person, .. } in departures {
            seating.seat(Player { colour: seating.player(person.seat).colour, ..person.clone() });
        }
        seating
    }

    /// The seats of the people who have neither finished nor handed over, clockwise from `first`.
    pub fn people_racing_from(&self, first: Seat) -> impl Iterator<Item = Seat> {
        let is_racing =
            |&seat: &Seat| self.seating.player(seat).holder == Holder::Person && !self.game().has_finished(seat);
        self.players().round_from(first).filter(is_racing)
    }

    /// Whether there is still a race without the person in `seat`: another person is in it, and two other sides.
    pub fn can_go_on_without(&self, seat: Seat) -> bool {
        let rules = self.rules();
        let is_rival = |&other: &Seat| !rules.are_allies(seat, other) && !self.game().has_finished(other);
        let rivals: Vec<Seat> = self.players().round_from(seat).filter(is_rival).collect();
        let has_two_sides = rivals.iter().any(|&rival| !rules.are_allies(rival, rivals[0]));
        has_two_sides
            && self
                .people_racing_from(seat)
                .any(|other| self.seating.first_seat(other) != self.seating.first_seat(seat))
    }

    /// The `wanted` camper or, if that is playing already, the nearest that is not. So nobody's name has to change.
    pub fn free_camper(&self, wanted: Camper) -> Camper {
        let players = self.seating.players();
        let free = Camper::all().filter(|&camper| players.iter().all(|player| player.holder.camper() != Some(camper)));
        free.min_by_key(|camper| camper.number().abs_diff(wanted.number())).unwrap_or(wanted)
    }

    /// Makes the game's `moves`, from its first, with the `resignations` among them.
    /// After a refusal the match has as much of that as came before.
    pub fn replay(&mut self, moves: &[Move], resignations: &Resignations) -> Result<(), Refusal> {
        let mut made = 0;
        for &HandOver { seat, after, camper } in &resignations.hand_overs {
            self.make_moves(moves.get(made..after).ok_or(Refusal::NoSuchMove)?)?;
            // With two colours each, it may have gone along with the seat before.
            if !self.departures.iter().any(|departure| (departure.person.seat, departure.after) == (seat, after)) {
                self.apply(if resignations.out_of_time.contains(&seat) {
                    Event::HandOverOnTime { seat, camper }
                } else {
                    Event::HandOver { seat, camper }
                })?;
            }
            made = after;
        }
        self.make_moves(&moves[made..])?;
        match resignations.ending() {
            Some(Ending::TimedOut(seat)) if !self.has_stand_in(seat) => self.apply(Event::TimeOut(seat)),
            Some(Ending::TimedOut(seat) | Ending::Resigned(seat)) => self.apply(Event::Resign(seat)),
            _ => Ok(()),
        }
    }

    fn make_moves(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        for &played in moves {
            self.apply(self.move_event(played))?;
        }
        Ok(())
    }
}
