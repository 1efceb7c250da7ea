//! An analysis as the fragment of a link. It is `study=` and then these numbers, written as in [`super::link`]:
//!
//! | Digits | Number |
//! |---|---|
//! | 1 | The format's version, 1 |
//! | 1, 1 | The rules, and the seat at the bottom |
//! | 1, or 129 | The start |
//! | 2 | How many lines there are |
//! | 3, 3, and 3 for each move | For each line, how many moves it shares with the one before, how many more it has, and those |
//! | 2, 3 | The line in view, and how many of its moves have been made |
//! | 4 | The checksum of the digits before it |

use tamarack_engine::{Game, Record, Seat};

use super::digits::{LinkFault, Reader, Writer, checksum, code_after, rules_digit, rules_of_digit};
use super::variations::{Branch, Variations};

const PREFIX: &str = "study=";
const VERSION: u64 = 1;

/// Variations, and how they are looked at.
#[derive(Clone, Debug, PartialEq)]
pub struct StudyLink {
    pub variations: Variations,
    /// The seat at the bottom.
    pub side: Seat,
    pub line: usize,
    /// How many of that line's moves have been made.
    pub made: usize,
}

impl StudyLink {
    /// `None` unless it has that seat, line and move.
    pub fn checked(self) -> Option<Self> {
        let has_side = self.variations.record(&[]).start.players().seats().contains(&self.side);
        (has_side && self.made <= self.variations.lines().get(self.line)?.len()).then_some(self)
    }

    /// The game up to the position in view.
    pub fn record(&self) -> Record {
        self.variations.record(&self.variations.lines()[self.line][..self.made])
    }

    /// Without its `#`.
    pub fn fragment(&self) -> String {
        let main = self.variations.record(&self.variations.lines()[0]);
        let mut code = Writer::default();
        code.push(VERSION, 1);
        code.push(rules_digit(main.rules), 1);
        code.push(self.side.index() as u64, 1);
        code.push_start(&main.start);
        code.push(self.variations.lines().len() as u64, 2);
        for branch in [Branch { after: 0, moves: main.moves }].into_iter().chain(self.variations.branches()) {
            code.push(branch.after as u64, 3);
            code.push(branch.moves.len() as u64, 3);
            for played in branch.moves {
                code.push_move(played);
            }
        }
        code.push(self.line as u64, 2);
        code.push(self.made as u64, 3);
        code.push(checksum(code.0.as_bytes()), 4);
        format!("{PREFIX}{}", code.0)
    }

    /// Reads a link, or its fragment alone. `None` if it is about something else.
    pub fn read(text: &str) -> Option<Result<Self, LinkFault>> {
        Some(Self::decode(&code_after(PREFIX, text)?))
    }

    fn decode(code: &[u8]) -> Result<Self, LinkFault> {
        let mut reader = Reader(code);
        match reader.take(1)? {
            VERSION => {}
            0 => return Err(LinkFault::Damaged),
            _ => return Err(LinkFault::Newer),
        }
        let rules = rules_of_digit(reader.take(1)?).ok_or(LinkFault::Damaged)?;
        let side = *Seat::ALL.get(reader.take(1)? as usize).ok_or(LinkFault::Damaged)?;
        let start = reader.take_start()?;
        let mut branches = Vec::new();
        for _ in 0..reader.take(2)? {
            let after = reader.take(3)? as usize;
            let moves = (0..reader.take(3)?).map(|_| reader.take_move()).collect::<Result<_, _>>()?;
            branches.push(Branch { after, moves });
        }
        let line = reader.take(2)? as usize;
        let made = reader.take(3)? as usize;
        let sum = checksum(&code[..code.len() - reader.0.len()]);
        if reader.take(4)? != sum || Game::try_new(start, rules).is_err() {
            return Err(LinkFault::Damaged);
        }
        let (main, others) = branches.split_first().ok_or(LinkFault::Damaged)?;
        let main = Record { start, rules, moves: main.moves.clone() };
        let variations = Variations::from_branches(&main, others).map_err(LinkFault::Game)?;
        Self { variations, side, line, made }.checked().ok_or(LinkFault::Damaged)
    }
}
