//! Finding the game that a link belongs to, and bringing it up to date.

use tamarack_engine::{Camper, Players, Record, Seat};
use tamarack_table::{Match, Name, Player, Resignations, Seating};

use super::by_link::{has_move_by, keep, length};
use super::{list, practice};
use crate::notation::link::{Link, Tag};
use crate::profile::{Mode, Profile, Save, continues};
use crate::session::Viewer;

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
    let known = with_seat_for(&link, known);
    let side = known.viewer.side;
    let is_reply = continues(&link.record, &known.game);
    let moves_for_player = is_reply && has_move_by(&known.viewer.seats, &link.record, known.game.moves.len());
    let Mode::ByLink { tag, .. } = known.mode else {
        if known.ending().is_some() && known.game == link.record {
            return Received { save: known, surprise: None };
        }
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
    let seating = with_names(known.seating, &link.names, &known.viewer.seats);
    let save = keep(Save { mode, seating, ..theirs }, profile);
    Received { save, surprise: acts_for_player.then_some(Surprise::MovedForYou) }
}

/// In a group's chat, everybody may open the link that is meant for the next player. Whoever has not moved yet, and
/// sees somebody else move or resign for that seat, takes the seat that the newer link is for.
fn with_seat_for(link: &Link, known: Save) -> Save {
    let side = known.viewer.side;
    let is_crowd_by_link = matches!(known.mode, Mode::ByLink { .. }) && known.players() > Players::Two;
    let has_acted =
        |record, resignations: &Resignations| has_move_by(&known.viewer.seats, record, 0) || resignations.has(side);
    let has_only_looked = !known.game.moves.is_empty() && !has_acted(&known.game, &known.resignations);
    let is_taken = continues(&link.record, &known.game) && has_acted(&link.record, &link.resignations);
    if !(is_crowd_by_link && has_only_looked && is_taken) || has_move_by(&[link.seat], &link.record, 0) {
        return known;
    }
    let mut seating = known.seating.clone();
    seating.seat(Player { name: None, badge: None, ..seating.player(side).clone() });
    Save { viewer: Viewer::of_player(&seating, link.seat), seating, ..known }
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

/// Whether a link is of a game that this device has, and that is still being played.
pub fn is_reply(link: &Link, on_board: Option<&Save>, profile: &Profile) -> bool {
    known_game(link, on_board, profile).is_some_and(|known| known.ending().is_none())
}

fn known_game(link: &Link, on_board: Option<&Save>, profile: &Profile) -> Option<Save> {
    let games = profile.games();
    // A game that goes on for places has left its first ending behind.
    let endings = games.finished().into_iter().filter(|ending| games.unfinished_game(&ending.id).is_none());
    let stored = endings.chain(games.unfinished());
    let candidates =
        on_board.into_iter().chain(stored).filter(|save| is_of(link, save) && list::of(save).answers_to_links());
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
    let theirs = &link.record;
    let ours = &save.game;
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
            continues(theirs, ours) && !has_move_by(&save.viewer.seats, theirs, ours.moves.len())
        }
        (None, _) if ours.moves.is_empty() => false,
        (None, _) => theirs == ours || (save.players() > Players::Two && continues(theirs, ours)),
    }
}

fn keep_as_new_game(link: &Link, own_seat: Seat, profile: &mut Profile) -> Save {
    let viewer = Viewer::of_player(&link.people(), own_seat);
    let seating = with_names(link.people(), &link.names, &viewer.seats);
    let (record, resignations) = seen_from(own_seat, link);
    let table = Match::with_resignations(&record, &resignations, seating).expect("a link is checked as it is read");
    let tag = link.tag.unwrap_or_else(|| Tag::of(&Save::new_id(profile.host())));
    let save = Save::new(profile.host(), &table, viewer, Mode::ByLink { tag, settled: 0 });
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
fn with_names(mut seating: Seating, names: &[String], own_seats: &[Seat]) -> Seating {
    for (&seat, name) in seating.size().seats().iter().zip(names) {
        if let Some(name) = Name::new(name).filter(|_| !own_seats.contains(&seat)) {
            seating.seat(Player { name: Some(name), ..seating.player(seat).clone() });
        }
    }
    seating
}
