//! What a kind of game decides. The defaults are those of an ordinary game at this device that is not counted.

use tamarack_engine::{Camper, Seat};
use tamarack_table::{Colour, Event, Holder, Match, Player};

use super::resigning::{Resignation, Sequel, who_would_resign};
use crate::advice::question::{Question, Reply};
use crate::notation::link::{Link, Tag};
use crate::profile::settings::Settings;
use crate::profile::{Host, Mode, Profile, Save};
use crate::say;
use crate::session::{Company, Pace, Viewer, level_name};
use crate::words::Message;

/// Where a seat's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Board,
    Worker,
    /// A friend elsewhere sends them.
    Link,
}

/// Who opens the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    Same,
    Swapped,
}

/// What a game that goes back and forth as a link is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    OwnMove,
    Sending,
    MoveOf(Seat),
}

pub trait Kind {
    /// What a save holds of it.
    fn mode(&self) -> Mode;

    /// Who plays, for a list of games, as in "2 players, Easy".
    fn summary(&self, save: &Save) -> Message {
        let players = save.players().count();
        match save.seating.weakest_camper() {
            _ if players == 1 => say!("company-solo"),
            Some(camper) if !save.company().has_friends_here() => {
                say!("company-campers", players = players, level = camper.level().map(|_| level_name(camper)))
            }
            _ => say!("company-friends", players = players),
        }
    }

    /// What else a list of games should say of it.
    fn note(&self, _save: &Save) -> Option<Message> {
        None
    }

    fn source(&self, table: &Match, _viewer: &Viewer, seat: Seat) -> Source {
        match table.seating().player(seat).holder {
            Holder::Camper(_) => Source::Worker,
            Holder::Person | Holder::Nobody => Source::Board,
        }
    }

    // What is offered.

    /// Hard's advice before the end, as a hint or in a review.
    fn gives_advice(&self) -> bool {
        true
    }

    /// Whether a newcomer gets tips without asking.
    fn gives_tips(&self) -> bool {
        true
    }

    fn can_restart(&self) -> bool {
        true
    }

    /// Whether the result offers a stronger or an easier camper.
    fn leads_up_the_ladder(&self) -> bool {
        false
    }

    /// A line beside the board, in place of the players.
    fn targets(&self, _profile: &Profile) -> Option<Message> {
        None
    }

    /// The mode and the opener of the next game. `None` for an ordinary game between the same players.
    fn rematch(&self, _last: &Save, _sides: Sides, _host: &dyn Host) -> Option<(Mode, Seat)> {
        None
    }

    // Resigning.

    /// What Resign would do, if it is offered. `camper` is the one that the player has chosen for their games.
    fn resignation(&self, table: &Match, viewer: &Viewer, camper: Camper) -> Option<Resignation> {
        let seat = who_would_resign(table, viewer)?;
        Some(Resignation { seat, sequel: self.after_resigning(table, seat, camper) })
    }

    /// What follows if the person in `seat` gives up.
    fn after_resigning(&self, table: &Match, seat: Seat, camper: Camper) -> Sequel {
        if table.can_go_on_without(seat) { Sequel::PlayGoesOn(table.free_camper(camper)) } else { Sequel::GameEnds }
    }

    // Undo.

    /// How many of the match's turns cannot be undone.
    fn fixed_turns(&self, _table: &Match) -> usize {
        0
    }

    fn is_undo_help(&self, has_seen_reply: bool) -> bool {
        has_seen_reply
    }

    // Pace.

    /// How time passes, when the page asks for this pace. By default a sheet, a hidden tab and a pause stop play.
    fn pace(&self, asked: Pace) -> Pace {
        asked
    }

    /// Something for the campers to work on while nothing else is asked.
    fn question(&self) -> Option<Question> {
        None
    }

    /// Takes the answer to that.
    fn hear(&mut self, _reply: Reply) {}

    // Settings.

    /// Whether choosing a level changes the campers of the game under way.
    fn takes_level(&self) -> bool {
        false
    }

    /// What the settings change about the players. By default that is the player's colour.
    fn follow_settings(&self, company: Company, settings: &Settings) -> Vec<Event> {
        deal_colours(company, settings.colour)
    }

    // Sharing.

    /// `None` unless the game goes back and forth as a link. Then Share is on the shelf, and the address holds its link.
    fn due(&self, _save: &Save) -> Option<Due> {
        None
    }

    /// Whether a link to the game opens this very game.
    fn answers_to_links(&self) -> bool {
        true
    }

    /// The link that shares the game. It names nobody.
    fn link(&self, save: &Save) -> Link {
        let game = save.last_game();
        // A finished game against campers is shown as the player saw it.
        let is_own_game = save.seating.weakest_camper().is_some() && !save.company().has_friends_here();
        let is_own_ending = save.ending_on(&game).is_some() && is_own_game;
        let resignations = save.resignations.clone();
        let mut seats = save.players().round_from(game.position().turn());
        let next = seats.find(|&seat| resignations.hand_over_of(seat).is_none());
        let seat = next.filter(|_| !is_own_ending).unwrap_or(save.viewer.side);
        Link {
            record: save.game.clone(),
            resignations,
            has_two_colours_each: save.seating.has_two_colours_each(),
            seat,
            tag: Some(Tag::of(&save.first_id)),
            names: Vec::new(),
        }
    }

    /// The game as text. Notation holds neither a resignation nor two colours each, so such a game goes as a link's
    /// fragment, which Paste opens too. Like notation, it has no tag and no names.
    fn text(&self, save: &Save) -> String {
        if save.resignations.is_empty() && !save.seating.has_two_colours_each() {
            return save.game.to_string();
        }
        format!("#{}", Link { tag: None, names: Vec::new(), ..self.link(save) }.fragment())
    }

    /// `shared` has been handed to the share sheet or the clipboard.
    fn note_shared(&self, _shared: &Save, _profile: &mut Profile) {}

    // Saving and counting.

    /// Whether a game that is over may go to the finished ones.
    fn may_be_put_away(&self, _save: &Save) -> bool {
        true
    }

    fn is_practice(&self) -> bool {
        false
    }

    /// Whether its result goes into the statistics, if its rules allow.
    fn counts_in_statistics(&self, _company: Company) -> bool {
        false
    }

    /// Whether its result goes into the score of the family's table.
    fn counts_for_table(&self) -> bool {
        false
    }

    /// The wins of its players so far, where it keeps score.
    fn score(&self, _company: Company, _profile: &Profile) -> Option<Message> {
        None
    }
}

/// Gives the viewer's side `own_colour`. The seat that usually has that takes the side's usual colour.
pub(super) fn deal_colours(company: Company, own_colour: Colour) -> Vec<Event> {
    let side = company.viewer.side;
    let mut changes = Vec::new();
    for player in company.seating.players() {
        let colour = if player.seat == side {
            own_colour
        } else if Colour::usual(player.seat) == own_colour {
            Colour::usual(side)
        } else {
            Colour::usual(player.seat)
        };
        if player.colour != colour {
            changes.push(Event::Sit(Player { colour, ..player.clone() }));
        }
    }
    changes
}
