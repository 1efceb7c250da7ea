//! A game as the fragment of a link. It is letters and digits only, which no chat program cuts off or rewrites.
//!
//! The fragment is `game=` and then these numbers, in base 62 with the digits `0-9A-Za-z`:
//!
//! | Digits | Number |
//! |---|---|
//! | 1 | The format's version: 2 if anybody has resigned or plays two colours, and otherwise 1, which older releases can open |
//! | 3 | The number of moves |
//! | 1 | The rules, added up: 1 for `all-ten`, 2 for `long`, 4 for `keep-out`, 8 for `teams`, 16 for `places`, and in version 2, 32 for two colours each |
//! | 1 | The receiver's seat |
//! | 1 | The start, as `digits.rs` numbers it, or 61 for any other position |
//! | 128, after 61 only | Each hole's seat, or 6 if it is empty; the seat to move; the moves played, in 6 digits |
//! | 3 for each move | 121 × origin + destination, counting holes from 0 in reading order. A pass is 14,641 |
//! | 1, in version 2 only | How many people have handed their seats to campers |
//! | 5 for each of those | The seat; the number of moves before that, in 3 digits; the camper's number |
//! | 1, in version 2 only | The seat whose resignation ended the game, or 6. Here and above, a seat whose time ran out has 10 added |
//! | 4 | The [`checksum`] of the digits before it. A link that ends here is whole, and has no tag and no names |
//! | 2 | The [`marker`], which announces the rest |
//! | 4 | The tag, which is the same in every link of one game |
//! | 2, if there are names | Their length in bytes. They are UTF-8, in the order of the seats, joined by line feeds |
//! | 2 for each byte, then 4 | The names, and their checksum |

use serde::{Deserialize, Serialize};
use tamarack_engine::{Camper, Game, Players, Record, Rules, Seat};
use tamarack_table::{HandOver, Holder, MOST_MOVES, Match, Resignations, Seating, Variant};

pub use super::digits::LinkFault;
use super::digits::{Reader, Writer, checksum, code_after, rules_digit, rules_of_digit};
use super::text::{self, GameFault};

const PREFIX: &str = "game=";
const PLAIN_VERSION: u64 = 1;
const FULL_VERSION: u64 = 2;
const NO_SEAT: u64 = 6;
const OUT_OF_TIME: u64 = 10;
const TWO_COLOURS_EACH: u64 = 32;

/// A game, and the side from which it is to be seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub record: Record,
    pub resignations: Resignations,
    pub has_two_colours_each: bool,
    /// The receiver's seat.
    pub seat: Seat,
    /// Notation has none, and neither have the oldest links.
    pub tag: Option<Tag>,
    /// In the order of the seats. It is empty if nobody has one.
    pub names: Vec<String>,
}

/// The same in every link of one game, so that a device can tell its own games from others that began alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tag(u64);

impl Tag {
    pub fn of(game_id: &str) -> Self {
        Self(checksum(game_id.as_bytes()))
    }
}

impl Link {
    /// The fragment, without its `#`.
    pub fn fragment(&self) -> String {
        let mut code = Writer::default();
        let is_full_version = !self.resignations.is_empty() || self.has_two_colours_each;
        code.push(if is_full_version { FULL_VERSION } else { PLAIN_VERSION }, 1);
        code.push(self.record.moves.len() as u64, 3);
        code.push(rules_digit(self.record.rules) + TWO_COLOURS_EACH * u64::from(self.has_two_colours_each), 1);
        code.push(self.seat.index() as u64, 1);
        code.push_start(&self.record.start);
        for &played in &self.record.moves {
            code.push_move(played);
        }
        if is_full_version {
            code.push_resignations(&self.resignations);
        }
        let sum = checksum(code.0.as_bytes());
        code.push(sum, 4);
        if let Some(Tag(tag)) = self.tag {
            let has_names = self.names.iter().any(|name| !name.is_empty());
            code.0 += &marker(sum, has_names);
            code.push(tag, 4);
            if has_names {
                code.push_names(&self.names.join("\n"));
            }
        }
        format!("{PREFIX}{}", code.0)
    }

    /// A person in every seat, without names.
    pub fn people(&self) -> Seating {
        people(self.record.start.players(), self.has_two_colours_each)
    }

    /// Reads a link, or its fragment alone. `None` if it is about something else.
    pub fn read(text: &str) -> Option<Result<Self, LinkFault>> {
        Some(Self::decode(&code_after(PREFIX, text)?))
    }

    /// Reads what a player has pasted: a link or a game in notation, with anything around it.
    pub fn read_pasted(pasted: &str) -> Result<Self, LinkFault> {
        if let Some(link) = Self::read(pasted) {
            return link;
        }
        let record = read_notation(pasted)?;
        let game = text::check(&record).map_err(LinkFault::Game)?;
        let players = record.start.players();
        let opener = record.start.turn();
        // Notation names no receiver. A bare start is an invitation, and a finished game is shown as it was played.
        let seat = if game.outcome().is_some() {
            Seat::default()
        } else if game == Variant::of(&record).opening(players, opener) {
            players.after(opener)
        } else {
            game.position().turn()
        };
        Ok(Self {
            record,
            resignations: Resignations::default(),
            has_two_colours_each: false,
            seat,
            tag: None,
            names: Vec::new(),
        })
    }

