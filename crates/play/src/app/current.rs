//! The game being played, with its save: stored after every move, and counted once.

use tamarack_engine::{Camper, Record};

use crate::modes::Playing;
use crate::profile::settings::Settings;
use crate::profile::statistics::{GameResult, NewRecord, Verdict};
use crate::profile::{Profile, Save};
use crate::table::house::Variant;

/// Giving up after this many moves of the player's counts.
const MOVES_THAT_COMMIT: u32 = 10;

pub struct Current {
    pub playing: Playing,
    /// As this tab last wrote or read it.
    pub save: Save,
    /// While the end is shown.
    pub ending: Option<Ending>,
}

/// What the statistics made of a game.
#[derive(Default)]
pub struct Ending {
    pub records: Vec<NewRecord>,
    /// Before and after, if the game was rated.
    pub rating: Option<(u32, u32)>,
}

/// What storing a game came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stored {
    Unchanged,
    Changed,
    /// There is one more unfinished game.
    Added,
    Ended,
}

impl Current {
    pub fn new(save: Save) -> Self {
        let playing = Playing::new(save.table(), save.mode, save.seed);
        Self { playing: Playing { weakest: save.weakest, assisted: save.assisted, ..playing }, save, ending: None }
    }

    /// Gives the owner their marks, and their colour or, by link, their name. This alone is no reason to store the game again.
    pub fn follow(&mut self, settings: &Settings) {
        self.playing.session.board.hides_chains = !settings.chain_marks;
        for seating in [&mut self.playing.session.table.seating, &mut self.save.seating] {
            if self.playing.mode.is_by_link() {
                seating.change(seating.owner, |owner| owner.rename(&settings.name));
            } else if !seating.is_set {
                seating.deal_colours(settings.colour);
            }
        }
    }

    /// The save as it would be written now.
    pub fn present(&self) -> Save {
        let Playing { mode, weakest, assisted, .. } = self.playing;
        let (game, seating) = (self.playing.table().history.record(), self.playing.table().seating.clone());
        let counted = self.save.counted || self.playing.table().outcome().is_some();
        Save { game, seating, mode, weakest, assisted, counted, ..self.save.clone() }
    }

    /// Brings the profile up to date. A game is kept once a person has moved in it, or has sent it.
    pub fn store(&mut self, profile: &mut Profile) -> Stored {
        let (mut save, has_ended) = (self.present(), self.playing.table().outcome().is_some());
        self.ending.take_if(|_| !has_ended);
        let has_just_ended = has_ended && self.ending.is_none();
        if save == self.save && !has_just_ended {
            return Stored::Unchanged;
        }
        let listed = profile.unfinished_game(&save.id);
        // Advice counts in whichever tab it was had.
        self.playing.assisted |= listed.as_ref().is_some_and(|listed| listed.assisted);
        if listed.as_ref().is_some_and(|listed| listed.game != self.save.game) {
            // Another tab has played on from this save, which is now its own.
            save.id = Save::new_id(profile.host());
        }
        (save.saved_at, save.assisted) = (profile.host().now(), self.playing.assisted);
        let is_kept = listed.is_some() || self.playing.was_played || (self.save.counted && !has_ended);
        if has_just_ended {
            self.ending = Some(self.count(profile));
            if is_kept && !self.save.is_replayed() {
                profile.add_finished(&save);
            }
        }
        let is_unfinished = is_kept
            && !has_ended
            && (self.playing.table().last_chosen_here().is_some()
                || save.mode.is_by_link()
                || save.head_start.is_some());
        profile.set_unfinished(&save.id, Some(&save).filter(|_| is_unfinished));
        let is_added = is_unfinished && listed.is_none_or(|listed| listed.id != save.id);
        self.save = save;
        match (has_just_ended, is_added) {
            (true, _) => Stored::Ended,
            (_, true) => Stored::Added,
            _ => Stored::Changed,
        }
    }

    /// Whether the game's result has yet to go into the statistics.
    pub fn will_count(&self) -> bool {
        self.playing.mode.allows().counting && !self.save.counted && self.save.is_classic()
    }

    fn count(&self, profile: &mut Profile) -> Ending {
        let (table, owner) = (self.playing.table(), self.save.seating.owner);
        let result = GameResult {
            at: profile.host().now(),
            players: table.players(),
            camper: self.present().camper(),
            rating: self.present().camper().map(Camper::rating),
            hops: self.save.game.rules.hops,
            verdict: Verdict::of(table.history.shown(), owner),
            assisted: self.playing.assisted,
            moves: table.history.turns_of(owner),
            longest_chain: table.history.longest_chain(owner) as u32,
        };
        if !self.will_count() {
            return Ending::default();
        }
        profile.refresh();
        let (rated, records) = (profile.statistics().rating.history.len(), profile.count(&self.save.first_id, result));
        let rating = profile.statistics().rating.history.get(rated - 1..=rated).map(|change| (change[0], change[1]));
        Ending { records, rating }
    }

    /// Whether giving up now would count.
    pub fn is_committed(&self) -> bool {
        self.will_count() && self.playing.table().history.turns_of(self.save.seating.owner) >= MOVES_THAT_COMMIT
    }

    /// Gives the game up for good. Returns where it would begin again.
    pub fn abandon(&self, profile: &mut Profile) -> Record {
        if self.is_committed() {
            self.count(profile);
        }
        if profile.unfinished_game(&self.save.id).is_some_and(|listed| listed.game == self.save.game) {
            profile.set_unfinished(&self.save.id, None);
        }
        let history = &self.playing.table().history;
        let (fixed, variant) =
            (self.playing.mode.allows().fixed_turns.min(history.turns().len()), Variant::of(history.start()));
        // Places were added to this game by playing on, unless it began with them.
        let has_places = variant.rules.places && (!self.save.counted || history.after(fixed).finished().len() > 0);
        variant.with_places(has_places).game(*history.start().position(), history.record_until(fixed).moves)
    }
}
