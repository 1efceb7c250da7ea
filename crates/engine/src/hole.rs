//! The 121 holes and their geometry.

use core::cmp::Ordering;

pub(crate) const ROW_LENGTHS: [u8; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];

/// A hole of the board, written `A1` to `Q1`. Holes sort in reading order.
//
// The number is the hole's bit in a `HoleSet`. A hop keeps the parity of both axial coordinates, so the holes fall
// into four classes, each an 8x8 grid in one `u64`: the top two bits are the class, the rest the place in its grid.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hole(u8);

/// One of the six ways out of a hole.
//
// The fields are a change of axial coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub(crate) dx: i8,
    pub(crate) dy: i8,
}

impl Direction {
    /// East, west, south-east, north-west, south-west, north-east.
    pub const ALL: [Self; 6] = [
        Self { dx: 1, dy: 0 },
        Self { dx: -1, dy: 0 },
        Self { dx: 0, dy: 1 },
        Self { dx: 0, dy: -1 },
        Self { dx: -1, dy: 1 },
        Self { dx: 1, dy: -1 },
    ];
}

#[derive(Clone, Copy)]
struct Place {
    x: i8,
    y: i8,
    index: u8,
}

struct Tables {
    holes: [Hole; Hole::COUNT],
    places: [Place; 256],
}

static TABLES: Tables = {
    let mut tables = Tables { holes: [Hole(0); Hole::COUNT], places: [Place { x: 0, y: 0, index: 0 }; 256] };
    let (mut index, mut y) = (0, -8);
    while y <= 8 {
        let mut x = -8;
        while x <= 8 {
            if let Some(hole) = Hole::at_axial(x, y) {
                tables.holes[index as usize] = hole;
                tables.places[hole.bit()] = Place { x, y, index };
                index += 1;
            }
            x += 1;
        }
        y += 1;
    }
    tables
};

impl Hole {
    /// How many holes the board has.
    pub const COUNT: usize = 121;

    /// Every hole, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        TABLES.holes.iter().copied()
    }

    /// The hole's place in reading order, from 0 to 120.
    #[inline]
    pub const fn index(self) -> usize {
        TABLES.places[self.bit()].index as usize
    }

    /// The fewest steps to `other` on an empty board.
    pub const fn steps_to(self, other: Self) -> u32 {
        let ((x, y), (other_x, other_y)) = (self.axial(), other.axial());
        let (dx, dy) = (x - other_x, y - other_y);
        ((dx.abs() + dy.abs() + (dx + dy).abs()) / 2) as u32
    }

    /// The hole at this place in reading order.
    ///
    /// # Panics
    ///
    /// If `index` is [`COUNT`](Self::COUNT) or more.
    pub const fn from_index(index: usize) -> Self {
        TABLES.holes[index]
    }

    /// Column and row from the centre, rightwards and downwards. Neighbours in a row are two columns apart.
    pub const fn grid(self) -> (i8, i8) {
        let (x, y) = self.axial();
        (2 * x + y, y)
    }

    /// Where this hole goes when the board turns clockwise by `sixths` of a turn.
    pub const fn turned(self, sixths: usize) -> Self {
        let (mut x, mut y) = self.axial();
        let mut left = sixths % 6;
        while left > 0 {
            (x, y) = (-y, x + y);
            left -= 1;
        }
        Self::pack(x, y)
    }

    /// The hole as far to the other side of the line from A1 to Q1.
    pub(crate) const fn mirrored(self) -> Self {
        let (x, y) = self.axial();
        Self::pack(-x - y, y)
    }

    /// The next hole in `direction`, unless that is off the board.
    #[inline]
    pub const fn neighbour(self, direction: Direction) -> Option<Self> {
        let (x, y) = self.axial();
        Self::at_axial(x + direction.dx, y + direction.dy)
    }

    /// The star is the union of two triangles.
    #[inline]
    pub(crate) const fn at_axial(x: i8, y: i8) -> Option<Self> {
        let z = -x - y;
        let on_board = (x <= 4 && y <= 4 && z <= 4) || (x >= -4 && y >= -4 && z >= -4);
        if on_board { Some(Self::pack(x, y)) } else { None }
    }

    #[inline]
    const fn pack(x: i8, y: i8) -> Self {
        let class = ((x & 1) | (y & 1) << 1) as u8;
        Self(class << 6 | (32 + (x >> 1) + 8 * (y >> 1)) as u8)
    }

    #[inline]
    pub(crate) const fn axial(self) -> (i8, i8) {
        let place = TABLES.places[self.bit()];
        (place.x, place.y)
    }

    #[inline]
    pub(crate) const fn bit(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_bit(bit: usize) -> Self {
        Self(bit as u8)
    }
}

impl Ord for Hole {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl PartialOrd for Hole {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
