//! Keeps the game on the board and its save in step, in every tab that has it open.
//!
//! The tab that was last played in leads: it runs the campers, stores each move and counts the result. The others
//! follow what it stores. So at the start of an update, any difference between board and storage is another tab's work.

use super::playing::Playing;
use crate::kinds::{self, Counted};
use crate::profile::{Profile, Save, SavedHeadStart};
use crate::screens::screen::CaughtUp;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Leader,
    Follower,
}

pub struct Keeper {
    id: String,
    first_id: String,
    saved_at: u64,
    has_ended_before: bool,
    /// Whether it has been seen in storage, so that its absence means that it was removed.
    was_stored: bool,
    role: Role,
}

impl Keeper {
    pub fn new(save: &Save) -> Self {
        Self {
            id: save.id.clone(),
            first_id: save.first_id.clone(),
            saved_at: save.saved_at,
            has_ended_before: save.has_ended_before,
            was_stored: false,
            role: Role::Leader,
        }
    }

    pub fn leads(&self) -> bool {
        self.role == Role::Leader
    }

    pub fn has_ended_before(&self) -> bool {
        self.has_ended_before
    }

    pub fn take_lead(&mut self) {
        self.role = Role::Leader;
    }

    /// For a game that has been given up: nothing more is stored of it.
    pub fn stop_storing(&mut self) {
        self.role = Role::Follower;
    }

    /// The save as it would be written now.
    pub fn save(&self, playing: &Playing) -> Save {
        let table = playing.table();
        Save {
            id: self.id.clone(),
            first_id: self.first_id.clone(),
            saved_at: self.saved_at,
            game: table.record(),
            head_start: SavedHeadStart::of(table),
            resignations: table.resignations(),
            seating: table.first_seating(),
            viewer: playing.session.viewer.clone(),
            mode: playing.kind.mode(),
            seed: playing.seed,
            weakest: playing.weakest,
            assisted: playing.assisted,
            has_ended_before: self.has_ended_before,
        }
    }

    pub fn catch_up(&mut self, playing: &mut Playing, profile: &mut Profile) -> CaughtUp {
        let ours = self.save(playing);
        if self.was_stored && profile.latest_version(&ours).is_none() {
            // It may have ended under an id that this tab has yet to hear of.
            profile.read_all();
        }
        let Some(stored) = profile.latest_version(&ours).cloned() else {
            // Storage that cannot be read has not lost the game.
            return if self.was_stored && !profile.is_blocked() { CaughtUp::Gone } else { CaughtUp::Unchanged };
        };
        self.was_stored = true;
        if is_in_step(&ours, &stored, profile) {
            return CaughtUp::Unchanged;
        }
        playing.adopt(&stored);
        *self = Self { was_stored: true, role: Role::Follower, ..Self::new(&stored) };
        if has_same_moves(&ours, &stored) { CaughtUp::Unchanged } else { CaughtUp::Changed }
    }

    /// Brings storage up to date. A game is stored once a person has moved in it.
    /// Returns what the statistics made of it, if it has just been put away.
    pub fn store(&mut self, playing: &Playing, profile: &mut Profile) -> Option<Counted> {
        let save = self.save(playing);
        let stored = profile.games().latest_version(&save);
        let is_worth_keeping = stored.is_some() || self.was_stored || playing.was_played;
        if !self.leads() || !is_worth_keeping {
            return None;
        }
        self.was_stored = true;
        let is_in_step = stored.is_some_and(|stored| is_in_step(&save, stored, profile));
        // An end counts once it has been shown. Until then, Undo can still prevent it.
        let is_over = playing.session.ending().is_some() && playing.kind.may_be_put_away(&save);
        let is_listed_as_unfinished = profile.games().unfinished_game(&self.id).is_some();

        if is_over && (is_listed_as_unfinished || !is_in_step) {
            let counted = kinds::count(&save, profile);
            let finished_id = profile.keep_finished(save);
            // Where two tabs have each kept their own moves, the other's game may go on under that id.
            if profile.games().unfinished_game(&finished_id).is_none() {
                self.id = finished_id;
            }
            self.has_ended_before = true;
            self.saved_at = profile.host().now();
            return Some(counted);
        }
        if !is_in_step {
            profile.keep_unfinished(save);
            self.saved_at = profile.host().now();
        }
        None
    }
}

/// The game to go on with after a reload. Storage has the last word, unless it had no room for the latest moves.
pub fn reconcile(copy: Save, profile: &mut Profile) -> Option<Save> {
    let unstored = match profile.latest_version(&copy).cloned() {
        None if copy.saved_at == 0 => return Some(copy),
        None if copy.ending().is_none() && profile.has_result(&copy.first_id) => return None,
        None => Save { has_ended_before: false, ..copy },
        Some(stored) if copy.saved_at >= stored.saved_at && has_further_moves(&copy, &stored) => {
            Save { has_ended_before: stored.has_ended_before, id: stored.id.clone(), ..copy }
        }
        Some(stored) => return Some(stored),
    };
    profile.keep_unfinished(unstored.clone());
    Some(unstored)
}

fn has_further_moves(one: &Save, other: &Save) -> bool {
    let has_more_turns = || one.table().turns().len() > other.table().turns().len();
    one.goes_on_from(other) && (has_more_turns() || !other.goes_on_from(one) && !one.resignations.is_empty())
}

fn has_same_moves(one: &Save, other: &Save) -> bool {
    one.has_course_of(other) && one.head_start == other.head_start
}

/// Colours and the player's name are left out, since each tab takes them from the settings.
fn is_in_step(ours: &Save, stored: &Save, profile: &Profile) -> bool {
    if !has_same_moves(ours, stored) || ours.has_ended_before != stored.has_ended_before {
        return false;
    }
    // Nothing more is stored of a finished game. But only its mode says that a resignation has been sent.
    if profile.games().unfinished_game(&stored.id).is_none() {
        return stored.resignations.ended_by.is_none() || ours.mode == stored.mode;
    }
    let mut players = ours.seating.players().iter().zip(stored.seating.players());
    players.all(|(ours, stored)| ours.holder == stored.holder)
        && ours.mode == stored.mode
        && ours.weakest == stored.weakest
        && ours.assisted == stored.assisted
}
