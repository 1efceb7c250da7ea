//! The puzzles of `puzzles/puzzles.tsv`, and which of them belongs to a date.

use std::fmt;

use strum::{EnumString, IntoStaticStr};
use tamarack_engine::{Game, HomeRule, Move, Rules, Seat};

use super::day::Day;
use super::task::{Goal, Task};

/// The Monday of the first daily puzzle: 30 November 2026.
pub const FIRST_DAY: Day = Day(20_787);

/// Three packs hold one kind of puzzle each, and the daily ones are mixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pack {
    Chain,
    Ladder,
    Home,
    Daily,
}

impl Pack {
    pub const KINDS: [Self; 3] = [Self::Chain, Self::Ladder, Self::Home];

    /// The daily ones last for whole weeks, so each keeps its weekday when they come round again.
    pub fn size(self) -> u32 {
        if self == Self::Daily { 735 } else { 40 }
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
    pub kind: Pack,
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
        let goal = if kind == Pack::Home { Goal::Fill(Seat::default().home()) } else { Goal::Gain(par) };
        Some(Self { kind, grade, task: Task { start, goal, moves: solution.len(), solution } })
    }
}
