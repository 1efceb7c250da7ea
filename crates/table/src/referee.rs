//! Applying events to a match. Each is checked before anything changes.

use tamarack_engine::{Camper, EndReason, Game, Hole, Move, Record, Routes, Rules, Seat};

use crate::ending::Ending;
use crate::event::{Event, LONGEST_HEAD_START, Refusal};
use crate::resignation::Resignations;
use crate::seating::{Holder, Player, Seating};
use crate::table::{Departure, HeadStart, Match, Order};
use crate::turn::{Turn, TurnKind, move_along};

impl Match {
    /// The match of a game that is written down.
    pub fn from_record(record: &Record, seating: Seating) -> Result<Self, Refusal> {
        Self::with_resignations(record, &Resignations::default(), seating)
    }

    /// The same, where some of those in the first `seating` may have given up.
    pub fn with_resignations(record: &Record, resignations: &Resignations, seating: Seating) -> Result<Self, Refusal> {
        let mut table = Self::starting_at(Game::try_new(record.start, record.rules)?, seating, Order::Clockwise)?;
        table.replay(&record.moves, resignations)?;
        Ok(table)
    }

    /// A match from this board on. It judges the next move as the whole match would, without the cost of a replay.
    pub fn going_on_from(board: Game, seating: Seating) -> Result<Self, Refusal> {
        Self::starting_at(board, seating, Order::Clockwise)
    }

    /// A puzzle or a lesson: the seat to move makes every move, the other marbles stand still, and nobody wins.
    pub fn alone(start: Game, seating: Seating) -> Result<Self, Refusal> {
        Self::starting_at(start, seating, Order::Alone)
    }

    fn starting_at(opening: Game, seating: Seating, order: Order) -> Result<Self, Refusal> {
        if seating.size() != opening.position().players() {
            return Err(Refusal::OtherSeats);
        }
        Ok(Self { seating, opening, order, turns: Vec::new(), departures: Vec::new(), stopped: None })
    }

    /// The event of this move, made by whoever is on turn.
    pub fn move_event(&self, played: Move) -> Event {
        Event::Move { seat: self.game().position().turn(), played }
    }

