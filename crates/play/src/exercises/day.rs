//! Calendar dates. They are counted in whole days, so daylight saving cannot shorten one.

use std::ops::{Add, Range, Sub};

use time::{Date, OffsetDateTime};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// The minutes that the earliest clocks on Earth are ahead of UTC.
const EARLIEST_ZONE: i32 = 14 * 60;

/// The days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    /// The date at `ms` since 1970, where clocks are `zone` minutes ahead of UTC.
    pub fn at(ms: u64, zone: i32) -> Self {
        Self((ms as i64).saturating_add(i64::from(zone) * 60_000).div_euclid(DAY_MS) as i32)
    }

    /// The latest date that has begun anywhere on Earth.
    pub fn latest_begun(ms: u64) -> Self {
        Self::at(ms, EARLIEST_ZONE)
    }

    #[must_use]
    pub fn before(self) -> Self {
        self + -1
    }

    /// When it begins in UTC, in milliseconds since 1970.
    pub fn start_ms(self) -> u64 {
        (i64::from(self.0) * DAY_MS).max(0) as u64
    }

    fn date(self) -> Date {
        Date::from_julian_day(OffsetDateTime::UNIX_EPOCH.to_julian_day().saturating_add(self.0)).unwrap_or(Date::MAX)
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.date().weekday().number_days_from_monday().into()
    }

    /// The days of its month.
    pub fn month(self) -> Range<Self> {
        let (year, month, day) = self.date().to_calendar_date();
        let first = self + (1 - i32::from(day));
        first..first + month.length(year).into()
    }
}

impl Add<i32> for Day {
    type Output = Self;

    fn add(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

impl Sub for Day {
    type Output = i32;

    fn sub(self, earlier: Self) -> i32 {
        self.0.saturating_sub(earlier.0)
    }
}
