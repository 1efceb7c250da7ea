//! The options that change the rules, and which of them go together.

use core::fmt;

use crate::holeset::HoleSet;
use crate::seat::{Players, Seat};

/// The rules of a game. The default is the 30-move rule with classic hops, and no house rule.
///
/// The number of [`Marbles`](crate::Marbles) is no option here, because the position shows it.
///
/// ```
/// use tamarack_engine::{Conflict, Players, Rules};
///
/// let rules = Rules { teams: true, ..Rules::default() };
/// assert_eq!(rules.check(Players::Four), Ok(()));
/// assert_eq!(rules.check(Players::Three), Err(Conflict::TeamsNeedFourOrSix));
/// assert_eq!(rules.suited_to(Players::Three), Rules::default());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// When a home counts as filled.
    pub home: HomeRule,
    /// How far a marble may hop.
    pub hops: Hops,
    /// Play goes on until at most one seat has not finished. Written `places`.
    pub places: bool,
    /// A move may not end in a point other than those of the mover's start and home. Written `keep-out`.
    pub keep_out: bool,
    /// Opposite seats are partners, who win once both have finished. Written `teams`.
    pub teams: bool,
}

/// When a player has won. Written `thirty` or `all-ten`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum HomeRule {
    /// As [`AllTen`](Self::AllTen), and once everyone has had 30 turns, or 45 with fifteen marbles, a full home
    /// with at least one marble of its owner's.
    #[default]
    Thirty,
    /// All of the player's marbles are home.
    AllTen,
}

/// What a hop is. Written `classic` or `long`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Hops {
    /// Over a neighbouring marble, into the hole just beyond.
    #[default]
    Classic,
    /// Over one marble at any distance, landing as far beyond it, with every other hole on the way empty.
    Long,
}

/// Why a game cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conflict {
    /// One or two players cannot play on for places.
    PlacesNeedThree,
    /// One, two or three players cannot form teams.
    TeamsNeedFourOrSix,
    /// Teams cannot play on for places.
    TeamsWithPlaces,
    /// Three or more players cannot have fifteen marbles each.
    FifteenNeedsOneOrTwo,
}

/// By seat, the holes that keep-out leaves open.
static OPEN: [HoleSet; 6] = {
    let (mut open, mut entry) = ([HoleSet::BOARD; 6], 0);
    while entry < 6 * 6 {
        let (seat, other) = (entry % 6, entry / 6);
        if seat % 3 != other % 3 {
            open[seat] = open[seat].without(Seat::ALL[other].point());
        }
        entry += 1;
    }
    open
};

/// The holes where keep-out lets a move of `seat` end.
#[inline]
pub(crate) const fn open_under_keep_out(seat: Seat) -> &'static HoleSet {
    &OPEN[seat.index()]
}

impl Rules {
    /// Whether this many players can play by these rules.
    pub fn check(self, players: Players) -> Result<(), Conflict> {
        match players {
            _ if self.teams && self.places => Err(Conflict::TeamsWithPlaces),
            Players::Solo | Players::Two if self.places => Err(Conflict::PlacesNeedThree),
            Players::Solo | Players::Two | Players::Three if self.teams => Err(Conflict::TeamsNeedFourOrSix),
            _ => Ok(()),
        }
    }

    /// These rules without the options that do not suit this many players. Where both teams and places would suit,
    /// teams stay. The result always passes [`check`](Self::check).
    #[must_use]
    pub fn suited_to(self, players: Players) -> Self {
        let teams = self.teams && players >= Players::Four;
        let places = self.places && players >= Players::Three && !teams;
        Self { teams, places, ..self }
    }

    /// Whether the game goes on after a seat has finished.
    #[inline]
    pub(crate) fn plays_on(self) -> bool {
        self.places || self.teams
    }

    /// Whether the two seats are the same, or partners.
    #[inline]
    pub fn are_allies(self, seat: Seat, other: Seat) -> bool {
        seat == other || (self.teams && seat == other.opposite())
    }

    /// The holes where a move of `seat` may end.
    #[inline]
    pub(crate) const fn open_to(self, seat: Seat) -> &'static HoleSet {
        if self.keep_out { open_under_keep_out(seat) } else { &HoleSet::BOARD }
    }

    /// Each house rule's word, with its switch.
    pub(crate) fn words(&mut self) -> [(&'static str, &mut bool); 3] {
        [("places", &mut self.places), ("keep-out", &mut self.keep_out), ("teams", &mut self.teams)]
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::PlacesNeedThree => "playing for places needs three or more players",
            Self::TeamsNeedFourOrSix => "teams need four or six players",
            Self::TeamsWithPlaces => "teams do not play for places",
            Self::FifteenNeedsOneOrTwo => "fifteen marbles are for one or two players",
        })
    }
}

impl core::error::Error for Conflict {}