    fn decode(code: &[u8]) -> Result<Self, LinkFault> {
        let mut reader = Reader(code);
        let is_full_version = match reader.take(1)? {
            PLAIN_VERSION => false,
            FULL_VERSION => true,
            0 => return Err(LinkFault::Damaged),
            _ => return Err(LinkFault::Newer),
        };
        let count = reader.take(3)? as usize;
        if count > MOST_MOVES {
            return Err(LinkFault::Game(GameFault::TooLong));
        }
        let rules = reader.take(1)?;
        let seat = reader.take(1)?;
        let start = reader.take_start()?;
        let moves = (0..count).map(|_| reader.take_move()).collect::<Result<_, _>>()?;
        let resignations = if is_full_version { reader.take_resignations()? } else { Resignations::default() };
        let sum = checksum(&code[..code.len() - reader.0.len()]);
        if reader.take(4)? != sum {
            return Err(LinkFault::Damaged);
        }

        let has_two_colours_each = rules >= TWO_COLOURS_EACH;
        let rules = rules_of_digit(rules % TWO_COLOURS_EACH).ok_or(LinkFault::Damaged)?;
        if has_two_colours_each && !(is_full_version && rules.teams) {
            return Err(LinkFault::Damaged);
        }
        Game::try_new(start, rules).or(Err(LinkFault::Damaged))?;
        let seats = start.players().seats();
        let seat = *seats.iter().find(|known| known.index() as u64 == seat).ok_or(LinkFault::Damaged)?;
        let record = Record { start, rules, moves };
        text::check(&record).map_err(LinkFault::Game)?;
        if is_full_version {
            Match::with_resignations(&record, &resignations, people(start.players(), has_two_colours_each))
                .or(Err(LinkFault::Damaged))?;
        }
        let (tag, names) = reader.take_extras(sum)?;
        Ok(Self { record, resignations, has_two_colours_each, seat, tag, names })
    }
}

fn people(players: Players, has_two_colours_each: bool) -> Seating {
    let seating = Seating::new(players, |_| Holder::Person);
    if has_two_colours_each { seating.with_two_colours_each() } else { seating }
}

fn read_notation(pasted: &str) -> Result<Record, LinkFault> {
    let fault = match text::read(pasted, Rules::default()) {
        Ok(record) => return Ok(record),
        Err(fault) => fault,
    };
    if let Some(game) = text::find_in(&text::narrowed(pasted)) {
        return text::read(game, Rules::default()).map_err(LinkFault::Game);
    }
    let is_meant_as_position = pasted.contains('/') && !pasted.contains("://");
    Err(if is_meant_as_position { LinkFault::Game(fault) } else { LinkFault::NoGame })
}

/// The checksum, plus 1 if there are names, modulo 62². So no word that follows a link is likely to spell it.
fn marker(sum: u64, has_names: bool) -> String {
    let mut digits = Writer::default();
    digits.push(sum + u64::from(has_names), 2);
    digits.0
}

impl Writer {
    fn push_resignations(&mut self, resignations: &Resignations) {
        let digit =
            |seat: Seat| seat.index() as u64 + OUT_OF_TIME * u64::from(resignations.out_of_time.contains(&seat));
        self.push(resignations.hand_overs.len() as u64, 1);
        for hand_over in &resignations.hand_overs {
            self.push(digit(hand_over.seat), 1);
            self.push(hand_over.after as u64, 3);
            self.push(hand_over.camper.number().into(), 1);
        }
        self.push(resignations.ended_by.map_or(NO_SEAT, digit), 1);
    }

    fn push_names(&mut self, names: &str) {
        self.push(names.len() as u64, 2);
        for byte in names.bytes() {
            self.push(byte.into(), 2);
        }
        self.push(checksum(names.as_bytes()), 4);
    }
}

impl Reader<'_> {
    fn take_resignations(&mut self) -> Result<Resignations, LinkFault> {
        let mut out_of_time = Vec::new();
        let mut seat_of = |digit: u64| {
            let index = digit.checked_sub(OUT_OF_TIME).unwrap_or(digit);
            let seat = *Seat::ALL.get(index as usize).ok_or(LinkFault::Damaged)?;
            if digit >= OUT_OF_TIME {
                out_of_time.push(seat);
            }
            Ok(seat)
        };
        let mut hand_overs = Vec::new();
        for _ in 0..self.take(1)? {
            let seat = seat_of(self.take(1)?)?;
            let after = self.take(3)? as usize;
            let camper = Camper::from_number(self.take(1)? as u8).ok_or(LinkFault::Damaged)?;
            hand_overs.push(HandOver { seat, after, camper });
        }
        let ended_by = match self.take(1)? {
            NO_SEAT => None,
            number => Some(seat_of(number)?),
        };
        Ok(Resignations { hand_overs, ended_by, out_of_time })
    }

    /// What follows the checksum `sum`: a tag and perhaps names, or else the rest of somebody's message.
    fn take_extras(&mut self, sum: u64) -> Result<(Option<Tag>, Vec<String>), LinkFault> {
        let next = &self.0[..self.0.len().min(2)];
        let announces = |has_names| !next.is_empty() && marker(sum, has_names).as_bytes().starts_with(next);
        let has_names = announces(true);
        if !has_names && !announces(false) {
            return Ok((None, Vec::new()));
        }
        self.take(2)?;
        let tag = Tag(self.take(4)?);
        let names = if has_names { self.take_names()? } else { Vec::new() };
        Ok((Some(tag), names))
    }

    fn take_names(&mut self) -> Result<Vec<String>, LinkFault> {
        let mut bytes = Vec::new();
        for _ in 0..self.take(2)? {
            bytes.push(self.take(2)? as u8);
        }
        if self.take(4)? != checksum(&bytes) {
            return Err(LinkFault::Damaged);
        }
        let names = String::from_utf8(bytes).or(Err(LinkFault::Damaged))?;
        Ok(names.split('\n').map(str::to_owned).collect())
    }
}
