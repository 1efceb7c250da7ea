//! What a net sees of the board: an input for each hole and each kind of marble, as one seat sees them.

use crate::hole::Hole;
use crate::position::Position;
use crate::seat::Seat;

/// By seat and the hole's bit, the hole's index as the seat sees it.
static SEEN_AS: [[u8; 256]; 6] = {
    let (mut seen, mut entry) = ([[0; 256]; 6], 0);
    while entry < 6 * Hole::COUNT {
        let (seat, hole) = (Seat::ALL[entry % 6], Hole::from_index(entry / 6));
        seen[seat.index()][hole.bit()] = seat.view(hole).index() as u8;
        entry += 1;
    }
    seen
};

/// The kinds of marble that a net tells apart. Its own come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inputs {
    /// Its own, and everyone else's.
    OwnAndRivals = 2,
    /// Those of each seat, clockwise. Whose a marble is says where it will go.
    EachSeat = 6,
}

impl Inputs {
    /// How many inputs there are.
    pub const fn count(self) -> usize {
        self as usize * Hole::COUNT
    }

    /// The input that a marble of `owner` in `hole` sets, for the net of `seat`.
    #[inline]
    pub fn of_marble(self, seat: Seat, owner: Seat, hole: Hole) -> usize {
        const CLOCKWISE: [usize; 12] = [0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5];
        let kind = CLOCKWISE[6 + owner.index() - seat.index()].min(self as usize - 1);
        kind * Hole::COUNT + usize::from(SEEN_AS[seat.index()][hole.bit()])
    }

    /// The inputs that `position` sets, for the net of `seat`.
    pub fn of(self, position: &Position, seat: Seat) -> impl Iterator<Item = usize> {
        let marbles_of =
            move |&owner: &Seat| position.marbles(owner).iter().map(move |hole| self.of_marble(seat, owner, hole));
        position.players().seats().iter().flat_map(marbles_of)
    }

    /// The input that `input` is in the mirror, where the rivals on the left and on the right change places.
    pub fn mirrored(self, input: usize) -> usize {
        let (kinds, hole) = (self as usize, Hole::from_index(input % Hole::COUNT));
        (kinds - input / Hole::COUNT) % kinds * Hole::COUNT + hole.mirrored().index()
    }
}
