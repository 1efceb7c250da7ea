//! The games that have a name and a picture. Each is a choice of marbles, hops and teams.

use strum::{IntoStaticStr, VariantArray};
use tamarack_engine::{Hops, Marbles, Players};

use super::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum NamedGame {
    Classic,
    Quick,
    LongHops,
    BigArmy,
    Teams,
    TwoColoursEach,
}

impl NamedGame {
    /// The one that Play would begin, if its rules have a name.
    pub fn of(settings: &Settings) -> Option<Self> {
        let played = |settings: &Settings| {
            (settings.players, settings.variant().suited_to(settings.players), settings.has_two_colours_each())
        };
        Self::VARIANTS.iter().copied().find(|game| {
            let mut chosen = settings.clone();
            game.choose_in(&mut chosen);
            played(&chosen) == played(settings)
        })
    }

    /// Sets its rules, and a number of players that suits them. How to win, and help for mixed ages, stay as they are.
    pub(super) fn choose_in(self, settings: &mut Settings) {
        settings.marbles = match self {
            Self::Quick => Marbles::Six,
            Self::BigArmy => Marbles::Fifteen,
            _ => Marbles::Ten,
        };
        settings.hops = if self == Self::LongHops { Hops::Long } else { Hops::Classic };
        settings.keep_out = false;
        settings.teams = matches!(self, Self::Teams | Self::TwoColoursEach);
        settings.two_colours_each = self == Self::TwoColoursEach;
        if !settings.variant().conflicts(settings.players).is_empty() {
            settings.players = if settings.teams { Players::Four } else { Players::Two };
        }
    }
}
