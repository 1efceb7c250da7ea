//! Who holds each seat. Where their moves come from, and who is looking, is not the match's business.

use tamarack_engine::{Camper, Players, Seat};

use crate::colour::Colour;
use crate::name::Name;

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// A person, here or elsewhere. One person may hold several seats.
    Person,
    /// A computer player.
    Camper(Camper),
    /// Nobody yet. No move can be made for this seat.
    Nobody,
}

impl Holder {
    /// The camper, if it is one.
    pub fn camper(self) -> Option<Camper> {
        match self {
            Self::Camper(camper) => Some(camper),
            Self::Person | Self::Nobody => None,
        }
    }
}

/// One seat in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Where they sit.
    pub seat: Seat,
    /// Who they are.
    pub holder: Holder,
    /// Without one, a person goes by their colour, and a camper by its animal.
    pub name: Option<Name>,
    /// The colour of their marbles.
    pub colour: Colour,
}

/// A player for each seat in play, clockwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    size: Players,
    players: Vec<Player>,
}

impl Seating {
    /// Seats whoever `holder_of` names, in the usual colours and without names.
    pub fn new(size: Players, holder_of: impl Fn(Seat) -> Holder) -> Self {
        let player = |&seat: &Seat| Player { seat, holder: holder_of(seat), name: None, colour: Colour::usual(seat) };
        Self { size, players: size.seats().iter().map(player).collect() }
    }

    /// `None` unless the players have the seats of a game, in order.
    pub fn of(players: Vec<Player>) -> Option<Self> {
        let has_their_seats = |size: &Players| players.iter().map(|player| &player.seat).eq(size.seats());
        let size = Players::ALL.into_iter().find(has_their_seats)?;
        Some(Self { size, players })
    }

    /// How many play.
    pub fn size(&self) -> Players {
        self.size
    }

    /// Everybody, clockwise from seat 0.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Whether the seat is in play.
    pub fn has(&self, seat: Seat) -> bool {
        self.size.seats().contains(&seat)
    }

    /// The player of a seat. Panics if the seat is not in play.
    pub fn player(&self, seat: Seat) -> &Player {
        self.players.iter().find(|player| player.seat == seat).expect("the seat is in play")
    }

    /// The seats that people hold.
    pub fn people(&self) -> impl Iterator<Item = Seat> + Clone {
        self.players.iter().filter(|player| player.holder == Holder::Person).map(|player| player.seat)
    }

    /// The camper in a seat, if one has it.
    pub fn camper_at(&self, seat: Seat) -> Option<Camper> {
        self.player(seat).holder.camper()
    }

    /// The weakest camper at the table, if there is any.
    pub fn weakest_camper(&self) -> Option<Camper> {
        self.players.iter().filter_map(|player| player.holder.camper()).min()
    }

    /// Puts a player into their seat. Whoever had their colour takes the one that the seat had before.
    /// Panics if the seat is not in play.
    pub fn seat(&mut self, player: Player) {
        let freed_colour = self.player(player.seat).colour;
        for other in &mut self.players {
            if other.seat == player.seat {
                *other = player.clone();
            } else if other.colour == player.colour {
                other.colour = freed_colour;
            }
        }
    }
}
