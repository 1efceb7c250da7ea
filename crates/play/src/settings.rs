//! What a player can choose.

use tamarack_engine::{HomeRule, Hops, Level, Players, Rules, Seat};

use crate::colour::Colour;
use crate::json::json_object;
use crate::motion::Speed;
use crate::setup::{First, Friends};
use crate::text::notices::unexpected;
use crate::words::worded_enum;

worded_enum!(
    /// A thing that is off or on.
    Switch, "off or on", { Off = "off", On = "on" }
);

impl From<bool> for Switch {
    fn from(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }
}

worded_enum!(
    /// When tips are given: until a game has been finished, through the next game as well, or never.
    Tips, "first-game, on or off", { FirstGame = "first-game", On = "on", Off = "off" }
);

/// The stored choices.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each field is the setting of that name")]
pub struct Settings {
    pub level: Level,
    pub players: Players,
    pub friends: Friends,
    pub first: First,
    pub home: HomeRule,
    pub hops: Hops,
    /// Unset until chosen, so that the default can follow the system's wish for reduced motion.
    pub speed: Option<Speed>,
    pub colour: Colour,
    pub sound: Switch,
    pub tips: Tips,
}

json_object!(Settings {
    level: "level",
    players: "players",
    friends: "friends",
    first: "first",
    home: "home",
    hops: "hops",
    speed: "speed",
    colour: "colour",
    sound: "sound",
    tips: "tips",
});

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::default(),
            players: Players::Two,
            friends: Friends::default(),
            first: First::default(),
            home: HomeRule::default(),
            hops: Hops::default(),
            speed: None,
            colour: Colour::default(),
            sound: Switch::default(),
            tips: Tips::default(),
        }
    }
}

/// A value for one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant is the setting of that name")]
pub enum Choice {
    Level(Level),
    Players(Players),
    Friend(Seat, Switch),
    First(First),
    Home(HomeRule),
    Hops(Hops),
    Speed(Speed),
    Colour(Colour),
    Sound(Switch),
    Tips(Tips),
}

impl Choice {
    /// Whether it changes the seats or the rules, which a game under way cannot.
    pub fn waits_for_next_game(self) -> bool {
        matches!(self, Self::Players(_) | Self::Friend(..) | Self::First(_) | Self::Home(_) | Self::Hops(_))
    }

    /// Reads a setting as the markup and the address spell it. `None` if there is no such setting.
    pub fn parse(name: &str, value: &str) -> Option<Result<Self, String>> {
        let cause = |error: tamarack_engine::NotationError| error.to_string();
        Some(match name {
            "level" => value.parse().map(Self::Level).map_err(cause),
            "players" => parse_players(value).map(Self::Players),
            "first" => value.parse().map(Self::First),
            "home" => value.parse().map(Self::Home).map_err(cause),
            "hops" => value.parse().map(Self::Hops).map_err(cause),
            "speed" => value.parse().map(Self::Speed),
            "colour" => value.parse().map(Self::Colour),
            "sound" => value.parse().map(Self::Sound),
            _ => {
                let seat = *Seat::ALL.get(name.strip_prefix("friend-")?.parse::<usize>().ok()?)?;
                value.parse().map(|switch| Self::Friend(seat, switch))
            }
        })
    }
}

/// Reads the number of players of an ordinary game.
pub fn parse_players(text: &str) -> Result<Players, String> {
    let found = Players::ALL[1..].iter().find(|players| text.trim().parse() == Ok(players.count()));
    found.copied().ok_or_else(|| unexpected(text, "2, 3, 4 or 6"))
}

impl Settings {
    /// These settings, with one changed.
    #[must_use]
    pub fn with(mut self, choice: Choice) -> Self {
        match choice {
            Choice::Level(level) => self.level = level,
            Choice::Players(players) => self.players = players,
            Choice::Friend(seat, switch) => self.friends.set(seat, switch == Switch::On),
            Choice::First(first) => self.first = first,
            Choice::Home(home) => self.home = home,
            Choice::Hops(hops) => self.hops = hops,
            Choice::Speed(speed) => self.speed = Some(speed),
            Choice::Colour(colour) => self.colour = colour,
            Choice::Tips(tips) => self.tips = tips,
            Choice::Sound(sound) => self.sound = sound,
        }
        self
    }

    /// The rules of the next game.
    pub fn rules(&self) -> Rules {
        Rules { home: self.home, hops: self.hops }
    }
}
