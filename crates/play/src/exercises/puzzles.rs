//! The puzzles of `puzzles/`: which file has each, how hard a rated one is, and which belongs to a date.

use std::fmt;

use strum::{EnumString, IntoStaticStr};
use tamarack_engine::{Game, HomeRule, Move, Rules, Seat};

use super::day::Day;
use super::task::{Goal, Task};
use crate::advice::slip::SlipKind;

/// The Monday of the first daily puzzle: 30 November 2026.
pub const FIRST_DAY: Day = Day(20_787);

/// How many rated puzzles a file has.
const PART: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PuzzleKind {
    Chain,
    Ladder,
    Block,
    Home,
}

impl PuzzleKind {
    /// The rated puzzles take turns in this order.
    pub const ALL: [Self; 4] = [Self::Chain, Self::Ladder, Self::Block, Self::Home];

    /// Its rated puzzles, easiest first.
    pub fn rated(self) -> impl Iterator<Item = PuzzleId> {
        Pack::Rated.puzzles().skip(self as usize).step_by(Self::ALL.len())
    }

    /// The kind that is practice against such slips.
    pub fn against(slip: SlipKind) -> Self {
        match slip {
            SlipKind::Chain => Self::Chain,
            SlipKind::Ladder | SlipKind::Rear | SlipKind::Edge => Self::Ladder,
            SlipKind::Block => Self::Block,
            SlipKind::Home => Self::Home,
        }
    }
}

/// Three packs hold one kind of puzzle each. The daily and the rated ones are mixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pack {
    Chain,
    Ladder,
    Home,
    Daily,
    Rated,
}

impl Pack {
    pub const KINDS: [Self; 3] = [Self::Chain, Self::Ladder, Self::Home];

    /// The daily ones last for whole weeks, so each keeps its weekday when they come round again.
    pub fn size(self) -> u32 {
        match self {
            Self::Chain | Self::Ladder | Self::Home => 40,
            Self::Daily => 735,
            Self::Rated => 5000,
        }
    }

    pub fn puzzles(self) -> impl Iterator<Item = PuzzleId> + Clone {
        (1..=self.size()).map(move |number| PuzzleId { pack: self, number })
    }
}

/// It is written as `chain-7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    pub pack: Pack,
    pub number: u32,
}

impl PuzzleId {
    pub fn read(text: &str) -> Option<Self> {
        let (pack, number) = text.split_once('-')?;
        let pack: Pack = pack.parse().ok()?;
        let number = number.parse().ok()?;
        (1..=pack.size()).contains(&number).then_some(Self { pack, number })
    }

    pub fn file(self) -> String {
        match self.pack {
            Pack::Rated => format!("rated-{}.tsv", self.number.div_ceil(PART)),
            _ => "puzzles.tsv".to_owned(),
        }
    }

    /// A rated puzzle's rating follows from its place, from 400 for the easiest to 2400.
    pub fn rating(self) -> Option<u16> {
        (self.pack == Pack::Rated).then(|| 400 + (self.number * 2 / 5) as u16)
    }

    pub fn of_day(day: Day) -> Self {
        Self { pack: Pack::Daily, number: (day - FIRST_DAY).rem_euclid(Pack::Daily.size() as i32) as u32 + 1 }
    }

    /// The last date up to `latest` on which this was the daily puzzle, if there has been one.
    pub fn day_up_to(self, latest: Day) -> Option<Day> {
        let first = FIRST_DAY + (self.number as i32 - 1);
        if self.pack != Pack::Daily || latest < first {
            return None;
        }
        let days_since = (latest - first) % Pack::Daily.size() as i32;
        Some(latest + -days_since)
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", <&str>::from(self.pack), self.number)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub kind: PuzzleKind,
    /// From 1 for the easiest to 5.
    pub grade: u32,
    pub task: Task,
}

impl Puzzle {
    /// `None` if the file lacks it, or is damaged.
    pub fn find(file: &str, id: PuzzleId) -> Option<Self> {
        let start = format!("{id}\t");
        let mut fields = file.lines().find_map(|line| line.strip_prefix(&start))?.split('\t');
        let kind = fields.next()?.parse().ok()?;
        let par = fields.next()?.parse().ok()?;
        let start = Game::new(fields.next()?.parse().ok()?, Rules { home: HomeRule::AllTen, ..Rules::default() });
        let solution: Vec<Move> = fields.next()?.split(' ').map(|played| played.parse().ok()).collect::<Option<_>>()?;
        let grade = fields.next()?.parse().ok()?;
        let goal = match kind {
            PuzzleKind::Chain | PuzzleKind::Ladder => Goal::Gain(par),
            PuzzleKind::Block => Goal::Block(par),
            PuzzleKind::Home => Goal::Fill(Seat::default().home()),
        };
        Some(Self { kind, grade, task: Task { start, goal, moves: solution.len(), solution } })
    }
}
