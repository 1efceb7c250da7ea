//! What several screens and sheets show of online play.

use std::cell::RefCell;

use tamarack_engine::Seat;
use tamarack_protocol::{Cause, Chair, Clock, HouseRules, Table};
use tamarack_table::Colour;

use super::house_rules;
use super::listed_game::ListedGame;
use super::players::Face;
use super::qr::Qr;
use crate::context::Context;
use crate::online::{Followed, Reach};
use crate::say;
use crate::session::{Company, Viewer, animal_name, colour_name};
use crate::words::Message;

/// What stands between the player and what they have asked of the server.
pub fn trouble(context: &Context) -> Option<Message> {
    let online = &context.online;
    match (online.reach(), online.refusal()) {
        (Reach::PageIsTooOld, _) => Some(say!("page-is-too-old")),
        (_, Some(cause)) => Some(refusal(cause)),
        (Reach::Lost, None) => Some(say!("no-connection")),
        (Reach::Connecting | Reach::Connected, None) => None,
    }
}

pub fn refusal(cause: Cause) -> Message {
    if cause == Cause::OtherVersion { say!("page-is-too-old") } else { say!("refused", cause = <&str>::from(cause)) }
}

/// For before the player takes a seat.
pub fn storage_warning(context: &Context) -> Option<Message> {
    context.online.will_forget().then(|| say!("seat-will-be-forgotten"))
}

/// The ways to bring somebody to a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub link: String,
    pub qr: Qr,
    pub code: Option<String>,
    /// That only this computer can join, and how to change it.
    pub note: Option<Message>,
}

impl Invitation {
    pub fn to(table: &Table, context: &Context) -> Self {
        Self {
            code: table.code.as_ref().map(|code| code.spaced()),
            ..Self::by(context.link_to_table(table.id), context)
        }
    }

    pub fn by(link: String, context: &Context) -> Self {
        thread_local! {
            /// Working one out takes milliseconds, and a view is made for every event.
            static LAST: RefCell<(String, Qr)> = RefCell::default();
        }
        let qr = LAST.with_borrow_mut(|last| {
            if last.0 != link {
                *last = (link.clone(), Qr::of(&link));
            }
            last.1.clone()
        });
        Self {
            link,
            qr,
            code: None,
            note: context.port_of_private_server().map(|port| say!("server-is-private", port = port)),
        }
    }
}

/// Whoever has a chair.
#[derive(Clone, Debug, PartialEq)]
pub struct Sitter {
    pub seat: Seat,
    pub colour: Colour,
    /// An open seat has none.
    pub face: Option<Face>,
    pub name: Message,
    /// Whether a person is here.
    pub state: Option<Message>,
    pub is_away: bool,
}

impl Sitter {
    pub fn all(table: &Followed) -> Vec<Self> {
        table.table().chairs.iter().map(|chair| Self::of(chair, table)).collect()
    }

    pub fn of(chair: &Chair, table: &Followed) -> Self {
        let seating = table.people();
        let seat = chair.seat;
        let name = name_of(seat, table);
        Self {
            seat,
            colour: seating.player(seat).colour,
            face: (!chair.is_open()).then(|| Face::of(&seating, seat)),
            name: match table.is_own(seat) {
                _ if chair.is_open() => say!("open-seat"),
                true => say!("name-of-own-seat", name = name),
                false => name,
            },
            state: state_of(chair, table),
            is_away: chair.person.as_ref().is_some_and(|person| person.away_since.is_some()) && !table.is_own(seat),
        }
    }
}

/// The name of whoever the seat belongs to, even if that is the player or a camper stands in.
pub fn name_of(seat: Seat, table: &Followed) -> Message {
    let nobody = Viewer { seats: Vec::new(), side: seat };
    Company { seating: &table.people(), viewer: &nobody }.name_of(seat)
}

fn state_of(chair: &Chair, table: &Followed) -> Option<Message> {
    let Some(person) = &chair.person else { return chair.camper.map(|_| say!("a-camper")) };
    Some(match chair.camper {
        Some(camper) => say!("camper-plays-for", camper = animal_name(camper)),
        None if person.has_left => say!("has-left"),
        None if person.is_reopened => say!("seat-is-reopened"),
        None if person.away_since.is_some() && !table.is_own(chair.seat) => say!("away"),
        None => say!("here"),
    })
}

pub fn seat_label(sitter: &Sitter) -> Message {
    say!("online-seat", colour = colour_name(sitter.colour), name = sitter.name.clone(), state = sitter.state.clone())
}

pub fn clock_name(clock: Option<Clock>) -> Message {
    match clock {
        None => say!("no-clock"),
        Some(Clock::Quick { minutes, seconds }) => {
            say!("quick-clock", minutes = u32::from(minutes), seconds = u32::from(seconds))
        }
        Some(Clock::Days(days)) => say!("slow-clock", days = u32::from(days)),
    }
}

/// A word or two for each rule that is not the usual one.
pub fn rule_names(rules: HouseRules) -> Vec<Message> {
    let mut names = house_rules::of_variant(rules.variant(), rules.two_colours_each);
    if rules.head_start > 0 {
        names.push(say!("rule-head-start"));
    }
    names
}

/// A table in a list of games. Its id is the table's.
pub fn listed(table: &Followed) -> ListedGame {
    let mut listed = ListedGame::of(&table.save());
    let is_waiting = table.table().is_waiting();
    if is_waiting {
        listed.rivals = say!("listed-invitation");
        listed.summary = say!("company-online", players = table.table().rules.players.count());
    }
    listed.turn = Some(match table.table().turn {
        _ if is_waiting => say!("listed-waiting"),
        _ if table.is_own_turn() => say!("listed-your-move"),
        _ if table.is_asked_for_takeback() => say!("listed-takeback"),
        _ if table.pending_path().is_some() => say!("move-is-on-its-way"),
        Some(seat) => say!("listed-their-move").about(table.company(), seat),
        None => say!("listed-rematch"),
    });
    ListedGame { id: table.table().id.to_string(), is_due: table.waits_for_player(), ..listed }
}

/// Every table that the player has something to come back for.
pub fn listed_tables(context: &Context) -> Vec<ListedGame> {
    context.online.live_tables().into_iter().map(listed).collect()
}
