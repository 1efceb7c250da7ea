//! Who sits where.

use serde::{Deserialize, Serialize};
use tamarack_engine::{Camper, Players, Seat};

use super::colour::Colour;

/// The most characters in a name.
pub const LONGEST_NAME: usize = 20;

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Controller {
    /// Somebody at this device.
    Person,
    Camper(Camper),
    /// A friend whose moves arrive by link.
    Remote,
}

impl Controller {
    pub fn camper(self) -> Option<Camper> {
        if let Self::Camper(camper) = self { Some(camper) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub controller: Controller,
    /// Without one, the player goes by their colour, and a camper by its kind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub colour: Colour,
}

impl Player {
    pub fn given_name(&self) -> Option<&str> {
        self.name.as_deref().map(str::trim).filter(|name| !name.is_empty())
    }

    /// Takes any script, but nothing that would break a line or turn the text around it.
    pub fn rename(&mut self, name: &str) {
        let is_harmless =
            |&c: &char| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        self.name = Some(name.chars().filter(is_harmless).take(LONGEST_NAME).collect())
            .filter(|name: &String| !name.is_empty());
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Seating {
    /// The seat of the device's owner, whose results are counted and from whose side the board is shown.
    pub owner: Seat,
    /// One for each seat in play, clockwise.
    pub players: Vec<Player>,
    /// Whether it was set seat by seat, so that its colours stay.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_set: bool,
}

impl Seating {
    /// The owner, and whoever `others` puts in each other seat, in the usual colours.
    pub fn new(players: Players, owner: Seat, others: impl Fn(Seat) -> Controller) -> Self {
        let player = |&seat: &Seat| {
            let controller = if seat == owner { Controller::Person } else { others(seat) };
            Player { seat, controller, name: None, colour: Colour::usual(seat) }
        };
        Self { owner, players: players.seats().iter().map(player).collect(), is_set: false }
    }

    /// Whether it seats exactly these players, with the owner among them.
    pub fn fits(&self, players: Players) -> bool {
        let has_short_names =
            self.players.iter().flat_map(|player| &player.name).all(|name| name.chars().count() <= LONGEST_NAME);
        has_short_names
            && self.players.iter().map(|player| &player.seat).eq(players.seats())
            && self.is_person(self.owner)
    }

    /// The player of a seat that is in play.
    pub fn player(&self, seat: Seat) -> &Player {
        self.players.iter().find(|player| player.seat == seat).expect("the seating fits its game")
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.people().any(|person| person == seat)
    }

    /// The seats of those who are at this device.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.players.iter().filter(|player| player.controller == Controller::Person).map(|player| player.seat)
    }

    /// Whether several people share the device.
    pub fn has_friends(&self) -> bool {
        self.people().count() > 1
    }

    /// Whether the seat is called "you". Among friends, nobody is.
    pub fn is_you(&self, seat: Seat) -> bool {
        seat == self.owner && !self.has_friends()
    }

    pub fn camper_at(&self, seat: Seat) -> Option<Camper> {
        self.player(seat).controller.camper()
    }

    /// The weakest camper at the table.
    pub fn camper(&self) -> Option<Camper> {
        self.players.iter().filter_map(|player| player.controller.camper()).min()
    }

    pub fn size(&self) -> Option<Players> {
        Players::ALL.into_iter().find(|players| players.count() == self.players.len())
    }

    /// Changes one player. Whoever had their new colour takes their old one, and the last person cannot leave.
    pub fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Player)) {
        let mut players = self.players.clone();
        let Some(player) = players.iter_mut().find(|player| player.seat == seat) else { return };
        let old = player.colour;
        change(player);
        let new = player.colour;
        players
            .iter_mut()
            .filter(|other| other.seat != seat && other.colour == new)
            .for_each(|other| other.colour = old);
        let is_person = |player: &&Player| player.controller == Controller::Person;
        if let Some(owner) = players.iter().filter(is_person).min_by_key(|player| player.seat != self.owner) {
            (self.owner, self.players) = (owner.seat, players);
        }
    }

    /// The same company at a table of another size, people first. `camper` takes any seats that are left.
    #[must_use]
    pub fn resized(&self, players: Players, camper: Camper) -> Self {
        let mut company = self.players.clone();
        company.sort_by_cached_key(|player| u64::from(player.controller != Controller::Person));
        let mut new =
            Self { is_set: self.is_set, ..Self::new(players, Seat::default(), |_| Controller::Camper(camper)) };
        for (&seat, player) in players.seats().iter().zip(company) {
            new.change(seat, |place| *place = Player { seat, ..player });
        }
        new
    }

    /// Gives `camper` every seat that nobody at this device has.
    pub fn seat_camper(&mut self, camper: Camper) {
        for player in self.players.iter_mut().filter(|player| player.controller != Controller::Person) {
            player.controller = Controller::Camper(camper);
        }
    }

    /// Gives the owner `colour`. The seat that usually has it takes the owner's.
    pub fn deal_colours(&mut self, colour: Colour) {
        for player in &mut self.players {
            player.colour = match Colour::usual(player.seat) {
                _ if player.seat == self.owner => colour,
                usual if usual == colour => Colour::usual(self.owner),
                usual => usual,
            };
        }
    }
}
