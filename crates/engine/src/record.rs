//! A whole game as text.

use alloc::vec::Vec;
use core::fmt;

use crate::game::{Game, IllegalMove};
use crate::moves::Move;
use crate::notation::{position_from_words, words};
use crate::notation_error::{Cause, NotationError};
use crate::position::Position;
use crate::rules::{HomeRule, Hops, Rules};

/// A game written down: `POSITION WORDS ; MOVE MOVE ...`. The words name the rules that are not the default:
/// `all-ten`, `long`, `places`, `keep-out` and `teams`.
///
/// The moves are well formed, but only [`replay`](Self::replay) shows that they are legal.
///
/// ```
/// use tamarack_engine::{Players, Position, Record, Rules};
///
/// let text = format!("{} places keep-out ; N1-M5", Position::start(Players::Three));
/// let record = Record::parse(&text, Rules::default())?;
/// assert!(record.replay()?.rules().keep_out);
/// assert_eq!(record.to_string(), text);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Where the game starts.
    pub start: Position,
    /// The rules it is played by. Options that do not suit the players are neither played nor written.
    pub rules: Rules,
    /// The moves, in order.
    pub moves: Vec<Move>,
}

/// The first illegal move of a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayError {
    /// Its place among the moves, from 1.
    pub number: usize,
    /// The move.
    pub illegal: Move,
    /// What is wrong with it.
    pub cause: IllegalMove,
}

impl Record {
    /// Reads a game, or a position alone. It refuses a text whose words do not suit its players or each other.
    ///
    /// `rules` apply where the text names none. Those of them that would conflict with the text are left out.
    pub fn parse(text: &str, mut rules: Rules) -> Result<Self, NotationError> {
        let (head, tail) = text.split_once(';').unwrap_or((text, ""));
        let mut position = Vec::new();
        let mut named = Rules::default();
        for word in words(head) {
            let switch = named.words().into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
            if let Some((_, is_on)) = switch {
                *is_on = true;
            } else if let Ok(home) = word.parse() {
                rules.home = home;
            } else if let Ok(hops) = word.parse() {
                rules.hops = hops;
            } else {
                position.push(word);
            }
        }
        let start = position_from_words(&position)?;
        let moves = read_moves(tail)?;
        named.check(start.players())?;

        rules.keep_out |= named.keep_out;
        if named.plays_on() {
            rules.places = named.places;
            rules.teams = named.teams;
        }
        Ok(Self { start, rules: rules.suited_to(start.players()), moves })
    }

    /// The game before any move.
    pub fn first_game(&self) -> Game {
        Game::new(self.start, self.rules)
    }

    /// The game after the last move.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        let mut game = self.first_game();
        for (&candidate, number) in self.moves.iter().zip(1..) {
            game.play(candidate).map_err(|cause| ReplayError { number, illegal: candidate, cause })?;
        }
        Ok(game)
    }
}

fn read_moves(text: &str) -> Result<Vec<Move>, NotationError> {
    let mut moves = Vec::new();
    for (word, number) in words(text).iter().zip(1..) {
        let in_move = |NotationError(cause)| NotationError(Cause::InMove(number, cause.into()));
        moves.push(word.parse().map_err(in_move)?);
    }
    Ok(moves)
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rules = self.rules.suited_to(self.start.players());
        write!(f, "{}", self.start)?;
        if rules.home != HomeRule::default() {
            write!(f, " {}", rules.home)?;
        }
        if rules.hops != Hops::default() {
            write!(f, " {}", rules.hops)?;
        }
        for (word, is_on) in rules.words() {
            if *is_on {
                write!(f, " {word}")?;
            }
        }
        f.write_str(" ;")?;
        self.moves.iter().try_for_each(|played| write!(f, " {played}"))
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "move {} ({}) is illegal: {}", self.number, self.illegal, self.cause)
    }
}

impl core::error::Error for ReplayError {}
