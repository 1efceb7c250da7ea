//! How far the player has come with puzzles and lessons, and their daily streak.
//!
//! An attempt is stored under the name of its [`Subject`] when that is first opened. The streak is worked out from the
//! attempts, in whole days, so daylight saving changes nothing.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::collection::{Collection, PROGRESS};
use super::format::{Damage, Kind, Stored, decode, read_fields};
use super::puzzle_rating::PuzzleRating;
use super::storage::Storage;
use crate::exercises::Subject;
use crate::exercises::day::Day;
use crate::exercises::puzzles::{Pack, PuzzleId};

/// The work on one puzzle or lesson. Once that is solved, it never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    /// In milliseconds since 1970.
    pub begun_at: u64,
    /// The minutes that the device's clock was ahead of UTC.
    pub zone: i32,
    pub misses: u32,
    pub hints: u32,
    pub solved: bool,
}

impl Attempt {
    /// The player's own date when they began.
    pub fn begun_on(self) -> Day {
        Day::at(self.begun_at, self.zone)
    }

    pub fn has_faltered(self) -> bool {
        self.misses > 0 || self.hints > 0
    }
}

impl Stored for Attempt {
    const KIND: Kind = Kind::Progress;

    fn read(_: u64, value: &Value) -> Result<Self, Damage> {
        read_fields(value, &["begunAt", "zone", "misses", "hints", "solved"])
    }
}

pub(super) struct Progress {
    attempts: Collection<Attempt>,
    /// It is worked out when it is next needed.
    rating: OnceCell<PuzzleRating>,
}

impl Progress {
    pub fn new() -> Self {
        Self { attempts: Collection::new(PROGRESS), rating: OnceCell::new() }
    }

    pub fn names(&self) -> BTreeSet<String> {
        self.attempts.names()
    }

    /// Catches up with the value called `name`, if that is progress.
    pub fn read(&mut self, storage: &mut Storage, name: &str) {
        self.rating.take();
        self.attempts.read_name(storage, name);
    }

    pub fn puzzle_rating(&self) -> &PuzzleRating {
        self.rating.get_or_init(|| {
            let tried = self.attempts.iter().filter(|(_, attempt)| attempt.solved || attempt.has_faltered());
            let mut puzzles: Vec<_> = tried.filter_map(|(id, attempt)| Some((PuzzleId::read(id)?, attempt))).collect();
            puzzles.sort_by_key(|(_, attempt)| attempt.begun_at);
            let mut rating = PuzzleRating::default();
            for (id, attempt) in puzzles {
                rating.add(id, !attempt.has_faltered());
            }
            rating
        })
    }

    pub fn attempt(&self, subject: Subject) -> Option<Attempt> {
        let own = self.attempts.get(&subject.to_string()).copied();
        let Subject::Daily(day) = subject else { return own };
        // A daily puzzle may also be stored under its id. That counts if it was solved on its day.
        let by_id = self.attempts.get(&PuzzleId::of_day(day).to_string()).copied();
        let solved_by_id = by_id.filter(|attempt| attempt.solved && attempt.begun_on() == day);
        own.filter(|own| own.solved).or(solved_by_id).or(own)
    }

    /// The first solution stands, in whichever tab it was found.
    pub fn set(&mut self, storage: &mut Storage, id: &str, attempt: Attempt) {
        self.rating.take();
        if self.attempts.read(storage, id).is_none_or(|stored| !stored.solved && *stored != attempt) {
            self.attempts.write(storage, id, attempt);
        }
    }

    /// This tab had a solution that waited for room, and another tab has stored an attempt meanwhile.
    pub fn rescue(&mut self, storage: &mut Storage, name: &str, text: &str) {
        if let Some(id) = self.attempts.id_in(name)
            && let Ok(attempt @ Attempt { solved: true, .. }) = decode(text)
        {
            self.set(storage, id, attempt);
        }
    }

    pub fn streak(&self, now: u64, zone: i32) -> Streak {
        let mut dailies = BTreeMap::new();
        // There can be thousands of rated ones, and none is of a day.
        for (id, attempt) in self.attempts.iter().filter(|(id, _)| !id.starts_with(<&str>::from(Pack::Rated))) {
            let day = Subject::read(id).and_then(Subject::day).unwrap_or(attempt.begun_on());
            if let Some(attempt) = self.attempt(Subject::Daily(day)) {
                dailies.insert(day, attempt);
            }
        }
        Streak::of(&dailies, now, zone)
    }
}

/// Daily puzzles that were solved one after another, each begun on its own day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

/// The last daily puzzle that counted, and where it was played.
#[derive(Clone, Copy)]
struct LastSolved {
    day: Day,
    zone: i32,
}

impl Streak {
    fn of(dailies: &BTreeMap<Day, Attempt>, now: u64, zone: i32) -> Self {
        let today = Day::at(now, zone);
        let mut streak = Self::default();
        let mut last = None;
        let mut is_next_under_way = false;
        for (&day, &attempt) in dailies {
            // One that was played by a wrong clock, or ahead by a link, waits for its day.
            let is_early = attempt.begun_on() < day;
            if day > today && (attempt.begun_at > now || is_early) {
                continue;
            }
            let begun = if is_early { day } else { travellers_date(attempt.begun_at, attempt.zone, last) };
            if begun > day {
                continue;
            }
            if attempt.solved {
                streak.current = if follows(begun, last) { streak.current + 1 } else { 1 };
                streak.best = streak.best.max(streak.current);
                last = Some(LastSolved { day, zone: attempt.zone });
            } else if follows(begun, last) && can_be_finished(day, today) {
                is_next_under_way = true;
            }
        }
        if !is_next_under_way && !follows(travellers_date(now, zone, last), last) {
            streak.current = 0;
        }
        streak
    }
}

/// For a traveller, a day is over only once it is over where they last played too.
fn travellers_date(ms: u64, zone: i32, last: Option<LastSolved>) -> Day {
    Day::at(ms, last.map_or(zone, |last| zone.min(last.zone)))
}

/// Whether no day has been missed between the last solved puzzle and `day`.
fn follows(day: Day, last: Option<LastSolved>) -> bool {
    last.is_some_and(|last| day <= last.day + 1)
}

/// A daily puzzle that was begun on its day still counts when it is finished on the next.
pub fn can_be_finished(day: Day, today: Day) -> bool {
    today <= day + 1
}
