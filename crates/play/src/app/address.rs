//! The parameters of the page's address.

use std::str::FromStr;

use tamarack_engine::{Conflict, Level, Marbles, Players, Record, excerpt};

use crate::board::motion::Speed;
use crate::modes::puzzles::PuzzleId;
use crate::profile::settings::{Setting, Settings, Switch};
use crate::table::house::Variant;
use crate::table::notation::{self, GameFault};

/// What the address asks for.
#[derive(Clone, Debug, Default)]
pub struct Address {
    /// The game to start at once, over the default settings.
    pub settings: Option<Settings>,
    /// A game to play on from.
    pub game: Option<Record>,
    pub puzzle: Option<Wish>,
    /// The speed for this visit.
    pub speed: Option<Speed>,
    /// The seed of the first game.
    pub seed: Option<u64>,
    pub hides_fullscreen: bool,
    pub hides_share: bool,
    /// The codes that `lang` can have. The page has acted on it already.
    pub languages: Vec<String>,
    /// Whether it has one of them, which outweighs the stored language. A portal's default does not.
    pub names_language: bool,
    /// Where shared links point, in place of the page's own address.
    pub link_base: Option<String>,
    pub ignored: Vec<Ignored>,
}

/// The puzzle that it asks for.
#[derive(Clone, Copy, Debug)]
pub enum Wish {
    Daily,
    Puzzle(PuzzleId),
}

/// A parameter with a bad value.
#[derive(Clone, Debug, PartialEq)]
pub enum Ignored {
    Value {
        name: String,
        text: String,
    },
    Game(GameFault),
    /// This parameter does not suit the players.
    Conflict(Conflict),
}

fn parse<T: FromStr>(text: &str) -> Option<T> {
    text.trim().to_ascii_lowercase().parse().ok()
}

/// An address on the web that a fragment can follow.
fn web_address(text: &str) -> Option<&str> {
    let text = text.trim();
    let (scheme, rest) = text.split_once(':')?;
    let is_web = scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("http");
    let has_host = rest.strip_prefix("//")?.starts_with(|c| !matches!(c, '/' | '?' | ':'));
    (is_web && has_host && rest.bytes().all(|byte| byte > b' ' && byte != b'#')).then_some(text)
}

impl Address {
    /// Reads the address over a portal's defaults, which start no game. Returns the settings that those amount to as well.
    pub fn read(
        parameters: &[(String, String)],
        defaults: &[(String, String)],
        languages: &[(String, String)],
    ) -> (Self, Settings) {
        let languages = languages.iter().map(|(code, _)| code.clone()).collect();
        let mut address = Self { languages, ..Self::default() }.with(defaults, &Settings::default());
        let settings = if address.game.is_some() { address.settings.clone() } else { address.settings.take() };
        let settings = Settings { speed: address.speed.take(), ..settings.unwrap_or_default() };
        let mut address = Self { names_language: false, ..address }.with(parameters, &settings);
        let players = address.game.as_ref().map(|game| game.start.players());
        let conflicts =
            address.settings.iter().flat_map(|chosen| chosen.variant().suited_to(players.unwrap_or(chosen.players)).1);
        address.ignored.extend(conflicts.map(Ignored::Conflict));
        (address, settings)
    }

    fn with(mut self, parameters: &[(String, String)], defaults: &Settings) -> Self {
        for (name, text) in parameters {
            if self.take(name, text, defaults).is_none() {
                self.ignored.push(Ignored::Value { name: name.clone(), text: excerpt(text) });
            }
        }
        // The game is read last, because the rules apply to it wherever they stand.
        for (_, text) in parameters.iter().filter(|(name, _)| name == "game") {
            let settings = self.settings.clone().unwrap_or_else(|| defaults.clone());
            let (variant, add) = (settings.variant(), |game: Record| {
                let mut own = Variant::of(&game.first_game());
                own.rules.keep_out |= settings.keep_out;
                own.rules.teams |= settings.teams && !own.rules.places;
                own.suited_to(game.start.players()).0.game(game.start, game.moves)
            });
            match notation::read(text, variant.rules).map(add).and_then(|game| notation::check(&game).map(|_| game)) {
                Ok(game) => (self.game, self.settings) = (Some(game), Some(settings)),
                Err(fault) => self.ignored.push(Ignored::Game(fault)),
            }
        }
        self
    }

    /// Unknown names are ignored silently, since portals add their own.
    fn take(&mut self, name: &str, text: &str, defaults: &Settings) -> Option<()> {
        let mut choose =
            |setting| self.settings = Some(self.settings.take().unwrap_or_else(|| defaults.clone()).with(setting));
        match name {
            "players" => {
                choose(Setting::Players(Players::from_count(parse(text)?).filter(|&players| players > Players::Solo)?))
            }
            "level" => choose(Setting::Camper(parse::<Level>(text)?.into())),
            "camper" => choose(Setting::Camper(parse(text)?)),
            "first" => choose(Setting::First(parse(text)?)),
            "home" => choose(Setting::Home(parse(text)?)),
            "hops" => choose(Setting::Hops(parse(text)?)),
            "marbles" => choose(Setting::Marbles(Marbles::from_count(parse(text)?)?)),
            "keep-out" => choose(Setting::KeepOut(parse::<Switch>(text)? == Switch::On)),
            "teams" => choose(Setting::Teams(parse::<Switch>(text)? == Switch::On)),
            "lang" => {
                let tag: String = parse(text)?;
                self.languages.iter().find(|code| tag.split(['-', '_']).next() == Some(code))?;
                self.names_language = true;
            }
            "puzzle" => {
                let id: String = parse(text)?;
                self.puzzle = Some(if id == "daily" { Wish::Daily } else { Wish::Puzzle(PuzzleId::read(&id)?) });
            }
            "speed" => self.speed = Some(parse(text)?),
            "seed" => self.seed = Some(parse(text)?),
            "fullscreen" => self.hides_fullscreen = parse::<Switch>(text)? == Switch::Off,
            "share" => self.hides_share = parse::<Switch>(text)? == Switch::Off,
            "link-base" => self.link_base = Some(web_address(text)?.to_owned()),
            _ => {}
        }
        Some(())
    }
}
