//! Stored games, as lists show them.

use tamarack_engine::{Outcome, Players};

use super::{house, names};
use crate::board::geometry::{Orientation, Point};
use crate::modes::Mode;
use crate::profile::Save;
use crate::profile::statistics::Verdict;
use crate::say;
use crate::table::history::History;
use crate::table::house::Variant;
use crate::table::standings::move_number;
use crate::table::{Colour, Player};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub id: String,
    pub rivals: Message,
    /// What kind of game it is, and how far it has got.
    pub summary: Message,
    pub house_rules: Option<Message>,
    /// In an unfinished game by link: whose move it is, and whether that needs the player.
    pub turn: Option<(Message, bool)>,
    /// The game that is being played cannot be removed from under the player.
    pub is_on_board: bool,
    /// In milliseconds since 1970.
    pub saved_at: u64,
    /// For a small picture of its board.
    pub marbles: Vec<(Colour, Vec<Point>)>,
}

impl ListedGame {
    pub(super) fn of(save: &Save) -> Option<Self> {
        let (game, seating, players) = (save.game.replay().ok()?, &save.seating, save.players().count());
        // Playing on for places does not change when the game was won.
        let (variant, start) = (Variant::of(&game), save.game.start);
        let first_end = || *History::replay(&variant.with_places(false).game(start, save.game.moves.clone())).decided();
        let decisive = if variant.rules.places && game.outcome().is_some() { first_end() } else { game };
        let company = match save.camper() {
            _ if players == 1 => say!("company-solo"),
            _ if save.mode.is_by_link() => say!("company-by-link", players = players),
            Some(camper) if !seating.has_friends() => {
                say!("company-campers", players = players, level = camper.level().map(|_| names::level(camper)))
            }
            _ => say!("company-friends", players = players),
        };
        let state = match game.outcome().as_ref().map(Outcome::winners) {
            Some(_) if players == 1 => say!("listed-crossed"),
            Some(&[winner, partner]) if seating.has_friends() => say!(
                "listed-team",
                first = say!("player").about(seating, winner),
                second = say!("player").about(seating, partner)
            ),
            Some(&[winner]) if seating.has_friends() => say!("listed-winner").about(seating, winner),
            Some(_) => say!("listed-verdict", verdict = <&str>::from(Verdict::of(&game, seating.owner))),
            None => say!("listed-unfinished"),
        };
        let turn = match (save.mode, game.position().turn()) {
            (Mode::ByLink { .. }, turn) if turn == seating.owner => Some((say!("listed-your-move"), true)),
            (Mode::ByLink { settled, .. }, _) if settled < save.game.moves.len() => Some((say!("listed-unsent"), true)),
            (Mode::ByLink { .. }, turn) => Some((say!("listed-their-move").about(seating, turn), false)),
            _ => None,
        };
        let is_practice =
            matches!(save.mode, Mode::Practice { .. }) || (save.is_replayed() && game.outcome().is_none());
        let rivals = seating.players.iter().filter(|player| !seating.is_you(player.seat));
        let rivals = match seating
            .camper()
            .filter(|&camper| rivals.clone().all(|rival| seating.camper_at(rival.seat) == Some(camper)))
        {
            _ if game.position().players() == Players::Solo => say!("rivals-none"),
            Some(camper) => say!("rivals-campers", camper = names::animal(camper), players = players),
            _ => say!(
                "rivals",
                names = rivals.map(|rival| say!("player").about(seating, rival.seat)).collect::<Vec<_>>()
            ),
        };
        let orientation = Orientation { bottom: seating.owner };
        let marbles = |player: &Player| {
            game.position().marbles(player.seat).iter().map(|hole| orientation.centre(hole)).collect()
        };
        Some(Self {
            id: save.id.clone(),
            rivals,
            summary: say!(
                "listed-game",
                practice = is_practice,
                company = company,
                state = state.with("number", move_number(&decisive))
            ),
            turn: turn.filter(|_| game.outcome().is_none()),
            house_rules: house::listed(variant, save.has_head_start(), true),
            is_on_board: false,
            saved_at: save.saved_at,
            marbles: seating.players.iter().map(|player| (player.colour, marbles(player))).collect(),
        })
    }
}
