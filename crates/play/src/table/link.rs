//! A game as the fragment of a link. It is letters and digits only, which no chat program cuts off or rewrites.
//!
//! `game=`, then numbers in base 62: the version, the number of moves (3 digits), the rules, the seat that the
//! receiver has, the start, three digits for each move, a checksum (4 digits), a marker (2), the game's tag (4), and any names.

use percent_encoding::percent_decode;
use serde::{Deserialize, Serialize};
use tamarack_engine::{Game, Hole, HomeRule, Hops, Marbles, Move, Players, Position, Record, Rules, Seat};

use super::house::Variant;
use super::notation::{self, GameFault, MOST_MOVES};

const PREFIX: &str = "game=";
const VERSION: u64 = 1;
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const PASS: u64 = (Hole::COUNT * Hole::COUNT) as u64;
/// In place of an opening's number: every hole is spelled out, then the turn and the moves played (6 digits).
const ANY_POSITION: u64 = 61;
const EMPTY_HOLE: u64 = 6;

/// A game, and the side from which it is to be seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub record: Record,
    /// The receiver's seat.
    pub seat: Seat,
    /// Notation has none, and neither have the links of the first release.
    pub tag: Option<Tag>,
    /// In the order of the seats. It is empty if nobody has one.
    pub names: Vec<String>,
}

/// The same in every link of one game, so that a device knows its own games from others that began alike.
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

/// The ordinary starts, by their number in a link.
fn numbered_opening(number: u64) -> Option<Position> {
    let marbles = *[Marbles::Ten, Marbles::Six, Marbles::Fifteen].get(number as usize / 10)?;
    let start = Position::start_with(Players::ALL[number as usize % 10 / 2], marbles).ok()?;
    Some(if number.is_multiple_of(2) { start } else { start.with_turn(start.players().after(start.turn())) })
}

fn rules_digit(game: &Game) -> u64 {
    let Rules { home, hops, places, keep_out, teams } = game.rules();
    let bits = [home == HomeRule::AllTen, hops == Hops::Long, keep_out, teams, places];
    bits.into_iter().rev().fold(0, |digit, is_on| 2 * digit + u64::from(is_on))
}

fn game_under(digit: u64, start: Position) -> Option<Game> {
    let is_on = |bit: u32| digit >> bit & 1 == 1;
    let home = if is_on(0) { HomeRule::AllTen } else { HomeRule::Thirty };
    let hops = if is_on(1) { Hops::Long } else { Hops::Classic };
    Game::try_new(start, Rules { home, hops, keep_out: is_on(2), teams: is_on(3), places: is_on(4) }).ok()
}

fn push(code: &mut String, number: u64, digits: u32) {
    (0..digits).rev().for_each(|place| code.push(DIGITS[(number / 62_u64.pow(place) % 62) as usize].into()));
}

/// FNV-1a, cut down to four digits.
fn checksum(code: &[u8]) -> u64 {
    let hash = code.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    u64::from(hash) % 62_u64.pow(4)
}

/// Two digits that announce a tag. They depend on the checksum, so that no word after a link is likely to spell them.
fn marker(sum: u64, has_names: bool) -> String {
    let mut digits = String::new();
    push(&mut digits, sum + u64::from(has_names), 2);
    digits
}

/// The digits that have not been read yet.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take(&mut self, digits: usize) -> Result<u64, LinkFault> {
        let value = |byte| DIGITS.iter().position(|digit| digit == byte).ok_or(LinkFault::Damaged);
        let taken = self.0.split_off(..digits).ok_or(LinkFault::CutShort)?;
        taken.iter().try_fold(0, |number, byte| Ok(62 * number + value(byte)? as u64))
    }

    fn start(&mut self) -> Result<Position, LinkFault> {
        let number = self.take(1)?;
        if number != ANY_POSITION {
            return numbered_opening(number).ok_or(LinkFault::Damaged);
        }
        let mut rows = String::new();
        for hole in Hole::all() {
            if hole.index() > 0 && hole.grid().1 != Hole::from_index(hole.index() - 1).grid().1 {
                rows.push('/');
            }
            rows.push(match self.take(1)? {
                EMPTY_HOLE => '.',
                seat => DIGITS[seat as usize].into(),
            });
        }
        format!("{rows} {} {}", self.take(1)?, self.take(6)?).parse().map_err(|_| LinkFault::Damaged)
    }

    fn names(&mut self) -> Result<Vec<String>, LinkFault> {
        let bytes: Vec<u8> = (0..self.take(2)?).map(|_| Ok(self.take(2)? as u8)).collect::<Result<_, _>>()?;
        let is_whole = self.take(4)? == checksum(&bytes);
        let text = str::from_utf8(&bytes).ok().filter(|_| is_whole).ok_or(LinkFault::Damaged)?;
        Ok(text.split('\n').map(str::to_owned).collect())
    }

    /// What follows the checksum `sum`: a tag and perhaps names, or else the rest of somebody's message.
    fn extras(&mut self, sum: u64) -> Result<(Option<Tag>, Vec<String>), LinkFault> {
        let next = &self.0[..self.0.len().min(2)];
        let is_marked = |&has_names: &bool| !next.is_empty() && marker(sum, has_names).as_bytes().starts_with(next);
        let Some(has_names) = [false, true].into_iter().find(is_marked) else { return Ok((None, Vec::new())) };
        self.take(2)?;
        Ok((Some(Tag(self.take(4)?)), if has_names { self.names()? } else { Vec::new() }))
    }

    fn played(&mut self) -> Result<Move, LinkFault> {
        let hole = |index: u64| Hole::from_index(index as usize % Hole::COUNT);
        match self.take(3)? {
            PASS => Ok(Move::Pass),
            number @ ..PASS => Ok(Move::Marble { from: hole(number / Hole::COUNT as u64), to: hole(number) }),
            _ => Err(LinkFault::Damaged),
        }
    }
}

