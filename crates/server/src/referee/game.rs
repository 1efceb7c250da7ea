//! Moves, and the ways in which a game ends. A `Match` judges each, as it does on the page.

use tamarack_engine::{Camper, Game, Move, Seat};
use tamarack_protocol::{Cause, Departure, EndCause, GameResult, Path, Table};
use tamarack_table::{Ending, Event, Holder, Match, Refusal, Seating};

use super::sitting::Sitting;
use crate::identity::Device;
use crate::time::Now;

/// Far more than any game takes. It bounds what one table can store.
const MOST_TURNS: usize = 2000;

/// A move that a camper has to choose.
#[derive(Clone, Copy)]
pub struct CampersTurn {
    pub camper: Camper,
    pub board: Game,
    pub step: u32,
}

pub(super) fn cause_of(refusal: Refusal) -> Cause {
    match refusal {
        Refusal::Illegal(_) | Refusal::NoSuchRoute => Cause::IllegalMove,
        _ => Cause::NotNow,
    }
}

impl Sitting {
    pub(super) fn whole_match(&self) -> Result<Match, Cause> {
        self.table.to_match().or(Err(Cause::Storage))
    }

    /// As much of the match as it takes to judge the next move.
    fn match_for_move(&self) -> Result<Match, Cause> {
        let Some(board) = self.board else { return self.whole_match() };
        Match::going_on_from(board, Seating::new(self.table.rules.players, |_| Holder::Person)).map_err(cause_of)
    }

    pub(super) fn start(&mut self, now: Now) -> Result<(), Cause> {
        for chair in &mut self.table.chairs {
            chair.time_left = self.table.rules.clock.map(|clock| clock.at_start());
        }
        let game = self.whole_match()?;
        self.go_on(game, now);
        Ok(())
    }

    pub(super) fn make_move(&mut self, device: Device, step: u32, path: Path, now: Now) -> Result<(), Cause> {
        let seat = self.table.turn.filter(|_| step == self.table.step).ok_or(Cause::Stale)?;
        let place = self.own_place(device, seat).or(Err(Cause::NotYourTurn))?;
        if self.table.chairs[place].camper.is_some() {
            return Err(Cause::NotYourTurn);
        }
        self.charge_move(place, now);
        self.add_turn(path.made_by(seat), now)
    }

    pub fn campers_turn(&self) -> Option<CampersTurn> {
        let camper = self.camper_on_turn()?;
        Some(CampersTurn { camper, board: *self.match_for_move().ok()?.game(), step: self.table.step })
    }

    pub(super) fn camper_on_turn(&self) -> Option<Camper> {
        self.table.chair(self.table.turn?)?.camper.filter(|_| self.table.moves.len() < MOST_TURNS)
    }

    pub fn make_campers_move(&mut self, step: u32, played: Move, now: Now) -> Result<(), Cause> {
        let is_still_asked = step == self.table.step && self.camper_on_turn().is_some();
        let seat = self.table.turn.filter(|_| is_still_asked).ok_or(Cause::Stale)?;
        self.add_turn(Event::Move { seat, played }, now)
    }

    fn add_turn(&mut self, event: Event, now: Now) -> Result<(), Cause> {
        if self.table.moves.len() >= MOST_TURNS {
            return Err(Cause::NotNow);
        }
        let mut game = self.match_for_move()?;
        game.apply(event).map_err(cause_of)?;
        self.table.moves.push(&Path(game.turns().last().expect("a turn was just added").route.clone()));
        self.go_on(game, now);
        Ok(())
    }

    /// The position has changed. Passes for whoever cannot move, and begins the next turn or ends the game.
    pub(super) fn go_on(&mut self, mut game: Match, now: Now) {
        while game.apply(game.move_event(Move::Pass)).is_ok() {
            self.table.moves.push(&Path(Vec::new()));
        }
        self.board = (!game.is_in_head_start()).then(|| *game.game());
        self.table.step += 1;
        self.table.takeback = None;
        match game.ending() {
            Some(ending) => self.end(ending, game.winners()),
            None => {
                self.table.turn = Some(game.game().position().turn());
                self.begin_turn(now);
            }
        }
    }

    fn end(&mut self, ending: Ending, winners: Vec<Seat>) {
        for chair in self.table.chairs.iter_mut().filter(|chair| winners.contains(&chair.seat)) {
            let has_stand_in = chair.person.is_some() && chair.camper.is_some();
            chair.wins += u32::from(!has_stand_in);
        }
        let cause = match ending {
            Ending::Played(_) => EndCause::Played,
            Ending::Resigned(_) => EndCause::Resigned,
            Ending::TimedOut(_) => EndCause::TimedOut,
            Ending::CalledOff => EndCause::CalledOff,
        };
        self.table.result = Some(GameResult { cause, winners, loser: ending.loser() });
        self.table.turn = None;
        self.table.clock_runs_from = None;
        for chair in &mut self.table.chairs {
            if let Some(person) = &mut chair.person {
                person.is_reopened = false;
            }
        }
    }

    fn check_under_way(&self, round: u32) -> Result<(), Cause> {
        if round == self.table.round && self.table.turn.is_some() { Ok(()) } else { Err(Cause::Stale) }
    }

    pub(super) fn resign(&mut self, device: Device, round: u32, seat: Seat, now: Now) -> Result<(), Cause> {
        let place = self.own_place(device, seat)?;
        self.check_under_way(round)?;
        if self.person(place).departure.is_some() {
            return Ok(());
        }
        self.drop_out(self.table.chairs[place].seat, EndCause::Resigned, now)
    }

    /// That loses a duel. In a crowd, a camper takes the seat.
    pub(super) fn drop_out(&mut self, seat: Seat, cause: EndCause, now: Now) -> Result<(), Cause> {
        let place = self.table.place_of(seat).ok_or(Cause::NotYourSeat)?;
        self.table.chairs[place].camper = None;
        let mut game = self.whole_match()?;
        if !game.can_go_on_without(seat) {
            let event = if cause == EndCause::TimedOut { Event::TimeOut(seat) } else { Event::Resign(seat) };
            game.apply(event).map_err(cause_of)?;
            self.stop_clock(now);
            self.go_on(game, now);
            return Ok(());
        }
        let camper = game.free_camper(Table::STAND_IN.into());
        game.apply(Event::HandOver { seat, camper }).map_err(cause_of)?;
        if cause == EndCause::TimedOut {
            self.table.chairs[place].time_left = Some(0);
        }
        self.person(place).departure = Some(Departure { after: game.turns().len(), cause });
        self.table.chairs[place].camper = Some(camper);
        self.table.takeback = None;
        Ok(())
    }

    pub(super) fn call_off(&mut self, round: u32, now: Now) -> Result<(), Cause> {
        self.check_under_way(round)?;
        let mut game = self.whole_match()?;
        game.apply(Event::CallOff).map_err(cause_of)?;
        self.go_on(game, now);
        Ok(())
    }
}
