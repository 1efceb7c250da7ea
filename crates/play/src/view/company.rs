//! Who there is to play with: the ladder of campers, and the family's table.

use tamarack_engine::{Camper, Players, Seat};

use super::names;
use crate::profile::Profile;
use crate::profile::statistics::Statistics;
use crate::say;
use crate::table::{Controller, Player, Seating};
use crate::words::Message;

/// A camper, and how the player has fared against it.
#[derive(Clone, Debug, PartialEq)]
pub struct Rung {
    pub camper: Camper,
    pub name: Message,
    /// Its rating, and its level if it has one.
    pub strength: Message,
    /// How it plays.
    pub manner: Message,
    /// In duels.
    pub score: Message,
    /// For a win without help.
    pub has_badge: bool,
}

impl Rung {
    pub(super) fn of(camper: Camper, statistics: &Statistics) -> Self {
        let duels = statistics.tally(Players::Two, camper);
        Self {
            camper,
            name: names::animal(camper),
            strength: strength(camper),
            manner: say!("camper-manner", number = u32::from(camper.number())),
            score: say!("camper-score", games = duels.played(), won = duels.won, lost = duels.lost),
            has_badge: Players::ALL.into_iter().any(|players| statistics.tally(players, camper).best_streak > 0),
        }
    }
}

/// The table that is being set.
#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub seating: Seating,
    /// The seat that is being changed.
    pub chosen: Seat,
    /// Whether a person has it, or which camper and how strong.
    pub holder: Message,
    pub score: Option<Message>,
}

impl TableView {
    pub(super) fn of(profile: &Profile, seating: Seating, seat: Seat) -> Self {
        let chosen = seating.players.iter().find(|player| player.seat == seat).map_or(seating.owner, |_| seat);
        let holder = match seating.player(chosen).controller {
            Controller::Camper(camper) => {
                say!("camper-at-table", name = names::animal(camper), strength = strength(camper))
            }
            _ => say!("a-person"),
        };
        Self { score: table_score(profile, &seating), seating, chosen, holder }
    }
}

fn strength(camper: Camper) -> Message {
    say!("camper-strength", rating = u32::from(camper.rating()), level = camper.level().map(|_| names::level(camper)))
}

/// The wins of each player in the finished games of these same people and campers, whatever their colours.
pub(super) fn table_score(profile: &Profile, seating: &Seating) -> Option<Message> {
    let who = |player: &Player| (player.seat, player.controller, player.given_name().map(str::to_owned));
    let games =
        profile.finished_games().into_iter().filter(|save| save.seating.is_set && save.mode.allows().fixed_turns == 0);
    let games = games.filter(|save| save.seating.players.iter().map(who).eq(seating.players.iter().map(who)));
    let outcomes: Vec<_> = games.filter_map(|save| save.game.replay().ok()).collect();
    let wins =
        |seat| outcomes.iter().filter(|game| game.outcome().is_some_and(|outcome| outcome.is_winner(seat))).count();
    let scores =
        seating.players.iter().map(|player| say!("table-wins", wins = wins(player.seat)).about(seating, player.seat));
    (!outcomes.is_empty()).then(|| say!("table-score", scores = scores.collect::<Vec<_>>()))
}
