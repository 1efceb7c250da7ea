//! All that the device remembers, as last read. Games and results have a key each, so tabs never overwrite each other.

use indexmap::IndexMap;

use super::export::{Export, FINISHED, PROGRESS, RESULT, Refusal, SETTINGS, STATISTICS, UNFINISHED};
use super::format::{Stored, encode};
use super::host::{Area, Host};
use super::progress::{Attempt, Streak};
use super::save::Save;
use super::settings::{Setting, Settings};
use super::statistics::{GameResult, NewRecord, Statistics};
use super::storage::{Storage, Trouble};
use crate::modes::day::Day;
use crate::modes::exercise::Subject;

/// Beyond this many, the player is asked to remove one.
pub const MOST_UNFINISHED: usize = 100;
/// The latest this many are kept for review. Their results are kept for good.
pub const MOST_FINISHED: usize = 200;

/// The values of one kind by id, each with its text, so that only what has changed is decoded again.
struct Collection<T> {
    prefix: &'static str,
    items: IndexMap<String, (String, T)>,
}

impl<T: Stored> Collection<T> {
    fn new(prefix: &'static str) -> Self {
        Self { prefix, items: IndexMap::new() }
    }

    /// What storage has under `id` just now.
    fn read(&mut self, storage: &mut Storage, id: &str) -> Option<&T> {
        let name = format!("{}{id}", self.prefix);
        let text = storage.text(Area::Device, &name);
        if text.as_ref() != self.items.get(id).map(|(known, _)| known) {
            self.items.shift_remove(id);
            self.items.insert(id.to_owned(), (text?, storage.load(Area::Device, &name)?));
        }
        self.items.get(id).map(|(_, value)| value)
    }

    fn read_all(&mut self, storage: &mut Storage, names: &[String]) {
        let (prefix, mut known) = (self.prefix, std::mem::take(&mut self.items));
        for id in names.iter().filter_map(|name| name.strip_prefix(prefix)) {
            self.items.extend(known.swap_remove_entry(id));
            self.read(storage, id);
        }
    }

    fn write(&mut self, storage: &mut Storage, id: &str, value: Option<&T>) {
        // Another tab may have left something unreadable here.
        self.read(storage, id);
        self.items.shift_remove(id);
        self.items.extend(value.map(|value| (id.to_owned(), (encode(value), value.clone()))));
        storage.write(Area::Device, &format!("{}{id}", self.prefix), self.items.get(id).map(|(text, _)| text.clone()));
    }
}

impl Collection<Save> {
    fn newest_first(&self) -> Vec<Save> {
        // The key has the last word, so that a save can always be found again.
        let mut saves: Vec<_> =
            self.items.iter().map(|(id, (_, save))| Save { id: id.clone(), ..save.clone() }).collect();
        saves.sort_by_cached_key(|save| u64::MAX - save.saved_at);
        saves
    }
}

pub struct Profile {
    storage: Storage,
    /// For a player who has chosen nothing.
    defaults: Settings,
    settings: Settings,
    statistics: Statistics,
    unfinished: Collection<Save>,
    finished: Collection<Save>,
    results: Collection<GameResult>,
    progress: Collection<Attempt>,
}

impl Profile {
    pub fn new(host: Box<dyn Host>, defaults: Settings) -> Self {
        let mut profile = Self {
            storage: Storage::new(host),
            settings: defaults.clone(),
            defaults,
            statistics: Statistics::default(),
            unfinished: Collection::new(UNFINISHED),
            finished: Collection::new(FINISHED),
            results: Collection::new(RESULT),
            progress: Collection::new(PROGRESS),
        };
        profile.refresh();
        profile
    }

    /// Catches up with what other tabs have stored.
    pub fn refresh(&mut self) {
        let (names, storage) = (self.storage.names(), &mut self.storage);
        self.settings = storage.load(Area::Device, SETTINGS).unwrap_or_else(|| self.defaults.clone());
        self.statistics = storage.load(Area::Device, STATISTICS).unwrap_or_default();
        self.unfinished.read_all(storage, &names);
        self.finished.read_all(storage, &names);
        self.results.read_all(storage, &names);
        self.progress.read_all(storage, &names);
        let mut results: Vec<_> = self.results.items.values().map(|(_, result)| result).collect();
        results.sort_by_cached_key(|result| result.at);
        results.into_iter().for_each(|result| drop(self.statistics.add(result)));
    }

    pub fn host(&self) -> &dyn Host {
        &*self.storage.host
    }

