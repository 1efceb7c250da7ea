//! What a player can choose. A setting that is also a parameter of the address is stored with the same values, except
//! that a switch such as `keepOut` is `true` or `false`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::{EnumString, IntoStaticStr, VariantArray};
use tamarack_engine::{Camper, HomeRule, Hops, Level, Marbles, Players, Rules, Seat};
use tamarack_table::{Badge, Colour, Event, Holder, LONGEST_HEAD_START, Match, Name, Seating, Variant};

use super::format::{Damage, Kind, Stored, read_fields};
use super::named_game::NamedGame;
use super::save_format::JsonSeating;
use super::table_plan::TablePlan;
use crate::board::motion::Speed;

pub(super) const SETTINGS: &str = "settings";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Switch {
    Off,
    On,
}

/// Who opens: seat 0, or the next seat clockwise.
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

/// Whom Play seats beside the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rivals {
    /// The chosen camper and its kin.
    Campers,
    /// Campers who were chosen one by one.
    Mixed,
    /// Those of the table.
    Friends,
}

/// A missing field takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    #[serde(rename = "level")]
    pub camper: Camper,
    pub players: Players,
    pub rivals: Rivals,
    pub first: First,
    pub home: HomeRule,
    pub hops: Hops,
    /// Unset until chosen, so that the default can follow the system's wish for reduced motion.
    pub speed: Option<Speed>,
    pub colour: Colour,
    pub badge: Option<Badge>,
    pub sound: Switch,
    pub tips: Tips,
    /// A plain backdrop, bold marks and bigger symbols.
    pub easy_to_see: bool,
    /// Whether campers make remarks.
    pub remarks: bool,
    /// Whether the phrases of the others at an online table are shown.
    pub phrases: bool,
    /// Whether the board turns to whichever friend is on turn.
    pub turns_board: bool,
    /// What the player is called in games by link and online, as they typed it.
    pub name: String,
    /// Unset until somebody changes it. It is remembered while the player plays campers.
    pub table: Option<TablePlan>,
    /// The player and campers who were chosen one by one.
    pub mixed: Option<TablePlan>,
    pub marbles: Marbles,
    pub keep_out: bool,
    pub teams: bool,
    /// Whether one player holds both seats of each team.
    pub two_colours_each: bool,
    /// In moves.
    pub head_start: u8,
    /// Whose it is at the table.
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
            rivals: Rivals::Campers,
            first: First::You,
            home: HomeRule::default(),
            hops: Hops::default(),
            speed: None,
            colour: Colour::default(),
            badge: None,
            sound: Switch::Off,
            tips: Tips::FirstGame,
            easy_to_see: false,
            remarks: true,
            phrases: true,
            turns_board: false,
            name: String::new(),
            table: None,
            mixed: None,
            marbles: Marbles::Ten,
            keep_out: false,
            teams: false,
            two_colours_each: false,
            head_start: 0,
            head_start_for: Seat::default(),
            chain_marks: true,
            language: None,
        }
    }
}

