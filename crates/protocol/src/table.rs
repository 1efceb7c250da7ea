//! A table, as everybody who has its link sees it. Times are the server's, in milliseconds.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};
use tamarack_engine::{Camper, Level, Seat};
use tamarack_table::{Badge, Match};

use crate::cause::Cause;
use crate::code::Code;
use crate::house_rules::HouseRules;
use crate::id::TableId;
use crate::moves::Moves;
use crate::phrase::Phrase;
use crate::{AWAY_MS, is_default};

/// It waits for its players while it has neither a `turn` nor a `result`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub id: TableId,
    /// It rises with every change.
    pub number: u32,
    /// It rises whenever the position changes or somebody sits down, so an act names the one that it follows.
    pub step: u32,
    /// Which game this is at the table, from 1.
    pub round: u32,
    pub rules: HouseRules,
    /// One for each player, clockwise.
    pub chairs: Vec<Chair>,
    pub opener: Seat,
    pub moves: Moves,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<GameResult>,
    /// From when the player on turn is charged. Clocks stand still until everybody has moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_runs_from: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub takeback: Option<Takeback>,
    #[serde(default, deserialize_with = "if_known", skip_serializing_if = "Option::is_none")]
    pub said: Option<Said>,
    /// While a seat is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub among_strangers: bool,
}

/// It is open without a person or a camper. With both, the camper stands in for the person.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Chair {
    /// With two colours each, it has the seat opposite too.
    pub seat: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<Person>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub camper: Option<Camper>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins: u32,
    /// As this turn began, if the table has a clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_left: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Person {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, deserialize_with = "if_known", skip_serializing_if = "Option::is_none")]
    pub badge: Option<Badge>,
    #[serde(skip_serializing_if = "is_default")]
    pub is_maker: bool,
    /// Unless the table is in view on one of their devices.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub away_since: Option<u64>,
    /// They are out of this game, which goes on with a camper in their seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub departure: Option<Departure>,
    /// The others have opened the seat, so that its person can join again from a new device.
    #[serde(skip_serializing_if = "is_default")]
    pub is_reopened: bool,
    /// They have left the table for good.
    #[serde(skip_serializing_if = "is_default")]
    pub has_left: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub wants_rematch: bool,
    /// The others do not wait for them. Unless they are back first, a camper minds their seat in the rematch.
    #[serde(skip_serializing_if = "is_default")]
    pub misses_rematch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Departure {
    /// How many turns there had been.
    pub after: usize,
    pub cause: EndCause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub cause: EndCause,
    pub winners: Vec<Seat>,
    /// Who resigned or ran out of time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loser: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EndCause {
    Played,
    Resigned,
    TimedOut,
    CalledOff,
}

/// A request to take a move back. It lapses at the next move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Takeback {
    /// Whose move it is.
    pub seat: Seat,
    /// How many turns would stay.
    pub keep: usize,
    /// Those who have yet to agree. It is empty once somebody has declined.
    pub waits_for: Vec<Seat>,
}

/// The last phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Said {
    pub seat: Seat,
    pub phrase: Phrase,
    pub at: u64,
}

/// For a field that the game does not depend on. A value of a later release counts as none.
fn if_known<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Read<T> {
        Known(T),
        Unknown(IgnoredAny),
    }
    Ok(match Read::deserialize(deserializer)? {
        Read::Known(value) => Some(value),
        Read::Unknown(_) => None,
    })
}

