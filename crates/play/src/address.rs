//! The parameters of the page's address.

use tamarack_engine::{Record, Rules};

use crate::motion::Speed;
use crate::settings::{Choice, Settings, Switch};
use crate::text::notices;

/// The most moves that the `game` parameter may have.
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
    /// What was ignored, and why.
    pub notices: Vec<String>,
}

impl Address {
    /// Reads decoded names and values. Unknown names are ignored silently, since portals add their own.
    pub fn parse(parameters: &[(String, String)]) -> Self {
        let mut address = Self::default();
        // The game is read last, because `home` and `hops` apply to it wherever they stand.
        let (games, others): (Vec<_>, Vec<_>) = parameters.iter().partition(|(name, _)| name == "game");
        for (name, value) in others.into_iter().chain(games) {
            if let Err(cause) = address.read(name, value) {
                address.notices.push(notices::ignored_parameter(name, &cause));
            }
        }
        address
    }

    fn read(&mut self, name: &str, value: &str) -> Result<(), String> {
        let settings = self.settings.unwrap_or_default();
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
            _ => {}
        }
        Ok(())
    }
}

fn read_game(text: &str, rules: Rules) -> Result<Record, String> {
    let record = Record::parse(text, rules).map_err(|cause| cause.to_string())?;
    if record.moves.len() > MOST_MOVES {
        return Err(notices::too_many_moves(MOST_MOVES));
    }
    record.replay().map_err(|cause| cause.to_string())?;
    Ok(record)
}