/// A value for one setting.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Camper(Camper),
    Players(Players),
    /// The next game is against this camper. The friends' table is remembered as it is.
    Rival(Camper),
    /// Who sits where in the next game.
    Lineup(TablePlan),
    Game(NamedGame),
    First(First),
    Home(HomeRule),
    Hops(Hops),
    Marbles(Marbles),
    KeepOut(bool),
    Teams(bool),
    TwoColoursEach(bool),
    HeadStart(u8),
    HeadStartFor(Seat),
    ChainMarks(bool),
    Speed(Speed),
    Colour(Colour),
    Sound(Switch),
    Tips(Tips),
    EasyToSee(bool),
    Remarks(bool),
    Phrases(bool),
    Badge(Badge),
    TurnsBoard(bool),
    Name(String),
    Language(String),
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Camper(camper) => self.set_camper(camper),
            Setting::Players(players) => self.set_players(players),
            Setting::Rival(camper) => {
                self.rivals = Rivals::Campers;
                self.camper = camper;
            }
            Setting::Lineup(lineup) => self.set_lineup(lineup),
            Setting::Game(game) => self.set_game(game),
            Setting::First(first) => self.first = first,
            Setting::Home(home) => self.home = home,
            Setting::Hops(hops) => self.hops = hops,
            Setting::Marbles(marbles) => self.marbles = marbles,
            Setting::KeepOut(is_on) => self.keep_out = is_on,
            Setting::Teams(is_on) => self.teams = is_on,
            Setting::TwoColoursEach(is_on) => self.two_colours_each = is_on,
            Setting::HeadStart(moves) => self.head_start = moves,
            Setting::HeadStartFor(seat) => self.head_start_for = seat,
            Setting::ChainMarks(is_on) => self.chain_marks = is_on,
            Setting::Speed(speed) => self.speed = Some(speed),
            Setting::Colour(colour) => self.colour = colour,
            Setting::Sound(sound) => self.sound = sound,
            Setting::Tips(tips) => self.tips = tips,
            Setting::EasyToSee(is_on) => self.easy_to_see = is_on,
            Setting::Remarks(is_on) => self.remarks = is_on,
            Setting::Phrases(is_on) => self.phrases = is_on,
            Setting::Badge(badge) => self.badge = Some(badge),
            Setting::TurnsBoard(is_on) => self.turns_board = is_on,
            Setting::Name(name) => self.name = Name::allowed_part(&name),
            Setting::Language(code) => self.language = Some(code),
        }
    }

    /// Whether this is the value that is chosen.
    pub fn has(&self, setting: &Setting) -> bool {
        let mut changed = self.clone();
        changed.set(setting.clone());
        changed == *self
    }

    /// All the rules that are chosen, whether or not they suit the players.
    pub fn variant(&self) -> Variant {
        let rules =
            Rules { home: self.home, hops: self.hops, keep_out: self.keep_out, teams: self.teams, places: false };
        Variant { rules, marbles: self.marbles }
    }

    /// The game that Play would begin, if its rules have a name.
    pub fn named_game(&self) -> Option<NamedGame> {
        let as_played = |settings: &Self| {
            (settings.players, settings.variant().suited_to(settings.players), settings.has_two_colours_each())
        };
        NamedGame::VARIANTS.iter().copied().find(|&game| {
            let mut chosen = self.clone();
            chosen.set_game(game);
            as_played(&chosen) == as_played(self)
        })
    }

    /// Sets its rules, and a number of players that suits them. How to win, and help for mixed ages, stay as they are.
    fn set_game(&mut self, game: NamedGame) {
        self.marbles = game.marbles();
        self.hops = game.hops();
        self.keep_out = false;
        self.teams = game.has_teams();
        self.two_colours_each = game == NamedGame::TwoColoursEach;
        if !self.variant().conflicts(self.players).is_empty() {
            self.set_players(if self.teams { Players::Four } else { Players::Two });
        }
    }

    /// The match that Play begins.
    pub fn next_match(&self) -> Match {
        let opener = match self.first {
            First::You => Seat::default(),
            First::Camper => self.players.after(Seat::default()),
        };
        self.new_match(opener, self.seating(), self.favoured())
    }

    /// A match under these rules. If they have a head start, `favoured` gets it.
    pub fn new_match(&self, opener: Seat, seating: Seating, favoured: Seat) -> Match {
        let mut table = Match::new(self.variant(), opener, seating);
        if self.head_start > 0 {
            let head_start = Event::GiveHeadStart { seat: favoured, moves: self.head_start };
            table.apply(head_start).expect("the settings' head start is checked as it is chosen or read");
        }
        table
    }
}

impl Stored for Settings {
    const KIND: Kind = Kind::Settings;
    const VERSION: u64 = 2;

    fn read(version: u64, value: &Value) -> Result<Self, Damage> {
        if version == 1 {
            return migrate_from_version_1(value);
        }
        let settings: Self = read_fields(value, &[])?;
        if settings.players == Players::Solo {
            return Err(Damage::in_field("players"));
        }
        if settings.head_start > LONGEST_HEAD_START {
            return Err(Damage::in_field("headStart"));
        }
        if settings.table.as_ref().is_some_and(|table| !table.is_sound()) {
            return Err(Damage::in_field("table"));
        }
        if settings.mixed.as_ref().is_some_and(|mixed| !mixed.is_sound()) {
            return Err(Damage::in_field("mixed"));
        }
        Ok(settings)
    }
}

/// Version 1 had a list of the friends' seats beside the table, which it spelled as a save's seating.
fn migrate_from_version_1(old: &Value) -> Result<Settings, Damage> {
    #[derive(Deserialize)]
    struct Version1 {
        #[serde(default)]
        friends: Vec<Seat>,
        table: Option<JsonSeating>,
    }
    let Version1 { friends, table } = read_fields(old, &[])?;
    let mut new = old.clone();
    if let Some(table) = table {
        let (seating, _) = table.read().ok_or(Damage::in_field("table"))?;
        new["table"] = json!(TablePlan::of(&seating));
    }
    let mut settings = Settings::read(2, &new)?;
    let is_person = |seat| seat == Seat::default() || friends.contains(&seat);
    let camper = Holder::Camper(settings.camper);
    let seating = settings
        .with_own_looks(Seating::new(settings.players, |seat| if is_person(seat) { Holder::Person } else { camper }));
    if seating.people().count() > 1 {
        settings.rivals = Rivals::Friends;
        settings.table.get_or_insert_with(|| TablePlan::of(&seating));
    }
    Ok(settings)
}
