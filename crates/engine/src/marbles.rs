//! How many marbles each seat has, and the starts and homes that go with that.

use crate::holeset::HoleSet;
use crate::rules::Conflict;
use crate::seat::{Players, Seat, TIP_TO_TIP};

/// How many marbles each seat has. Its start and its home have as many holes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Marbles {
    /// The holes within two steps of the tip.
    Six,
    /// The whole point.
    #[default]
    Ten,
    /// The point and the five holes in front of it. For one or two players.
    Fifteen,
}

/// By the number of marbles and the seat.
static HOMES: [[HoleSet; 6]; 3] = {
    let (mut homes, mut entry) = ([[HoleSet::EMPTY; 6]; 3], 0);
    while entry < 6 * 3 {
        let (marbles, seat) = (Marbles::ALL[entry / 6], Seat::ALL[entry % 6]);
        homes[marbles as usize][seat.index()] = HoleSet::around(seat.opposite().tip(), marbles.reach());
        entry += 1;
    }
    homes
};

impl Marbles {
    /// Every choice, fewest first.
    pub const ALL: &'static [Self] = &[Self::Six, Self::Ten, Self::Fifteen];

    /// The number of marbles.
    #[inline]
    pub const fn count(self) -> usize {
        match self {
            Self::Six => 6,
            Self::Ten => 10,
            Self::Fifteen => 15,
        }
    }

    /// The choice with this many marbles, if there is one.
    pub fn from_count(count: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|marbles| marbles.count() == count)
    }

    /// Whether this many players can have that many marbles.
    pub fn check(self, players: Players) -> Result<(), Conflict> {
        if self == Self::Fifteen && players > Players::Two { Err(Conflict::FifteenNeedsOneOrTwo) } else { Ok(()) }
    }

    /// The turns that everyone has had when [`HomeRule::Thirty`](crate::HomeRule::Thirty) begins to count any marble.
    #[inline]
    pub const fn home_rule_turns(self) -> u32 {
        if matches!(self, Self::Fifteen) { 45 } else { 30 }
    }

    /// The [distance](crate::Position::distance) of a seat with every marble home, which is the lowest possible.
    pub const fn home_distance(self) -> u32 {
        // The row that is k steps from the tip has k + 1 holes.
        self.reach() * (self.reach() + 1) * (self.reach() + 2) / 3
    }

    /// The distance of a seat that has not moved.
    pub const fn start_distance(self) -> u32 {
        TIP_TO_TIP * self.count() as u32 - self.home_distance()
    }

    /// The steps from the tip of a start or a home to its farthest row.
    #[inline]
    pub(crate) const fn reach(self) -> u32 {
        self as u32 + 2
    }

    #[inline]
    pub(crate) fn home(self, seat: Seat) -> HoleSet {
        HOMES[self as usize][seat.index()]
    }
}
