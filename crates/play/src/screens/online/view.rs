//! What stands beside the board at an online table.

use tamarack_engine::Seat;
use tamarack_protocol::Chair;
use tamarack_table::standings;

use super::action::Action;
use super::clocks::ClockFace;
use super::state::{Online, Part};
use crate::board::geometry::{Point, point};
use crate::context::{Context, Interactive, Offers};
use crate::online::{Followed, Reach};
use crate::say;
use crate::session::Company;
use crate::views::online::{self, Invitation, Sitter};
use crate::views::players::Face;
use crate::views::standing::{self, Standing};
use crate::words::Message;

/// How far a seat's face is from the middle of the board, in hole spacings.
const SEAT_RADIUS: f64 = 5.2;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Missing,
    Joining {
        seats: Vec<LobbySeat>,
        /// As it was typed.
        name: String,
    },
    Lobby(Lobby),
    Race(Race),
    Result(Outcome),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    pub seats: Vec<LobbySeat>,
    /// While a seat is open.
    pub invitation: Option<Invitation>,
    pub start_label: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LobbySeat {
    pub sitter: Sitter,
    pub at: Point,
    pub label: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub face: Face,
    pub move_number: Message,
    pub racers: Vec<Racer>,
    pub is_connected: bool,
    /// Whether the turn is that of somebody who is away, so that the Table is worth a place on the shelf.
    pub waits_for_absentee: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Racer {
    pub standing: Standing,
    pub clock: Option<ClockFace>,
    pub is_away: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// It is empty for a game that was called off.
    pub ranking: Vec<(Message, Standing)>,
    pub score: Option<Message>,
}

impl View {
    pub(super) fn of(screen: &Online, context: &Context) -> Self {
        use Action::{
            AllowTakeback, Join, NewOpponent, RefuseTakeback, Rematch, Say, SendLink, Start, TableRules, TakeSeatBack,
        };
        let buttons =
            [Join, SendLink, TableRules, Start, Say, AllowTakeback, RefuseTakeback, TakeSeatBack, Rematch, NewOpponent];
        let phase = match (screen.table(context), screen.part) {
            (None, _) | (_, Part::Missing) => Phase::Missing,
            (Some(table), Part::Joining) => {
                Phase::Joining { seats: seats(screen, table), name: context.profile.settings().name.clone() }
            }
            (Some(table), Part::Lobby) => Phase::Lobby(Lobby::of(screen, table, context)),
            (Some(table), Part::Game) => Phase::Race(Race::of(screen, table, context)),
            (Some(table), Part::Result) => Phase::Result(Outcome::of(screen, table)),
        };
        Self { offers: screen.offers(buttons.into_iter().chain(Seat::ALL.map(Action::ChangeSeat)), context), phase }
    }
}

fn seats(screen: &Online, table: &Followed) -> Vec<LobbySeat> {
    let seat = |sitter: Sitter| LobbySeat {
        // A seat's start faces its home.
        at: point(0.0, SEAT_RADIUS).turned(screen.session.board.orientation.home_bearing(sitter.seat)),
        label: online::seat_label(&sitter),
        sitter,
    };
    Sitter::all(table).into_iter().map(seat).collect()
}

impl Lobby {
    fn of(screen: &Online, table: &Followed, context: &Context) -> Self {
        let open_seats = table.table().chairs.iter().filter(|chair| chair.is_open()).count();
        Self {
            seats: seats(screen, table),
            invitation: (open_seats > 0 && context.can_share()).then(|| Invitation::to(table.table(), context)),
            start_label: say!("start-with-campers", campers = open_seats),
        }
    }
}

impl Race {
    fn of(screen: &Online, table: &Followed, context: &Context) -> Self {
        let session = &screen.session;
        let is_away = |seat: Seat| {
            let person = table.table().chair(seat).and_then(Chair::playing_person);
            person.is_some_and(|person| person.away_since.is_some()) && !table.is_own(seat)
        };
        let racer =
            |(standing, &seat)| Racer { standing, clock: ClockFace::of(seat, table, context), is_away: is_away(seat) };
        Self {
            face: standing::face_in_focus(session),
            move_number: say!("move-number", number = standings::move_number(session.timeline.shown())),
            racers: standing::racers(session).into_iter().zip(session.table().players().seats()).map(racer).collect(),
            is_connected: context.online.reach() == Reach::Connected,
            waits_for_absentee: table.table().turn.is_some_and(is_away),
        }
    }
}

impl Outcome {
    fn of(screen: &Online, table: &Followed) -> Self {
        let company = Company { seating: &table.people(), viewer: &table.viewer };
        let chairs = &table.table().chairs;
        let wins = |chair: &Chair| say!("table-wins", wins = chair.wins).about(company, chair.seat);
        let has_score = chairs.iter().any(|chair| chair.wins > 0);
        let is_called_off = screen.session.ending() == Some(tamarack_table::Ending::CalledOff);
        Self {
            ranking: if is_called_off { Vec::new() } else { standing::ranking(&screen.session) },
            score: has_score.then(|| say!("table-score", scores = chairs.iter().map(wins).collect::<Vec<_>>())),
        }
    }
}
