//! Reading a game in notation that somebody has typed, pasted or stored.

use tamarack_engine::{Game, Hole, HomeRule, Hops, NotationError, Record, ReplayError, Rules};
use tamarack_table::MOST_MOVES;

const HOUSE_RULE_WORDS: [&str; 3] = ["places", "keep-out", "teams"];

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

/// `rules` apply where the text names none.
pub fn read(text: &str, rules: Rules) -> Result<Record, GameFault> {
    let record = Record::parse(&narrowed(text), rules).map_err(GameFault::Notation)?;
    check(&record)?;
    Ok(record)
}

/// East Asian keyboards type full-width forms of letters, digits and signs. This gives the ordinary ones.
pub fn narrowed(text: &str) -> String {
    let narrow = |character: char| match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    };
    text.chars().map(narrow).collect()
}

/// The game in somebody's message, from its first row to its last move. A typing error in between stays in, so that
/// it can be named.
pub fn find_in(message: &str) -> Option<&str> {
    let start = message.as_bytes().windows(5).position(is_top_of_board)?;
    let text = &message[start..];
    let mut end = 0;
    let mut read = 0;
    let mut is_in_position = true;
    for piece in text.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end_matches(|character: char| !character.is_alphanumeric());
        if word.contains(char::is_alphabetic) && !is_rule(word) {
            is_in_position = false;
        }
        if !word.is_empty() && (is_in_position || looks_like_move(word)) {
            end = read + word.len();
        }
        if piece.contains(';') {
            is_in_position = false;
        }
        read += piece.len();
    }
    Some(&text[..end])
}

/// A position begins with a row of one hole and a row of two, as in `3/33/`.
fn is_top_of_board(bytes: &[u8]) -> bool {
    let is_cell = |byte: u8| matches!(byte, b'.' | b'0'..=b'5');
    matches!(*bytes, [a, b'/', b, c, b'/'] if is_cell(a) && is_cell(b) && is_cell(c))
}

fn is_rule(word: &str) -> bool {
    word.parse::<Hops>().is_ok()
        || word.parse::<HomeRule>().is_ok()
        || HOUSE_RULE_WORDS.iter().any(|rule| rule.eq_ignore_ascii_case(word))
}

/// Whether it ends in a hole, with something before that.
fn looks_like_move(word: &str) -> bool {
    let last_part = word.rsplit(|character: char| !character.is_alphanumeric()).next().unwrap_or_default();
    word.len() > last_part.len() && last_part.parse::<Hole>().is_ok()
}
