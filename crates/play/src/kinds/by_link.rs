//! Friends elsewhere, who send the whole game back and forth as a link.
//!
//! A resignation travels like a move. Where a camper takes the seat, only one device may choose its moves: that of the
//! next person to move. So the link goes straight to them, and they send the camper's move along with their own.

use tamarack_engine::{Camper, Level, Move, Players, Record, Seat};
use tamarack_table::{Ending, Event, Holder, Match, Name, Player, Seating};

use super::kind::{Due, Kind, Sides, Source};
use super::resigning::Sequel;
use crate::notation::link::{Link, Tag};
use crate::profile::settings::Settings;
use crate::profile::{Host, Mode, Profile, Save};
use crate::say;
use crate::session::{Company, Viewer};
use crate::words::Message;

/// Whoever leaves must not pick a pushover or a terror for those who stay.
const STAND_IN: Level = Level::Medium;

pub struct ByLink {
    tag: Tag,
    /// This much of the game's [`length`] has been received or shared, so a friend may have seen it.
    settled: usize,
}

impl ByLink {
    pub fn new(tag: Tag, settled: usize, save: &Save) -> Self {
        let is_put_away = save.has_ended_before && matches!(save.ending(), Some(Ending::Played(_)));
        Self { tag, settled: if is_put_away { length(save) } else { settled } }
    }

    fn has_unsent_move(&self, save: &Save) -> bool {
        if save.resignations.is_empty() {
            return has_move_by(&save.viewer.seats, &save.game, self.settled);
        }
        let table = save.table();
        if table.ending().is_some() {
            return self.settled < length(save);
        }
        // Once only campers are left to race against, nobody waits for anything but the end.
        let is_friend_racing = table.people_racing_from(save.viewer.side).any(|seat| !save.viewer.holds(seat));
        let waits_for_friend = self.settled < length(save) && !save.viewer.holds(next_mover(save));
        is_friend_racing && (waits_for_friend || has_move_by(&save.viewer.seats, &save.game, self.settled))
    }
}

impl Kind for ByLink {
    fn mode(&self) -> Mode {
        Mode::ByLink { tag: self.tag, settled: self.settled }
    }

    fn summary(&self, save: &Save) -> Message {
        match save.players() {
            Players::Solo => say!("company-solo"),
            players => say!("company-by-link", players = players.count()),
        }
    }

    fn source(&self, table: &Match, viewer: &Viewer, seat: Seat) -> Source {
        if !viewer.holds(mover_for(table, seat)) {
            Source::Link
        } else if table.has_stand_in(seat) {
            Source::Worker
        } else {
            Source::Board
        }
    }

    /// No browser can tell that a link has arrived, and after the last move no reply will show it.
    fn note(&self, save: &Save) -> Option<Message> {
        let table = save.table();
        let last_to_act = save.resignations.ended_by.or(table.turns().last().map(|turn| turn.seat))?;
        let is_ended_here = table.ending().is_some() && save.company().is_you(last_to_act);
        (is_ended_here && !self.has_unsent_move(save)).then(|| say!("share-end-again"))
    }

    fn gives_advice(&self) -> bool {
        false
    }

    fn gives_tips(&self) -> bool {
        false
    }

    fn can_restart(&self) -> bool {
        false
    }

    fn rematch(&self, last: &Save, sides: Sides, host: &dyn Host) -> Option<(Mode, Seat)> {
        let opener = match sides {
            Sides::Same => last.viewer.side,
            Sides::Swapped => last.players().after(last.game.start.turn()),
        };
        Some((new_mode(host), opener))
    }

    /// Out of turn, a hand-over would cross the move of whoever has the link, and split the game in two.
    fn after_resigning(&self, table: &Match, seat: Seat, _camper: Camper) -> Sequel {
        if !table.can_go_on_without(seat) {
            Sequel::GameEnds
        } else if seat == table.game().position().turn() {
            Sequel::PlayGoesOnElsewhere(table.free_camper(STAND_IN.into()))
        } else {
            Sequel::MustWait
        }
    }

    /// A finished head start cannot be undone either, because links begin after it.
    fn fixed_turns(&self, table: &Match) -> usize {
        if table.is_in_head_start() { 0 } else { table.head_start_length() + self.settled }
    }

    fn follow_settings(&self, company: Company, settings: &Settings) -> Vec<Event> {
        let own = company.seating.player(company.viewer.side);
        let name = Name::new(&settings.name);
        let wanted = Player { name, badge: own.badge.or(settings.badge), ..own.clone() };
        if *own == wanted || own.holder != Holder::Person { Vec::new() } else { vec![Event::Sit(wanted)] }
    }

