//! A stored game, as a list shows it.

use tamarack_engine::{Game, Players, Seat};
use tamarack_table::standings::move_number;
use tamarack_table::{Colour, Player, Seating};

use super::house_rules;
use crate::board::geometry::{Orientation, Point};
use crate::kinds::{self, Due, Kind};
use crate::profile::Save;
use crate::profile::statistics::Verdict;
use crate::profile::study::Study;
use crate::say;
use crate::session::{Company, animal_name, level_name};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub id: String,
    pub rivals: Message,
    /// What kind of game it is, and how far it has got.
    pub summary: Message,
    /// Its house rules, and against whom it counts if that is not its present rival.
    pub notes: Vec<Message>,
    /// Whose move it is, in a game that goes back and forth.
    pub turn: Option<Message>,
    /// Whether that waits for the player.
    pub is_due: bool,
    /// In milliseconds since 1970.
    pub saved_at: u64,
    /// For a small picture of its board.
    pub marbles: Vec<(Colour, Vec<Point>)>,
}

impl ListedGame {
    pub fn of(save: &Save) -> Self {
        let kind = kinds::of(save);
        let game = save.last_game();
        let due = kind.due(save).filter(|&due| save.ending_on(&game).is_none() || due == Due::Sending);
        Self {
            id: save.id.clone(),
            rivals: rivals(save),
            summary: say!(
                "listed-game",
                practice = kind.is_practice() || is_replay(save, &game),
                company = kind.summary(save),
                state = state(save, &game).with("number", decisive_move(save, &game))
            ),
            notes: house_rules::sentence(house_rules::of_game(save))
                .into_iter()
                .chain(counts_as(save, &*kind))
                .chain(kind.note(save))
                .collect(),
            turn: due.map(|due| match due {
                Due::OwnMove => say!("listed-your-move"),
                Due::Sending if save.resignations.has(save.viewer.side) => say!("listed-unsent-resignation"),
                Due::Sending => say!("listed-unsent"),
                Due::MoveOf(seat) => say!("listed-their-move").about(save.company(), seat),
            }),
            is_due: matches!(due, Some(Due::OwnMove | Due::Sending)),
            saved_at: save.saved_at,
            marbles: marbles(&game, &save.seating, save.viewer.side),
        }
    }

    pub fn of_study(study: &Study) -> Self {
        let table = study.table();
        let lines = study.board.variations.lines().len();
        Self {
            id: study.id.clone().unwrap_or_default(),
            rivals: say!("analysis-board"),
            summary: say!(
                "listed-study",
                players = table.players().count(),
                number = move_number(table.game()),
                lines = lines
            ),
            notes: house_rules::sentence(house_rules::of_variant(table.variant(), false)).into_iter().collect(),
            turn: None,
            is_due: false,
            saved_at: study.saved_at,
            marbles: marbles(table.game(), table.seating(), study.board.side),
        }
    }
}

fn marbles(game: &Game, seating: &Seating, bottom: Seat) -> Vec<(Colour, Vec<Point>)> {
    let marbles_of = |player: &Player| {
        let holes = game.position().marbles(player.seat);
        (player.colour, holes.iter().map(|hole| Orientation { bottom }.centre(hole)).collect())
    };
    seating.players().iter().map(marbles_of).collect()
}

/// Whether it was taken up again by Undo after its end.
fn is_replay(save: &Save, game: &Game) -> bool {
    match save.ending_on(game) {
        Some(_) => save.has_ended_before && save.id != save.first_id,
        None => save.has_ended_before && !save.game.rules.places,
    }
}

fn rivals(save: &Save) -> Message {
    if save.players() == Players::Solo {
        return say!("rivals-none");
    }
    let rivals: Vec<&Player> =
        save.seating.different_players().filter(|player| !save.company().is_you(player.seat)).collect();
    match rivals[0].holder.camper() {
        Some(camper) if rivals.iter().all(|rival| rival.holder == rivals[0].holder) => {
            say!("rivals-campers", camper = animal_name(camper), players = rivals.len() + 1)
        }
        _ => say!("rivals", names = rivals.iter().map(|rival| save.company().name_of(rival.seat)).collect::<Vec<_>>()),
    }
}

fn state(save: &Save, game: &Game) -> Message {
    let Some(ending) = save.ending_on(game) else { return say!("listed-unfinished") };
    // A camper that stood in may have won.
    let seating = if save.resignations.hand_overs.is_empty() { &save.seating } else { &save.table().seating().clone() };
    let company = Company { seating, viewer: &save.viewer };
    match ending.winners(game)[..] {
        _ if save.players() == Players::Solo => say!("listed-crossed"),
        [winner, _] if company.has_friends_here() && save.seating.has_two_colours_each() => {
            say!("listed-winner").about(company, winner)
        }
        [winner] if company.has_friends_here() => say!("listed-winner").about(company, winner),
        [first, second] if company.has_friends_here() => {
            say!("listed-team", first = company.name_of(first), second = company.name_of(second))
        }
        [] if save.viewer.is_shared() && ending.loser().is_some() => say!("listed-given-up"),
        _ => say!("listed-verdict", verdict = <&str>::from(Verdict::of(save, save.viewer.side))),
    }
}

/// Playing on for places does not change when the game was won.
fn decisive_move(save: &Save, game: &Game) -> u32 {
    // The player gave up "at" a move that they did not make, but a rival is beaten "in" the moves that were made.
    if save.resignations.ended_by.is_some_and(|seat| !save.company().is_you(seat)) {
        return game.position().played().div_ceil(save.players().count() as u32).max(1);
    }
    if !game.rules().places || save.ending_on(game).is_none() {
        return move_number(game);
    }
    let mut first_end = Game::new(save.game.start, save.variant().without_places().rules);
    for &played in &save.game.moves {
        if first_end.play(played).is_err() {
            break;
        }
    }
    move_number(&first_end)
}

/// A game whose level was raised counts against the weakest camper that moved in it.
fn counts_as(save: &Save, kind: &dyn Kind) -> Option<Message> {
    let camper = save.counted_camper()?;
    let is_counted = kind.counts_in_statistics(save.company()) && save.is_classic();
    (is_counted && Some(camper) != save.seating.weakest_camper()).then(|| say!("counts-as", level = level_name(camper)))
}