    pub fn take_troubles(&mut self) -> &[Trouble] {
        self.storage.take_troubles()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn choose(&mut self, setting: Setting) {
        self.refresh();
        self.settings = self.settings.clone().with(setting);
        self.storage.write(Area::Device, SETTINGS, Some(encode(&self.settings)));
    }

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// Logs the result of the game that began under `id`, unless it has one. Returns the records that it sets.
    pub fn count(&mut self, id: &str, mut result: GameResult) -> Vec<NewRecord> {
        self.refresh();
        let is_counted = self.statistics.counted.iter().any(|counted| counted == id);
        if is_counted || self.results.items.contains_key(id) || self.finished.items.contains_key(id) {
            return Vec::new();
        }
        // A clock that was set back must not reorder a streak.
        result.at =
            self.results.items.values().map(|(_, earlier)| earlier.at.saturating_add(1)).fold(result.at, u64::max);
        self.results.write(&mut self.storage, id, Some(&result));
        self.statistics.add(&result)
    }

    pub fn reset_statistics(&mut self) {
        self.remove_all(|name| name == STATISTICS || name.starts_with(RESULT));
    }

    pub fn is_newcomer(&self) -> bool {
        self.finished.items.is_empty() && self.statistics.played() == 0
    }

    pub fn unfinished_games(&self) -> Vec<Save> {
        self.unfinished.newest_first()
    }

    /// The unfinished game as storage has it just now.
    pub fn unfinished_game(&mut self, id: &str) -> Option<Save> {
        self.unfinished.read(&mut self.storage, id).map(|save| Save { id: id.to_owned(), ..save.clone() })
    }

    /// Stores an unfinished game, or with `None` removes it.
    pub fn set_unfinished(&mut self, id: &str, save: Option<&Save>) {
        self.unfinished.write(&mut self.storage, id, save);
    }

    pub fn finished_games(&self) -> Vec<Save> {
        self.finished.newest_first()
    }

    pub fn finished_game(&self, id: &str) -> Option<&Save> {
        self.finished.items.get(id).map(|(_, save)| save)
    }

    /// Keeps a game as it first ended, and then as playing on from there has placed everybody.
    pub fn add_finished(&mut self, save: &Save) {
        let adds_places = |kept: &Save| {
            save.game.rules.places && !kept.game.rules.places && save.game.moves.starts_with(&kept.game.moves)
        };
        if self.finished.read(&mut self.storage, &save.first_id).is_none_or(adds_places) {
            let others = self.finished_games().into_iter().filter(|other| other.id != save.first_id);
            for oldest in others.skip(MOST_FINISHED - 1) {
                self.finished.write(&mut self.storage, &oldest.id, None);
            }
            self.finished.write(
                &mut self.storage,
                &save.first_id,
                Some(&Save { id: save.first_id.clone(), ..save.clone() }),
            );
        }
    }

    pub fn today(&self) -> Day {
        Day::at(self.host().now(), self.host().zone())
    }

    pub fn attempt(&self, subject: Subject) -> Option<Attempt> {
        self.progress.items.get(&subject.to_string()).map(|&(_, attempt)| attempt)
    }

    pub fn has_solved(&self, subject: Subject) -> bool {
        self.attempt(subject).is_some_and(|attempt| attempt.solved)
    }

    /// The first solution stands, in whichever tab it was found.
    pub fn set_attempt(&mut self, subject: Subject, attempt: Attempt) {
        let id = subject.to_string();
        if self.progress.read(&mut self.storage, &id).is_none_or(|stored| !stored.solved && *stored != attempt) {
            self.progress.write(&mut self.storage, &id, Some(&attempt));
        }
    }

    pub fn streak(&self) -> Streak {
        let daily = |(id, &(_, attempt)): (&String, _)| match Subject::read(id)? {
            Subject::Daily(day) => Some((day, attempt)),
            _ => None,
        };
        let mut dailies: Vec<_> = self.progress.items.iter().filter_map(daily).collect();
        dailies.sort_by_cached_key(|(day, _)| day.start_ms());
        Streak::of(&dailies, self.host().now(), self.host().zone())
    }

    /// A value that only this tab sees.
    pub fn tab_value<T: Stored>(&mut self, name: &str) -> Option<T> {
        self.storage.load(Area::Tab, name)
    }

    pub fn set_tab_value<T: Stored>(&mut self, name: &str, value: Option<&T>) {
        self.storage.write(Area::Tab, name, value.map(encode));
    }

    pub fn export(&mut self) -> Export {
        // This sets aside whatever cannot be read.
        self.refresh();
        let mut export = Export::default();
        for name in self.storage.names() {
            self.storage.text(Area::Device, &name).and_then(|text| export.add(&name, text).ok());
        }
        export
    }

    /// Replaces everything, or nothing. Returns whether it will outlast this visit.
    pub fn import(&mut self, export: &Export) -> Result<bool, Refusal> {
        self.refresh();
        self.storage.write_all(&export.texts).or(Err(Refusal::NoRoom))?;
        self.remove_all(|name| !export.texts.contains_key(name));
        Ok(!self.storage.is_blocked())
    }

    fn remove_all(&mut self, is_unwanted: impl Fn(&str) -> bool) {
        for name in self.export().texts.keys().filter(|name| is_unwanted(name)) {
            self.storage.write(Area::Device, name, None);
        }
        self.refresh();
    }
}
