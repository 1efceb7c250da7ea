//! Who holds each seat. Where their moves come from, and who is looking, is not the match's business.

use strum::VariantArray;
use tamarack_engine::{Camper, Players, Seat};

use crate::badge::Badge;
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
    /// The one that a person has chosen.
    pub badge: Option<Badge>,
}

/// A player for each seat in play, clockwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    size: Players,
    players: Vec<Player>,
    /// Whether each player holds two seats that face each other.
    has_two_colours_each: bool,
}

impl Seating {
    /// Seats whoever `holder_of` names, in the usual colours and without names.
    pub fn new(size: Players, holder_of: impl Fn(Seat) -> Holder) -> Self {
        let player = |&seat: &Seat| Player {
            seat,
            holder: holder_of(seat),
            name: None,
            colour: Colour::usual(seat),
            badge: None,
        };
        Self { size, players: size.seats().iter().map(player).collect(), has_two_colours_each: false }
    }

    /// `None` unless the players have the seats of a game, in order.
    pub fn of(players: Vec<Player>) -> Option<Self> {
        let has_their_seats = |size: &Players| players.iter().map(|player| &player.seat).eq(size.seats());
        let size = Players::ALL.into_iter().find(has_their_seats)?;
        Some(Self { size, players, has_two_colours_each: false })
    }

    /// Gives each of the first players the seat opposite too. It changes nothing unless four or six seats are in play.
    #[must_use]
    pub fn with_two_colours_each(mut self) -> Self {
        self.has_two_colours_each = matches!(self.size, Players::Four | Players::Six);
        for player in self.different_players().cloned().collect::<Vec<_>>() {
            self.seat(player);
        }
        self
    }

    /// Whether each player holds two seats that face each other.
    pub fn has_two_colours_each(&self) -> bool {
        self.has_two_colours_each
    }

    /// The first of the seats that this seat's player holds.
    pub fn first_seat(&self, seat: Seat) -> Seat {
        if self.has_two_colours_each { seat.min(seat.opposite()) } else { seat }
    }

    /// Everybody once, however many seats they hold.
    pub fn different_players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| self.first_seat(player.seat) == player.seat)
    }

    /// The badge that a person has chosen, or else one that nobody here has.
    pub fn badge_of(&self, seat: Seat) -> Badge {
        let seat = self.first_seat(seat);
        let mut free = Badge::VARIANTS.to_vec();
        free.retain(|&badge| self.players.iter().all(|player| player.badge != Some(badge)));
        for player in self.players.iter().filter(|player| player.badge.is_none()) {
            let usual = Badge::VARIANTS[player.seat.index()];
            // The last badges are no seat's own, so taking one of those robs nobody.
            let badge = free.remove(free.iter().position(|&badge| badge == usual).unwrap_or(free.len() - 1));
            if player.seat == seat {
                return badge;
            }
        }
        self.player(seat).badge.expect("those without one were dealt one")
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

    /// Puts a player into their seat, or with two colours each into both. Whoever had their colour takes the one that
    /// the seat had before. Panics if the seat is not in play.
    pub fn seat(&mut self, player: Player) {
        let freed_colour = self.player(player.seat).colour;
        for other in &mut self.players {
            if other.seat == player.seat {
                *other = player.clone();
                continue;
            }
            if other.colour == player.colour {
                other.colour = freed_colour;
            }
            if self.has_two_colours_each && other.seat == player.seat.opposite() {
                *other = Player { seat: other.seat, colour: other.colour, ..player.clone() };
            }
        }
    }
}
