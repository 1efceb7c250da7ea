//! The board as straight lines of bits, along which a long hop is two counts of zeros.

use crate::hole::Hole;
use crate::holeset::HoleSet;

/// By axis, how far a bit moves within its class when a marble goes two holes up a line.
const STRIDES: [u32; 3] = [1, 8, 7];

/// By axis and line, a bit for each place that is taken or off the board.
#[derive(Clone, Copy)]
pub(crate) struct Lines([[u32; 17]; 3]);

/// By axis, the line that `hole` is on and its place there. The places leave room for the edge on both sides.
#[inline(always)]
const fn crossings(hole: Hole) -> [(usize, u32); 3] {
    let (x, y) = hole.axial();
    let (across, down) = ((x + 16) as u32, (y + 16) as u32);
    [((y + 8) as usize, across), ((x + 8) as usize, down), ((x + y + 8) as usize, down)]
}

impl Lines {
    const EMPTY: Self = {
        let (mut lines, mut index) = (Self([[u32::MAX; 17]; 3]), 0);
        while index < Hole::COUNT {
            lines.flip(Hole::from_index(index));
            index += 1;
        }
        lines
    };

    #[inline(never)]
    pub(crate) fn new(occupied: HoleSet) -> Self {
        let mut lines = Self::EMPTY;
        occupied.iter().for_each(|hole| lines.flip(hole));
        lines
    }

    #[inline(always)]
    const fn flip(&mut self, hole: Hole) {
        let [row, rising, falling] = crossings(hole);
        self.0[0][row.0] ^= 1 << row.1;
        self.0[1][rising.0] ^= 1 << rising.1;
        self.0[2][falling.0] ^= 1 << falling.1;
    }

    /// The holes of its class that the marble on `from` reaches by any number of long hops.
    #[inline(never)]
    pub(crate) fn chains(mut self, from: Hole) -> u64 {
        self.flip(from);
        let mut reached = 1_u64 << (from.bit() % 64);
        let mut frontier = reached;
        while frontier != 0 {
            let landed = self.landings(Hole::from_bit(from.bit() / 64 * 64 + frontier.trailing_zeros() as usize));
            frontier = frontier & (frontier - 1) | landed & !reached;
            reached |= landed;
        }
        reached
    }

    /// A hop needs as many empty holes behind a marble as the marble is steps away. The edge has none behind it.
    #[inline(always)]
    fn landings(&self, from: Hole) -> u64 {
        let (here, mut landed) = (1_u64 << (from.bit() % 64), 0);
        for ((lines, (line, place)), stride) in self.0.iter().zip(crossings(from)).zip(STRIDES) {
            let (above, below) = (lines[line] >> (place + 1), lines[line] << (32 - place));
            let (up, down) = (above.trailing_zeros() + 1, below.leading_zeros() + 1);
            landed |= u64::from((above >> up).trailing_zeros() >= up) * here.rotate_left(up * stride);
            landed |= u64::from((below << down).leading_zeros() >= down) * here.rotate_right(down * stride);
        }
        landed
    }
}