impl Table {
    /// The camper that takes a person's seat, so that nobody picks a pushover or a terror for those who stay.
    pub const STAND_IN: Level = Level::Medium;

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.chairs.iter().filter_map(|chair| chair.person.as_ref())
    }

    /// Then there is no rematch, since nobody else can take the seat.
    pub fn has_stranger_left(&self) -> bool {
        self.among_strangers && self.people().any(|person| person.has_left)
    }

    /// Then anybody with a seat may start.
    pub fn is_maker_long_away(&self, now: u64) -> bool {
        self.people().any(|person| person.is_maker && person.is_long_away(now))
    }

    /// Whether the others may decide about this person's seat. `NotAway` means that only their absence is lacking.
    pub fn check_is_absent(&self, seat: Seat, now: u64) -> Result<(), Cause> {
        let person = self.chair(seat).and_then(|chair| chair.person.as_ref()).ok_or(Cause::NotNow)?;
        let is_out = person.departure.is_some() || (person.has_left && self.result.is_some());
        if is_out || self.among_strangers || self.is_waiting() {
            Err(Cause::NotNow)
        } else if person.is_long_away(now) {
            Ok(())
        } else {
            Err(Cause::NotAway)
        }
    }

    /// How many turns of `game` stay if the holder of these seats takes back their last move. `None` if they cannot ask.
    pub fn turns_kept_by_takeback(&self, game: &Match, own_seats: &[Seat]) -> Option<usize> {
        // A camper must not agree in the name of a person who may be back.
        let cannot_be_asked = |chair: &Chair| {
            let has_left = chair.person.as_ref().is_some_and(|person| person.has_left);
            chair.is_minded() && !has_left && !own_seats.contains(&chair.seat)
        };
        if self.turn.is_none() || self.chairs.iter().any(cannot_be_asked) {
            return None;
        }
        let is_played = |seat| own_seats.contains(&seat) && self.chair(seat).and_then(Chair::playing_person).is_some();
        let last_own = game.turns().iter().rposition(|turn| is_played(turn.seat) && !turn.is_pass());
        last_own.filter(|&place| place >= game.fixed_turns())
    }

    pub fn is_waiting(&self) -> bool {
        self.turn.is_none() && self.result.is_none()
    }

    /// Whether seats and rules can still be changed.
    pub fn can_be_arranged(&self) -> bool {
        self.moves.is_empty() && self.result.is_none() && !self.among_strangers
    }

    /// The place among the chairs of whoever plays this seat.
    pub fn place_of(&self, seat: Seat) -> Option<usize> {
        let first_seat = if self.rules.two_colours_each { seat.min(seat.opposite()) } else { seat };
        self.chairs.iter().position(|chair| chair.seat == first_seat)
    }

    pub fn chair(&self, seat: Seat) -> Option<&Chair> {
        Some(&self.chairs[self.place_of(seat)?])
    }

    /// The place of the chair that the next to join would get.
    pub fn free_place(&self) -> Option<usize> {
        let is_reopened = |chair: &Chair| chair.person.as_ref().is_some_and(|person| person.is_reopened);
        let open = self.chairs.iter().position(Chair::is_open).filter(|_| self.is_waiting());
        self.chairs.iter().position(is_reopened).or(open)
    }

    /// What the chair's clock shows at the time `now`.
    pub fn time_left(&self, chair: &Chair, now: u64) -> Option<u64> {
        let is_on_turn = self.turn.and_then(|seat| self.chair(seat)).is_some_and(|mover| mover.seat == chair.seat);
        let spent = self.clock_runs_from.filter(|_| is_on_turn).map_or(0, |from| now.saturating_sub(from));
        Some(chair.time_left?.saturating_sub(spent))
    }
}

impl Chair {
    pub fn is_open(&self) -> bool {
        self.person.is_none() && self.camper.is_none()
    }

    /// Its person, unless a camper stands in for them.
    pub fn playing_person(&self) -> Option<&Person> {
        self.person.as_ref().filter(|_| self.camper.is_none())
    }

    /// A rematch waits for every person, except one who has left, or is away with a camper in or for their seat.
    pub fn holds_up_rematch(&self) -> bool {
        let Some(person) = &self.person else { return false };
        let has_stand_in = self.camper.is_some() || person.misses_rematch;
        let is_gone = person.has_left || (has_stand_in && person.away_since.is_some());
        !person.wants_rematch && !is_gone
    }

    /// Whether a camper plays here only until its person comes back.
    pub fn is_minded(&self) -> bool {
        self.camper.is_some() && self.person.as_ref().is_some_and(|person| person.departure.is_none())
    }
}

impl Person {
    fn is_long_away(&self, now: u64) -> bool {
        self.away_since.is_some_and(|since| now.saturating_sub(since) >= AWAY_MS)
    }
}
