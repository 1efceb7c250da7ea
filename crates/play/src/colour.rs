//! The marbles' colours, and who has which.

use tamarack_engine::Seat;

use crate::words::worded_enum;

worded_enum!(
    /// A colour of marble, in the order of the seats that have them by default. Each has its own symbol.
    Colour, "red, yellow, pink, blue, green or white", {
        Red = "red", Yellow = "yellow", Pink = "pink", Blue = "blue", Green = "green", White = "white",
    }
);

impl Colour {
    /// The colour of `seat` when the player has chosen `self`. The seat that had it takes red.
    pub fn dealt_to(self, seat: Seat) -> Self {
        match Self::ALL[seat.index()] {
            Self::Red => self,
            usual if usual == self => Self::Red,
            usual => usual,
        }
    }
}
