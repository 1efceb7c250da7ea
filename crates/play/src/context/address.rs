//! The parameters of the page's address.

use std::str::FromStr;

use tamarack_engine::{Camper, Conflict, Level, Marbles, Players, Record, Rules, excerpt};

use super::visit::Visit;
use crate::advice::question::Seed;
use crate::board::motion::Speed;
use crate::exercises::puzzles::PuzzleId;
use crate::notation::text::{self, GameFault};
use crate::profile::settings::{Setting, Settings, Switch};

/// What the address asks for.
#[derive(Clone, Debug, Default)]
pub struct Address {
    /// Its parameters, to tell whether a bookmark was made here.
    pub text: String,
    /// The game to start at once, over the default settings.
    pub settings: Option<Settings>,
    /// A game to play on from.
    pub game: Option<Record>,
    pub puzzle: Option<WantedPuzzle>,
    /// The speed for this visit.
    pub speed: Option<Speed>,
    /// The level of the game that it has started, until the player chooses one or turns to something else.
    pub camper: Option<Camper>,
    /// The seed of the first game.
    pub seed: Option<Seed>,
    pub hides_fullscreen: bool,
    pub hides_share: bool,
    /// Whether it has a `lang`, which outweighs the stored language. A portal's default does not.
    pub names_language: bool,
    /// Where shared links point, in place of the page's own address.
    pub link_base: Option<String>,
    pub ignored: Vec<Ignored>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WantedPuzzle {
    Todays,
    WithId(PuzzleId),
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

impl Address {
    /// Reads the address over a portal's defaults. Those start no game, unless they name one, but they are the
    /// settings of a player who has stored none, which it returns too.
    pub fn read(visit: &Visit) -> (Self, Settings) {
        let text = visit.parameters.iter().map(|(name, value)| format!("{name}={value}&")).collect();
        let mut address = Self { text, ..Self::default() };
        address.apply(&visit.defaults, &Settings::default(), visit);
        let portals_settings = if address.game.is_some() { address.settings.clone() } else { address.settings.take() };
        let defaults = Settings { speed: address.speed.take(), ..portals_settings.unwrap_or_default() };
        address.names_language = false;

        address.apply(&visit.parameters, &defaults, visit);
        if let Some(settings) = &address.settings {
            let players = address.game.as_ref().map_or(settings.players, |game| game.start.players());
            address.ignored.extend(settings.variant().conflicts(players).into_iter().map(Ignored::Conflict));
            address.camper = Some(settings.camper);
        }
        (address, defaults)
    }

    fn apply(&mut self, parameters: &[(String, String)], defaults: &Settings, visit: &Visit) {
        for (name, text) in parameters {
            if self.take(name, text, defaults, visit).is_none() {
                self.ignored.push(Ignored::Value { name: name.clone(), text: excerpt(text) });
            }
        }
        // The game is read last, because the rules apply to it wherever they stand.
        for (_, text) in parameters.iter().filter(|(name, _)| name == "game") {
            let settings = self.settings.clone().unwrap_or_else(|| defaults.clone());
            match read_game(text, &settings) {
                Ok(game) => {
                    self.game = Some(game);
                    self.settings = Some(settings);
                }
                Err(fault) => self.ignored.push(Ignored::Game(fault)),
            }
        }
    }

    /// `None` for a bad value. Unknown names are ignored silently, since portals add their own.
    fn take(&mut self, name: &str, text: &str, defaults: &Settings, visit: &Visit) -> Option<()> {
        let mut choose = |setting| self.settings.get_or_insert_with(|| defaults.clone()).set(setting);
        match name {
            "players" => {
                let count: usize = parse(text)?;
                choose(Setting::Players(Players::ALL[1..].iter().copied().find(|players| players.count() == count)?));
            }
            "level" => choose(Setting::Camper(parse::<Level>(text)?.into())),
            "camper" => choose(Setting::Camper(parse(text)?)),
            "first" => choose(Setting::First(parse(text)?)),
            "home" => choose(Setting::Home(parse(text)?)),
            "hops" => choose(Setting::Hops(parse(text)?)),
            "marbles" => choose(Setting::Marbles(Marbles::from_count(parse(text)?)?)),
            "keep-out" => choose(Setting::KeepOut(is_on(text)?)),
            "teams" => choose(Setting::Teams(is_on(text)?)),
            "lang" => {
                // The page has acted on it already. Its script and region only choose among a language's catalogues.
                let tag: String = parse(text)?;
                visit.languages.iter().find(|(code, _)| language_of(code) == language_of(&tag))?;
                self.names_language = true;
            }
            "puzzle" => {
                let id: String = parse(text)?;
                let wanted =
                    if id == "daily" { WantedPuzzle::Todays } else { WantedPuzzle::WithId(PuzzleId::read(&id)?) };
                self.puzzle = Some(wanted);
            }
            "speed" => self.speed = Some(parse(text)?),
            "seed" => self.seed = Some(Seed(parse(text)?)),
            "fullscreen" => self.hides_fullscreen = !is_on(text)?,
            "share" => self.hides_share = !is_on(text)?,
            "link-base" => self.link_base = Some(web_address(text)?.to_owned()),
            _ => {}
        }
        Some(())
    }
}

fn parse<T: FromStr>(text: &str) -> Option<T> {
    text.trim().to_ascii_lowercase().parse().ok()
}

/// The language of a tag, such as `zh` in `zh-Hant` or `zh_TW`.
fn language_of(tag: &str) -> &str {
    tag.split_once(['-', '_']).map_or(tag, |(language, _)| language)
}

fn is_on(text: &str) -> Option<bool> {
    parse(text).map(|switch: Switch| switch == Switch::On)
}

/// The settings' rules apply where the text names none, as far as they suit its players.
fn read_game(text: &str, settings: &Settings) -> Result<Record, GameFault> {
    let mut record = text::read(text, Rules { home: settings.home, hops: settings.hops, ..Rules::default() })?;
    record.rules.keep_out |= settings.keep_out;
    record.rules.teams |= settings.teams && !record.rules.places;
    record.rules = record.rules.suited_to(record.start.players());
    text::check(&record)?;
    Ok(record)
}

/// An address on the web that a fragment can follow.
fn web_address(text: &str) -> Option<&str> {
    let text = text.trim();
    let (scheme, rest) = text.split_once(':')?;
    let is_web = scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("http");
    let has_host = rest.strip_prefix("//")?.starts_with(|first| !matches!(first, '/' | '?' | ':'));
    let has_room_for_fragment = rest.bytes().all(|byte| byte > b' ' && byte != b'#');
    (is_web && has_host && has_room_for_fragment).then_some(text)
}
