//! What a player can choose.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use tamarack_engine::{Camper, HomeRule, Hops, Level, Marbles, Players, Record, Rules, Seat};

use super::format::{Damage, Kind, Stored};
use crate::board::motion::Speed;
use crate::table::house::{HeadStart, LONGEST_HEAD_START, Variant};
use crate::table::{Colour, Controller, Seating};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Switch {
    Off,
    On,
}

/// Who opens: the owner, or the next seat clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum First {
    You,
    Camper,
}

/// When tips are given: until a game has been finished, through the next game as well, or never.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tips {
    FirstGame,
    On,
    Off,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    #[serde(rename = "level")]
    pub camper: Camper,
    pub players: Players,
    /// The seats, other than the owner's, that people take.
    pub friends: Vec<Seat>,
    pub first: First,
    pub home: HomeRule,
    pub hops: Hops,
    /// Unset until chosen, so that the default can follow the system's wish for reduced motion.
    pub speed: Option<Speed>,
    pub colour: Colour,
    pub sound: Switch,
    pub tips: Tips,
    /// A plain backdrop, bold marks and bigger symbols.
    pub easy_to_see: bool,
    /// Whether campers make remarks.
    pub remarks: bool,
    /// Whether the board turns to whichever friend is on turn.
    pub turns_board: bool,
    /// What the owner is called in games by link.
    pub name: String,
    /// The table that was last set.
    pub table: Option<Seating>,
    pub marbles: Marbles,
    pub keep_out: bool,
    pub teams: bool,
    /// In moves, and whose it is among friends.
    pub head_start: u8,
    pub head_start_for: Seat,
    pub chain_marks: bool,
    /// Its code, once one has been picked. `www/words.js` reads it.
    pub language: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            camper: Level::default().into(),
            players: Players::Two,
            friends: Vec::new(),
            first: First::You,
            home: HomeRule::default(),
            hops: Hops::default(),
            marbles: Marbles::Ten,
            keep_out: false,
            teams: false,
            head_start: 0,
            head_start_for: Seat::default(),
            chain_marks: true,
            language: None,
            speed: None,
            colour: Colour::default(),
            sound: Switch::Off,
            tips: Tips::FirstGame,
            easy_to_see: false,
            remarks: true,
            turns_board: false,
            name: String::new(),
            table: None,
        }
    }
}

impl Stored for Settings {
    const KIND: Kind = Kind::Settings;

    fn check(&self) -> Result<(), Damage> {
        let fits = |table: &Seating| table.size().is_some_and(|players| players > Players::Solo && table.fits(players));
        match self.players {
            Players::Solo => Err(Damage::Field("players".to_owned())),
            _ if self.head_start > LONGEST_HEAD_START => Err(Damage::Field("headStart".to_owned())),
            _ if !self.table.iter().all(fits) => Err(Damage::Field("table".to_owned())),
            _ => Ok(()),
        }
    }
}

/// A value for one setting.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Camper(Camper),
    Players(Players),
    /// Gives the seat to a friend, or back to a camper.
    Friend(Seat),
    First(First),
    Home(HomeRule),
    Hops(Hops),
    Marbles(Marbles),
    KeepOut(bool),
    Teams(bool),
    HeadStart(u8),
    HeadStartFor(Seat),
    Speed(Speed),
    Colour(Colour),
    Sound(Switch),
    Tips(Tips),
    /// These four are switched over.
    ChainMarks,
    EasyToSee,
    Remarks,
    TurnsBoard,
    Name(String),
    Language(String),
    Table(Seating),
}

impl Setting {
    /// Whether it changes the seats or the rules, which a game under way cannot.
    pub fn waits_for_next_game(&self) -> bool {
        matches!(
            self,
            Self::Players(_)
                | Self::Friend(_)
                | Self::First(_)
                | Self::Home(_)
                | Self::Hops(_)
                | Self::Marbles(_)
                | Self::KeepOut(_)
                | Self::Teams(_)
                | Self::HeadStart(_)
        )
    }
}

impl Settings {
    #[must_use]
    pub fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Camper(camper) => self.camper = camper,
            Setting::Players(players) => self.players = players,
            Setting::Friend(seat) if self.friends.contains(&seat) => self.friends.retain(|&friend| friend != seat),
            Setting::Friend(seat) => self.friends.push(seat),
            Setting::First(first) => self.first = first,
            Setting::Home(home) => self.home = home,
            Setting::Hops(hops) => self.hops = hops,
            Setting::Marbles(marbles) => self.marbles = marbles,
            Setting::KeepOut(is_on) => self.keep_out = is_on,
            Setting::Teams(is_on) => self.teams = is_on,
            Setting::HeadStart(moves) => self.head_start = moves,
            Setting::HeadStartFor(seat) => self.head_start_for = seat,
            Setting::ChainMarks => self.chain_marks ^= true,
            Setting::Speed(speed) => self.speed = Some(speed),
            Setting::Colour(colour) => self.colour = colour,
            Setting::Sound(sound) => self.sound = sound,
            Setting::Tips(tips) => self.tips = tips,
            Setting::EasyToSee => self.easy_to_see ^= true,
            Setting::Remarks => self.remarks ^= true,
            Setting::TurnsBoard => self.turns_board ^= true,
            Setting::Language(code) => self.language = Some(code),
            Setting::Name(name) => self.name = name,
            Setting::Table(table) => self.table = Some(table),
        }
        self
    }

    /// Whether this is the value that is chosen.
    pub fn has(&self, setting: &Setting) -> bool {
        match setting {
            Setting::Friend(seat) => self.friends.contains(seat),
            Setting::EasyToSee => self.easy_to_see,
            Setting::Remarks => self.remarks,
            Setting::ChainMarks => self.chain_marks,
            Setting::KeepOut(_) => self.keep_out,
            Setting::Teams(_) => self.teams,
            Setting::TurnsBoard => self.turns_board,
            _ => self.clone().with(setting.clone()) == *self,
        }
    }

    /// All that is chosen, whether or not it suits the players.
    pub fn variant(&self) -> Variant {
        let rules =
            Rules { home: self.home, hops: self.hops, places: false, keep_out: self.keep_out, teams: self.teams };
        Variant { rules, marbles: self.marbles }
    }

    /// The head start of a new game with this seating. Away from the table that was set, it is the owner's.
    pub fn head_start(&self, seating: &Seating) -> Option<HeadStart> {
        let seat = Some(self.head_start_for)
            .filter(|&seat| seating.is_set && seating.is_person(seat))
            .unwrap_or(seating.owner);
        (self.head_start > 0).then(|| HeadStart { seat, moves: self.head_start, made: Vec::new() })
    }

    /// The start of the next game.
    pub fn opening(&self) -> Record {
        let owner = Seat::default();
        self.variant()
            .suited_to(self.players)
            .0
            .opening(self.players, if self.first == First::You { owner } else { self.players.after(owner) })
    }

    /// The table that was last set, or else one for the owner and a friend.
    pub fn table(&self) -> Seating {
        let mut first = Seating { is_set: true, ..Seating::new(Players::Two, Seat::default(), |_| Controller::Person) };
        first.deal_colours(self.colour);
        self.table.clone().unwrap_or(first)
    }

    /// Who would sit at a game of `players`.
    pub fn seating(&self, players: Players) -> Seating {
        let other =
            |seat| if self.friends.contains(&seat) { Controller::Person } else { Controller::Camper(self.camper) };
        let mut seating = Seating::new(players, Seat::default(), other);
        seating.deal_colours(self.colour);
        seating
    }
}
