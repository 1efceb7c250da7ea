//! The unfinished and the finished games. None is dropped to make room, and a finished one is never made unfinished.

use std::cmp::Reverse;

use super::collection::{Collection, FINISHED, RESULT, UNFINISHED};
use super::format::decode;
use super::save::Save;
use super::storage::Storage;

/// Beyond this many, the player is asked to remove one.
pub const MOST_UNFINISHED: usize = 100;

pub struct Games {
    unfinished: Collection<Save>,
    finished: Collection<Save>,
}

impl Games {
    pub(super) fn new() -> Self {
        Self { unfinished: Collection::new(UNFINISHED), finished: Collection::new(FINISHED) }
    }

    /// Newest first.
    pub fn unfinished(&self) -> Vec<&Save> {
        newest_first(&self.unfinished)
    }

    /// Newest first.
    pub fn finished(&self) -> Vec<&Save> {
        newest_first(&self.finished)
    }

    pub fn unfinished_game(&self, id: &str) -> Option<&Save> {
        self.unfinished.get(id)
    }

    pub fn finished_game(&self, id: &str) -> Option<&Save> {
        self.finished.get(id)
    }

    pub fn finished_count(&self) -> usize {
        self.finished.iter().len()
    }

    pub fn has_too_many_unfinished(&self) -> bool {
        self.unfinished.iter().len() > MOST_UNFINISHED
    }

    /// What has become of a game: its unfinished save, or else the ending that it has, or else its latest ending.
    pub fn latest_version(&self, save: &Save) -> Option<&Save> {
        if let Some(unfinished) = self.unfinished.get(&save.id) {
            return Some(unfinished);
        }
        self.endings_of(save).max_by_key(|ending| (ending.has_course_of(save), ending.saved_at))
    }

    /// A game that is taken up again by Undo can end in more than one way.
    fn endings_of<'a>(&'a self, save: &Save) -> impl Iterator<Item = &'a Save> {
        self.finished.iter().map(|(_, ending)| ending).filter(|ending| ending.first_id == save.first_id)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        self.unfinished.names().into_iter().chain(self.finished.names())
    }

    /// Catches up with the value called `name`, if that is a game. Its key has the last word on its id, so that it
    /// can always be found again.
    pub(super) fn read(&mut self, storage: &mut Storage, name: &str) {
        if let Some(id) = self.unfinished.id_in(name)
            && let Some(save) = self.unfinished.read(storage, id)
        {
            id.clone_into(&mut save.id);
        }
        if let Some(id) = self.finished.id_in(name)
            && let Some(save) = self.finished.read(storage, id)
        {
            id.clone_into(&mut save.id);
            save.has_ended_before = true;
        }
    }

    pub(super) fn read_versions_of(&mut self, storage: &mut Storage, save: &Save) {
        for name in [self.unfinished.name_of(&save.id), self.finished.name_of(&save.first_id)] {
            self.read(storage, &name);
        }
    }

    pub(super) fn keep_unfinished(&mut self, storage: &mut Storage, save: Save) {
        let save = Save { saved_at: storage.host.now(), ..save };
        self.unfinished.write(storage, &save.id.clone(), save);
    }

    /// Moves a game to the finished ones, and returns its id there.
    pub(super) fn keep_finished(&mut self, storage: &mut Storage, save: Save) -> String {
        self.read_versions_of(storage, &save);
        let same_ending = self.endings_of(&save).find(|ending| ending.has_course_of(&save));
        let id = match same_ending {
            Some(ending) => ending.id.clone(),
            None => {
                let id = self.id_for_ending(storage, &save);
                let finished =
                    Save { id: id.clone(), saved_at: storage.host.now(), has_ended_before: true, ..save.clone() };
                self.finished.write(storage, &id, finished);
                id
            }
        };
        let successors = vec![self.finished.name_of(&id), format!("{RESULT}{}", save.first_id)];
        self.unfinished.remove(storage, &save.id, successors);
        id
    }

    /// The first ending has the game's first id. Playing on for places completes an ending, and any other is new.
    fn id_for_ending(&self, storage: &Storage, save: &Save) -> String {
        if let Some(shorter) = self.endings_of(save).find(|ending| save.goes_on_from(ending)) {
            return shorter.id.clone();
        }
        if self.finished.get(&save.first_id).is_none() { save.first_id.clone() } else { Save::new_id(&*storage.host) }
    }

    pub(super) fn remove_unfinished(&mut self, storage: &mut Storage, id: &str) {
        self.unfinished.remove(storage, id, Vec::new());
    }

    pub(super) fn remove_finished(&mut self, storage: &mut Storage, id: &str) {
        self.finished.remove(storage, id, Vec::new());
    }

    /// This tab had moves that waited for room, and another tab has stored the same game meanwhile. Both are kept.
    pub(super) fn rescue(&mut self, storage: &mut Storage, name: &str, text: &str) {
        let Ok(ours) = decode::<Save>(text) else { return };
        self.read(storage, name);
        self.read_versions_of(storage, &ours);
        if self.latest_version(&ours).is_some_and(|theirs| theirs.goes_on_from(&ours)) {
            return;
        }
        let copy = Save { id: Save::new_id(&*storage.host), ..ours };
        if self.finished.id_in(name).is_some() {
            self.keep_finished(storage, copy);
        } else {
            self.keep_unfinished(storage, copy);
        }
    }
}

fn newest_first(saves: &Collection<Save>) -> Vec<&Save> {
    let mut saves: Vec<&Save> = saves.iter().map(|(_, save)| save).collect();
    saves.sort_by_key(|save| Reverse(save.saved_at));
    saves
}
