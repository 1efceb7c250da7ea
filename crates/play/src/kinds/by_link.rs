//! Friends elsewhere, who send the whole game back and forth as a link.
//!
//! A resignation travels like a move. Where a camper takes the seat, only one device may choose its moves: that of the
//! next person to move. So the link goes straight to them, and they send the camper's move along with their own.

use tamarack_engine::{Camper, Level, Move, Players, Record, Seat};
use tamarack_table::{Ending, Event, Holder, Match, Name, Player, Resignations, Seating};

use super::kind::{Due, Kind, Sides, Source};
use super::practice;
use super::resigning::{Sequel, stand_in};
use crate::notation::link::{Link, Tag};
use crate::profile::settings::Settings;
use crate::profile::{Host, Mode, Profile, Save, continues};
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
        let is_put_away = save.counted && matches!(save.ending(), Some(Ending::Played(_)));
        Self { tag, settled: if is_put_away { length(save) } else { settled } }
    }

    fn has_unsent_move(&self, save: &Save) -> bool {
        if save.resignations.is_empty() {
            return has_move_by(save.viewer.side, &save.game, self.settled);
        }
        let table = save.table();
        if table.ending().is_some() {
            return self.settled < length(save);
        }
        // Once only campers are left to race against, nobody waits for anything but the end.
        let is_friend_racing = table.people_racing_from(save.viewer.side).any(|seat| !save.viewer.holds(seat));
        let waits_for_friend = self.settled < length(save) && !save.viewer.holds(next_mover(save));
        is_friend_racing && (waits_for_friend || has_move_by(save.viewer.side, &save.game, self.settled))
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
            Sequel::PlayGoesOnElsewhere(stand_in(table, STAND_IN.into()))
        } else {
            Sequel::MustWait
        }
    }

    /// Once a head start is made it stands too, since it is the start of every link.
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
        Link { record: save.game.clone(), resignations, seat, tag: Some(self.tag), names }
    }

    /// Friends must hear of a resignation, so such a game goes as a link's fragment, which Paste opens too.
    /// Like notation, it has no tag and no names.
    fn text(&self, save: &Save) -> String {
        if save.resignations.is_empty() {
            return save.game.to_string();
        }
        format!("#{}", Link { tag: None, names: Vec::new(), ..self.link(save) }.fragment())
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
fn length(save: &Save) -> usize {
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

/// Whether `seat` has chosen any of the moves after the first `skipped`.
fn has_move_by(seat: Seat, record: &Record, skipped: usize) -> bool {
    let seats = record.start.players().round_from(record.start.turn()).collect::<Vec<_>>();
    let mut turns = record.moves.iter().zip(seats.iter().cycle()).skip(skipped);
    turns.any(|(played, &mover)| mover == seat && *played != Move::Pass)
}

fn keep(save: Save, profile: &mut Profile) -> Save {
    if save.ending().is_none() {
        profile.keep_unfinished(save.clone());
        return save;
    }
    let id = profile.keep_finished(save.clone());
    Save { id, counted: true, ..save }
}

// Beginning a game.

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
    Save::new(host, &settings.new_match(own_seat, seating, own_seat), Viewer::in_seat(own_seat), new_mode(host))
}

// Receiving a link.

/// The game to show for a link. It has been stored.
pub struct Received {
    pub save: Save,
    pub surprise: Option<Surprise>,
}

/// What the player must be told about a link.
#[derive(Clone, Debug, PartialEq)]
pub enum Surprise {
    /// Its moves are not those of the game that this device has, which is shown instead.
    OtherMoves(Box<Link>),
    /// It has moves for the player's seat that were not made here.
    MovedForYou,
    /// The same in a game against campers, so it opens as a practice copy.
    PracticeCopy,
}

/// Finds the game that a link belongs to, among those stored and the one `on_board`, and brings it up to date.
pub fn receive(link: Link, on_board: Option<&Save>, camper: Camper, profile: &mut Profile) -> Received {
    profile.read_all();
    let Some(known) = known_game(&link, on_board, profile) else {
        return Received { save: keep_as_new_game(&link, link.seat, profile), surprise: None };
    };
    let side = known.viewer.side;
    let is_reply = continues(&link.record, &known.game);
    let moves_for_player = is_reply && has_move_by(side, &link.record, known.game.moves.len());
    let Mode::ByLink { tag, .. } = known.mode else {
        if moves_for_player && known.seating.weakest_camper().is_some() {
            let save = keep_practice_copy(&link.record, &known, camper, profile);
            return Received { save, surprise: Some(Surprise::PracticeCopy) };
        }
        let link = Link { tag: Some(tag_of(&known)), ..link };
        return Received { save: keep_as_new_game(&link, side, profile), surprise: None };
    };
    let (game, resignations) = seen_from(side, &link);
    let mut theirs = Save { game, resignations, ..known.clone() };
    if has_crossed_our_moves(&theirs, &known) {
        theirs.game = known.game.clone();
        if theirs.try_table().is_err() || known.ending().is_some() {
            return Received { save: known, surprise: None };
        }
    }
    let has_crossed_our_resignation = known.resignations.ended_by.is_some() && is_reply;
    if known.goes_on_from(&theirs) || has_crossed_our_resignation {
        return Received { save: known, surprise: None };
    }
    if !theirs.goes_on_from(&known) {
        return Received { save: known, surprise: Some(Surprise::OtherMoves(link.into())) };
    }
    let acts_for_player = moves_for_player || theirs.resignations.has(side);
    let mode = Mode::ByLink { tag, settled: length(&theirs) };
    let seating = with_names(known.seating, &link.names, side);
    let save = keep(Save { mode, seating, ..theirs }, profile);
    Received { save, surprise: acts_for_player.then_some(Surprise::MovedForYou) }
}

/// A link's game for the player of `own_seat`. If they have handed that over, it ended for them there.
fn seen_from(own_seat: Seat, link: &Link) -> (Record, Resignations) {
    let mut record = link.record.clone();
    let mut resignations = link.resignations.clone();
    if let Some(own) = resignations.hand_over_of(own_seat) {
        record.moves.truncate(own.after);
        resignations.hand_overs.retain(|hand_over| hand_over.after <= own.after);
        resignations.ended_by = Some(own_seat);
    }
    (record, resignations)
}

/// Whether a friend has ended the game by resigning before our latest moves reached them. That holds all the same.
fn has_crossed_our_moves(theirs: &Save, ours: &Save) -> bool {
    theirs.resignations.ended_by.is_some()
        && theirs.resignations.hand_overs == ours.resignations.hand_overs
        && continues(&ours.game, &theirs.game)
}

/// Opens a link whose moves differ from ours as a game of its own, from the same side.
pub fn receive_as_second_game(link: &Link, profile: &mut Profile) -> Save {
    let seat = known_game(link, None, profile).map(|known| known.viewer.side);
    let seat = seat.filter(|seat| link.record.start.players().seats().contains(seat));
    keep_as_new_game(link, seat.unwrap_or(link.seat), profile)
}

fn known_game(link: &Link, on_board: Option<&Save>, profile: &Profile) -> Option<Save> {
    let games = profile.games();
    // A game that goes on for places has left its first ending behind.
    let endings = games.finished().into_iter().filter(|ending| games.unfinished_game(&ending.id).is_none());
    let stored = endings.chain(games.unfinished());
    let candidates = on_board.into_iter().chain(stored).filter(|save| is_of(link, save));
    let best = candidates.max_by_key(|save| {
        let is_in_line = continues(&link.record, &save.game) || continues(&save.game, &link.record);
        (matches!(save.mode, Mode::ByLink { .. }), is_in_line, save.game.moves.len())
    });
    best.cloned()
}

fn tag_of(save: &Save) -> Tag {
    match save.mode {
        Mode::ByLink { tag, .. } => tag,
        _ => Tag::of(&save.first_id),
    }
}

/// Whether a link is of this game. Without a tag, only the moves can tell.
fn is_of(link: &Link, save: &Save) -> bool {
    let (theirs, ours) = (&link.record, &save.game);
    if save.is_in_head_start() {
        return false;
    }
    // Many games begin with the same moves as one that was given up early.
    if link.tag.is_none() && !save.resignations.is_empty() && link.resignations.is_empty() {
        return false;
    }
    // A resignation may have crossed the last round.
    let may_lack = if link.resignations.ended_by.is_some() { save.players().count() - 1 } else { 0 };
    match (link.tag, save.mode) {
        (Some(tag), Mode::ByLink { .. }) => tag == tag_of(save),
        (Some(tag), _) => tag == tag_of(save) && theirs.start == ours.start,
        (None, Mode::ByLink { settled, .. }) if continues(ours, theirs) => {
            let is_within_reach = ours.moves.len() - theirs.moves.len() <= may_lack && theirs.rules == ours.rules;
            is_within_reach || theirs.moves.len() == settled
        }
        (None, Mode::ByLink { .. }) => {
            continues(theirs, ours) && !has_move_by(save.viewer.side, theirs, ours.moves.len())
        }
        (None, _) if ours.moves.is_empty() => false,
        (None, _) => theirs == ours || (save.players() > Players::Two && continues(theirs, ours)),
    }
}

fn keep_as_new_game(link: &Link, own_seat: Seat, profile: &mut Profile) -> Save {
    let seating = with_names(Seating::new(link.record.start.players(), |_| Holder::Person), &link.names, own_seat);
    let (record, resignations) = seen_from(own_seat, link);
    let table = Match::with_resignations(&record, &resignations, seating).expect("a link is checked as it is read");
    let tag = link.tag.unwrap_or_else(|| Tag::of(&Save::new_id(profile.host())));
    let save = Save::new(profile.host(), &table, Viewer::in_seat(own_seat), Mode::ByLink { tag, settled: 0 });
    keep(Save { mode: Mode::ByLink { tag, settled: length(&save) }, ..save }, profile)
}

fn keep_practice_copy(record: &Record, original: &Save, camper: Camper, profile: &mut Profile) -> Save {
    let copy = practice::from_position(record, original, camper, profile.host());
    let is_same_copy = |save: &&Save| save.mode == copy.mode && save.goes_on_from(&copy);
    let stored = profile.games().unfinished().into_iter().chain(profile.games().finished()).find(is_same_copy);
    match stored.cloned() {
        Some(save) => save,
        None => keep(copy, profile),
    }
}

/// The player's own name comes from their settings, never from a link.
fn with_names(mut seating: Seating, names: &[String], own_seat: Seat) -> Seating {
    for (&seat, name) in seating.size().seats().iter().zip(names) {
        if let Some(name) = Name::new(name).filter(|_| seat != own_seat) {
            seating.seat(Player { name: Some(name), ..seating.player(seat).clone() });
        }
    }
    seating
}