    /// Changes the match, or says why not and changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        match event {
            Event::Sit(player) => {
                self.check_seat(player.seat)?;
                if self.has_stand_in(player.seat) && player.holder.camper().is_none() {
                    return Err(Refusal::ResignationStands);
                }
                self.seating.seat(player);
                Ok(())
            }
            Event::GiveHeadStart { seat, moves } => self.give_head_start(HeadStart { seat, moves }),
            Event::Move { seat, played } => self.add_turn(seat, played, None),
            Event::MoveAlong { seat, route } => self.add_turn(seat, move_along(&route), Some(route)),
            Event::TakeBack { keep } => self.take_back(keep),
            Event::PlayOn => self.play_on(),
            Event::Resign(seat) => {
                self.check_can_give_up(seat)?;
                self.stop(Ending::Resigned(seat))
            }
            Event::HandOver { seat, camper } => self.hand_over(seat, camper, Ending::Resigned(seat)),
            Event::HandOverOnTime { seat, camper } => self.hand_over(seat, camper, Ending::TimedOut(seat)),
            Event::TimeOut(seat) => {
                self.check_turn(seat)?;
                self.stop(Ending::TimedOut(seat))
            }
            Event::CallOff if self.game_turns().len() >= self.players().count() => Err(Refusal::Begun),
            Event::CallOff => self.stop(Ending::CalledOff),
        }
    }

    /// Whether [`Event::PlayOn`] would be accepted.
    pub fn can_play_on(&self) -> bool {
        self.rules_for_places().is_ok()
    }

    fn check_seat(&self, seat: Seat) -> Result<(), Refusal> {
        if self.seating.has(seat) { Ok(()) } else { Err(Refusal::NoSuchSeat(seat)) }
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_seat(seat)?;
        if self.ending().is_some() {
            return Err(Refusal::Over);
        }
        if seat != self.game().position().turn() {
            return Err(Refusal::NotOnTurn(seat));
        }
        if self.seating.player(seat).holder == Holder::Nobody {
            return Err(Refusal::SeatIsEmpty(seat));
        }
        Ok(())
    }

    fn check_can_give_up(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_seat(seat)?;
        if self.ending().is_some() {
            return Err(Refusal::Over);
        }
        if self.is_in_head_start() {
            return Err(Refusal::NotBegun);
        }
        let mut side = self.players().round_from(seat).filter(|&ally| self.rules().are_allies(seat, ally));
        if side.all(|ally| self.game().has_finished(ally)) {
            return Err(Refusal::IsHome(seat));
        }
        Ok(())
    }

    /// `cause` is how the match has ended for that person.
    fn hand_over(&mut self, seat: Seat, camper: Camper, cause: Ending) -> Result<(), Refusal> {
        self.check_can_give_up(seat)?;
        let person = self.seating.player(seat).clone();
        if person.holder != Holder::Person {
            return Err(Refusal::NoPerson(seat));
        }
        let after = self.game_turns().len();
        let seats = self.seating.players().iter();
        let own_seats = seats.filter(|player| self.seating.first_seat(player.seat) == self.seating.first_seat(seat));
        let is_out_of_time = cause == Ending::TimedOut(seat);
        self.departures.extend(own_seats.map(|person| Departure { after, person: person.clone(), is_out_of_time }));
        self.seating.seat(Player { holder: Holder::Camper(camper), name: None, badge: None, ..person });
        Ok(())
    }

    fn give_head_start(&mut self, head_start: HeadStart) -> Result<(), Refusal> {
        self.check_seat(head_start.seat)?;
        if self.stopped.is_some() {
            return Err(Refusal::Over);
        }
        if self.order != Order::Clockwise || self.game().position().played() > 0 || !self.departures.is_empty() {
            return Err(Refusal::Begun);
        }
        if !(1..=LONGEST_HEAD_START).contains(&head_start.moves) {
            return Err(Refusal::HeadStartLength);
        }
        self.order = Order::AfterHeadStart { head_start, opener: self.opener() };
        self.opening = Game::new(self.opening.position().with_turn(head_start.seat), self.rules());
        Ok(())
    }

    fn add_turn(&mut self, seat: Seat, played: Move, route: Option<Vec<Hole>>) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        if self.is_full() {
            return Err(Refusal::TooLong);
        }
        let before = self.game();
        let mut after = *before;
        after.play(played)?;
        let route = match route {
            Some(route) if !is_route(before, &route) => return Err(Refusal::NoSuchRoute),
            Some(route) => route,
            None => before.route(played),
        };
        let kind = if self.is_in_head_start() {
            TurnKind::HeadStart
        } else if before.has_finished(seat) {
            TurnKind::Skipped
        } else {
            TurnKind::Played
        };
        let after = self.hand_turn_on(seat, after);
        self.turns.push(Turn { seat, route, kind, after });
        Ok(())
    }

    /// The engine has given the turn to the next seat. That is wrong where `mover` moves alone.
    fn hand_turn_on(&self, mover: Seat, after: Game) -> Game {
        let position = after.position();
        match self.order {
            Order::Alone => Game::new(position.with_turn(mover), self.rules()),
            Order::AfterHeadStart { opener, .. } if self.is_in_head_start() => {
                let is_last_move = self.turns.len() + 1 == self.head_start_length();
                Game::new(position.as_start(if is_last_move { opener } else { mover }), self.rules())
            }
            Order::AfterHeadStart { .. } | Order::Clockwise => after,
        }
    }

    fn take_back(&mut self, keep: usize) -> Result<(), Refusal> {
        if self.stopped.is_some() {
            return Err(Refusal::Over);
        }
        if keep >= self.turns.len() {
            return Err(Refusal::NothingToTakeBack);
        }
        if keep < self.turns_before_last_hand_over() {
            return Err(Refusal::ResignationStands);
        }
        if keep < self.fixed_turns() {
            return Err(Refusal::FinishStands);
        }
        self.turns.truncate(keep);
        Ok(())
    }

    fn rules_for_places(&self) -> Result<Rules, Refusal> {
        let reason = self.game().outcome().map(|outcome| outcome.reason());
        if self.rules().places || !matches!(reason, Some(EndReason::AllHome | EndReason::FullHome)) {
            return Err(Refusal::NothingToPlayOn);
        }
        let rules = Rules { places: true, ..self.rules() };
        rules.check(self.players())?;
        Ok(rules)
    }

    /// Every turn is played again, since each holds a board with its rules.
    fn play_on(&mut self) -> Result<(), Refusal> {
        let opening = Game::new(*self.opening.position(), self.rules_for_places()?);
        // Whoever holds the seats now, somebody held them for these turns.
        let anybody = Seating::new(self.players(), |_| Holder::Person);
        let mut again = Self::starting_at(opening, anybody, self.order)?;
        for turn in &self.turns {
            again.add_turn(turn.seat, turn.played(), Some(turn.route.clone()))?;
        }
        self.opening = again.opening;
        self.turns = again.turns;
        Ok(())
    }

    fn stop(&mut self, ending: Ending) -> Result<(), Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::Over);
        }
        self.stopped = Some(ending);
        Ok(())
    }
}

/// Whether the route of a legal move is a pass, one step, or single hops that visit no hole twice.
fn is_route(game: &Game, route: &[Hole]) -> bool {
    let is_one_hop = |place: usize| {
        let onward = Routes::continuing(game.position(), game.rules().hops, &route[..place]);
        onward.to(route[place]).is_some_and(|leg| leg.len() == 2)
    };
    match *route {
        [] => true,
        [_] => false,
        [from, to] if from.steps_to(to) == 1 => true,
        _ => (1..route.len()).all(is_one_hop),
    }
}
