//! From a table to its match. The page and the server both go this way, so they see the same game.

use tamarack_engine::Seat;
use tamarack_table::{Colour, Event, Holder, Match, Name, Player, Refusal, Seating};

use crate::table::{Chair, EndCause, GameResult, Table};

impl Table {
    /// Who sits where as the game begins. A camper that minds a seat is named as a camper.
    pub fn seating(&self) -> Seating {
        let mut seating = Seating::new(self.rules.players, |_| Holder::Nobody);
        for chair in &self.chairs {
            if seating.has(chair.seat) {
                seating.seat(first_player(chair));
            }
        }
        if self.rules.two_colours_each { seating.with_two_colours_each() } else { seating }
    }

    /// Replays its game.
    pub fn to_match(&self) -> Result<Match, Refusal> {
        if !self.rules.are_sound() || !self.chairs.iter().map(|chair| &chair.seat).eq(self.rules.seats()) {
            return Err(Refusal::OtherSeats);
        }
        if !self.rules.players.seats().contains(&self.opener) {
            return Err(Refusal::NoSuchSeat(self.opener));
        }
        let mut game = Match::new(self.rules.variant(), self.opener, self.seating());
        if self.rules.head_start > 0 {
            game.apply(Event::GiveHeadStart { seat: self.rules.head_start_for, moves: self.rules.head_start })?;
        }
        self.hand_over_seats(&mut game)?;
        for path in self.moves.paths() {
            game.apply(path.ok_or(Refusal::NoSuchMove)?.made_by(on_turn(&game)))?;
            self.hand_over_seats(&mut game)?;
        }
        match self.result {
            Some(GameResult { cause: EndCause::Resigned, loser: Some(seat), .. }) => game.apply(Event::Resign(seat))?,
            Some(GameResult { cause: EndCause::TimedOut, loser: Some(seat), .. }) => {
                game.apply(Event::TimeOut(seat))?
            }
            Some(GameResult { cause: EndCause::CalledOff, .. }) => game.apply(Event::CallOff)?,
            _ => {}
        }
        Ok(game)
    }

    /// Gives campers the seats of those who departed at this turn.
    fn hand_over_seats(&self, game: &mut Match) -> Result<(), Refusal> {
        for &Chair { seat, ref person, camper, .. } in &self.chairs {
            let departure = person.as_ref().and_then(|person| person.departure);
            if let (Some(departure), Some(camper)) = (departure, camper)
                && departure.after == game.turns().len()
            {
                game.apply(match departure.cause {
                    EndCause::TimedOut => Event::HandOverOnTime { seat, camper },
                    _ => Event::HandOver { seat, camper },
                })?;
            }
        }
        Ok(())
    }
}

fn on_turn(game: &Match) -> Seat {
    game.game().position().turn()
}

fn first_player(chair: &Chair) -> Player {
    let person = chair.person.as_ref().filter(|_| !chair.is_minded());
    Player {
        seat: chair.seat,
        holder: match (person, chair.camper) {
            (Some(_), _) => Holder::Person,
            (None, Some(camper)) => Holder::Camper(camper),
            (None, None) => Holder::Nobody,
        },
        name: person.and_then(|person| Name::new(person.name.as_deref()?)),
        colour: Colour::usual(chair.seat),
        badge: person.and_then(|person| person.badge),
    }
}
