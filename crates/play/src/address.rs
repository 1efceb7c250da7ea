//! The parameters of the page's address.

use tamarack_engine::{Record, Rules};

use crate::motion::Speed;
use crate::settings::{Choice, Settings, Switch};
use crate::text::notices;

/// The most moves that a game from outside may have.
pub const MOST_MOVES: usize = 20_000;

/// What the address asks for. Bad values are left out, each with a notice.
#[derive(Clone, Debug, Default)]
pub struct Address {
    /// The game to start at once, over the default settings.
    pub settings: Option<Settings>,
    /// A game to play on from.
    pub game: Option<Record>,
    /// The speed for this visit.
    pub speed: Option<Speed>,
    /// The seed of the first game.
    pub seed: Option<u64>,
    /// Whether a portal wants no Fullscreen button.
    pub hides_fullscreen: bool,
    /// Whether it wants no Share button.
    pub hides_share: bool,
    /// What was ignored, and why.
    pub notices: Vec<String>,
}

impl Address {
    /// Reads a portal's defaults, which start no game, and returns them with the settings that they amount to.
    pub fn defaults(parameters: &[(String, String)]) -> (Self, Settings) {
        let mut address = Self::default().with(parameters, Settings::default());
        let mut settings =
            address.settings.take_if(|_| address.game.is_none()).or(address.settings).unwrap_or_default();
        settings.speed = address.speed.take();
        (address, settings)
    }

    /// Adds decoded names and values. Unknown names are ignored silently, since portals add their own.
    #[must_use]
    pub fn with(mut self, parameters: &[(String, String)], defaults: Settings) -> Self {
        // The game is read last, because `home` and `hops` apply to it wherever they stand.
        let (games, others): (Vec<_>, Vec<_>) = parameters.iter().partition(|(name, _)| name == "game");
        for (name, value) in others.into_iter().chain(games) {
            if let Err(cause) = self.read(name, value, defaults) {
                self.notices.push(notices::ignored_parameter(name, &cause));
            }
        }
        self
    }

    fn read(&mut self, name: &str, value: &str, defaults: Settings) -> Result<(), String> {
        let settings = self.settings.unwrap_or(defaults);
        match name {
            "players" | "level" | "first" | "home" | "hops" => {
                self.settings = Choice::parse(name, value).transpose()?.map(|choice| settings.with(choice));
            }
            "game" => {
                self.game = Some(read_game(value, settings.rules())?);
                self.settings = Some(settings);
            }
            "speed" => self.speed = Some(value.parse()?),
            "seed" => self.seed = Some(value.trim().parse().map_err(|_| notices::bad_seed(value))?),
            "fullscreen" => self.hides_fullscreen = value.parse::<Switch>()? == Switch::Off,
            "share" => self.hides_share = value.parse::<Switch>()? == Switch::Off,
            _ => {}
        }
        Ok(())
    }
}

pub(crate) fn read_game(text: &str, rules: Rules) -> Result<Record, String> {
    let record = Record::parse(text, rules).map_err(|cause| cause.to_string())?;
    if record.moves.len() > MOST_MOVES {
        return Err(notices::too_many_moves(MOST_MOVES));
    }
    record.replay().map_err(|cause| cause.to_string())?;
    Ok(record)
}