    fn due(&self, save: &Save) -> Option<Due> {
        let on_turn = next_mover(save);
        Some(if self.has_unsent_move(save) {
            Due::Sending
        } else if save.viewer.holds(on_turn) {
            Due::OwnMove
        } else {
            Due::MoveOf(on_turn)
        })
    }

    /// The receiver never gets the sender's own seat, as long as a friend is left in the game.
    fn link(&self, save: &Save) -> Link {
        let mut resignations = save.resignations.clone();
        // A seat that was handed over ended the game on this device alone.
        resignations.ended_by = resignations.ended_by.filter(|&seat| resignations.hand_over_of(seat).is_none());
        let is_friends = |&seat: &Seat| !save.viewer.holds(seat) && resignations.hand_over_of(seat).is_none();
        let seat = save.players().round_from(next_mover(save)).find(is_friends).unwrap_or(save.viewer.side);
        let name_of = |player: &Player| player.name.as_ref().map_or("", Name::as_str).to_owned();
        let names = save.seating.players().iter().map(name_of).collect();
        let has_two_colours_each = save.seating.has_two_colours_each();
        Link { record: save.game.clone(), resignations, has_two_colours_each, seat, tag: Some(self.tag), names }
    }

    fn note_shared(&self, shared: &Save, profile: &mut Profile) {
        // The browser's answer can come late, when the move has been undone or answered.
        let latest = profile.latest_version(shared).unwrap_or(shared).clone();
        let is_put_away = profile.games().finished_game(&latest.id) == Some(&latest);
        if latest.has_course_of(shared) && !is_put_away {
            keep(Save { mode: Mode::ByLink { tag: self.tag, settled: length(&latest) }, ..latest }, profile);
        }
    }

    /// The friend is still waiting for a winning move, or a resignation, that has not been sent.
    fn may_be_put_away(&self, save: &Save) -> bool {
        !self.has_unsent_move(save)
    }
}

fn new_mode(host: &dyn Host) -> Mode {
    Mode::ByLink { tag: Tag::of(&Save::new_id(host)), settled: 0 }
}

/// The number of moves. A resignation that has ended the game counts as one.
pub(super) fn length(save: &Save) -> usize {
    save.game.moves.len() + usize::from(save.resignations.ended_by.is_some())
}

/// The person on whose device the moves of `seat` are made. Once no person is racing, the last of them to move
/// runs the campers to the end.
fn mover_for(table: &Match, seat: Seat) -> Seat {
    if !table.has_stand_in(seat) {
        return seat;
    }
    let last_to_move = || table.turns().iter().rfind(|turn| !turn.is_pass() && !table.has_stand_in(turn.seat));
    table.people_racing_from(seat).next().or_else(|| last_to_move().map(|turn| turn.seat)).unwrap_or(seat)
}

/// The person on whose device the next move is made.
fn next_mover(save: &Save) -> Seat {
    let on_turn = save.last_game().position().turn();
    if save.resignations.hand_over_of(on_turn).is_some() { mover_for(&save.table(), on_turn) } else { on_turn }
}

/// Whether one of `movers` has chosen any of the moves after the first `skipped`.
pub(super) fn has_move_by(movers: &[Seat], record: &Record, skipped: usize) -> bool {
    let seats = record.start.players().round_from(record.start.turn()).collect::<Vec<_>>();
    let mut turns = record.moves.iter().zip(seats.iter().cycle()).skip(skipped);
    turns.any(|(played, mover)| movers.contains(mover) && *played != Move::Pass)
}

pub(super) fn keep(save: Save, profile: &mut Profile) -> Save {
    if save.ending().is_none() {
        profile.keep_unfinished(save.clone());
        return save;
    }
    let id = profile.keep_finished(save.clone());
    Save { id, has_ended_before: true, ..save }
}

/// A game of the lineup, with its people's names. The first person is the player and opens, and friends take every
/// other seat.
pub fn begin(settings: &Settings, host: &dyn Host) -> Save {
    let lineup = settings.seating();
    let mut seating = Seating::new(lineup.size(), |_| Holder::Person);
    for seat in lineup.people() {
        let Player { name, badge, .. } = lineup.player(seat).clone();
        seating.seat(Player { name, badge, ..seating.player(seat).clone() });
    }
    let own_seat = Viewer::of_everybody(&lineup).side;
    // A head start is made before the first link is sent, so a friend cannot have it.
    let head_start = if settings.favoured() == own_seat { settings.head_start } else { 0 };
    let table = Settings { head_start, ..settings.clone() }.new_match(own_seat, seating, own_seat);
    Save::new(host, &table, Viewer::in_seat(own_seat), new_mode(host))
}
