//! Who sits at this device: the table that is set in the set-up. No change to it forgets anything.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tamarack_engine::{Camper, Players, Seat};
use tamarack_table::{Badge, Colour, Holder, Name, Player, Seating};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Chair {
    /// `None` for a person.
    pub camper: Option<Camper>,
    pub colour: Colour,
    /// The person's.
    #[serde(skip_serializing_if = "Option::is_none")]
    badge: Option<Badge>,
    /// As they were typed. A person's name waits while a camper has the chair, and the other way round.
    person_name: String,
    camper_name: String,
}

impl Chair {
    fn new(camper: Option<Camper>, colour: Colour) -> Self {
        Self { camper, colour, badge: None, person_name: String::new(), camper_name: String::new() }
    }

    pub fn name(&self) -> &str {
        if self.camper.is_some() { &self.camper_name } else { &self.person_name }
    }

    fn rename(&mut self, name: &str) {
        let own_name = if self.camper.is_some() { &mut self.camper_name } else { &mut self.person_name };
        *own_name = Name::allowed_part(name);
    }
}

/// A chair that a smaller table has no room for, and its place among the chairs when it left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PutAway {
    place: usize,
    chair: Chair,
}

/// At least one chair is a person's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TablePlan {
    /// One for each seat in play, clockwise.
    chairs: Vec<Chair>,
    /// The last to leave is the first to come back.
    put_away: Vec<PutAway>,
}

impl TablePlan {
    pub fn of(seating: &Seating) -> Self {
        let chair = |player: &Player| {
            let mut chair = Chair::new(player.holder.camper(), player.colour);
            chair.badge = player.badge;
            chair.rename(player.name.as_ref().map_or("", Name::as_str));
            chair
        };
        Self { chairs: seating.players().iter().map(chair).collect(), put_away: Vec::new() }
    }

    /// Whether a stored plan can be played.
    pub(super) fn is_sound(&self) -> bool {
        let has_size = Players::ALL[1..].iter().any(|size| size.count() == self.chairs.len());
        has_size && self.people() > 0 && self.chairs.len() + self.put_away.len() <= Seat::ALL.len()
    }

    pub fn size(&self) -> Players {
        Players::ALL.into_iter().find(|size| size.count() == self.chairs.len()).expect("a plan seats a game")
    }

    pub fn people(&self) -> usize {
        self.chairs.iter().filter(|chair| chair.camper.is_none()).count()
    }

    pub fn seating(&self) -> Seating {
        let player = |(&seat, chair): (&Seat, &Chair)| Player {
            seat,
            holder: chair.camper.map_or(Holder::Person, Holder::Camper),
            name: Name::new(chair.name()),
            colour: chair.colour,
            badge: chair.badge.filter(|_| chair.camper.is_none()),
        };
        Seating::of(self.size().seats().iter().zip(&self.chairs).map(player).collect()).expect("a plan seats a game")
    }

    /// With two colours each, one of two chairs that face each other plays both: a person, or else the first.
    pub fn chair_for_pair(&self, seat: Seat) -> Seat {
        let pair = [seat.min(seat.opposite()), seat.max(seat.opposite())];
        let has_person = |&seat: &Seat| self.chair(seat).is_some_and(|chair| chair.camper.is_none());
        pair.into_iter().find(has_person).unwrap_or(pair[0])
    }

    /// Each seat has the player of its pair, in its own colour.
    pub(super) fn seating_by_pairs(&self) -> Seating {
        let chairs = self.seating();
        let player = |own: &Player| Player {
            seat: own.seat,
            colour: own.colour,
            ..chairs.player(self.chair_for_pair(own.seat)).clone()
        };
        Seating::of(chairs.players().iter().map(player).collect()).expect("a plan seats a game")
    }

    /// Takes over the holders and colours of a seating of its own size. People's names stay, behind any camper.
    pub(super) fn seat_all(&mut self, seating: &Seating) {
        for (chair, player) in self.chairs.iter_mut().zip(seating.players()) {
            chair.camper = player.holder.camper();
            chair.colour = player.colour;
            if chair.camper.is_some() {
                chair.rename(player.name.as_ref().map_or("", Name::as_str));
            } else {
                chair.badge = player.badge;
            }
        }
    }

    pub(super) fn replace_campers(&mut self, camper: Camper) {
        for chair in self.chairs.iter_mut().filter(|chair| chair.camper.is_some()) {
            chair.camper = Some(camper);
        }
    }

    fn place_of(&self, seat: Seat) -> Option<usize> {
        self.size().seats().iter().position(|&known| known == seat)
    }

    pub fn chair(&self, seat: Seat) -> Option<&Chair> {
        Some(&self.chairs[self.place_of(seat)?])
    }

    /// Campers leave before people, from the last seat on. `camper` takes any chair that is new.
    pub fn resize(&mut self, size: Players, camper: Camper) {
        while self.chairs.len() > size.count() {
            let last_camper = self.chairs.iter().rposition(|chair| chair.camper.is_some());
            let place = last_camper.unwrap_or(self.chairs.len() - 1);
            self.put_away.push(PutAway { place, chair: self.chairs.remove(place) });
        }
        while self.chairs.len() < size.count() {
            let next = self.chairs.len();
            let new = || PutAway { place: next, chair: Chair::new(Some(camper), Colour::usual(size.seats()[next])) };
            let PutAway { place, mut chair } = self.put_away.pop().unwrap_or_else(new);
            let usual = size.seats().iter().map(|&seat| Colour::usual(seat));
            let mut colours = [chair.colour].into_iter().chain(usual).chain(Colour::VARIANTS.iter().copied());
            let is_free = |colour: &Colour| self.chairs.iter().all(|other| other.colour != *colour);
            chair.colour = colours.find(is_free).expect("there is a colour for each seat");
            self.chairs.insert(place.min(next), chair);
        }
    }

    /// Gives the seat to a camper, or with `None` to a person. The last person cannot leave.
    pub fn set_holder(&mut self, seat: Seat, camper: Option<Camper>) {
        if let Some(place) = self.place_of(seat)
            && (camper.is_none() || self.chairs[place].camper.is_some() || self.people() > 1)
        {
            self.chairs[place].camper = camper;
        }
    }

    pub fn rename(&mut self, seat: Seat, name: &str) {
        if let Some(place) = self.place_of(seat) {
            self.chairs[place].rename(name);
        }
    }

    /// Whoever had the badge gets another.
    pub fn set_badge(&mut self, seat: Seat, badge: Badge) {
        let Some(place) = self.place_of(seat) else { return };
        for chair in self.chairs.iter_mut().filter(|chair| chair.camper.is_none() && chair.badge == Some(badge)) {
            chair.badge = None;
        }
        self.chairs[place].badge = Some(badge);
    }

    /// Whoever had the colour takes the seat's old one.
    pub fn set_colour(&mut self, seat: Seat, colour: Colour) {
        let Some(place) = self.place_of(seat) else { return };
        let freed = self.chairs[place].colour;
        if let Some(other) = self.chairs.iter_mut().find(|chair| chair.colour == colour) {
            other.colour = freed;
        }
        self.chairs[place].colour = colour;
    }
}