/// Undoes percent-encoding, however often it was applied.
fn unescaped(text: &str) -> Vec<u8> {
    let again = |bytes: &Vec<u8>| Some(percent_decode(bytes).collect()).filter(|decoded| decoded != bytes);
    std::iter::successors(Some(text.into()), again).take(8).last().unwrap_or_default()
}

impl Link {
    /// The fragment, without its `#`.
    pub fn fragment(&self) -> String {
        let (game, moves) = (&self.record.first_game(), &self.record.moves);
        let start = game.position();
        let mut code = String::new();
        push(&mut code, VERSION, 1);
        push(&mut code, moves.len() as u64, 3);
        push(&mut code, rules_digit(game), 1);
        push(&mut code, self.seat.index() as u64, 1);
        let number = (0..ANY_POSITION).find(|&number| numbered_opening(number) == Some(*start));
        push(&mut code, number.unwrap_or(ANY_POSITION), 1);
        if number.is_none() {
            Hole::all().for_each(|hole| {
                push(&mut code, start.seat_at(hole).map_or(EMPTY_HOLE, |seat| seat.index() as u64), 1)
            });
            push(&mut code, start.turn().index() as u64, 1);
            push(&mut code, start.played().into(), 6);
        }
        for &played in moves {
            let number = if let Move::Marble { from, to } = played {
                (from.index() * Hole::COUNT + to.index()) as u64
            } else {
                PASS
            };
            push(&mut code, number, 3);
        }
        let sum = checksum(code.as_bytes());
        push(&mut code, sum, 4);
        if let Some(tag) = self.tag {
            let has_names = self.names.iter().any(|name| !name.is_empty());
            code += &marker(sum, has_names);
            push(&mut code, tag.0, 4);
            if has_names {
                let names = self.names.join("\n");
                push(&mut code, names.len() as u64, 2);
                names.bytes().for_each(|byte| push(&mut code, byte.into(), 2));
                push(&mut code, checksum(names.as_bytes()), 4);
            }
        }
        format!("{PREFIX}{code}")
    }

    /// Reads a link, or its fragment alone. `None` if it is about something else.
    pub fn read(text: &str) -> Option<Result<Self, LinkFault>> {
        let mut bytes = unescaped(text);
        // Mail programs fold long lines, and sentences end in full stops.
        bytes.retain(|byte| !byte.is_ascii_whitespace());
        while bytes.pop_if(|byte| !byte.is_ascii_alphanumeric() && *byte != b'=').is_some() {}
        bytes.split(|&byte| byte == b'#').find_map(|part| part.strip_prefix(PREFIX.as_bytes())).map(Self::decode)
    }

    fn decode(code: &[u8]) -> Result<Self, LinkFault> {
        let mut reader = Reader(code);
        match reader.take(1)? {
            VERSION => {}
            0 => return Err(LinkFault::Damaged),
            _ => return Err(LinkFault::Newer),
        }
        let count = reader.take(3)? as usize;
        if count > MOST_MOVES {
            return Err(LinkFault::Game(GameFault::TooLong));
        }
        let (rules, seat, start) = (reader.take(1)?, reader.take(1)?, reader.start()?);
        let mut moves = Vec::new();
        while moves.len() < count {
            moves.push(reader.played()?);
        }
        let expected = checksum(&code[..code.len() - reader.0.len()]);
        let is_whole = reader.take(4)? == expected && rules < 32;
        let seat = start.players().seats().iter().find(|known| known.index() as u64 == seat && is_whole);
        let (&seat, game) = seat.zip(game_under(rules, start)).ok_or(LinkFault::Damaged)?;
        let record = Record { start, rules: game.rules(), moves };
        notation::check(&record).map_err(LinkFault::Game)?;
        let (tag, names) = reader.extras(expected)?;
        Ok(Self { record, seat, tag, names })
    }

    /// Reads what a player has pasted: a link or a game in notation, with anything around it.
    pub fn read_pasted(text: &str) -> Result<Self, LinkFault> {
        Self::read(text).unwrap_or_else(|| {
            let read = |text| notation::read(text, Rules::default()).map_err(LinkFault::Game);
            let narrowed = notation::narrowed(text);
            let record = read(text).or_else(|fault| match notation::find_in(&narrowed) {
                Some(game) => read(game),
                None if text.contains('/') && !text.contains("://") => Err(fault),
                None => Err(LinkFault::NoGame),
            })?;
            let (start, game) = (record.start, notation::check(&record).map_err(LinkFault::Game)?);
            // Notation names no receiver. A bare start is an invitation, and a finished game is shown as it was played.
            let seat = match game.outcome() {
                None if record == Variant::of(&game).opening(start.players(), start.turn()) => {
                    start.players().after(start.turn())
                }
                None => game.position().turn(),
                Some(_) => Seat::default(),
            };
            Ok(Self { record, seat, tag: None, names: Vec::new() })
        })
    }
}
