//! What the reviews of the player's games have found, and what that adds up to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::IntoStaticStr;

use super::format::{Damage, Kind, Stored, read_fields};
use crate::advice::slip::{Part, SlipKind};

/// With fewer reviewed games, nothing is concluded.
pub const FEWEST_GAMES: usize = 4;
/// Older games say little about how somebody plays now.
const MOST_GAMES: usize = 20;
/// One camper's accuracy varies by about this much from game to game.
const SPREAD: f64 = 6.0;

/// The player's own moves in one finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Reviewed {
    /// When the game was played, in milliseconds since 1970.
    pub at: u64,
    pub accuracy: u8,
    /// The hundredths of a move that were wasted.
    pub losses: BTreeMap<Part, u32>,
    pub slips: BTreeMap<SlipKind, u32>,
}

impl Stored for Reviewed {
    const KIND: Kind = Kind::Statistics;

    fn read(_: u64, value: &Value) -> Result<Self, Damage> {
        read_fields(value, &["at", "accuracy", "losses", "slips"])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Trend {
    Rising,
    Steady,
    Falling,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Insights {
    pub games: usize,
    pub trend: Trend,
    /// The mean accuracy of the earlier half of the games, and of the later.
    pub accuracy: [u32; 2],
    /// The hundredths of a move that are wasted in a game, on average.
    pub losses: [(Part, u32); 3],
    pub most_common: Option<SlipKind>,
}

impl Insights {
    /// `None` if there are too few games to tell.
    pub fn of(mut games: Vec<&Reviewed>) -> Option<Self> {
        games.sort_by_key(|game| game.at);
        let games = &games[games.len().saturating_sub(MOST_GAMES)..];
        if games.len() < FEWEST_GAMES {
            return None;
        }
        let (earlier, later) = games.split_at(games.len() / 2);
        let mean =
            |half: &[&Reviewed]| half.iter().map(|game| f64::from(game.accuracy)).sum::<f64>() / half.len() as f64;
        // This is the standard error of the difference.
        let least_change = 2.0 * SPREAD / (games.len() as f64).sqrt();
        let trend = match mean(later) - mean(earlier) {
            change if change > least_change => Trend::Rising,
            change if change < -least_change => Trend::Falling,
            _ => Trend::Steady,
        };
        let mean_loss = |part| {
            let total: u64 = games.iter().filter_map(|game| game.losses.get(&part)).map(|&loss| u64::from(loss)).sum();
            (part, (total / games.len() as u64) as u32)
        };
        Some(Self {
            games: games.len(),
            trend,
            accuracy: [earlier, later].map(|half| mean(half).round() as u32),
            losses: Part::ALL.map(mean_loss),
            most_common: most_common(games.iter().flat_map(|game| game.slips.clone())),
        })
    }

    pub fn costliest_part(&self) -> Part {
        self.losses.iter().max_by_key(|(_, loss)| loss).map_or(Part::Middle, |&(part, _)| part)
    }
}

pub fn most_common(counts: impl IntoIterator<Item = (SlipKind, u32)>) -> Option<SlipKind> {
    let mut totals: BTreeMap<SlipKind, u64> = BTreeMap::new();
    for (kind, count) in counts {
        *totals.entry(kind).or_default() += u64::from(count);
    }
    totals.into_iter().max_by_key(|&(_, total)| total).map(|(kind, _)| kind)
}
