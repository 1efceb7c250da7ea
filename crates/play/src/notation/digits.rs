//! What links are made of: numbers in base 62, and positions, rules and moves as such numbers.

use percent_encoding::percent_decode;
use tamarack_engine::{Hole, HomeRule, Hops, Marbles, Move, Players, Position, Rules, Seat};

use super::text::GameFault;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const PASS: u64 = (Hole::COUNT * Hole::COUNT) as u64;
const ANY_POSITION: u64 = 61;
const EMPTY_HOLE: u64 = 6;
/// A link that has passed through redirects may have been percent-encoded at each.
const MOST_ENCODINGS: usize = 8;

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

/// What follows `prefix` in the fragment of a link, or in a fragment alone.
pub fn code_after(prefix: &str, text: &str) -> Option<Vec<u8>> {
    let mut bytes = unescaped(text);
    // Mail programs fold long lines, and sentences end in full stops.
    bytes.retain(|byte| !byte.is_ascii_whitespace());
    while bytes.last().is_some_and(|&byte| !byte.is_ascii_alphanumeric() && byte != b'=') {
        bytes.pop();
    }
    bytes.split(|&byte| byte == b'#').find_map(|part| part.strip_prefix(prefix.as_bytes())).map(<[u8]>::to_vec)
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

pub fn rules_digit(rules: Rules) -> u64 {
    u64::from(rules.home == HomeRule::AllTen)
        + 2 * u64::from(rules.hops == Hops::Long)
        + 4 * u64::from(rules.keep_out)
        + 8 * u64::from(rules.teams)
        + 16 * u64::from(rules.places)
}

pub fn rules_of_digit(digit: u64) -> Option<Rules> {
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
pub fn checksum(code: &[u8]) -> u64 {
    let hash = code.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    u64::from(hash) % 62_u64.pow(4)
}

#[derive(Default)]
pub struct Writer(pub String);

impl Writer {
    pub fn push(&mut self, number: u64, digits: u32) {
        for place in (0..digits).rev() {
            self.0.push(DIGITS[(number / 62_u64.pow(place) % 62) as usize].into());
        }
    }

    pub fn push_start(&mut self, start: &Position) {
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

    pub fn push_move(&mut self, played: Move) {
        match played {
            Move::Marble { from, to } => self.push((from.index() * Hole::COUNT + to.index()) as u64, 3),
            Move::Pass => self.push(PASS, 3),
        }
    }
}

/// The digits that have not been read yet.
pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn take(&mut self, digits: usize) -> Result<u64, LinkFault> {
        let mut number = 0;
        for byte in self.0.split_off(..digits).ok_or(LinkFault::CutShort)? {
            let value = DIGITS.iter().position(|digit| digit == byte).ok_or(LinkFault::Damaged)?;
            number = 62 * number + value as u64;
        }
        Ok(number)
    }

    pub fn take_start(&mut self) -> Result<Position, LinkFault> {
        let number = self.take(1)?;
        if number != ANY_POSITION {
            return numbered_opening(number).ok_or(LinkFault::Damaged);
        }
        let seat_of = |digit: u64| Seat::ALL.get(digit as usize).copied().ok_or(LinkFault::Damaged);
        let mut seats = Vec::new();
        for _ in Hole::all() {
            let digit = self.take(1)?;
            seats.push(if digit == EMPTY_HOLE { None } else { Some(seat_of(digit)?) });
        }
        let turn = seat_of(self.take(1)?)?;
        let played = u32::try_from(self.take(6)?).or(Err(LinkFault::Damaged))?;
        Position::try_new(|hole| seats[hole.index()], turn, played).or(Err(LinkFault::Damaged))
    }

    pub fn take_move(&mut self) -> Result<Move, LinkFault> {
        match self.take(3)? {
            PASS => Ok(Move::Pass),
            number @ ..PASS => Ok(Move::Marble {
                from: Hole::from_index(number as usize / Hole::COUNT),
                to: Hole::from_index(number as usize % Hole::COUNT),
            }),
            _ => Err(LinkFault::Damaged),
        }
    }
}
