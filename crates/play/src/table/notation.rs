//! Games as text: the ordinary starts, and reading what comes from outside.

use tamarack_engine::{Game, Hole, HomeRule, Hops, NotationError, Record, ReplayError, Rules};

/// No game is played, stored or opened beyond this many moves.
pub const MOST_MOVES: usize = 20_000;

const HOUSE_WORDS: [&str; 3] = ["places", "keep-out", "teams"];

/// Why a game cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameFault {
    Notation(NotationError),
    Illegal(ReplayError),
    TooLong,
}

/// The game after the last move, if the record may be opened.
pub fn check(record: &Record) -> Result<Game, GameFault> {
    if record.moves.len() > MOST_MOVES {
        return Err(GameFault::TooLong);
    }
    record.replay().map_err(GameFault::Illegal)
}

pub fn read(text: &str, rules: Rules) -> Result<Record, GameFault> {
    let record = Record::parse(&narrowed(text), rules).map_err(GameFault::Notation)?;
    check(&record).map(|_| record)
}

/// East Asian keyboards type full-width forms of letters, digits and signs.
pub fn narrowed(text: &str) -> String {
    let narrow =
        |c: char| if ('！'..='～').contains(&c) { char::from((c as u32 - '！' as u32) as u8 + b'!') } else { c };
    text.chars().map(narrow).collect()
}

/// The game in somebody's message: from its first row to its last move. A typing error in between stays in, to be named.
pub fn find_in(message: &str) -> Option<&str> {
    let is_cell = |byte: u8| matches!(byte, b'.' | b'0'..=b'5');
    let is_top = |bytes: &[u8]| matches!(*bytes, [a, b'/', b, c, b'/'] if [a, b, c].into_iter().all(is_cell));
    let text = &message[message.as_bytes().windows(5).position(is_top)?..];
    let (mut end, mut read, mut is_in_position) = (0, 0, true);
    for piece in text.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        let is_rule = word.parse::<Hops>().is_ok()
            || word.parse::<HomeRule>().is_ok()
            || HOUSE_WORDS.iter().any(|house| house.eq_ignore_ascii_case(word));
        is_in_position &= is_rule || !word.contains(char::is_alphabetic);
        let last_hole = word.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let is_move = word.len() > last_hole.len() && last_hole.parse::<Hole>().is_ok();
        if !word.is_empty() && (is_in_position || is_move) {
            end = read + word.len();
        }
        is_in_position &= !piece.contains(';');
        read += piece.len();
    }
    Some(&text[..end])
}
