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
//! | 1 | The start, as [`numbered_opening`] reads it, or 61 for any other position |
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

use percent_encoding::percent_decode;
use serde::{Deserialize, Serialize};
use tamarack_engine::{Camper, Game, Hole, HomeRule, Hops, Marbles, Move, Players, Position, Record, Rules, Seat};
use tamarack_table::{HandOver, Holder, MOST_MOVES, Match, Resignations, Seating, Variant};

use super::text::{self, GameFault};

const PREFIX: &str = "game=";
const PLAIN_VERSION: u64 = 1;
const FULL_VERSION: u64 = 2;
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const PASS: u64 = (Hole::COUNT * Hole::COUNT) as u64;
const ANY_POSITION: u64 = 61;
const EMPTY_HOLE: u64 = 6;
const NO_SEAT: u64 = 6;
const OUT_OF_TIME: u64 = 10;
const TWO_COLOURS_EACH: u64 = 32;
/// A link that has passed through redirects may have been percent-encoded at each.
const MOST_ENCODINGS: usize = 8;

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

/// Why a link, or a pasted game, cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkFault {
    CutShort,
    Damaged,
    Newer,
    /// It is some other text.
    NoGame,
    Game(GameFault),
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
        let mut bytes = unescaped(text);
        // Mail programs fold long lines, and sentences end in full stops.
        bytes.retain(|byte| !byte.is_ascii_whitespace());
        while bytes.last().is_some_and(|&byte| !byte.is_ascii_alphanumeric() && byte != b'=') {
            bytes.pop();
        }
        let code = bytes.split(|&byte| byte == b'#').find_map(|part| part.strip_prefix(PREFIX.as_bytes()))?;
        Some(Self::decode(code))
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

/// Undoes percent-encoding, however often it was applied.
fn unescaped(text: &str) -> Vec<u8> {
    let mut bytes = Vec::from(text);
    for _ in 0..MOST_ENCODINGS {
        if !bytes.contains(&b'%') {
            break;
        }
        bytes = percent_decode(&bytes).collect();
    }
    bytes
}

/// The ordinary starts. Their number is twice the place of the number of players in 1, 2, 3, 4, 6, plus 1 if the
/// seat after seat 0 opens, plus 10 for six marbles or 20 for fifteen.
fn numbered_opening(number: u64) -> Option<Position> {
    let marbles = *[Marbles::Ten, Marbles::Six, Marbles::Fifteen].get(number as usize / 10)?;
    let players = Players::ALL[number as usize % 10 / 2];
    let start = Position::start_with(players, marbles).ok()?;
    Some(if number.is_multiple_of(2) { start } else { start.with_turn(players.after(start.turn())) })
}

fn rules_digit(rules: Rules) -> u64 {
    u64::from(rules.home == HomeRule::AllTen)
        + 2 * u64::from(rules.hops == Hops::Long)
        + 4 * u64::from(rules.keep_out)
        + 8 * u64::from(rules.teams)
        + 16 * u64::from(rules.places)
}

fn rules_of_digit(digit: u64) -> Option<Rules> {
    let has = |part: u64| digit & part != 0;
    let rules = Rules {
        home: if has(1) { HomeRule::AllTen } else { HomeRule::Thirty },
        hops: if has(2) { Hops::Long } else { Hops::Classic },
        keep_out: has(4),
        teams: has(8),
        places: has(16),
    };
    Some(rules).filter(|&rules| rules_digit(rules) == digit)
}

/// The 32-bit FNV-1a hash, modulo 62⁴.
fn checksum(code: &[u8]) -> u64 {
    let hash = code.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    u64::from(hash) % 62_u64.pow(4)
}

/// The checksum, plus 1 if there are names, modulo 62². So no word that follows a link is likely to spell it.
fn marker(sum: u64, has_names: bool) -> String {
    let mut digits = Writer::default();
    digits.push(sum + u64::from(has_names), 2);
    digits.0
}

#[derive(Default)]
struct Writer(String);

impl Writer {
    fn push(&mut self, number: u64, digits: u32) {
        for place in (0..digits).rev() {
            self.0.push(DIGITS[(number / 62_u64.pow(place) % 62) as usize].into());
        }
    }

    fn push_start(&mut self, start: &Position) {
        if let Some(number) = (0..ANY_POSITION).find(|&number| numbered_opening(number) == Some(*start)) {
            return self.push(number, 1);
        }
        self.push(ANY_POSITION, 1);
        for hole in Hole::all() {
            self.push(start.seat_at(hole).map_or(EMPTY_HOLE, |seat| seat.index() as u64), 1);
        }
        self.push(start.turn().index() as u64, 1);
        self.push(start.played().into(), 6);
    }

    fn push_move(&mut self, played: Move) {
        match played {
            Move::Marble { from, to } => self.push((from.index() * Hole::COUNT + to.index()) as u64, 3),
            Move::Pass => self.push(PASS, 3),
        }
    }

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

/// The digits that have not been read yet.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take(&mut self, digits: usize) -> Result<u64, LinkFault> {
        let mut number = 0;
        for byte in self.0.split_off(..digits).ok_or(LinkFault::CutShort)? {
            let value = DIGITS.iter().position(|digit| digit == byte).ok_or(LinkFault::Damaged)?;
            number = 62 * number + value as u64;
        }
        Ok(number)
    }

    fn take_start(&mut self) -> Result<Position, LinkFault> {
        let number = self.take(1)?;
        if number != ANY_POSITION {
            return numbered_opening(number).ok_or(LinkFault::Damaged);
        }
        let mut rows = String::new();
        for hole in Hole::all() {
            let begins_row = hole.index() > 0 && hole.grid().1 != Hole::from_index(hole.index() - 1).grid().1;
            if begins_row {
                rows.push('/');
            }
            rows.push(match self.take(1)? {
                EMPTY_HOLE => '.',
                seat => DIGITS[seat as usize].into(),
            });
        }
        let turn = self.take(1)?;
        let played = self.take(6)?;
        format!("{rows} {turn} {played}").parse().or(Err(LinkFault::Damaged))
    }

    fn take_move(&mut self) -> Result<Move, LinkFault> {
        match self.take(3)? {
            PASS => Ok(Move::Pass),
            number @ ..PASS => Ok(Move::Marble {
                from: Hole::from_index(number as usize / Hole::COUNT),
                to: Hole::from_index(number as usize % Hole::COUNT),
            }),
            _ => Err(LinkFault::Damaged),
        }
    }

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
