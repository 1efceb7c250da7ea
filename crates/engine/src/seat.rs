//! The six seats, and which of them play.

use crate::hole::Hole;
use crate::holeset::HoleSet;

/// The steps from the tip of a seat's start to the tip of its home.
pub(crate) const TIP_TO_TIP: u32 = 16;

/// One of the six points of the star, numbered 0 to 5 clockwise from the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

static POINTS: [HoleSet; 6] = {
    let (mut points, mut seat) = ([HoleSet::EMPTY; 6], 0);
    while seat < 6 {
        points[seat] = HoleSet::around(Seat::ALL[seat].tip(), 3);
        seat += 1;
    }
    points
};

/// By seat and the hole's bit.
static STEPS_LEFT: [[u8; 256]; 6] = {
    let (mut steps, mut entry) = ([[0; 256]; 6], 0);
    while entry < 6 * Hole::COUNT {
        let (seat, hole) = (Seat::ALL[entry % 6], Hole::from_index(entry / 6));
        steps[seat.index()][hole.bit()] = hole.steps_to(seat.opposite().tip()) as u8;
        entry += 1;
    }
    steps
};

impl Seat {
    /// Every seat, clockwise from the bottom.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The seat's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat across the board, whose point is this seat's home.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self((self.0 + 3) % 6)
    }

    /// The outermost hole of the seat's own point.
    pub const fn tip(self) -> Hole {
        Hole::from_index(Hole::COUNT - 1).turned(self.index())
    }

    /// The ten holes of the seat's own point.
    #[inline]
    pub const fn point(self) -> HoleSet {
        POINTS[self.index()]
    }

    /// The ten holes of the point opposite. With six or fifteen marbles, use
    /// [`Position::home_of`](crate::Position::home_of).
    #[inline]
    pub const fn home(self) -> HoleSet {
        self.opposite().point()
    }

    /// The steps from `hole` to the tip of the seat's home.
    #[inline]
    pub const fn steps_left(self, hole: Hole) -> u32 {
        STEPS_LEFT[self.index()][hole.bit()] as u32
    }

    /// Where `hole` lies once the board is turned to put this seat at the bottom.
    pub const fn view(self, hole: Hole) -> Hole {
        hole.turned(6 - self.index())
    }
}

/// How many play, which decides their seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Players {
    /// Seat 0 alone.
    Solo = 1,
    /// Seats 0 and 3.
    Two = 2,
    /// Seats 0, 2 and 4.
    Three = 3,
    /// Seats 0, 1, 3 and 4.
    Four = 4,
    /// Every seat.
    Six = 6,
}

impl Players {
    /// Every way to seat a game, fewest players first.
    pub const ALL: [Self; 5] = [Self::Solo, Self::Two, Self::Three, Self::Four, Self::Six];

    /// The number of players.
    #[inline]
    pub const fn count(self) -> usize {
        self as usize
    }

    /// The choice with this many players, if there is one.
    pub fn from_count(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|players| players.count() == count)
    }

    /// The seats in play, in turn order from seat 0.
    #[inline]
    pub const fn seats(self) -> &'static [Seat] {
        match self {
            Self::Solo => &[Seat(0)],
            Self::Two => &[Seat(0), Seat(3)],
            Self::Three => &[Seat(0), Seat(2), Seat(4)],
            Self::Four => &[Seat(0), Seat(1), Seat(3), Seat(4)],
            Self::Six => &Seat::ALL,
        }
    }

    /// The next seat in play, clockwise from `seat`, which must be in play too. Otherwise the answer is meaningless.
    #[inline]
    pub fn after(self, seat: Seat) -> Seat {
        let next = match self {
            Self::Solo => 0,
            Self::Two => seat.0 + 3,
            Self::Three => seat.0 + 2,
            Self::Four => seat.0 + 1 + seat.0 % 3,
            Self::Six => seat.0 + 1,
        };
        Seat(if next < 6 { next } else { 0 })
    }

    /// One round of seats in turn order, starting with `first`, which must be in play.
    pub fn round_from(self, first: Seat) -> impl Iterator<Item = Seat> {
        core::iter::successors(Some(first), move |&seat| Some(self.after(seat))).take(self.count())
    }
}
