//! How players and campers are shown.

use tamarack_engine::{Camper, Players};
use tamarack_table::{Colour, Player, Turn};

use crate::profile::statistics::Statistics;
use crate::say;
use crate::session::{Company, animal_name, level_name};
use crate::words::Message;

/// A camper's portrait or a person's badge, with a neckerchief of this colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub camper: Option<Camper>,
    pub colour: Colour,
}

impl Face {
    pub fn of(player: &Player) -> Self {
        Self { camper: player.holder.camper(), colour: player.colour }
    }
}

/// A camper, and how the player has fared against it.
#[derive(Clone, Debug, PartialEq)]
pub struct CamperCard {
    pub camper: Camper,
    pub name: Message,
    pub strength: Message,
    /// How it plays.
    pub manner: Message,
    /// In duels. One that was given up is the camper's.
    pub score: Message,
    /// For a win without help.
    pub has_badge: bool,
}

impl CamperCard {
    pub fn of(camper: Camper, statistics: &Statistics) -> Self {
        let duels = statistics.tally(Players::Two, camper);
        let lost = duels.lost.saturating_add(duels.given_up);
        Self {
            camper,
            name: animal_name(camper),
            strength: strength(camper),
            manner: say!("camper-manner", number = u32::from(camper.number())),
            score: say!("camper-score", games = duels.games(), won = duels.won, lost = lost),
            has_badge: Players::ALL.into_iter().any(|players| statistics.tally(players, camper).best_streak > 0),
        }
    }
}

/// A camper's rating, and its level if it has one.
pub fn strength(camper: Camper) -> Message {
    say!("camper-strength", rating = u32::from(camper.rating()), level = camper.level().map(|_| level_name(camper)))
}

/// What somebody did with their turn.
pub fn report(company: Company, turn: &Turn) -> Message {
    let report = if turn.is_pass() { say!("passed") } else { say!("moved").along(&turn.route) };
    report.about(company, turn.seat)
}
