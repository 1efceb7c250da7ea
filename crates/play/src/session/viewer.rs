//! Who is looking, and what they call the players.

use tamarack_engine::{Camper, Seat};
use tamarack_table::{Colour, Player, Seating};

use crate::say;
use crate::words::{Argument, Message};

/// Whoever is at this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewer {
    /// The seats that are played from here. Friends at one device have several, and a spectator has none.
    pub seats: Vec<Seat>,
    /// The seat from whose side the board is shown, and whose result is the player's.
    pub side: Seat,
}

impl Viewer {
    pub fn in_seat(seat: Seat) -> Self {
        Self { seats: vec![seat], side: seat }
    }

    /// The one person who has this seat, and with two colours each the seat opposite too.
    pub fn of_player(seating: &Seating, seat: Seat) -> Self {
        let is_own = |&other: &Seat| seating.first_seat(other) == seating.first_seat(seat);
        Self { seats: seating.size().seats().iter().copied().filter(is_own).collect(), side: seat }
    }

    /// Every person is at this device, and it shows the side of the first.
    pub fn of_everybody(seating: &Seating) -> Self {
        let seats: Vec<Seat> = seating.people().collect();
        Self { side: seats.first().copied().unwrap_or_default(), seats }
    }

    pub fn holds(&self, seat: Seat) -> bool {
        self.seats.contains(&seat)
    }

    /// Whether several seats are played from here.
    pub fn is_shared(&self) -> bool {
        self.seats.len() > 1
    }
}

/// The players, as a viewer knows them.
#[derive(Clone, Copy)]
pub struct Company<'a> {
    pub seating: &'a Seating,
    pub viewer: &'a Viewer,
}

impl Company<'_> {
    /// "You", or the player's name.
    pub fn name_of(self, seat: Seat) -> Message {
        say!("player").about(self, seat)
    }

    /// Whether the seat is called "you". Among friends at one device, none is.
    pub fn is_you(self, seat: Seat) -> bool {
        self.viewer.holds(seat) && !self.has_friends_here()
    }

    /// Whether several people share the device. One person who plays two colours does not.
    pub fn has_friends_here(self) -> bool {
        let side = self.seating.first_seat(self.viewer.side);
        self.viewer.seats.iter().any(|&seat| self.seating.first_seat(seat) != side)
    }

    fn own_name(self, seat: Seat) -> Argument {
        let player = self.seating.player(self.seating.first_seat(seat));
        if let Some(name) = &player.name {
            return name.as_str().into();
        }
        match (player.holder.camper(), kin_number(self.seating, seat)) {
            (None, _) => colour_name(player.colour).into(),
            (Some(_), Some(number)) => say!("kin-name", number = number).into(),
            (Some(camper), None) => animal_name(camper).into(),
        }
    }
}

/// The first camper of each kind at a table goes by its animal. The others are its kin, who are numbered from 1, and
/// each number has a name and a look of its own.
pub fn kin_number(seating: &Seating, seat: Seat) -> Option<usize> {
    let campers: Vec<&Player> = seating.different_players().filter(|player| player.holder.camper().is_some()).collect();
    let is_kin =
        |player: &&&Player| campers.iter().any(|other| other.holder == player.holder && other.seat < player.seat);
    let place = campers.iter().filter(is_kin).position(|player| player.seat == seating.first_seat(seat))?;
    Some(place + 1)
}

impl Message {
    /// Gives a message about a player `$name`, their marbles' `$colour`, and whether they are `$you`.
    #[must_use]
    pub fn about(self, company: Company, seat: Seat) -> Self {
        let player = company.seating.player(seat);
        self.with("name", company.own_name(seat)).with("colour", player.colour.word()).with("you", company.is_you(seat))
    }
}

pub fn colour_name(colour: Colour) -> Message {
    say!("colour", colour = colour.word())
}

pub fn animal_name(camper: Camper) -> Message {
    say!("camper-name", number = u32::from(camper.number()))
}

/// Easy, Medium or Hard for those three, and any other camper by its name.
pub fn level_name(camper: Camper) -> Message {
    say!("level-name", level = camper.level().map(|level| level.to_string()), name = animal_name(camper))
}
